"""Saving fails, and the player plays on or leaves."""

import json
import random
import time
from pathlib import Path

import pygame
import pytest

from game import Game
from game.core import writer
from game.core.folders import config_folder, saves_by_age, saves_folder, spare_folder
from game.session.lessons import lesson_files
from game.session.profile import library
from game.session.profile.settings import load_settings
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.unsaved import UnsavedScene
from tests.support.desk import Desk
from tests.support.desktop import PLACED, eventually
from tests.support.disk import Disk
from tests.support.inspection import assert_fits_every_size, flaws

READY = {"seats": [{"active": ["scientist", "engineer"], "exosuits": 2}]}
SOLO = {"seed": 3, "chronobot": "normal", "seats": [{"path": "harmony", "leader": "zaida"}]}


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)
    return Disk(monkeypatch)


def moves_in(save):
    return json.loads(save.read_bytes())["moves"]


def settled(desk):
    desk.shell.writer.retry()
    desk.rest(0.1)


def unsaved_desk(disk, *full):
    desk = Desk.at(READY)
    settled(desk)
    disk.full = set(full)
    desk.drag("worker.scientist", "purify")
    settled(desk)
    assert desk.reads("Not saved!")
    return desk


def save_as(desk, path=None):
    desk.click("save_as")
    if path is not None:
        desk.key(pygame.K_a, pygame.KMOD_LCTRL)
        desk.type(str(path))
    desk.click("confirm")
    desk.rest(0.1)


def continued():
    with Desk() as desk:
        desk.click("continue")
        return desk.moves


def open_menu(desk):
    desk.table.open_menu()


def replay_from_start(desk, other):
    open_menu(desk)
    desk.click("replay")
    desk.key(pygame.K_HOME)
    desk.scene._branch()


def fault_twice(desk, other):
    for _ in range(2):
        desk.shell.recover(RuntimeError("the table cannot be drawn"))
    desk.click("confirm", "quit")


WAYS_OUT = {
    "close the window": lambda desk, _: desk.send(pygame.QUIT),
    "close it twice": lambda desk, _: (desk.send(pygame.QUIT), desk.stage.running and desk.send(pygame.QUIT)),
    "a signal": lambda desk, _: desk.send(pygame.QUIT, urgent=True),
    "Ctrl+Q": lambda desk, _: desk.key(pygame.K_q, pygame.KMOD_LCTRL),
    "Quit": lambda desk, _: (open_menu(desk), desk.click("quit")),
    "Main menu": lambda desk, _: (open_menu(desk), desk.click("main_menu")),
    "New game": lambda desk, _: desk.shell.open_new_game(),
    "drop a file": lambda desk, other: desk.send(pygame.DROPFILE, file=str(other)),
    "drop its own save": lambda desk, _: desk.send(pygame.DROPFILE, file=str(desk.table.autosave.path)),
    "play on from the replay": replay_from_start,
    "a lesson": lambda desk, _: desk.shell.start_lesson(lesson_files()[0]),
    "a fault that closes the table": fault_twice,
}


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("seed", range(8))
def test_no_move_is_lost_unless_the_player_agreed(way, seed, disk, home, tmp_path):
    rng, other = random.Random(f"{way} {seed}"), tmp_path / "other.yaml"
    other.write_text("setup: {seed: 9}")
    failures = [set(), {saves_folder()}, {home}]
    agreed = False
    with Desk(game=Game.new(SOLO)) as desk:
        game = desk.game
        settled(desk)  # So that there is a save to be dropped on the window.
        for _ in range(rng.randrange(3, 9)):
            disk.full = rng.choice(failures) if rng.random() < 0.5 else disk.full
            desk.table.play.command(rng.choice(game.legal_commands()))
            if rng.random() < 0.3:
                time.sleep(0.03)
        settled(desk)
        disk.full = failures[seed % 3]  # Some leave at the moment that the disk recovers, with no retry yet made.
        desk.table.play.command(rng.choice(game.legal_commands()))
        desk.shell.writer.flush()
        disk.full = set() if seed == 7 else disk.full
        played = [str(move.command) for move in game.history]
        WAYS_OUT[way](desk, other)
        if isinstance(desk.scene, UnsavedScene):
            assert disk.full and sum(isinstance(scene, UnsavedScene) for scene in desk.stage.scenes) == 1
            answer = rng.choice(["leave", "make room", "save as", "stay"])
            if answer == "leave":
                agreed = True
                desk.click("leave")
            elif answer == "save as":
                save_as(desk, tmp_path / "rescued")
                assert moves_in(tmp_path / "rescued.json") == played
            elif answer == "stay":
                desk.click("cancel")
                assert desk.stage.running
            disk.full = set()
            settled(desk)
            assert not isinstance(desk.scene, UnsavedScene)
    disk.full = set()
    assert agreed or played in [moves_in(save) for save in saves_by_age()]


def test_saving_is_tried_again_by_itself(disk, home):
    with unsaved_desk(disk, home) as desk:
        desk.click("menu")
        assert desk.reads("could not be saved") and not desk.reads("saved after every move")
        disk.full = set()
        eventually(lambda: moves_in(saves_by_age()[0]) == [PLACED] and not desk.shell.safekeeping.failure)
        desk.click("resume")
        desk.rest(0.1)
        assert not desk.reads("Not saved!")


