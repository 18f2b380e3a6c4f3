"""Stands in for the screen, the clock and the chance that a program has on a student's own laptop."""

from __future__ import annotations

import io
import os
import random
import re
import sys
import time
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from .records import STARTING_A_PROGRAM

# The commands that only dress up a terminal, with the shell that may be named to run them.
_COSMETIC = (
    r"(?i)(\S*sh -c |\S*cmd(\.exe)? /c )?"
    r"(cls|(/usr/bin/)?clear|reset|pause|(color|title|mode|chcp)\b[^|&;]*|[\s\"|&;])*"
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
        if not re.fullmatch(_COSMETIC, line):
            note_refusal(STARTING_A_PROGRAM)
        return 0

    vars(os)["system"] = system
    # Importing `subprocess` here would slow every program down, and few use it.
    sys.modules.pop("subprocess", None)
    sys.meta_path.insert(0, _SubprocessFinder())


class _SubprocessFinder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        spec = (
            PathFinder.find_spec(name, [os.path.dirname(os.__file__)])
            if name == "subprocess"
            else None
        )
        if spec and spec.origin:
            spec.loader = _SubprocessLoader(name, spec.origin)
        return spec


class _SubprocessLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        module.Popen.__new__ = _new_process


def _new_process(kind: type, args: Any = None, *_: object, **options: object) -> object:
    is_text = any(map(options.get, ("text", "universal_newlines", "encoding")))
    line = " ".join(map(str, args)) if isinstance(args, (list, tuple)) else str(args)
    return _Skipped(args, is_text) if re.fullmatch(_COSMETIC, line) else object.__new__(kind)


class _Skipped(io.StringIO):
    """Stands for a `Popen` that has ended well, and for its empty output."""

    returncode = 0

    def __init__(self, args: object, is_text: bool) -> None:
        super().__init__()
        self.args = args
        self.stdout = io.StringIO() if is_text else io.BytesIO()

    def wait(self, timeout: float | None = None) -> int:
        return self.returncode

    poll = wait

    def communicate(self, *_: object, **__: object) -> tuple[object, object]:
        return self.stdout.read(), self.stdout.read()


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
