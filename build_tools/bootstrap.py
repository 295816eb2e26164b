"""Set up Anachrony in its own environment, .venv, and run it.

bootstrap.py play [ARGS]         start the game; ARGS go to the anachrony command
bootstrap.py test [PYTEST ARGS]  run the tests
bootstrap.py lint                check style, formatting, types and imports
bootstrap.py sprites [SHEET...]  rebuild the sprite sheets from their SVG sources
bootstrap.py screenshots         redraw the README's pictures
bootstrap.py bundle              build an app that needs no Python, and its archive, in dist
bootstrap.py wine                on Linux, build the Windows app under Wine and try it
"""

# Standard library only, and in Python 3.6 syntax, so that an old Python gets as far as this message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Anachrony needs Python 3.11 or later, but this is Python {sys.version.split()[0]}.\n"
        "Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )

import hashlib
import importlib.util
import json
import os
import subprocess
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def recipe() -> str:
    """A hash of what the environment is built from."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()


def is_writable(folder: Path) -> bool:
    """Found by trying, since os.access ignores Windows's permissions."""
    probe = folder / f".probe-{os.getpid()}"
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def environment() -> Path:
    """A read-only checkout that is not already set up gets an environment in the player's cache."""
    beside = ROOT / ".venv"
    with suppress(OSError, ValueError, LookupError, TypeError):
        stamp = json.loads((beside / "bootstrap.json").read_text(encoding="utf-8"))
        if (stamp["root"], stamp["recipe"]) == (str(ROOT), recipe()):
            return beside
    if is_writable(ROOT):
        return beside
    chosen = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    cache = Path(chosen) if chosen else Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return cache / "anachrony" / f"venv-{hashlib.sha256(os.fsencode(ROOT)).hexdigest()[:12]}"


VENV = environment()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "bootstrap.json"  # Written last, so an environment without it is half made.
LINTERS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"],
}


class Stop(Exception):
    """The message says what went wrong and what to do."""


def tell(message: str) -> None:
    """Standard output is left to the command, which may be printing JSON."""
    print(message, file=sys.stderr, flush=True)


def run(command: list[str | Path], folder: Path | None = None, *, progress: bool = False) -> int:
    """Run a command and return its status. With `progress`, its output goes to stderr."""
    return subprocess.call(command, cwd=folder, stdout=sys.stderr if progress else None)


def sound_stamp() -> dict[str, object]:
    """What the environment holds; nothing if it is half made, was moved, or has lost its Python."""
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
        if (
            stamp["root"] == str(ROOT)
            and subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
        ):
            return dict(stamp)
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return {}


def create() -> None:
    """Make the virtual environment, or stop with what to install."""
    if not all(importlib.util.find_spec(module) for module in ("venv", "ensurepip")):
        raise Stop(
            "This Python cannot make environments, because its venv or ensurepip module is missing.\n"
            f"On Debian and Ubuntu, run: sudo apt install python3.{sys.version_info.minor}-venv\n"
            "Elsewhere, install Python from https://www.python.org/downloads/. Then run this command again."
        )
    tell(f"{'Remaking the unusable' if VENV.exists() else 'Making an'} environment in {VENV} ...")
    # This script may itself be running in the environment that is about to be cleared.
    python = getattr(sys, "_base_executable", sys.executable)
    if run([python, "-m", "venv", "--clear", VENV], progress=True):
        raise Stop(
            f"The environment could not be made. Check that you can write to {VENV.parent} and that the disk has room."
        )


def install(extras: list[str]) -> None:
    """Install the game into the environment, with these extras."""
    tell(f"Downloading and installing the game's {'libraries and development tools' if extras else 'libraries'} ...")
    pip: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    if run([*pip, "--editable", f".[{','.join(extras)}]" if extras else "."], ROOT, progress=True):
        raise Stop(
            "The libraries could not be downloaded or installed; pip's reason is above.\n"
            "Check your internet connection and any proxy (HTTPS_PROXY), then run this command again."
        )
    # Python 3.11 reads this file in the locale's encoding, and cannot start if the checkout's path is not in it.
    for link in VENV.glob("**/site-packages/*anachrony.pth"):
        if not link.read_bytes().isascii():
            link.write_text(f"import os, sys; sys.path.append(os.fsdecode({os.fsencode(ROOT)!r}))\n", encoding="ascii")


def prepare(extra: str) -> None:
    """`extra` is the group of tools in pyproject.toml that is needed, if any."""
    stamp = sound_stamp()
    held = str(stamp.get("extras", "")).split() if stamp.get("recipe") == recipe() else None
    if held is not None and extra in ("", *held):
        return
    extras = sorted({*(held or ()), *extra.split()})
    if not stamp:
        create()
    install(extras)
    STAMP.write_text(json.dumps({"root": str(ROOT), "recipe": recipe(), "extras": " ".join(extras)}), encoding="utf-8")
    tell("Ready.")


def play(args: list[str]) -> int:
    """Files are named from the player's own folder; -P keeps that folder off the import path."""
    return run([PYTHON, "-P", "-m", "game", *args])


def test(args: list[str]) -> int:
    """Paths are taken from the checkout's root. A later -n overrides this one."""
    return run([PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *args], ROOT)


def lint(args: list[str]) -> int:
    """Run every linter, and name those that failed."""
    failed = []
    for name, command in LINTERS.items():
        tell(f"Running {name} ...")
        if run([PYTHON, *command], ROOT):
            failed.append(name)
    if failed:
        raise Stop(f"These checks failed: {', '.join(failed)}.")
    return 0


def sprites(args: list[str]) -> int:
    """Build the sprite sheets."""
    return run([PYTHON, ROOT / "build_tools" / "assets" / "build_sprites.py", *args])


def bundle(args: list[str]) -> int:
    """Build the packaged app."""
    return run([PYTHON, "-m", "build_tools.bundle.build"], ROOT)


def wine(args: list[str]) -> int:
    """Build and try the Windows app."""
    return run([PYTHON, "-m", "build_tools.bundle.wine"], ROOT)


def screenshots(args: list[str]) -> int:
    """Redraw the manual's pictures."""
    return run([PYTHON, "-m", "build_tools.pictures.screenshots", *args], ROOT)


COMMANDS = {command.__name__: command for command in (play, test, lint, sprites, screenshots, bundle, wine)}
EXTRAS = {"play": "", "wine": "", "bundle": "bundle"}


def main(words: list[str]) -> int:
    """Prepare the environment, and run a command in it."""
    if words in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not words or words[0] not in COMMANDS or (words[0] in ("lint", "bundle", "wine") and words[1:]):
        tell(f"“{' '.join(words)}” is not a command.\n\n{__doc__}" if words else str(__doc__))
        return 2
    try:
        prepare(EXTRAS.get(words[0], "dev"))
        return COMMANDS[words[0]](words[1:])
    except (Stop, OSError) as error:
        tell(str(error))
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
