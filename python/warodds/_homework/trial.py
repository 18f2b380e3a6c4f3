"""Runs a Coin War program on some games, and reads its answers."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from .answers import Answers, Key
from .attempt import Attempt, Attempts, Progress, last_lines
from .failures import failure_in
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

    def with_winner(self, winner: int | None) -> Attempt:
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
        keys: Sequence[Key],
        progress: Progress = lambda _: None,
    ) -> None:
        self.runner = runner
        self.texts = texts
        self.keys = keys
        self.runs = runner.run(texts, progress)
        # A game in which nothing was printed belongs to the evidence too.
        ended = [
            place
            for place, run in enumerate(self.runs)
            if run.attempt.failure in (None, "unreadable")
        ]
        self.answers = Answers(
            [self.runs[place].result.printed for place in ended],
            [[key[place] for place in ended] for key in keys],
        )
        winners = dict(zip(ended, self.answers.winners))
        self.attempts = [run.with_winner(winners.get(place)) for place, run in enumerate(self.runs)]

    def again(self, texts: Sequence[str]) -> list[Attempt]:
        """Starts the program afresh, and reads its answers where they have stood so far."""
        runs = self.runner.run(texts)
        return [run.with_winner(self.answers.winner_in(run.result.printed)) for run in runs]

    def sample(self, most: int, retype: Callable[[str], str]) -> Trial:
        """A new trial of a few of the games, from all over, whose input is typed differently."""
        step = -(-len(self.texts) // most)
        texts = [retype(text) for text in self.texts[::step]]
        return Trial(self.runner, texts, [key[::step] for key in self.keys])

    def share_right(self) -> float:
        """Among all of the games, tried or not, and under the kindest tie-break."""
        read = [None if attempt.failure else attempt.got for attempt in self.attempts]
        counts = (sum(got == right for got, right in zip(read, key)) for key in self.keys)
        return max(counts) / len(self.texts)
