"""Tries a program that plays Coin War, on every position and on `random`."""

from __future__ import annotations

import functools
import typing
from collections.abc import Generator, Sequence

from . import causes
from .assignment import Assignment, Outcome
from .attempt import Attempt, Progress
from .python_file import PythonFile
from .trial import Runner, Trial
from .warodds_worker.records import Result, Way

_RANDOM_GAMES = 12


def try_file(file: PythonFile, assignment: Assignment, progress: Progress) -> Outcome:
    def results(way: Way, texts: Sequence[str]) -> Generator[Result, None, None]:
        return file.results([[text] for text in texts], way=way)

    ways = typing.get_args(Way)
    runners = [Runner(functools.partial(results, way), way, file.timeout) for way in ways]
    return try_program(runners, assignment, progress)


def try_program(runners: Sequence[Runner], assignment: Assignment, progress: Progress) -> Outcome:
    """The first of the runners is the usual one. The others are for a program that opens a file."""
    texts = [f"position\n{p1}\n{p2}\n" for p1, p2 in assignment.starts]
    keys = list(assignment.answers.values())
    trial = Trial(runners[0], texts, keys, progress)
    first = trial.runs[0]
    if first.result.is_of_file:
        return Outcome([], other_failure=first.attempt, does_the_task=False)
    if causes.is_far_out(trial) and first.attempt.failure != "too-slow":
        opening = (runner for runner in runners[1:] if runner.run(texts[:1])[0].result.was_read)
        if runner := next(opening, None):
            trial = Trial(runner, texts, keys, progress)

    if assignment.failures(trial.attempts):
        repeats = causes.Repeats(trial, assignment)
        if not repeats.games_disturb_each_other():
            return causes.explained(trial, assignment, repeats)
        trial = Trial(trial.runner.one_by_one(), texts, keys, progress)
        if assignment.failures(trial.attempts):
            return causes.explained(trial, assignment, causes.Repeats(trial, assignment))
    return Outcome(trial.attempts, other_failure=_failure_on_random(trial), has_tried_random=True)


def _failure_on_random(trial: Trial) -> Attempt | None:
    """Tries the handout's other input. Any answer will do there, in any words."""
    texts = ["random\n"] * _RANDOM_GAMES
    runs = trial.runner.run(texts)
    for run in runs:
        if run.attempt.failure in ("crashed", "too-slow"):
            return run.attempt
    printed = [run.result.printed for run in runs]
    unanswered = trial.answers.first_unanswered(printed)
    if unanswered is None:
        return None
    result, attempt = runs[unanswered]
    if result.asked_for_more:
        # It may be waiting for armies that it was meant to toss.
        return attempt._replace(words=causes.ASKS_FOR_MORE, failure="crashed")
    if trial.answers.unknown_forms_in(result.printed):
        return attempt._replace(
            words="no answer can be read in what it printed.", failure="unreadable"
        )
    words = "the program gave no answer. The handout asks it to toss the armies, and play."
    return attempt._replace(words=words, failure="wrong")
