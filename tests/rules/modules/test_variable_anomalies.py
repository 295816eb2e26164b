"""Values from the Fractures of Time rulebook, pages 13, 14, 18 and 19, and the Solo Opponents rulebook, page 18."""

from functools import partial

import pytest

from game import Game
from game.rules.measures import measure
from game.rules.modules.variable_anomalies.state import stacks
from game.rules.paradoxes import gain_paradoxes
from tests.support import rules
from tests.support.rules import (
    asked,
    change,
    changes,
    comes_back,
    end_era,
    has,
    offered,
    play,
    refusal,
    results,
    score,
    shown,
)
from tests.support.solo import acting, changed, gained, its_spaces, solo, with_own

NAME = "variable_anomalies"
table = partial(rules.table, modules=NAME)
# Its VP, and whether a Warp tile comes back before the Impact and after it.
TILES = {
    **{f"x0{n}": (-2, True, False) for n in range(1, 7)},
    **dict.fromkeys(("x07", "x08"), (-3, True, False)),
    **dict.fromkeys(("x09", "x10", "x11", "x12"), (-4, True, True)),
    **dict.fromkeys(("x13", "x14", "x15"), (-5, False, True)),
    "x16": (-6, False, False),
}


def having(tile, held="", **more):
    return table(f"anomaly {held}", own=[{"rifts": [tile], **more.pop("besides", {})}], **more)


def suffering(**more):
    return play(table("#414 paradox:2 @1.gold", **more), "free building.414; site factory.1")


def test_the_top_tile_moves_to_the_secondary_stack_in_each_preparation():
    game = Game.new({"seed": 1, "modules": [NAME]})
    assert (len(stacks(game.state).primary), len(stacks(game.state).secondary)) == (15, 1)
    game = end_era(table("", rifts=["x01", "x02"]))
    assert stacks(game.state).secondary == ("x01", "x02")


@pytest.mark.parametrize("tile", TILES)
def test_each_tile_has_its_vp_and_says_when_a_warp_tile_comes_back(tile):
    vp, *returns = TILES[tile]
    for era, comes in zip((2, 5), returns, strict=True):
        game = play(suffering(era=era, rifts=[tile]), f"anomaly {tile}")
        if tile == "x06":
            game.apply(game.legal_commands()[0])
        assert (asked(game)[1] == "return_warp") == comes and score(game, "anomalies") == vp


def test_either_top_tile_can_be_chosen_and_several_seats_choose_in_turn_order():
    assert offered(suffering(rifts=["x03", "x16"]), "anomaly") == {"x03", "x16"}
    game = end_era(table(*["paradox:2 @1.gold"] * 2, era=2, rolls={"paradox": [1, 1]}))
    choosers = []
    while asked(game)[1] != "power_up":
        choosers += [asked(game)[0]] * (asked(game)[1] == "anomaly_tile")
        game.apply(game.legal_commands()[0])
    assert choosers == [0, 1]


def test_harmony_b_takes_no_tile_if_it_gives_up_a_building():
    game = play(table("#414 paradox:2", side="B"), "free building.414; lose building.414")
    assert shown(game, "rifts") == [] and asked(game) == (0, "turn")


def test_removed_tiles_make_a_new_stack_when_both_run_out():
    game = table("#414 paradox:2")
    game = with_own(game, NAME, primary=(), secondary=(), removed=("x09",))
    assert offered(play(game, "free building.414; site factory.1"), "anomaly") == {"x09"}


def test_the_remover_costs_1_water_less_works_once_and_its_worker_dies_in_clean_up():
    game = table("2anomaly 2engineer N T G 2W", own=[{"rifts": ["x09", "x16"]}])
    assert results(game, "place engineer remover", only=["W", "N", "T", "G", "anomaly"]) == changes(
        "-N | -T -G", each="-W -anomaly"
    )
    assert refusal(game, "place engineer anomaly") == "use_remover"
    assert comes_back(game, "place engineer remover") == "nowhere"
    play(game, "place engineer remover; pay neutronium water; remove factory.1; pass")
    assert shown(game, "rifts") == ["x09"] and refusal(game, "place engineer remover") == "occupied"
    assert measure(game.state, 0, "workers") == 2
    assert refusal(table("engineer N W"), "place engineer remover") == "no_anomaly"


def test_a_worker_on_a_removed_tile_comes_back_at_once():
    game = play(having("x13", "scientist engineer N"), "place scientist rift.x13; pass; place engineer remover")
    assert has(game, "scientist 0anomaly")


def test_a_tile_counts_as_an_anomaly_and_not_as_a_building():
    game = having("x13", "#406")
    assert (measure(game.state, 0, "buildings"), score(game, "anomalies")) == (1, -5 + 2)