def test_the_question_names_the_cause_and_enter_stays(disk, home):
    with unsaved_desk(disk, home) as desk:
        desk.send(pygame.QUIT)
        assert desk.reads("No space left on device")
        assert_fits_every_size(desk)
        desk.key(pygame.K_RETURN)
        desk.key(pygame.K_RETURN)
        assert desk.scene is desk.table and desk.stage.running


def test_moves_that_were_given_up_are_never_written_later(disk, home):
    with unsaved_desk(disk, home) as desk:
        desk.click("menu", "main_menu", "leave")
        disk.full = set()
        settled(desk)
        assert isinstance(desk.scene, MenuScene) and moves_in(saves_by_age()[0]) == []


def test_a_game_with_nothing_new_in_it_is_left_without_a_question(disk, home):
    with Desk.at(READY) as desk:
        desk.drag("worker.scientist", "purify")
    disk.full = {home}
    with Desk() as desk:
        desk.click("continue")
        desk.send(pygame.QUIT)
        assert not desk.stage.running


def test_a_fault_that_ends_the_program_leaves_the_game_in_the_spare_folder(disk):
    with unsaved_desk(disk, saves_folder()):
        pass
    assert saves_by_age()[0].parent == spare_folder() and continued() == [PLACED]


@pytest.mark.parametrize("typed", [None, "{}/mine.json", '"{}/mine.json"', "{}", "{}/holiday.jpg", "bare name"])
def test_after_save_as_continue_opens_the_newest_and_plays_on_there(typed, disk, tmp_path):
    (tmp_path / "mine.jpg").write_text("a photo")
    with unsaved_desk(disk, saves_folder()) as desk:
        save_as(desk, typed and typed.format(tmp_path))
        assert not desk.reads("Not saved!")
        desk.click("end_turn", "pass")
        desk.rest(3)
        path = desk.table.autosave.path
    with Desk() as desk:
        desk.click("continue")
        assert desk.moves == [PLACED, "pass"] and desk.table.autosave.path == path
    assert (tmp_path / "mine.jpg").read_text() == "a photo" and path.suffix == ".json"


def test_the_suggested_folder_exists_even_if_the_spare_one_cannot_be_made(disk):
    spare_folder().write_text("in the way")
    with unsaved_desk(disk, saves_folder()) as desk:
        desk.click("save_as")
        assert Path(desk.scene.text).parent.is_dir()


def test_a_save_on_a_drive_that_is_gone_is_not_passed_over_for_a_stale_one(disk, tmp_path):
    with unsaved_desk(disk, saves_folder()) as desk:
        save_as(desk, tmp_path / "stick.json")
    (tmp_path / "stick.json").unlink()
    with Desk() as desk:
        desk.click("continue")
        assert desk.reads("stick.json") and desk.reads("cannot be read")
        desk.click("confirm", "load", "delete.0", "confirm")
    assert continued() == []


def test_the_player_is_told_if_continue_will_not_find_the_file(disk, home, tmp_path):
    with unsaved_desk(disk, home) as desk:
        save_as(desk, tmp_path / "stick.json")
        desk.send(pygame.QUIT)
        assert desk.reads("Continue will not find this game") and desk.reads("stick.json") and flaws(desk) == []
        disk.full = set()
        settled(desk)
        assert not desk.stage.running
    assert continued() == [PLACED]


@pytest.fixture
def save():
    with Desk.at(READY) as desk:
        desk.shell.writer.flush()
        desk.drag("worker.scientist", "purify")
    return saves_by_age()[0]


def test_a_sound_save_that_cannot_be_read_is_left_alone_with_the_reason(save, disk):
    before = {path: path.read_bytes() for path in saves_folder().iterdir()}
    disk.unreadable = {save}
    with Desk() as desk:
        desk.click("continue")
        assert desk.reads("Permission denied") and not desk.reads("damaged")
    assert "Permission denied" in library.summary(save).damage
    disk.unreadable = set()
    assert {path: path.read_bytes() for path in saves_folder().iterdir()} == before


def test_a_mistyped_key_in_a_save_is_named_with_its_line(save):
    text = json.dumps(json.loads(save.read_bytes()), indent=1).replace('"rewinds"', '"rewindz"')
    save.write_text(text)
    line = f"line {text[: text.index('rewindz')].count(chr(10)) + 1}"
    assert line in library.summary(save).damage and "rewindz" in library.summary(save).damage
    with Desk() as desk:
        desk.click("continue")
        assert desk.reads("was damaged") and desk.reads(line) and desk.reads("rewindz") and flaws(desk) == []


def test_two_windows_keep_each_others_settings_and_lessons():
    with Desk() as first, Desk() as second:
        for desk, name, value in ((first, "speed", "fast"), (second, "mute", True), (second, "speed", "slow")):
            desk.shell.change(name, value)
            desk.shell.writer.flush()
        first.shell.finish_lesson("workers")
        second.shell.finish_lesson("eras")
        first.shell.change("text_size", "large")
    kept = load_settings()[0]
    assert (kept.speed, kept.mute, kept.text_size) == ("slow", True, "large")
    assert sorted(kept.finished_lessons) == ["eras", "workers"]


def test_settings_that_cannot_be_read_are_neither_set_aside_nor_overwritten(disk):
    with Desk() as desk:
        desk.shell.change("speed", "fast")
    disk.unreadable = {config_folder() / "settings.json"}
    with Desk() as desk:
        desk.shell.change("mute", True)
        desk.shell.writer.flush()
        disk.unreadable = set()
    assert (load_settings()[0].speed, load_settings()[0].mute) == ("fast", True)
    assert [path.name for path in config_folder().iterdir()] == ["settings.json"]
