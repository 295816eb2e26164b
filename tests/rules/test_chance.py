"""Dice, and that undoing or reloading neither changes a roll nor forgets anything."""

from collections import Counter

import pytest

from build_tools.checks.random_games import choose
from build_tools.checks.rich_positions import random_start
from game import Game
from game.core.chance import RandomStream
from game.rules import dice
from tests.support.rules import (
    end_era,
    has,
    play,
    refusal,
    table,
)

ROLLS = {
    "research": ({}, "place scientist research.1; set circle"),
    "paradox": ({}, "pass; pass"),
    "chronobot": ({"level": "normal"}, "place scientist purify"),
}


def rolling(die, seed):
    setup, moves = ROLLS[die]
    return table("2scientist 2exosuit #303 @1.gold", "6exosuit", seed=seed, **setup), moves


@pytest.mark.parametrize(
    ("die", "sides"),
    [
        ("paradox", "0 1 1 1 1 2"),
        ("shape", "circle circle square square triangle triangle"),
        ("icon", "any genetics society technology time_travel warfare"),
        ("chronobot", "1 2 3 4 5 6"),
    ],
)
def test_each_side_comes_up_a_sixth_of_the_time(die, sides):
    state = table().state.copy()
    rolled = Counter(dice.roll(state, die) for _ in range(3000))
    assert {face: round(count / 500) for face, count in rolled.items()} == Counter(sides.split())


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("die", ROLLS)
def test_a_roll_is_the_same_after_undo_and_after_reloading(die, seed, tmp_path):
    game, moves = rolling(die, seed)
    game.save(tmp_path / "before.json")
    first = play(game, moves).log_lines()
    for _ in moves.split(";"):
        game.undo()
    assert play(game, moves).log_lines() == first
    assert play(Game.load(tmp_path / "before.json"), moves).log_lines() == first


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("die", ROLLS)
def test_another_move_first_does_not_change_a_roll(die, seed):
    def rolls(detour):
        game, moves = rolling(die, seed)
        return [event for event in play(game, detour + moves).log if event.kind.endswith("_rolled")]

    assert rolls("") == rolls("free building.303;") != []


@pytest.mark.parametrize("seed", range(24))
def test_every_roll_is_logged_and_counts_as_a_reveal(seed):
    game, rng = Game.new(*random_start(seed)), RandomStream(seed, "test")
    while not game.is_over:
        game.apply(choose(game.legal_commands(), rng))
    rolls = [event for event in game.log if event.kind.endswith("_rolled") or event.kind == "chronobot_warped"]
    assert len(rolls) == sum(game.state.rolled.values())
    assert all(event.reveals and "rolled" in game.wording().event(event) for event in rolls)


def test_undo_gives_a_free_action_back():
    game = play(table("#303"), "free building.303")
    game.undo()
    assert has(play(game, "free building.303"), "2W")


def test_undo_into_the_last_era_marks_its_free_actions_used_again():
    game = end_era(play(table("#303"), "free building.303"))
    game.undo()
    game.undo()
    assert refusal(game, "free building.303") == "already_used"