def test_x02_is_paid_before_x01_drains():
    game = end_era(table("2anomaly 7W", own=[{"rifts": ["x01", "x02"]}]))
    assert has(play(game, "upkeep water"), "3W")


@pytest.mark.parametrize(("water", "left"), [(9, 3), (2, 2)])
def test_x01_drains_water_in_clean_up(water, left):
    assert has(end_era(having("x01", f"{water}W")), f"{left}W")


def test_x02_takes_3_water_or_a_morale():
    game = end_era(having("x02", "3W"))
    assert (change(game, "upkeep water"), change(game, "upkeep morale")) == (
        changes("-3W +focus"),
        changes("-morale +focus"),
    )
    assert offered(end_era(having("x02", "2W"))) == {"upkeep morale"}


def test_x03_allows_no_motivation_and_supply_leaves_a_worker_tired():
    assert comes_back(having("x03", "engineer exosuit"), "place engineer mine.1") == "tired"
    game = having("x03", "administrator tired.genius tired.engineer 9W")
    assert change(game, "free force") == changes("-morale +genius -tired.genius +engineer -tired.engineer")
    assert has(play(game, "place administrator supply; tire engineer"), "genius tired.engineer")


def test_x04_makes_a_genius_in_an_exosuit_cost_a_vp_token():
    assert results(having("x04", "genius exosuit VP"), "place genius purify") == changes("+4W -VP")
    game = having("x04", "genius scientist exosuit #201")
    assert refusal(game, "place genius purify") == "genius_vp"
    assert offered(game, "place genius building.201") and offered(game, "place scientist purify")


@pytest.mark.parametrize("held", ["", "VP"])
def test_x04_does_not_charge_for_a_guardian(held):
    game = having("x04", held, modules=f"{NAME} guardians", besides={"guardians": 1, "powered_guardians": 1})
    assert change(game, "place guardian purify") == changes("+4W")


@pytest.mark.parametrize(("plant", "eras", "counted"), [(110, {"4", "5"}, 2), (101, {"5"}, -1)])
def test_x05_shortens_each_range_by_2_to_at_least_1(plant, eras, counted):
    game = having("x05", f"genius W #{plant}", era=6)
    assert measure(game.state, 0, "range") == counted
    play(game, f"place genius building.{plant}")
    assert (offered(game, "focus") or {str(shown(game, "focus"))}) == eras


@pytest.mark.parametrize(("paid", "eras"), [(1, "5"), (3, "5"), (4, "45"), (5, "345")])
@pytest.mark.parametrize(("plant", "good"), [(112, "W"), (113, "T")])
def test_x05_shortens_a_range_that_is_paid_for_and_leaves_its_price_and_vp(plant, good, paid, eras):
    game = play(having("x05", f"genius 5{good} #{plant}", era=6), f"place genius building.{plant}; range {paid}")
    assert (offered(game, "focus") or {str(shown(game, "focus"))}) == set(eras)
    assert has(rules.settle(game), f"{5 - paid}{good} {paid if plant == 113 else 1}VP")


@pytest.mark.parametrize(("paid", "era"), [(2, 5), (5, 3)])
def test_x05_shortens_the_exact_range_of_the_revised_113(paid, era):
    game = having("x05", "genius 5T #113", era=6, edition="revised")
    assert has(play(game, f"place genius building.113; range {paid}"), f"focus:{era} {paid}VP")


def test_x05_counts_minus_2_once_for_the_range_goal():
    assert measure(having("x05", "#105 #110 #112").state, 0, "range") == 3 + 4 + 1 - 2


def test_x06_closes_a_hex_of_the_players_choice_until_it_is_removed():
    game = play(
        table("#414 paradox:2 3E engineer N W", rifts=["x06"]), "free building.414; site factory.1; anomaly x06"
    )
    assert asked(game) == (0, "cover_hex")
    hexes = game.state.board(game.state.seats[0]).hexes
    game.apply(next(f"cover {n}" for n in offered(game, "cover") if not hexes[int(n) - 1].pay))
    closed, cleared = end_era(game.copy()), end_era(play(game, "place engineer remover"))
    assert max(offered(closed, "power_up")) == "5 cores:3" and change(closed, "power_up 0") == changes("+5W")
    assert max(offered(cleared, "power_up")) == "6 cores:3"


def test_x07_makes_each_energy_core_cost_a_water_too():
    game = having("x07", "2E W", phase="power_up")
    assert max(offered(game, "power_up")) == "4 cores" and change(game, "power_up 4 cores") == changes(
        "+4exosuit -E +W"
    )
    trade = "place engineer trade; choose core_for_neutronium"
    assert change(having("x07", "engineer exosuit E W"), trade) == changes("-engineer -exosuit -E -W +N")
    assert not offered(having("x07", "engineer exosuit E"), "place engineer trade")


