"""What a check finds, and how it says so."""

from __future__ import annotations

import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

# Both players' start, and the right answer.
Exercise = tuple[str, str, object]


class Mistake(NamedTuple):
    place: int
    """Among the exercises."""
    got: object
    words: str
    """What the student's work did, after "but"."""


@dataclass(frozen=True, repr=False)
class Check:
    """How a student's work fared. It is true if it passed, and shows as a few sentences."""

    passed: bool
    games: int
    """How many were tried, with the one that failed."""
    p1: str | None = None
    p2: str | None = None
    expected: object = None
    got: object = None
    """The wrong answer, the exception, or the text that was printed."""
    _printed: str = field(default="", compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self._printed


def passed(exercises: list[Exercise], scope: str) -> Check:
    words = f"Passed. Every answer is right, in {_games(len(exercises))}: {scope}"
    return Check(True, len(exercises), _printed=textwrap.fill(words, 79))


def failed(
    exercises: list[Exercise], mistake: Mistake, tell: Callable[[str, str], object]
) -> Check:
    p1, p2, expected = exercises[mistake.place]
    words, _, output = mistake.words.partition("\n")
    after = f", after {_games(mistake.place)} right" if mistake.place else ""
    answer = textwrap.fill(f"The answer is {expected}, but {words}", 79, break_long_words=False)
    paragraphs = [
        f"Failed on {p1} against {p2}{after}.\n{answer}",
        textwrap.indent(output, "    "),
        f"The game goes like this:\n\n{tell(p1, p2)}",
    ]
    printed = "\n\n".join(filter(None, paragraphs))
    return Check(False, mistake.place + 1, p1, p2, expected, mistake.got, printed)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
