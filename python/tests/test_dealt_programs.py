"""Whatever its habits, a right program is never failed and a wrong one never passed."""

import os
import random
from collections import Counter
from pathlib import Path

import habits
import pytest
import warodds

# The manual's figures are from a longer run.
EACH = int(os.environ.get("WARODDS_DEALT", "40"))


@pytest.mark.parametrize(
    ("is_right", "told", "allowed"),
    [(True, "passed", "unreadable"), (False, "wrong", "unreadable")],
)
def test_dealt_programs_are_told_the_truth(is_right, told, allowed):
    chance = random.Random(2026 + is_right)
    programs = {f"{number}/war.py": habits.deal(chance, is_right) for number in range(EACH)}
    for name, program in programs.items():
        Path(name).parent.mkdir()
        Path(name).write_text(program.source())
    marks = warodds.coin.mark(".")
    assert marks.keys() == programs.keys()
    for name, check in marks.items():
        if check.verdict != told:
            print(check.verdict, programs[name])
        assert check.verdict in (told, allowed), (programs[name], check)
    verdicts = Counter(check.verdict for check in marks.values())
    print(verdicts)
    assert verdicts[told] >= 0.95 * EACH
