"""Moves that start from the thing that is wanted."""

from random import Random

import pygame
import pytest

from build_tools.checks.rich_positions import random_start
from game import Game
from game.kit.text import unmarked
from game.rules import engine, market
from game.ui.table.controller import routes
from tests.support.desk import Desk, Typist

CREW = {"water": 6, "titanium": 3, "gold": 1, "exosuits": 3, "active": ["scientist", "engineer", "administrator"]}
TABLE = {
    "offer": [102, 201, 303, 413],
    "recruit_pool": ["scientist", "engineer", "genius"],
    "mine_pool": ["gold", "titanium", "uranium"],
}


def at(kind=Desk, **me):
    return kind.at({**TABLE, "seats": [{**CREW, **me}, CREW]})


@pytest.mark.parametrize(
    ("goal", "moves"),
    [
        ("offer.building.201", ["place engineer construct.1", "construct building.201"]),  # An Engineer saves Titanium.
        ("pool.gold", ["place engineer mine.1", "mine gold"]),  # An Engineer stays Motivated.
        ("pool.genius", ["place administrator recruit.1", "recruit genius"]),  # An Engineer cannot recruit one.
        ("purify", ["place scientist purify"]),  # A Scientist gets more.
        ("action.research", ["place scientist research.1"]),
        ("mine.3", ["place engineer mine.3"]),
    ],
)
def test_a_click_proposes_the_cheapest_worker_and_hex_and_a_second_makes_the_move(goal, moves):
    for second in ("confirm", goal):
        with at() as desk:
            desk.click(goal)
            worker, space = moves[0].split()[1:]
            marked = {name for name, pick in desk.table.prompt().picks.items() if pick.chosen}
            assert (desk.moves, marked) == ([], {goal, space, f"worker.{worker}"})
            desk.click(second)
            assert desk.moves == moves


def test_the_proposal_gives_the_whole_price_and_can_be_changed_or_dropped():
    with at() as desk:
        desk.drag("worker.scientist", "construct.1")
        desk.click("offer.building.303", "end_turn", "offer.building.201")
        # The first Factory costs 2 Titanium and 1 Gold, and the second hex 1 Water.
        assert desk.reads(
            "Bram, send an Engineer  to Construct to build Factory 201, for 1 Gold , 1 Titanium  and 1 Water ?"
        )
        desk.click("other_worker")
        assert desk.reads("send a Scientist") and desk.reads("2 Titanium")
        desk.key(pygame.K_ESCAPE)
        assert desk.reads("Bram, drag") and len(desk.moves) == 2


def test_a_full_action_is_reached_through_the_world_council():
    with at(active=["engineer"] * 2, titanium=6, uranium=2) as desk:
        desk.click("offer.building.303", "confirm", "end_turn", "offer.building.201", "confirm", "end_turn")
        tile = market.on_offer(desk.game.state, "life_support")[0]
        desk.click(f"offer.{tile}", "confirm")
        assert desk.moves[-2:] == ["place engineer council.2", f"construct {tile}"]


def test_a_worker_can_be_dropped_on_the_thing_itself_or_anywhere_in_a_district():
    with at() as desk:
        desk.drag("worker.scientist", "offer.building.201")
        assert desk.moves == ["place scientist construct.1", "construct building.201"]
        desk.click("end_turn")
        desk.drag("worker.scientist", "district.purify")
        assert desk.moves[-1] == "place scientist purify"


@pytest.mark.parametrize(
    ("me", "goal", "reason"),
    [
        ({"exosuits": 0}, "pool.gold", "needs a powered Exosuit"),
        ({"active": []}, "purify", "no Active Worker"),
        ({"active": ["engineer"]}, "research.1", "only a Scientist or a Genius"),
        ({}, "offer.building.102", "cannot pay"),
        ({"active": ["engineer"]}, "pool.genius", "None of your Active Workers"),
    ],
)
def test_what_cannot_be_had_says_why(me, goal, reason):
    with at(**me) as desk:
        desk.click(goal)
        assert reason in unmarked(desk.stage.message) or desk.reads(reason)
        assert desk.moves == [] and not desk.enabled("confirm")


def test_it_works_by_keyboard():
    with at(Typist) as desk:
        desk.click("offer.building.201")
        desk.key(pygame.K_RETURN)
        assert desk.moves == ["place engineer construct.1", "construct building.201"]


def test_in_random_positions_every_route_is_legal_and_gets_its_goal():
    tried = 0
    for seed in range(12):
        game, rng = Game.new(*random_start(seed)), Random(seed)
        for _ in range(25):
            if game.is_over:
                break
            state, step = game.state, engine.decision(game.state)
            offers = [f"offer.{stack[0]}" for stack in state.primary.values() if stack]
            goals = [*offers, *(f"pool.{piece}" for piece in {*state.mine_pool, *state.recruit_pool}), "action.council"]
            for goal in goals if step.kind == "turn" else ():
                found = routes.routes(state, step.act.seat, game.legal_commands(), goal)
                assert found or routes.why_none(state, step.act.seat, goal).key
                for route in found:
                    trial, tried = state.copy(), tried + 1
                    for command in route.commands:
                        assert command in engine.advance(trial), (seed, goal, route)
                        engine.play(trial, command)
                    piece = goal.partition(".")[2]
                    assert (
                        goal == "action.council" or route.commands[-1].args == (piece,) or piece not in trial.mine_pool
                    )
            game.apply(rng.choice(game.legal_commands()))
    assert tried > 200
