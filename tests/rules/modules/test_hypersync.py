"""Values from the Future Imperfect rulebook, pages 4 to 7 and 13, and the Solo Opponents rulebook, page 17."""

from functools import partial
from itertools import permutations

import pytest

from tests.support import rules
from tests.support.rules import asked, change, changes, end_era, has, offered, play, refusal, results, score, shown
from tests.support.solo import acting, changed, gained, its_spaces, solo, told, turns, with_tokens

table = partial(rules.table, modules="hypersync")
FULL = ("research.1", "research.2", "council.1")
HEXES = {"research": ("scientist", 1), "recruit": ("administrator", 2), "construct": ("engineer", 3)}


def out(*seats):
    return [{"hypersync": tiles} for tiles in seats]


def test_the_right_council_hex_is_covered_with_two_seats():
    assert refusal(table("engineer exosuit 9W"), "place engineer council.2") == "hex_unavailable"


def test_construct_costs_1_titanium_less_and_is_the_turn():
    game = table("T G focus:1", era=3, offer=[201])
    assert change(game, "future construct; construct building.201") == changes("-T -G +#201")
    play(game, "future construct; construct building.201")
    assert shown(game, "hypersync") == {"construct": 3} and asked(game) == (1, "turn")
    assert refusal(table("G"), "future construct") == "nothing_to_construct"


def test_recruit_takes_a_type_on_the_card_from_the_supply_with_its_bonus():
    game = play(table("", recruit_pool=["genius", "scientist"]), "future recruit")
    assert offered(game, "recruit") == {"genius", "scientist"}
    assert change(game, "recruit scientist") == changes("+scientist +2W")
    assert play(game, "recruit scientist").state.recruit_pool == ("genius", "scientist")


def test_recruit_goes_by_the_card_when_the_pool_has_run_out():
    game = changed(table("", recruit_pool=["scientist"]), lambda state: setattr(state, "recruit_pool", ()))
    assert results(game, "future recruit") == changes("+scientist +2W")


def test_research_uses_abilities_that_trigger_on_it():
    assert change(table("W #411"), "future research; set circle society") == changes("-W +circle.society")


def test_one_tile_an_era_and_none_that_is_out():
    game = table("", era=3, own=out({"research": 1}))
    assert refusal(game, "future research") == "tile_out"
    assert refusal(table("", era=3, own=out({"research": 3})), "future recruit") == "one_future_action"


@pytest.mark.parametrize("tile", HEXES)
def test_its_worker_or_a_genius_settles_it_on_its_hex_for_2_vp_and_no_step(tile):
    worker, number = HEXES[tile]
    game = table(f"{' '.join(rules.WORKERS)} exosuit focus:1", era=3, own=out({tile: 1}))
    wanted = {f"{sent} hypersync.{number}" for sent in (worker, "genius")}
    assert {move for move in offered(game, "place") if "hypersync" in move} == wanted
    assert results(game, f"place {worker} hypersync.{number}") == changes("+2VP")
    assert shown(play(game, f"place {worker} hypersync.{number}"), "hypersync") == {}


@pytest.mark.parametrize(("focus", "era"), [(3, 1), (2, 1), (3, 3)])
def test_it_needs_the_focus_on_its_era_in_the_past(focus, era):
    game = table(f"genius exosuit focus:{focus}", era=3, own=out({"research": era}))
    assert refusal(game, "place genius hypersync.1") == "nothing_to_settle"


@pytest.mark.parametrize(
    ("tile", "bonus"), [("research", "+E | -@2.gold"), ("recruit", "+genius | +exosuit"), ("construct", "+T")]
)
def test_supercharges(tile, bonus):
    worker, number = HEXES[tile]
    game = table(f"{worker} exosuit focus:1 @2.gold", era=5, own=out({tile: 1}))
    assert results(game, f"place {worker} hypersync.{number}") == changes(bonus, each="+2VP")
    assert not end_era(rules.settle(play(game, f"place {worker} hypersync.{number}"))).state.collapsed


