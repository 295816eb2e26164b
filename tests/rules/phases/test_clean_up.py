"""Phase 6: the Impact, both endings and untangling."""

import pytest

from game.catalog.catalog import standard_catalog
from tests.support.rules import asked, changes, end_era, has, next_actions, play, refusal, results, score, settle, table

CAPITAL_HEXES = ["construct.1", "construct.2", "recruit.1", "recruit.2", "research.1", "research.2"]


def take_hexes(game, spaces):
    """Seat 0 takes them all, after the rival has passed."""
    for space in spaces:
        settle(play(game, f"place genius {space}"))
        if asked(game) == (1, "turn"):
            game.apply("pass")
    return game


def capital(era):
    tiles = {"construct": ["spot_vp", "cube_discount"], "recruit": ["gain_morale", "double_bonus"]}
    return table("6genius 6exosuit 9T 3G 3U 3N 20W", era=era, collapsing=tiles)


def test_unused_exosuits_lose_their_power_and_tired_workers_stay_tired():
    assert has(end_era(table("3exosuit genius tired.engineer")), "0exosuit genius tired.engineer")


def test_the_impact_follows_the_fourth_era_and_spares_the_hexes_used_in_it():
    assert not end_era(table(era=3)).snapshot()["impact"]
    game = end_era(take_hexes(capital(4), CAPITAL_HEXES))
    assert game.snapshot()["impact"]
    assert not game.is_over and not game.state.collapsed


@pytest.mark.parametrize(("seats", "each"), [(2, 2), (3, 2), (4, 3)])
def test_each_capital_hex_gets_a_different_tile_of_its_action(seats, each):
    dealt = table(*[""] * seats, era=5).state.collapsing
    assert len(set(dealt.values())) == 3 * each
    assert all(space.startswith(standard_catalog().collapsing[tile].action) for space, tile in dealt.items())


def test_a_used_tile_collapses_and_the_game_goes_on_while_one_stands():
    game = next_actions(take_hexes(capital(5), CAPITAL_HEXES[:5]))
    play(game, "free force")
    assert refusal(game, "place genius research.1") == "collapsed"
    assert end_era(take_hexes(game, CAPITAL_HEXES[5:])).is_over
    assert game.snapshot()["era"] == 6


def test_the_game_ends_with_the_era_in_which_the_last_hex_is_taken():
    game = take_hexes(capital(5), CAPITAL_HEXES)
    assert not game.is_over
    assert end_era(game).is_over
    assert game.snapshot()["era"] == 5


def test_the_game_ends_after_the_seventh_era():
    assert not end_era(table(era=6)).is_over
    game = end_era(table(era=7))
    assert (game.is_over, asked(game), list(game.legal_commands())) == (True, None, [])
    assert refusal(game, "pass") == "game_over"


@pytest.mark.parametrize(
    ("held", "expected", "vp"),
    [
        ("G 2W @1.gold @7.water", "-G -2W -@1.gold -@7.water", 0),
        ("exosuit engineer @1.exosuit @2.engineer", "-exosuit -engineer -@1.exosuit -@2.engineer", 0),
        ("W tired.engineer genius 9E @1.water @2.engineer @3.exosuit", "", -6),
    ],
)
def test_untangling_repays_all_that_it_can_and_earns_no_step(held, expected, vp):
    game = play(table(held, era=7), "pass")
    assert results(game, "pass") == changes(expected)
    assert score(end_era(game), "warps") == vp


@pytest.mark.parametrize(("space", "vp"), [("mine.1", 0), ("purify", -2)])
def test_only_a_motivated_worker_is_back_in_time_to_be_sent(space, vp):
    game = settle(play(table("engineer exosuit @1.engineer", era=7), f"place engineer {space}"))
    assert score(end_era(game), "warps") == vp


def test_untangling_comes_before_goals():
    game = end_era(table("3W @1.water", "2W", era=7, goals=["water"]))
    assert (score(game, "goals"), score(game, "goals", 1)) == (0, 3)


def test_a_worker_recruited_by_zaida_can_still_be_sent():
    game = end_era(table("2W @1.engineer", leader="zaida", era=7, recruit_pool=["engineer"]))
    assert score(play(game, "take engineer"), "warps") == 0
