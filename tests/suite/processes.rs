//! Waits for a running command, and stops it.
#![cfg(unix)]

use crate::support::Finished;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command};
use std::sync::mpsc;
use std::thread::sleep;
use std::time::Duration;

pub fn wait_until(condition: impl Fn() -> bool) {
    let waited =
        (0..6000).take_while(|_| !condition()).map(|_| sleep(Duration::from_millis(10))).count();
    assert!(waited < 6000, "still waiting after a minute");
}

pub fn signal(child: Child, name: &str) -> Finished {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).status().unwrap();
    child.wait_with_output().unwrap().into()
}

/// Reads standard error until a line has these words, and ends the child if none has within a minute.
pub fn wait_for_line(child: &mut Child, words: &'static str) {
    let (lines, (found, wait)) =
        (BufReader::new(child.stderr.take().unwrap()).lines(), mpsc::channel());
    std::thread::spawn(move || {
        lines
            .map_while(Result::ok)
            .filter(|line| line.contains(words))
            .try_for_each(|_| found.send(()))
    });
    if wait.recv_timeout(Duration::from_secs(60)).is_err() {
        child.kill().unwrap();
        panic!("it never said {words:?}");
    }
}
