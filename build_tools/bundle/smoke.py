"""Tries an archive of the app as a player would. Needs only the standard library, and on Linux Xvfb and xdotool.

python3 -m build_tools.bundle.smoke ARCHIVE
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from build_tools.bundle.installation import PATIENCE, Installation
from build_tools.bundle.layout import NOTICES, ROOT, SHIPPED, Unfit, checked_size, program

T = TypeVar("T")
Xdotool = Callable[..., list[str]]
POSITION = ("pozycja ż.yaml", "setup: {seed: 1}\nposition: {seats: [{active: [scientist], exosuits: 1}]}\n")
COMPUTER = ("computer.yaml", "setup: {seed: 1, seats: [{control: normal}, {}]}\n")
SIZE = ("--size", "1366x768")


def expect(holds: object, what: str) -> None:
    """Fail the smoke test unless something holds."""
    if not holds:
        raise Unfit(f"Expected {what}.")


def eventually(look: Callable[[], T], what: str) -> T:
    """Wait for `look` to return something true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        expect(time.monotonic() < deadline, what)
        time.sleep(0.1)
    return found


def saved_moves(home: Path) -> list[list[str]]:
    """The moves in each of the user's saves."""
    return [json.loads(save.read_bytes())["moves"] for save in (home / "saves").glob("*.json")]


def places(game: Installation) -> dict[str, list[int]]:
    """Where the table's targets are, by name."""
    return dict(json.loads(game.run("screenshot", game.write(*POSITION), *SIZE, "--out", "table.png", "--json")))


