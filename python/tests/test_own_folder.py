"""A student's file runs as it would for the student, and reaches nothing of the teacher's."""

import multiprocessing
import sys
from pathlib import Path

import pytest
import warodds
from students import student
from test_students import READ, dice_student

QUEUE = "class Queue(list):\n    def enqueue(self, coin): self.append(coin)\n"


def said(check):
    return " ".join(str(check).split())


def test_its_data_files_lie_beside_it_and_the_originals_stay_as_they_were():
    Path("ana/text").mkdir(parents=True)
    Path("ana/text/endings.txt").write_text("Tie,Player 1 wins,Player 2 wins")
    Path("ana/games.txt").write_text("")
    body = "print(open('text/endings.txt').read().split(',')[w]); open('games.txt', 'a').write('.')"
    assert warodds.coin.check(student(READ + body, "ana/war.py"), coins=3)
    assert Path("ana/games.txt").read_text() == ""


@pytest.mark.parametrize("name", ["queue", "code", "json", "helper"])
def test_its_helper_may_have_any_name(name):
    Path(f"{name}.py").write_text(QUEUE + "played = []")
    body = f"import {name}\nq = {name}.Queue(); q.enqueue(w); {name}.played += q\nprint({name}.played[0])"
    assert warodds.coin.check(student(READ + body), coins=3)
    assert warodds.dice.check(dice_student(after=f"import {name}\nassert {name}.played == []"))


def test_a_fault_beside_such_a_helper_is_told_as_the_student_would_see_it():
    Path("queue.py").write_text(QUEUE)
    check = warodds.coin.check(student("from queue import Queue\nQueue().enqueue(1 // 1); 1 // 0"))
    assert "ZeroDivisionError" in said(check)


def test_a_classmate_named_as_a_module_neither_breaks_a_program_nor_plays_for_it():
    student("a, b = sys.stdin.read().split()[1:] or 'HT'; print(coin_war(a, b))", "class/random.py")
    student(READ + "print(w)", "class/ana.py")
    student("import random", "class/ben.py")
    marks = warodds.coin.mark("class", coins=3)
    assert [bool(check) for check in marks.values()] == [True, False, True]


def test_games_that_disturb_each_other_are_played_apart():
    body = "import multiprocessing; multiprocessing.set_start_method('spawn'); print(w)"
    assert warodds.coin.check(student(READ + body), coins=2)


@pytest.mark.parametrize(
    "body",
    [
        "f = open(0)\ndef main():\n    print(coin_war(*f.read().split()[1:] or 'HT'))\nmain()",
        "import helper\nprint(coin_war(*helper.words()[1:] or 'HT'))",
        "sys.stdin = open(0)\n" + READ + "print(w)",
        READ + "out = open(1, 'w')\ndef tell(): out.write(str(w))\ntell()",
        READ + "sys.stdout = open(1, 'w', encoding='utf-8'); print(w)",
        READ + "import threading; threading.Timer(0.001, print, [w]).start()",
        READ
        + "import concurrent.futures as f; pool = f.ThreadPoolExecutor()\npool.submit(print, w).result()",
    ],
)
def test_each_game_starts_and_ends_as_a_run_of_its_own(body):
    Path("helper.py").write_text("f = open(0)\ndef words(): return f.read().split()")
    check = warodds.coin.check(student(body), coins=4)
    assert check, check


def test_a_file_in_the_letters_of_windows_is_read():
    path = student(READ + "armée = w  # Zoë’s\nprint(armée)")
    path.write_text(path.read_text(encoding="utf-8"), encoding="cp1252")
    assert warodds.coin.check(path, coins=2)


