"""Tries a program in any language that reads the handout's three lines and prints the winner."""

from __future__ import annotations

import shutil
import subprocess
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from . import processes, reading
from .assignment import Assignment, Outcome
from .attempt import Attempt, Attempts, Progress, Start, last_lines, too_slow
from .coin_program import describe_input, position
from .processes import Processes

SECONDS = 10


def try_command(
    words: Sequence[str], assignment: Assignment, timeout: float, progress: Progress
) -> Outcome:
    command = [_find_program(words[0]), *words[1:]]
    starts = assignment.starts
    attempts = Attempts()
    printed: dict[int, reading.Printed] = {}
    # Most of a game's time goes to starting the program, so several run at once.
    at_once = processes.count_cores() + 1
    ahead: deque[Future[Attempt | reading.Printed]] = deque()
    with ThreadPoolExecutor(at_once) as pool, Processes() as running:
        while attempts.goes_on(starts):
            # The first runs alone, in case it compiles something or fails outright.
            end = len(attempts) + (at_once if attempts else 1)
            for start in starts[len(attempts) + len(ahead) : end]:
                ahead.append(pool.submit(_run, command, start, timeout, running))
            result = processes.wait_for(ahead.popleft())
            attempt = result if isinstance(result, Attempt) else result.attempt()
            if attempt.failure is None and isinstance(result, reading.Printed):
                printed[len(attempts)] = result
            attempts.add(attempt)
            progress(len(attempts) / len(starts))
    return Outcome(reading.without_misreadings(attempts, printed, assignment.expected_of(attempts)))


def _find_program(name: str) -> str:
    # Windows finds `gradle.bat` only by its whole name, and names no file in its error.
    if found := shutil.which(name):
        return found
    is_python = name.endswith(".py") or name.startswith("python")
    hint = '; a Python file is checked by its path alone, like check("coinwar.py")'
    raise FileNotFoundError(f"there is no program {name!r} to run{hint * is_python}")


def _run(
    command: list[str], start: Start, timeout: float, running: Processes
) -> Attempt | reading.Printed:
    """Runs the program on one game. Files take its output, since a pipe could fill or be held open."""
    folder = running.new_folder()
    given, out, errors = (folder / name for name in ("position.txt", "output", "errors"))
    given.write_text(position(start))
    is_named = "{}" in command
    sent = describe_input(position(start), "argument" if is_named else "typed")
    command = [str(given) if word == "{}" else word for word in command]
    try:
        with given.open("rb") as stdin, out.open("wb") as stdout, errors.open("wb") as stderr:
            streams = (subprocess.DEVNULL if is_named else stdin, stdout, stderr)
            with running.running(command, streams) as process:
                deadline = time.monotonic() + timeout
                while not processes.has_ended(process):
                    if out.stat().st_size + errors.stat().st_size > processes.MOST_BYTES:
                        return Attempt(
                            TimeoutError(processes.FLOODED),
                            processes.FLOODED,
                            "too-slow",
                            sent=sent,
                        )
                    if time.monotonic() > deadline:
                        return too_slow("the program", timeout, sent)
        text = processes.end_of(out)
        if status := process.returncode:
            text = processes.end_of(errors) or text
            words = f"the program failed, with exit status {status}."
            return Attempt(text, words, "crashed", last_lines(text), sent)
        return reading.Printed(text, sent)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
