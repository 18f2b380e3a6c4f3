"""Coin War. A list or a range for a rule runs every combination."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from . import _commands, _keywords, _native
from ._homework import command, function, verdict
from ._keywords import pieces
from ._listener import Listener, warn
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
    winner, notice = _native.coin_war(pieces("p1", p1), pieces("p2", p2))
    if notice:
        warn(notice)
    return winner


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
    program: Callable[[str, str], object] | Sequence[str | PathLike[str]],
    coins: int = 5,
    **rules: Any,
) -> verdict.Check:
    """Tries a student's Coin War on every position that ends, the shortest games first.

    `program` is a function of two armies that returns 1, 2 or 0 for a tie, or a command such as
    `["python", "coinwar.py"]`, which is run with your own rights. The rules are those of
    `enumerate`.

    >>> warodds.coin.check(warodds.coin_war).games
    1024
    >>> warodds.coin.check(warodds.coin_war, tiebreak="coins").passed
    False
    """
    keywords = _keywords.keywords_of("coin", "enumerate").values()
    known = [keyword.name for keyword in keywords if keyword.takes_list] + ["max_rounds"]
    for name in rules.keys() - known:
        raise TypeError(f"check() has no keyword {name!r}; it has {', '.join(known)}")
    call = _commands.Call("coin", "enumerate", {**rules, "coins": coins})
    with Listener() as listener:
        exercises: list[verdict.Exercise] = list(call.question.exercises(listener))
        if callable(program):
            mistake = function.first_mistake(program, exercises, listener)
        else:
            mistake = command.first_mistake(_words(program), exercises, listener)
    if mistake:
        of_play = {
            name: call.texts[name] for name in call.texts.keys() & _keywords.keywords_of("coin", "play")
        }
        told = {**of_play, "trace": True}
        return verdict.failed(
            exercises, mistake, lambda p1, p2: _commands.play("coin", p1, p2, told)
        )
    own, other = (len(army) for army in exercises[0][:2])
    hint = " Some mistakes show only with coins=6 or more." if own < 6 else ""
    return verdict.passed(exercises, f"each position of {own} against {other} that ends.{hint}")


def _words(program: object) -> list[str]:
    words = list(program) if isinstance(program, (list, tuple)) else []
    if not words or not all(isinstance(word, (str, os.PathLike)) for word in words):
        raise TypeError(
            'check takes a function, or a command as a list of words like ["python", "coinwar.py"]'
        )
    return [os.fsdecode(word) for word in words]
