"""The Alternate Timeline against the Chronossus."""

import pytest

from game import Game
from game.rules.modules.alternate_timeline.state import timeline
from tests.support.rules import asked, has, play, table
from tests.support.solo import acting, solo


def warping(tile, roll, difficulty=""):
    position = {"phase": "warp", "timeline_tiles": [tile], "rolls": {"paradox": [roll]}}
    return table(opponent="chronossus", difficulty=difficulty, modules="alternate_timeline", **position)


def slots(game):
    return [(filled.slot, filled.seat) for filled in timeline(game.state).filled]


def test_the_player_chooses_before_it_rolls_and_the_tiles_go_down_in_turn_order():
    game = play(Game.new({"seed": 2, "opponent": "chronossus", "modules": ["alternate_timeline"]}), "power_up 0")
    assert asked(game) == (0, "warp") and "paradox" not in game.state.rolled and game.state.first_seat == 1
    play(game, "warp gold")
    assert [seat for _, seat in slots(game)] == [1] * len(game.state.seats[1].warps) + [0] and len(slots(game)) > 1


@pytest.mark.parametrize(("difficulty", "vp"), [("", 2), ("slot_vp_3", 3)])
@pytest.mark.parametrize("tile", [1, 5, 8], ids=["vp", "paradox back", "morale"])
def test_it_takes_vp_in_place_of_any_bonus(tile, difficulty, vp):
    assert has(play(warping(tile, 1, difficulty), "warp none"), f"{vp}VP morale:1", 1)


def test_it_ignores_a_penalty():
    assert has(play(warping(3, 2), "warp none"), "0VP 0paradox 2@1.blank", 1)
    assert has(play(warping(10, 2), "warp none"), "2VP morale:1 2@1.blank", 1)  # A Morale loss, then a doubling.


def test_its_time_travel_empties_a_slot():
    game = solo("chronossus", "2@1.blank", modules="alternate_timeline", era=2)
    assert slots(game) == [(0, 1), (1, 1)] and len(slots(acting(game, "time_travel"))) == 1
