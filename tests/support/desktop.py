"""A virtual screen with a window manager, on which the real program is moved by a real pointer and keys."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from build_tools.bundle.smoke import virtual_screen
from game.core.folders import saves_by_age

ROOT = Path(__file__).parents[2]
POSITION = "setup: {seed: 1}\nposition: {seats: [{active: [scientist], exosuits: 1}]}\n"
PLACED = "place scientist purify"
PATIENCE = 60
TOOLS = ("Xvfb", "xdotool", "openbox", "setxkbmap", "wmctrl", "xclip")
OTHER_WINDOW = """
import os, pygame, time
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Or SDL would replace the window with another.
window = pygame.Window("Other", (120, 90), (20, 40))
while True:
    pygame.event.get(), window.get_surface(), window.flip(), time.sleep(0.05)
"""


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "nothing happened"
        time.sleep(0.05)
    return found


def saved_moves():
    return [json.loads(save.read_text())["moves"] for save in saves_by_age()]


class Desktop(ExitStack):
    def __init__(self, folder, size="1600x900"):
        super().__init__()
        if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
            pytest.skip(f"needs {missing}")
        self.folder, self.position = folder, folder / "position.yaml"
        self.position.write_text(POSITION)
        self.env = {name: value for name, value in os.environ.items() if name not in ("WAYLAND_DISPLAY", "XMODIFIERS")}
        self.env |= {"DISPLAY": self.enter_context(virtual_screen(size)), "SDL_VIDEODRIVER": "x11"}
        self.env |= {"HOME": str(folder), "LC_ALL": "C.UTF-8", "WATCH": str(folder / "seen.json")}
        self.start(
            "openbox", "--startup", f"touch '{folder}/ready'", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        eventually((folder / "ready").exists)
        self.xdotool("key", "shift")  # xdotool's own keyboard appears with its first key, and resets the layout.

    def start(self, *command, **streams):
        process = self.enter_context(subprocess.Popen(command, cwd=ROOT, env=self.env, **streams))
        self.callback(process.kill if command[0] == sys.executable else process.terminate)
        return process

    def run(self, *command):
        return subprocess.run([*map(str, command)], env=self.env, capture_output=True, text=True).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words).split()

    def window_of(self, process):
        window = eventually(lambda: self.xdotool("search", "--onlyvisible", "--pid", process.pid))[0]
        eventually(lambda: self.xdotool("getactivewindow") == [window])
        return window

    def other_window(self):
        return self.window_of(self.start(sys.executable, "-c", OTHER_WINDOW))

    @contextmanager
    def game(self, *args, status=0):
        """The program, from its first frame. It is then asked to end, unless it has."""
        Path(self.env["WATCH"]).unlink(missing_ok=True)
        self.program = self.start(sys.executable, "-m", "tests.support.watched", *map(str, args))
        self.window = self.window_of(self.program)
        self.until(lambda seen: seen["frames"] and not seen["hushed"])
        yield self
        self.program.terminate()
        assert self.program.wait(PATIENCE) == status

    @property
    def seen(self):
        with suppress(FileNotFoundError):
            return json.loads(Path(self.env["WATCH"]).read_text())
        return {"frames": 0}

    def until(self, holds):
        eventually(lambda: holds(self.seen))

    def point_at(self, name, *then):
        place = eventually(lambda: self.seen["places"].get(name))
        self.xdotool("mousemove", "--window", self.window, *place, "sleep", 0.1, *then)

    def click(self, name):
        self.point_at(name, "click", 1, "sleep", 0.35)

    def drag(self, start, end):
        self.point_at(start, "mousedown", 1)
        self.point_at(end, "mouseup", 1)

    def geometry(self):
        values = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.window))
        return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
