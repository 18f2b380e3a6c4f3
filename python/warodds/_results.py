"""What the commands return."""

from __future__ import annotations

import html
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _frames, _keywords, _native
from ._listener import Listener

if TYPE_CHECKING:
    import pandas
    import polars

# A notebook shows no more of a wide sweep.
_MOST_ROWS = 60


@dataclass(frozen=True)
class Game:
    """One game. It prints, and shows in a notebook, as the program tells it.

    >>> game = warodds.coin.play("THHTT", "TTHTH")
    >>> game.outcome, game.rounds
    ('p2', 3)
    """

    p1: str
    """What Player 1 started with or rolled, as `play` takes it."""
    p2: str
    outcome: str
    """`p1`, `p2`, `tie`, `endless` or `unfinished`."""
    rounds: int | None
    period: int | None
    seed: int | None
    p1_score: int | None = None
    p2_score: int | None = None
    trace: list[dict[str, Any]] | None = field(default=None, repr=False)
    """With `trace=True`, how things stood after each round."""
    _printed: str = field(default="", repr=False, compare=False)

    def __str__(self) -> str:
        return self._printed.rstrip("\n")

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(str(self))}</pre>"


@dataclass(frozen=True)
class Chart:
    """One chart of a run. It shows in a notebook."""

    title: str
    _svg: str = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes it as SVG."""
        if Path(path).suffix.lower() == ".png":
            raise ValueError(
                "a chart is saved here only as SVG. For a PNG, give the run out=FOLDER, open the"
                ' page that warodds.report(FOLDER) writes, and press "Save as PNG" under the chart'
            )
        if Path(path).suffix.lower() not in ("", ".svg"):
            raise ValueError(f"a chart is saved as SVG, so {os.fspath(path)} must end in .svg")
        Path(path).write_bytes(self._svg.encode())

    def _repr_svg_(self) -> str:
        return self._svg


@dataclass(frozen=True, repr=False, eq=False)
class Run:
    """The games of one command. It prints as its digest, and shows as a table in a notebook."""

    _run: _native.Run
    _printing: dict[str, str] = field(default_factory=dict)
    _progress: bool = True

    @property
    def seed(self) -> int | None:
        """The seed of a sample, which repeats it."""
        return self._run.seed

    @property
    def is_complete(self) -> bool:
        """Whether it is finished and not one shard among several. Only then does it have tables."""
        return self._run.is_complete

    def table(self, name: str | None = None) -> dict[str, list[Any]]:
        """A table, by default the summary, as a list for each column.

        >>> warodds.coin.enumerate(coins=1).table("by-lead")["lead"]
        [-1, 0, 1]
        """
        return _frames.as_lists(self._batches(name))

    def to_pandas(self, name: str | None = None) -> pandas.DataFrame:
        """The same table as a DataFrame, whose columns have one type in every run.

        >>> warodds.dice.solve().to_pandas().loc[0, "p1_win_exact"]
        '1/2'
        """
        return _frames.as_pandas(self._batches(name))

    def to_polars(self, name: str | None = None) -> polars.DataFrame:
        """As `to_pandas`, for polars.

        >>> warodds.coin.enumerate().to_polars("course")["last_behind"].sum()
        136
        """
        return _frames.as_polars(self._batches(name))

    def charts(self) -> dict[str, Chart]:
        """The charts that a report of this run has, by name.

        >>> warodds.coin.enumerate().charts()["coin-by-lead"].save("by-lead.svg")
        """
        with Listener(self._progress) as listener:
            return {name: Chart(title, svg) for name, title, svg in self._run.charts(listener)}

    def _table_name(self, given: str | None = None) -> str:
        """The table that is named, or else the one that the run was made with."""
        keyword = _keywords.keywords_of(None, "merge")["table"]
        usual = self._printing.get("table", keyword.default)
        return keyword.text(usual if given is None else given)

    def _batches(self, given: str | None) -> _frames.Batches:
        name = self._table_name(given)

        def batches(packs_numbers: bool, make: _frames.Make) -> list[Any]:
            with Listener(self._progress) as listener:
                return self._run.batches(name, packs_numbers, make, listener)

        return batches

    def __str__(self) -> str:
        with Listener(self._progress) as listener:
            printed = self._run.printed(list(self._printing.items()), listener)
        return printed.rstrip("\n")

    def __repr__(self) -> str:
        with Listener(self._progress) as listener:
            return f"<Run of {self._run.title(listener)}>"

    def _repr_html_(self) -> str:
        if not self.is_complete:
            return f"<pre>{html.escape(str(Run(self._run)))}</pre>"
        with Listener(self._progress) as listener:
            overviews = self._run.overviews(self._table_name(), listener)
        return "".join(_finding_html(*overview) for overview in overviews)


def _finding_html(question: str, paragraphs: list[str], grids: list[list[list[str]]]) -> str:
    answer, details, small_print = map(html.escape, paragraphs)
    tables = "".join(_grid_html(headings, rows) for headings, *rows in grids)
    return f"<p><b>{html.escape(question)}</b> {answer}</p>{tables}<p>{details} {small_print}</p>"


def _grid_html(headings: list[str], rows: list[list[str]]) -> str:
    def line(tag: str, cells: list[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(line("td", row) for row in rows[:_MOST_ROWS])
    table = f"<table><thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>"
    if len(rows) > _MOST_ROWS:
        return f"{table}<p>These are the first {_MOST_ROWS} of {len(rows):,} rows.</p>"
    return table


@dataclass(frozen=True)
class Study:
    """What the whole experiment found. It prints as its findings."""

    findings: str = field(repr=False)
    page: Path
    """The report."""

    def __str__(self) -> str:
        return self.findings.rstrip("\n")
