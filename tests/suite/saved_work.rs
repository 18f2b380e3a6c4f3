//! What was played stays saved, in folders as people really have them.

use crate::support::Scratch;
use std::fs;

/// With `--kernel plain` it is still at work when a signal comes.
#[cfg(unix)]
const RUN: &str = "dice sample --games 20M --seed 6 --out d";

/// Gives a command, and stops it soon after it has said these words.
#[cfg(unix)]
fn interrupt(scratch: &Scratch, command: &str, words: &'static str) -> crate::support::Finished {
    use crate::processes::{signal, wait_for_work, wait_until};
    let log = fs::File::create(scratch.path("log")).unwrap();
    let child = scratch.command(command).stderr(log).spawn().unwrap();
    wait_until(|| scratch.read("log").contains(words));
    wait_for_work(&child, 0.2);
    let stopped = signal(child, "INT");
    assert_eq!(stopped.code, Some(130));
    crate::support::Finished { err: scratch.read("log"), ..stopped }
}

#[cfg(unix)]
#[test]
fn a_finished_run_stays_finished_while_it_gets_another_table() {
    let scratch = Scratch::new();
    scratch.run_natively(RUN).ok();
    let before = scratch.files("d");
    for flags in ["course", "batches", "course --decimal-comma"] {
        let command = format!("{RUN} --kernel plain --threads 1 --table {flags}");
        let stopped = interrupt(&scratch, &command, "The run in d");
        assert!(stopped.err.contains("but not the table"), "{}", stopped.err);
        assert!(scratch.files("d") == before, "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn going_back_from_a_growth_gives_the_first_runs_course_back() {
    let scratch = Scratch::new();
    let first = "coin sample --games 100k --seed 2 --out d";
    scratch.run(&format!("{first} --table course")).ok();
    let before = scratch.files("d");
    interrupt(&scratch, "coin sample --games 1e12 --seed 2 --out d", "Keeping");
    scratch.run(first).told(&["Going back"]);
    for (file, bytes) in before.iter().filter(|(file, _)| file.contains("course")) {
        assert!(scratch.files("d").get(file) == Some(bytes), "{file}");
    }
    assert!(!scratch.listing("d").contains("before-growing"));
}

#[test]
fn a_run_that_grows_keeps_its_course() {
    let scratch = Scratch::new();
    scratch.run("dice sample --games 300k --seed 6 --table course --out d").ok();
    scratch.run("dice sample --games 700k --start 4,5 --seed 6 --out d").ok();
    scratch.run("dice sample --games 700k --start 4,5 --seed 6 --table course --out e").ok();
    assert!(scratch.files("d") == scratch.files("e"));
}

#[test]
fn a_merge_has_the_course_of_its_shards() {
    let scratch = Scratch::new();
    let run = "coin enumerate --coins 3,11";
    scratch.run(&format!("{run} --table course --out whole")).ok();
    for shard in [1, 2, 3] {
        scratch.run(&format!("{run} --shard {shard}/3 --out {shard}")).ok();
        scratch.run("merge 1 2 3 --out without");
        assert!(!scratch.path("without/course.csv").exists());
        // The first is followed as it is played, and the others afterwards.
        if shard == 1 {
            fs::remove_dir_all(scratch.path("1")).unwrap();
        }
        scratch.run(&format!("{run} --shard {shard}/3 --table course --out {shard}")).ok();
    }
    scratch.run("merge 3 1 2 --out merged").ok();
    assert!(scratch.files("merged") == scratch.files("whole"));
}

#[test]
fn a_table_that_stays_in_the_other_style_is_named() {
    let scratch = Scratch::new();
    let run = "dice sample --games 50 --seed 1 --out d";
    scratch.run(&format!("{run} --table games")).ok();
    fs::remove_file(scratch.path("d/.warodds.record")).unwrap();
    let restyled = scratch.run(&format!("{run} --decimal-comma"));
    let restyled = restyled.told(&["games.csv is left in the other style", "--table games"]);
    assert_eq!(restyled.err.matches("no record").count(), 1, "{}", restyled.err);
    scratch.run(&format!("{run} --decimal-comma --table games")).ok();
    assert!(!scratch.run(&format!("{run} --decimal-comma")).err.contains("style"));
}

#[test]
fn a_checkout_on_windows_changes_no_file() {
    let scratch = Scratch::new();
    let run = "coin sample --games 50 --seed 1 --table games --format csv --out d";
    let printed = scratch.run(run).ok().out;
    scratch.run("report d").ok();
    for (name, bytes) in scratch.files_below("d") {
        if let Ok(text) = String::from_utf8(bytes) {
            scratch.write(&format!("d/{name}"), text.replace('\n', "\r\n"));
        }
    }
    assert_eq!(scratch.run(run).ok().out, printed);
    assert!(!scratch.run("report d").ok().err.contains("changed"));
    scratch.run(&run.replace("50", "60")).ok();
    assert!(scratch.files_below("d").keys().all(|name| !name.contains("replaced")));
}

#[test]
fn a_table_with_a_cell_too_long_for_excel_is_left_out_of_the_workbook() {
    let scratch = Scratch::new();
    scratch.run("dice sample --points 100 --games 15 --seed 6 --table games --out d").ok();
    scratch.run("report d").told(&["games.csv is left out of the workbook", "too long for Excel"]);
}

#[cfg(unix)]
#[test]
fn a_result_outlives_its_folder() {
    let scratch = Scratch::new();
    let run = "dice sample --games 10M --seed 6 --format csv";
    let child =
        scratch.command(&format!("{run} --kernel plain --threads 1 --out d")).spawn().unwrap();
    crate::processes::wait_until(|| {
        let record = fs::read_to_string(scratch.path("d/.warodds.record")).unwrap_or_default();
        scratch.path("d/run.json").exists() && !record.contains("temporary")
    });
    crate::processes::wait_for_work(&child, 0.05);
    fs::rename(scratch.path("d"), scratch.path("moved")).unwrap();
    let failed = crate::support::Finished::from(child.wait_with_output().unwrap());
    assert_eq!((failed.code, failed.out), (Some(1), scratch.run(run).ok().out), "{}", failed.err);
    assert!(failed.err.contains("error: cannot"), "{}", failed.err);
}

#[test]
fn a_study_over_one_without_records_tells_of_the_kept_files_once() {
    let scratch = Scratch::new();
    scratch.run("study --games 1000 --out s").ok();
    for name in scratch.files_below("s").keys().filter(|name| name.contains(".warodds.")) {
        fs::remove_file(scratch.path("s").join(name)).unwrap();
    }
    let again = scratch.run("study --games 2000 --out s").told(&["under new names"]);
    assert_eq!(again.err.matches("Kept").count(), 1, "{}", again.err);
    assert!(!again.err.contains("warning"), "{}", again.err);
}
