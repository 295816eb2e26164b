"""`seen_by` keeps what a seat knows and lets nothing else through."""

import pytest

from build_tools.checks.random_games import choose
from build_tools.checks.rich_positions import random_start
from game import Game
from game.core.chance import RandomStream
from game.rules import engine, market
from game.rules.audit import audit
from game.session.saving import saves
from tests.support.rules import asked, has, play


def dealt(seed, **secrets):
    """The same open table from any seed."""
    seats = [
        {"name": "Ada", "leader": "zaida", "evacuation": "natures_resurgence"},
        {"name": "Bo", "leader": "wolfe", "evacuation": "power_of_unity"},
    ]
    position = {
        "phase": "warp",
        "seats": [{"water": 3}, {"water": 3}],
        "offer": [101, 201, 301, 401],
        "timeline": ["exocrawler", "cloning_vat"],
        "recruit_pool": ["genius"],
        "mine_pool": ["gold"],
        "goals": ["water"],
    }
    return Game.new({"seed": seed, "seats": seats}, position | secrets)


def everything(game):
    return saves.encode(game.save_data()), game.legal_commands()


@pytest.mark.parametrize(
    ("seed", "secrets", "pick"),
    [
        (2, {}, "warp gold"),
        (1, {"timeline": ["exocrawler", "cloning_vat", "rescue_pods", "ultimate_plan"]}, "warp gold"),
        (1, {"collapsing": {"construct": ["spot_vp", "extra_construct"]}}, "warp gold"),
        (1, {"rolls": {"paradox": [2, 2], "icon": ["any"]}}, "warp gold"),
        (1, {}, "warp engineer water"),
        (1, {}, "warp none"),
    ],
)
def test_games_that_differ_only_in_secrets_look_the_same(seed, secrets, pick):
    one, other = play(dealt(1), "warp gold"), play(dealt(seed, **secrets), pick)
    assert one.state != other.state
    assert one.snapshot() == other.snapshot()
    assert one.log_lines() == other.log_lines()
    assert everything(one.seen_by(1, 9)) == everything(other.seen_by(1, 9))


def test_a_seat_remembers_its_own_pick():
    game = play(dealt(1), "warp gold water").seen_by(0, 9)
    assert has(play(game, "warp none"), "@1.gold @1.water")


def test_secrets_are_dealt_afresh_from_the_seed():
    one, other = dealt(1).seen_by(0, 8).state, dealt(1).seen_by(0, 9).state
    for secret in ("primary", "timeline", "mine_deck", "recruit_deck", "collapsing"):
        assert getattr(one, secret) != getattr(other, secret)


@pytest.mark.parametrize("seed", range(12))
def test_a_seen_game_shows_the_same_table_and_plays_on(seed):
    game, rng = Game.new(*random_start(seed)), RandomStream(seed, "test")
    while not game.is_over:
        seen = game.seen_by(asked(game)[0], rng.between(0, 999))
        audit(seen.state)
        assert seen.snapshot() == game.snapshot()
        assert engine.decision(seen.state).options(seen.state) == list(game.legal_commands())
        assert all(market.on_offer(seen.state, row) == market.on_offer(game.state, row) for row in game.state.primary)
        assert not game.state.impact or seen.state.collapsing == game.state.collapsing
        game = seen
        game.apply(choose(game.legal_commands(), rng))
