"""Does the job in a folder. It adds a result there once the file is loaded, and one for each game."""

from __future__ import annotations

import os
from collections.abc import Iterator

from . import stand_ins, work
from .console import Console
from .guard import Guard
from .memory import limit_memory
from .modules import OwnModules
from .records import JOB, RESULTS, Job, Result, job_from, to_line


def main(folder: str) -> None:
    with open(os.path.join(folder, JOB), "rb") as file:
        job = job_from(file.read())
    path = os.path.join(job.own, job.name)
    with open(path, "rb") as file:
        source = file.read()
    home = os.path.join(folder, "home")
    os.mkdir(home)
    limit_memory()
    stand_ins.seed_chance(job.seed)
    console = Console(folder)
    console.start("")
    os.chdir(job.own)

    with open(os.path.join(folder, RESULTS), "ab", buffering=0) as results:
        guard = Guard(job.own, home)
        stand_ins.fake_terminal(guard.note)
        modules = OwnModules(job.own, job.own_first)
        namesakes = modules.namesakes(job.name)
        seen = 0
        for result in _results(job, source, console, guard, modules, home):
            # Most programs open no file, and are spared all of this after their first game.
            if len(guard.opened) > seen or result.ending != "ended":
                seen = len(guard.opened)
                result = result._replace(imported=_imported(guard, job))
            refused = guard.take_refusal(has_failed=bool(result.error))
            results.write(to_line(result._replace(refused=refused, namesakes=namesakes)))
            namesakes = []
            if result.ending == "memory":
                break
    # Threads and exit handlers of the student's must not hold the process up.
    os._exit(0)


def _imported(guard: Guard, job: Job) -> list[str]:
    inside = os.path.join(job.own, "")
    own = (path.removeprefix(inside) for path in guard.opened if path.startswith(inside))
    return [name for name in own if name.endswith(".py") and name != job.name]


def _results(
    job: Job, source: bytes, console: Console, guard: Guard, modules: OwnModules, home: str
) -> Iterator[Result]:
    path = os.path.join(job.own, job.name)
    try:
        loaded = (
            work.load_function(source, path, job.function)
            if job.function
            else work.Program(source, path, console, guard, modules, home)
        )
    except (SyntaxError, ValueError) as error:
        loaded = work.describe_error(error, job.own)._replace(ending="syntax")
    if isinstance(loaded, Result):
        yield loaded._replace(is_of_file=True)
        return
    yield Result()
    console.times_in_vain = 0
    for game in job.games:
        if isinstance(loaded, work.Program):
            yield loaded.play(game[0], job.way)
        else:
            yield work.call(loaded, game, job.own, console)
