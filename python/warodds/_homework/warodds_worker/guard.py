"""Keeps a student's plain Python from changing the teacher's files, or starting or ending programs.

It stops accidents. A native library raises no audit events, and so is not held by it.
"""

from __future__ import annotations

import os
import sys
import types
from typing import Any, NoReturn

from .records import STARTING_A_PROGRAM

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
# These are GENERIC_WRITE, GENERIC_ALL, DELETE, FILE_WRITE_DATA and FILE_APPEND_DATA.
_WRITING_ON_WINDOWS = 0x40000000 | 0x10000000 | 0x10000 | 0x2 | 0x4
_STREAMS = {os.devnull, "/dev/stdout", "/dev/stderr", ":memory:"}
_PIPES_ON_WINDOWS = "\\\\.\\pipe\\"

# For each event that changes files, the arguments that are paths. Each maps to the argument that
# may be the descriptor of the folder that it is in.
_CHANGING: dict[str, dict[int, int | None]] = {
    "os.chflags": {0: None},
    "os.chmod": {0: 2},
    "os.chown": {0: 3},
    "os.link": {0: 2, 1: 3},
    "os.mkdir": {0: 2},
    "os.remove": {0: 1},
    "os.removexattr": {0: None},
    "os.rename": {0: 2, 1: 3},
    "os.rmdir": {0: 1},
    "os.setxattr": {0: None},
    "os.symlink": {0: None, 1: 2},
    "os.truncate": {0: None},
    "os.utime": {0: 3},
    "shutil.rmtree": {0: None},
    "_winapi.CopyFile2": {1: None},
    "_winapi.CreateJunction": {0: None, 1: None},
}

# The events that are never allowed, by what they do.
_FORBIDDEN = {
    STARTING_A_PROGRAM: "os.exec os.fork os.forkpty os.posix_spawn os.spawn os.startfile os.system"
    " subprocess.Popen _winapi.CreateProcess",
    "end another program": "os.killpg _winapi.TerminateProcess",
    "use the network": "socket.getaddrinfo socket.gethostbyaddr socket.gethostbyname"
    " socket.getnameinfo",
    "change the registry": "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.LoadKey"
    " winreg.SaveKey winreg.SetValue",
}
_DEEDS = {event: deed for deed, events in _FORBIDDEN.items() for event in events.split()}


class Guard:
    """Hears every audit event of the process, and refuses those that reach outside some folders."""

    def __init__(self, own: str, home: str) -> None:
        self.opened: set[str] = set()
        self._own = own
        self._refusals: list[tuple[str, PermissionError | None]] = []
        self._folders = tuple(os.path.join(os.path.realpath(each), "") for each in (own, home))
        # Temporary files, settings and high scores then land where they may.
        os.environ.update(dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"], home))
        if sys.platform != "win32":
            import _posixsubprocess

            # `multiprocessing` starts Python by this, which has no audit event before Python 3.14.
            vars(_posixsubprocess)["fork_exec"] = lambda *_: self._refuse(STARTING_A_PROGRAM)
        sys.addaudithook(self._hear)

    def note(self, deed: str) -> None:
        """Records a deed that was left undone without an error."""
        self._refusals.append((deed, None))

    def take_refusal(self, has_failed: bool) -> str:
        """The first deed since the last call whose refusal may have changed the result, if any.

        One that a library got over by itself, as matplotlib does in its search for fonts, has not.
        """
        refusals, self._refusals = self._refusals, []
        felt = (deed for deed, error in refusals if has_failed or self._reached_student(error))
        return next(felt, "")

    def _reached_student(self, error: PermissionError | None) -> bool:
        if error is None:
            return True
        step = error.__traceback__
        while step and not step.tb_frame.f_code.co_filename.startswith(self._own):
            step = step.tb_next
        return step is not None

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            self.opened.add(str(path))
            if flags & _WRITING:
                self._require_within(path)
        elif event in _CHANGING:
            for path, folder in _CHANGING[event].items():
                self._require_within(arguments[path], -1 if folder is None else arguments[folder])
        elif event in _DEEDS:
            self._refuse(_DEEDS[event])
        elif event == "sqlite3.connect":
            self._require_within(os.fsdecode(arguments[0]).removeprefix("file:"))
        elif event == "_winapi.CreateFile":
            path, access = arguments[:2]
            if access & _WRITING_ON_WINDOWS and not path.startswith(_PIPES_ON_WINDOWS):
                self._require_within(path)
        elif event == "os.kill" and arguments[0] != os.getpid():
            self._refuse("end another program")
        elif event == "socket.__new__" and not _is_within_socketpair():
            self._refuse("use the network")

    def _require_within(self, path: int | str | bytes | os.PathLike[str], folder: int = -1) -> None:
        if isinstance(path, int) or os.fsdecode(path) in _STREAMS:
            return
        name = os.fsdecode(path)
        whole = os.path.realpath(os.path.join(_path_of(folder), name))
        if not os.path.join(whole, "").startswith(self._folders):
            self._refuse(f"change {name}, which is outside its own folder")

    def _refuse(self, deed: str) -> NoReturn:
        error = PermissionError(f"the check does not let a program {deed}")
        self._refusals.append((deed, error))
        raise error


def _path_of(folder: int) -> str:
    """The path of an open folder. A negative descriptor stands for the current one."""
    if folder < 0:
        return ""
    current = os.getcwd()
    os.chdir(folder)
    path = os.getcwd()
    os.chdir(current)
    return path


def _is_within_socketpair() -> bool:
    """`asyncio` talks to itself through a pair of sockets, which lead nowhere else."""
    frame: types.FrameType | None = sys._getframe(1)
    while frame and not frame.f_code.co_name.endswith("socketpair"):
        frame = frame.f_back
    return frame is not None
