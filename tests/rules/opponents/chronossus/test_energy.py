"""The Energy pool."""

from collections import Counter

import pytest

from game import Game
from game.rules.opponents.chronossus import energy
from tests.support.rules import has, play, table
from tests.support.solo import changed, solo, told, with_own

NAME = "chronossus"


def powered(drawn, era=1, difficulty="", **bag):
    faces = [{"L": "live", "x": "exhausted"}[letter] for letter in drawn]
    game = table(opponent=NAME, difficulty=difficulty, era=era, phase="power_up", rolls={"energy": faces})
    return play(with_own(game, NAME, **bag), "power_up 0")


def pool(game):
    return tuple(game.snapshot()["energy"].values())


@pytest.mark.parametrize(("difficulty", "live"), [("", 5), ("energy_1", 6), ("energy_2", 7), ("energy_3", 8)])
def test_the_pool_starts_with_five_of_each_and_any_more_energy(difficulty, live):
    assert pool(solo(NAME, difficulty=difficulty)) == (live, 5)


@pytest.mark.parametrize(
    ("drawn", "before", "after", "left"),
    [("xxx", 3, 2, (5, 3)), ("Lxx", 4, 3, (4, 4)), ("LLx", 5, 4, (3, 5)), ("LLL", 6, 4, (2, 5))],
)
def test_situations_12_and_13_each_live_core_powers_an_exosuit_and_one_exhausted_goes_back(drawn, before, after, left):
    assert has(powered(drawn, era=4), f"{before}exosuit 0VP", 1) and has(
        powered(drawn, era=5), f"{after}exosuit 0VP", 1
    )
    assert pool(powered(drawn)) == left


@pytest.mark.parametrize(
    ("drawn", "era", "result"),
    [("xxx", 1, "4exosuit 0VP"), ("LLL", 1, "6exosuit 2VP"), ("xxx", 5, "3exosuit 0VP"), ("LLL", 5, "4exosuit 4VP")],
)
def test_situation_13_free_exosuit_keeps_the_limits_and_pays_for_what_is_over(drawn, era, result):
    assert has(powered(drawn, era, "free_exosuit"), result, 1)


@pytest.mark.parametrize(("live", "exhausted", "count", "left"), [(1, 1, 4, (0, 1)), (0, 0, 3, (0, 0))])
def test_it_draws_all_that_is_left(live, exhausted, count, left):
    game = powered("LLL", live=live, exhausted=exhausted)
    assert has(game, f"{count}exosuit", 1) and pool(game) == left


@pytest.mark.parametrize(("difficulty", "vp"), [("", 0), ("leftover_energy", 5)])
def test_leftover_energy(difficulty, vp):
    game = changed(solo(NAME, era=7, difficulty=difficulty), lambda state: setattr(state.seats[1], "passed", True))
    assert play(game, "pass").snapshot()["seats"][1]["score"]["total"] == vp


def test_the_odds_shown_are_those_of_the_bag():
    """Three from five and five: 10, 50, 50 and 10 ways in 120."""
    state = solo(NAME).state
    assert energy.odds(state, impact=False) == pytest.approx({3: 1 / 12, 4: 5 / 12, 5: 5 / 12, 6: 1 / 12})
    assert energy.odds(state, impact=True) == pytest.approx({2: 1 / 12, 3: 5 / 12, 4: 6 / 12})
    drawn = Counter(told(Game.new({"seed": seed, "opponent": NAME}), "energy_drawn", "live")[0] for seed in range(360))
    assert [drawn[live] for live in range(4)] == pytest.approx([30, 150, 150, 30], abs=25)
