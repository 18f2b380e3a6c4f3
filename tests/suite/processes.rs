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

/// Waits until the child has had so many more seconds of the processor, however busy the machine is.
pub fn wait_for_work(child: &Child, seconds: f64) {
    let start = processor_seconds(child);
    wait_until(|| processor_seconds(child) >= start + seconds);
}

/// The fourteenth field is the time in the program's own code, in hundredths of a second.
#[cfg(target_os = "linux")]
fn processor_seconds(child: &Child) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    status.split(' ').nth(13).unwrap().parse::<f64>().unwrap() / 100.0
}

/// A Mac's `ps` gives the time like `0:01.25`.
#[cfg(not(target_os = "linux"))]
fn processor_seconds(child: &Child) -> f64 {
    let listed = Command::new("ps").args(["-o", "time=", "-p", &child.id().to_string()]).output();
    let time = Finished::from(listed.unwrap()).out;
    time.trim().split(':').fold(0.0, |sum, part| 60.0 * sum + part.parse::<f64>().unwrap())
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
