"""Focus, and repaying Warp tiles."""

import pytest

from tests.support.rules import (
    changes,
    end_era,
    has,
    offered,
    play,
    refusal,
    results,
    table,
)

DEBTS = {
    "scientist": "scientist", "engineer": "engineer", "administrator": "administrator", "titanium": "T", "gold": "G",
    "uranium": "U", "neutronium": "N", "water": "2W", "exosuit": "exosuit",
}  # fmt: skip
TRAVEL = "place genius building.101"


@pytest.mark.parametrize(("tile", "owed"), DEBTS.items())
def test_repaying_is_optional_and_earns_a_step(tile, owed):
    game = table(f"#101 genius {owed} @1.{tile}", era=2)
    assert results(game, TRAVEL) == changes(f"| -{owed} -@1.{tile} +travel", each="-focus")


@pytest.mark.parametrize("held", ["@1.engineer tired.engineer genius", "@1.water W", "@1.exosuit 9E", "@2.gold G"])
def test_what_cannot_be_repaid(held):
    assert results(table(f"#101 genius {held}", era=2), TRAVEL) == changes("-focus")


def test_the_traveller_cannot_be_sent_back_too():
    game = table("#101 scientist @1.scientist", era=2)
    assert results(game, "place scientist building.101") == changes("-focus")


def test_one_tile_is_repaid_for_each_journey():
    game = table("#101 genius G T @1.gold @1.titanium", era=2)
    assert results(game, TRAVEL) == changes("| -G -@1.gold +travel | -T -@1.titanium +travel", each="-focus")


def test_range_counts_from_the_current_era_across_the_impact_and_focus_must_be_set():
    game = play(table("#102 genius focus:3", era=5), "place genius building.102")
    assert offered(game) == {"focus 3", "focus 4"}
    assert refusal(game, "focus 5") == "not_past"
    assert refusal(game, "focus 2") == "out_of_range"


def test_the_marker_stays_at_the_end_of_the_track():
    assert has(play(table("#101 genius G @1.gold travel:8", era=2), f"{TRAVEL}; repay gold"), "travel:8 0G 0@1.gold")


def test_focus_returns_to_the_present_in_each_era():
    assert has(end_era(table("focus:1", era=3)), "focus:4")
