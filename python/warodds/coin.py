"""Coin War. A list or a range for a rule runs every combination."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _commands, _native
from ._homework import checks
from ._homework.grading import Check
from ._homework.marks import Marks
from ._keywords import pieces
from ._results import Game, Run

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence
    from os import PathLike

    from typing_extensions import Unpack

    from . import _typed


def coin_war(p1: Iterable[str], p2: Iterable[str]) -> int | None:
    """Who wins under the handout's rules: 1, 2, 0 for a tie, or None if the game never ends.

    >>> warodds.coin_war("THHTT", "TTHTH")
    2
    """
    return _native.coin_war(pieces("p1", p1), pieces("p2", p2))


@_commands.with_keywords("coin")
def play(
    p1: Iterable[str] | PathLike[str] | None = None,
    p2: Iterable[str] | None = None,
    **settings: Unpack[_typed.CoinPlay],
) -> Game:
    """Plays two armies, the game in a file, or a random game.

    >>> warodds.coin.play("THHTT", "TTHTH", trace=True).trace[0]["p1_army"]
    'HTT'
    """
    return _commands.play("coin", p1, p2, settings)


@_commands.with_keywords("coin")
def enumerate(**settings: Unpack[_typed.CoinEnumerate]) -> Run:
    """Counts the results of every starting position.

    >>> summary = warodds.coin.enumerate().table()
    >>> summary["leader_wins"], summary["with_leader"]
    ([696], [772])
    """
    return _commands.run("coin", "enumerate", settings)


@_commands.with_keywords("coin")
def sample(**settings: Unpack[_typed.CoinSample]) -> Run:
    """Plays games from random starting positions.

    >>> warodds.coin.sample(coins=[26, 50], games=10_000, seed=1).table()["verdict"]
    ['fails', 'fails']
    """
    return _commands.run("coin", "sample", settings)


def check(
    program: Callable[..., object] | str | PathLike[str] | Sequence[str | PathLike[str]],
    coins: int = 5,
    *,
    timeout: float | None = None,
    **rules: Any,
) -> Check:
    """Tries a student's Coin War on every position that ends, the shortest games first.

    `program` is the path of a Python file, a command as a list of words, or a function of two armies
    or one position that returns 1, 2 or 0 for a tie. Only a file is kept from changing yours.
    `timeout` is the seconds for one game, and the rules are those of `enumerate`.

    >>> warodds.coin.check(warodds.coin_war).games
    1024
    >>> warodds.coin.check(warodds.coin_war, tiebreak="coins").verdict
    'wrong'
    """
    return checks.check_coins(program, coins, timeout, rules)


def mark(
    folder: str | PathLike[str],
    out: str | PathLike[str] | None = None,
    *,
    timeout: float | None = None,
    **rules: Any,
) -> Marks:
    """Checks every Python file in or below a folder, and with `out` writes marks and feedback there.

    Either tie-break is accepted, unless one is named. What is not marked is in `Marks.skipped`.
    """
    return checks.mark_coins(folder, out, timeout, rules)