@contextmanager
def virtual_screen(size: str = "1600x900") -> Iterator[str]:
    """Runs Xvfb, and gives its DISPLAY."""
    expect(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool to be installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            expect(number, "Xvfb to start")
            yield f":{number}"
        finally:
            server.terminate()


def xdotool_with(env: dict[str, str]) -> Xdotool:
    """A function that runs xdotool in this environment, and returns the words that it prints."""

    def xdotool(*args: object) -> list[str]:
        words = [str(shutil.which("xdotool")), *map(str, args)]
        return subprocess.run(words, env=env, capture_output=True, text=True).stdout.split()

    return xdotool


@contextmanager
def screen(game: Installation) -> Iterator[Xdotool]:
    """A virtual screen for the game, and xdotool on it."""
    with virtual_screen() as game.env["DISPLAY"]:
        try:
            yield xdotool_with(game.env)
        finally:
            del game.env["DISPLAY"]


def contents(game: Installation) -> None:
    """The app is small enough, and has its notices and all its data."""
    checked_size(game.app)
    expect("pygame-ce" in (game.app / NOTICES).read_text(encoding="utf-8"), "the licence notices")
    inside = next(game.app.glob("**/game/data"), game.app).parent
    for file in (file for folder in SHIPPED for file in (ROOT / folder).rglob("[!.]*")):
        expect((inside / file.relative_to(ROOT)).exists(), f"{file.relative_to(ROOT)} in the app")
    expect(not any(game.app.rglob("*.svg")), "no art sources in the app")


def replay(game: Installation) -> None:
    """A recorded game replays to its end."""
    recorded = (ROOT / "tests" / "games" / "solo_normal.yaml").read_text(encoding="utf-8")
    expect("Chronobot finished with" in game.run("replay", game.write("solo.yaml", recorded)), "a whole game's log")


def lesson(game: Installation) -> None:
    """A shipped lesson passes `check`."""
    file = next(game.app.glob("**/game/data/lessons/*.yaml"))
    expect("is fine" in game.run("check", str(file)), "a lesson's steps to be drawn")


def screenshot(game: Installation) -> None:
    """The table can be drawn to a file."""
    expect("purify" in places(game), "the table's places")
    expect((game.home / "table.png").read_bytes().startswith(b"\x89PNG"), "a picture")


def simulate(game: Installation) -> None:
    """Two processes play the same games as one."""
    words = ("simulate", "--seats", "normal,random", "--games", "2", "--json", "--jobs")
    one, two = game.run(*words, "1"), game.run(*words, "2")
    expect(one == two and len(two.splitlines()) == 2, "the same two games from one process and from two")


def bad_file(game: Installation) -> None:
    """A broken file gets a message and no traceback."""
    message = game.run(game.write("bad.yaml", "setup: ["), status=2)
    expect("bad.yaml" in message and "Traceback" not in message, "a message that names the file")


def pipes(game: Installation) -> None:
    """The version is printed, a pipe gets UTF-8, and one that closes early ends the app quietly."""
    expect(game.run("--version").startswith("anachrony "), "the version")
    file = game.write("name.yaml", "setup: {seed: 1, seats: [{name: Жора}, {name: 민준}]}")
    expect({"Жора", "민준"} <= set(game.run("replay", file).split()), "the names in UTF-8")
    with game.started("replay", file, output=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        process.stdout.close()
        expect(process.wait(PATIENCE) == 0 and not process.stderr.read(), "a quiet exit when the pipe is closed")


def window(game: Installation) -> None:
    """The window opens and stays open."""
    with game.started(game.write(*POSITION)) as process:
        eventually(lambda: saved_moves(game.home) or process.poll() is not None, "the game to be saved")
        time.sleep(3)
        expect(process.poll() is None, "the window to stay open")


def drag_a_worker(xdotool: Xdotool, frame: str, boxes: dict[str, list[int]], home: Path) -> None:
    """In a window that has POSITION open."""
    for name, *button in [("worker.scientist", "mousedown", "1"), ("mine.1",), ("purify", "mouseup", "1")]:
        x, y, width, height = boxes[name]
        xdotool("mousemove", "--window", frame, x + width // 2, y + height // 2, "sleep", 0.1, *button)
    eventually(lambda: saved_moves(home) == [["place scientist purify"]], "the drag to be played and saved")


def drag(game: Installation) -> None:
    """A Worker dragged with the real pointer is placed and saved."""
    boxes = places(game)
    with screen(game) as xdotool, game.started(game.write(*POSITION), *SIZE) as process:
        eventually(lambda: saved_moves(game.home) == [[]], "the game to be saved")
        frame = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", process.pid), "a window")[0]
        drag_a_worker(xdotool, frame, boxes, game.home)
        process.terminate()
        expect(process.wait(PATIENCE) == 0, "a clean exit")


def thinkers(parent: int) -> list[Path]:
    """Its children that multiprocessing started, as their folders in /proc."""
    found = []
    for listing in Path(f"/proc/{parent}/task").glob("*/children"):
        with suppress(OSError):  # A thread or a child may end meanwhile.
            children = [Path("/proc", pid) for pid in listing.read_text().split()]
            found += [child for child in children if b"--multiprocessing-fork" in (child / "cmdline").read_bytes()]
    return found


def computer(game: Installation) -> None:
    """If its child failed, the window would end it and think by itself, so the first child must outlast the move."""
    for save in (game.home / "saves").glob("*"):
        save.unlink()
    with screen(game), game.started(game.write(*COMPUTER), *SIZE) as process:
        first = eventually(lambda: thinkers(process.pid), "a child process to think")
        eventually(lambda: any(saved_moves(game.home)), "the computer's move to be saved")
        expect(saved_moves(game.home)[0][0].startswith("power_up"), "the computer to power up")
        expect(thinkers(process.pid) == first, "the child process to have answered")
        expect((first[0] / "cmdline").read_bytes().startswith(bytes(program(game.app))), "the child to be the app")
        process.terminate()
        expect(process.wait(PATIENCE) == 0, "a clean exit")
    expect(not first[0].exists(), "the child process to end with the app")
    expect(not (game.home / "reports").exists(), "no error report")


def dialog(game: Installation) -> None:
    """Started as a desktop starts it, with nowhere to print."""
    with (
        screen(game) as xdotool,
        game.started(game.write("bad.yaml", "setup: ["), output=subprocess.DEVNULL) as process,
    ):
        frame = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "Anachrony"), "a dialog")[0]
        xdotool("windowfocus", frame, "sleep", 0.3, "key", "Return")
        expect(process.wait(PATIENCE) == 2, "status 2 once the dialog is closed")
    expect("bad.yaml" in (game.home / "config" / "last-error.txt").read_text(encoding="utf-8"), "the message in a file")


def main() -> int:
    """Unpack an archive, and run every check on it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    on_screen = [drag, computer, dialog] if sys.platform == "linux" else [window]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            game = Installation(archive, Path(folder))
            before = game.listing()
            for check in (contents, replay, lesson, screenshot, simulate, bad_file, pipes, *on_screen):
                start = time.monotonic()
                check(game)
                print(f"{check.__name__}: passed in {time.monotonic() - start:.1f} s", flush=True)
            expect(game.listing() == before, "the app's folder to be left as it was")
        except (Unfit, OSError, subprocess.SubprocessError) as error:
            print(error, file=sys.stderr)
            return 1
        finally:
            if sys.platform != "win32":
                subprocess.run(["chmod", "-R", "u+w", folder])
    return 0


if __name__ == "__main__":
    sys.exit(main())
