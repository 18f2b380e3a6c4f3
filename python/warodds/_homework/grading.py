"""What a check finds, and how it says so."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field

from .assignment import Assignment, Outcome
from .attempt import Attempt, Verdict
from .endings import Endings

# What each tie-break counts, when both armies run out.
_COUNTED = {"heads": "the prisoners' heads", "coins": "all the prisoners"}

_WHEN = {1: "When Player 1 has won", 2: "When Player 2 has won", 0: "After a tie"}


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
    """`passed`, `wrong`, `to-read`, `unreadable`, `crashed` or `too-slow`."""
    right: int = 0
    """The games in which the right answer was given outright."""
    total: int = 0
    """All the games that the check has."""
    tiebreak: str | None = None
    """In Coin War, the tie-break that the answers were held to."""
    _feedback: str = field(default="", compare=False)
    endings: Endings = field(default_factory=dict, hash=False)
    """A Coin War program's closing words, in a few ways each, for the outcomes 1, 2 and 0."""

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self._printed


def grade(assignment: Assignment, outcome: Outcome) -> Check:
    attempts = outcome.attempts
    tiebreak = outcome.tiebreak or assignment.best_tiebreak(attempts)
    answers = assignment.answers[tiebreak]
    right = assignment.count_right(attempts, tiebreak)
    total = len(answers)
    failed = (place for place, each in enumerate(attempts) if each.has_failed(answers[place]))
    first = next(failed, None)
    failure = outcome.other_failure if first is None else attempts[first]
    verdict: Verdict = "passed" if right == total else "to-read"
    if failure:
        verdict = failure.failure or "wrong"

    # The teacher who ran the check is told of keywords, which are nothing to the student.
    advice = ""
    failed_game: tuple[str | None, str | None, object] = (None, None, None)
    if first is not None:
        failed_game = (*assignment.starts[first], answers[first])
        score = _describe_score(right, total, attempts)
        opening, *rest = _describe_failed_game(assignment, outcome, first, tiebreak, score)
        if other := _other_tiebreak(assignment, attempts):
            rest.insert(0, opening)
            opening = _fill(
                f"Every answer is right if a tie is broken by {_COUNTED[other]}, as one copy of"
                " the handout has it."
            )
            advice = f'To accept that, give tiebreak="{other}".'
    elif verdict == "passed":
        opening, rest = _describe_pass(assignment, outcome, tiebreak), _describe_endings(outcome)
        advice = assignment.hint
    else:
        opening, *rest = _describe_without_failed_game(outcome, verdict, right == total)
    if outcome.refused and verdict not in ("passed", "to-read"):
        rest += _describe_refusal(outcome)

    has_answers = any(attempt.failure in (None, "to-read") for attempt in attempts)
    return Check(
        verdict == "passed",
        len(attempts) if first is None else first + 1,
        *failed_game,
        got=failure.got if failure else None,
        verdict=verdict,
        right=right,
        total=total,
        tiebreak=tiebreak if has_answers else None,
        endings=outcome.endings,
        _printed="\n\n".join([_fill(f"{opening} {advice}") if advice else opening, *rest]),
        _feedback="\n\n".join([opening, *rest]),
    )


def _describe_pass(assignment: Assignment, outcome: Outcome, tiebreak: str | None) -> str:
    games = _games(len(assignment.starts))
    sentences = [f"Passed. Every answer is right, in {games}: {assignment.scope}"]
    if assignment.unseen:
        sentences.append(assignment.unseen)
    if outcome.has_tried_random:
        sentences.append("It also answers `random`.")
    if len(assignment.accepted) > 1 and tiebreak:
        sentences.append(f"Ties are broken by {_COUNTED[tiebreak]}.")
    return _fill(" ".join(sentences))


def _describe_without_failed_game(outcome: Outcome, verdict: Verdict, is_right: bool) -> list[str]:
    """For work that is left to the teacher, could not be loaded, or failed only on `random`."""
    failure = outcome.other_failure
    if failure and not outcome.attempts:
        return [_fill(f"Failed: {failure.words}"), *_describe_evidence(failure)]
    games = _games(len(outcome.attempts))
    sentences = ["A person must read this one."] if verdict == "to-read" else []
    if is_right:
        sentences.append(f"Every position is right, in {games}.")
    else:
        sentences.append(
            f"Its endings tell the outcomes apart in all {games}, but the check cannot be sure what"
            " they say. It is sure of a last line like `Player 1 wins` or `Tie`."
        )
    paragraphs = [_fill(" ".join(sentences)), *_describe_endings(outcome)]
    if failure:
        paragraphs += [_fill(f"But on random armies {failure.words}"), *_describe_evidence(failure)]
    return paragraphs


def _describe_endings(outcome: Outcome) -> list[str]:
    return [
        f"{_WHEN[winner]}, it ends:\n"
        + "\nor:\n".join(textwrap.indent(way, "    ") for way in ways)
        for winner, ways in outcome.endings.items()
        if ways
    ]


def _describe_refusal(outcome: Outcome) -> list[str]:
    refusal = f"It tried to {outcome.refused}. The check did not let it."
    # Only a Coin War program has endings, and only that can be a command.
    if not outcome.endings:
        return [_fill(refusal)]
    way_out = "A program that you trust can be checked as a command, which may do anything:"
    return [_fill(f"{refusal} {way_out}"), '    warodds.coin.check([sys.executable, "war.py"])']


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
    are_earlier_right = all(each.failure is None for each in outcome.attempts[:place])
    after = f", after {_games(place)} right" if place and are_earlier_right else ""
    answer = _fill(f"The answer is {assignment.answers[tiebreak][place]}, but {attempt.words}")
    paragraphs = [f"Failed on {p1} against {p2}{after}.\n{answer}"]
    paragraphs += _describe_evidence(
        attempt if attempt.failure or outcome.cause else attempt._replace(sent="")
    )
    paragraphs.append(_fill(f"{outcome.cause} {score}".strip()))
    paragraphs += _describe_endings(outcome)
    # A trace helps only where the work understood the game, and went astray in it.
    has_played = attempt.failure is None or (place > 0 and attempt.failure != "unreadable")
    if has_played and not outcome.cause:
        paragraphs.append(f"The game goes like this:\n\n{assignment.trace(start, tiebreak)}")
    return paragraphs


def _describe_evidence(attempt: Attempt) -> list[str]:
    return list(filter(None, [textwrap.indent(attempt.shown, "    "), _fill(attempt.sent)]))


def _describe_score(right: int, total: int, attempts: Sequence[Attempt]) -> str:
    tried = len(attempts)
    unread = sum(attempt.failure in ("unreadable", "to-read") for attempt in attempts)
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
