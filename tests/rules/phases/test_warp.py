"""Phase 4."""

import pytest

from game import Game
from tests.support.modules import without_expansions
from tests.support.rules import changes, has, offered, play, refusal, results, table

TILES = {
    "scientist": "+scientist -W", "engineer": "+engineer -W", "administrator": "+administrator -W", "titanium": "+T",
    "gold": "+G", "uranium": "+U", "neutronium": "+N", "water": "+2W", "exosuit": "+exosuit",
}  # fmt: skip


def warping(*seats, **position):
    return table(*seats, phase="warp", mine_pool=[], recruit_pool=[], **position)


def test_every_warp_tile_has_a_case():
    assert set(TILES) == set(without_expansions().box.warp_tiles)


@pytest.mark.parametrize("tile", TILES)
def test_a_tile_gives_its_asset_once_all_have_picked(tile):
    game = warping("W", era=3)
    assert results(game, f"warp {tile}") == changes("")
    assert results(play(game, f"warp {tile}"), "warp none") == changes(f"{TILES[tile]} +@3.{tile}")


def test_up_to_two_different_tiles_that_are_not_already_out():
    assert len(offered(warping("2W"))) == 1 + 9 + 36
    game = warping("2W @1.gold", era=2)
    assert refusal(game, "warp gold") == "warp_out"
    assert refusal(game, "warp water water") == refusal(game, "warp titanium uranium water") == "not_a_choice"


def test_each_worker_costs_one_water_which_may_be_warped_with_it():
    assert refusal(warping(""), "warp engineer") == refusal(warping("W"), "warp engineer scientist") == "warp_water"
    assert has(play(warping(""), "warp scientist water; warp none"), "W scientist")
    assert has(play(warping("2W"), "warp scientist engineer; warp none"), "0W scientist engineer")


@pytest.mark.parametrize(
    ("held", "tile"), [("15N", "neutronium"), ("69W", "water"), ("W 25engineer", "engineer"), ("6exosuit", "exosuit")]
)
def test_a_tile_that_cannot_be_delivered_cannot_be_chosen(held, tile):
    assert refusal(warping(held), f"warp {tile}") in ("not_in_supply", "all_powered")


def test_when_an_earlier_player_takes_the_last_piece_the_tile_is_still_placed():
    game = play(warping("14N 67W", ""), "warp neutronium water; warp neutronium water")
    assert has(game, "15N 69W")
    assert has(game, "0N 1W @1.neutronium @1.water", seat=1)


def test_a_worker_who_does_not_arrive_costs_no_water():
    game = play(warping("24engineer W", "W"), "warp engineer; warp engineer")
    assert has(game, "0engineer 1W @1.engineer", seat=1)


def test_a_worker_whose_warped_water_fails_to_arrive_stays_in_the_supply():
    game = play(warping("68W", ""), "warp water; warp engineer water")
    assert has(game, "0engineer 0W @1.engineer @1.water", seat=1)


def test_a_tile_that_brings_two_workers_is_allowed_for_the_fare_that_it_pays():
    rules = {"box": {"warp_tiles": {"scientist": {"scientist": 2}}}}
    game = Game.new(
        {"seed": 1, "chronobot": "normal", "house_rules": rules}, {"phase": "warp", "seats": [{"water": 1}]}
    )
    game.apply("warp scientist")
    assert (game.state.seats[0].active, game.state.seats[0].goods["water"]) == (("scientist", "scientist"), 0)
