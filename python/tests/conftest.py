import subprocess

import pytest


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Standard output of the installed command."""
    return lambda arguments: subprocess.check_output(["warodds", *arguments.split()], text=True)
