"""Builds and tries the Windows app under Wine, on Linux. Run by `bootstrap.py wine`.

It needs wine, micromamba, git, Xvfb and xdotool, and works in build/wine.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build_tools.bundle import smoke
from build_tools.bundle.installation import PATIENCE
from build_tools.bundle.layout import ROOT, Unfit
from build_tools.bundle.smoke import eventually, expect

WORK = ROOT / "build" / "wine"
SOURCE = WORK / "source"  # A copy, so that its Windows environment does not replace the checkout's own.
TOOLS = ("wine", "wineserver", "micromamba", "git", "Xvfb", "xdotool")
SOUND_STALL = 8  # Seconds for which SDL looks for a device that is not there.
PYTHON = "3.11"  # 3.14 copies files with CopyFile2, which Wine 8 lacks.
BOOTSTRAP = "build_tools/bootstrap.py"
# The tests that touch files and processes.
TESTS = (
    *("tests/core", "tests/cli", "tests/kit", "tests/session/profile", "tests/session/saving"),
    *("tests/session/test_house_rules.py", "tests/session/test_languages.py", "tests/build_tools"),
    *("tests/core/test_thinker.py", "tests/ai/test_simulation.py", "tests/ai/test_limits.py"),
    *("tests/ui/test_never_losing_a_move.py", "tests/ui/scenes/test_load_and_autosave.py"),
    *("tests/ui/scenes/test_records.py", "tests/ui/scenes/test_folders.py"),
)


def windows_path(path: Path) -> str:
    """Wine shows the whole file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    def __init__(self, display: str) -> None:
        self.python = WORK / f"python-{PYTHON}"
        self.env = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "VIRTUAL_ENV"))},
            "DISPLAY": display,
            "WINEPREFIX": str(WORK / "prefix"),
            # Microsoft's C runtime, as Wine's own sets no errno on a failed lock. No menu entries or debugger.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(map(windows_path, (self.python, self.python / "Library" / "bin"))),
            "LC_ALL": "C.UTF-8",
        }

    def set_up(self) -> None:
        """Install a Windows Python, and a Wine that calls itself Windows 10."""
        if not (self.python / "python.exe").exists():
            where = ["--prefix", str(self.python), "--platform", "win-64", "-c", "conda-forge", "--override-channels"]
            subprocess.run(["micromamba", "create", "-qy", *where, f"python={PYTHON}", "pip"], check=True)
            shutil.rmtree(self.python / "lib", ignore_errors=True)  # A Linux-style twin of Lib.
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")

    def run(self, *words: str, folder: Path = WORK) -> None:
        """Both streams go through a pipe: with standard error on a Linux file, Python dies as it starts."""
        print("wine", *words, flush=True)
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as relay:
            assert relay.stdin is not None
            streams = {"stdin": subprocess.DEVNULL, "stdout": relay.stdin.fileno(), "stderr": subprocess.STDOUT}
            status = subprocess.call(["wine", *words], cwd=folder, env=self.env, **streams)  # type: ignore[arg-type]
            time.sleep(0.2)
            relay.terminate()  # Wine's services keep the pipe open.
        expect(status == 0, f"“wine {' '.join(words[:3])}” to succeed; its output is above")


@contextmanager
def wine_on_a_screen() -> Iterator[Wine]:
    """Wine on a virtual screen. Both are stopped afterwards."""
    with smoke.virtual_screen() as display:
        wine = Wine(display)
        try:
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], env=wine.env)


def copy_source() -> None:
    """The checkout as it is now, beside any environment that an earlier run made."""
    for old in SOURCE.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    listed = subprocess.check_output(["git", "ls-files", "-zco", "--exclude-standard"], cwd=ROOT)
    for name in filter(None, os.fsdecode(listed).split("\0")):
        if (ROOT / name).exists():
            (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, SOURCE / name)


def drag(wine: Wine) -> None:
    """A Worker dragged in the Windows app is placed and saved, and Ctrl+Z and Ctrl+Q work."""
    home = WORK / "home"
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    name, position = smoke.POSITION
    (home / name).write_text(position, encoding="utf-8")
    app = ["wine", str(SOURCE / "dist" / "anachrony" / "anachrony.exe")]
    env = wine.env | {"ANACHRONY_HOME": windows_path(home)}
    shot = [*app, "screenshot", name, *smoke.SIZE, "--out", "table.png", "--json"]
    boxes = json.loads(subprocess.run(shot, cwd=home, env=env, stdin=subprocess.DEVNULL, capture_output=True).stdout)
    xdotool = smoke.xdotool_with(env)
    quiet = subprocess.DEVNULL
    with subprocess.Popen(
        [*app, name, *smoke.SIZE], cwd=home, env=env, stdin=quiet, stdout=quiet, stderr=quiet
    ) as game:
        try:
            start = time.monotonic()
            eventually(lambda: any(home.glob("saves/*.jpg")), "the table to be drawn")
            seconds = time.monotonic() - start
            print(f"With no sound device, the table was drawn and running after {seconds:.1f} s.")
            expect(seconds < SOUND_STALL, "the game not to wait for a sound device")
            frame = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "^Anachrony$"), "a window")[0]
            xdotool("windowfocus", frame, "sleep", 0.5)
            smoke.drag_a_worker(xdotool, frame, boxes, home)
            xdotool("key", "ctrl+z")
            eventually(lambda: smoke.saved_moves(home) == [[]], "Ctrl+Z to undo")
            xdotool("key", "ctrl+q")
            expect(game.wait(PATIENCE) == 0, "a clean exit")
        finally:
            game.kill()
    print("drag: passed", flush=True)


def main() -> int:
    """Set Wine up, build the app, and try it and the tests."""
    try:
        expect(all(map(shutil.which, TOOLS)), f"these to be installed: {', '.join(TOOLS)}")
        SOURCE.mkdir(parents=True, exist_ok=True)
        copy_source()
        with wine_on_a_screen() as wine:
            wine.set_up()
            wine.run("python", BOOTSTRAP, "bundle", folder=SOURCE)
            archive = next(SOURCE.glob("dist/anachrony-*.zip"))
            wine.run("python", "-m", "build_tools.bundle.smoke", windows_path(archive), folder=SOURCE)
            drag(wine)
            wine.run("python", BOOTSTRAP, "test", "-q", *TESTS, folder=SOURCE)
    except (Unfit, OSError, ValueError, subprocess.SubprocessError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"All passed. The Windows app is {archive.relative_to(ROOT)}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
