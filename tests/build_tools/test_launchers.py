"""The launchers, in a checkout whose bootstrap script only notes how it was started."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

LAUNCHERS = Path(__file__).parents[2] / "launchers"
BOOTSTRAP = "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit(3)"

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs sh")


def script(file, text):
    file.write_text(f"#!/bin/sh\n{text}\n")
    file.chmod(0o755)


@pytest.fixture
def launchers(tmp_path, monkeypatch):
    root, programs = tmp_path / 'Bob\'s "gra" 100% $5 游戏', tmp_path / "bin"
    (root / "build_tools").mkdir(parents=True)
    (root / "build_tools" / "bootstrap.py").write_text(BOOTSTRAP)
    programs.mkdir()
    for name in ("sh", "dirname", "readlink", "sed", "mkdir", "cat"):
        (programs / name).symlink_to(shutil.which(name))
    script(programs / "python3", "exit 1")  # Too old.
    script(programs / "python3.12", f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(LAUNCHERS, root / "launchers")


def run(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)


def exec_words(entry, **codes):
    """As the Desktop Entry Specification reads them."""
    line = re.search(r"^Exec=(.*)", entry.read_text(encoding="utf-8"), re.MULTILINE)[1].replace("\\\\", "\\")
    words = [
        re.sub(r"\\(.)", r"\1", word[1]) if word[1] else word[0] for word in re.finditer(r'"((?:\\.|[^"])*)"|\S+', line)
    ]
    return [re.sub(r"%(.)", lambda code: str({"%": "%", **codes}[code[1]]), word) for word in words]


@pytest.mark.parametrize("name", ["anachrony.sh", "Anachrony.command"])
def test_a_launcher_finds_a_new_enough_python_and_passes_on_arguments_and_status(name, launchers):
    done = run(launchers / name, "my game.json")
    assert (done.returncode, json.loads(done.stdout)) == (3, ["play", "my game.json"])


def test_with_no_python_it_says_where_to_get_one(launchers, tmp_path):
    (tmp_path / "bin" / "python3.12").unlink()
    done = run(launchers / "anachrony.sh")
    assert done.returncode == 1 and "python.org" in done.stderr


def test_from_a_file_manager_it_opens_one_terminal(launchers, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "none")
    script(tmp_path / "bin" / "xterm", 'echo terminal; shift; exec "$@"')
    done = subprocess.run([launchers / "anachrony.sh"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert done.stdout.splitlines() == ["terminal", '["play"]']


def test_the_desktop_file_works_where_it_lies(launchers):
    entry = launchers / "anachrony.desktop"
    assert json.loads(run(*exec_words(entry, k=entry)).stdout) == ["play"]


@pytest.mark.parametrize("is_app", [False, True])
def test_the_menu_entry_starts_the_checkout_or_the_app(is_app, launchers, tmp_path):
    if is_app:
        script(launchers / "anachrony", 'echo "app $1"')
    assert run(launchers / "add-to-menu.sh").returncode == 0
    done = run(*exec_words(tmp_path / "share" / "applications" / "anachrony.desktop", f="a b"))
    assert done.stdout == ("app a b\n" if is_app else '["play", "a b"]\n')


def test_the_batch_file_is_ascii_with_crlf():
    text = (LAUNCHERS / "Anachrony.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
