//! warodds deletes or replaces only what it wrote, and never destroys a run.

use crate::support::{Scratch, parse_csv, repository, warodds};
use std::fs;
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
        "by-head-count.csv by-heads.csv by-lead.csv examples.csv lengths.csv positions.csv run.json summary.csv"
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
        "by-lead.csv lengths.csv run.json run.replaced-1.json run.replaced-2.json summary.csv"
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
fn a_file_of_a_name_that_the_run_writes_is_moved_only_with_force() {
    let scratch = Scratch::new();
    scratch.write("mine/summary.csv", MINE);
    scratch.run("coin enumerate --out mine").refused(&["summary.csv", "--force"]);
    scratch.run("coin enumerate --coins 24 --out mine/summary.csv/below").refused(&["is a file"]);
    assert_eq!(scratch.read("mine/summary.csv"), MINE);
    scratch.run("coin enumerate --out mine --force").told(&["summary.replaced-1.csv"]);
    assert_eq!(scratch.read("mine/summary.replaced-1.csv"), MINE);
}

#[test]
fn files_of_other_names_outlive_a_resumption_a_shard_and_force() {
    let scratch = Scratch::new();
    let stopped = repository("tests/data/format-1/dice-sample-stopped.json");
    scratch.write("stopped/run.json", fs::read(stopped).unwrap());
    scratch.run("dice solve --out forced").ok();
    scratch.run("coin enumerate --shard 1/2 --out shard").ok();
    for (command, file) in [
        ("dice sample --games 3M --seed 1 --out stopped", "stopped/examples.csv"),
        ("dice sample --games 10 --seed 1 --out forced --force", "forced/positions.csv"),
        ("coin enumerate --shard 1/2 --out shard", "shard/summary.csv"),
        ("dice solve --out fresh --force", "fresh/by-heads.csv"),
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
    assert!(!scratch.run("coin enumerate --out all/here").ok().err.contains("the report"));

    let forced = scratch.run("dice solve --out all/here --force");
    forced.told(&["the report", "all does not show this run"]);
    assert_eq!(
        scratch.listing("all/here"),
        "by-lead.csv lengths.csv run.json run.replaced-1.json summary.csv"
    );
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
fn a_changed_table_is_kept_under_a_new_name() {
    for command in ["", "--coins 5,6", "--threshold 0.5", "--decimal-comma", "--down 2 --force"] {
        let scratch = Scratch::new();
        scratch.run("coin enumerate --out d").ok();
        let summary = scratch.read("d/summary.csv");
        for (number, mine) in (1..).zip([
            summary.clone() + "my notes\n",
            summary.replace("696", "697"),
            summary[..summary.len() - 40].to_owned(),
            format!("\u{feff}{}", summary.replace('\n', "\r\n")),
        ]) {
            scratch.write("d/summary.csv", &mine);
            let kept = format!("summary.replaced-{number}.csv");
            scratch.run(&format!("coin enumerate {command} --out d")).told(&[&kept, "was changed"]);
            assert_eq!(scratch.read(&format!("d/{kept}")), mine);
        }
        scratch.run(&format!("coin enumerate {command} --out fresh")).ok();
        assert_eq!(scratch.read("d/summary.csv"), scratch.read("fresh/summary.csv"));
    }
}

#[test]
fn a_changed_report_is_kept_whether_the_run_grows_or_is_reported_again() {
    for command in ["report d", "coin enumerate --coins 5,6 --out d", "dice solve --force --out d"]
    {
        let scratch = Scratch::new();
        scratch.run("coin enumerate --out d").ok();
        scratch.run("report d").ok();
        let kept = [
            ("report.xlsx", "report.replaced-1.xlsx"),
            ("README.md", "README.replaced-1.md"),
            ("charts/coin-by-lead.svg", "charts/coin-by-lead.replaced-1.svg"),
        ];
        let mut mine = scratch.files_below("d");
        for (file, _) in kept {
            mine.get_mut(file).unwrap().extend(MINE.bytes());
            scratch.write(&format!("d/{file}"), &mine[file]);
        }
        scratch.run(command).told(&kept.map(|(_, name)| name));
        scratch.run("report d").ok();
        let after = scratch.files_below("d");
        assert!(kept.iter().all(|&(file, name)| after[name] == mine[file]), "{command}");
    }
}

#[test]
fn the_tables_of_a_run_whose_run_json_is_gone_are_kept() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    let summary = scratch.read("d/summary.csv");
    fs::remove_file(scratch.path("d/run.json")).unwrap();
    scratch.run("dice solve --out d").told(&["summary.replaced-1.csv", "another run"]);
    assert_eq!(scratch.read("d/summary.replaced-1.csv"), summary);
}

#[test]
fn a_later_releases_columns_are_no_damage_and_are_kept() {
    let scratch = Scratch::new();
    let run = "coin sample --games 50 --seed 1 --out d";
    scratch.run(&format!("{run} --table games")).ok();
    let record = scratch.read("d/.warodds.record");
    let (header, rows) = record.split_once('\n').unwrap();
    let rows = String::from_iter(rows.lines().map(|row| format!("9,{row},\"a, b\"\r\n")));
    scratch.write("d/.warodds.record", format!("\u{feff}age,{header},note\r\n{rows}"));

    let again = scratch.run(&format!("{run} --threshold 0.5")).ok();
    assert!(!again.err.contains("Kept") && !scratch.listing("d").contains("replaced"));
    let record = parse_csv(&scratch.read("d/.warodds.record"));
    let later_cells = |file: &str| {
        let row = record.iter().find(|row| row["file"] == file).unwrap();
        [row["age"].as_str(), row["note"].as_str()]
    };
    assert_eq!(later_cells("games.csv"), ["9", "a, b"]);
    assert_eq!(later_cells("summary.csv"), ["", ""]);
}

#[test]
fn the_record_is_replaced_and_never_written_over() {
    let scratch = Scratch::new();
    scratch.run("dice solve --out d").ok();
    let before = scratch.read("d/.warodds.record");
    // A second name of the same file would show any byte that is written to it.
    fs::hard_link(scratch.path("d/.warodds.record"), scratch.path("twin")).unwrap();
    scratch.write("d/.warodds.record.next", "file,kind,byt");
    for folder in ["d", "fresh"] {
        scratch.run(&format!("dice solve --decimal-comma --out {folder}")).ok();
    }
    assert_eq!(scratch.read("twin"), before);
    assert_ne!(scratch.read("d/.warodds.record"), before);
    assert!(scratch.files("d") == scratch.files("fresh"));
}

#[test]
fn a_damaged_record_is_kept_and_costs_no_file() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out d").ok();
    let before = scratch.files("d");
    let damaged = scratch.read("d/.warodds.record") + MINE;
    scratch.write("d/.warodds.record", &damaged);
    scratch.run("coin enumerate --out d").told(&["cannot be read"]);
    let mut after = scratch.files("d");
    assert_eq!(after.remove(".warodds.replaced-1.record").unwrap(), damaged.as_bytes());
    assert!(after == before);
}

