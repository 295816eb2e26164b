"""The box limits Water, Resources, Workers and Exosuits."""

import pytest

from game import BadInput
from tests.support.rules import (
    changes,
    has,
    play,
    refusal,
    results,
    table,
)

BOX = {"W": 70, "T": 25, "G": 20, "U": 20, "N": 15, "scientist": 25, "engineer": 25, "administrator": 15, "genius": 15}


@pytest.mark.parametrize(("piece", "count"), [*BOX.items(), ("circle.society", 3), ("exosuit", 6)])
def test_the_box(piece, count):
    assert has(table(f"{piece}:{count}"), f"{piece}:{count}")
    with pytest.raises(BadInput):
        table(f"{piece}:{count + 1}")


@pytest.mark.parametrize(
    ("held", "rival", "move", "expected"),
    [
        ("exosuit", "68W", "place genius purify", "+2W"),
        ("exosuit", "70W", "place genius purify", ""),
        ("#201", "23T", "place genius building.201", "+T"),  # One lies beside a Mine hex.
        ("#410 2W", "14genius", "place genius building.410", "-2W"),
        ("#cloning_vat", "14genius", "place genius superproject.cloning_vat", ""),
        ("#403 E 6exosuit", "", "place genius building.403", "-E"),
        ("#212", "99E", "place genius building.212", "+E"),
        ("#203 W", "25T 20G", "place genius building.203", "-W +U"),
    ],
)
def test_a_gain_takes_what_is_left(held, rival, move, expected):
    assert results(table(f"genius {held}", rival, mine_pool=[], recruit_pool=[]), move) == changes(expected)


def test_a_placed_exosuit_is_not_an_unpowered_one():
    game = play(table("#uranium_cores scientist 6exosuit"), "place scientist purify; pass")
    assert results(game, "free superproject.uranium_cores") == changes("")


def test_an_exosuit_can_be_gained_onto_a_lost_hex():
    assert results(table("#uranium_cores 4exosuit", era=5), "free superproject.uranium_cores") == changes("+exosuit")


def test_an_exchange_needs_all_its_pieces():
    assert results(table("scientist exosuit E", "68W"), "place scientist trade") == changes("-E +N")
    assert refusal(table("scientist exosuit E", "68W 15N"), "place scientist trade") == "no_exchange"
    assert refusal(table("#215 W", "25T 20G 20U"), "free building.215") == "not_in_supply"
