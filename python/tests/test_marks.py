"""A class is marked into a table and feedback, and no student can reach beyond their own mark."""

import csv
import subprocess
import sys
from pathlib import Path

import pytest
import warodds
from students import student
from test_students import READ, dice_student
from waiting import HOLD_LOCK, wait_until, watch_lock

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
    assert (
        ",".join(row)
        == "file,verdict,right,total,p1,p2,expected,got,tiebreak,on_p1_win,on_p2_win,on_tie"
    )
    assert list(row.values())[:-3] == list(map(str, cells))
    assert f"{wrong.p1} against {wrong.p2}" in Path("marked/feedback/random.txt").read_text()
    assert "Passed" in Path("marked/feedback/late/zoë.txt").read_text(encoding="utf-8")
    assert not warodds.coin.mark("class/late", tiebreak="heads")["zoë.PY"]


def test_a_class_in_another_language_is_marked_by_reading_three_columns():
    student(
        READ + "print('Hola'); print(f'Gana el jugador {w}' if w else 'Empate')", "class/ana.py"
    )
    student(READ + "print(f'={3 - w} gana\\nAdiós' if w else 0)", "class/bea.py")
    student(RIGHT, "class/cy.py")
    marks = warodds.coin.mark("class", out="marked")
    assert [list(row.values())[1:] for row in rows_of("marked").values()] == [
        [
            "to-read",
            "0",
            "1024",
            *[""] * 4,
            "heads",
            "Gana el jugador 1",
            "Gana el jugador 2",
            "Empate",
        ],
        ["to-read", "0", "1024", *[""] * 4, "heads", "'=2 gana / Adiós", "'=1 gana / Adiós", "'0"],
        ["passed", "1024", "1024", *[""] * 4, "heads", "'1", "'2", "'0"],
    ]
    assert "2 to read" in str(marks) and str(Path("marked/marks.csv")) in str(marks)
    assert "Empate" in Path("marked/feedback/ana.txt").read_text()


def test_dice_marks_have_no_tiebreak():
    dice_student()
    assert warodds.dice.mark(".", out="marked")["dice.py"]
    assert list(rows_of("marked")["dice.py"])[-1] == "got"


def test_rolls_stay_text():
    dice_student(after="f = dice_wars\ndice_wars = lambda a, b: f(a, b, 'a score below zero')")
    check = warodds.dice.mark(".", out="marked")["dice.py"]
    row = rows_of("marked")["dice.py"]
    assert (check.p1, row["p1"]) == ("111112", "1+1 1+1 1+2")
    assert str(warodds.dice.play(row["p1"], row["p2"], trace=True)) in str(check)


def test_nothing_vanishes_from_a_class():
    student(RIGHT, "class/ana.py")
    student(RIGHT, "class/ben/rules.py")
    student("import rules", "class/ben/main.py")
    student("", "class/cy/engine/__init__.py")
    student("import engine\n" + RIGHT, "class/cy/war.py")
    student("", "class/cy/unused.py")
    others = ["dee.ipynb", "eli.ZIP", "fay.py.txt", "gus/war.pyw", "hal/essay.docx"]
    clutter = [
        "cy/env/pyvenv.cfg",
        "cy/env/a.py",
        "__MACOSX/ana.py",
        "cy/__pycache__/a.py",
        "a.pdf",
    ]
    for name in others + clutter:
        student("", f"class/{name}")
    for _ in range(2):
        marks = warodds.coin.mark("class", out="class/marked", coins=2)
    assert list(marks) == ["ana.py", "ben/main.py", "ben/rules.py", "cy/unused.py", "cy/war.py"]
    assert marks["ben/main.py"] and marks["cy/war.py"]
    assert list(marks.skipped) == ["cy/engine/__init__.py", *others[:-1], "hal"]
    assert "cy/war.py imports" in marks.skipped["cy/engine/__init__.py"]
    rows = rows_of("class/marked")
    assert rows.keys() == {*marks, *marks.skipped} and "6 skipped" in str(marks)
    for name, reason in marks.skipped.items():
        assert (rows[name]["verdict"], rows[name]["got"]) == ("skipped", reason)


def test_a_folder_that_cannot_be_opened_or_a_process_that_cannot_start_costs_only_its_own_mark(
    monkeypatch,
):
    for name in ("ana/war.py", "ben/war.py", "cy/war.py"):
        student(RIGHT, f"class/{name}")
    iterdir, popen = Path.iterdir, subprocess.Popen
    starts = []

    def locked(path):
        if path.name == "ana":
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    def failing_once(command, **keywords):
        starts.append(command)
        if len(starts) == 2:
            raise OSError(11, "Resource temporarily unavailable")
        return popen(command, **keywords)

    monkeypatch.setattr(Path, "iterdir", locked)
    monkeypatch.setattr(subprocess, "Popen", failing_once)
    marks = warodds.coin.mark("class", coins=2)
    assert [check.verdict for check in marks.values()] == ["passed"]
    assert "Permission denied" in marks.skipped.pop("ana")
    assert ["unavailable" in reason for reason in marks.skipped.values()] == [True]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds a file that is open")
def test_marks_that_are_open_in_a_spreadsheet_are_saved_beside_it():
    student(RIGHT, "class/ana.py")
    warodds.coin.mark("class", out="marked", coins=1)
    with Path("marked/marks.csv").open(), pytest.warns(UserWarning, match="marks.new-1.csv"):
        assert warodds.coin.mark("class", out="marked", coins=2)["ana.py"]
    assert "passed,16,16" in Path("marked/marks.new-1.csv").read_text()


def test_feedback_that_cannot_be_written_does_not_cost_the_marks():
    student(RIGHT, "class/ana/war.py")
    student("", "marked/feedback/ana")
    with pytest.warns(UserWarning, match="ana"):
        assert warodds.coin.mark("class", out="marked", coins=1)["ana/war.py"]
    assert rows_of("marked")["ana/war.py"]["verdict"] == "passed"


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


def test_nothing_runs_on_when_the_teachers_python_is_killed(monkeypatch):
    # A program can write only in the copy of its folder, so that is kept where it can be watched.
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))
    student(HOLD_LOCK, "class/loop.py")
    with subprocess.Popen(
        [sys.executable, "-c", "import warodds; warodds.coin.mark('class', timeout=60)"]
    ) as teacher:
        [locked] = wait_until(lambda: list(Path().glob("warodds-*/*/own/locked")))[:1]
        wait_for_end = watch_lock(locked.parent)
        teacher.kill()
    wait_for_end()
