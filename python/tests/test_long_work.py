"""Long work lets other threads run, shows progress, and stops when it is told to."""

import io
import multiprocessing
import re
import signal
import sys
import threading
import warnings

import pytest
import warodds

ENDLESS = {"games": 10**13, "seed": 1}
needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")


def interrupted(work):
    """The signal comes from a thread of Python's, which could not run unless the GIL were free."""
    threading.Timer(0.8, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        work()


def test_ctrl_c_saves_a_run_that_has_a_folder():
    interrupted(lambda: warodds.dice.sample(**ENDLESS, out="run"))
    assert "PARTIAL RESULT" in str(warodds.load("run"))
    assert re.search(r"with [1-9][\d,]* games", str(warodds.load("run")))
    with pytest.raises(ValueError, match="unfinished"):
        warodds.load("run").table()


def test_ctrl_c_stops_a_table_and_a_solution():
    run = warodds.coin.enumerate(coins=14)
    interrupted(lambda: run.table("positions"))
    solved = warodds.dice.solve(points=100, sides=range(50, 100), double_steals=range(50))
    interrupted(lambda: str(solved))
    interrupted(solved.to_pandas)


@pytest.mark.parametrize(("in_notebook", "progress"), [(True, True), (True, False), (False, True)])
def test_progress_is_shown_only_to_someone_who_looks(capsys, monkeypatch, in_notebook, progress):
    if in_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", None)
    interrupted(lambda: warodds.dice.sample(**ENDLESS, progress=progress))
    assert ("games/s" in capsys.readouterr().err) == (in_notebook and progress)


class Idle(io.StringIO):
    def isatty(self):
        return True


def test_progress_does_not_flood_idle(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Idle())
    interrupted(lambda: warodds.dice.sample(**ENDLESS))
    assert sys.stderr.getvalue() == ""


@pytest.mark.parametrize("in_notebook", [False, True])
def test_calls_work_whatever_became_of_stderr(monkeypatch, in_notebook):
    if in_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", None)
    monkeypatch.setattr(warnings, "showwarning", lambda *_: sys.stderr.write("shown"))
    closed = io.StringIO()
    closed.close()
    for stream in (None, object(), closed):
        monkeypatch.setattr(sys, "stderr", stream)
        assert warodds.dice.sample(games=9).table()["games"] == [9]
    assert warodds.cards.play("AK", "2Q", pickup="as-laid", max_rounds=1).outcome == "unfinished"


def sample(_):
    return warodds.dice.sample(games=1000)


def all_parallel_work(name):
    warodds.dice.solve(start=[3, 4], out=f"{name}/solved")
    warodds.dice.solve(start=[3, 4, 5], out=f"{name}/solved")
    warodds.dice.sample(games=5000, seed=1, table="games", out=f"{name}/sampled")
    warodds.report(name)
    return warodds.coin.enumerate(coins=8).table("by-army")


@needs_fork
def test_a_fork_after_any_parallel_work_can_do_it_too():
    table = all_parallel_work("parent")
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(all_parallel_work, ["child"]).get(timeout=60) == table


@needs_fork
def test_forked_processes_play_and_draw_seeds_of_their_own():
    sample(None)
    with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
        runs = pool.map(sample, range(4), chunksize=1)
    assert len({run.seed for run in runs}) == 4
    assert runs[0].table() == warodds.dice.sample(games=1000, seed=runs[0].seed).table()
