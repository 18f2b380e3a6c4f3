"""Tries a program that reads the handout's three lines and prints the winner."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

from .._listener import Listener
from .verdict import Exercise, Mistake

SECONDS = 10
_MOST_BYTES = 10_000_000
# Most of a game's time goes to starting the program, so several run at once.
_MOST_AT_ONCE = min((os.cpu_count() or 1) + 1, 8)
_TICK = 0.05

_PLAYER = r"\b(?:player|p|winner(?: is)?)[\s_#:-]*"
_NAMES = {
    1: rf"{_PLAYER}(?:1|one)\b|\bfirst player\b",
    2: rf"{_PLAYER}(?:2|two)\b|\bsecond player\b",
    0: r"\b(?:tie|tied|draw|drawn)\b(?![\s-]*break)|\bwinner(?: is)?[\s:]*0\b",
}


def winner_in(printed: str) -> int | None:
    """Who the last line says has won, if that is plain."""
    lines = re.sub(r"\x1b\[[\d;]*m", "", printed).strip().splitlines()
    line = lines[-1].strip().lower() if lines else ""
    if line in ("0", "1", "2"):
        return int(line)
    named = {winner for winner, name in _NAMES.items() if re.search(name, line)}
    if named == {0, 1, 2}:
        return 0
    is_denied = re.search(r"\b(?:loses?|lost|loser|not)\b", line)
    return named.pop() if len(named) == 1 and not is_denied else None


def first_mistake(
    command: list[str], exercises: list[Exercise], listener: Listener
) -> Mistake | None:
    # Windows finds `gradle.bat` only by its whole name, and names no file in its error.
    if not (found := shutil.which(command[0])):
        hint = f"; a script goes after its language, like ['python', {command[0]!r}]"
        raise FileNotFoundError(
            f"there is no program {command[0]!r} to run{hint * ('.' in command[0])}"
        )
    command = [found, *command[1:]]
    running: deque[_Attempt] = deque()
    folder = Path(tempfile.mkdtemp(prefix="warodds-"))
    try:
        for place in range(len(exercises)):
            # The first runs alone, in case it compiles something or fails outright.
            ahead = min(place + (_MOST_AT_ONCE if place else 1), len(exercises))
            for later in range(place + len(running), ahead):
                running.append(_Attempt(command, exercises[later], folder / str(later)))
            while not running[0].has_ended():
                for attempt in running:
                    attempt.keep_within_limits()
            mistake = running[0].mistake(place)
            running.popleft().clear_away()
            if mistake:
                return mistake
            listener.progress("Checking", place / len(exercises), "")
        return None
    finally:
        for attempt in running:
            attempt.clear_away()
        shutil.rmtree(folder, ignore_errors=True)


class _Attempt:
    """One run of the program. Files take its output, since a pipe could fill or be held open."""

    def __init__(self, command: list[str], exercise: Exercise, stem: Path) -> None:
        p1, p2, self._expected = exercise
        self._files = given, out, errors = [stem.with_suffix(end) for end in (".txt", ".1", ".2")]
        given.write_text(f"position\n{p1}\n{p2}\n")
        self._excess = ""
        with given.open("rb") as stdin, out.open("wb") as stdout, errors.open("wb") as stderr:
            self._process = subprocess.Popen(
                [str(given) if word == "{}" else word for word in command],
                stdin=subprocess.DEVNULL if "{}" in command else stdin,
                stdout=stdout,
                stderr=stderr,
                # On Windows, Python could print to a file only some of what it can to a console.
                env={**os.environ, "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        self._deadline = time.monotonic() + SECONDS

    def has_ended(self) -> bool:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_TICK)
        return self._process.returncode is not None

    def keep_within_limits(self) -> None:
        if self._process.poll() is not None:
            return
        if sum(file.stat().st_size for file in self._files) > _MOST_BYTES:
            self._excess = f"the program had not ended after printing {_MOST_BYTES // 10**6} MB."
        elif time.monotonic() > self._deadline:
            self._excess = f"the program was still running after {SECONDS} seconds."
        if self._excess:
            self._stop()

    def _stop(self) -> None:
        """With whatever it has started."""
        if self._process.poll() is None:
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
            else:
                with contextlib.suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def clear_away(self) -> None:
        self._stop()
        for file in self._files:
            with contextlib.suppress(OSError):
                file.unlink()

    def mistake(self, place: int) -> Mistake | None:
        printed, errors = (_end_of(file) for file in self._files[1:])
        if self._excess:
            return Mistake(place, TimeoutError(self._excess), self._excess)
        if status := self._process.returncode:
            words = f"the program failed, with exit status {status}."
            return Mistake(place, errors or printed, f"{words}\n{_last_lines(errors or printed)}")
        if (winner := winner_in(printed)) is None:
            words = "its last line must be 1, 2 or 0, or name the winner or a tie."
            found = (
                "the program's answer cannot be read" if printed else "the program printed nothing"
            )
            return Mistake(place, printed, f"{found}: {words}\n{_last_lines(printed)}")
        if winner != self._expected:
            return Mistake(place, winner, f"the program said {winner}.\n{_last_lines(printed)}")
        return None


def _end_of(file: Path) -> str:
    with file.open("rb") as output:
        output.seek(max(0, file.stat().st_size - 10_000))
        return output.read().decode("utf-8-sig", "replace").replace("\r\n", "\n").strip()


def _last_lines(text: str) -> str:
    """Without anything that a terminal would obey."""
    lines = (re.sub(r"\x1b\[[\d;]*m|[\x00-\x1f]", "", line) for line in text.splitlines()[-4:])
    return "\n".join(line[:200] for line in lines)
