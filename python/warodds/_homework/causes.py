"""Looks for what is behind a Coin War program's failures. A cause is given only if it was observed."""

from __future__ import annotations

from .assignment import Assignment, Outcome
from .attempt import Attempt, is_right
from .trial import Trial

# So many tries show whether an answer is left to chance, and so many games whether other input helps.
_TRIES = 12
_SAMPLE = 32

ASKS_FOR_MORE = "the program asked for more input than the handout gives."
_IGNORES = "It seems to ignore the position that it is given: {}."
_SKIPS_A_LINE = (
    "It never reads the line `position`, which comes before the armies. Given the armies alone, it"
    " {} in all {} games that were tried."
)


def is_far_out(trial: Trial) -> bool:
    """Whether so few answers are right that the program may not have got its input."""
    return trial.share_not_failed() < 0.75


class Repeats:
    """What comes of giving a program its first failed game again."""

    def __init__(self, trial: Trial, assignment: Assignment) -> None:
        self._trial = trial
        self._place = assignment.failures(trial.attempts)[0]
        self._expected = assignment.expected_of(trial.attempts)[self._place]
        self._failed = trial.attempts[self._place]
        text = trial.texts[self._place]
        self._afresh: list[Attempt] = []
        if self._place == 0 and self._failed.failure:
            return
        again = trial.again([text] * _TRIES)
        if any(each.failure is None and each.got != self._failed.got for each in again):
            self._afresh = [trial.again([text])[0] for _ in range(_TRIES)]

    def games_disturb_each_other(self) -> bool:
        """Whether it fails only after other games, which is no fault in a program that plays one."""
        if not self._afresh or not all(is_right(each, self._expected) for each in self._afresh):
            return False
        if self._failed.failure == "too-slow":
            return True
        return not is_right(
            self._trial.again(self._trial.texts[: self._place + 1])[-1], self._expected
        )

    def answers_vary(self) -> bool:
        return len({each.got for each in [self._failed, *self._afresh] if not each.failure}) > 1


def explained(trial: Trial, assignment: Assignment, repeats: Repeats) -> Outcome:
    attempts = trial.attempts
    first = assignment.failures(attempts)[0]
    verdict = attempts[first].failure
    has_ended = verdict in (None, "unreadable")
    if has_ended and not any(run.result.was_read for run in trial.runs):
        return Outcome(attempts, _IGNORES.format("it never reads it"), does_the_task=False)
    if is_far_out(trial) and verdict != "too-slow":
        without = trial.sample(_SAMPLE, lambda text: text.removeprefix("position\n"))
        if without.share_not_failed() == 1:
            feat = "tells the outcomes apart" if without.answers.is_to_read else "is right"
            cause = _SKIPS_A_LINE.format(feat, len(without.texts))
            return Outcome(list(map(_unread_as_wrong, attempts)), cause)
    # Answers that are left to chance would differ after Enter too, whether or not it was waited for.
    may_wait = has_ended and trial.runs[first].result.asked_for_more and not repeats.answers_vary()
    if may_wait and _waits_for_enter(trial):
        waiting = (run.attempt._replace(words=ASKS_FOR_MORE) for run in trial.runs)
        return Outcome([each._replace(failure=each.failure or "unreadable") for each in waiting])
    if repeats.answers_vary():
        return Outcome(attempts, "It gives different answers for the same position.")
    said = {None if each.failure else each.got for each in attempts}
    if len(attempts) > _TRIES and len(said) == 1 and None not in said:
        return Outcome(attempts, _IGNORES.format("it gives the same answer for them all"))
    return Outcome(attempts, does_the_task=any(run.result.was_read for run in trial.runs))


def _unread_as_wrong(attempt: Attempt) -> Attempt:
    if attempt.failure != "unreadable":
        return attempt
    return attempt._replace(words="the program gave no answer.", failure="wrong")


def _waits_for_enter(trial: Trial) -> bool:
    """Whether the program gives other answers, and all of them, once Enter is pressed for it."""
    patient = trial.sample(_SAMPLE, lambda text: text + "\n" * 1000)
    if any(each.failure not in (None, "to-read") for each in patient.attempts):
        return False
    plain = trial.sample(_SAMPLE, lambda text: text)
    return [each.got for each in patient.attempts] != [each.got for each in plain.attempts]
