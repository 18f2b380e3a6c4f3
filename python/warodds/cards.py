"""The card game War. A list or a range for a rule runs every combination."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _commands
from ._results import Game, Run

if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike

    from typing_extensions import Unpack

    from . import _typed


@_commands.with_keywords("cards")
def play(
    p1: str | Iterable[int | str] | PathLike[str] | None = None,
    p2: str | Iterable[int | str] | None = None,
    **settings: Unpack[_typed.CardsPlay],
) -> Game:
    """Plays two hands, the deal in a file, or a random deal.

    >>> warodds.cards.play([17, 3, 40, 1], [12, 28, 5, 9], pickup="winner-first").rounds
    20
    """
    return _commands.play("cards", p1, p2, settings)


@_commands.with_keywords("cards")
def enumerate(**settings: Unpack[_typed.CardsEnumerate]) -> Run:
    """Counts the results of every deal of a small deck, under a fixed pick-up order.

    >>> warodds.cards.enumerate(ranks=3, down=0, pickup="newest-first").table()["endless"]
    [720]
    """
    return _commands.run("cards", "enumerate", settings)


@_commands.with_keywords("cards")
def sample(**settings: Unpack[_typed.CardsSample]) -> Run:
    """Plays games from random deals.

    >>> round(warodds.cards.sample(ranks=8, games=10**5, seed=1).table()["mean_rounds"][0])
    56
    """
    return _commands.run("cards", "sample", settings)
