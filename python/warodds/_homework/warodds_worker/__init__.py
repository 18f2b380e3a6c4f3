"""Runs a student's Python file on many games, in a process of its own.

That process imports this package alone, and nothing else of warodds, so that it starts at once.
"""
