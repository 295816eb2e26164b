"""Values from the Future Imperfect rulebook, pages 7, 8 and 14, and the Solo Opponents rulebook, page 18."""

from functools import partial

import pytest

from game import BadInput, Game
from game.rules.modules.quantum_loops.state import HUB, loops
from tests.support import rules
from tests.support.rules import asked, change, changes, end_era, has, offered, play, refusal, results, score, shown
from tests.support.solo import with_own

NAME = "quantum_loops"
table = partial(rules.table, modules=NAME)
REPAID_WITH = {
    "foreign_labor": "square.genetics", "interdimensional_espionage": "circle.technology",
    "future_blueprints": "triangle.society", "privileges_of_the_multiverse": "circle.warfare",
    "time_loop_amplifier": "square.time_travel", "cosmic_data_leak": "triangle.warfare",
    "high_density_universe": "circle.genetics", "timewave_neutralizer": "square.society",
}  # fmt: skip


def warped(card, held="", **more):
    """The first seat is about to choose, with this card on offer."""
    return play(table(held, phase="warp", **{"era": 3, "loops": [card], **more}), "warp quantum; warp none")


def owing(card, held="", **more):
    return table(f"@2.quantum {held}", own=[{"loop": card}], **{"era": 3, **more})


def test_three_cards_start_on_offer_and_never_the_two_with_a_star():
    offers = [Game.new({"seed": seed, "modules": [NAME]}).snapshot()["loops"] for seed in range(25)]
    assert {len(offer) for offer in offers} == {3}
    assert {card for offer in offers for card in offer} == REPAID_WITH.keys() - {
        "time_loop_amplifier",
        "timewave_neutralizer",
    }


def test_multiverse_hub_replaces_a_superproject_and_can_be_made_certain():
    plain, certain = (
        [Game.new({"seed": s, "modules": m}).state for s in range(25)] for m in ([NAME], [NAME, "certain_hub"])
    )
    assert 0 < sum(HUB in state.timeline for state in plain) < 20
    assert all(loops(state).boxed not in (HUB, *state.timeline) for state in plain)
    assert len({state.timeline.index(HUB) for state in certain}) > 4
    assert score(table("#multiverse_hub"), "superprojects") == 6


def test_preparation_fills_the_offer_to_three_and_discards_none():
    assert len(end_era(table("", loops=["foreign_labor"])).snapshot()["loops"]) == 3
    assert len(end_era(table("", loops=[*REPAID_WITH][:5])).snapshot()["loops"]) == 5


def test_a_refill_joins_the_offer_at_the_deck_end_and_stops_when_the_deck_is_empty():
    game = table("", loops=["foreign_labor"])
    deck = loops(game.state).deck
    assert end_era(with_own(game, NAME, deck=deck[:1])).snapshot()["loops"] == ["foreign_labor", deck[0]]
    assert end_era(game).snapshot()["loops"] == ["foreign_labor", *deck[:2]] and loops(game.state).deck == deck[2:]


def test_the_starred_cards_are_shuffled_back_into_the_deck():
    own = loops(Game.new({"seed": 1, "modules": [NAME]}).state)
    assert sorted((*own.offer, *own.deck)) == sorted(REPAID_WITH)


def test_the_tile_is_one_of_the_two_picks_and_cannot_go_out_twice():
    picks = [set(pick.split()) for pick in offered(table("", phase="warp"), "warp") if "quantum" in pick]
    assert {len(pick) for pick in picks} == {1, 2}
    assert not any("quantum" in pick for pick in offered(owing("foreign_labor", phase="warp"), "warp"))


def test_seats_choose_in_turn_order_and_one_who_finds_no_card_takes_the_tile_back():
    game = play(table("", "", phase="warp", loops=["cosmic_data_leak"]), "warp gold quantum; warp quantum")
    assert asked(game) == (0, "quantum_loop") and offered(game) == {"loop cosmic_data_leak", "withdraw"}
    assert change(game, "withdraw") == changes("-@1.quantum")
    play(game, "loop cosmic_data_leak")
    assert shown(game, "warps") == ["1.gold", "1.quantum"] and shown(game, "warps", 1) == []


@pytest.mark.parametrize("card", REPAID_WITH)
def test_a_power_plant_repays_it_with_its_breakthrough_for_a_step(card):
    tile = REPAID_WITH[card]
    game = play(owing(card, f"genius #101 {tile}"), "place genius building.101")
    assert change(game, "repay quantum") == changes(f"-{tile} -@2.quantum +travel")
    assert play(game, "repay quantum").snapshot()["loops"][0] == card and shown(game, "loop") is None
    shape, icon = tile.split(".")
    fits = (
        (lambda other: other.startswith(shape)) if card in [*REPAID_WITH][5:] else (lambda other: other.endswith(icon))
    )
    others = " ".join(other for other in rules.ALL_BREAKTHROUGHS if not fits(other))
    assert asked(play(owing(card, f"genius #101 {others}"), "place genius building.101")) == (1, "turn")


