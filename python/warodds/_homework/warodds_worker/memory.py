"""Limits the memory of a student's work, where the system can."""

from __future__ import annotations

import contextlib
import os
import sys

from .records import MOST_MEMORY_GB


def limit_memory() -> None:
    # NumPy would otherwise set memory aside for a thread on every core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    _limit(MOST_MEMORY_GB * 10**9)


if sys.platform == "win32":

    def _limit(most_bytes: int) -> None:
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

    def _limit(most_bytes: int) -> None:
        import resource

        # macOS refuses the limit, or takes no notice of it.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
