"""Modules from outside the game's package need no change to it, and change nothing that was there."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "tests",
    [
        ["tests/toys/checks.py"],
        ["tests/games", "tests/session/saving/test_corpus.py", "-k", "test_recorded or open"],
    ],
    ids=["the toys", "released files"],
)
def test_with_the_toys_installed(tests):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.toys.installed", "-p", "no:cacheprovider", *tests]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) passed", done.stdout)[1]) > 20
