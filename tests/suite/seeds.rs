//! A seed keeps its results in every release. If one of these fails, mend the code, not the figure.

use crate::support::{repository, warodds};

/// Each line of the file is the CRC-32 of a command's standard output, and the command.
#[test]
fn seeds_give_the_output_that_they_always_gave() {
    let pinned = std::fs::read_to_string(repository("tests/data/seeds.txt")).unwrap();
    assert!(pinned.lines().count() > 10);
    for (expected, command) in pinned.lines().map(|line| line.split_once(' ').unwrap()) {
        let output = warodds(command).ok().out;
        assert_eq!(
            format!("{:08x}", crc32fast::hash(output.as_bytes())),
            expected,
            "warodds {command}\n{output}"
        );
    }
}
