"""Keeps a student's work from the teacher's files, network and memory.

It stops accidents and easy mischief. Somebody who is determined can get round it.
"""

from __future__ import annotations

import contextlib
import os
import re
import sys
import types
from typing import Any

from .records import MOST_MEMORY_GB

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_STREAMS = {os.devnull, "/dev/stdout", "/dev/stderr", ":memory:"}

# The audit events that change files, each with the number of its first arguments that are paths.
_CHANGING = {
    **dict.fromkeys(["os.rename", "os.link", "os.symlink"], 2),
    **dict.fromkeys(["os.remove", "os.rmdir", "os.mkdir", "os.truncate", "os.utime"], 1),
    **dict.fromkeys(["os.chmod", "os.chown", "shutil.rmtree", "sqlite3.connect"], 1),
}
_STARTING = {"os.system", "os.exec", "os.spawn", "os.posix_spawn", "os.startfile"}

# The commands that only dress up a terminal, with the shell that may be named to run them.
_COSMETIC = re.compile(r"(/bin/sh -c |\S*cmd(\.exe)? /c )?(cls|clear|[\s\"|&;])*", re.IGNORECASE)


class Guard:
    """Hears every audit event of the process, and refuses those that reach outside some folders."""

    def __init__(self, own: str, home: str) -> None:
        self.refused = ""
        self.opened: set[str] = set()
        self._folders = tuple(os.path.join(os.path.realpath(each), "") for each in (own, home))
        # Temporary files, settings and high scores then land where they may.
        os.environ.update(dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], home))
        vars(os)["system"] = self._run_in_shell
        _limit_memory(MOST_MEMORY_GB * 10**9)
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            self.opened.add(str(path))
            if flags & _WRITING:
                self._require_within(path)
        elif event in _CHANGING:
            for path in arguments[: _CHANGING[event]]:
                self._require_within(path)
        elif event == "subprocess.Popen":
            words = arguments[1]
            line = words if isinstance(words, str) else " ".join(map(str, words))
            if not _COSMETIC.fullmatch(line):
                self._refuse("start another program")
        elif event in _STARTING:
            self._refuse("start another program")
        elif event == "socket.__new__" and not _is_within_socketpair():
            self._refuse("open a socket")

    def _require_within(self, path: int | str | bytes | os.PathLike[str]) -> None:
        if isinstance(path, int) or os.fsdecode(path) in _STREAMS:
            return
        name = os.fsdecode(path)
        if not os.path.join(os.path.realpath(name), "").startswith(self._folders):
            self._refuse(f"change {name}, which is outside its own folder")

    def _refuse(self, deed: str) -> None:
        self.refused = self.refused or deed
        raise PermissionError(f"the check does not let a program {deed}")

    def _run_in_shell(self, line: str) -> int:
        """Runs nothing. Most such lines only clear the screen or pause, so it is no error."""
        if not _COSMETIC.fullmatch(line) and line.strip().lower() != "pause":
            self.refused = self.refused or "start another program"
        return 0


def _is_within_socketpair() -> bool:
    """`asyncio` talks to itself through a pair of sockets, which lead nowhere else."""
    frame: types.FrameType | None = sys._getframe(1)
    while frame and not frame.f_code.co_name.endswith("socketpair"):
        frame = frame.f_back
    return frame is not None


if sys.platform == "win32":

    def _limit_memory(most_bytes: int) -> None:
        import ctypes

        class Limits(ctypes.Structure):
            """A `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`, with the fields that are not used run together."""

            _fields_ = (
                ("times", ctypes.c_int64 * 2),
                ("flags", ctypes.c_uint32),
                ("working_sets", ctypes.c_size_t * 2),
                ("processes", ctypes.c_uint32),
                ("affinity", ctypes.c_size_t),
                ("classes", ctypes.c_uint32 * 2),
                ("counters", ctypes.c_uint64 * 6),
                ("process_memory", ctypes.c_size_t),
                ("other_memory", ctypes.c_size_t * 3),
            )

        limit_process_memory, extended_limits = 0x100, 9
        limits = Limits(flags=limit_process_memory, process_memory=most_bytes)
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(
            job, extended_limits, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))

else:

    def _limit_memory(most_bytes: int) -> None:
        import resource

        # NumPy would otherwise set memory aside for a thread on every core.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # macOS refuses the limit, or takes no notice of it.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
