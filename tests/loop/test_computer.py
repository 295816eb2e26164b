"""The computer agent, and the danger that it and the table both read."""

from collections import Counter

import pytest

from game.loop import LoopGame
from game.loop.computer import planner
from game.loop.computer.planner import computer_move, plan, view_for_computer
from game.loop.computer.self_play import play_to_the_end
from game.loop.rules.danger import danger
from tests.support.loop import count, events, play, table

NOTHING_ARRIVES = {"cycles": [{"clones": 0, "artifacts": 0}] * 3}


def turn_of(game):
    return play(game, *plan(view_for_computer(game)))


def test_the_danger_of_a_known_visit_is_that_of_the_chutes():
    """Only the Dawn is left in the cycle, so two cubes each have one chance in three for it and each neighbour."""
    game = table(turn=6, rifts={"end": 3, "dawn": 2, "medieval": 1, "robots": 3}, rules=NOTHING_ARRIVES)
    assert danger(game.state) == pytest.approx([1 / 9, 0, 0, 0, 0, 0, 5 / 9])
    assert danger(table(turn=21, rifts={"dawn": 3}).state) == [0] * 7


def test_the_danger_is_how_often_a_vortex_really_comes():
    board = {"rifts": {"end": 3, "dawn": 2, "industrial": 2}, "clones": ["dawn:end", "renaissance:end"] * 2}
    game, seen = table(turn=14, at=("end", "robots"), abilities={"ember": {"cancel_rift": "yours"}}, **board), Counter()
    for seed in range(1500):
        trial = play(game.redealt(seed), "end")
        play(trial, *["cancel end"] * (trial.snapshot()["decision"]["kind"] == "cancel"))
        seen.update(list(count(trial, "vortex")))
    assert [seen[era] / 1500 for era in game.snapshot()["eras"]] == pytest.approx(danger(game.state), abs=0.025)


def test_it_loops_and_walks_to_finish_the_winning_mission():
    game = table({"do": "add_energy", "count": 3}, at=("end", "robots"), missions={"dawn": "overload"}, archived=3)
    assert play(turn_of(game), computer_move(game)).snapshot()["won"]


def test_it_mends_the_era_that_could_lose_the_game():
    board = {"rifts": {"end": 3, "medieval": 3}, "vortexes": ["medieval"], "turn": 6, "foo": "robots"}
    game = turn_of(table({"do": "remove_rift", "count": 3, "at": "adjacent"}, **board))
    assert events(game, "rifts_removed")[0]["era"] == "medieval"


def test_a_plan_stops_at_a_card_that_it_could_only_guess():
    game = table({"do": "draw", "count": 2}, rifts={"dawn": 3, "medieval": 3, "end": 3})
    assert str(plan(view_for_computer(game))[-1]) == "play test"


def test_a_plan_stops_at_a_draw_from_discards_that_were_just_shuffled():
    game = table({"do": "draw", "count": 2}, rifts={"dawn": 3, "medieval": 3, "end": 3})
    agent = game.state.agents[0]
    agent.deck, agent.discard = (), ("ochre_handprint", "mammoth_hide")
    assert str(plan(view_for_computer(game))[-1]) == "play test"


def test_its_move_does_not_depend_on_any_secret():
    game = LoopGame.new({"seed": 3, "agents": [{"agent": "quill"}, {}], "first": 0})
    assert len({tuple(plan(view_for_computer(game.redealt(seed)))) for seed in range(4)}) == 1


def test_cards_that_could_go_round_for_ever_do_not_stop_it(monkeypatch):
    monkeypatch.setattr(planner, "BUDGET", 300)
    game = table(
        {"do": "discard"},
        {"do": "draw", "count": 9},
        {"do": "push", "count": 9, "at": "anywhere"},
        clones=["dawn:robots"] * 9,
    )
    assert computer_move(game) in game.legal_commands()


def test_it_plays_a_whole_game_the_same_way_twice_and_archives_missions():
    first, second = (LoopGame.new({"seed": 5, "agents": [{}] * 3}) for _ in range(2))
    play_to_the_end(first)
    play_to_the_end(second)
    assert first.state == second.state and first.snapshot()["archived"] >= 2
