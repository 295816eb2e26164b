import multiprocessing
import os
import signal
import time

import pygame
import pytest

from game import Game
from game.ai import computer_move, players
from game.ai.advice import Advice
from game.core.folders import reports_folder
from game.kit import widgets
from game.kit.text import unmarked
from game.rules.events import Event
from game.ui.table.controller import computer_seats
from tests.support import scenarios
from tests.support.children import child_id
from tests.support.desk import SMALL, Desk
from tests.support.inspection import assert_fits_every_size

ME = {
    "water": 8,
    "cores": 2,
    "titanium": 2,
    "exosuits": 1,
    "active": ["scientist"],
    "superprojects": ["tectonic_drill"],
}
SEATS = [{"name": "Ada", "path": "progress", "evacuation": "apex_of_humanity", "leader": "cornella"}, {"name": "Bram"}]


def table(control="human", size=SMALL, me=ME, **position):
    setup = {"seed": 2, "seats": [SEATS[0], {**SEATS[1], "control": control}]}
    return Desk(size, Game.new(setup, {"era": 7, "goals": [], "seats": [me, {**ME, "superprojects": []}], **position}))


def until(desk, done):
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline
        desk.rest(0.1)
        time.sleep(0.01)


def suggested(desk):
    desk.click("suggest")
    assert desk.reads("Looking for a good move")
    until(desk, lambda: desk.reads("Suggestion:"))
    return desk


def thinking(desk):
    """Ada has moved, and Bram's child process is starting."""
    desk.drag("worker.scientist", "purify")
    desk.click("end_turn")
    assert desk.reads("Bram is thinking")
    desk.stage.update(0)
    return child_id()


def test_a_computer_seat_moves_as_it_would_with_no_window():
    with table("hard") as desk:
        thinking(desk)
        expected = computer_move(desk.game, "hard")
        until(desk, lambda: len(desk.moves) > 1)
        assert desk.moves[1] == str(expected)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize(
    "stop", [lambda desk: desk.click("undo"), lambda desk: desk.shell.open_menu(), lambda desk: desk.shell.close()]
)
def test_undo_leaving_and_quitting_end_the_thought(stop):
    with table("hard") as desk:
        thinking(desk)
        game = desk.game
        stop(desk)
        assert not multiprocessing.active_children()
        assert all(move.seat == 0 for move in game.history)


def test_loading_ends_the_thought(tmp_path):
    Game.new({"seed": 1}).save(path := tmp_path / "other.json")
    with table("hard") as desk:
        thinking(desk)
        desk.shell.open_file(path)
        assert not multiprocessing.active_children()


def test_the_game_goes_on_when_the_child_dies():
    with table("normal") as desk:
        os.kill(thinking(desk), getattr(signal, "SIGKILL", signal.SIGTERM))
        expected = computer_move(desk.game, "normal")
        until(desk, lambda: len(desk.moves) > 1)
        assert desk.moves[1] == str(expected)


def test_a_fault_in_a_computer_is_reported_and_the_game_goes_on(monkeypatch):
    monkeypatch.setattr(computer_seats, "answer", players.view_for_computer)  # It takes no player.
    with table("easy") as desk:
        thinking(desk)
        until(desk, lambda: len(desk.moves) > 1)
        assert "TypeError" in next(reports_folder().iterdir()).read_text()


def test_a_suggestion_is_shown_with_its_reason_counted_once_and_can_be_played():
    with suggested(table()) as desk:
        # The Apex of Humanity: 3 VP, and 4 for the one Superproject.
        assert desk.reads("on Evacuation. Evacuating now scores 7 VP.")
        assert {name for name, pick in desk.table.prompt().picks.items() if pick.chosen} == {
            "worker.scientist",
            "evacuate",
        }
        desk.click("suggest")
        desk.shell.writer.flush()
        assert Game.load(desk.table.autosave.path).hints == 1
        assert_fits_every_size(desk)
        desk.click("follow")
        assert desk.moves == ["place scientist evacuate"] and not desk.reads("Suggestion")


