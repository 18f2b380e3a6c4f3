"""Puts into words how a program or a function hung or crashed."""

from __future__ import annotations

from . import processes
from .attempt import Attempt, last_lines, too_slow
from .warodds_worker.records import MOST_MEMORY_GB, Result


def failure_in(result: Result, subject: str, sent: str, timeout: float) -> Attempt | None:
    """The attempt for a result in which the work did not come to its end, if it did not."""
    if result.ending in ("ended", "exited") and not result.status:
        return None
    printed = last_lines(result.printed)
    if result.ending == "hung":
        return too_slow(subject, timeout, sent)._replace(shown=printed)
    if result.ending == "flooded":
        words = f"{subject} had not ended after printing {processes.MOST_BYTES // 10**6} MB."
        return Attempt(TimeoutError(words), words, "too-slow", sent=sent)
    if result.ending == "memory":
        words = f"{subject} needed more than the {MOST_MEMORY_GB} GB of memory that it may have."
        return Attempt(MemoryError(words), words, "crashed", printed, sent)
    if result.ending == "syntax":
        words = "Python cannot read the file:"
        return Attempt(result.error, words, "crashed", last_lines(result.error), sent)
    if result.ending == "error":
        shown = "\n".join(filter(None, [printed, last_lines(result.error)]))
        return Attempt(result.error, f"{subject} failed{result.where}:", "crashed", shown, sent)
    words = f"{subject} failed, with exit status {result.status}."
    return Attempt(result.printed, words, "crashed", printed, sent)
