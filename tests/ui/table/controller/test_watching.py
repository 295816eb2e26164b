"""What a person can read and do while others move."""

from dataclasses import replace
from functools import partial

import pygame

from game import Game
from game.rules.events import Event
from game.ui.table.board import move_summary
from game.ui.table.controller import computer_seats
from tests.support import scenarios
from tests.support.desk import SMALL, Desk
from tests.support.inspection import assert_fits_every_size

CREW = {"water": 6, "titanium": 3, "gold": 1, "exosuits": 3, "active": ["scientist", "engineer", "engineer"]}
BUILDS = ["free force", "place engineer construct.1", "construct building.201"]


def watching(monkeypatch, *script):
    """Ada has ended her turn, and two computers are about to make these moves."""
    moves = iter(script)

    def scripted(game, _):
        move = next(moves)
        return next(command for command in game.legal_commands() if str(command) == move)

    monkeypatch.setattr(computer_seats, "computer_move", scripted)
    seats = [{"name": "Ada", "path": "harmony", "leader": "zaida"}]
    seats += [
        {"name": "Bram", "path": "salvation", "leader": "amena", "control": "random"},
        {"name": "Chen", "path": "progress", "leader": "cornella", "control": "random"},
    ]
    position = {"seats": [CREW, {**CREW, "tired": ["genius"]}, CREW], "offer": [102, 201, 303, 413]}
    desk = Desk(SMALL, Game.new({"seed": 1, "seats": seats}, position))
    desk.drag("worker.scientist", "purify")
    desk.click("end_turn")
    return desk


def until(desk, words):
    for _ in range(100):
        if desk.reads(words):
            return
        desk.rest(0.1)
    raise AssertionError(f"{words} is never shown")


def test_a_move_is_told_whole_and_stays_while_the_next_seat_thinks(monkeypatch):
    with watching(monkeypatch, *BUILDS) as desk:
        until(desk, "Chen is thinking")
        move = "Bram used Force Workers, woke 1 Worker, placed  on Construct and built Factory 201."
        assert desk.reads(f"{move} Chen is thinking")
        assert f"Last move: {move}" in desk.tip("seat.1")
        assert "Last move: Ada placed  on Purify Water and gained 4." in desk.tip("seat.0")
        assert "Last move" not in desk.tip("seat.2")
        desk.move((0, 0))
        assert_fits_every_size(desk)


def test_a_board_stays_in_view_until_a_person_is_needed(monkeypatch):
    with watching(monkeypatch, *BUILDS, "pass") as desk:
        desk.click("seat.2")
        desk.move((0, 0))
        assert len(desk.moves) == 1  # The click skipped nothing.
        until(desk, "built Factory 201")
        assert desk.reads("Librarian Cornella") and desk.reads("Follow the play")
        until(desk, "Ada, drag")
        assert desk.reads("Matriarch Zaida") and not desk.reads("Librarian Cornella")


def test_follow_the_play_lets_go_of_the_board(monkeypatch):
    with watching(monkeypatch) as desk:
        desk.click("seat.0", "back")
        assert desk.reads("High Sunwalker Amena") and len(desk.moves) == 1


def test_a_click_is_not_lost_to_a_move_made_while_the_button_is_down(monkeypatch):
    with watching(monkeypatch, *BUILDS) as desk:
        desk.press("menu")
        until(desk, "used Force Workers")
        desk.release("menu")
        assert desk.scene is not desk.table


def test_the_log_stays_where_it_was_scrolled_to(monkeypatch):
    with watching(monkeypatch, *BUILDS, "pass") as desk:
        until(desk, "placed  on Construct")
        desk.key(pygame.K_PAGEUP)  # The first opens it.
        desk.key(pygame.K_PAGEUP)
        until(desk, "Chen is thinking")
        assert desk.reads("more below") and "Bram built Factory 201." not in desk.texts()
        until(desk, "Ada, drag")
        assert not desk.reads("more below")


def test_free_undo_is_promised_only_until_a_die_is_shown():
    with scenarios.SCENARIOS["end_turn"](SMALL) as desk:
        assert desk.reads("You can still undo")
    with scenarios.scene(("worker.scientist", "research.1"), "face.warfare")(SMALL) as desk:
        assert desk.enabled("end_turn") and not desk.reads("You can still undo")


def test_an_era_tells_every_debt_on_it_even_when_the_tiles_are_too_many_to_point_at():
    warps = ["1.gold", "1.water", "1.engineer"]
    with scenarios.scene(me={"warps": warps})(SMALL) as desk:
        assert not any(target.name.startswith("warp.0.1") for target in desk.stage.targets())
        tip = desk.tip("era.1")
        assert "Ada owes an Engineer , 1 Gold  and 2 Water ." in tip and "Dara owes 1 Uranium  and 1 Gold ." in tip


def test_the_longest_move_fits_the_bar_beside_its_buttons():
    spree = [
        Event("free_action", {"seat": 1, "source": "leader.samira"}),
        *[Event("placed", {"seat": 1, "worker": "genius", "space": "superproject.outback_conditioner"})] * 2,
        *[Event("built", {"seat": 1, "tile": "superproject.neutronium_research_center"})] * 2,
        *[Event("repaid", {"seat": 1, "goods": {"water": 2}, "era": 1})] * 4,
    ]
    for order in (spree, spree[::-1]):
        with scenarios.SCENARIOS["end_turn"](SMALL) as desk:
            desk.click("seat.2")
            desk.move((0, 0))
            move = move_summary.last_move(desk.table.brief, order)
            sentence = desk.table.brief("moment.computer", last=move, seat=1)
            desk.table.prompt = partial(replace, desk.table.prompt(), sentence=sentence)
            assert_fits_every_size(desk)
