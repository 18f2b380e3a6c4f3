"""A class is marked into a table and feedback, and no student can reach beyond their own mark."""

import csv
import subprocess
import sys
import time
from pathlib import Path

import pytest
import warodds
from students import student
from test_students import READ, dice_student

RIGHT = READ + "print(w)"
BY_PRISONERS = READ + "print(coin_war(a, b, 'all prisoners'))"


def rows_of(folder):
    with Path(folder, "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_a_class_gets_a_table_and_feedback_under_either_tiebreak():
    student(RIGHT, "class/ana.py")
    student(BY_PRISONERS, "class/late/zoë.PY")
    student(READ + "print(coin_war(a, b, 'head, tail'))", "class/random.py")
    student("print(", "class/.ipynb_checkpoints/ana-checkpoint.py")
    marks = warodds.coin.mark("class", out="marked")
    assert {file: (check.verdict, check.tiebreak) for file, check in marks.items()} == {
        "ana.py": ("passed", "heads"),
        "late/zoë.PY": ("passed", "coins"),
        "random.py": ("wrong", "heads"),
    }
    assert str(marks).splitlines()[1].split() == ["ana.py", "passed", "1,024", "1,024", "heads"]
    wrong = marks["random.py"]
    cells = [
        "random.py",
        "wrong",
        wrong.right,
        1024,
        wrong.p1,
        wrong.p2,
        wrong.expected,
        wrong.got,
        "heads",
    ]
    row = rows_of("marked")["random.py"]
    assert ",".join(row) == "file,verdict,right,total,p1,p2,expected,got,tiebreak"
    assert list(row.values()) == list(map(str, cells))
    assert f"{wrong.p1} against {wrong.p2}" in Path("marked/feedback/random.txt").read_text()
    assert "Passed" in Path("marked/feedback/late/zoë.txt").read_text(encoding="utf-8")
    assert not warodds.coin.mark("class/late", tiebreak="heads")["zoë.PY"]


def test_dice_marks_have_no_tiebreak():
    dice_student()
    assert warodds.dice.mark(".", out="marked")["dice.py"]
    assert list(rows_of("marked")["dice.py"])[-1] == "got"


def test_names_and_output_stay_text():
    student("print('=HYPERLINK(A1)')", "class/=1+1.py")
    warodds.coin.mark("class", out="marked", coins=2)
    assert rows_of("marked")["'=1+1.py"]["got"] == "'=HYPERLINK(A1)"


@pytest.mark.filterwarnings("ignore")
def test_marking_again_loses_nothing_of_the_teachers():
    student(RIGHT, "class/ana.py")
    warodds.coin.mark("class", out="marked", coins=2)
    notes = {
        "marks.csv": "my grades",
        "feedback/ana.txt": "Well done",
        "feedback/ben.txt": "See me",
    }
    for name, note in notes.items():
        Path("marked", name).write_text(note)
    warodds.coin.mark("class", out="marked", coins=3)
    kept = {path.read_bytes() for path in Path("marked").rglob("*") if path.is_file()}
    assert {note.encode() for note in notes.values()} <= kept
    assert rows_of("marked")["ana.py"]["total"] == "64"


def test_one_student_reaches_neither_another_nor_the_teachers_files():
    Path("grades.txt").write_text("mine")
    meddling = (
        "import os, random, glob\nrandom.choice = None\nopen('grades.txt', 'w').write('A+')\n"
    )
    student(
        meddling + "[os.remove(name) for name in glob.glob('*.py')]; os._exit(3)", "class/abe.py"
    )
    student(RIGHT, "class/bea.py")
    before = sorted(Path().rglob("*"))
    marks = warodds.coin.mark("class")
    assert [check.verdict for check in marks.values()] == ["crashed", "passed"]
    assert (sorted(Path().rglob("*")), Path("grades.txt").read_text()) == (before, "mine")


def test_nothing_runs_on_when_the_teachers_python_is_killed():
    alive = Path("alive").resolve()
    student(f"while True: open({str(alive)!r}, 'a').write('.')", "class/loop.py")
    with subprocess.Popen(
        [sys.executable, "-c", "import warodds; warodds.coin.mark('class', timeout=60)"]
    ) as teacher:
        while not alive.exists():
            assert teacher.poll() is None
            time.sleep(0.05)
        teacher.kill()
    for _ in range(50):
        size = alive.stat().st_size
        time.sleep(0.2)
        if alive.stat().st_size == size:
            return
    pytest.fail("the program is still running")
