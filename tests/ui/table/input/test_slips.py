"""Moments at which the table could mislead a player, or swallow what they did."""

import time

import pygame
import pytest

from game.kit.dialogs import Dialog
from game.ui.scenes.hand_over import HandOverScene
from game.ui.table.board import platforms
from tests.support.desk import Desk
from tests.support.rules import play, table

READY = {"active": ["scientist", "engineer"], "exosuits": 2, "water": 4}
SOLO = {"seats": [{"path": "harmony", "leader": "zaida"}], "chronobot": "normal"}
WARP = {"era": 2, "phase": "warp", "seats": [READY, READY]}


def test_a_double_click_is_still_one_when_the_next_screen_is_slow_to_draw():
    with Desk.at(WARP) as desk:
        clock, draw = [0.0], desk.table.draw
        desk.stage.now = lambda: clock[0]
        desk.table.draw = lambda canvas: (draw(canvas), clock.__setitem__(0, clock[0] + 1))
        button = desk.stage.canvas.rect(next(t.box for t in desk.stage.targets() if t.name == "continue"))
        place = button.centerx - 10, button.top + 4
        for _ in range(2):
            desk.press(place)
            desk.release(place)
        assert desk.stage.hovered.name.startswith("tile.") and desk.table.partial_answer.tiles == []


def chronobot_moving():
    desk = Desk.at({"seats": [READY]}, **SOLO)
    desk.run_on()
    desk.drag("worker.scientist", "purify")
    desk.click("end_turn")
    assert desk.table.play.moment.kind == "chronobot"
    return desk


def test_a_drag_during_a_rivals_move_skips_it_and_is_played():
    with chronobot_moving() as desk:
        desk.drag("worker.engineer", "trade")
        assert desk.moves[1:] == ["place engineer trade"]


def test_so_does_a_workers_key():
    with chronobot_moving() as desk:
        desk.key(pygame.K_2)
        assert desk.table.hand.worker == "engineer"


@pytest.mark.parametrize(("era", "final"), [(6, False), (7, True)])
def test_the_last_pass_says_that_the_game_ends(era, final):
    with Desk.at({"era": era, "seats": [READY]}) as desk:
        assert desk.reads("Final pass") == final
        desk.click("pass")
        assert desk.reads("The game ends with this Era") == final


def test_so_does_a_pass_once_the_capitals_last_hex_is_taken():
    game = table("scientist 2exosuit 9W", "", era=5)
    game.state.collapsed = tuple(space for space in game.state.collapsing if space != "research.1")
    with Desk(game=game) as desk:
        assert not desk.reads("Final pass")
        desk.drag("worker.scientist", "research.1")
        assert desk.reads("Final pass")


@pytest.mark.parametrize("looked", [False, True])
def test_undo_on_everyone_look_is_a_rewind_only_once_they_have(looked):
    with Desk.at(WARP) as desk:
        desk.click("continue", "tile.gold", "confirm", "continue", "tile.water", "confirm")
        assert desk.reads("Everyone look")
        desk.click(*["continue"] * looked, "undo")
        assert isinstance(desk.scene, Dialog if looked else HandOverScene) and desk.game.rewinds == 0


def test_opening_the_save_again_does_not_make_a_reveal_unseen():
    with Desk.at(WARP) as desk:
        desk.click("continue", "tile.gold", "confirm", "continue", "tile.water", "confirm", "continue")
    with Desk() as desk:
        desk.click("continue", "undo")
        assert desk.reads("counts as a rewind")


def test_h_twice_and_enter_plays_the_suggestion_and_counts_one_hint():
    with Desk.at({"seats": [READY]}) as desk:
        desk.key(pygame.K_h)
        while not desk.table.suggester.advice:
            time.sleep(0.02)
            desk.rest(0.04)
        advised = str(desk.table.suggester.advice.command)
        desk.key(pygame.K_h)
        desk.key(pygame.K_RETURN)
        assert (desk.moves, desk.game.hints) == ([advised], 1)


def test_a_hex_counts_the_exosuits_that_are_being_powered():
    with Desk.at({"phase": "power_up", "seats": [{"cores": 3}]}) as desk:
        desk.click(next(f"hex.{n}" for n in range(6) if n not in desk.table.prompt().powering))
        assert "4 powered Exosuits" in desk.tip("hex.0")


def test_pass_is_refused_with_what_is_really_in_the_way():
    with Desk.at({"seats": [READY], "mine_pool": ["gold", "uranium"]}) as desk:
        desk.drag("worker.engineer", "mine.1")
        desk.click("pass")
        assert desk.stage.message.startswith("First finish this choice")
        desk.click("pool.gold", "pass")
        assert desk.stage.message.startswith("You have had this turn")


def test_an_exosuit_that_has_evacuated_stands_on_the_board(monkeypatch):
    drawn = []
    monkeypatch.setattr(platforms, "show", lambda canvas, box, part, *_: drawn.append(part))
    with Desk(game=play(table("engineer exosuit #rescue_pods", era=5), "place engineer evacuate")) as desk:
        desk.texts()
    assert [part.worker for part in drawn if isinstance(part, platforms.ExosuitView)] == ["engineer"]


@pytest.mark.parametrize(
    ("path", "leader", "edition", "moves", "name"),
    [
        ("harmony", "zaida", "original", "; take genius", "Matriarch Zaida"),
        ("harmony", "zaida", "revised", "; accept", "Matriarch Zaida"),
        ("dominance", "samira", "revised", "", "Treasure Hunter Samira"),
    ],
)
def test_the_log_says_when_a_leader_acts_in_clean_up(path, leader, edition, moves, name):
    game = table("9W", path=path, leader=leader, edition=edition, recruit_pool=["genius"])
    lines = play(game, f"pass; pass{moves}").log_lines()
    assert lines[lines.index("Era 1: Clean up") + 1] == f"Player 1’s leader, {name}, acted in Clean up."
