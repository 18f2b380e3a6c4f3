"""The terminal that a student's work sees."""

from __future__ import annotations

import builtins
import io
import os
import sys
import types
from typing import Any, BinaryIO

from .records import ERRORS, OUTPUT

_MOST_KEPT = 10_000

# It parts the games in a file of output, for whoever reads that after a hang.
_NEW_GAME = b"\0new game\0"

# A program that asks so many times after its input has run out will never stop asking.
_MOST_IN_VAIN = 3


class Escape(BaseException):
    """Breaks out of a loop that asks for input until it gets some."""


def _escape(_frame: types.FrameType, event: str, _argument: object) -> Any:
    if event == "line":
        raise Escape
    return _escape


class _Keyboard(io.TextIOWrapper):
    """Standard input, which ends a prompt's line as pressing Enter in a terminal does."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        _end_line()
        return super().readline(size)

    def read(self, size: int | None = -1, /) -> str:
        _end_line()
        return super().read(size)


def _end_line() -> None:
    try:
        print()
    except ValueError:
        # The program has closed its output.
        return


class Console:
    """Stands in for the terminal of one game, with files behind the real descriptors."""

    def __init__(self, folder: str) -> None:
        # They last as long as the process.
        self._typed, self._printed, self._errors = (
            open(os.path.join(folder, name), "w+b", buffering=0)  # noqa: SIM115
            for name in ("input", OUTPUT, ERRORS)
        )
        self._starts = [0, 0]
        self._is_output_usable = False
        self.times_in_vain = 0

    def start(self, typed: str) -> None:
        for number, file in enumerate((self._typed, self._printed, self._errors)):
            os.dup2(file.fileno(), number)
        # Cutting a file short is slow, so it is done only when it must be.
        self._starts = [_start_anew(file) for file in (self._errors, self._printed)]
        size = self._typed.seek(0, os.SEEK_END)
        self._typed.seek(0)
        if self._typed.write(typed.encode()) < size:
            self._typed.truncate()
        self._typed.seek(0)
        sys.stdin = _Keyboard(open(0, "rb", closefd=False), encoding="utf-8")  # noqa: SIM115
        if not self._is_output_usable:
            sys.stdout, sys.stderr = (
                open(number, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
                for number in (1, 2)
            )
            self._is_output_usable = True
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        builtins.input = self._read_line
        # That module would otherwise go on reading the last game's input.
        if close := getattr(sys.modules.get("fileinput"), "close", None):
            close()
        self.times_in_vain = 0

    def _read_line(self, prompt: object = "") -> str:
        if not self.times_in_vain:
            print(prompt)
        line = sys.stdin.readline()
        if line:
            return line.rstrip("\n")
        self.times_in_vain += 1
        if self.times_in_vain >= _MOST_IN_VAIN:
            # Raised from the caller's next line, this gets past even a bare `except`.
            sys._getframe(1).f_trace = _escape
            sys.settrace(lambda *_: None)
        raise EOFError("there is no more input")

    def release(self) -> None:
        """Flushes the streams, and drops any that the program has put in their place."""
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            # This runs for every game, and `contextlib.suppress` would take longer than the flush.
            try:
                stream.flush()  # type: ignore[union-attr]
            except (AttributeError, OSError, ValueError):
                self._is_output_usable = False
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__

    def forget_output(self) -> None:
        """Keeps a function's output from adding up over thousands of games."""
        if max(self._printed.tell(), self._errors.tell()) > _MOST_KEPT:
            self.release()
            self.start("")

    def was_read(self) -> bool:
        return self._typed.tell() > 0

    def printed(self) -> tuple[str, str]:
        """The ends of this game's standard error and standard output."""
        errors, output = map(end_of, (self._errors, self._printed), self._starts)
        return errors, output


def _start_anew(file: BinaryIO) -> int:
    """Readies a file for another game's output, and gives the place where that will start."""
    size = file.seek(0, os.SEEK_END)
    if size > _MOST_KEPT:
        file.seek(0)
        return file.truncate()
    return size + file.write(_NEW_GAME) if size else 0


def end_of(file: BinaryIO, start: int = 0) -> str:
    """The last of what a program wrote to a file in its last game."""
    size = file.seek(0, os.SEEK_END)
    if size == start:
        return ""
    file.seek(max(start, size - _MOST_KEPT))
    last_game = file.read().rpartition(_NEW_GAME)[2]
    return last_game.decode("utf-8-sig", "replace").replace("\r\n", "\n")
