"""The computer players against the solo opponents, and the gains that they never pass up."""

import pytest

from build_tools.benchmarks.ladder_benchmark import IDLE
from game.ai import computer_move, simulate
from game.ai.advice import advise
from game.ai.players import view_for_computer
from game.ai.simulation import play_game
from game.session.results.challenges import ladder
from tests.support.rules import play, table
from tests.support.solo import told

RIVALS = [{}, {"level": "normal"}, {"opponent": "chronobot_2020"}, {"opponent": "chronossus"}]


def suggested(game):
    return advise(view_for_computer(game))


@pytest.mark.parametrize("rival", RIVALS, ids=str)
@pytest.mark.parametrize("era", [1, 4, 7])
@pytest.mark.parametrize("water", [0, 30])
def test_a_free_action_that_only_gains_is_used_before_passing(rival, era, water):
    game = table(f"#303 {water}W", "4exosuit", era=era, **rival)
    assert str(suggested(game).command) == "free building.303"
    assert {str(computer_move(game, level)) for level in ("easy", "normal")} == {"free building.303"}
    assert str(suggested(play(game, "free building.303")).command) == "pass"


@pytest.mark.parametrize("rival", [RIVALS[0], RIVALS[3]], ids=str)
def test_so_is_a_building_that_costs_nothing_and_keeps_its_worker_motivated(rival):
    game = table("scientist #305", path="dominance", era=7, **rival)  # Its leader has no Free Action.
    assert str(suggested(game).command) == "place scientist building.305"


def test_so_is_samiras_free_cube():
    game = play(table("9T 9G", path="dominance", leader="samira", era=7, mine_pool=["titanium"]), "pass; pass")
    assert str(suggested(game).command) == "take titanium"


@pytest.mark.parametrize(("difficulty", "reason"), [("", "starve"), ("minimum_3", "pass")])
def test_suggest_speaks_of_ending_the_phase_only_when_a_pass_does(difficulty, reason):
    assert suggested(table("", "6exosuit", level="normal", difficulty=difficulty)).reason.kind == reason


@pytest.mark.parametrize("rung", ladder())
@pytest.mark.parametrize("player", IDLE)
def test_doing_nothing_wins_no_rung(rung, player):
    results = simulate([IDLE[player]], range(4), **ladder()[rung].challenge.setup())
    assert [result.winners for result in results] == [[1]] * 4


def test_that_trick_still_wins_as_the_rule_was_printed():
    games = [play_game([IDLE["first_player_then_pass"]], seed, "normal") for seed in range(10)]
    assert sum(game.snapshot()["winners"] == [0] for game in games) >= 7
    assert max(told(game, "placed", "space").count("council.1") for game in games) == 1


@pytest.mark.parametrize("rung", ["old_rival", "rebuilt", "race_to_doom"])
def test_normal_plays_a_real_game_against_each_opponent(rung):
    (result,) = simulate(["normal"], [1], **ladder()[rung].challenge.setup())
    assert min(result.scores) > 25
