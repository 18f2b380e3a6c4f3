"""The commands that work on folders, which the program reads and writes too."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from . import _keywords, _native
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
    call = Call(None, "merge", settings)
    shards = [folders] if isinstance(folders, (str, os.PathLike)) else list(folders)
    if not shards:
        raise ValueError("folders: there is nothing to merge")
    with Listener(call.progress) as listener:
        return call.result(call.errand.merge([Path(shard) for shard in shards], out, listener))


@with_keywords(None)
def report(folder: str | os.PathLike[str], **settings: Unpack[_typed.Report]) -> Path:
    """Turns the finished runs in a folder into charts, a workbook and a page, whose path it returns.

    >>> run = warodds.coin.enumerate(out="five")
    >>> warodds.report("five").name
    'report.html'
    """
    call = Call(None, "report", settings)
    with Listener(call.progress) as listener:
        return call.errand.report(folder, listener)


@with_keywords(None)
def study(
    out: str | os.PathLike[str] = "results",
    *,
    games: float | str = 10_000_000,
    seed: int | str = 1,
    **settings: Unpack[_typed.Study],
) -> Study:
    """Runs the whole experiment, with so many games of Dice Wars, and writes its tables and report.

    >>> print(warodds.study(games=1000))  # doctest: +ELLIPSIS
    Coin War: does the player with more heads almost always win? No.
    ...
    """
    call = Call(None, "study", settings)
    with Listener(call.progress) as listener:
        for name, value in (("games", games), ("seed", seed)):
            call.errand.set(name, _keywords.named(name).texts(value))
        return Study(*call.errand.study(out, listener))
