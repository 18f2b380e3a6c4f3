//! warodds deletes or replaces only what it wrote, and never destroys a run.

use crate::support::{Scratch, parse_csv, repository, warodds};
use std::ops::ControlFlow;
use warodds::{CsvStyle, Experiment, Folder, Method, Options, Rules, Run, Shard};

const MINE: &str = "my own";

#[test]
fn another_runs_output_is_replaced_only_with_force() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out here").ok();
    let before = scratch.files("here");
    assert_eq!(
        scratch.listing("here"),
        "by-heads.csv by-lead.csv examples.csv lengths.csv positions.csv run.json summary.csv"
    );
    let refusal = ["different run", "warodds coin enumerate --coins 5", "--force"];
    scratch.run("dice solve --out here").refused(&refusal);
    scratch.run("coin enumerate --max-rounds 9 --out here").refused(&["another round limit"]);
    scratch.run("coin enumerate --out here").told(&["nothing to play"]);
    assert!(scratch.files("here") == before);

    scratch.run("coin enumerate --threshold 0.9 --out here --force").told(&["nothing to play"]);
    assert_eq!(parse_csv(&scratch.read("here/summary.csv"))[0]["verdict"], "holds");
    scratch.run("dice solve --out here --force").told(&["run.replaced-2.json", "by-heads.csv"]);
    assert_eq!(
        scratch.listing("here"),
        "lengths.csv run.json run.replaced-1.json run.replaced-2.json summary.csv"
    );
    assert!(scratch.files("here")["run.replaced-1.json"] == before["run.json"]);
}

#[test]
fn force_keeps_a_run_of_a_newer_format_and_names_what_it_leaves() {
    let (scratch, newer) = (Scratch::new(), r#"{"format":99}"#);
    scratch.write("here/run.json", newer);
    scratch.write("here/by-heads.csv", MINE);
    scratch.run("dice solve --out here --force").told(&["run.replaced-1.json", "by-heads.csv"]);
    assert_eq!(scratch.read("here/run.replaced-1.json"), newer);
    assert_eq!(scratch.read("here/by-heads.csv"), MINE);
}

#[test]
fn a_file_of_a_name_that_the_run_writes_is_replaced_only_with_force() {
    let scratch = Scratch::new();
    scratch.write("mine/summary.csv", MINE);
    scratch.run("coin enumerate --out mine").refused(&["summary.csv", "--force"]);
    scratch.run("coin enumerate --coins 24 --out mine/summary.csv/below").refused(&["is a file"]);
    assert_eq!(scratch.read("mine/summary.csv"), MINE);
    scratch.run("coin enumerate --out mine --force").told(&["Removed", "summary.csv"]);

    scratch.write("mine/lengths.csv", MINE);
    scratch.run("coin enumerate --out mine").refused(&["lengths.csv", "--force"]);
}

#[test]
fn files_of_other_names_outlive_a_resumption_a_shard_and_force() {
    let scratch = Scratch::new();
    let stopped = repository("tests/data/format-1/dice-sample-stopped.json");
    scratch.write("stopped/run.json", std::fs::read(stopped).unwrap());
    scratch.run("dice solve --out forced").ok();
    scratch.run("coin enumerate --shard 1/2 --out shard").ok();
    for (command, file) in [
        ("dice sample --games 3M --seed 1 --out stopped", "stopped/examples.csv"),
        ("dice sample --games 10 --seed 1 --out forced --force", "forced/positions.csv"),
        ("coin enumerate --shard 1/2 --out shard", "shard/summary.csv"),
        ("dice solve --out fresh --force", "fresh/by-lead.csv"),
    ] {
        scratch.write(file, MINE);
        scratch.run(command).ok();
        assert_eq!(scratch.read(file), MINE, "{command}");
    }
}

#[test]
fn the_library_overwrites_no_run_without_resuming_it() {
    let scratch = Scratch::new();
    scratch.run("dice sample --games 3M --seed 1 --out here").ok();
    let before = scratch.files("here");
    let experiment = |seed| {
        let method = Method::Sample { games: 3_000_000, seed };
        Experiment::new(vec![Rules::Dice(Default::default())], method)
    };
    let open = || Folder::open(scratch.path("here")).unwrap();
    let start = |seed| {
        let mut options = Options::default();
        options.kernel = warodds::Kernel::Plain;
        let mut run = Run::new(experiment(seed), Shard::WHOLE)?;
        run.play(options, Some(&mut open()), |_| ControlFlow::Break(()))
    };

    assert!(start(2).unwrap_err().to_string().contains("another seed"));
    let written = open().write(&experiment(2).run().unwrap(), CsvStyle::default());
    assert!(written.unwrap_err().to_string().contains("another seed"));
    start(1).unwrap();
    assert!(scratch.files("here") == before);
}

#[test]
fn a_replaced_run_takes_its_report_with_it_and_one_above_is_called_outdated() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out all/here").ok();
    scratch.run("report all/here").ok();
    scratch.run("report all").ok();
    assert!(!scratch.run("coin enumerate --out all/here").ok().err.contains("report"));

    let forced = scratch.run("dice solve --out all/here --force");
    forced.told(&["the report", "all does not show this run"]);
    assert_eq!(scratch.listing("all/here"), "lengths.csv run.json run.replaced-1.json summary.csv");
    assert!(!scratch.path("all/here/charts").exists());
}

