//! The study, and reports on any runs.

use crate::support::{Scratch, repository};
use std::fs;
use std::io::Read;

fn workbook_part(scratch: &Scratch, folder: &str, part: &str) -> String {
    let mut archive =
        zip::ZipArchive::new(fs::File::open(scratch.path(folder).join("report.xlsx")).unwrap())
            .unwrap();
    let mut text = String::new();
    archive.by_name(part).unwrap().read_to_string(&mut text).unwrap();
    text
}

/// The cells that are not empty, in each row of the sheet with this number.
fn sheet_rows(scratch: &Scratch, folder: &str, number: u32) -> Vec<Vec<String>> {
    let between = |text: &str, start: &str, end: &str| {
        Some(text.split_once(start)?.1.split_once(end)?.0.to_owned())
    };
    let texts = workbook_part(scratch, folder, "xl/sharedStrings.xml");
    let texts =
        Vec::from_iter(texts.split("<si>").skip(1).map(|text| between(text, ">", "</t>").unwrap()));
    let cell = |cell: &str| {
        let value = between(cell, "<v>", "</v>")?;
        Some(if cell.contains("t=\"s\"") {
            texts[value.parse::<usize>().unwrap()].clone()
        } else {
            value
        })
    };
    let sheet = workbook_part(scratch, folder, &format!("xl/worksheets/sheet{number}.xml"));
    sheet.split("<row ").skip(1).map(|row| row.split("<c ").filter_map(cell).collect()).collect()
}

#[test]
fn odd_runs_get_a_sensible_report_and_the_same_bytes_each_time() {
    for (run, finding) in [
        ("coin sample --games 1 --coins 1000 --seed 1", "1 random game from seed 1"),
        ("coin enumerate --coins 1", "wins both games"),
        ("coin sample --coins 1-40 --down 0-6 --games 10 --seed 1", "first 60 of 280 rows"),
        ("cards sample --games 50 --max-rounds 1 --seed 1", "No game ended within 1 round"),
        ("dice sample --games 1 --points 1 --seed 1", "1 point a side"),
        ("dice sample --games 1 --seed 1", "1 random game from seed 1"),
        ("coin enumerate --coins 1-3 --down 0-11", "with each of these sets of rules"),
        ("dice solve --start 1-9", "Solved exactly"),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --out here")).ok();
        let [first, second] = [(); 2].map(|()| {
            scratch.run("report here").ok();
            [scratch.files("here"), scratch.files("here/charts")]
        });
        assert!(first == second && !first[1].is_empty(), "{run}");
        let page = scratch.read("here/report.html");
        assert!(page.contains(finding), "{run}");
        assert!(
            !page.contains("NaN") && !page.contains("inf\"") && !page.contains("src="),
            "{run}"
        );

        let command =
            page.split_once("<pre><span>warodds ").unwrap().1.split_once("</pre>").unwrap().0;
        let command = command.replace("<span>", "").replace("</span>", "");
        assert!(
            scratch.run(&format!("{command} --out here")).ok().err.contains("nothing to play"),
            "{command}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_folders_name_stays_text() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out runs/=1+1<b>&[x]'").ok();
    scratch.run("report runs").ok();
    assert!(scratch.read("runs/report.html").contains("Saved in =1+1&#60;b&#62;&#38;[x]&#39;,"));
    assert!(scratch.read("runs/README.md").contains("Saved in =1+1&lt;b&gt;&amp;\\[x\\]'"));
    assert!(
        scratch.read("runs/report.html").contains("./%3D1%2B1%3Cb%3E%26%5Bx%5D%27/summary.csv")
    );
    assert!(
        workbook_part(&scratch, "runs", "xl/sharedStrings.xml")
            .contains("<t>=1+1&lt;b&gt;&amp;[x]'</t>")
    );
    assert!(!workbook_part(&scratch, "runs", "xl/worksheets/sheet1.xml").contains("<f>"));

    let summary = workbook_part(&scratch, "runs", "xl/worksheets/sheet3.xml");
    assert!(
        ["state=\"frozen\"", "<autoFilter", "<v>696</v>"].iter().all(|part| summary.contains(part))
    );
    assert!(workbook_part(&scratch, "runs", "xl/charts/chart1.xml").contains("barChart"));
}

#[test]
fn a_report_needs_finished_runs_and_spares_other_files() {
    let scratch = Scratch::new();
    scratch.write("runs/README.md", "my own");
    scratch.run("report runs").refused(&["holds no run"]);
    scratch.run("report absent").refused(&["not a folder"]);
    scratch.run("coin enumerate --out runs/first").ok();
    scratch.run("report runs").refused(&["README.md", "--force"]);
    assert_eq!(scratch.read("runs/README.md"), "my own");

    scratch.run("report runs --force").ok();
    scratch.write("runs/charts/coin-of-mine.svg", "my own");
    scratch.write("runs/charts/coin-copy.svg", scratch.read("runs/charts/coin-by-lead.svg"));
    scratch.run("dice solve --out runs/first --force").ok();
    scratch.run("report runs").ok();
    assert_eq!(
        Vec::from_iter(scratch.files("runs/charts").keys()),
        ["coin-copy.svg", "coin-of-mine.svg", "dice-by-lead.svg", "dice-lengths.svg"]
    );

    scratch.run("coin enumerate --shard 1/2 --out runs/part").ok();
    scratch.run("report runs").refused(&["part", "shard 1/2", "merge"]);
}

#[test]
fn the_verdict_gives_both_readings_of_the_tie_break() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --tiebreak heads,coins --out both").ok();
    scratch.run("report both").ok();
    let page = scratch.read("both/report.html");
    assert!(page.contains("90.16% of the time with ties broken by heads, but 77.72% with"));
}

