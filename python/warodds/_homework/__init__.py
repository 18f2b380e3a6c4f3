"""Tries a student's work on games whose answers the engine knows.

`function`, `command` and `python_file` each run one kind of work, and give an `Attempt` for each
game. `grading` makes a `Check` of those, and `marks` checks a whole folder.
"""
