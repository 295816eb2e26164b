"""The program itself, in a real window on a virtual screen, moved by a real pointer."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest

from game.core.folders import saves_by_age
from game.session.profile.settings import load_settings

ROOT = Path(__file__).parents[2]
POSITION = "setup: {seed: 1}\nposition: {seats: [{active: [scientist], exosuits: 1}]}\n"
PATIENCE = 60


def anachrony(*args):
    return [sys.executable, "-m", "game", *map(str, args)]


def without(*names):
    return {name: value for name, value in os.environ.items() if name not in names}


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, "nothing happened"
        time.sleep(0.1)
    return found


def saved_moves():
    return [json.loads(save.read_text())["moves"] for save in saves_by_age()]


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def places_in(file, size):
    shot = anachrony("screenshot", file, "--size", size, "--out", file.with_suffix(".png"), "--json")
    return json.loads(subprocess.check_output(shot, cwd=ROOT))


def on_screen(display):
    return {**without("WAYLAND_DISPLAY"), "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none"}


def run_xdotool(env, *args):
    return subprocess.run(["xdotool", *map(str, args)], env=env, capture_output=True, text=True).stdout.split()


@contextmanager
def running(command, env):
    with subprocess.Popen(command, cwd=ROOT, env=env) as program:
        try:
            yield program
        finally:
            program.terminate()


def test_a_real_drag_is_played_saved_and_undone_with_no_sound_device(display, tmp_path):
    file = tmp_path / "position.yaml"
    file.write_text(POSITION)
    places, env = places_in(file, "1366x768"), on_screen(display)
    xdotool = partial(run_xdotool, env)

    def point_at(name):
        x, y, w, h = places[name]
        xdotool("mousemove", "--window", window, x + w // 2, y + h // 2, "sleep", 0.1)

    with running(anachrony(file, "--size", "1366x768"), env) as program:
        eventually(lambda: saved_moves() == [[]])
        window = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", program.pid))[0]
        point_at("worker.scientist")
        xdotool("mousedown", 1)
        point_at("mine.1")
        point_at("purify")
        xdotool("mouseup", 1)
        eventually(lambda: saved_moves() == [["place scientist purify"]])
        xdotool("windowfocus", window, "sleep", 0.2, "key", "ctrl+z")
        eventually(lambda: saved_moves() == [[]])
    assert program.returncode == 0
    assert file.read_text() == POSITION


def test_f11_fills_the_screen_and_goes_back(display, tmp_path):
    """Only a window manager can make a window full screen."""
    if not shutil.which("openbox"):
        pytest.skip("needs openbox")
    file = tmp_path / "position.yaml"
    file.write_text(POSITION)
    places = places_in(file, "1600x900")
    env = on_screen(display) | {"HOME": str(tmp_path)}
    xdotool = partial(run_xdotool, env)

    def has_size(width, height):
        return {f"WIDTH={width}", f"HEIGHT={height}"} <= set(xdotool("getactivewindow", "getwindowgeometry", "--shell"))

    with running(["openbox"], env):
        eventually(lambda: xdotool("get_num_desktops"))
        with running(anachrony(file, "--size", "1280x720"), env):
            eventually(lambda: saved_moves() == [[]] and has_size(1280, 720))
            xdotool("sleep", 0.5, "key", "F11")
            eventually(lambda: has_size(1600, 900) and load_settings()[0].full_screen)
            for name in ("worker.scientist", "purify"):
                x, y, w, h = places[name]
                xdotool("sleep", 0.5, "mousemove", x + w // 2, y + h // 2, "sleep", 0.1, "click", 1)
            eventually(lambda: saved_moves() == [["place scientist purify"]])
            xdotool("key", "F11")
            eventually(lambda: has_size(1280, 720) and not load_settings()[0].full_screen)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    done = subprocess.run(
        anachrony(),
        cwd=ROOT,
        env=without("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2
    assert done.stderr.startswith("No display was found")
