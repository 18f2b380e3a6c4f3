import subprocess

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Standard output of the installed command."""

    def output(arguments):
        return subprocess.check_output(["warodds", *arguments.split()], encoding="utf-8")

    return output
