"""The copy of a student's folder in which their file is run."""

from __future__ import annotations

import contextlib
import importlib.util
import os
import shutil
from collections import deque
from collections.abc import Iterator
from pathlib import Path

# The file may lie in a folder of downloads, so only the nearest and smallest are copied.
_MOST_ENTRIES = 1000
_MOST_BYTES = 50_000_000


def is_clutter(path: Path) -> bool:
    """Whether a folder or a file was made by a tool, as a virtual environment or a cache is."""
    if path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX", "site-packages"):
        return True
    return any(os.path.exists(path / sign) for sign in ("pyvenv.cfg", "conda-meta"))


def as_python_takes_it(source: bytes) -> bytes:
    """A file from an editor of Windows may be in cp1252, which only some versions of Python refuse."""
    try:
        importlib.util.decode_source(source)
    except (SyntaxError, UnicodeError):
        return source.decode("cp1252", "replace").encode()
    return source


def _nearest_first(folder: Path) -> Iterator[tuple[Path, int | None]]:
    """Each file below a folder with its size, and each folder with None."""
    waiting = deque([folder])
    while waiting:
        files = []
        with contextlib.suppress(OSError):
            for entry in sorted(waiting.popleft().iterdir()):
                if entry.is_file():
                    files.append((entry, entry.stat().st_size))
                elif entry.is_dir() and not is_clutter(entry):
                    waiting.append(entry)
                    yield entry, None
        yield from sorted(files, key=lambda file: file[1])


class OwnFolder:
    def __init__(self, file: Path, within: Path) -> None:
        self.path = within / "own"
        self.name = file.name
        self._source = as_python_takes_it(file.read_bytes())
        self._original = file.absolute().parent
        self._as_copied: list[tuple[Path, int]] | None = None

    def refresh(self) -> None:
        """Makes the copy, or makes it again if a program has changed it."""
        if self._as_copied == self._state():
            return
        shutil.rmtree(self.path, ignore_errors=True)
        self.path.mkdir(exist_ok=True)
        room = _MOST_BYTES
        for _, (path, size) in zip(range(_MOST_ENTRIES), _nearest_first(self._original)):
            copy = self.path / path.relative_to(self._original)
            # A file that cannot be read may be no concern of this program's.
            with contextlib.suppress(OSError):
                if size is None:
                    copy.mkdir()
                elif size <= room:
                    room -= size
                    data = path.read_bytes()
                    copy.write_bytes(as_python_takes_it(data) if path.suffix == ".py" else data)
        (self.path / self.name).write_bytes(self._source)
        self._as_copied = self._state()

    def _state(self) -> list[tuple[Path, int]]:
        return [(path, path.lstat().st_mtime_ns) for path in self.path.rglob("*")]