def test_with_four_seats_a_fourth_hex_copies_a_taken_one_for_2_water_with_no_supercharge():
    seat, tiles = "engineer scientist exosuit 2W focus:1", out({"construct": 1}, {"construct": 1})
    game = table(seat, seat, "", "", era=5, own=tiles)
    assert refusal(game, "place engineer hypersync.4") == "own_hex_free"
    play(game, "place engineer hypersync.3")
    assert (refusal(game, "place engineer hypersync.3"), refusal(game, "place scientist hypersync.4")) == (
        "occupied",
        "settled_by",
    )
    assert results(game, "place engineer hypersync.4", 1) == changes("-2W +2VP")
    assert refusal(table(seat, seat, "", era=5, own=tiles), "place engineer hypersync.4") == "no_such_hex"


def test_it_cannot_be_taken_back_or_untangled_and_costs_4_vp():
    assert results(table("scientist #407", era=3, own=out({"research": 1})), "place scientist building.407") == {""}
    assert score(end_era(table("@1.gold", era=7, own=out({"research": 1, "recruit": 2}))), "warps") == -10


def rolls(game):
    return [(event.values["seat"], event.values["era"]) for event in game.log if event.kind == "paradox_rolled"]


def test_it_counts_with_warp_tiles_and_the_most_out_roll_once_more():
    """The rulebook's example: two Warp tiles against one and a Hypersync tile."""
    game = table("@1.gold @1.water", "@1.gold", era=2, own=out({}, {"research": 1}), rolls={"paradox": [0] * 3})
    assert rolls(end_era(game)) == [(0, 1), (1, 1), (1, 3)]


def test_with_no_real_warp_tile_there_is_only_the_extra_roll_which_ties_share():
    game = table("", "", era=2, own=out({"recruit": 2}, {"research": 1}), rolls={"paradox": [0] * 2})
    assert rolls(end_era(game)) == [(0, 3), (1, 3)]


def test_fewer_tiles_out_than_another_seat_bring_no_extra_roll():
    game = table("", "", era=2, own=out({"recruit": 1}, {"research": 1, "recruit": 2}), rolls={"paradox": [0] * 2})
    assert rolls(end_era(game)) == [(1, 3)]


def test_fixed_paradox_replaces_the_extra_roll():
    game = table("", modules="hypersync fixed_paradox", era=2, own=out({"recruit": 1}), rolls={"paradox": [2]})
    assert has(end_era(game), "paradox")


def test_a_new_anomaly_spares_the_extra_roll():
    game = table("@1.gold paradox:2", era=2, own=out({"research": 1}), rolls={"paradox": [1]})
    assert rolls(rules.settle(end_era(game))) == [(0, 1)]


def test_it_triggers_no_alternate_timeline_slot():
    game = rules.table("", modules="hypersync alternate_timeline", rolls={"icon": ["society"]})
    assert not play(game, "future research; set circle").state.module_state["alternate_timeline"].filled


against = partial(solo, "chronossus", modules="hypersync", era=3)


def test_with_no_hex_it_puts_out_a_tile_and_keeps_its_exosuit():
    after = acting(against("exosuit", taken=FULL), "research")
    assert list(shown(after, "hypersync", 1).values()) == [3] and has(after, "exosuit 0VP", 1)
    assert len(shown(after, "breakthroughs", 1)) == 1


@pytest.mark.parametrize("tiles", [{"recruit": 3}, {"recruit": 1, "research": 2, "construct": 3}])
def test_with_no_tile_to_put_out_it_fails_as_usual(tiles):
    before = against("exosuit", taken=FULL, own=out({}, tiles))
    assert gained(before, acting(before, "research"), "-exosuit +VP")


def test_it_puts_out_no_tile_for_a_mine_or_while_the_council_is_free_or_with_no_exosuit():
    mine = acting(against("exosuit", taken=("mine.1", "mine.2", "mine.3")), "mine")
    council = acting(against("exosuit", taken=FULL[:2]), "research")
    spent = acting(against(taken=FULL), "research")
    assert [shown(game, "hypersync", 1) for game in (mine, council, spent)] == [{}] * 3
    assert has(mine, "0exosuit VP", 1) and its_spaces(council) == ["council.1"] and spent.state.seats[1].passed


