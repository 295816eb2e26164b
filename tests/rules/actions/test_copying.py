"""The World Council. Outback Conditioner and Quantum Chameleon are in test_superprojects.py."""

import pytest

from game import Command
from game.rules import engine
from tests.support.rules import (
    asked,
    changes,
    next_actions,
    offered,
    play,
    refusal,
    results,
    settle,
    table,
)


def construct_is_full(held, **setting):
    """Seat 0 is to act, after the rival has taken both Construct hexes."""
    game = table(f"2genius 2exosuit {held}", "2scientist 2exosuit 9T 3G 9W", offer=[201, 306], **setting)
    for number in (1, 2):
        play(game, f"place genius purify; place scientist construct.{number}")
        factory = min(move for move in offered(game) if move.startswith("construct building.2"))
        settle(play(game, factory))
    return game


@pytest.mark.parametrize(("number", "water", "declined"), [(1, 2, "|"), (2, 1, "")])
def test_a_hex_copies_a_full_action_with_the_workers_discount(number, water, declined):
    game = construct_is_full("engineer exosuit T")
    assert results(game, f"place engineer council.{number}") == changes(f"{declined} -T +#306", each=f"-{water}W")


def test_the_copied_actions_restriction_and_cost_apply():
    game = construct_is_full("administrator scientist exosuit T")
    assert refusal(game, "place administrator council.2") == "wrong_worker"
    assert refusal(game, "place scientist council.2") == "nothing_to_construct"


def test_only_the_left_hex_can_be_taken_with_nothing_to_copy():
    game = table("genius exosuit 2W 2T")
    assert refusal(game, "place genius council.2") == "none_full"
    assert results(game, "place genius council.1") == changes("-2W")
    assert refusal(table("genius exosuit W"), "place genius council.1") == "cannot_pay"


def test_the_left_hex_makes_the_first_player_until_someone_else_takes_it():
    game = play(table("", "genius exosuit 2W", ""), "pass; place genius council.1")
    assert asked(game) == (2, "turn")
    assert asked(next_actions(game)) == asked(next_actions(game)) == (1, "turn")


def test_after_the_impact_the_council_keeps_its_cost_and_copies_no_tile():
    game = construct_is_full("scientist exosuit 2T", era=5, collapsing={"construct": ["spot_vp", "cube_discount"]})
    assert results(game, "place scientist council.2") == changes("-W -2T +#306")
    assert "place scientist council.2" in offered(next_actions(game))  # Collapsed hexes count as full.


def test_the_left_hex_is_futile_only_for_a_first_player_with_nothing_to_copy():
    def futile(game):
        return engine.decision(game.state).futile(game.state, Command.parse("place genius council.1"))

    assert futile(table("genius exosuit 2W"))
    assert not futile(play(table("", "genius exosuit 2W"), "pass"))
    assert not futile(construct_is_full("genius exosuit T"))
