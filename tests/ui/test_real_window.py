"""The program itself, in a real window under a window manager."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from game.core.folders import config_folder, saves_folder, spare_folder
from game.session.profile.settings import load_settings
from tests.support.desktop import PATIENCE, PLACED, POSITION, ROOT, Desktop, eventually, saved_moves

SIZE = ("--size", "1280x720")
# X's numbers for the keys that undo, redo and open the rules in each layout, and what SDL calls that undo key.
LAYOUTS = {
    "ru": (52, 29, 27, "я"),
    "gr": (52, 29, 27, "ζ"),
    "il": (52, 29, 27, "ז"),
    "fr": (25, 29, 27, "z"),
    "de": (29, 52, 27, "z"),
    "us(dvorak)": (61, 28, 32, "z"),
}
CTRL, ONE = 37, 10


@pytest.fixture
def desktop(tmp_path):
    with Desktop(tmp_path) as desktop:
        yield desktop


def test_a_real_drag_is_played_saved_and_undone_with_no_sound_device(desktop):
    desktop.env["SDL_AUDIODRIVER"] = "none"
    with desktop.game(desktop.position, *SIZE):
        desktop.drag("worker.scientist", "purify")
        eventually(lambda: saved_moves() == [[PLACED]])
        desktop.xdotool("key", "ctrl+z")
        eventually(lambda: saved_moves() == [[]])
    assert desktop.position.read_text() == POSITION


@pytest.mark.parametrize("key", ["F11", "alt+Return"])
def test_full_screen_fills_the_screen_and_goes_back(desktop, key):
    with desktop.game(desktop.position, *SIZE):
        small = desktop.seen["places"]["purify"]
        desktop.xdotool("key", key)
        eventually(lambda: desktop.geometry()[2:] == (1600, 900) and load_settings()[0].full_screen)
        desktop.until(lambda seen: seen["places"]["purify"] != small)
        desktop.click("worker.scientist")
        desktop.click("purify")
        eventually(lambda: saved_moves() == [[PLACED]])
        desktop.xdotool("key", key)
        eventually(lambda: desktop.geometry()[2:] == (1280, 720) and not load_settings()[0].full_screen)


def test_the_shortcuts_work_on_every_layout_and_type_nothing(desktop):
    with desktop.game(desktop.position, *SIZE):
        desktop.drag("worker.scientist", "purify")
        eventually(lambda: saved_moves() == [[PLACED]])
        for layout, (undo, redo, rules, letter) in LAYOUTS.items():
            desktop.run("setxkbmap", layout)
            desktop.xdotool("sleep", 0.2, "keydown", CTRL, "key", undo, "keyup", CTRL)
            eventually(lambda: saved_moves() == [[]])
            assert desktop.seen["raw_key"] == ord(letter), layout
            desktop.xdotool("key", ONE)
            desktop.until(lambda seen: seen["hand"] == "scientist")
            desktop.xdotool("key", "Escape", "keydown", CTRL, "key", redo, "keyup", CTRL)
            eventually(lambda: saved_moves() == [[PLACED]])
            desktop.xdotool("key", rules)
            desktop.until(lambda seen: seen["scene"] == "RulesScene")
            desktop.xdotool("key", "Escape")
            desktop.until(lambda seen: seen["scene"] == "TableScene")
        assert desktop.seen["typed"] == ""


def test_a_name_is_typed_edited_copied_and_pasted(desktop):
    def name_becomes(text):
        desktop.until(lambda seen: seen["fields"].get("name.0") == text)

    with desktop.game(*SIZE):
        desktop.click("new_game")
        desktop.click("name.0")
        desktop.xdotool("key", "A", "a", "Left", "d")
        name_becomes("Ada")
        desktop.xdotool("key", "ctrl+a", "ctrl+c")
        eventually(lambda: desktop.run("xclip", "-o", "-selection", "clipboard") == "Ada")
        (desktop.folder / "clip").write_text("민준\n", encoding="utf-8")
        desktop.start("xclip", "-quiet", "-selection", "clipboard", desktop.folder / "clip", stderr=subprocess.DEVNULL)
        eventually(lambda: desktop.run("xclip", "-o", "-selection", "clipboard").strip() == "민준")
        desktop.xdotool("key", "End", "space", "ctrl+v")
        name_becomes("Ada 민준")
        desktop.run("setxkbmap", "pl")
        desktop.xdotool("sleep", 0.2, "key", "Home", "keydown", 108, "key", 52, "keyup", 108)  # AltGr+Z is not undo.
        name_becomes("żAda 민준")
        typed = desktop.seen["typed"]
        desktop.xdotool("key", "Escape", "sleep", 0.3, "key", "x")
        desktop.until(lambda seen: seen["raw_key"] == ord("x"))
        desktop.click("start")
        eventually(lambda: load_settings()[0].last_setup.seats[0].name == "żAda 민준")
        assert desktop.seen["typed"] == typed


def test_losing_the_focus_in_a_drag_puts_the_worker_back_and_the_click_back_does_nothing(desktop):
    other = desktop.other_window()
    with desktop.game(desktop.position, *SIZE):
        assert desktop.seen["screen_saver"] and not desktop.seen["hushed"]
        assert desktop.seen["order"] == ["frame", "sound"]
        desktop.point_at("worker.scientist", "mousedown", 1)
        desktop.point_at("purify")
        desktop.until(lambda seen: seen["hand"] == "scientist")
        desktop.xdotool("windowactivate", other)
        desktop.until(lambda seen: seen["hand"] == "" and seen["hushed"])
        desktop.xdotool("mouseup", 1)
        desktop.click("menu")
        desktop.until(lambda seen: not seen["hushed"])
        assert (desktop.seen["scene"], saved_moves()) == ("TableScene", [[]])
        desktop.click("menu")
        desktop.until(lambda seen: seen["scene"] == "GameMenuScene")


def test_a_minimised_window_draws_nothing_and_its_computers_wait(desktop):
    desktop.position.write_text("setup: {seed: 1, seats: [{control: random}, {control: random}]}")
    with desktop.game(desktop.position, *SIZE):
        desktop.xdotool("windowminimize", desktop.window)
        desktop.until(lambda seen: seen["hushed"])
        time.sleep(1)
        before = desktop.seen["frames"], saved_moves()
        time.sleep(2.5)
        assert (desktop.seen["frames"], saved_moves()) == before
        desktop.xdotool("windowactivate", desktop.window)
        eventually(lambda: saved_moves() != before[1])


def test_the_window_comes_back_where_it_was_left_time_after_time(desktop):
    with desktop.game():
        desktop.xdotool("windowsize", desktop.window, 1100, 640, "windowmove", desktop.window, 210, 120)
        eventually(lambda: (place := load_settings()[0].window) and place.width == 1100 and place.y > 120)
        left = desktop.geometry()
    for _ in range(2):
        with desktop.game():
            time.sleep(0.6)
            assert desktop.geometry() == left
    with desktop.game():
        desktop.run("wmctrl", "-i", "-r", desktop.window, "-b", "add,maximized_vert,maximized_horz")
        eventually(lambda: load_settings()[0].window.maximised)
    with desktop.game():
        eventually(lambda: desktop.geometry()[2] == 1600)
        desktop.run("wmctrl", "-i", "-r", desktop.window, "-b", "remove,maximized_vert,maximized_horz")
        eventually(lambda: desktop.geometry()[2:] == (1100, 640) and not load_settings()[0].window.maximised)


def test_a_window_left_on_a_screen_that_has_gone_opens_on_this_one(desktop):
    config_folder().mkdir()
    place = {"x": 2600, "y": -900, "width": 3000, "height": 1700}
    (config_folder() / "settings.json").write_text(json.dumps({"format": 2, "window": place}))
    with desktop.game():
        rectangle = desktop.run("wmctrl", "-lG").split()[2:6]
    assert (
        int(rectangle[2]) <= 1600 and int(rectangle[3]) < 900 and 0 <= int(rectangle[0]) < 10 < int(rectangle[1]) < 90
    )


def test_on_a_4k_screen_the_first_window_takes_most_of_it(tmp_path):
    with Desktop(tmp_path, "3840x2160") as desktop, desktop.game():
        assert 3072 < desktop.geometry()[2] < 3840


def test_closing_a_minimised_window_with_unsaved_moves_brings_it_back_to_ask(desktop):
    saves_folder().write_text("in the way")
    with desktop.game(desktop.position, *SIZE):
        desktop.drag("worker.scientist", "purify")
        desktop.until(lambda seen: "end_turn" in seen["places"])
        desktop.xdotool("windowminimize", desktop.window, "sleep", 0.5)
        desktop.run("wmctrl", "-i", "-c", desktop.window)
        desktop.until(lambda seen: "The game is not saved" in seen["texts"])
        saves_folder().unlink()
        assert desktop.program.wait(PATIENCE) == 0
    assert saved_moves() == [[PLACED]]


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 0), ("SIGHUP", 0), ("SIGINT", 130)])
def test_a_signal_to_end_puts_unsaved_moves_in_the_spare_folder(desktop, name, status):
    saves_folder().write_text("in the way")
    with desktop.game(desktop.position, *SIZE, status=status):
        desktop.drag("worker.scientist", "purify")
        desktop.until(lambda seen: "end_turn" in seen["places"])
        desktop.program.send_signal(getattr(signal, name))
        desktop.program.wait(PATIENCE)
    assert saved_moves() == [[PLACED]] and len([*spare_folder().glob("*.json")]) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    env = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    }
    done = subprocess.run([sys.executable, "-m", "game"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith("No display was found")


def test_the_loop_is_played_with_a_real_drag_and_key(desktop, tmp_path):
    setup = "{seed: 19026, agents: [{agent: ember}, {agent: bramble}], first: 0}"
    (file := tmp_path / "loop.yaml").write_text(f"setup: {setup}\nmoves: [play bone_flute]\n")
    with desktop.game("loop", file, *SIZE):
        desktop.drag("clone.end:dawn", "era.dawn")
        eventually(lambda: saved_moves() == [["play bone_flute", "clone end:dawn dawn"]])
        desktop.xdotool("key", "ctrl+z")
        eventually(lambda: saved_moves() == [["play bone_flute"]])
