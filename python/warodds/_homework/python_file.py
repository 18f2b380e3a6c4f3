"""Tries a Python file, in another process and in a folder of its own."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

from . import processes, worker
from .attempt import Attempt, last_lines, too_slow
from .processes import Processes

Result = dict[str, Any]

# Starting Python and importing a large library may take longer than a game is allowed.
_LEAST_SECONDS_TO_LOAD = 10


class PythonFile:
    """A student's file, which is read at once, so that nobody's program can change it later."""

    def __init__(self, path: Path, timeout: float) -> None:
        self.name = path.name
        self.timeout = timeout
        self._source = path.read_bytes()
        self._beside = str(path.resolve().parent)

    def results(
        self, running: Processes, games: Sequence[object], **job: str
    ) -> Generator[Result, None, None]:
        """Gives a result for each game, starting a new interpreter after one that hangs or dies.

        If the file cannot be loaded, it gives only the reason, with the key `is_of_file`.
        """
        done = 0
        while done < len(games):
            started = self._run(running, {"function": "", **job, "games": games[done:]})
            with contextlib.closing(started) as results:
                if problem := next(results):
                    yield {**problem, "is_of_file": True}
                    return
                for result in results:
                    done += 1
                    yield result

    def _run(self, running: Processes, job: Result) -> Generator[Result, None, None]:
        """Gives what one interpreter finds: any trouble with loading, and then the games' results."""
        folder = running.new_folder()
        own = folder / "own"
        own.mkdir()
        (own / self.name).write_bytes(self._source)
        (folder / "job.json").write_text(
            json.dumps({**job, "name": self.name, "beside": self._beside})
        )
        command = [sys.executable, worker.__file__, str(folder)]
        nowhere = subprocess.DEVNULL
        left = len(job["games"]) + 1
        deadline = time.monotonic() + max(self.timeout, _LEAST_SECONDS_TO_LOAD)
        unfinished_line = b""
        (folder / "results").touch()
        started = running.running(command, (nowhere, nowhere, nowhere), own)
        with (folder / "results").open("rb") as results, started as process:
            while True:
                has_ended = processes.has_ended(process)
                *lines, unfinished_line = (unfinished_line + results.read()).split(b"\n")
                yield from map(json.loads, lines)
                left -= len(lines)
                if not left:
                    return
                if lines:
                    deadline = time.monotonic() + self.timeout
                if trouble := _trouble(
                    folder / "output", process.returncode if has_ended else None, deadline
                ):
                    yield trouble
                    return

    def failure(self, result: Result, subject: str, sent: str) -> Attempt | None:
        """The attempt for a result in which the work hung or crashed, if it did."""
        printed = result.get("printed", "")
        if "hung" in result:
            return too_slow(subject, self.timeout, sent)._replace(shown=last_lines(printed))
        if "flooded" in result:
            return Attempt(
                TimeoutError(processes.FLOODED), processes.FLOODED, "too-slow", sent=sent
            )
        if result.get("is_syntax"):
            words = "Python cannot read the file:"
            return Attempt(result["error"], words, "crashed", last_lines(result["error"]), sent)
        if "error" in result:
            shown = "\n".join(filter(None, [last_lines(printed), last_lines(result["error"])]))
            return Attempt(
                result["error"], f"{subject} failed{result['where']}:", "crashed", shown, sent
            )
        if result.get("status"):
            words = f"{subject} ended Python, with exit status {result['status']}."
            return Attempt(printed, words, "crashed", last_lines(printed), sent)
        return None


def _trouble(output: Path, status: int | None, deadline: float) -> Result | None:
    """The result of a game that will never get one from the worker, if this is such a game."""
    size = os.path.getsize(output) if output.exists() else 0
    if status is None and size > processes.MOST_BYTES:
        return {"flooded": True}
    if status is None and time.monotonic() < deadline:
        return None
    printed = processes.end_of(output) if size else ""
    return (
        {"hung": True, "printed": printed}
        if status is None
        else {"status": status, "printed": printed}
    )
