"""The menu, the new-game screen, autosave and Continue."""

import json

import pygame
import pytest

from game.core.folders import saves_by_age, saves_folder
from game.core.text import say
from game.session.house_rules import house_rules_folder
from game.session.setup import CONTROLS
from game.ui.scenes.results import ResultsScene
from tests.support.desk import SMALL, Desk
from tests.support.inspection import fine_flaws, flaws
from tests.support.scenarios import SCENARIOS, all_pass, until

READY = {"active": ["scientist"], "exosuits": 1}


def saved_moves(desk):
    desk.shell.writer.flush()
    (save,) = saves_by_age()
    return json.loads(save.read_text())["moves"]


def fill_in(desk):
    desk.click("new_game", "players.3", "name.0")
    desk.type("Adaa")
    desk.key(pygame.K_BACKSPACE)
    desk.click("path.0.progress", "evacuation.0.2", "control.1.random", "side.B", "first.3", "seed")
    desk.type("4x2")


def test_the_new_game_screen_sets_up_what_was_chosen():
    with Desk() as desk:
        assert not desk.enabled("continue")
        fill_in(desk)
        desk.click("start")
        setup = desk.game.setup
        assert (setup.seed, setup.board_side, setup.chronobot) == (42, "B", None)
        assert [(seat.name, seat.path, seat.control) for seat in setup.seats] == [
            ("Player 3", "harmony", "human"),
            ("Ada", "progress", "human"),
            ("Player 2", "dominance", "random"),
        ]
        assert setup.seats[1].evacuation == "apex_of_humanity"
        assert desk.game.snapshot()["decision"] == {"seat": 0, "kind": "leader"}


def test_the_last_setup_is_remembered():
    with Desk() as desk:
        fill_in(desk)
        desk.click("start")
        first = desk.game.setup
    with Desk() as desk:
        desk.click("new_game", "start")
        assert desk.game.setup == first


def test_the_first_player_is_random_by_default():
    firsts = set()
    with Desk() as desk:
        for digit in "12345678":
            desk.shell.open_new_game()
            desk.click("players.2", "seed")
            desk.type(digit)
            desk.click("start")
            firsts.add(desk.game.setup.seats[0].path)
    assert firsts == {"harmony", "dominance"}


@pytest.mark.parametrize("control", CONTROLS[1:])
def test_one_click_gives_every_other_seat_to_the_computer(control):
    with Desk() as desk:
        desk.click("new_game", "players.4", "first.1", f"rivals.{control}", "start")
        assert [seat.control for seat in desk.game.setup.seats] == ["human", control, control, control]


def test_each_control_is_offered_and_described():
    with Desk() as desk:
        desk.click("new_game", "players.2")
        for control in CONTROLS:
            desk.click(f"control.1.{control}")
            assert desk.reads(say(f"new_game.control_hint.{control}"))
            assert flaws(desk) + fine_flaws(desk) == []


def test_a_house_rule_file_is_read_when_it_is_picked_and_again_at_the_start():
    house_rules_folder().mkdir(parents=True)
    file = house_rules_folder() / "ours.yaml"
    file.write_text("evacuations: {natures_resurgence: {vp: 21}}")
    with Desk() as desk:
        desk.click("new_game", "house_rules", "file.ours.yaml")
        file.write_text("evacuations: {natures_resurgence: {vp: 22}}")
        desk.click("side.B")
        assert "21 VP" in desk.tip("evacuation.0.2")
        desk.press("evacuation.0.2", pygame.BUTTON_RIGHT)
        assert desk.reads("It scores 21 VP")
        desk.click("close", "edition.revised")
        assert "30 VP at most" in desk.tip("evacuation.0.2")
        desk.click("start")
        assert desk.game.state.catalog.evacuations["natures_resurgence"].vp == 22


def test_against_the_expert_no_leader_is_chosen():
    with Desk() as desk:
        desk.click("new_game", "level.expert", "start")
        assert desk.game.snapshot()["decision"]["kind"] == "power_up"
        assert "no ability" in desk.tip("leader")


@pytest.mark.parametrize("name", ["{seat} %s", "a\x00b\u200b", "\ue000icons/vp", "龍 😀", "W" * 200, "\u0301"])
def test_any_name_is_only_text(name):
    with Desk.at({"era": 7, "seats": [READY]}, seats=[{"name": name}, {}]) as desk:
        desk.drag("worker.scientist", "purify")
        desk.save_picture(saves_folder().parent / "table.png")
        all_pass(desk)
        until("game_over")(desk)
        desk.click("continue")
        assert isinstance(desk.scene, ResultsScene)
        assert flaws(desk) == []


def test_every_command_and_undo_is_saved():
    with Desk.at({"seats": [READY]}) as desk:
        desk.drag("worker.scientist", "purify")
        assert saved_moves(desk) == ["place scientist purify"]
        desk.click("undo")
        assert saved_moves(desk) == []


@pytest.mark.parametrize(
    "name", ["turn", "construct", "pay", "end_turn", "chronobot_turn", "paradox", "hand_over", "everyone_look"]
)
def test_continue_resumes_at_the_very_same_prompt(name):
    with SCENARIOS[name](SMALL) as desk:
        desk.move((0, 0))
        before = desk.texts(), desk.moves
    with Desk() as desk:
        desk.click("continue")
        desk.move((0, 0))
        assert (desk.texts(), desk.moves) == before


def test_results_show_each_scoring_row_for_each_seat():
    seats = [{"buildings": [101], "morale": 6, "vp": 9, "water": 1}, {"anomalies": 1, "warps": ["1.gold"]}]
    with Desk.at({"era": 7, "goals": ["water"], "seats": seats}) as desk:
        all_pass(desk)
        until("game_over")(desk)
        desk.click("continue")
        desk.rest(4)
        numbers = [text for text in desk.texts() if text.lstrip("−").isdecimal()]
        assert " ".join(numbers) == "4 0 0 0 4 0 9 0 3 20 0 0 −3 0 0 0 0 −2 0 −5"
        assert desk.reads("Ada wins.")
        desk.click("table", "results", "main_menu", "continue")
        assert isinstance(desk.scene, ResultsScene)
