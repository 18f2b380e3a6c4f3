"""Tries a program that plays Coin War, on every position and on `random`."""

from __future__ import annotations

import dataclasses
import functools
import typing
from collections.abc import Generator, Sequence

from . import causes
from .assignment import Assignment, Outcome
from .attempt import Progress
from .python_file import PythonFile
from .random_armies import failure_on_random
from .trial import Runner, Trial
from .warodds_worker.records import Result, Way


def try_file(file: PythonFile, assignment: Assignment, progress: Progress) -> Outcome:
    def results(way: Way, texts: Sequence[str]) -> Generator[Result, None, None]:
        return file.results([[text] for text in texts], way=way)

    ways = typing.get_args(Way)
    runners = [Runner(functools.partial(results, way), way, file.timeout) for way in ways]
    return try_program(runners, assignment, progress)


def try_program(runners: Sequence[Runner], assignment: Assignment, progress: Progress) -> Outcome:
    """The first of the runners is the usual one. The others are for a program that opens a file."""
    texts = [f"position\n{p1}\n{p2}\n" for p1, p2 in assignment.starts]
    keys = {tiebreak: assignment.answers[tiebreak] for tiebreak in assignment.accepted}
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
            return _with_endings(causes.explained(trial, assignment, repeats), trial)
        trial = Trial(trial.runner.one_by_one(), texts, keys, progress)
        if assignment.failures(trial.attempts):
            repeats = causes.Repeats(trial, assignment)
            return _with_endings(causes.explained(trial, assignment, repeats), trial)
    outcome = Outcome(trial.attempts, other_failure=failure_on_random(trial), has_tried_random=True)
    return _with_endings(outcome, trial)


def _with_endings(outcome: Outcome, trial: Trial) -> Outcome:
    return dataclasses.replace(outcome, endings=trial.endings(), tiebreak=trial.answers.tiebreak)
