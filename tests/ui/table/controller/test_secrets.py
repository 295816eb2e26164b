"""Secret Warp choices in hotseat, and what the table never draws."""

import pytest

from game import Game
from game.ui.scenes.hand_over import HandOverScene
from tests.support.desk import SMALL, Desk
from tests.support.inspection import pixels, tips


@pytest.fixture
def desk():
    with Desk.at({"phase": "warp"}) as desk:
        yield desk


def test_each_pick_sits_behind_a_hand_over_and_everyone_looks_at_the_end(desk):
    assert desk.reads("Pass to Ada")
    desk.click("continue", "tile.gold", "confirm")
    assert desk.reads("Pass to Bram")
    desk.click("continue", "confirm")
    assert desk.reads("Everyone look")
    desk.click("continue")
    desk.stage.update(2)
    assert desk.reads("Ada warped")
    assert desk.reads("Bram warped nothing.")


def test_the_next_chooser_sees_the_same_table_whatever_was_picked():
    seen = []
    for picks in (["tile.gold", "tile.water"], []):
        with Desk.at({"phase": "warp"}) as desk:
            desk.click("continue", *picks, "confirm", "continue", "seat.0")
            seen.append((pixels(desk), tips(desk)))
    assert seen[0] == seen[1]


def test_undoing_into_a_secret_choice_hands_over_again_clears_the_pick_and_drops_redo(desk):
    desk.click("continue")
    fresh = pixels(desk)
    desk.click("tile.gold", "confirm", "continue", "undo")
    assert desk.reads("a move by Ada")
    desk.click("confirm")
    assert isinstance(desk.scene, HandOverScene)
    assert desk.reads("Pass to Ada")
    desk.click("continue")
    assert not desk.enabled("redo")
    assert pixels(desk) == fresh


def test_against_the_chronobot_warp_is_open():
    with Desk.at({"phase": "warp"}, seats=[{"path": "harmony"}], chronobot="normal") as desk:
        desk.click("tile.gold", "confirm")
        assert desk.scene is desk.table
        assert desk.logs("Ada warped")


def test_face_down_tiles_are_never_drawn():
    game, seen = Game.new({"seed": 3}, {"era": 2}), []
    for seed in (1, 2):
        with Desk(SMALL, game.seen_by(0, seed)) as desk:
            seen.append((pixels(desk), tips(desk)))
    assert seen[0] == seen[1]
