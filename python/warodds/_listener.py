"""What the library says, as Python says it: warnings, notes and a line of progress."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import time
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Self

# Work that is over sooner shows no progress.
_DELAY = 0.4


def warn(notice: str) -> None:
    """Issues a warning that points at the user's own line, outside this package."""
    frame = sys._getframe()
    level = 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    # Showing a warning on a closed stream fails.
    with contextlib.suppress(ValueError):
        warnings.warn(notice, stacklevel=level)


def _is_watched() -> bool:
    """Whether somebody can see a line of progress.

    IDLE calls itself a terminal, but cannot redraw a line, and has no file to show for it.
    """
    try:
        return "ipykernel" in sys.modules or os.isatty(sys.stderr.fileno())
    except (AttributeError, OSError, ValueError):
        return False


def _write(text: str) -> None:
    with contextlib.suppress(AttributeError, OSError, ValueError):
        sys.stderr.write(text)
        sys.stderr.flush()


class Listener:
    """Hears the library for the length of a `with` block."""

    def __init__(self, progress: bool = True) -> None:
        self._is_shown = progress and _is_watched()
        self._started = time.monotonic()
        self._drawn = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._clear()

    def progress(self, activity: str, fraction: float, pace: str) -> None:
        if self._is_shown and time.monotonic() > self._started + _DELAY:
            line = f"{activity} {'█' * int(20 * fraction):░<20} {fraction:4.0%}  {pace}"
            line = line.ljust(len(self._drawn))[: shutil.get_terminal_size().columns - 1]
            if line != self._drawn:
                self._drawn = line
                _write(f"\r{line}")

    def warning(self, text: str) -> None:
        self._clear()
        warn(text)

    def note(self, text: str) -> None:
        self._clear()
        if self._is_shown:
            _write(f"{text}\n")

    def _clear(self) -> None:
        if self._drawn:
            _write(f"\r{' ' * len(self._drawn)}\r")
            self._drawn = ""
