"""Tries the function `dice_wars` in a Python file."""

from __future__ import annotations

import contextlib
import reprlib
from collections.abc import Sequence

from .assignment import REMEMBERS, Assignment, Outcome
from .attempt import Attempt, Attempts, Progress, Start, is_right, last_lines, returned
from .failures import failure_in
from .python_file import PythonFile
from .warodds_worker.records import Result

_NAME = "dice_wars"


def try_file(file: PythonFile, assignment: Assignment, progress: Progress) -> Outcome:
    outcome = _play(file, assignment.starts, progress)
    attempts = outcome.attempts
    first = next(iter(assignment.failures(attempts)), 0)
    if first:
        alone = _play(file, assignment.starts[first : first + 1], lambda _: None).attempts
        if any(is_right(attempt, assignment.expected_of(attempts)[first]) for attempt in alone):
            return Outcome(attempts, f"That game is right when it is tried alone. {REMEMBERS}")
    return outcome


def _play(file: PythonFile, starts: Sequence[Start], progress: Progress) -> Outcome:
    attempts = Attempts()
    with contextlib.closing(file.results(starts, function=_NAME)) as results:
        for (p1, p2), result in zip(starts, results):
            if result.is_of_file:
                failure = _failure_to_load(file, result)
                return Outcome(attempts, other_failure=failure, does_the_task=False)
            attempts.add(_attempt(file, result, f"It was called as {_NAME}({p1!r}, {p2!r})."))
            progress(len(attempts) / len(starts))
            if not attempts.goes_on(starts):
                break
    return Outcome(attempts)


def _failure_to_load(file: PythonFile, result: Result) -> Attempt:
    if result.functions is None:
        ended = Attempt("", "the file ended Python before it was loaded.", "crashed")
        return failure_in(result, "the file", "", file.timeout) or ended
    others = f" It has only {', '.join(result.functions)}." if result.functions else ""
    error = f" It failed{result.where}:" if result.error else ""
    words = f"the file has no function named {_NAME}.{others}{error}"
    return Attempt(words, words, "unreadable", last_lines(result.error))


def _attempt(file: PythonFile, result: Result, sent: str) -> Attempt:
    if result.ending == "ended":
        got = _from_json(result.returned)
        return returned(got, reprlib.repr(got), sent)
    ended = Attempt(result.printed, "the function ended Python.", "crashed", sent=sent)
    attempt = failure_in(result, "the function", sent, file.timeout) or ended
    if result.asked_for_more:
        return attempt._replace(
            words="the function asked for input. It must take the dice from its arguments."
        )
    return attempt


class _Described:
    """Stands for an answer of a type that could not be sent from the student's process."""

    def __init__(self, shown: str) -> None:
        self._shown = shown

    def __repr__(self) -> str:
        return self._shown


def _from_json(value: object) -> object:
    if isinstance(value, dict):
        return _Described(value["shown"])
    return tuple(map(_from_json, value)) if isinstance(value, list) else value