#[test]
fn a_report_takes_in_runs_below_a_run_and_names_those_too_far_down() {
    let scratch = Scratch::new();
    for run in ["dice solve --out y", "coin enumerate --out y/coin", "dice solve --out y/a/b/c/d"] {
        scratch.run(run).ok();
    }
    scratch.run("report y").told(&["a/b/c/d is left out"]);
    for page in ["y/report.html", "y/README.md"].map(|page| scratch.read(page)) {
        assert!(page.contains("696 of 772") && page.contains("a/b/c/d is left out"));
    }
}

#[test]
fn shards_that_are_merged_do_not_block_a_report() {
    let scratch = Scratch::new();
    for shard in [1, 2] {
        scratch.run(&format!("coin enumerate --shard {shard}/2 --out part-{shard}")).ok();
    }
    scratch.run("merge part-1 part-2 --out whole").ok();
    scratch.run("report .").ok();
    assert!(!scratch.read("README.md").contains("part-1"));
}

#[test]
fn a_study_that_could_not_write_its_report_plays_nothing() {
    for (file, text, cause) in [
        ("README.md", "my own".to_owned(), "--force"),
        ("charts/dice-by-lead.svg", "my own".to_owned(), "--force"),
        ("charts", "my own".to_owned(), "move it"),
        ("other/run.json", "{}".to_owned(), "not from warodds"),
        (
            "part/run.json",
            fs::read_to_string(repository("tests/data/format-1/coin-enumerate-shard.json"))
                .unwrap(),
            "shard 1/2",
        ),
    ] {
        let scratch = Scratch::new();
        scratch.write(&format!("results/{file}"), text);
        scratch.run("study --games 1000").refused(&[cause]);
        assert!(!scratch.path("results/coin-war").exists(), "{file}");
    }
}

#[test]
fn a_study_that_grows_gets_its_report_again() {
    let scratch = Scratch::new();
    scratch.run("study --games 1000").ok();
    scratch.run("study --games 2000").ok();
    assert!(scratch.read("results/README.md").contains("2,000 random games"));
}

#[test]
fn the_article_is_written_for_the_studys_runs_whatever_their_names_and_for_no_others() {
    let scratch = Scratch::new();
    scratch.run("study --games 10 --seed 4 --out s").ok();
    fs::rename(scratch.path("s/coin-war"), scratch.path("s/renamed")).unwrap();
    scratch.run("coin enumerate --down 5 --out s/coin-war").ok();
    scratch.run("coin enumerate --coins 13 --out s/coin-war-exact").ok();
    scratch.run("report s").ok();
    let readme = scratch.read("s/README.md");
    let (article, own) = readme.split_once("## Your own runs of Coin War").unwrap();
    assert!(
        article.contains("That player wins 696 of 772")
            && article.contains("up to 12 coins a side")
    );
    assert_eq!(own.matches("\n### ").count(), 2, "{own}");
    assert!(scratch.read("s/charts/coin-positions-2.svg").contains("5 coins face down"));
    assert!(sheet_rows(&scratch, "s", 1)[1][0].contains("one game in ten"));

    fs::remove_dir_all(scratch.path("s/card-war")).unwrap();
    scratch.run("report s").ok();
    assert!(!scratch.read("s/README.md").contains("one game in ten"));
}

