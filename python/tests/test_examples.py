"""The programs in examples/ do what the manual says."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def output_of(name):
    return subprocess.check_output([sys.executable, EXAMPLES / name], text=True)


def students_dice_wars(p1, p2):
    score = 5
    for at in range(0, len(p1), 2):
        a, b, c, d = map(int, p1[at : at + 2] + p2[at : at + 2])
        if a + b > c + d:
            score += 2 if a == b else 1
        elif a + b < c + d:
            score -= 2 if c == d else 1
    score = min(max(score, 0), 10)
    return score, 10 - score


def test_the_dice_cases_have_the_right_answers_and_half_stop_early():
    cases = json.loads(output_of("dice_cases.py"))
    assert [students_dice_wars(p1, p2) for p1, p2, *_ in cases] == [(a, b) for *_, a, b in cases]
    assert (len(cases), sum(0 not in scores for _, _, *scores in cases)) == (40, 20)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_manuals_recipe_reads_the_cases_as_any_shell_writes_them(encoding):
    Path("cases.json").write_text(output_of("dice_cases.py"), encoding=encoding)
    manual = (EXAMPLES.parent / "docs/recipes.md").read_text(encoding="utf-8")
    recipe = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    exec(recipe, {"json": json, "dice_wars": students_dice_wars})  # noqa: S102
    with pytest.raises(AssertionError):
        exec(recipe, {"json": json, "dice_wars": lambda *_: (5, 5)})  # noqa: S102


def test_about_950_intervals_cover_the_exact_answer():
    # Four standard errors of a count of 1,000 trials.
    assert abs(int(output_of("intervals.py").split()[0]) - 950) < 28
