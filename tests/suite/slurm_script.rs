//! `examples/slurm-run.sh` against stand-ins for Slurm's commands. `tests/slurm.sh` uses the real ones.
#![cfg(target_os = "linux")]

use crate::support::{Finished, Scratch, repository};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

#[test]
fn a_request_that_slurm_refused_can_be_changed() {
    let scratch = Scratch::new();
    for (name, script) in [
        ("bin/squeue", r#"echo squeue "$@" >>calls"#),
        ("bin/sbatch", r#"echo sbatch "$@" >>calls; case "$*" in *,3*) exit 1; esac; echo 7"#),
    ] {
        scratch.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(scratch.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let submit = |shards| {
        let mut script = Command::new(repository("examples/slurm-run.sh"));
        script.args([shards, "out", "coin", "enumerate"]).current_dir(scratch.path(""));
        let path = format!("{}:{}", scratch.path("bin").display(), std::env::var("PATH").unwrap());
        script.env("PATH", path).env("WARODDS", env!("CARGO_BIN_EXE_warodds"));
        Finished::from(script.output().unwrap())
    };
    assert_eq!(submit("3").code, Some(1));
    submit("2").ok();
    submit("1").refused(&["another number of shards"]);
    let calls = scratch.read("calls");
    assert!(calls.contains("squeue") && calls.contains("sbatch"), "{calls}");
    for call in calls.lines() {
        assert!(call.contains(if call.starts_with("squeue") {
            "--all"
        } else {
            "--open-mode=append"
        }));
    }
}
