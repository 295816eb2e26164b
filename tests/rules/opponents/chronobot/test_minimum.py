"""The minimum of actions that can be laid over the 2017 rules."""

import pytest

from game import Game
from tests.support.rules import asked, play, table
from tests.support.solo import told


def against(difficulty, it="6exosuit", rolls=(6,) * 9):
    return table("genius exosuit", it, level="normal", difficulty=difficulty, rolls={"chronobot": list(rolls)})


@pytest.mark.parametrize(("difficulty", "turns"), [("", 0), ("minimum_3", 3), ("minimum_6", 6)])
def test_a_pass_leaves_it_its_minimum(difficulty, turns):
    game = play(against(difficulty), "pass")
    assert len(told(game, "chronobot_rolled", "rolled")) == turns and asked(game) == (0, "power_up")


def test_turns_before_the_pass_count():
    assert len(told(play(against("minimum_3"), "place genius purify; pass"), "chronobot_rolled", "rolled")) == 3


def test_it_still_passes_when_it_has_no_exosuit():
    game = play(against("minimum_6", "exosuit", rolls=[1]), "pass")
    assert (len(told(game, "chronobot_rolled", "rolled")), told(game, "passed", "seat")) == (1, [0, 1])


def test_the_minimum_starts_again_in_each_era():
    game = play(against("minimum_3"), "pass; power_up 0; warp none; pass")
    assert len(told(game, "chronobot_rolled", "rolled")) == 6


def test_a_setup_with_no_difficulty_is_stored_as_it_was_released():
    assert "difficulty" not in Game.new({"chronobot": "normal"}).setup.plain()
