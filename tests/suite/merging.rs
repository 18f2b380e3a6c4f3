//! What `merge` refuses.

use crate::support::Scratch;
use std::ops::ControlFlow;
use warodds::{Experiment, Folder, Method, Rules, Run, Shard};

#[test]
fn merge_names_the_folder_and_the_cause() {
    let scratch = Scratch::new();
    for (flags, folder) in [
        ("--seed 1 --shard 1/4", "one"),
        ("--seed 1 --shard 2/4", "two"),
        ("--seed 1 --shard 2/4", "twin"),
        ("--seed 2 --shard 3/4", "reseeded"),
        ("--seed 1 --shard 3/4 --sides 8", "octahedral"),
        ("--seed 1 --shard 3/5", "fifth"),
    ] {
        let shard = scratch.run(&format!("dice sample --games 1000 {flags} --out {folder}")).ok();
        assert!(shard.out.starts_with("PARTIAL"));
        assert_eq!(scratch.listing(folder), "run.json");
    }
    let saved = scratch.read("two/run.json");
    scratch.write("cut/run.json", &saved[..saved.len() / 2]);
    scratch.write("future/run.json", saved.replace("\"format\":1", "\"format\":99"));

    for (folders, causes) in [
        ("one two", &["shards 3-4 of 4 are missing", "--shard"][..]),
        ("two", &["shards 1,3-4 of 4"]),
        ("one two twin", &["twin: shard 2/4 is repeated", "also in two"]),
        ("one reseeded", &["reseeded", "another seed"]),
        ("one octahedral", &["octahedral", "other rules"]),
        ("one fifth", &["fifth", "3/5"]),
        ("one cut", &["cut", "damaged", "shards 2-4"]),
        ("one future", &["future", "newer format"]),
        ("one absent", &["absent", "not a folder"]),
    ] {
        scratch.run(&format!("merge {folders} --out whole")).refused(causes);
        assert!(!scratch.path("whole").exists());
    }
}

#[test]
fn an_unfinished_whole_run_is_called_that() {
    let (scratch, rules) = (Scratch::new(), vec![Rules::Dice(Default::default())]);
    let experiment = Experiment::new(rules, Method::Sample { games: 1 << 40, seed: 1 });
    let (mut run, mut folder) =
        (Run::new(experiment, Shard::WHOLE).unwrap(), Folder::open(scratch.path("part")).unwrap());
    run.play(Default::default(), Some(&mut folder), |_| ControlFlow::Break(())).unwrap();
    let refusal = scratch.run("merge part --out whole");
    assert!(!refusal.err.contains("shard"), "{}", refusal.err);
    refusal.refused(&["the run is unfinished", "resumes it"]);
}

#[test]
fn more_rounds_than_can_be_counted_are_an_error() {
    let scratch = Scratch::new();
    for shard in [1, 2] {
        let without_checksum = format!(
            r#"{{"format":1,"stream":1,"finished":true,"shard":"{shard}/2","method":{{"kind":"sample","games":26214400000,"seed":1}},"max_rounds":1000000000,"confidence":0.95,"threshold":0.95,"combinations":[{{"rules":{{"game":"coin","coins":5,"tiebreak":"heads","down":1}},"blocks_done":100000,"cells":[[1,0,13107200000,0,0,0,0,13107200000000000000]],"length_steps":[1000000000],"length_games":[13107200000],"standoffs":0,"examples":{{}}}}]}}"#
        );
        let checksum = crc32fast::hash(without_checksum.as_bytes());
        let with_checksum = format!(
            "{},\"checksum\":{checksum}}}",
            &without_checksum[..without_checksum.len() - 1]
        );
        scratch.write(&format!("{shard}/run.json"), with_checksum);
    }
    scratch.run("merge 1 2 --out whole").refused(&["10^19 rounds"]);
}
