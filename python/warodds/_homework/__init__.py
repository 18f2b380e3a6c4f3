"""Tries a student's work on games whose answers the engine knows.

`function`, `command` and `python_file` each run one kind of work. `answers` finds the winners in
what a program printed, `endings` the words that a teacher is shown, and `causes` what is behind its
failures. Each game gives an `Attempt`, `grading` makes a `Check` of those, and `marking` checks a
whole folder.
"""
