"""A sample of what `build_tools/random_games.py` plays by the thousand, and proof that its checks can fail."""

from dataclasses import replace

import pytest

from build_tools.checks import random_games
from build_tools.checks.rich_positions import random_start
from game import Game
from game.catalog.difficulty import every_option
from game.catalog.modules import MODULES
from game.rules import abilities, drafting, goods, market
from game.rules.abilities import RULES
from game.rules.modules.alternate_timeline import rules as alternate_timeline
from game.rules.modules.doomsday import rules as doomsday
from game.rules.phases.action_rounds import Turn

EASY = "timeline_protection_doctrine"
MODULE_SEEDS = (*range(28), 53)  # The last is the first late position with the Small Council.


@pytest.mark.parametrize("seed", range(48))
def test_a_random_game_ends_without_a_fault(seed):
    assert random_games.check_game(seed, deep_every=1 if seed % 7 == 0 else 10)["turn"]


@pytest.mark.parametrize("seed", MODULE_SEEDS)
def test_a_random_game_with_modules_ends_without_a_fault(seed):
    assert random_games.check_game(seed, deep_every=20, modules=True)["turn"]


@pytest.mark.parametrize("seed", range(0, 96, 3))
def test_a_random_solo_game_with_options_and_modules_ends_without_a_fault(seed):
    assert random_games.check_game(seed, deep_every=20, modules=True, solo=True)["turn"]


def test_the_solo_starts_have_every_opponent_and_option():
    setups = [random_start(seed, modules=True, solo=True)[0] for seed in range(600)]
    assert {setup.get("opponent") for setup in setups} == {None, "chronobot_2020", "chronossus"}
    assert {option for setup in setups for option in setup["difficulty"]} == set(every_option())


def test_the_module_starts_mix_modules_editions_and_sides():
    starts = [random_start(seed, modules=True) for seed in MODULE_SEEDS]
    for module in MODULES:
        assert len({(module in setup["modules"], position is None) for setup, position in starts}) == 4
    assert len({(setup["edition"], setup["board_side"]) for setup, _ in starts}) == 4
    assert {len(setup["seats"]) for setup, _ in starts} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (doomsday, "refill", lambda state, era: doomsday._put(state, era, "hive_mind"), "Experiments are not"),
        (drafting, "_with", lambda piles, who, pile: (*piles[:who], pile[1:], *piles[who + 1 :]), "cards are not"),
        (alternate_timeline, "empty_slots", lambda state, era, wanted: [0] * wanted, "each have a slot"),
    ],
)
def test_the_checker_notices_a_broken_module(monkeypatch, owner, name, broken, complaint):
    setup = {"seed": 1, "modules": [module for module in MODULES if module != "planned_experiments"]}
    game = Game.new(setup)
    if owner is doomsday:
        game = Game.new(setup, {"seats": [{"exosuits": 1, "active": ["genius"]}], "experiments": [EASY]})
        game.apply("place genius experiment")
    monkeypatch.setattr(Game, "new", lambda setup, position: game)
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(random_games.Fault, match=complaint):
        random_games.check_game(0, deep_every=1000)


def test_the_starts_cover_every_table_and_side_from_both_beginnings():
    starts = [random_start(seed) for seed in range(24)]
    kinds = {(len(s["seats"]), s.get("chronobot"), s["board_side"], position is None) for s, position in starts}
    assert len(kinds) == (3 + 3) * 2 * 2


@pytest.mark.parametrize(
    ("owner", "name", "broken", "complaint"),
    [
        (goods, "restock", lambda state, item, count=1: None, "not conserved"),
        (abilities, "RULES", {**RULES, "construct": replace(RULES["construct"], refusal=None)}, "no answer"),
        (Turn, "refusal", lambda self, state, command: None, "disagree"),
        (market, "shift", lambda state: state.loaded_dice.update(shape=(0,)), "shared state"),
    ],
)
def test_the_checker_notices_a_broken_rule(monkeypatch, owner, name, broken, complaint):
    game = Game.new(*random_start(0))
    monkeypatch.setattr(Game, "new", lambda setup, position: game)
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(random_games.Fault, match=complaint):
        random_games.check_game(0)


def test_the_command_reports_its_totals(capsys):
    assert random_games.main(["--games", "2", "--seed", "100", "--deep-every", "50", "--modules"]) == 0
    assert "2 games" in capsys.readouterr().out
