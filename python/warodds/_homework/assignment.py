"""The games that a check tries, and their right answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .attempt import Attempt, Start, is_right
from .endings import Endings


@dataclass(frozen=True)
class Assignment:
    starts: Sequence[Start]
    """The shortest games come first."""
    answers: dict[str | None, Sequence[object]]
    """The right answers under each tie-break. A game that has none has the key `None`."""
    accepted: Sequence[str | None]
    """The tie-breaks that count as right, beginning with the usual one."""
    trace: Callable[[Start, str | None], object]
    """It tells one game round by round, under a tie-break."""
    scope: str
    """What the games are, as a sentence that can follow a colon."""
    unseen: str = ""
    """What these games cannot show, as a sentence."""
    hint: str = ""
    """What a teacher can do about that."""

    def count_right(self, attempts: Sequence[Attempt], tiebreak: str | None) -> int:
        return sum(map(is_right, attempts, self.answers[tiebreak]))

    def best_tiebreak(self, attempts: Sequence[Attempt]) -> str | None:
        """The accepted tie-break that is kindest to the work."""
        return max(self.accepted, key=lambda tiebreak: self.count_right(attempts, tiebreak))

    def most_right(self, attempts: Sequence[Attempt]) -> int:
        """The right answers under the kindest tie-break, accepted or not."""
        return max(self.count_right(attempts, tiebreak) for tiebreak in self.answers)

    def expected_of(self, attempts: Sequence[Attempt]) -> Sequence[object]:
        """The answers that the work seems to aim at."""
        return self.answers[
            max(self.answers, key=lambda tiebreak: self.count_right(attempts, tiebreak))
        ]

    def failures(self, attempts: Sequence[Attempt]) -> list[int]:
        """The places of the games that the work fails, even by its own tie-break."""
        pairs = zip(attempts, self.expected_of(attempts))
        return [place for place, (each, answer) in enumerate(pairs) if each.has_failed(answer)]


@dataclass(frozen=True)
class Outcome:
    """All that came of trying some work."""

    attempts: Sequence[Attempt]
    cause: str = ""
    """What is behind the failures, if they are no mistake in the rules. A trace would then not help."""
    other_failure: Attempt | None = None
    """A failure that belongs to no game, because the file could not be loaded or failed on `random`."""
    endings: Endings = field(default_factory=dict)
    tiebreak: str | None = None
    """The tie-break that a program's endings follow best."""
    has_tried_random: bool = False
    does_the_task: bool = True
    """False if it never read a game, or lacks the function, as a helper would."""
    refused: str = ""
    """What it tried to do that is not allowed, as it reads after "to"."""
    imported: Sequence[str] = ()
    """The other Python files of its folder that it loaded."""


REMEMBERS = (
    "It remembers earlier games: its answer to a game depends on those that it was given before."
    " Start each game afresh, and keep the score inside the function."
)
