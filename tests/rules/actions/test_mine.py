"""Mine."""

import pytest

from tests.support.rules import (
    changes,
    play,
    refusal,
    results,
    table,
)


@pytest.mark.parametrize(("number", "cube"), [(1, "U"), (2, "G"), (3, "T")])
def test_each_hex_adds_its_own_cube_and_costs_nothing(number, cube):
    game = table("scientist exosuit", mine_pool=["neutronium", "titanium", "titanium"])
    assert results(game, f"place scientist mine.{number}") == changes("+N | +T", each=f"+{cube}")


def test_a_hex_without_a_cube_gives_only_the_pool_resource():
    game = table("scientist exosuit", "20U", mine_pool=["gold"])
    assert results(game, "place scientist mine.1") == changes("+G")


def test_mine_needs_a_resource_in_the_pool():
    game = play(table("scientist exosuit", "genius exosuit", mine_pool=["gold"]), "place scientist mine.1")
    assert refusal(game, "place genius mine.2") == "mine_pool_empty"
