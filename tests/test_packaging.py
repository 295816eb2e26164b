"""Installed outside the checkout, the game finds its data and assets. Nothing is downloaded."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
GAME = ROOT / "tests" / "games" / "solo_normal.yaml"


def run(*command, folder, **env):
    done = subprocess.run(command, cwd=folder, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """Built from the source archive, as a release is."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, folder=folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that changes are tested before they are committed."""
    if not shutil.which("git"):
        pytest.skip("git is not installed.")
    repository = folder / "repository"
    shutil.copytree(ROOT, repository, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "tests"))
    shutil.copy(ROOT / ".gitignore", repository)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for words in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "Test")):
        run(*git, *words, folder=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_game_runs_from_another_folder(source, tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_") or name == "PYGAME_HIDE_SUPPORT_PROMPT"]:
        monkeypatch.delenv(name)
    target, elsewhere = tmp_path / "installed game", tmp_path / "elsewhere"
    elsewhere.mkdir()
    pip = (sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
    run(*pip, "--target", target, source(tmp_path), folder=elsewhere)

    def installed(*command):
        return run(*command, folder=elsewhere, PYTHONPATH=str(target))

    where = "from game.core.resources import resource; print(resource('data'), resource('assets'), sep='\\n')"
    folders = installed(sys.executable, "-c", where).splitlines()
    assert folders == [str(target.resolve() / "game" / name) for name in ("data", "assets")]
    for shipped in [ROOT / "data", *(path for path in (ROOT / "assets").iterdir() if path.name != "source")]:
        files = [file.relative_to(ROOT) for file in shipped.rglob("*.*") if not file.name.startswith(".")]
        assert [file for file in files if not (target / "game" / file).is_file()] == []

    anachrony = next(target.glob("*/anachrony*"))
    assert "Chronobot finished with" in installed(anachrony, "replay", GAME)
    targets = installed(anachrony, "screenshot", GAME, "--size", "1366x768", "--out", "table.png", "--json")
    assert "undo" in json.loads(targets)
    assert (elsewhere / "table.png").read_bytes().startswith(b"\x89PNG")
