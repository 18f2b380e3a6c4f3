"""What passes between the check and its worker. Each record travels as one line of JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple

# How a program is given its input.
Way = Literal["typed", "argument", "name"]

# How the loading of a file or one game ended. The worker can tell only the first four itself.
Ending = Literal["ended", "error", "syntax", "memory", "exited", "hung", "flooded"]

MOST_MEMORY_GB = 1

STARTING_A_PROGRAM = "start another program"

# The files in a worker's folder.
JOB = "job.json"
RESULTS = "results"
OUTPUT = "output"
ERRORS = "errors"


class Job(NamedTuple):
    own: str
    """The copy of the student's folder."""
    name: str
    games: Sequence[Sequence[str]]
    """The arguments of each call, or for a program each input as the only one."""
    function: str = ""
    """The function to call, unless the whole file is to be run."""
    way: Way = "typed"
    own_first: Sequence[str] = ()
    """The student's modules that take the place of others with their names."""
    seed: int = 0


class Result(NamedTuple):
    ending: Ending = "ended"
    output: str = ""
    """The end of standard output."""
    errors: str = ""
    """The end of standard error."""
    returned: object = None
    error: str = ""
    where: str = ""
    status: int = 0
    was_read: bool = True
    asked_for_more: bool = False
    is_of_file: bool = False
    """Whether the file could not be loaded, so that no game was tried."""
    functions: Sequence[str] | None = None
    """The file's functions, if the wanted one is not among them."""
    refused: str = ""
    """What it was not allowed to do, as it reads after "to", if that may have changed the result."""
    imported: Sequence[str] = ()
    """The student's other Python files that it has loaded."""
    namesakes: Sequence[str] = ()
    """The student's modules whose names Python has for others. The loading's result has them."""

    @property
    def printed(self) -> str:
        """Both streams. Their last lines are shown, and after a failure standard error says why."""
        streams = (self.output, self.errors) if self.status else (self.errors, self.output)
        return "\n".join(streams).strip()


def to_line(record: Job | Result) -> bytes:
    return f"{json.dumps(record)}\n".encode()


def job_from(line: bytes) -> Job:
    return Job(*json.loads(line))


def result_from(line: bytes) -> Result:
    return Result(*json.loads(line))
