"""Each of the eight Evacuation conditions."""

import pytest

from game import Game
from game.catalog.catalog import standard_catalog
from tests.support.rules import changes, has, holdings, next_actions, play, refusal, results, table

# The Path, the condition, what falls just short of it, the base VP, some sets, and the VP with them.
CARDS = {
    "welfare_and_prosperity": ("harmony", "#301 #302 #303", "#301 #302 #201", 2, "genius tired.genius 3G", 8),
    "natures_resurgence": (
        "harmony", "#101 #201 #301 #exocrawler anomaly", "#101 #201 #301 #exocrawler", 2, "4tired.administrator", 11,
    ),
    "industrial_revolution": ("dominance", "#201 #202 #203", "#201 #202 #101", 5, "2tired.engineer genius 4T", 9),
    "power_of_unity": ("dominance", "morale:7", "morale:6", 3 + 1, "2genius 3tired.engineer", 9),  # The evacuee counts.
    "technological_superiority": (
        "progress", "#401 #402 #403", "#401 #402 #301", 5, "2tired.scientist genius 3circle.society", 11,
    ),
    "apex_of_humanity": ("progress", "8W", "7W", 3, "#exocrawler #cloning_vat", 11),
    "overwhelming_power": ("salvation", "#101 #102 #103", "#101 #102 #401", 3, "4N", 15),
    "masters_of_time": ("salvation", "anomaly:2", "anomaly", 6, "9U @1.gold @2.water", 20),
}  # fmt: skip
EVACUATE = "place scientist evacuate"


def ready(card, held, era=5):
    return table(f"scientist exosuit {held}", path=CARDS[card][0], evacuation=card, era=era)


def test_every_condition_has_a_case():
    assert set(CARDS) == set(standard_catalog().evacuations)


@pytest.mark.parametrize("card", CARDS)
def test_condition_and_vp(card):
    _, met, short, base, sets, vp = CARDS[card]
    assert refusal(ready(card, met, era=4), EVACUATE) == "before_impact"
    assert refusal(ready(card, short), EVACUATE) == "condition_unmet"
    assert results(ready(card, met), EVACUATE) == changes(f"+{base}VP")
    assert results(ready(card, f"{met} {sets}"), EVACUATE) == changes(f"+{vp}VP")


def test_workers_who_are_busy_elsewhere_count():
    game = play(ready("welfare_and_prosperity", "#305 #302 #303 genius G"), "place genius building.305; pass")
    assert results(game, EVACUATE) == changes("+5VP")


def test_a_player_evacuates_once():
    game = play(ready("apex_of_humanity", "8W scientist exosuit"), f"{EVACUATE}; pass")
    assert refusal(game, EVACUATE) == refusal(next_actions(game), EVACUATE) == "already_evacuated"


@pytest.mark.parametrize(("seats", "tokens"), [(2, [5, 0]), (3, [5, 3, 0]), (4, [5, 3, 3, 0])])
def test_the_last_slot_costs_three_vp_but_never_goes_below_zero(seats, tokens):
    earlier = ["industrial_revolution", "apex_of_humanity", "overwhelming_power"]
    cards = [*earlier[: seats - 1], "welfare_and_prosperity"]
    met = {"industrial_revolution": [201, 202, 203], "overwhelming_power": [101, 102, 103], cards[-1]: [301, 302, 303]}
    held = [{"buildings": met.get(card, []), "water": 8, "active": ["scientist"], "exosuits": 1} for card in cards]
    game = Game.new({"seed": 1, "seats": [{"evacuation": card} for card in cards]}, {"era": 5, "seats": held})
    play(game, ";".join([EVACUATE] * seats))
    assert [seat["vp"] for seat in game.snapshot()["seats"]] == tokens


def test_the_last_slot_takes_exactly_three():
    game = table("scientist exosuit #rescue_pods", "scientist exosuit 9W anomaly:2 #101 #102 #103", era=5)
    alone = holdings(play(game.copy(), f"pass; {EVACUATE}"), 1)["VP"]
    assert has(play(game, f"{EVACUATE}; {EVACUATE}"), f"VP:{alone - 3}", seat=1)


def test_the_solo_player_always_has_the_first_slot():
    game = table("scientist exosuit 8W", path="progress", evacuation="apex_of_humanity", era=5, level="normal")
    assert results(game, EVACUATE) == changes("+3VP")


def test_a_rivals_busy_workers_do_not_count():
    game = table("2scientist 2exosuit morale:7", "genius exosuit", path="dominance", evacuation="power_of_unity", era=5)
    assert results(play(game, "place scientist purify; place genius purify"), EVACUATE) == changes("+5VP")
