"""House rules cannot make a thought, a list of payments or a child process run away."""

import subprocess
import sys
from math import comb

import pytest

from game import BadInput, Game, IllegalCommand
from game.ai import computer_move, lookahead
from game.ai.advice import advise
from game.ai.evaluation import Evaluator
from game.ai.players import view_for_computer
from tests.support.desktop import ROOT
from tests.support.rules import ALL_BREAKTHROUGHS

RESEARCHER = {"seats": [{"active": ["scientist"], "exosuits": 1, "water": 20, "titanium": 9, "gold": 9}]}
THINKS_FOR_EVER = """
import time
from game import Game
from game.core.thinker import Thinker
from tests.ai.test_limits import spin
Thinker().think(spin, Game.new({}))
time.sleep(600)
"""


def spin(_):
    print("thinking", flush=True)
    while True:
        pass


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "suggest"])
@pytest.mark.parametrize(
    "rules", [{"research": {"times": 9}}, {"purify": {"do": {"trade": 9, "research": 9}}}], ids=str
)
def test_the_budget_bounds_every_thought(level, rules, monkeypatch):
    weighed, weigh = [], Evaluator.__call__

    def counted(evaluator, state):
        weighed.append(1)
        assert len(weighed) < 10 * lookahead.BUDGET
        return weigh(evaluator, state)

    monkeypatch.setattr(lookahead, "BUDGET", 1000)
    monkeypatch.setattr(Evaluator, "__call__", counted)
    game = Game.new({"seed": 1, "house_rules": {"actions": rules}}, RESEARCHER)
    move = advise(view_for_computer(game)).command if level == "suggest" else computer_move(game, level)
    assert move in game.legal_commands() and len(weighed) > lookahead.BUDGET


def test_a_thinking_child_ends_with_a_window_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", THINKS_FOR_EVER], cwd=ROOT, stdout=subprocess.PIPE) as window:
        assert window.stdout.readline().strip() == b"thinking"
        window.kill()
        assert window.communicate(timeout=60)[0] == b""  # The pipe closes only when the child has gone too.


def purifying(price, held, **seat):
    setup = {"seed": 1, "house_rules": {"actions": {"purify": {"pay": {"breakthrough": price}}}}}
    return Game.new(setup, {"seats": [{"exosuits": 2, "active": ["scientist"] * 2, "breakthroughs": held, **seat}]})


def test_a_position_with_too_many_ways_to_pay_is_refused_with_the_limit():
    with pytest.raises(BadInput, match=r"house_rules\.actions\.purify\.pay: .* more than 50000 ways"):
        purifying(15, ALL_BREAKTHROUGHS * 2)


@pytest.mark.parametrize(("price", "copies", "ways"), [(7, 1, comb(15, 7)), (29, 2, 15)])
def test_every_way_within_the_limit_is_offered(price, copies, ways):
    game = purifying(price, ALL_BREAKTHROUGHS * copies)
    game.apply("place scientist purify")
    assert len(game.legal_commands()) == ways


def test_a_game_that_comes_to_too_many_ways_refuses_that_move_and_goes_on():
    game = purifying(15, ALL_BREAKTHROUGHS)
    game.state.seats[0].breakthroughs = tuple(sorted(ALL_BREAKTHROUGHS * 2))
    game = Game._resumed(game.setup, game.state.copy())
    with pytest.raises(IllegalCommand, match="more than 50000 ways"):
        game.apply("place scientist purify")
    game.apply("pass")
