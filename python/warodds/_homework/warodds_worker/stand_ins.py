"""Stands in for the screen, the clock and the chance that a program has on a student's own laptop."""

from __future__ import annotations

import io
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

from .records import STARTING_A_PROGRAM

# The commands that only dress up a terminal, with the shell that may be named to run them.
_COSMETIC = re.compile(
    r"(\S*sh -c |\S*cmd(\.exe)? /c )?"
    r"(cls|(/usr/bin/)?clear|reset|pause|(color|title|mode|chcp)\b[^|&;]*|[\s\"|&;])*",
    re.IGNORECASE,
)


def fake_terminal(note_refusal: Callable[[str], None]) -> None:
    """Gives the program a terminal of the usual size, at which nobody needs time to read."""
    vars(time)["sleep"] = lambda _seconds: None
    vars(os)["get_terminal_size"] = lambda _descriptor=1: os.terminal_size((80, 24))
    vars(os)["getlogin"] = lambda: "student"
    # A window with a chart would wait to be closed.
    os.environ["MPLBACKEND"] = "agg"
    _skip_cosmetic_commands(note_refusal)
    if sys.platform == "win32":
        import msvcrt

        # These read the keyboard itself, where nobody would ever press a key.
        keys = {"getch": b"\r", "getche": b"\r", "getwch": "\r", "getwche": "\r", "kbhit": True}
        for name, key in keys.items():
            vars(msvcrt)[name] = lambda key=key: key


def _skip_cosmetic_commands(note_refusal: Callable[[str], None]) -> None:
    def system(line: str) -> int:
        # A shell's failure is no error in Python either, so the program goes on.
        if not _COSMETIC.fullmatch(line):
            note_refusal(STARTING_A_PROGRAM)
        return 0

    def new_process(kind: type, args: Any = None, *_: object, **__: object) -> object:
        line = " ".join(map(str, args)) if isinstance(args, (list, tuple)) else str(args)
        return _Skipped(args) if _COSMETIC.fullmatch(line) else object.__new__(kind)

    vars(os)["system"] = system
    subprocess.Popen.__new__ = new_process  # type: ignore[assignment,method-assign]


class _Skipped(io.StringIO):
    """Stands for a `Popen` that has ended well, and for its empty output."""

    returncode = 0

    def __init__(self, args: object) -> None:
        super().__init__()
        self.args = args
        self.stdout = io.StringIO()

    def wait(self, timeout: float | None = None) -> int:
        return self.returncode

    poll = wait

    def communicate(self, *_: object, **__: object) -> tuple[str, str]:
        return "", ""


def seed_chance(seed: int) -> None:
    """Makes the same draws every time, also for a program that asks the system for a seed."""
    entropy = random.Random(seed)
    seed_generator = random.Random.seed

    def seed_from_entropy(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed_generator(generator, entropy.getrandbits(64) if a is None else a, version)

    shared = random.random.__self__  # type: ignore[attr-defined]
    random.Random.seed = seed_from_entropy  # type: ignore[assignment,method-assign]
    vars(random)["seed"] = shared.seed
    # `secrets`, `SystemRandom` and NumPy's seeds draw from the first of these.
    vars(random)["_urandom"] = vars(os)["urandom"] = entropy.randbytes
    random.seed()