#[test]
fn a_file_is_the_runs_own_only_if_it_holds_what_the_run_wrote() {
    let run = "dice sample --seed 1 --games";
    let games = warodds(&format!("{run} 1000 --table games --format csv")).ok().out;
    let header = games.lines().next().unwrap();
    for mine in [
        "points\nmy notes\n".to_owned(),
        "points\n".to_owned(),
        format!("{header}\nmy notes\n"),
        format!("{games}my notes\n"),
        games.replacen(",p1,", ",mine,", 1),
        warodds("dice sample --seed 2 --games 1000 --table games --format csv").ok().out,
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} 1000 --out d")).ok();
        scratch.write("d/games.csv", &mine);
        scratch.run(&format!("{run} 1000 --out d --decimal-comma")).ok();
        scratch.run(&format!("{run} 1000 --out d --table games")).refused(&["games.csv"]);
        scratch.run(&format!("{run} 2000 --out d")).told(&["games.csv as it is"]);
        scratch.run("coin enumerate --out d --force").ok();
        assert_eq!(scratch.read("d/games.csv"), mine);
    }
}

#[test]
fn a_table_that_the_user_added_to_is_not_overwritten() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    let mine = scratch.read("d/by-lead.csv") + "my notes\n";
    scratch.write("d/by-lead.csv", &mine);
    for grown in ["5", "5,6"] {
        let again = scratch.run(&format!("coin enumerate --coins {grown} --out d"));
        again.refused(&["by-lead.csv", "--force"]);
    }
    assert_eq!(scratch.read("d/by-lead.csv"), mine);
}

#[test]
fn a_table_is_still_the_runs_own_from_windows_cut_short_or_from_the_first_release() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    let (whole, summary) = (scratch.files("d"), scratch.read("d/summary.csv"));
    let without_added_columns =
        summary.lines().map(|line| format!("{}\n", line.rsplitn(5, ',').last().unwrap()));
    for saved in [
        format!("\u{feff}{}", summary.replace('\n', "\r\n")),
        summary[..summary.len() - 40].to_owned(),
        without_added_columns.collect(),
    ] {
        scratch.write("d/summary.csv", saved);
        scratch.run("coin enumerate --out d").ok();
        assert!(scratch.files("d") == whole);
    }
}

#[test]
fn a_finished_run_changes_the_style_of_all_its_tables() {
    let (scratch, run) = (Scratch::new(), "coin sample --games 99 --seed 1");
    for (folder, style) in [("points", ""), ("commas", "--decimal-comma"), ("changed", "")] {
        for table in ["games", "convergence"] {
            scratch.run(&format!("{run} {style} --table {table} --out {folder}")).ok();
        }
    }
    scratch.run(&format!("{run} --decimal-comma --out changed")).told(&["6 tables"]);
    assert!(scratch.files("changed") == scratch.files("commas"));
    scratch.run(&format!("{run} --out changed")).ok();
    assert!(scratch.files("changed") == scratch.files("points"));
}

#[test]
fn a_lock_with_text_in_it_blocks_nothing_and_keeps_its_text() {
    let scratch = Scratch::new();
    scratch.write("d/.warodds.lock", MINE);
    scratch.run("dice solve --out d").ok();
    scratch.run("report d").ok();
    assert_eq!(scratch.read("d/.warodds.lock"), MINE);
}

#[test]
fn a_later_run_clears_the_temporary_files_of_a_killed_one() {
    let scratch = Scratch::new();
    let ours = [".run.json.a8Kq2Z", ".games.csv.old000", ".report.xlsx.X9tt0p"];
    let mine = [".notes.txt.a8Kq2Z", ".run.json.backup", ".summary.csv.swp"];
    for name in ours.iter().chain(&mine) {
        scratch.write(&format!("d/{name}"), "half");
    }
    scratch.run("dice solve --out d").ok();
    assert_eq!(scratch.listing("d"), mine.join(" ") + " lengths.csv run.json summary.csv");
}
