"""Python and the program give the same answers."""

import doctest
import inspect
import json
import pickle
import re
import runpy
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy
import pandas
import polars
import pytest
import warodds
from warodds import cards, coin, dice

ROOT = Path(__file__).parents[2]
RUNS = [
    (
        coin.enumerate,
        {"coins": range(2, 4), "tiebreak": ["heads", "coins"]},
        "--coins 2-3 --tiebreak heads,coins",
    ),
    (
        coin.sample,
        {"p1": "H?", "p2_coins": numpy.arange(4, 6), "games": 1e3, "seed": 1},
        "--p1 H? --p2-coins 4,5 --games 1k --seed 1",
    ),
    (
        dice.sample,
        {"double_steals": 3, "precision": 0.05, "seed": 2},
        "--double-steals 3 --precision 5% --seed 2",
    ),
    (dice.solve, {"points": 3, "start": "1-2"}, "--points 3 --start 1-2"),
    (
        cards.enumerate,
        {"ranks": 2, "pickup": "seat-order", "max_rounds": 9},
        "--ranks 2 --pickup seat-order --max-rounds 9",
    ),
    (
        cards.sample,
        {"hand": "AA", "games": 50, "seed": 3, "threshold": 0.5},
        "--hand AA --games 50 --seed 3 --threshold 0.5",
    ),
]


def name_of(command):
    return f"{command.__module__.split('.')[1]} {command.__name__}"


@pytest.mark.parametrize(("command", "keywords", "flags"), RUNS)
def test_every_table_and_the_digest_are_the_programs(program, command, keywords, flags):
    run, line = command(**keywords), f"{name_of(command)} {flags}"
    assert f"{run}\n" == program(line)
    assert f"{command(**keywords, format='csv')}\n" == program(f"{line} --format csv")
    listed = re.search(
        r"--table.*?values: (.*?)\]", " ".join(program(f"{name_of(command)} -h").split())
    )
    summary = run.table()
    lacks = {"differences": len(summary["games"]) == 1, "batches": keywords.get("games") == 50}
    for name in listed[1].split(", "):
        if lacks.get(name):
            with pytest.raises(ValueError, match="that table needs"):
                run.table(name)
            continue
        rows = json.loads(program(f"{line} --table {name} --format json"))
        table = {
            column: [
                f"{cell.numerator}/{cell.denominator}" if isinstance(cell, Fraction) else cell
                for cell in cells
            ]
            for column, cells in run.table(name).items()
        }
        assert table == {column: [row[column] for row in rows] for column in rows[0]}


@pytest.mark.parametrize("command", [*(run[0] for run in RUNS), coin.play, dice.play, cards.play])
def test_every_flag_is_a_keyword(program, command):
    flags = re.findall(r"^ +--([a-z\d-]+)", program(f"{name_of(command)} -h"), re.MULTILINE)
    assert len(flags) > 5
    assert {flag.replace("-", "_") for flag in flags} <= inspect.signature(
        command
    ).parameters.keys()


def test_the_stubs_have_every_keyword():
    written = runpy.run_path(ROOT / "python/tools/write_stubs.py")["stubs"]()
    assert (Path(warodds.__file__).parent / "_typed.pyi").read_text() == written


@pytest.mark.parametrize("game", [coin, dice, cards])
def test_a_game_has_the_keys_of_the_programs_json(program, game):
    line = f"{name_of(game.play)} {'random' if game is coin else ''} --seed 7 --trace"
    played, expected = game.play(seed=7, trace=True), json.loads(program(f"{line} --format json"))
    assert {key: getattr(played, key) for key in expected} == expected
    assert f"{played}\n" == program(line)


def test_the_two_functions_of_the_courses():
    armies = [("HH", "TT"), ("TT", "HH"), ("H", "H"), ("HHHHHT", "TTTHTH")]
    assert [warodds.coin_war(*pair) for pair in armies] == [1, 2, 0, None]
    assert warodds.dice_wars("524351625566", "652415242323") == (10, 0)


def test_a_file_is_played_and_a_game_cut_short_warned_of():
    Path("deal.txt").write_text("1\nAS\n1\nKS\n")
    assert cards.play(Path("deal.txt")).outcome == "p1"
    with pytest.warns(UserWarning, match="larger max_rounds") as caught:
        cards.play("AK", "2Q", pickup="as-laid", max_rounds=1)
    assert caught[0].filename == __file__


def test_each_grows_and_reports_on_the_others_folder(program):
    program("dice sample --games 1000 --seed 1 --out theirs")
    dice.sample(games=2000, out="theirs")
    dice.sample(games=1000, seed=1, out="ours")
    program("dice sample --games 2000 --seed 1 --out ours")
    program("report ours")
    warodds.report("theirs")
    for name in ["run.json", "summary.csv", "report.html"]:
        assert Path("ours", name).read_bytes() == Path("theirs", name).read_bytes()


def test_frames_have_integer_float_and_text_columns():
    run = dice.sample(start=[1, 5], games=100, seed=1)
    columns = ["games", "p1_win_rate", "threshold", "verdict"]
    frame = pandas.DataFrame(run.table())
    assert [frame[column].dtype.kind for column in columns] == ["i", "f", "f", "O"]
    kinds = [polars.Int64, polars.Float64, polars.Float64, polars.String]
    assert polars.DataFrame(run.table())[columns].dtypes == kinds
    assert polars.DataFrame(dice.solve(start=[1, 5]).table())["p1_win_rate"][1] == 0.5


def test_results_survive_pickling_and_show_as_a_table():
    run, game = cards.sample(down=[1, 2], games=10, seed=1), coin.play(seed=1)
    assert pickle.loads(pickle.dumps(run)).table() == run.table()
    assert pickle.loads(pickle.dumps(game)) == game
    assert run._repr_html_().count("<tr>") == 3
    assert "PARTIAL" in coin.enumerate(shard="1/2", out="part")._repr_html_()


def test_the_module_is_the_command_too():
    ran = subprocess.run(
        [sys.executable, "-m", "warodds", "coin", "play", "H", "HH"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "--p2-coins 2" in ran.stderr


@pytest.mark.parametrize("module", [warodds, coin, dice, cards, warodds._folders, warodds._results])
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(module, extraglobs={"warodds": warodds})
    assert attempted and not failed


@pytest.mark.parametrize("page", ["python.md", "marking.md"])
def test_the_examples_in_the_manual(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted and not failed
