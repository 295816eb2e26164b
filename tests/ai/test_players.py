from dataclasses import replace

import pytest

from build_tools.checks.rich_positions import random_start
from game import Game
from game.ai import PLAYERS, computer_move, search, simulate
from game.ai.players import view_for_computer
from game.catalog.vocabulary import ROWS
from tests.support.modules import doomsday

LEVELS = ("easy", "normal", "hard")
RICH = {
    "water": 8, "cores": 2, "titanium": 4, "gold": 2, "uranium": 1, "exosuits": 2, "active": ["scientist", "engineer"],
    "warps": ["1.gold"], "breakthroughs": ["circle.society"],
}  # fmt: skip


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 300)


def play(game, level, moves):
    for _ in range(moves):
        if not game.is_over:
            game.apply(computer_move(game, level))
    return [str(move.command) for move in game.history]


def test_a_random_player_reaches_every_legal_command():
    game = Game.new({"seed": 4})
    commands = game.legal_commands()
    assert {PLAYERS["random"](game.seen_by(0, seed), commands) for seed in range(200)} == set(commands)


@pytest.mark.parametrize("level", PLAYERS)
def test_neither_undo_nor_a_reload_changes_a_computers_mind(level, tmp_path):
    game = Game.new({"seed": 4}, {"era": 3, "seats": [RICH, RICH]})
    for _ in range(4):
        command = computer_move(game, level)
        game.apply(command)
        game.undo()
        game.save(tmp_path / "a.json")
        assert computer_move(game, level) == command == computer_move(Game.load(tmp_path / "a.json"), level)
        game.redo()


def with_other_secrets(game):
    """Every face-down thing is changed, and so is every roll to come."""
    state = game.state.copy()
    state.seed += 1
    state.loaded_dice = {"shape": (1, 1), "icon": (5, 5), "paradox": (5, 5, 5)}
    for row in ROWS:
        state.primary[row] = state.primary[row][:1] + state.primary[row][:0:-1]
    state.mine_deck, state.recruit_deck = state.mine_deck[::-1], state.recruit_deck[::-1]
    state.timeline = state.timeline[: state.era + 1] + state.timeline[: state.era : -1]
    state.collapsing = Game.new({"seed": 99}).state.collapsing
    if state.uses("doomsday"):
        state.set_module_state("doomsday", replace(doomsday(state), deck=doomsday(state).deck[::-1]))
    return Game(replace(game.setup, seed=state.seed), state, game.legal_commands())


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize("phase", ["power_up", "warp", "actions"])
def test_hidden_tiles_and_future_rolls_do_not_change_a_move(level, phase):
    game = Game.new({"seed": 4, "modules": ["doomsday"]}, {"era": 3, "phase": phase, "seats": [RICH, RICH]})
    other = with_other_secrets(game)
    assert other.state != game.state
    assert view_for_computer(other).state == view_for_computer(game).state
    assert computer_move(other, level) == computer_move(game, level)


@pytest.mark.parametrize("level", PLAYERS)
def test_a_rivals_unrevealed_pick_does_not_change_a_move(level):
    moves = set()
    for pick in ("warp none", "warp exosuit titanium", "warp engineer neutronium"):
        game = Game.new({"seed": 4}, {"era": 2, "phase": "warp", "seats": [RICH, RICH]})
        game.apply(pick)
        moves.add(computer_move(game, level))
    assert len(moves) == 1


def test_a_player_is_shown_neither_the_seed_nor_the_history():
    game, shown = Game.new({"seed": 4}), []
    game.apply(game.legal_commands()[0])
    computer_move(game, lambda view, commands: shown.append(view) or commands[0])
    assert shown[0].state.seed != 4 != shown[0].setup.seed
    assert not shown[0].history and not shown[0].log


def test_a_finished_game_has_no_move():
    game = Game.new({"seed": 1, "chronobot": "normal"}, {"era": 7})
    game.apply("pass")
    with pytest.raises(ValueError, match="over"):
        computer_move(game, "easy")


ALL_MODULES = ["doomsday", "planned_experiments", "alternate_timeline", "asset_draft", "goal_draft", "fixed_paradox"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_gets_through_the_drafts_and_a_first_warp(level):
    seats = [{"leader": "choose"}, {"leader": "choose"}]
    game = Game.new({"seed": 3, "seats": seats, "modules": ALL_MODULES, "edition": "revised", "board_side": "B"})
    while game.snapshot()["decision"]["kind"] != "turn":
        game.apply(computer_move(game, level))
    assert all(seat["exosuits"] >= 2 for seat in game.snapshot()["seats"])


@pytest.mark.parametrize("seed", [1, 7, 13, 19, 25, 31])
def test_the_levels_play_on_from_crowded_tables(seed):
    """Odd seeds start from a random position, with many tiles in play."""
    game = Game.new(*random_start(seed, modules=True))
    for number in range(40):
        if not game.is_over:
            game.apply(computer_move(game, "hard" if number == 20 else LEVELS[number % 2]))
    assert game.is_over or len(game.history) == 40


def test_easy_beats_random_by_far_in_a_whole_game():
    (result,) = simulate(["easy", "random"], [0])
    assert result.scores[0] > result.scores[1] + 20


def last_era(me, **table):
    return Game.new(
        {"seed": 2, "seats": [{"path": "progress", "evacuation": "apex_of_humanity", "leader": "cornella"}, {}]},
        {"era": 7, "goals": [], "seats": [me, {}], **table},
    )


@pytest.mark.parametrize("level", LEVELS)
def test_it_evacuates_with_its_last_exosuit(level):
    # 8 Water meets the condition: 3 VP, and 4 for each of two Superprojects.
    me = {"water": 8, "exosuits": 1, "active": ["scientist"], "superprojects": ["rescue_pods", "tectonic_drill"]}
    assert "place scientist evacuate" in play(last_era(me), level, 3)


@pytest.mark.parametrize("level", LEVELS)
def test_it_repays_a_warp_tile_for_time_travel(level):
    me = {"gold": 1, "active": ["engineer"], "buildings": [102], "warps": ["5.gold"]}
    assert play(last_era(me), level, 3) == ["place engineer building.102", "focus 5", "repay gold"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_builds_the_superproject_that_it_can_afford(level):
    me = {"titanium": 2, "uranium": 2, "water": 4, "exosuits": 1, "active": ["engineer"]}
    me["breakthroughs"] = ["circle.society", "circle.warfare"]
    timeline = ["exocrawler", "rescue_pods", "uranium_cores", "tectonic_drill", "ultimate_plan", "grand_reservoir"]
    # With nobody to recruit, no Collapsing Capital tile can give it a second trip.
    game = last_era(me, timeline=[*timeline, "cloning_vat"], offer=[111, 201, 301, 414], recruit_pool=[])
    assert "construct superproject.cloning_vat" in play(game, level, 4)


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_force_its_workers_for_nothing(level):
    assert play(last_era({"tired": ["scientist", "engineer"]}), level, 1) == ["pass"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_does_not_tire_a_worker_on_a_power_plant_with_nothing_to_repay(level):
    me = {"active": ["scientist"] * 9, "buildings": [102, 106], "warps": ["3.gold"]}
    game = Game.new({"seed": 2, "seats": [{"leader": "amena"}, {}]}, {"era": 5, "seats": [me, {}]})
    assert play(game, level, 1) == ["pass"]