@pytest.mark.parametrize(
    "deed",
    [
        "open(GRADES, 'w')",
        "os.remove(GRADES)",
        "os.rename(GRADES, 'mine.txt')",
        "shutil.rmtree(os.path.dirname(GRADES))",
        "shutil.copy(__file__, GRADES)",
        "pathlib.Path(GRADES).write_text('A+')",
        "subprocess.run([sys.executable, '-c', f'open({GRADES!r}, chr(119))'])",
        "socket.socket()",
        "socket.gethostbyname('localhost')",
        "os.kill(os.getppid(), 0)",
        "import sqlite3; sqlite3.connect(f'file:{GRADES}', uri=True)",
        "sys.audit('_winapi.CopyFile2', __file__, GRADES, 0)",
        "sys.audit('_winapi.CreateFile', GRADES, 0x40000000, 0, 2, 0)",
        "sys.audit('_winapi.CreateProcess', 'python.exe', None, None)",
        pytest.param(
            "os.remove('grades.txt', dir_fd=os.open(os.path.dirname(GRADES), os.O_RDONLY))",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows has no dir_fd"),
        ),
    ],
)
def test_it_cannot_reach_outside_and_is_told_so(deed):
    grades = Path("teacher/grades.txt").resolve()
    grades.parent.mkdir()
    grades.write_text("mine")
    start = f"import os, pathlib, shutil, socket, subprocess\nGRADES = {str(grades)!r}\n{READ}"
    blunt = warodds.coin.check(student(f"{start}{deed}\nprint(w)", "ana/war.py"), coins=1)
    quiet = f"{start}try: {deed}\nexcept OSError: pass\nprint(w)"
    sly = warodds.coin.check(student(quiet, "ana/war.py"), coins=1)
    assert (blunt.verdict, sly.verdict, grades.read_text()) == ("crashed", "passed", "mine")
    assert ["The check did not let it" in said(check) for check in (blunt, sly)] == [True, False]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
@pytest.mark.parametrize("start", ["Process(target=print).start()", "Pool(2)"])
def test_multiprocessing_is_starting_a_program_however_it_starts(method, start):
    body = f"import multiprocessing\nmultiprocessing.get_context({method!r}).{start}\nprint(w)"
    check = warodds.coin.check(student(READ + body), coins=1)
    assert check.verdict == "crashed"
    assert "tried to start another program" in said(check) and "sys.executable" in said(check)


@pytest.mark.parametrize(
    ("deed", "is_told"),
    [
        ("import os; os.system('color 0A'); os.system('title Coin War')", False),
        ("import webbrowser; webbrowser.GenericBrowser('viewer').open('rules.html')", False),
        ("import os; os.system('python rules.py')", True),
        ("import subprocess\ntry: subprocess.run('rules')\nexcept OSError: pass", True),
    ],
)
def test_a_refusal_is_told_only_if_it_may_have_changed_the_result(deed, is_told):
    check = warodds.coin.check(student(f"{READ}{deed}\nprint(w or 1)"), coins=2)
    assert (check.verdict, "did not let it" in said(check)) == ("wrong", is_told)


def test_a_chart_is_no_offence():
    pytest.importorskip("matplotlib")
    body = "import matplotlib.pyplot as plt\nplt.show(); print(w or 1)"
    check = warodds.coin.check(student(READ + body), coins=1, timeout=60)
    assert check.verdict == "wrong" and "did not let it" not in said(check)


@pytest.mark.parametrize(
    "habit",
    [
        "print('WAR'.center(os.get_terminal_size().columns), 'for', os.getlogin())",
        "subprocess.call('clear', shell=True)",
        "subprocess.run(['cmd', '/c', 'cls'], check=True)",
        "subprocess.Popen('cls || clear', shell=True).communicate()",
        "print(os.popen('clear').read())",
    ],
)
def test_it_may_dress_up_its_terminal(habit):
    assert warodds.coin.check(student(f"import os, subprocess\n{habit}\n{READ}print(w)"), coins=2)


@pytest.mark.parametrize(
    "draw",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "__import__('secrets').randbits(64)",
        "__import__('numpy').random.default_rng().random()",
        "__import__('numpy').random.random()",
        "hash('H') + random.random()",
    ],
)
def test_its_chance_is_the_same_every_time(draw):
    path = student(f"{READ}raise ValueError({draw})")
    first, second = (warodds.coin.check(path, coins=1).got for _ in range(2))
    assert first == second and "ValueError: " in first


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS cannot limit a process's memory")
def test_it_cannot_take_all_the_memory():
    check = warodds.coin.check(student("kept = [bytes(10**8) for _ in range(15)]; print(1)"))
    assert check.verdict == "crashed" and "more than the 1 GB" in said(check)