@pytest.mark.parametrize(
    ("fourth", "besides", "count"), [("", {}, 0), ("@1.uranium", {}, 1), ("", {"hypersync": {"recruit": 1}}, 1)]
)
def test_x08_brings_a_paradox_with_four_tiles_out(fourth, besides, count):
    more = {"modules": f"{NAME} hypersync", "era": 2, "rolls": {"paradox": [0, 0]}, "besides": besides}
    assert has(end_era(having("x08", f"@1.gold @1.water @1.titanium {fourth}", **more)), f"paradox:{count}")


def test_x08_is_followed_by_the_rolls_even_after_an_anomaly():
    game = having("x08", "@1.gold @1.water @1.titanium @1.uranium paradox:2", era=2, rolls={"paradox": [2]})
    assert has(rules.settle(end_era(game)), "2anomaly paradox:2")


@pytest.mark.parametrize(
    ("tile", "worker", "result", "fate"),
    [
        ("x13", "engineer", "+2W", "active"),
        ("x14", "administrator", "+T", "active"),
        ("x15", "genius", "-@1.gold", "tired"),
        ("x16", "scientist", "+paradox", "tired"),
    ],
)
def test_four_tiles_have_a_space(tile, worker, result, fate):
    game, move = having(tile, f"{worker} @1.gold", era=2, rolls={"paradox": [0]}), f"place {worker} rift.{tile}"
    assert results(game, move, only=["W", "T", "@1.gold", "paradox", "travel"]) == changes(result)
    assert comes_back(game, move) == fate
    assert len(shown(rules.settle(play(game, move)), "breakthroughs")) == (tile == "x16")
    assert bool(offered(having(tile, "engineer"), f"place engineer rift.{tile}")) == (fate == "active")


def test_most_anomalies_scores_3():
    game = end_era(having("x09", era=7, goals=["anomalies"]))
    assert (score(game, "goals"), score(game, "goals", 1)) == (3, 0)


@pytest.mark.parametrize(
    ("era", "tops", "taken", "warps"),
    [
        (2, ["x13", "x09"], "x09", 0),
        (2, ["x01", "x07"], "x01", 0),
        (2, ["x01", "x02"], "x02", 0),
        (5, ["x01", "x16"], "x01", 1),
        (5, ["x13", "x01"], "x13", 0),
    ],
)
def test_the_chronossus_prefers_a_warp_tile_back_then_the_smaller_penalty(era, tops, taken, warps):
    game = changed(
        solo("chronossus", "@1.blank", modules=NAME, era=era, rifts=tops), lambda state: gain_paradoxes(state, 1, 3)
    )
    assert shown(game, "rifts", 1) == [taken] and len(shown(game, "warps", 1)) == warps


def test_the_chronossus_removes_its_worst_and_scores_the_rest():
    game = acting(solo("chronossus", "2anomaly N", modules=NAME, own=[{}, {"rifts": ["x01", "x16"]}]), "remove_anomaly")
    assert shown(game, "rifts", 1) == ["x01"] and score(game, "anomalies", 1) == -2


@pytest.mark.parametrize("tiles", [("x01", "x02", "x03"), ("x04", "x05", "x06"), ("x07", "x08", "x13")])
def test_the_chronossus_ignores_the_effects(tiles):
    """A whole Era goes as it does with blank tiles, from a Clean up with four Warp tiles out."""

    def era_with(rifts):
        more = {"era": 2, "own": [{}, {"rifts": list(rifts)}], "rolls": {"paradox": [0] * 4, "energy": ["live"] * 3}}
        game = end_era(solo("chronossus", "3anomaly 4@1.blank genius", modules=NAME, **more))
        assert asked(game) == (0, "power_up") and has(play(game, "power_up 0"), "6exosuit 0paradox", 1)
        return rules.holdings(end_era(play(game, "warp none")), 1)

    assert era_with(tiles) == era_with(("x09", "x10", "x11"))


def test_the_chronossus_covers_no_hex_when_it_gains_x06():
    game = solo("chronossus", "paradox:2 @1.blank", modules=NAME, rolls={"paradox": [1]})
    game = end_era(with_own(game, NAME, primary=("x06", "x16"), secondary=()))
    assert shown(game, "rifts", 1) == ["x06"] and asked(game) == (0, "power_up") and not stacks(game.state).covering


def test_the_chronossus_has_no_remover_and_pays_as_it_always_does():
    before = solo("chronossus", "2anomaly 2N", modules=NAME)
    after = acting(acting(before, "remove_anomaly"), "remove_anomaly")
    assert gained(before, after, "-2anomaly -2N") and not its_spaces(after)
