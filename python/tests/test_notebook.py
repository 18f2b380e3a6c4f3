"""DataFrames, charts and traces."""

import io
import json
import sys
from pathlib import Path

import numpy
import pandas
import polars
import pytest
import warodds
from warodds import _keywords, cards, coin, dice

RUNS = [
    (coin.enumerate, {"coins": 6}),
    (coin.enumerate, {"coins": [1, 2], "p1": ["H", "x"], "p2_coins": 3, "max_rounds": 1}),
    (coin.sample, {"coins": [6, 7], "games": 900, "seed": 1}),
    (dice.sample, {"start": [1, 5], "games": 30, "seed": 1}),
    (dice.solve, {}),
    (cards.enumerate, {"ranks": 2, "pickup": "seat-order"}),
    (cards.sample, {"hand": "22", "jokers": 1, "games": 20, "seed": 1}),
    (cards.sample, {"games": 1, "seed": 1, "max_rounds": 1}),
]


def tables():
    for make, settings in RUNS:
        for name in _keywords.keywords_of(make.__module__.split(".")[1], make.__name__)[
            "table"
        ].names:
            is_sweep = any(isinstance(setting, list) for setting in settings.values())
            if {"differences": is_sweep, "batches": settings.get("games", 0) >= 100}.get(
                name, True
            ):
                yield make(**settings, table=name, format="json")


def test_every_frame_has_the_programs_cells_and_one_type_for_a_column():
    types = {}
    for run in tables():
        rows, ours, theirs = json.loads(str(run)), run.to_pandas(), run.to_polars()
        assert theirs.to_dicts() == rows
        assert ours.astype(object).where(ours.notna(), None).to_dict("records") == rows
        for column in theirs.columns:
            both = (str(ours[column].dtype).lower(), str(theirs[column].dtype))
            assert types.setdefault(column, both) == both
    assert set(types.values()) == {("int64", "Int64"), ("float64", "Float64"), ("string", "String")}


def test_a_column_that_is_never_empty_is_plain_so_that_numpy_takes_it():
    frame = coin.enumerate().to_pandas("by-heads")
    wins = frame.pivot(index="p1_heads", columns="p2_heads", values="p1_wins")
    assert wins.to_numpy().dtype == "int64"
    assert numpy.corrcoef(frame["p1_heads"], frame["p1_wins"])[0, 1] > 0
    games = coin.sample(games=5, seed=1).to_pandas("games")
    assert [str(games[column].dtype) for column in ("lead", "rounds")] == ["int64", "Int64"]


def test_exact_and_sampled_tables_join_and_a_solved_one_is_saved():
    runs = [coin.enumerate(), coin.sample(games=10, seed=3)]
    assert polars.concat(run.to_polars() for run in runs)["seed"].to_list() == [None, 3]
    assert pandas.concat(run.to_pandas() for run in runs)["seed"].dtype == "Int64"
    solved = dice.solve(start=7)
    solved.to_polars().write_parquet("solved.parquet")
    for frame in (
        polars.read_parquet("solved.parquet"),
        polars.read_json(io.StringIO(solved.to_pandas().to_json(orient="records"))),
    ):
        assert frame["p1_win_exact"].to_list() == ["598536506186/861369098423"]


def test_a_long_table_comes_whole_and_in_order():
    run = coin.sample(coins=[5, 6], games=2**14, seed=1, table="games", format="csv")
    expected = polars.read_csv(str(run).encode(), infer_schema_length=None)
    assert run.to_polars().equals(expected) and run.table() == expected.to_dict(as_series=False)
    assert run.to_pandas()["number"].to_dict() == dict(enumerate(expected["number"]))


def test_a_missing_library_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "polars", None)
    with pytest.raises(ImportError, match="pip install polars"):
        coin.enumerate().to_polars()


def test_the_charts_are_those_of_the_report():
    run = dice.sample(games=5000, seed=1, table="course", out="run")
    warodds.report("run")
    drawn = {path.stem: path.read_bytes() for path in Path("run/charts").iterdir()}
    assert "dice-course" in drawn
    for charts in (run.charts(), warodds.load("run").charts()):
        assert charts.keys() == drawn.keys()
        for name, chart in charts.items():
            chart.save("chart.svg")
            assert Path("chart.svg").read_bytes() == drawn[name] == chart._repr_svg_().encode()
    with pytest.raises(ValueError, match="Save as PNG"):
        chart.save("chart.PNG")
    with pytest.raises(ValueError, match="must end in .svg"):
        chart.save("chart.jpg")
    with pytest.raises(ValueError, match="merged"):
        coin.enumerate(shard=(1, 2), out="part").charts()


def test_a_game_shows_its_trace():
    assert "Round 3" in coin.play("THHTT", "TTHTH", trace=True)._repr_html_()


def test_a_run_shows_the_answer_of_the_table_that_it_was_made_with():
    batches = warodds.coin.sample(games=10_000, seed=1, table="batches")._repr_html_()
    assert "93 of the 100 ranges" in batches and "Batch that misses" in batches
    assert "almost always" not in batches
    differences = warodds.coin.enumerate(down=[1, 0], table="differences")._repr_html_()
    assert differences.count("<table>") == 4 and "+3.37" in differences
    assert "696 of 772" in warodds.coin.enumerate(table="lengths")._repr_html_()


def test_head_counts_have_a_frame_and_a_chart():
    run = warodds.coin.enumerate()
    assert list(run.to_pandas("by-head-count")["p1_wins"]) == [0, 24, 107, 185, 127, 31]
    assert "more often" in run.charts()["coin-by-head-count"].title