def test_it_cannot_be_taken_back_unpaid():
    assert results(owing("foreign_labor", "scientist #407"), "place scientist building.407") == {""}


def test_at_the_end_it_is_untangled_with_the_breakthrough_that_is_missed_least_or_costs_4_vp():
    assert score(end_era(owing("cosmic_data_leak", era=7)), "warps") == -4
    held = "2circle.society square.genetics circle.genetics triangle.society"
    game = end_era(owing("foreign_labor", held, era=7, goals=[]))
    assert score(game, "warps") == 0 and has(game, "square.genetics 0circle.genetics")


def test_it_is_left_out_if_untangling_would_lose_more():
    held = "circle.society square.society triangle.society"
    game = table(f"@2.quantum {held}", held, own=[{"loop": "cosmic_data_leak"}], era=7, goals=["breakthroughs"])
    assert score(end_era(game), "warps") == -4


def test_a_doubling_slot_does_nothing_for_it():
    slots = table("").state.catalog.slot_effects
    doubling = {"timeline_tiles": {"1": [next(name for name in slots if slots[name].modifiers)] * 8}}
    more = {"timeline_tiles": ["1"], "house_rules": doubling, "loops": ["cosmic_data_leak", "high_density_universe"]}
    game = table("", phase="warp", modules=f"{NAME} alternate_timeline", **more)
    play(game, "warp quantum; warp none; loop cosmic_data_leak")
    assert len(shown(game, "own_goals")) == 2 and asked(game) == (0, "turn")


def test_foreign_labor():
    expected = " | ".join(" ".join(w for w in rules.WORKERS if w != left) for left in rules.WORKERS)
    assert results(warped("foreign_labor", "2W"), "loop foreign_labor") == changes(expected, each="-2W -morale")
    assert shown(warped("foreign_labor", "W"), "warps") == []


def spying(held):
    for seed in range(40):
        game = play(warped("interdimensional_espionage", held, seed=seed), "loop interdimensional_espionage")
        tiles = offered(game, "spy")
        assert len(tiles) == 5 and tiles.isdisjoint((*game.state.timeline, loops(game.state).boxed))
        if "superproject.archive_of_the_eras" in tiles:
            return play(game, "spy superproject.archive_of_the_eras")
    raise AssertionError("it never comes up")


def test_espionage_adds_its_superproject_to_a_construct_action_for_exactly_1_titanium_off():
    game = spying("scientist exosuit 4T 3G N U 2W circle.time_travel")
    factory = game.state.secondary["factory"][0]
    play(game, f"place scientist construct.1; construct {factory}")
    assert asked(game) == (0, "construct_spied")
    before = rules.holdings(game)
    rules.settle(play(game, "construct superproject.archive_of_the_eras"))
    assert before - rules.holdings(game) == rules.pieces("N T 2G circle.time_travel")
    assert has(game, "#archive_of_the_eras") and shown(game, "spied") is None


def test_the_superproject_goes_back_with_the_card():
    game = rules.next_actions(spying("genius #101 circle.technology"))
    assert shown(game, "spied") == "archive_of_the_eras"
    assert shown(play(game, "place genius building.101; repay quantum"), "spied") is None


def test_an_engineer_takes_no_second_titanium_off_the_kept_superproject():
    game = spying("engineer exosuit 4T 2G N circle.time_travel")
    play(game, "place engineer construct.1; skip; construct superproject.archive_of_the_eras")
    assert has(rules.settle(game), "3T #archive_of_the_eras")


def test_future_blueprints():
    game = play(warped("future_blueprints", "T G"), "loop future_blueprints")
    stack = game.state.primary["factory"]
    assert offered(game, "stack") == {"factory", "life_support"}
    assert offered(play(game, "stack factory"), "construct") == set(stack[-5:])
    assert has(play(game, f"construct {stack[-3]}"), f"0T 0G #{stack[-3][-3:]}")
    after = game.state.primary["factory"]
    assert after[:-4] == stack[:-5] and {*after[-4:], stack[-3]} == set(stack[-5:])


def test_privileges_of_the_multiverse():
    game = warped("privileges_of_the_multiverse", "T G", offer=[201], recruit_pool=["genius"])
    play(game, "loop privileges_of_the_multiverse")
    assert change(game, "copy construct; construct building.201") == changes("-T -G +#201")
    assert change(game, "copy recruit; gain vp") == changes("+genius +VP")


def test_time_loop_amplifier():
    game = play(warped("time_loop_amplifier", "@2.neutronium @5.gold G #401", era=6), "loop time_loop_amplifier")
    assert offered(game, "focus") == {"2", "3", "4", "5"}
    assert has(play(game, "focus 2; repay neutronium; focus 5; repay gold"), "travel:2 focus:6 0N 0G")


def test_cosmic_data_leak_gives_two_unused_goals_that_only_its_owner_scores():
    shared = ["workers", "water", "breakthroughs", "occupied_spots", "superprojects", "time_travels"]
    game = play(warped("cosmic_data_leak", "morale:1", era=7, goals=shared), "loop cosmic_data_leak")
    assert sorted(shown(game, "own_goals")) == ["morale", "range"]
    assert (score(end_era(game), "goals"), score(game, "goals", 1)) == (21, 18)
    assert shown(play(warped("cosmic_data_leak", goals=[*shared, "range"]), "loop cosmic_data_leak"), "own_goals") == [
        "morale"
    ]