def test_another_of_the_three_suggestions_can_be_laid_out_and_played_for_the_same_hint():
    with suggested(table()) as desk:
        assert desk.reads("Best") and desk.reads(" VP") and desk.enabled("suggestion.2")
        second = str(desk.table.suggester.offered[1].command)
        desk.click("suggestion.1", "follow")
        assert desk.moves[0] == second != "place scientist evacuate" and desk.game.hints == 1


def test_another_move_can_be_made_instead():
    with suggested(table()) as desk:
        desk.drag("worker.scientist", "purify")
        assert desk.moves == ["place scientist purify"] and not desk.reads("Suggestion")


def test_a_suggestion_that_was_never_shown_is_not_counted():
    with table() as desk:
        desk.key(pygame.K_h)
        assert desk.table.suggester.thinking
        desk.drag("worker.scientist", "purify")
        desk.rest(1)
        assert desk.game.hints == 0 and not multiprocessing.active_children()


@pytest.mark.parametrize("phase", ["power_up", "warp"])
def test_a_suggested_power_up_or_warp_is_laid_out_to_confirm(phase):
    with table("random", me={**ME, "exosuits": 2 * (phase == "warp")}, era=2, phase=phase) as desk:
        command = suggested(desk).table.suggester.advice.command
        assert_fits_every_size(desk)
        desk.click("confirm")
        assert desk.moves[0] == str(command)


def test_h_then_enter_plays_the_suggestion_and_no_tip_hides_the_table(monkeypatch):
    shown = []
    monkeypatch.setattr(widgets, "tooltip", lambda *args: shown.append(args))
    with table() as desk:
        desk.key(pygame.K_h)
        for done in (lambda: True, lambda: desk.reads("Suggestion:")):
            until(desk, done)
            desk.stage.update(1)
            desk.stage.paint(desk.surface)
        assert not shown
        desk.key(pygame.K_RETURN)
        assert desk.moves == ["place scientist evacuate"]


def advised(desk, move, reason, **values):
    """As if the computer had thought of this."""
    advice = Advice(next(c for c in desk.game.legal_commands() if str(c) == move), Event(reason, values))
    desk.table.suggester.advice = advice
    desk.table._advised(advice)
    return unmarked(desk.table.prompt().sentence)


@pytest.mark.parametrize(
    ("scene", "move", "words"),
    [
        ("research", "set genetics", "set a die to Genetics."),
        ("research_cornella", "set circle warfare", "take a circle Warfare Breakthrough"),
        ("site", "site factory.1", "build it in the Factory row."),
        ("anomaly", "site factory.1", "put the Anomaly in the Factory row."),
        ("return_warp", "return 1.water", "take back your Warp tile for 2 Water"),
        ("pay_anomaly", "pay neutronium water:2", "pay 1 Neutronium"),
    ],
)
def test_a_suggestion_names_its_move_and_the_main_button_makes_it(scene, move, words):
    with scenarios.SCENARIOS[scene](SMALL) as desk:
        assert words in advised(desk, move, "best")
        (button,) = (button for button in desk.table.prompt().buttons if button.primary)
        desk.click(button.name)
        assert move in desk.moves[-2:]


def test_only_the_suggested_piece_glows():
    with scenarios.SCENARIOS["construct"](SMALL) as desk:
        assert "build Factory 208." in advised(desk, "construct building.208", "edge.points")
        picks = desk.table.prompt().picks
        assert [name for name, pick in picks.items() if not pick.quiet] == ["offer.building.208"]
        assert picks["offer.building.107"].action


def test_a_computer_seats_tip_gives_its_level():
    with table("hard") as desk:
        tips = {target.name: " ".join(target.tip().lines) for target in desk.stage.targets() if target.tip}
    assert "Hard computer" in tips["seat.1"] and "computer" not in tips["seat.0"]
