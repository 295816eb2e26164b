"""Construct. Spot costs are in test_board.py and Superproject prices in test_superprojects.py."""

import pytest

from game.rules import market
from tests.support.rules import (
    changes,
    next_actions,
    offered,
    play,
    refusal,
    results,
    table,
)

EXOCRAWLER = "scientist exosuit 2U 3T circle.warfare"


def on_offer(game):
    return market.on_offer(game.state, "life_support")


@pytest.mark.parametrize(("worker", "titanium"), [("scientist", 2), ("engineer", 1), ("genius", 1)])
def test_the_titanium_discount_cannot_be_declined(worker, titanium):
    game = table(f"{worker} exosuit 2T", offer=[306])
    assert results(game, f"place {worker} construct.1") == changes(f"-T:{titanium} +#306")


def test_the_discount_applies_to_superprojects():
    game = play(table("engineer exosuit 2U 2T circle.warfare", timeline=["exocrawler"]), "place engineer construct.1")
    assert results(game, "construct superproject.exocrawler") == changes("-2U -2T -circle.warfare +#exocrawler")


def test_a_hex_cannot_be_taken_just_to_block_it():
    assert refusal(table("scientist exosuit T"), "place scientist construct.1") == "nothing_to_construct"
    game = table("scientist exosuit 2T U W #301")  # The spot needs the same Water as the hex.
    assert refusal(game, "place scientist construct.2") == "nothing_to_construct"


def test_the_tile_is_asked_for_even_when_there_is_only_one():
    game = play(table("scientist exosuit 2T", offer=[306]), "place scientist construct.1")
    assert offered(game) == {"construct building.306"}


@pytest.mark.parametrize("stack", [0, 1])
def test_taking_the_top_of_either_stack_uncovers_the_next(stack):
    game = next_actions(table("scientist 2T"))
    stacks = (game.state.primary["life_support"], game.state.secondary["life_support"])
    play(game, "place scientist construct.1")
    assert offered(game, "construct") == {stacks[0][0], stacks[1][0]}
    play(game, f"construct {stacks[stack][0]}")
    assert on_offer(game) == (stacks[0][stack == 0], stacks[1][stack == 1])


def test_a_full_row_takes_no_more():
    game = table("scientist exosuit 9T 3G 3U 9W #301 #302 #303", offer=[306])
    assert refusal(play(game, "place scientist construct.1"), "construct building.306") == "row_full"


def test_a_building_takes_the_leftmost_empty_spot_of_its_row_at_that_spots_cost():
    game = table("2genius 2exosuit 9T 3G 9N 9W anomaly", offer=[101])
    assert results(play(game.copy(), "place genius construct.1"), "construct building.101") == changes(
        "-N -T -G -2W +#101"
    )
    play(game, "place genius anomaly; pay neutronium water:2; pass; place genius construct.1")
    assert results(game, "construct building.101") == changes("-N -T -W +#101")


@pytest.mark.parametrize(
    ("owned", "sites"),
    [
        ("", "power_plant.1 factory.1 life_support.1 lab.1"),
        ("#101 #201", "life_support.1 lab.1"),
        ("#101 #102 #201 #301 #401", "factory.2 life_support.2 lab.2"),
    ],
)
def test_a_superproject_takes_the_leftmost_two_spots_of_any_row(owned, sites):
    game = table(f"{EXOCRAWLER} {owned}", timeline=["exocrawler"])
    play(game, "place scientist construct.1; construct superproject.exocrawler")
    assert offered(game, "site") == set(sites.split())


def test_a_superproject_needs_two_spots_side_by_side():
    game = table(f"{EXOCRAWLER} 2G 2W #101 #102 #201 #202 #301 #302 #401 #402", timeline=["exocrawler"])
    assert refusal(play(game, "place scientist construct.1"), "construct superproject.exocrawler") == "no_two_spots"


def test_only_the_superproject_in_focus_can_be_built_and_only_once():
    game = table(f"{EXOCRAWLER} genius #101", EXOCRAWLER + " focus:1", era=2, timeline=["exocrawler"])
    move = "construct superproject.exocrawler"
    assert refusal(play(game.copy(), "place scientist construct.1"), move) == "not_in_focus"
    play(game, "place genius building.101")
    assert move in offered(play(game.copy(), "place scientist construct.1"))
    play(game, f"pass; place scientist construct.1; {move}; site lab.1")
    assert game.state.timeline[0] == ""


def test_a_worker_cost_is_paid_from_either_column_but_never_with_a_genius():
    goods, move = "scientist exosuit 4T triangle.technology", "construct superproject.anti_gravity_field"
    game = play(
        table(f"{goods} engineer tired.engineer", timeline=["anti_gravity_field"]), "place scientist construct.1"
    )
    assert results(game, move, only=["engineer", "tired.engineer"]) == changes("-engineer | -tired.engineer")
    game = play(table(f"{goods} genius", timeline=["anti_gravity_field"]), "place scientist construct.1")
    assert refusal(game, move) == "cannot_pay"


@pytest.mark.parametrize("space", ["construct.1", "superproject.outback_conditioner"])
def test_the_builder_cannot_also_be_the_worker_cost(space):
    # No building is in reach: without Gold, Uranium or Neutronium, only the first Life Support would be.
    held = "#301 #outback_conditioner engineer exosuit 3T 2W triangle.technology"
    setting = {"timeline": ["anti_gravity_field"], "recruit_pool": []}
    assert refusal(table(held, **setting), f"place engineer {space}") in ("nothing_to_construct", "no_capital_action")
    assert results(table(f"{held} engineer", **setting), f"place engineer {space}", only=["engineer"]) == changes(
        "-engineer"
    )


def test_a_superproject_that_has_been_built_leaves_nothing_in_focus():
    game = table(EXOCRAWLER, "scientist exosuit W", timeline=["exocrawler"])
    play(game, "place scientist construct.1; construct superproject.exocrawler; site lab.1")
    assert refusal(game, "place scientist construct.2") == "nothing_to_construct"


def test_a_refusal_does_not_give_away_a_face_down_superproject():
    game = play(table(EXOCRAWLER, timeline=["exocrawler", "cloning_vat", "rescue_pods"]), "place scientist construct.1")
    assert refusal(game, "construct superproject.cloning_vat") == "not_in_focus"
    assert refusal(game, "construct superproject.rescue_pods") == "not_a_choice"