def test_a_leaked_goal_scores_for_nobody_if_another_seat_leads_it():
    shared = ["workers", "water", "breakthroughs", "occupied_spots", "superprojects", "time_travels", "range"]
    game = table("morale:1", "morale:2", phase="warp", era=7, goals=shared, loops=["cosmic_data_leak"])
    end_era(play(game, "warp quantum; warp none; loop cosmic_data_leak"))
    assert shown(game, "own_goals") == ["morale"] and (score(game, "goals"), score(game, "goals", 1)) == (21, 21)


def test_high_density_universe():
    game = play(warped("high_density_universe", "tired.engineer"), "loop high_density_universe")
    assert len(results(game, "accept")) == 15 and change(game, "skip") == {""}
    assert change(game, "accept; gain gold:2 titanium uranium") == changes("-tired.engineer +2G +T +U")


def test_timewave_neutralizer():
    game = play(warped("timewave_neutralizer", "N 2W 3anomaly"), "loop timewave_neutralizer")
    assert results(game, "accept") == changes(" | -anomaly | -2anomaly", each="-N -2W")


def test_multiverse_hub_also_uses_a_second_card_but_not_espionage():
    offer = ["cosmic_data_leak", "interdimensional_espionage", "time_loop_amplifier"]
    game = play(warped("", "#multiverse_hub", loops=offer, era=1), "loop cosmic_data_leak")
    assert refusal(game, "loop interdimensional_espionage") == "must_keep_loop"
    play(game, "loop time_loop_amplifier")
    assert has(game, "N") and game.snapshot()["loops"] == offer[1:] and shown(game, "loop") == "cosmic_data_leak"


def test_an_optional_card_can_be_taken_without_its_price():
    game = play(warped("timewave_neutralizer", "N W anomaly"), "loop timewave_neutralizer")
    assert shown(game, "loop") == "timewave_neutralizer" and has(rules.settle(game), "N W anomaly")


def test_a_position_needs_both_the_tile_and_the_card():
    with pytest.raises(BadInput, match="Quantum Loop card"):
        table("@1.quantum")


OFFER = ["foreign_labor", "cosmic_data_leak"]


@pytest.mark.parametrize(
    ("tiles", "rolled", "options", "left", "vp"),
    [
        (2, 4, "", 1, 0), (1, 5, "", 2, 0), (0, 4, "", 2, 0), (1, 5, "loops_on_5", 1, 0), (1, 4, "loop_vp", 1, 2),
        (1, 4, "loops_on_5", 1, 0), (1, 3, "loops_on_5 loop_vp", 2, 0), (1, 5, "loops_on_5 loop_vp", 1, 2),
    ],
)  # fmt: skip
def test_when_the_chronossus_warps_one_roll_may_take_the_far_card(tiles, rolled, options, left, vp):
    rolls = {"paradox": [tiles], "ai": [rolled, 4]}
    game = play(
        table("", opponent="chronossus", difficulty=options, phase="warp", loops=OFFER, rolls=rolls), "warp none"
    )
    assert game.snapshot()["loops"] == OFFER[-left:] and has(game, f"{vp}VP", 1)


def test_the_card_that_it_takes_leaves_the_game():
    game = table("", opponent="chronossus", phase="warp", loops=OFFER, rolls={"paradox": [1], "ai": [4]})
    own = loops(play(game, "warp none").state)
    assert {*own.offer, *own.deck} == REPAID_WITH.keys() - {OFFER[0]} and shown(game, "loop", 1) is None


def test_alone_cosmic_data_leak_adds_two_objectives():
    game = table("", opponent="chronossus", phase="warp", loops=OFFER, rolls={"paradox": [0]})
    assert len(set(play(game, "warp quantum; loop cosmic_data_leak").snapshot()["objectives"])) == 5


def test_foreign_labor_takes_its_morale_before_the_workers_come():
    game = play(warped("foreign_labor", "2W morale:1 tired.genius"), "loop foreign_labor")
    assert shown(game, "tired") == [] and len(shown(rules.settle(game), "active")) == 3


def test_the_kept_superproject_may_be_all_that_a_construct_builds():
    game = spying("scientist exosuit T 2G N circle.time_travel #201 #202 #203 #101 #301 #302")
    rules.settle(play(game, "place scientist construct.1; construct superproject.archive_of_the_eras"))
    assert has(game, "#archive_of_the_eras")


def test_solo_objectives_are_counted_after_the_tile_is_untangled():
    held, own = "@2.quantum 2circle.society triangle.society", [{"loop": "cosmic_data_leak"}]
    game = end_era(table(held, opponent="chronossus", own=own, era=7, objectives=["breakthroughs"]))
    assert score(game, "warps") == score(game, "goals") == 0
    assert "objective_met" not in [event.kind for event in game.log]
