"""Warp tiles on the Alternate Timeline's slots."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from tests.support.modules import timeline
from tests.support.rules import asked, changes, has, next_actions, offered, play, results, settle, table

EFFECTS = {
    "none": "",
    "good_news": "+morale",
    "bright_future": "+VP",
    "parallel_timeline": "+G",
    "stable_rift": "-paradox",
    "grim_news": "-morale",
    "failing_rift": "+paradox",
}


def warping(slots, *seats, era=1, modules="", **more):
    """This Era's tile starts with these slots."""
    rules = {"timeline_tiles": {era: (slots.split() + ["none"] * 8)[:8]}}
    more |= {"modules": f"alternate_timeline {modules}", "timeline_tiles": list(range(1, 8)), "house_rules": rules}
    return table(*seats, phase="warp", era=era, **more)


def slots(game):
    return [
        {own.tile: own.slot for own in timeline(game.state).filled if own.seat == who}
        for who in range(len(game.state.seats))
    ]


def test_every_effect_has_a_case():
    assert {"none", *standard_catalog().slot_effects} == set(EFFECTS)


def test_seven_different_tiles_are_dealt():
    deals = {timeline(Game.new({"seed": seed, "modules": ["alternate_timeline"]}).state).tiles for seed in range(4)}
    assert [len(set(tiles)) for tiles in deals] == [7] * 4


@pytest.mark.parametrize("effect", EFFECTS)
def test_effect(effect):
    game = play(warping(effect, "paradox:1"), "warp gold")
    assert results(game, "warp none") == changes(f"+G +@1.gold {EFFECTS[effect]}")


@pytest.mark.parametrize(
    ("effect", "held", "change"),
    [
        ("good_news", "morale:7", "+2VP"),
        ("grim_news", "morale:1 engineer tired.genius", "-engineer | -tired.genius"),
        ("grim_news", "morale:1", ""),
        ("stable_rift", "", ""),
    ],
)
def test_an_effect_at_the_end_of_its_track(effect, held, change):
    assert results(play(warping(effect, held), "warp gold"), "warp none") == changes(change, each="+G +@1.gold")


@pytest.mark.parametrize(
    ("tile", "held", "change"),
    [
        ("water", "", "+4W"),
        ("engineer", "W", "-W +2engineer"),
        ("exosuit", "", "+2exosuit"),
        ("exosuit", "5exosuit", "+exosuit"),
        ("neutronium", "14N", "+N"),
    ],
)
def test_a_doubling_slot_gives_the_whole_asset_twice_while_it_lasts(tile, held, change):
    game = play(warping("parallel_timeline", held, mine_pool=[]), f"warp {tile}")
    assert results(game, "warp none") == changes(f"{change} +@1.{tile}")


def test_a_doubled_tile_is_repaid_once():
    game = next_actions(play(warping("parallel_timeline", "scientist #101"), "warp gold; warp none"))
    assert has(play(settle(game), "place scientist building.101; repay gold"), "G travel:1 0@1.gold")


def test_slots_fill_in_turn_order_from_the_first_player():
    game = next_actions(play(warping("", "", "scientist exosuit 2W", ""), "warp none; warp none; warp none").copy())
    play(game, "pass; place scientist council.1; pass; pass")
    while asked(game)[1] != "warp":
        game.apply("power_up 0")
    play(game, "warp gold; warp gold; warp gold")
    assert slots(game) == [{"gold": 2}, {"gold": 0}, {"gold": 1}]


def test_four_players_fill_all_eight_slots():
    game = warping("none none bright_future none none none none good_news", "", "", "", "")
    play(game, "; ".join(["warp gold uranium"] * 4))
    assert slots(game) == [{"gold": first, "uranium": first + 1} for first in (0, 2, 4, 6)]
    assert has(game, "VP morale:4", seat=1) and has(game, "0VP morale:5", seat=3)


@pytest.mark.parametrize(("first", "held"), [("gold", "G 4W"), ("water", "2G 2W")])
def test_the_player_orders_two_tiles_when_a_slot_doubles(first, held):
    game = play(warping("none parallel_timeline", ""), "warp gold water; warp none")
    assert asked(game) == (0, "warp_order") and offered(game, "first") == {"gold", "water"}
    assert has(play(game, f"first {first}"), held) and slots(game)[0][first] == 0


def test_two_slots_resolve_in_their_order():
    def after(layout):
        return settle(play(warping(layout, "paradox:2"), "warp gold water; warp none"))

    assert has(after("stable_rift failing_rift"), "2paradox 0anomaly")
    assert has(after("failing_rift stable_rift"), "0paradox anomaly")


def test_an_anomaly_is_settled_before_the_next_player_reveals_and_may_free_its_slot():
    game = play(warping("failing_rift", "paradox:2", ""), "warp gold; warp water; site lab.1")
    assert asked(game) == (0, "return_warp") and has(game, "0W 0@1.water", seat=1)
    play(game, "return 1.gold")
    assert has(game, "G anomaly 0@1.gold") and has(game, "paradox @1.water", seat=1)


def test_fixed_paradox_does_not_change_a_slot():
    game = play(warping("failing_rift", "", modules="fixed_paradox doomsday"), "warp gold; warp none")
    assert has(next_actions(game), "2paradox")