#[test]
fn a_study_with_another_threshold_gets_the_ordinary_findings() {
    let scratch = Scratch::new();
    let printed = scratch.run("study --games 10 --threshold 0.9").prose();
    assert!(printed.contains("almost always win? Yes."), "{printed}");
    assert!(!scratch.read("results/report.html").contains("one game in ten"));
}

#[test]
fn a_sample_is_drawn_settling_beside_its_exact_rate() {
    let scratch = Scratch::new();
    scratch.run("coin sample --games 1M --seed 1 --out run").ok();
    scratch.run("report run").ok();
    let chart = scratch.read("run/charts/coin-convergence.svg");
    assert!(["Exact: 90.16%", ">100k<", "stroke-opacity"].iter().all(|part| chart.contains(part)));
}

#[test]
fn a_changed_table_is_pointed_out_and_changes_no_figure() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --table course --out run").ok();
    scratch.run("report run").ok();
    let before = scratch.files("run");
    for table in ["lengths.csv", "course.csv"] {
        scratch.write(&format!("run/{table}"), &before[table][..100]);
    }
    scratch.run("report run").told(&["lengths.csv was changed", "course.csv was changed"]);
    let after = scratch.files("run");
    assert!(["report.html", "report.xlsx"].iter().all(|&file| after[file] == before[file]));
}

#[test]
fn the_workbook_takes_the_shortest_tables_and_the_rest_are_named() {
    let scratch = Scratch::new();
    scratch.run("dice sample --games 60k --seed 1 --table games --format csv --out runs/long").ok();
    scratch.run("dice sample --games 60 --seed 1 --table games --out runs/short").ok();
    let reported = scratch.run("report runs").told(&["games.csv is left out of the workbook"]);
    assert!(reported.err.contains("long") && !reported.err.contains("short"), "{}", reported.err);
    let sheets = workbook_part(&scratch, "runs", "xl/workbook.xml");
    assert!(sheets.contains("\"Dice Wars games\"") && sheets.contains("\"Dice Wars summary\""));
    assert_eq!(sheet_rows(&scratch, "runs", 6).len(), 1 + 60);
    let texts = workbook_part(&scratch, "runs", "xl/sharedStrings.xml");
    assert!(texts.contains("Left out for its length"));
}

#[test]
fn like_tables_share_a_sheet_and_a_rule_that_one_lacks_has_its_default() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --coins 2,3 --out runs/a").ok();
    scratch.run("coin enumerate --coins 6 --leader first-pass --out runs/b").ok();
    let reported = scratch.run("report runs").ok();
    assert!(!reported.err.contains("left out"), "{}", reported.err);
    let starts =
        Vec::from_iter(sheet_rows(&scratch, "runs", 3).iter().map(|row| row[..6].join(" ")));
    assert_eq!(
        starts,
        [
            "run coins tiebreak down leader method",
            "a 2 heads 1 heads exact",
            "a 3 heads 1 heads exact",
            "b 6 heads 1 first-pass exact"
        ]
    );
    // The 4,096 positions of the second run are left to their CSV, unless it is reported on alone.
    assert_eq!(sheet_rows(&scratch, "runs", 9).len(), 1 + 16 + 64);
    scratch.run("report runs/b").ok();
    assert_eq!(sheet_rows(&scratch, "runs/b", 7).len(), 1 + 4096);
}

#[test]
fn the_studys_workbook_is_short_and_opens_on_the_answers_and_coin_war() {
    let scratch = Scratch::new();
    scratch.run("study --games 1000").ok();
    let listed = workbook_part(&scratch, "results", "xl/workbook.xml");
    let names = Vec::from_iter(
        listed.split("<sheet name=\"").skip(1).map(|rest| rest.split('"').next().unwrap()),
    );
    assert_eq!(names[..3], ["Findings", "Charts", "Coin War summary"]);
    assert!(names.len() <= 25 && names.contains(&"Coin War by-head-count"), "{names:?}");
}

#[test]
#[cfg(unix)]
fn a_folder_that_links_lead_to_counts_once() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out runs/monday").ok();
    scratch.run("report runs").ok();
    let before = scratch.files("runs");
    for (link, folder) in [("runs/latest", "monday"), ("runs/monday/all", "..")] {
        std::os::unix::fs::symlink(folder, scratch.path(link)).unwrap();
    }
    scratch.run("report runs").ok();
    assert!(scratch.files("runs") == before);
}
