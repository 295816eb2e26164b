"""Phase 5."""

import pytest

from build_tools.checks import random_games
from build_tools.checks.random_games import choose
from game.core.chance import RandomStream
from tests.support.rules import ALL_BREAKTHROUGHS, FULL_BOARD, asked, next_actions, table


def test_a_placement_ends_the_turn_and_a_pass_ends_the_era_for_that_player():
    game = table("2genius 2exosuit", "#303", "genius exosuit")
    turns = []
    for move in ("place genius purify", "pass", "place genius purify", "place genius purify", "pass", "pass"):
        turns.append(asked(game)[0])
        game.apply(move)
    assert turns == [0, 1, 2, 0, 2, 0]
    assert game.snapshot()["era"] == 2


def test_the_phases_run_in_order():
    game = next_actions(table())
    phases = [event.values["phase"] for event in game.log if event.kind == "phase"]
    assert phases == ["actions", "clean_up", "preparation", "paradox", "power_up", "warp", "actions"]


@pytest.mark.parametrize("side", ["A", "B"])
@pytest.mark.parametrize("seed", range(3))
def test_empty_pools_an_empty_supply_and_a_full_board_freeze_no_choice(seed, side):
    hoard = "70W 25T 20G 20U 15N 25tired.scientist 25tired.engineer 15tired.administrator 9tired.genius "
    hoard += " ".join(f"3{tile}" for tile in ALL_BREAKTHROUGHS)
    held = f"{FULL_BOARD.replace('413', '414')} anomaly:12 paradox:2 6genius 6exosuit 3E @1.gold @2.water"
    game, rng = table(held, hoard, era=5, side=side, seed=seed), RandomStream(seed, "test")
    assert not game.state.mine_pool and not game.state.recruit_pool
    while not game.is_over:
        for command in game.legal_commands():
            random_games.check_no_dead_end(game.state, command)
        game.apply(choose(game.legal_commands(), rng))
