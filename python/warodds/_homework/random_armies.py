"""Tries the handout's other input, `random`, on which any answer will do."""

from __future__ import annotations

import functools
import operator
from collections import Counter

from . import causes
from .attempt import Attempt
from .places import Output, shape_of
from .reading import said_in
from .trial import Trial

_GAMES = 12


def failure_on_random(trial: Trial) -> Attempt | None:
    """The first game that went amiss. A program is failed only for what no luck could explain."""
    runs = trial.runner.run(["random\n"] * _GAMES)
    for run in runs:
        if run.attempt.failure in ("crashed", "too-slow"):
            return run.attempt
    habits = _Habits(trial)
    news = [habits.news_in(Output.of(run.result)) for run in runs]
    unanswered = [run for run, forms in zip(runs, news) if not any(map(habits.is_answer, forms))]
    if not unanswered:
        return None
    result, attempt = unanswered[0]
    if len(unanswered) == len(runs):
        if result.asked_for_more and not any(run.result.asked_for_more for run in trial.runs):
            # It may be waiting for armies that it was meant to toss.
            return attempt._replace(words=causes.ASKS_FOR_MORE, failure="crashed")
        if all(forms <= habits.forms for forms in news):
            words = "the program gave no answer. The handout asks it to toss the armies, and play."
            return attempt._replace(words=words, failure="wrong")
    return attempt._replace(words="it ended in words that are not known:", failure="to-read")


class _Habits:
    """What a program printed when it was given the armies."""

    def __init__(self, trial: Trial) -> None:
        outputs = trial.outputs
        self.forms = set().union(*(output.forms for output in outputs))
        endings = (
            each.forms[at : None if trial.answers.is_to_read else at + 1]
            for each, at in zip(outputs, trial.answers.lines)
            if at is not None
        )
        self._shapes_of_answers = set(map(shape_of, set().union(*endings)))
        self._is_to_read = trial.answers.is_to_read
        of_each_outcome = dict(zip(trial.key, outputs)).values()
        counts = [Counter(output.forms) for output in of_each_outcome]
        self._always = functools.reduce(operator.and_, counts) if len(counts) > 1 else Counter()

    def news_in(self, output: Output) -> set[str]:
        """The forms beyond those that are printed whoever wins."""
        return set(Counter(output.forms) - self._always)

    def is_answer(self, form: str) -> bool:
        is_usual = shape_of(form) in self._shapes_of_answers
        if said_in(form) is None:
            return is_usual and self._is_to_read
        # A statement that it has made only along the way is about something else.
        return is_usual or form not in self.forms
