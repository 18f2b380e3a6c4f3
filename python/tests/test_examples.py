"""The program in examples/ does what the manual says."""

import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_about_950_intervals_cover_the_exact_answer():
    printed = subprocess.check_output([sys.executable, EXAMPLES / "intervals.py"], text=True)
    # Four standard errors of a count of 1,000 trials.
    assert abs(int(printed.split()[0]) - 950) < 28
