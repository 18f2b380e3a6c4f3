"""Tries a Python file, in another process and in a copy of its folder."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path

from . import processes
from .assignment import Assignment, Outcome
from .attempt import Progress
from .own_folder import OwnFolder
from .processes import Processes
from .warodds_worker import records
from .warodds_worker.records import Job, Result, Way

# Starting Python and importing a large library may take longer than a game is allowed.
_LEAST_SECONDS_TO_LOAD = 10

_MOST_CHOICES_OF_MODULES = 7

# Neither this folder nor the current one is left for the student's imports to find.
_START_WORKER = """
import sys
sys.path[:] = [sys.argv[1], *filter(None, sys.path)]
from warodds_worker.main import main
del sys.path[0]
main(sys.argv[2])
"""


class PythonFile:
    """A student's file that can be run, and what has been seen of it so far."""

    def __init__(
        self, own: OwnFolder, running: Processes, timeout: float, own_first: Sequence[str] = ()
    ) -> None:
        self.timeout = timeout
        self.own_first = own_first
        self.refused = ""
        self.imported: set[str] = set()
        self.namesakes: Sequence[str] = ()
        self._own = own
        self._running = running
        # Each interpreter has its own seed, so that a game which is tried again can go differently.
        self._seeds = itertools.count()

    def results(
        self, games: Sequence[Sequence[str]], function: str = "", way: Way = "typed"
    ) -> Generator[Result, None, None]:
        """Gives a result for each game, starting a new interpreter after one that hangs or dies.

        If the file cannot be loaded, it gives only the reason, with `is_of_file`.
        """
        done = 0
        while done < len(games):
            own = self._own
            seed = next(self._seeds)
            job = Job(str(own.path), own.name, games[done:], function, way, self.own_first, seed)
            with contextlib.closing(self._run(job)) as results:
                noted = map(self._note, results)
                loading = next(noted)
                if loading.is_of_file or loading.ending != "ended":
                    yield loading._replace(is_of_file=True)
                    return
                self.namesakes = loading.namesakes
                for result in noted:
                    done += 1
                    yield result

    def _note(self, result: Result) -> Result:
        self.refused = self.refused or result.refused
        self.imported.update(result.imported)
        return result

    def _run(self, job: Job) -> Generator[Result, None, None]:
        """Gives what one interpreter finds: how the loading went, and then the games' results."""
        self._own.refresh()
        folder = self._running.new_folder()
        (folder / records.JOB).write_bytes(records.to_line(job))
        (folder / records.RESULTS).touch()
        command = [processes.PYTHON, "-c", _START_WORKER, str(Path(__file__).parent), str(folder)]
        nowhere = subprocess.DEVNULL
        left = len(job.games) + 1
        deadline = time.monotonic() + max(self.timeout, _LEAST_SECONDS_TO_LOAD)
        unfinished_line = b""
        started = self._running.running(command, (nowhere, nowhere, nowhere), folder)
        with (folder / records.RESULTS).open("rb") as lines_written, started as process:
            while True:
                status = process.returncode if processes.has_ended(process) else None
                *lines, unfinished_line = (unfinished_line + lines_written.read()).split(b"\n")
                results = [records.result_from(line) for line in lines]
                yield from results
                left -= len(results)
                if not left or (results and results[-1].ending == "memory"):
                    return
                if results:
                    deadline = time.monotonic() + self.timeout
                if last := processes.result_of(folder, status, deadline):
                    yield last
                    return


TryFile = Callable[[PythonFile, Assignment, Progress], Outcome]


def try_path(
    path: Path,
    try_file: TryFile,
    assignment: Assignment,
    running: Processes,
    timeout: float,
    progress: Progress,
) -> Outcome:
    """Tries a file. If it fails, its own modules get their turn before Python's of the same names."""
    within = running.new_folder()
    own = OwnFolder(path, within)

    def outcome_of(file: PythonFile) -> Outcome:
        outcome = try_file(file, assignment, progress)
        return dataclasses.replace(outcome, refused=file.refused, imported=sorted(file.imported))

    def has_failed(outcome: Outcome) -> bool:
        return bool(outcome.other_failure or assignment.failures(outcome.attempts))

    def merit(outcome: Outcome) -> tuple[bool, int, bool, bool]:
        # An error that names such a module comes of having taken the wrong one.
        failures = filter(None, [*outcome.attempts[:1], outcome.other_failure])
        errors = " ".join(str(each.got).splitlines()[-1] for each in failures if str(each.got))
        names_one = any(name.lower() in errors.lower() for name in usual.namesakes)
        right = assignment.most_right(outcome.attempts)
        return not has_failed(outcome), right, not outcome.other_failure, not names_one

    usual = PythonFile(own, running, timeout)
    best = outcome_of(usual)
    for own_first in _choices_of_modules(own, usual.namesakes):
        if not has_failed(best):
            break
        best = max(best, outcome_of(PythonFile(own, running, timeout, own_first)), key=merit)
    shutil.rmtree(within, ignore_errors=True)
    return best


def _choices_of_modules(own: OwnFolder, namesakes: Sequence[str]) -> Iterator[Sequence[str]]:
    """The sets of those modules that some file imports, the largest first."""
    sources = (path.read_bytes() for path in own.path.glob("*.py") if namesakes and path.is_file())
    imports = b" ".join(re.findall(rb".*\bimport\b.*", b"\n".join(sources)))
    words = re.findall(r"\w+", imports.decode(errors="replace"))
    names = sorted(set(namesakes).intersection(words))
    choices = (itertools.combinations(names, size) for size in range(len(names), 0, -1))
    return itertools.islice(itertools.chain(*choices), _MOST_CHOICES_OF_MODULES)
