"""Times the Python package beside the program, plain Python and NumPy.

Given another Python, such as one with the last release, it takes the lists for DataFrames from there.
"""

import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy
import warodds


def best(*contenders: Callable[[], object]) -> list[float]:
    """The seconds that each takes. They take turns, so that a busy spell slows all alike."""

    def seconds(work: Callable[[], object]) -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return [
        min(times) for times in zip(*([seconds(work) for work in contenders] for _ in range(5)))
    ]


def plain_python(games: int) -> float:
    wins, sides = 0, range(1, 7)
    for _ in range(games):
        score = 5
        while 0 < score < 10:
            a, b, c, d = random.choices(sides, k=4)
            if a + b > c + d:
                score += 2 if a == b else 1
            elif a + b < c + d:
                score -= 2 if c == d else 1
        wins += score >= 10
    return wins / games


def with_numpy(games: int) -> float:
    generator, wins, scores = numpy.random.default_rng(1), 0, numpy.full(games, 5, numpy.int8)
    while scores.size:
        a, b, c, d = generator.integers(1, 7, (4, scores.size), numpy.int8)
        scores += (a + b > c + d) * (1 + (a == b)) - (a + b < c + d) * (1 + (c == d))
        wins += int((scores >= 10).sum())
        scores = scores[(scores > 0) & (scores < 10)]
    return wins / games


def million_calls(function: Callable[[str, str], object], p1: str, p2: str) -> None:
    for _ in range(10**6):
        function(p1, p2)


def frame_seconds(python: str, game: str, frame: str) -> float:
    """In a process of its own, which may have another build of the package."""
    script = f"""
import time, pandas, polars, warodds
run = warodds.{game}.sample(games=10**6, seed=1)
started = time.perf_counter()
frame = {frame}
print(time.perf_counter() - started)"""
    return float(subprocess.check_output([python, "-c", script]))


def compare_frames(other: str) -> None:
    for game, library in itertools.product(("coin", "dice"), ("pandas", "polars")):
        ways = [
            (sys.executable, f"run.to_{library}('games')"),
            (other, f"{library}.DataFrame(run.table('games'))"),
        ]
        times = ([frame_seconds(python, game, frame) for python, frame in ways] for _ in range(3))
        ours, lists = map(min, zip(*times))
        print(
            f"A million {game} games take to_{library} {ours:.2f} s, "
            f"or {ours / lists:.2f}x the time of DataFrame(run.table())."
        )


STUDENT = """
import random
def war(a, b):
    held = [[], []]
    while a and b:
        x, y = a.pop(0), b.pop(0)
        if x == y:
            held[0] += [x, *a[:1]]; held[1] += [y, *b[:1]]
            del a[:1], b[:1]
        else:
            winner = int(y == "H")
            (a, b)[winner].extend([*"{pot}", *held[1 - winner], *held[winner]])
            held = [[], []]
    scores = [len(a), len(b)] if a or b else [coins.count("H") for coins in held]
    return 0 if scores[0] == scores[1] else 1 + (scores[1] > scores[0])
is_given = input("Mode: ") == "position"
armies = [list(input("Army: ")) if is_given else random.choices("HT", k=5) for _ in "12"]
print(war(*armies))
"""


def mark_a_class() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(30):
            # Every third student picks the coins up in the wrong order.
            Path(folder, f"{number}.py").write_text(
                STUDENT.format(pot="TH" if number % 3 else "HT")
            )
        started = time.perf_counter()
        passed = sum(map(bool, warodds.coin.mark(folder).values()))
        print(f"Marking 30 programs, of which {passed} pass: {time.perf_counter() - started:.1f} s")


def main() -> None:
    mark_a_class()
    games = 10**8
    command = f"target/release/warodds dice sample --games {games} --seed 1 --threads 1 --quiet"
    ours, program, python, arrays = best(
        lambda: warodds.dice.sample(games=games, seed=1, threads=1, progress=False).table(),
        lambda: subprocess.run(command.split(), stdout=subprocess.DEVNULL, check=True),
        lambda: plain_python(games // 10_000),
        lambda: with_numpy(games // 200),
    )
    print(
        f"A sample of Dice Wars takes {ours / program:.2f}x the program's time. On one thread it is"
    )
    print(
        f"{python * 10_000 / ours:,.0f}x as fast as plain Python and {arrays * 200 / ours:,.0f}x as NumPy."
    )
    timings = {
        "calls of dice_wars": lambda: million_calls(warodds.dice_wars, "62142563", "24255133"),
        "calls of coin_war": lambda: million_calls(warodds.coin_war, "THHTT", "TTHTH"),
    }
    for name, seconds in zip(timings, best(*timings.values())):
        print(f"A million {name}: {seconds:.2f} s")
    compare_frames(sys.argv[1] if sys.argv[1:] else sys.executable)


if __name__ == "__main__":
    main()