#[test]
fn a_folder_needs_a_name() {
    assert!(Folder::open("").unwrap_err().to_string().contains("needs a name"));
}

#[test]
fn a_finished_run_changes_the_style_of_all_its_tables() {
    let (scratch, run) = (Scratch::new(), "coin sample --games 99 --seed 1");
    for (folder, style) in [("points", ""), ("commas", "--decimal-comma"), ("changed", "")] {
        for table in ["games", "convergence"] {
            scratch.run(&format!("{run} {style} --table {table} --out {folder}")).ok();
        }
    }
    scratch.run(&format!("{run} --decimal-comma --out changed")).told(&["7 tables"]);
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
fn no_name_makes_a_file_pass_for_a_temporary_one() {
    let scratch = Scratch::new();
    let mine = [
        ".summary.csv.BACKUP",
        ".README.md.261229",
        ".run.json.a8Kq2Z",
        ".games.csv.old000",
        ".warodds.temporary-1",
        ".warodds.solutions",
        "charts/.dice-lengths.svg.Draft2",
        "run.before-growing.json",
        "run.unsaved.json",
    ];
    for name in mine {
        scratch.write(&format!("d/{name}"), MINE);
    }
    for command in ["dice solve --out d", "report d", "coin enumerate --force --out d"] {
        scratch.run(command).ok();
    }
    assert!(mine.iter().all(|name| scratch.read(&format!("d/{name}")) == MINE));
}
