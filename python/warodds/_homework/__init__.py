"""Tries a student's work on games whose answers the engine knows."""