@pytest.mark.parametrize(("token", "space", "energy"), [(4, "slot_1", 6), (3, "time_travel", 5)])
def test_c12_and_c13_settle_its_oldest_tile_with_no_step_or_supercharge(token, space, energy):
    before = against("exosuit @1.blank", own=out({}, {"recruit": 2, "construct": 1}), era=5)
    after = turns(with_tokens(before, {token: space}), token)
    assert gained(before, after, "-exosuit +2VP") and shown(after, "hypersync", 1) == {"recruit": 2}
    assert its_spaces(after)[0].startswith("hypersync.") and after.snapshot()["energy"]["live"] == energy


@pytest.mark.parametrize(("held", "tiles"), [("", {"recruit": 1}), ("exosuit", {"recruit": 3}), ("exosuit", {})])
def test_otherwise_it_time_travels_or_fails_and_never_passes(held, tiles):
    before = against(f"{held} @1.blank", own=out({}, tiles))
    assert gained(before, acting(before, "time_travel"), "-@1.blank +travel")
    after = acting(against(held, own=out({}, tiles)), "time_travel")
    assert told(after, "chronobot_failed", "failure") == ["no_past_warp"] and not after.state.seats[1].passed


@pytest.mark.parametrize("tile", HEXES)
def test_it_can_take_the_hex_of_your_oldest_tile(tile):
    game = against("exosuit", own=out({tile: 1}, {"recruit": 1}), difficulty="matching_hex")
    assert its_spaces(acting(game, "time_travel")) == [f"hypersync.{HEXES[tile][1]}"]


@pytest.mark.parametrize("ages", [*permutations(HEXES)])
def test_of_your_several_tiles_the_oldest_decides(ages):
    yours = {tile: ages.index(tile) + 1 for tile in HEXES}
    game = against("exosuit", own=out(yours, {"recruit": 1}), difficulty="matching_hex")
    assert its_spaces(acting(game, "time_travel")) == [f"hypersync.{HEXES[ages[0]][1]}"]


@pytest.mark.parametrize(
    ("option", "yours", "taken", "numbers"),
    [
        ("", {"research": 1}, [], "123"),
        ("matching_hex", {}, [], "123"),
        ("matching_hex", {"research": 1}, ["hypersync.1"], "23"),
    ],
)
def test_with_no_hex_to_match_it_takes_a_free_one_at_random(option, yours, taken, numbers):
    more = {"own": out(yours, {"recruit": 1}), "difficulty": option, "taken": taken}
    games = (acting(against("exosuit", seed=seed, **more), "time_travel") for seed in range(12))
    assert {space for game in games for space in its_spaces(game)} == {f"hypersync.{n}" for n in numbers}


def test_with_every_hex_taken_it_time_travels():
    before = against("exosuit @1.blank", own=out({}, {"recruit": 1}), taken=[f"hypersync.{n}" for n in "123"])
    assert gained(before, after := acting(before, "time_travel"), "-@1.blank +travel")
    assert shown(after, "hypersync", 1) == {"recruit": 1}


@pytest.mark.parametrize(("option", "space"), [("", "slot_1"), ("c12_b", "factory")])
def test_c12_gives_its_energy_core_even_when_it_fails(option, space):
    after = turns(with_tokens(against("exosuit", difficulty=option), {4: space}), 4)
    assert has(after, "VP", 1) and after.snapshot()["energy"]["live"] == 6


def test_flipped_tiles_and_its_tiles_at_the_end():
    before = against("@1.blank", difficulty="c13_b", own=out({}, {"recruit": 1}))
    assert gained(before, acting(before, "time_travel"), "-@1.blank +travel +VP") and score(before, "warps", 1) == 0
    after = turns(against("exosuit @1.blank", difficulty="c12_b"), 4)
    assert told(after, "token_leapt", "bot_action") == ["c12_b"] and has(after, "travel", 1)
