"""Starts students' programs so that none can outlive the check."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import IO, TYPE_CHECKING, TypeVar

from . import keeper
from .warodds_worker.console import end_of
from .warodds_worker.records import ERRORS, OUTPUT, Result

if TYPE_CHECKING:
    from typing_extensions import Self

Value = TypeVar("Value")

# How often a running program is looked at.
TICK = 0.02
MOST_BYTES = 10_000_000

# Under `pythonw`, each process that a student's program starts would open a console.
PYTHON = re.sub(r"(?i)pythonw\.exe$", "python.exe", sys.executable)

_SETTINGS = {
    # On Windows, Python could print to a file only some of what it can to a console.
    "PYTHONIOENCODING": "utf-8",
    # A set of strings then has the same order every time.
    "PYTHONHASHSEED": "0",
}

_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Stopped(Exception):
    """The check was given up while another thread was still at work."""


class Processes:
    """The programs of one check or marking, and a temporary folder for them."""

    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="warodds-")
        self._lock = threading.Lock()
        self._is_closed = False
        self._keeper = subprocess.Popen(
            [PYTHON, "-I", "-S", keeper.__file__, self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            start_new_session=True,
            creationflags=_NO_WINDOW,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._is_closed = True
        self._keeper.communicate()

    def new_folder(self) -> Path:
        with self._lock:
            self._require_open()
            return Path(tempfile.mkdtemp(dir=self._folder))

    @contextlib.contextmanager
    def running(
        self,
        command: Sequence[str],
        streams: tuple[IO[bytes] | int, IO[bytes] | int, IO[bytes] | int],
        folder: Path | None = None,
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Runs a program for the length of a `with` block, and then ends it with whatever it started."""
        with self._lock:
            self._require_open()
            process = subprocess.Popen(
                command,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                cwd=folder,
                env={**os.environ, **_SETTINGS},
                start_new_session=True,
                creationflags=_NO_WINDOW,
            )
            self._tell_keeper(f"+{process.pid}")
        try:
            yield process
        finally:
            # Windows cannot find the children of a program that has ended.
            if sys.platform != "win32" or process.poll() is None:
                keeper.end_with_its_children(process.pid)
            process.kill()
            process.wait()
            with self._lock:
                if not self._is_closed:
                    self._tell_keeper(f"-{process.pid}")

    def _require_open(self) -> None:
        if self._is_closed:
            raise Stopped

    def _tell_keeper(self, line: str) -> None:
        assert self._keeper.stdin is not None
        self._keeper.stdin.write(f"{line}\n".encode())


def has_ended(process: subprocess.Popen[bytes]) -> bool:
    """Waits for a moment at most."""
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(TICK)
    return process.returncode is not None


def result_of(folder: Path, status: int | None, deadline: float) -> Result | None:
    """The result of a program whose output goes to a folder, once it has ended or must be given up."""
    files = [file for file in (folder / ERRORS, folder / OUTPUT) if file.exists()]
    if status is None and sum(file.stat().st_size for file in files) > MOST_BYTES:
        return Result("flooded")
    if status is None and time.monotonic() < deadline:
        return None
    output, errors = (_end_of(folder / name) for name in (OUTPUT, ERRORS))
    return Result("hung" if status is None else "exited", output, errors, status=status or 0)


def _end_of(path: Path) -> str:
    if not path.exists():
        return ""
    with path.open("rb") as file:
        return end_of(file)


def count_cores() -> int:
    return min(os.cpu_count() or 1, 8)


def wait_for(future: Future[Value]) -> Value:
    """Waits in short stretches, since on Windows Ctrl-C cannot break into a long one."""
    while not wait([future], timeout=0.1).done:
        pass
    return future.result()
