//! Folders from a release that kept no record need no `--force`, and lose nothing.

use crate::support::Scratch;
use std::fs;

const RUN: &str = "coin sample --games 500 --seed 1";

/// Makes the folder `old` as an earlier release left it, whose summary and report differ from today's.
fn earlier_folder() -> Scratch {
    let scratch = Scratch::new();
    for table in ["games", "course"] {
        scratch.run(&format!("{RUN} --table {table} --out old")).ok();
    }
    scratch.run("report old").ok();
    for file in [".warodds.record", ".warodds.course"] {
        fs::remove_file(scratch.path("old").join(file)).unwrap();
    }
    let summary = scratch.read("old/summary.csv");
    let first_columns =
        summary.lines().map(|line| format!("{}\n", line.rsplitn(5, ',').last().unwrap()));
    scratch.write("old/summary.csv", first_columns.collect::<String>());
    for file in ["README.md", "report.html", "report.xlsx", "charts/coin-by-lead.svg"] {
        scratch.write(&format!("old/{file}"), format!("<!-- Written by warodds report. -->{file}"));
    }
    scratch
}

#[test]
fn it_is_repeated_grown_merged_and_reported_with_every_file_kept() {
    for command in [
        RUN.to_owned(),
        format!("{RUN} --decimal-comma"),
        format!("{RUN} --threshold 0.5"),
        format!("{RUN} --coins 5,6"),
        "merge old".to_owned(),
    ] {
        let scratch = earlier_folder();
        let mut before = scratch.files_below("old");
        scratch.run(&format!("{command} --out old")).told(&[".replaced-1.csv", "no record"]);
        scratch.run(&format!("{command} --table games --out old")).ok();
        let reported = scratch.run("report old").told(&["under new names", "no record"]);
        assert_eq!(reported.err.matches("Kept").count(), 1, "{}", reported.err);

        scratch.run(&format!("{command} --table games --out fresh")).ok();
        let after = scratch.files_below("old");
        for (file, bytes) in scratch.files("fresh") {
            assert!(file == ".warodds.record" || after[&file] == bytes, "{command}: {file}");
        }
        // The games of `run.json` live on in the new one.
        before.remove("run.json");
        for (file, bytes) in before {
            assert!(after.values().any(|kept| *kept == bytes), "{command} lost {file}");
        }
    }
}

#[test]
fn a_file_that_would_not_change_is_not_copied() {
    let scratch = earlier_folder();
    scratch.run(&format!("{RUN} --table games --out old")).ok();
    assert_eq!(scratch.listing("old").matches("replaced").count(), 1);
}

#[test]
fn its_course_is_in_the_report() {
    let scratch = earlier_folder();
    scratch.run("report old").ok();
    assert!(scratch.read("old/README.md").contains("charts/coin-course.svg"));
}

#[test]
fn a_users_own_files_are_not_taken_for_an_earlier_report() {
    let scratch = Scratch::new();
    for file in ["README.md", "report.html", "charts/marks.svg"] {
        scratch.write(&format!("mine/{file}"), "# My project");
    }
    let run = scratch.run(&format!("{RUN} --out mine/run")).ok();
    assert!(!run.err.contains("the report"), "{}", run.err);
    // An earlier release has noted them as its own forerunner's.
    for record in [
        None,
        Some(
            "file,kind,bytes,crc32,origin,rows\nREADME.md,inherited,,,,\nreport.html,inherited,,,,\n",
        ),
    ] {
        record.inspect(|record| scratch.write("mine/.warodds.record", record));
        let before = scratch.files_below("mine");
        for command in ["report mine", "study --out mine"] {
            scratch.run(command).refused(&["README.md", "not written by warodds"]);
            assert!(scratch.files_below("mine") == before);
        }
    }
}
