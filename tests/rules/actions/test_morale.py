"""Supply and Force Workers. The tracks are in test_board.py."""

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


def test_supply_wakes_the_tired_in_time_to_work_again():
    game = table("scientist 2tired.engineer 5W exosuit")
    assert results(game, "place scientist supply") == changes("-5W +morale +2engineer -2tired.engineer")
    assert "place engineer purify" in offered(play(game, "place scientist supply; pass"))
    assert refusal(table("scientist 4W"), "place scientist supply") == "cannot_pay"


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ("morale:2 tired.genius", "-morale +genius -tired.genius"),
        ("morale:4", "-morale"),
        ("morale:1 engineer tired.genius", "-tired.genius | +genius -tired.genius -engineer"),
        ("morale:1", ""),
    ],
)
def test_force_costs_morale_or_else_a_worker(held, expected):
    assert results(table(held), "free force") == changes(expected)


def test_force_neither_wakes_nor_takes_a_busy_worker():
    game = play(table("morale:1 scientist exosuit"), "place scientist purify; pass")
    assert results(game, "free force") == changes("")
    assert has(end_era(play(game, "free force")), "tired.scientist")
