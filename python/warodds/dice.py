"""Dice Wars. A list or a range for a rule runs every combination."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _commands, _native
from ._homework import checks
from ._homework.grading import Check
from ._homework.marks import Marks
from ._keywords import pieces
from ._results import Game, Run

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from os import PathLike

    from typing_extensions import Unpack

    from . import _typed


def dice_wars(p1: Iterable[int | str], p2: Iterable[int | str]) -> tuple[int, int]:
    """Both scores after a recorded game, which may stop early. Each round has two digits a player.

    >>> warodds.dice_wars("62142563", "24255133")
    (7, 3)
    """
    return _native.dice_wars(pieces("p1", p1), pieces("p2", p2))


@_commands.with_keywords("dice")
def play(
    p1: Iterable[int | str] | None = None,
    p2: Iterable[int | str] | None = None,
    **settings: Unpack[_typed.DicePlay],
) -> Game:
    """Replays two players' dice, or plays a random game.

    >>> warodds.dice.play(seed=7).p2_score
    10
    """
    return _commands.play("dice", p1, p2, settings)


@_commands.with_keywords("dice")
def sample(**settings: Unpack[_typed.DiceSample]) -> Run:
    """Plays random games, and compares them with the exact odds.

    >>> warodds.dice.sample(games=10**6, seed=1).table()["leader_wins"]
    [503290]
    """
    return _commands.run("dice", "sample", settings)


@_commands.with_keywords("dice")
def solve(**settings: Unpack[_typed.DiceSolve]) -> Run:
    """Works out the win chance and the length exactly.

    >>> warodds.dice.solve().table()["p1_win_exact"]
    [Fraction(1, 2)]
    """
    return _commands.run("dice", "solve", settings)


def check(
    function: Callable[[str, str], object] | str | PathLike[str], *, timeout: float | None = None
) -> Check:
    """Tries a student's `dice_wars(p1, p2)`, which returns both scores, on the shortest games first.

    It takes the function, or the path of a Python file that has it. Only a file is kept from changing yours.
    `timeout` is the seconds for one game.

    >>> warodds.dice.check(warodds.dice_wars).passed
    True
    >>> warodds.dice.check(lambda p1, p2: (5, 5)).expected
    (4, 6)
    """
    return checks.check_dice(function, timeout)


def mark(
    folder: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    timeout: float | None = None,
) -> Marks:
    """Checks every Python file in or below a folder, and with `out` writes marks and feedback there.

    What is not marked is in `Marks.skipped`.
    """
    return checks.mark_dice(folder, out, timeout)
