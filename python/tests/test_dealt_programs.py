"""Whatever its habits, a right program is never failed and a wrong one never passed."""

import os
import random
import re
from collections import Counter
from pathlib import Path

import habits
import warodds

# The manual's figures are from a longer run.
EACH = int(os.environ.get("WARODDS_DEALT", "40"))


def mark_dealt(kind):
    chance = random.Random(kind)
    programs = {f"{number}/war.py": habits.deal(chance, kind) for number in range(EACH)}
    for name, program in programs.items():
        Path(name).parent.mkdir()
        Path(name).write_text(program.source(), encoding="utf-8")
    marks = warodds.coin.mark(".")
    assert marks.keys() == programs.keys()
    print(kind, Counter(check.verdict for check in marks.values()))
    return [(programs[name], check) for name, check in marks.items()]


def test_right_programs_pass_or_are_left_to_the_teacher():
    marked = mark_dealt("is right")
    assert [each for each in marked if each[1].verdict not in ("passed", "to-read")] == []
    assert sum(check.passed for _, check in marked) >= 0.7 * EACH


def test_a_right_program_that_answers_as_the_manual_says_always_passes():
    assert [each for each in mark_dealt("follows the manual") if not each[1]] == []


def test_right_programs_in_other_words_are_left_to_the_teacher():
    marked = mark_dealt("answers in other words")
    assert [each for each in marked if each[1].verdict != "to-read"] == []


def test_no_program_that_plays_wrongly_passes():
    assert [each for each in mark_dealt("plays wrongly") if each[1]] == []


def test_no_program_that_announces_wrongly_passes_unless_that_could_be_a_farewell():
    for program, check in mark_dealt("announces wrongly"):
        if check:
            # The manual has this limit: the right answer, and then the same unknown words every time.
            print(program)
            assert re.fullmatch(r"said = \d", program.slip), (program, check)
            assert "win" not in program.answer and "Tie" not in program.answer, (program, check)
