"""Phase 3. What each board's hexes cost is in test_board.py."""

from tests.support.rules import asked, changes, offered, play, results, table


def test_players_power_up_in_turn_order_as_far_as_they_can_pay():
    game = table("E", "", phase="power_up")
    assert offered(game, "power_up") == {"0", "1", "2", "3", "4 cores"}
    assert asked(play(game, "power_up 0")) == (1, "power_up")
    assert asked(play(game, "power_up 0")) == (0, "warp")


def test_hexes_are_paid_for_before_the_empty_ones_give_water():
    assert offered(table("2W", side="B", phase="power_up"), "power_up") == {"0", "1", "2", "3"}


def test_empty_hexes_give_only_the_water_that_is_left():
    assert results(table("", "68W", phase="power_up"), "power_up 0") == changes("+2W")
