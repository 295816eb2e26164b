"""Gaining and removing Anomalies. The Paradox phase has its own file."""

import pytest

from tests.support.rules import (
    FULL_BOARD,
    WORKERS,
    changes,
    comes_back,
    end_era,
    has,
    offered,
    play,
    refusal,
    results,
    score,
    settle,
    table,
)

PARADOX = "free building.414"
FULL = FULL_BOARD.replace("413", "414")


@pytest.mark.parametrize(
    ("owned", "sites"),
    [("#101", "factory.1 life_support.1"), ("#101 #102 #201 #301", "factory.2 life_support.2 lab.2")],
)
def test_an_anomaly_takes_a_spot_in_the_leftmost_column_with_room(owned, sites):
    assert offered(play(table(f"#414 {owned} paradox:2"), PARADOX)) == {f"site {spot}" for spot in sites.split()}


def test_an_anomaly_in_the_action_rounds_may_return_any_warp_tile_at_once():
    game = table("#414 paradox:2 @1.gold @3.water", era=3)
    assert results(game, PARADOX) == changes("| -@1.gold | -@3.water", each="+2VP -2paradox +anomaly")


def test_on_a_full_board_it_covers_a_building_before_a_superproject():
    held = "#101 #201 #301 #414 #exocrawler #cloning_vat #rescue_pods #ultimate_plan paradox:2"
    assert offered(play(table(f"{held} anomaly"), PARADOX), "site") == {"factory.1", "life_support.1", "lab.1"}
    assert offered(play(table(f"{held} anomaly:3"), PARADOX), "site") == set()  # Lab 414 is the only one left.
    game = end_era(table(f"{held} anomaly:4 @1.gold", rolls={"paradox": [1]}))
    assert offered(game, "site") == {"power_plant.2", "factory.2", "life_support.2", "lab.2"}


def test_a_covered_building_keeps_its_vp_and_counts_as_owned_but_does_not_work():
    game = table(f"{FULL} genius scientist exosuit N 2W paradox:2", evacuation="welfare_and_prosperity", era=5)
    vp = score(game, "buildings")
    play(game, f"{PARADOX}; site life_support.1")
    assert score(game, "buildings") == vp
    assert refusal(game, "free building.303") == "covered"
    assert "place scientist evacuate" in offered(game)
    assert "free building.303" in offered(play(game, "place genius anomaly; pass"))


def test_a_covered_building_gives_no_bonus_or_range_and_its_spot_counts_once():
    game = table(f"{FULL.replace('402', '406')} paradox:2")
    assert score(play(game, f"{PARADOX}; site lab.2"), "anomalies") == -3
    rival = "#104 #105 #106 #204 #205 #206 #306 #307 #308 #403 #404 #405"  # The same range of 8, and 12 spots.
    game = table(f"{FULL} paradox:2", rival, era=7, goals=["range", "occupied_spots"])
    end_era(play(game, f"{PARADOX}; site lab.1"))
    assert (score(game, "goals"), score(game, "goals", 1)) == (3, 6)


def test_the_limit_is_checked_only_when_a_paradox_is_gained():
    lab_first = "#405 #402 #414"  # The tenth Anomaly of a position covers the first Lab.
    held = f"{FULL_BOARD.removesuffix('#401 #402 #413')} {lab_first} anomaly:10 paradox:3 @1.gold"
    assert has(end_era(table(held, rolls={"paradox": [0]})), "paradox:3 anomaly:10")
    assert has(settle(end_era(table(held, rolls={"paradox": [1]}))), "paradox:0 anomaly:11")


@pytest.mark.parametrize("worker", WORKERS)
def test_removing_one_costs_the_worker_two_water_and_two_cubes_or_a_neutronium(worker):
    game, move = table(f"{worker} anomaly 2T G N 2W"), f"place {worker} anomaly"
    assert results(game, move) == changes("-2T | -T -G | -N", each="-2W -anomaly")
    assert comes_back(game, move) == "nowhere"


@pytest.mark.parametrize(
    ("held", "why"), [("anomaly N W", "cannot_pay"), ("anomaly T 2W", "cannot_pay"), ("N 2W", "no_anomaly")]
)
def test_when_none_can_be_removed(held, why):
    assert refusal(table(f"genius {held}"), "place genius anomaly") == why


def test_each_anomaly_is_its_own_space():
    game = settle(play(table("2genius anomaly:2 2N 4W"), "place genius anomaly"))
    assert has(play(game, "pass; place genius anomaly"), "0anomaly 0genius")
