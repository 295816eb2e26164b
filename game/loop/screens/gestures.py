"""What a player points at to give each command, and what a command is called."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.core.commands import Command
from game.core.text import say
from game.loop.rules.effects import ONE_AT_A_TIME, effect_of, seat_of
from game.loop.rules.state import State
from game.loop.session.wording import Wording

ON_CARDS = ("play", "discard", "scrap", "use", "acquire", "take")


class Gesture(NamedTuple):
    command: Command
    piece: str  # A target's name: a piece, or a button.
    onto: str = ""  # Where the piece is put down, if it is to be moved.


def gesture_for(state: State, command: Command) -> Gesture:
    """How a legal command is given."""
    verb, args = command
    if verb in ON_CARDS:
        return Gesture(command, f"card.{args[0]}")
    if verb in ("move", "free_move"):
        return Gesture(command, f"agent.{state.agents[state.active].name}", f"era.{args[0]}")
    if verb in ("energy", "rift", "cancel"):
        return Gesture(command, f"era.{args[0]}")
    if verb in ("clone", "send"):
        return Gesture(command, _piece(args[0]), f"era.{args[1]}")
    if verb in ("destroy", "swap", "agent"):
        return Gesture(command, *map(_piece, args))
    return Gesture(command, ".".join((verb, *args)))


def _piece(name: str) -> str:
    return f"clone.{name}" if ":" in name else f"agent.{name}"


def cards_to_choose(state: State, options: Sequence[Command]) -> list[str]:
    """Those that a decision is about, unless they are in the hand."""
    cards = [command.args[0] for command in options if command.verb in ON_CARDS]
    return [] if not cards or cards[0] in state.agents[state.steps[-1].seat].hand else cards


def described(state: State, words: Wording, command: Command) -> str:
    """A command in words, as a step of a plan."""
    verb, args = command

    def thing(name: str) -> str:
        era, _, dies = name.partition(":")
        return (
            say("loop.move.a_clone", era=words.era(era), dies=words.era(dies))
            if dies
            else words.names[seat_of(state, name)]
        )

    if verb in ON_CARDS:
        return say(f"loop.move.{verb}", card=words.catalog.card_name(args[0]))
    if verb in ("move", "free_move", "energy", "rift", "cancel"):
        return say(f"loop.move.{verb}", era=words.era(args[0]))
    if verb in ("clone", "send"):
        return say("loop.move.send", piece=thing(args[0]), era=words.era(args[1]))
    if verb in ("destroy", "swap", "agent"):
        return say(
            "loop.move.swap_two" if args[1:] else f"loop.move.{verb}", piece=thing(args[0]), other=thing(args[-1])
        )
    if verb == "loop":
        return say("loop.move.loop", dimension=words.dimension(args[0]))
    return say(f"loop.move.{verb}", number=args[0] if args else "")


def question(state: State, words: Wording) -> str:
    """What the open decision asks."""
    step = state.steps[-1]
    if step.kind == "archive":
        return say("loop.ask.archive", mission=say(f"loop.mission.{state.tiles[state.agents[step.seat].era]}.name"))
    if step.effect is None:
        return say(f"loop.ask.{step.kind}", seat=words.names[step.seat])
    source = words.catalog.card_name(step.card) if step.card else words.names[step.seat]
    if step.kind in ("either", "agent"):
        return say(f"loop.ask.{step.kind}", source=source)
    effect = replace(effect_of(step), when="", count=step.left if step.kind in ONE_AT_A_TIME else step.effect.count)
    return say("loop.ask.effect", source=source, effect=words.effect(effect))
