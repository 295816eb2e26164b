"""Drives a solo opponent one turn at a time. What a seat holds is written as in `tests.support.rules`."""

from dataclasses import replace

from game import Game
from game.rules.events import Journal
from game.rules.opponents.chronobot_2020.state import CommandToken
from game.rules.solo import OpponentTurn
from game.rules.state import Placement
from tests.support.rules import holdings, pieces, table

OPPONENTS_2020 = ("chronobot_2020", "chronossus")


def solo(opponent, it="", you="", taken=(), **more):
    """A position against an opponent, in which the player's Exosuits stand on the spaces in `taken`."""
    game = table(you, it, opponent=opponent, **more)
    placed = tuple(Placement(0, "empty", space, "tired") for space in taken)
    return changed(game, lambda state: setattr(state, "placed", placed))


def changed(game, change):
    state = game.state.copy()
    change(state)
    return Game(game.setup, state, game.legal_commands())


def with_own(game, module, **changes):
    """The game with some fields of a module's or an opponent's state changed."""
    return changed(game, lambda state: state.set_module_state(module, replace(state.module_state[module], **changes)))


def with_tokens(game, spaces):
    """Puts these tokens on these spaces. They arrive in the order given."""
    name = game.state.opponent
    old = game.state.module_state[name].tokens
    if name == "chronossus":
        return with_own(game, name, tokens=tuple(spaces.get(number, at) for number, at in enumerate(old, 2)))
    moved = (CommandToken(*entry) for entry in spaces.items())
    return with_own(game, name, tokens=(*(token for token in old if token.number not in spaces), *moved))


def turns(game, *rolls):
    """The game after the opponent has had a turn for each of these rolls. Its log holds only those turns."""
    state = game.state.copy()
    sides = tuple(state.catalog.box.ai_die.index(roll) for roll in rolls)
    state.rolled.pop("ai", None)
    state.loaded_dice, state.journal = {**state.loaded_dice, "ai": sides}, (journal := Journal())
    for _ in rolls:
        OpponentTurn(seat=1).run(state)
    state.journal = None
    return Game(game.setup, state, game.legal_commands(), journal.events)


def acting(game, action):
    """The game after the opponent has taken this action."""
    loops = game.state.catalog.chronossus.loops
    token = next((number for number, loop in enumerate(loops, 2) if action in loop), 2)
    return turns(with_tokens(game, {token: action}), token)


def gained(before, after, words):
    """Whether the opponent's holdings changed by exactly this."""
    change = holdings(after, 1)
    change.subtract(holdings(before, 1))
    assert {name: count for name, count in change.items() if count} == dict(pieces(words))
    return True


def its_spaces(game):
    return [placement.space for placement in game.state.placed if placement.seat == 1]


def told(game, kind, key):
    return [event.values[key] for event in game.log if event.kind == kind]


def tokens(game):
    return {int(number): space for number, space in game.snapshot()["command_tokens"].items()}
