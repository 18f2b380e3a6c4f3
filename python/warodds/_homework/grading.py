"""What a check finds, and how it says so."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field

from .assignment import Assignment, Outcome
from .attempt import Attempt, Verdict, is_right

# What each tie-break counts, when both armies run out.
_COUNTED = {"heads": "the prisoners' heads", "coins": "all the prisoners"}


@dataclass(frozen=True, repr=False)
class Check:
    """How a student's work fared. It is true if it passed, and shows as a few sentences."""

    passed: bool
    games: int
    """The games up to and including the first that failed, or all of them."""
    p1: str | None = None
    p2: str | None = None
    expected: object = None
    got: object = None
    """The wrong answer, the exception, or the text that was printed."""
    _printed: str = field(default="", compare=False)
    verdict: Verdict = "passed"
    """`passed`, `wrong`, `unreadable`, `crashed` or `too-slow`."""
    right: int = 0
    """The games that were answered rightly."""
    total: int = 0
    """All the games that the check has."""
    tiebreak: str | None = None
    """In Coin War, the tie-break that the answers were held to."""
    _feedback: str = field(default="", compare=False)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self._printed


def grade(assignment: Assignment, outcome: Outcome) -> Check:
    attempts = outcome.attempts
    tiebreak = assignment.best_tiebreak(attempts)
    answers = assignment.answers[tiebreak]
    right = assignment.count_right(attempts, tiebreak)
    total = len(answers)
    first = next(
        (place for place, pair in enumerate(zip(attempts, answers)) if not is_right(*pair)), None
    )
    score = _describe_score(right, total, attempts)
    for_teacher: list[str] = []
    failed_game: tuple[str | None, str | None, object] = (None, None, None)

    if first is not None:
        failure: Attempt | None = attempts[first]
        failed_game = (*assignment.starts[first], answers[first])
        paragraphs = _describe_failed_game(assignment, outcome, first, tiebreak, score)
        if other := _other_tiebreak(assignment, attempts):
            said = f"Every answer is right if a tie is broken by {_COUNTED[other]}, as one copy of the handout has it."
            paragraphs.insert(0, _fill(said))
            for_teacher = [
                _fill(f'{said} To accept that, give tiebreak="{other}".'),
                *paragraphs[1:],
            ]
    elif failure := outcome.other_failure:
        opening = (
            f"Every position is right, in {_games(total)}, but on random armies"
            if attempts
            else "Failed:"
        )
        paragraphs = [_fill(f"{opening} {failure.words}"), *_describe_evidence(failure)]
    else:
        passed = f"Passed. Every answer is right, in {_games(total)}: {assignment.scope}"
        if assignment.unseen:
            passed += f" {assignment.unseen}"
        if outcome.has_tried_random:
            passed += " It also answers `random`."
        if len(assignment.accepted) > 1 and tiebreak:
            passed += f" Ties are broken by {_COUNTED[tiebreak]}."
        paragraphs = [_fill(passed)]
        for_teacher = [_fill(f"{passed} {assignment.hint}")]

    if outcome.refused and failure:
        refusal = _fill(
            f"It tried to {outcome.refused}. The check did not let it. A program that you trust"
            " can be checked as a command, which may do anything:"
        )
        refusal += '\n\n    warodds.coin.check([sys.executable, "war.py"])'
        paragraphs = [*paragraphs, refusal]
        for_teacher = for_teacher and [*for_teacher, refusal]

    has_answers = any(attempt.failure is None for attempt in attempts)
    return Check(
        failure is None,
        len(attempts) if first is None else first + 1,
        *failed_game,
        got=failure.got if failure else None,
        verdict=(failure.failure or "wrong") if failure else "passed",
        right=right,
        total=total,
        tiebreak=tiebreak if has_answers else None,
        _printed="\n\n".join(for_teacher or paragraphs),
        _feedback="\n\n".join(paragraphs),
    )


def _other_tiebreak(assignment: Assignment, attempts: Sequence[Attempt]) -> str | None:
    """The tie-break under which every answer is right, if there is one."""
    total = len(assignment.starts)
    return next(
        (each for each in assignment.answers if assignment.count_right(attempts, each) == total),
        None,
    )


def _describe_failed_game(
    assignment: Assignment, outcome: Outcome, place: int, tiebreak: str | None, score: str
) -> list[str]:
    p1, p2 = start = assignment.starts[place]
    attempt = outcome.attempts[place]
    after = f", after {_games(place)} right" if place else ""
    answer = _fill(f"The answer is {assignment.answers[tiebreak][place]}, but {attempt.words}")
    paragraphs = [f"Failed on {p1} against {p2}{after}.\n{answer}"]
    paragraphs += _describe_evidence(
        attempt if attempt.failure or outcome.cause else attempt._replace(sent="")
    )
    for (other_p1, other_p2), right, lines in outcome.endings:
        opening = f"On {other_p1} against {other_p2}, where the answer is {right}, it ended:"
        paragraphs += [_fill(opening), textwrap.indent(lines, "    ")]
    paragraphs.append(_fill(f"{outcome.cause} {score}".strip()))
    # A trace helps only where the work understood the game, and went astray in it.
    has_played = attempt.failure is None or (place > 0 and attempt.failure != "unreadable")
    if has_played and not outcome.cause:
        paragraphs.append(f"The game goes like this:\n\n{assignment.trace(start, tiebreak)}")
    return paragraphs


def _describe_evidence(attempt: Attempt) -> list[str]:
    return list(filter(None, [textwrap.indent(attempt.shown, "    "), _fill(attempt.sent)]))


def _describe_score(right: int, total: int, attempts: Sequence[Attempt]) -> str:
    tried = len(attempts)
    unread = sum(attempt.failure == "unreadable" for attempt in attempts)
    if tried == total and unread:
        among = f" Among the others it is right in {right:,}." if unread < total else ""
        return f"No answer could be read in {unread:,} of {_games(total)}.{among}"
    if tried == total:
        return f"Right in {right:,} of {_games(total)}."
    untried = "The other was" if total - tried == 1 else f"The other {total - tried:,} were"
    return f"The check gave up after {_games(tried)}, with {right:,} right. {untried} not tried."


def _fill(text: str) -> str:
    return textwrap.fill(text, 79, break_long_words=False, break_on_hyphens=False)


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
