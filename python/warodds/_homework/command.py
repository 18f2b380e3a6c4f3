"""Runs a program in any language on the handout's lines."""

from __future__ import annotations

import functools
import os
import re
import shutil
import subprocess
import time
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from . import coin_program, processes
from .assignment import Assignment, Outcome
from .attempt import Progress
from .processes import Processes
from .trial import Runner
from .warodds_worker.records import ERRORS, OUTPUT, Result, Way

SECONDS = 10


def try_command(
    words: Sequence[str], assignment: Assignment, timeout: float, progress: Progress
) -> Outcome:
    command = [_find_program(words[0]), *words[1:]]
    way: Way = "argument" if "{}" in command else "typed"
    # Most of a game's time goes to starting the program, so several run at once.
    at_once = processes.count_cores() + 1

    @functools.cache
    def last_prompt(mode: str) -> str:
        """The unfinished line on which the program waits for the last line of its input."""
        before = "" if mode == "random" else f"{mode}\n{assignment.starts[0][0]}\n"
        return _run(command, before, timeout, running).output.rpartition("\n")[2]

    def results(texts: Sequence[str]) -> Generator[Result, None, None]:
        ahead: deque[Future[Result]] = deque()
        try:
            for done in range(len(texts)):
                # The first runs alone, in case it compiles something or fails outright.
                for text in texts[done + len(ahead) : done + (at_once if done else 1)]:
                    ahead.append(pool.submit(_run, command, text, timeout, running))
                result = processes.wait_for(ahead.popleft())
                # Typing is not echoed, so the Enter that would end the last prompt's line is put in.
                has_ended = result.ending == "exited" and not result.status
                prompt = last_prompt(texts[done].split()[0]) if has_ended else ""
                if prompt:
                    output = re.sub(f"(?m)^{re.escape(prompt)}", "\\g<0>\n", result.output, count=1)
                    result = result._replace(output=output)
                yield result
        finally:
            for future in ahead:
                future.cancel()

    with ThreadPoolExecutor(at_once) as pool, Processes() as running:
        return coin_program.try_program([Runner(results, way, timeout)], assignment, progress)


def _find_program(name: str) -> str:
    # Windows finds `gradle.bat` only by its whole name, and names no file in its error. Before 3.12,
    # `which` tries such endings only on a name that has no folder.
    folder, file = os.path.split(name)
    if found := shutil.which(file, path=folder or None):
        return os.path.abspath(found)
    is_python = name.endswith(".py") or name.startswith("python")
    hint = '; a Python file is checked by its path alone, like check("coinwar.py")'
    raise FileNotFoundError(f"there is no program {name!r} to run{hint * is_python}")


def _run(command: list[str], text: str, timeout: float, running: Processes) -> Result:
    """Runs the program on one game. Files take its output, since a pipe could fill or be held open."""
    folder = running.new_folder()
    given, out, errors = (folder / name for name in ("position.txt", OUTPUT, ERRORS))
    given.write_text(text)
    is_named = "{}" in command
    command = [str(given) if word == "{}" else word for word in command]
    try:
        with given.open("rb") as stdin, out.open("wb") as stdout, errors.open("wb") as stderr:
            streams = (subprocess.DEVNULL if is_named else stdin, stdout, stderr)
            with running.running(command, streams) as process:
                deadline = time.monotonic() + timeout
                while True:
                    status = process.returncode if processes.has_ended(process) else None
                    if result := processes.result_of(folder, status, deadline):
                        return result
    finally:
        shutil.rmtree(folder, ignore_errors=True)
