"""Small Council."""

import pytest

from game import BadInput, Game
from tests.support.rules import offered, play, refusal, table


def test_the_right_council_hex_is_closed():
    moves = "place genius research.1; set circle; place genius research.2; set circle"
    seats, rolls = ["3genius 3exosuit 9W"] * 2, {"icon": ["warfare", "society"]}
    assert offered(play(table(*seats, rolls=rolls), moves), "place genius council") == {".1", ".2"}
    game = play(table(*seats, modules="small_council", rolls=rolls), moves)
    assert offered(game, "place genius council") == {".1"}
    assert refusal(game, "place genius council.2") == "hex_unavailable"


@pytest.mark.parametrize("setup", [{}, {"chronobot": "normal"}, {"opponent": "chronossus"}, {"edition": "revised"}])
def test_it_is_for_two_seats_or_solo(setup):
    assert "small_council" in Game.new({**setup, "modules": ["small_council"]}).state.modules


def test_it_is_refused_for_more():
    with pytest.raises(BadInput, match="'small_council' is for at most 2 seats"):
        Game.new({"seats": [{}] * 3, "modules": ["small_council"]})
