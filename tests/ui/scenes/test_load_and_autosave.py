"""The Load screen, and everything that could cost a player a game."""

import json
import os

import pygame
import pytest

from game import Game
from game.cli import main
from game.core.folders import saves_by_age, saves_folder, thumbnail_path
from game.kit.loop import Loop
from game.rules.actions import placement
from game.session.profile import library
from game.ui.scenes.menu import MenuScene
from game.ui.table.board import market
from tests.support.desk import Desk
from tests.support.inspection import flaws

READY = {"seats": [{"active": ["scientist", "engineer"], "exosuits": 2}]}


def stored(path):
    return json.loads(path.read_text())["moves"]


@pytest.fixture
def save():
    with Desk.at({**READY, "era": 3}) as desk:
        desk.drag("worker.scientist", "purify")
        desk.stage.targets()
        desk.rest(2)
    (path,) = saves_by_age()
    return path


def test_a_game_is_listed_with_its_picture_players_era_and_date(save):
    os.utime(save, (1_750_000_000,) * 2)
    assert pygame.image.load(thumbnail_path(save)).size == (384, 216)
    with Desk() as desk:
        desk.click("load")
        assert desk.reads("Ada and Bram")
        assert desk.reads("Era 3, last played 2025-06-1")
        desk.click("open.0")
        assert desk.moves == ["place scientist purify"]


def test_a_secret_hand_never_reaches_the_picture():
    with Desk(game=Game.new({"modules": ["asset_draft"]})) as desk:
        desk.click("continue")
        desk.stage.targets()
        desk.rest(2)
    assert not thumbnail_path(saves_by_age()[0]).exists()


def test_rename_export_and_delete(save):
    with Desk() as desk:
        desk.click("load", "rename.0")
        desk.type("../{a} Sunday")
        desk.click("confirm")
        assert desk.reads("../{a} Sunday")
        desk.click("export.0", "confirm")
        (copy,) = library.export_folder().glob("*.json")
        desk.click("delete.0", "cancel")
        assert saves_by_age() == [save]
        desk.click("delete.0", "confirm", "close")
        assert saves_by_age() == []
        assert not desk.enabled("continue")
        desk.send(pygame.DROPFILE, file=str(copy))
        assert desk.moves == ["place scientist purify"]


def test_of_a_thousand_saves_only_a_page_is_read_and_a_bad_one_hides_no_other(save, monkeypatch):
    for number in range(1000):
        os.link(save, save.with_name(f"{number}.json"))
    save.with_name("bad.json").write_text("{")
    read, summary = [], library.summary
    monkeypatch.setattr(library, "summary", lambda path: read.append(path) or summary(path))
    with Desk() as desk:
        desk.click("load")
        assert len(read) == 6
        assert desk.reads("bad.json")
        assert desk.texts().count("Ada and Bram") == 5
        desk.click("older")
        assert desk.reads("Page 2 of 167")


def test_a_dropped_file_that_is_no_game_changes_nothing(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    with Desk.at(READY) as desk:
        game = desk.game
        desk.send(pygame.DROPFILE, file=str(tmp_path / "notes.txt"))
        assert desk.reads("notes.txt")
        desk.click("confirm")
        assert desk.game is game


def test_continue_falls_back_to_the_previous_copy_and_says_so():
    with Desk.at(READY) as desk:
        for gesture in (("worker.scientist", "purify"), ("end_turn",), ("pass",)):
            desk.click(*gesture)
            desk.shell.writer.flush()
    saves_by_age()[0].write_text('{"format": 1, "set')
    with Desk() as desk:
        desk.click("continue")
        assert desk.reads("damaged")
        desk.click("confirm")
        assert desk.moves == ["place scientist purify"]


def test_two_windows_never_write_the_same_file(save):
    with Desk() as first, Desk() as second:
        first.click("continue")
        second.click("continue")
        assert second.reads("another window")
        second.click("confirm", "undo")
        first.click("end_turn", "pass")
    assert stored(save) == ["place scientist purify", "pass"]
    assert [stored(path) for path in saves_by_age() if path != save] == [[]]


def test_when_the_game_cannot_be_saved_play_goes_on_with_a_warning_and_save_as(tmp_path):
    saves_folder().parent.mkdir(parents=True, exist_ok=True)
    saves_folder().write_text("in the way")
    (tmp_path / "taken.json").write_text("mine")
    with Desk.at(READY) as desk:
        desk.drag("worker.scientist", "purify")
        desk.shell.writer.flush()
        desk.rest(0.1)
        assert desk.reads("Not saved!")
        assert flaws(desk) == []
        desk.click("save_as")
        for name, problem in (
            ("taken.json", "already exists"),
            ("no/such.json", "cannot be written"),
            ("new.json", ""),
        ):
            desk.key(pygame.K_a, pygame.KMOD_LCTRL)
            desk.type(str(tmp_path / name))
            desk.click("confirm")
            assert desk.reads(problem)
            assert flaws(desk) == []
        desk.click("end_turn", "pass")
        desk.rest(0.1)
        assert not desk.reads("Not saved!")
    assert stored(tmp_path / "new.json") == ["place scientist purify", "pass"]
    assert (tmp_path / "taken.json").read_text() == "mine"


def broken(*_):
    raise ZeroDivisionError("the fault")


def run_window(desk, *events):
    """Through the real loop, which is what catches a fault."""
    pygame.display.init()
    frame = pygame.Window("test", desk.surface.size)
    pygame.event.clear()
    faults = []

    def recover(error):
        faults.append(error)
        desk.shell.recover(error)
        pygame.event.post(pygame.Event(pygame.QUIT))

    for event in events:
        pygame.event.post(event)
    Loop(frame, desk.stage).run(recover)
    frame.destroy()
    return faults


def test_an_unexpected_error_keeps_the_game_and_writes_a_report_that_replays_it(home, monkeypatch):
    with Desk.at(READY) as desk:
        desk.click("worker.scientist", "purify", "end_turn", "pass", "end_turn", "worker.engineer")
        with monkeypatch.context() as patch:
            patch.setattr(placement, "place", broken)
            run_window(desk, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=desk.find("purify"), button=pygame.BUTTON_LEFT))
            (report,) = home.glob("reports/*")
            assert report.name in "".join(desk.texts())
            with pytest.raises(ZeroDivisionError):
                main(["replay", str(report)])
        desk.click("confirm", "worker.engineer", "purify")
        assert desk.moves == ["place scientist purify", "pass", "place engineer purify"]


def test_a_table_that_cannot_be_drawn_leads_to_the_menu_with_the_game_saved(monkeypatch):
    with Desk.at(READY) as desk:
        desk.drag("worker.scientist", "purify")
        monkeypatch.setattr(market, "draw", broken)
        desk.stage.redraw()
        assert len(run_window(desk)) <= 2
        assert isinstance(desk.stage.scenes[0], MenuScene)
        assert desk.reads("Something went wrong")
    assert stored(saves_by_age()[0]) == ["place scientist purify"]


def test_a_question_that_a_corrected_rule_leaves_unanswerable_can_be_skipped():
    with Desk.at({"seats": [{"active": ["scientist"], "exosuits": 1, "gold": 3, "titanium": 2}]}) as desk:
        desk.drag("worker.scientist", "trade")
        desk.click("choice.cubes_for_water")
        record = desk.game.save_data()
    record.state.seats[0].goods.update(gold=0, titanium=0)
    with Desk(game=Game.from_save_data(record)) as desk:
        assert desk.reads("no longer possible")
        desk.click("skip")
        assert desk.moves == ["skip"]
