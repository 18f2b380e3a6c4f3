"""Runs a Coin War program on some games, and reads its answers."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from .answers import Keys, find_answers
from .attempt import Attempt, Attempts, Progress, last_lines
from .endings import OUTCOMES, Endings, find_endings
from .failures import failure_in
from .places import Output
from .reading import said_in
from .warodds_worker.records import Result, Way

_WAYS: dict[Way, str] = {
    "typed": "on standard input",
    "argument": "in a file that was named on the command line",
    "name": "in a file whose name was typed",
}

_MUST = "it must print 1, 2 or 0, or say who wins or that it is a tie."


class Run(NamedTuple):
    """One game of a program. Until it is read, an attempt that printed something has no answer."""

    result: Result
    attempt: Attempt

    def has_ended(self) -> bool:
        """A game in which nothing was printed has ended too, and belongs to the evidence."""
        return self.attempt.failure in (None, "unreadable")

    def with_winner(self, winner: int | None, is_to_read: bool = False) -> Attempt:
        if is_to_read and winner is None and self.has_ended():
            return self.attempt._replace(failure="to-read")
        if self.attempt.failure:
            return self.attempt
        if winner is None:
            words = f"the program's answer cannot be read: {_MUST}"
            return self.attempt._replace(words=words, failure="unreadable")
        return self.attempt._replace(got=winner, words=f"the program said {winner}.")


class Runner(NamedTuple):
    """A program with one way of giving it its input."""

    results: Callable[[Sequence[str]], Generator[Result, None, None]]
    """Each call starts the program afresh. The games of one call may share an interpreter."""
    way: Way
    timeout: float

    def run(self, texts: Sequence[str], progress: Progress = lambda _: None) -> list[Run]:
        """Tries some inputs, for as long as that is worth while."""
        runs = []
        attempts = Attempts()
        with contextlib.closing(self.results(texts)) as results:
            for text, result in zip(texts, results):
                runs.append(Run(result, self._attempt(result, text)))
                attempts.add(runs[-1].attempt)
                progress(len(runs) / len(texts))
                if not attempts.goes_on(texts):
                    break
        return runs

    def one_by_one(self) -> Runner:
        """The same program, started afresh for every game."""

        def results(texts: Sequence[str]) -> Generator[Result, None, None]:
            for text in texts:
                yield from self.results([text])

        return self._replace(results=results)

    def _attempt(self, result: Result, text: str) -> Attempt:
        lines = text.split()
        sent = (
            f"It was given the line{'s' * (len(lines) > 1)} {', '.join(lines)} {_WAYS[self.way]}."
        )
        if failure := failure_in(result, "the program", sent, self.timeout):
            return failure
        if not result.printed:
            return Attempt("", f"the program printed nothing: {_MUST}", "unreadable", sent=sent)
        return Attempt(result.printed, "", None, last_lines(result.printed), sent)


class Trial:
    """A program's attempts at some games, whose right answers are known under each tie-break."""

    def __init__(
        self,
        runner: Runner,
        texts: Sequence[str],
        keys: Keys,
        progress: Progress = lambda _: None,
    ) -> None:
        self.runner = runner
        self.texts = texts
        self.keys = keys
        self.runs = runner.run(texts, progress)
        ended = [place for place, run in enumerate(self.runs) if run.has_ended()]
        # These and the answers are of the games that ended.
        self.outputs = [Output.of(self.runs[place].result) for place in ended]
        own_keys = {name: [key[place] for place in ended] for name, key in keys.items()}
        self.answers = find_answers(self.outputs, own_keys)
        self.key = own_keys[self.answers.tiebreak]
        winners = dict(zip(ended, self.answers.winners))
        self.attempts = [
            run.with_winner(winners.get(place), self.answers.is_to_read)
            for place, run in enumerate(self.runs)
        ]

    def endings(self) -> Endings:
        """How it ends the games of each outcome, and then how it first failed to end one."""
        endings = find_endings(self.outputs, self.answers, self.key)
        failures: dict[object, tuple[str]] = {}
        for run, answer in zip(self.runs, self.keys[self.answers.tiebreak]):
            if not run.has_ended() and answer not in failures:
                last_line = run.attempt.shown.rpartition("\n")[2]
                failures[answer] = (f"{run.attempt.failure}: {last_line}".rstrip(": "),)
        return {outcome: endings[outcome] + failures.get(outcome, ()) for outcome in OUTCOMES}

    def again(self, texts: Sequence[str]) -> list[Attempt]:
        """Starts the program afresh, and reads its answers where they have stood so far."""
        attempts = []
        for run in self.runner.run(texts):
            output = Output.of(run.result)
            line = self.answers.place(output)
            attempts.append(run.with_winner(None if line is None else said_in(output.forms[line])))
        return attempts

    def sample(self, most: int, retype: Callable[[str], str]) -> Trial:
        """A new trial of a few of the games, from all over, whose input is typed differently."""
        step = -(-len(self.texts) // most)
        texts = [retype(text) for text in self.texts[::step]]
        return Trial(self.runner, texts, {name: key[::step] for name, key in self.keys.items()})

    def share_not_failed(self) -> float:
        """Among all of the games, tried or not."""
        failures = map(Attempt.has_failed, self.attempts, self.keys[self.answers.tiebreak])
        return (len(self.attempts) - sum(failures)) / len(self.texts)
