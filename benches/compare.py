"""Times this checkout's program beside another build of it, on one thread.

python benches/compare.py OTHER_WARODDS [WORDS]

With WORDS it keeps to the commands that contain them. Both builds must print the same cells,
though ours may have further columns, or fill a last one that was empty.
"""

import itertools
import subprocess
import sys
import time
from pathlib import Path

OURS = str(Path(__file__).parents[1] / "target" / "release" / "warodds")

# A command is timed again until it has taken this many seconds, so long ones are timed once.
ENOUGH = 6.0

COMMANDS = [
    # Each game's usual run and its table of games, long enough to be timed.
    "coin sample --games 100M --seed 1",
    "coin sample --games 1M --seed 1 --table games",
    "dice sample --games 50M --seed 1",
    "dice sample --games 1M --seed 1 --table games",
    "cards sample --games 1M --seed 1",
    "cards sample --games 200k --seed 1 --table games",
    # The other kernels and their rarer paths.
    "coin enumerate --coins 16",
    "coin enumerate --coins 16 --leader first-pass",
    "coin enumerate --coins 15 --kernel avx2",
    "coin enumerate --coins 15 --kernel portable",
    "coin enumerate --coins 15 --p1 H",
    "coin enumerate --coins 15 --down 0",
    "coin sample --coins 16 --games 20M --seed 1",
    "coin sample --coins 26 --games 5M --seed 1",
    "coin sample --coins 100 --games 300k --seed 1",
    "dice sample --games 20M --seed 1 --kernel avx2",
    "cards sample --pickup discard --games 200k --seed 1",
    "cards sample --pickup winner-first --games 300k --seed 1",
    "cards sample --suits 8 --games 30k --seed 1",
    "cards sample --ranks 50 --suits 5 --games 3k --seed 1",
    "cards sample --suits 8 --pickup discard --games 30k --seed 1",
    "cards sample --ranks 2 --suits 100 --games 50k --seed 1",
    "dice sample --games 20M --seed 1 --table course",
    "cards sample --games 300k --seed 1 --table course",
    "coin sample --coins 26 --games 5M --seed 1 --table course",
    "coin sample --coins 100 --games 300k --seed 1 --table course",
    "coin enumerate --coins 14 --table course",
    "coin sample --coins 33 --games 2M --seed 1",
    "coin sample --coins 64 --games 1M --seed 1",
    # Long tables.
    "coin enumerate --coins 10 --table positions",
    "coin enumerate --coins 10 --table positions --format json",
    "dice sample --games 1M --seed 1 --table games --format json",
    "dice sample --games 50M --seed 1 --table batches",
]


def run(program: str, command: str, stdout: int) -> bytes:
    as_csv = [] if "--format" in command else ["--format", "csv"]
    line = [program, *command.split(), "--threads", "1", *as_csv]
    return subprocess.run(line, stdout=stdout, stderr=subprocess.DEVNULL, check=True).stdout


def seconds(program: str, command: str) -> float:
    """Times a command without keeping what it prints, which would time the disk too."""
    started = time.perf_counter()
    run(program, command, subprocess.DEVNULL)
    return time.perf_counter() - started


def print_the_same(other: str, command: str) -> bool:
    old, new = (run(program, command, subprocess.PIPE) for program in (other, OURS))
    rows = itertools.zip_longest(new.splitlines(), old.splitlines(), fillvalue=b"")
    return all((row + b",").startswith(start.rstrip(b",") + b",") for row, start in rows)


def main(other: str, words: str = "") -> None:
    for command in [command for command in COMMANDS if words in command]:
        if not print_the_same(other, command):
            sys.exit(f"{command}: the two builds print different tables")
        theirs: list[float] = []
        ours: list[float] = []
        # They take turns, so that a busy spell slows both alike.
        while sum(theirs + ours) < ENOUGH:
            theirs.append(seconds(other, command))
            ours.append(seconds(OURS, command))
        best = min(ours)
        print(f"{command}: {best:.2f} s, {min(theirs) / best:.2f}x as fast", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
