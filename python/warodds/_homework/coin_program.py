"""Tries a Python file that plays Coin War, and finds out how it takes its input."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from . import reading
from .assignment import Assignment, Outcome
from .attempt import Attempt, Attempts, Progress, Start, is_right, last_lines
from .processes import Processes
from .python_file import PythonFile, Result

# How each way of giving the input is said. The worker knows them by these names.
_WAYS = {
    "typed": "on standard input",
    "argument": "in a file that was named on the command line",
    "name": "in a file whose name was typed",
}

# So many games show how a file takes its input, and so many tries whether its answer is left to chance.
_FEW = 12

_ASKS_FOR_MORE = "the program asked for more input than the handout gives."
_IGNORES = "It seems to ignore the position that it is given: {}."


def position(start: Start) -> str:
    return f"position\n{start[0]}\n{start[1]}\n"


def describe_input(text: str, way: str = "typed") -> str:
    lines = text.split()
    return f"It was given the line{'s' * (len(lines) > 1)} {', '.join(lines)} {_WAYS[way]}."


class _Trial:
    def __init__(self, file: PythonFile, running: Processes, way: str) -> None:
        self._file = file
        self._running = running
        self._way = way
        self.results: list[Result] = []
        self.printed: dict[int, reading.Printed] = {}
        self.attempts = Attempts()

    def play(self, texts: Sequence[str], progress: Progress = lambda _: None) -> _Trial:
        """Tries some inputs in one interpreter, for as long as that is worth while."""
        with contextlib.closing(self._file.results(self._running, texts, way=self._way)) as results:
            for text, result in zip(texts, results):
                self._add(result, describe_input(text, self._way))
                progress(len(self.attempts) / len(texts))
                if not self.attempts.goes_on(texts):
                    break
        return self

    def alone(self, texts: Sequence[str]) -> _Trial:
        """Tries some inputs in a fresh interpreter."""
        return _Trial(self._file, self._running, self._way).play(texts)

    def _add(self, result: Result, sent: str) -> None:
        attempt = self._file.failure(result, "the program", sent)
        if attempt is None:
            printed = reading.Printed(result["printed"], sent)
            attempt = printed.attempt()
            if attempt.failure is None:
                self.printed[len(self.attempts)] = printed
            elif result.get("asked_for_more"):
                attempt = attempt._replace(words=_ASKS_FOR_MORE)
        self.results.append(result)
        self.attempts.add(attempt)

    def was_read(self) -> bool:
        return any(result.get("was_read", True) for result in self.results)


def try_file(
    file: PythonFile, assignment: Assignment, running: Processes, progress: Progress
) -> Outcome:
    texts = [position(start) for start in assignment.starts]
    trial = _Trial(file, running, "typed").play(texts[:_FEW])
    if trial.results[0].get("is_of_file"):
        return Outcome([], other_failure=trial.attempts[0])
    if not any("hung" in result for result in trial.results[:1]):
        way = _other_way(file, running, texts[0]) if assignment.failures(trial.attempts) else None
        trial = _Trial(file, running, way or "typed").play(texts, progress)

    attempts = reading.without_misreadings(
        trial.attempts, trial.printed, assignment.expected_of(trial.attempts)
    )
    failures = assignment.failures(attempts)
    if failures:
        outcome = _explain(trial, attempts, texts, failures, assignment)
        if assignment.failures(outcome.attempts):
            return outcome
        attempts = list(outcome.attempts)
    return Outcome(attempts, other_failure=_failure_on_random(trial))


def _other_way(file: PythonFile, running: Processes, text: str) -> str | None:
    """The way in which a program opens a file that holds the position, if it does."""
    for way in ("argument", "name"):
        if _Trial(file, running, way).play([text]).results[0].get("was_read"):
            return way
    return None


def _explain(
    trial: _Trial,
    attempts: list[Attempt],
    texts: Sequence[str],
    failures: list[int],
    assignment: Assignment,
) -> Outcome:
    """Tries the first failed game again in a fresh interpreter, and looks for what is behind it."""
    first = failures[0]
    expected = assignment.expected_of(attempts)
    if attempts[first].failure is None and not trial.was_read():
        return Outcome(attempts, _IGNORES.format("it never reads it"))
    if first == 0 and attempts[0].failure == "too-slow":
        return Outcome(attempts)

    again = trial.alone([texts[first]] * _FEW).attempts
    varies = (
        all(attempt.failure is None for attempt in again)
        and len({attempt.got for attempt in again}) > 1
    )
    if varies and len({trial.alone([texts[first]]).attempts[0].got for _ in range(_FEW)}) > 1:
        return Outcome(attempts, _IGNORES.format("it gives different answers for the same one"))
    if is_right(again[0], expected[first]) and attempts[first].failure != "unreadable":
        # The games disturbed each other, which is no fault of a program that plays only one.
        for place in failures:
            attempts[place] = trial.alone([texts[place]]).attempts[0]
        return Outcome(attempts)

    if trial.results[first].get("asked_for_more") and attempts[first].failure is None:
        # What was read may be from the middle of a game that was waiting for Enter.
        patient = trial.alone([texts[first] + "\n" * 1000]).attempts[0]
        if is_right(patient, expected[first]):
            for place in trial.printed:
                attempts[place] = trial.printed[place].unreadable()._replace(words=_ASKS_FOR_MORE)
    answers = {attempt.got for attempt in attempts if attempt.failure is None}
    if len(answers) == 1 and len(failures) < len(attempts) == len(trial.printed) > _FEW:
        return Outcome(attempts, _IGNORES.format("it gives the same answer for them all"))
    return Outcome(attempts)


def _failure_on_random(trial: _Trial) -> Attempt | None:
    """Tries the handout's other input. Any answer will do there, in any words."""
    tries = trial.alone(["random\n"] * _FEW)
    for attempt, result in zip(tries.attempts, tries.results):
        if attempt.failure in ("crashed", "too-slow"):
            return attempt
        if attempt.failure and result.get("asked_for_more"):
            # It may be waiting for armies that it was meant to toss.
            return attempt._replace(failure="crashed", shown=last_lines(result["printed"]))
    return None
