"""Which Worker may go where, at what price, and how they come back. Purify Water and Trade are here too."""

import pytest

from game import Command, Game
from game.rules import engine
from tests.support.modules import without_expansions
from tests.support.rules import (
    WORKERS,
    changes,
    comes_back,
    has,
    minus,
    next_actions,
    offered,
    play,
    refusal,
    results,
    settle,
    table,
)

# Who may go there, and who stays Motivated. A Genius may always go, and stays Motivated if anyone does.
ACTIONS = {
    "construct": ("construct.1", "scientist engineer", ""),
    "recruit": ("recruit.1", "engineer administrator", ""),
    "research": ("research.1", "scientist", ""),
    "council": ("council.1", "scientist engineer administrator", ""),
    "mine": ("mine.1", "scientist engineer administrator", "engineer"),
    "purify": ("purify", "scientist engineer administrator", ""),
    "trade": ("trade", "scientist engineer administrator", ""),
    "evacuate": ("evacuate", "scientist engineer administrator", ""),
    "supply": ("supply", "scientist engineer administrator", "administrator"),
}
TWO_CUBES = "+2T | +2G | +2U | +T +G | +T +U | +G +U"


def test_every_action_has_a_case():
    assert set(without_expansions().actions) == {*ACTIONS, "force", "anomaly", "experiment"}  # See their own files.


@pytest.mark.parametrize("worker", WORKERS)
@pytest.mark.parametrize("action", ACTIONS)
def test_worker_restrictions_and_motivation(action, worker):
    space, allowed, motivated = ACTIONS[action]
    held, move = f"{worker} 9W 2T #rescue_pods", f"place {worker} {space}"
    game = table(f"{held} exosuit", era=5 if action == "evacuate" else 1, recruit_pool=["scientist"])
    if worker not in f"{allowed} genius":
        assert refusal(game, move) == "wrong_worker"
        return
    assert comes_back(game, move) == ("active" if motivated and worker in (motivated, "genius") else "tired")
    assert action == "supply" or refusal(table(held), move) == "no_exosuit"


@pytest.mark.parametrize("action", ["construct", "recruit", "research"])
def test_capital_hexes_cost_0_1_and_2_water_in_any_order(action):
    for number, water in ((1, 0), (2, 1), (3, 2)):
        game = table(f"genius exosuit 2T W:{water}", "", "", "", recruit_pool=["engineer"])
        assert results(game, f"place genius {action}.{number}", only=["W"]) == changes(f"-W:{water}")
    assert refusal(table("genius exosuit 2T"), f"place genius {action}.2") == "cannot_pay"
    assert refusal(table("genius exosuit 2T 9W", "", ""), f"place genius {action}.3") == "no_such_hex"


def test_a_hex_is_paid_for_before_anything_is_gained():
    assert refusal(table("genius exosuit", recruit_pool=["scientist"]), "place genius recruit.2") == "cannot_pay"


def test_a_hex_holds_one_exosuit_and_a_hex_pool_any_number():
    game = settle(play(table("2genius 2exosuit", "2genius 2exosuit"), "place genius mine.1"))
    assert refusal(game, "place genius mine.1") == "occupied"
    assert has(play(game, "place genius purify; place genius purify; place genius purify"), "8W", seat=1)


def test_a_worker_space_is_its_owners_and_is_used_once_an_era():
    game = play(table("3genius #201 9W", "genius 5W"), "place genius building.201")
    assert refusal(game, "place genius building.201") == "not_owned"
    play(game, "place genius supply")
    assert refusal(game, "place genius building.201") == "occupied"
    assert refusal(play(game, "place genius supply; pass"), "place genius supply") == "occupied"
    assert has(play(next_actions(game), "place genius building.201"), "4T")


def test_only_an_active_worker_can_be_placed():
    assert refusal(table("tired.genius exosuit"), "place genius purify") == "worker_tired"
    assert refusal(table("genius exosuit"), "place scientist purify") == "no_such_worker"


@pytest.mark.parametrize(("worker", "water"), list(zip(WORKERS, (4, 3, 3, 4), strict=True)))
def test_purify(worker, water):
    assert results(table(f"{worker} exosuit"), f"place {worker} purify") == changes(f"+{water}W")


@pytest.mark.parametrize(
    ("held", "gains"),
    [
        ("3W", f"+E | {TWO_CUBES}"),
        ("E", "+3W | +N"),
        ("N", f"+E | {TWO_CUBES}"),
        ("2T", "+N | +3W"),
        ("G U", "+N | +3W"),
    ],
)
def test_trade(held, gains):
    assert results(table(f"engineer exosuit {held}"), "place engineer trade") == changes(gains, each=minus(held))


@pytest.mark.parametrize("worker", ["administrator", "genius"])
def test_a_second_trade_is_optional_and_can_use_the_first(worker):
    game = play(table(f"{worker} exosuit 2E"), f"place {worker} trade")
    assert "skip" not in offered(game)
    found = results(game, "choose core_for_water")
    assert found >= changes("-E +3W | -2E +6W | -E +2G | -2E +3W +N")


def test_a_trade_needs_something_to_give():
    assert refusal(table("administrator exosuit 2W T"), "place administrator trade") == "no_exchange"


@pytest.mark.parametrize("tile", [101, 404, 407, 408])
def test_an_action_with_nothing_to_act_on_is_legal_but_known_to_be_futile(tile):
    command = Command.parse(f"place scientist building.{tile}")
    for held, era, futile in (("", 1, True), ("paradox @1.gold tired.genius", 2, False)):
        game = table(f"#{tile} scientist {held}", era=era)
        assert command in game.legal_commands()
        assert engine.decision(game.state).futile(game.state, command) == futile


@pytest.mark.parametrize(("water", "legal"), [(3, False), (4, True)])
def test_an_actions_own_price_is_set_aside_before_its_exchanges_are_checked(water, legal):
    rules = {"actions": {"trade": {"pay": {"water": 1}}}}
    game = Game.new(
        {"seed": 1, "house_rules": rules}, {"seats": [{"water": water, "active": ["scientist"], "exosuits": 1}]}
    )
    assert ("place scientist trade" in map(str, game.legal_commands())) == legal
