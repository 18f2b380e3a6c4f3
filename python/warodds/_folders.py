"""The commands that work on folders, which the program reads and writes too."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from . import _native
from ._commands import Call, with_keywords
from ._listener import Listener
from ._results import Run, Study

if TYPE_CHECKING:
    from collections.abc import Iterable

    from typing_extensions import Unpack

    from . import _typed


def load(folder: str | os.PathLike[str]) -> Run:
    """The run that is saved in a folder.

    >>> saved = warodds.dice.sample(games=1000, seed=1, out="runs/dice")
    >>> warodds.load("runs/dice").table() == saved.table()
    True
    """
    with Listener() as listener:
        return Run(_native.Run.load(folder, listener))


@with_keywords(None)
def merge(
    folders: Iterable[str | os.PathLike[str]],
    out: str | os.PathLike[str],
    **settings: Unpack[_typed.Merge],
) -> Run:
    """Adds up the shards of a run.

    >>> for part in (1, 2):
    ...     shard = warodds.coin.enumerate(coins=12, shard=(part, 2), out=f"part-{part}")
    >>> warodds.merge(["part-1", "part-2"], out="whole").table()["games"]
    [16777216]
    """
    call = Call(None, "merge", {**settings, "out": out})
    shards = [folders] if isinstance(folders, (str, os.PathLike)) else folders
    call.question.set_folders([Path(shard) for shard in shards])
    return call.run()


@with_keywords(None)
def report(folder: str | os.PathLike[str], **settings: Unpack[_typed.Report]) -> Path:
    """Turns the finished runs in a folder into charts, a workbook and a page, whose path it returns.

    >>> run = warodds.coin.enumerate(out="five")
    >>> warodds.report("five").name
    'report.html'
    """
    call = Call(None, "report", settings)
    call.question.set_folders([Path(folder)])
    return Path(call.answer()[0])


@with_keywords(None)
def study(
    out: str | os.PathLike[str] | None = None,
    **settings: Unpack[_typed.Study],
) -> Study:
    """Runs the whole experiment, and writes its tables and report to `out`, or else `results`.

    >>> print(warodds.study(games=1000))  # doctest: +ELLIPSIS
    Coin War: Does the player with more heads almost always win?
    ...
    """
    page, findings = Call(None, "study", {**settings, "out": out}).answer()
    return Study(findings, page)
