"""What a student's work did with one game, and when trying more games is pointless."""

from __future__ import annotations

import functools
import math
import numbers
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, cast

Verdict = Literal["passed", "wrong", "to-read", "unreadable", "crashed", "too-slow"]

# What both players start with or roll.
Start = tuple[str, str]

# It hears the share of the games that have been tried.
Progress = Callable[[float], None]

_FOR_A_TERMINAL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]")

_MOST_HANGS = 3
_MOST_WITHOUT_ANY_ANSWER = 5


class Attempt(NamedTuple):
    got: object
    """The answer, or else the exception or the text that stands in its place."""
    words: str
    """What the work did, as a sentence that can follow "but"."""
    failure: Verdict | None = None
    """Why there is no answer, if there is none."""
    shown: str = ""
    """The lines of output or of an error that the student should see."""
    sent: str = ""
    """What the work was given, as a sentence."""

    def has_failed(self, expected: object) -> bool:
        """A game that is left to the teacher has neither failed nor been answered rightly."""
        return self.failure != "to-read" and not is_right(self, expected)


def too_slow(subject: str, seconds: float, sent: str) -> Attempt:
    words = f"{subject} was still running after {seconds:g} second{'' if seconds == 1 else 's'}."
    return Attempt(TimeoutError(words), words, "too-slow", sent=sent)


def returned(got: object, shown: str, sent: str) -> Attempt:
    """The attempt of a function that returned `got`, which is written as `shown`."""
    words = f"the function returned {shown}."
    if got is None:
        return Attempt(
            got, f"{words} It must return its answer, not print it.", "unreadable", sent=sent
        )
    if isinstance(got, str):
        return Attempt(got, f"{words} That is text, and not a number.", "unreadable", sent=sent)
    return Attempt(got, words, sent=sent)


def is_right(attempt: Attempt, expected: object) -> bool:
    return attempt.failure is None and _is_same(attempt.got, expected)


def _is_same(got: object, expected: object) -> bool:
    """Scores may come as a list or an array, and numbers as NumPy's. `True` is not Player 1."""
    if type(got) is int:
        return got == expected
    if not isinstance(expected, tuple):
        return isinstance(got, numbers.Real) and not isinstance(got, bool) and got == expected
    if not hasattr(got, "__getitem__") or isinstance(got, (dict, str, bytes, numbers.Real)):
        return False
    try:
        scores = list(cast("Iterable[object]", got))
    except TypeError:
        return False
    return len(scores) == len(expected) and all(map(_is_same, scores, expected))


class Attempts(list[Attempt]):
    """The attempts at the first games, in their order."""

    _answers = 0
    _hangs = 0

    def add(self, attempt: Attempt) -> None:
        self.append(attempt)
        self._answers += attempt.failure is None
        # Filling the memory is as slow as hanging.
        self._hangs += attempt.failure == "too-slow" or isinstance(attempt.got, MemoryError)

    def goes_on(self, games: Sequence[object]) -> bool:
        """Whether a game is left that is worth trying."""
        if self._answers:
            return len(self) < len(games) and self._hangs < _MOST_HANGS
        return len(self) < min(len(games), _MOST_WITHOUT_ANY_ANSWER) and not self._hangs


def checked_timeout(timeout: float | None, usual: float) -> float:
    if timeout is None:
        return usual
    if isinstance(timeout, bool) or not isinstance(timeout, numbers.Real):
        raise TypeError(f"timeout takes a number of seconds, not {type(timeout).__name__}")
    if not 0 < timeout < math.inf:
        raise ValueError(f"timeout must be more than 0 seconds, not {timeout}")
    return float(timeout)


@functools.lru_cache(maxsize=256)
def last_lines(text: str) -> str:
    return "\n".join(map(for_showing, text.strip().splitlines()[-4:]))


def for_showing(line: str) -> str:
    """A line of output, cut short, and without anything that a terminal would obey."""
    return _FOR_A_TERMINAL.sub("", line)[:200]
