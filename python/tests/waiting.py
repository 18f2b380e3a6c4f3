"""Waits for what another thread or process does."""

import sqlite3
import time

# SQLite's lock is the same on every system, and ends with the process that holds it.
HOLD_LOCK = """
import sqlite3
lock = sqlite3.connect('lock')
lock.execute('begin exclusive')
open('locked', 'w').close()
while True: pass
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "still waiting after a minute"
        time.sleep(0.01)
    return found


def watch_lock(folder):
    """Gives a function that waits until the program that ran HOLD_LOCK in this folder is gone."""
    assert (folder / "locked").exists()
    lock = sqlite3.connect(folder / "lock", timeout=30)

    def wait_for_end():
        lock.execute("select * from sqlite_master")
        lock.close()

    return wait_for_end
