"""Ends students' programs and clears their folder, even if the teacher's Python is killed.

This runs as a script of its own. It reads a line `+PID` for each program that is started and `-PID`
for each that has ended. When its input closes, for whatever reason, it ends those that are left.
"""

from __future__ import annotations

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time


def end_with_its_children(pid: int) -> None:
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(pid)]
        subprocess.run(
            command, capture_output=True, check=False, creationflags=subprocess.CREATE_NO_WINDOW
        )
    else:
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)


def keep(folder: str) -> None:
    running: set[int] = set()
    for line in sys.stdin:
        (running.add if line[0] == "+" else running.discard)(int(line[1:]))
    for pid in running:
        end_with_its_children(pid)
    if running:
        # Their files are theirs until they are gone.
        time.sleep(0.2)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    keep(sys.argv[1])
