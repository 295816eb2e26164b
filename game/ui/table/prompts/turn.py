"""Placing a Worker, and Free Actions."""

from game.rules import hexes
from game.rules.actions import free, placement
from game.rules.commands import Command
from game.rules.phases.action_rounds import ExtraPlacement, Turn
from game.rules.state import EMPTY
from game.ui.table.prompts.asking import Asking
from game.ui.table.view import Pick, Prompt

Placing = Asking[Turn] | Asking[ExtraPlacement]


def _workers(ask: Placing) -> dict[str, Pick]:
    """Any Active Worker can be picked up, if only to learn why it cannot go somewhere."""
    workers = [EMPTY] if isinstance(ask.step, Turn) and ask.step.empty else ask.seat.active
    placeable = [] if ask.carried else [command.args[0] for command in ask.options if command.verb == "place"]
    note = ask.say("prompt.pick_up")
    return {f"worker.{worker}": Pick(lambda: None, note=note, quiet=worker not in placeable) for worker in workers}


def _spaces(ask: Placing) -> dict[str, Pick]:
    picks = {}
    for space in hexes.main_spaces(ask.state) + placement.board_spaces(ask.state, ask.who):
        command = Command("place", (ask.carried, space))
        fate = placement.fate(ask.state, placement.act_for(ask.state, ask.who, ask.carried, space))
        note = "" if ask.carried == EMPTY or space == "anomaly" else ask.say(f"prompt.fate.{fate}")
        picks[space] = ask.pick(command, note=note)
    for spot in ask.seat.anomalies:
        picks[f"anomaly.{spot}"] = ask.pick(Command("place", (ask.carried, "anomaly")), Command("remove", (spot,)))
    return picks


def _carrying(ask: Placing) -> Prompt:
    picks = _spaces(ask)
    key = "carrying" if any(pick.action for pick in picks.values()) else "carrying_nowhere"
    sentence = ask.say(f"prompt.{key}", seat=ask.who, worker=ask.carried)
    return Prompt(sentence, {**_workers(ask), **picks}, shopper=ask.who)


def turn(ask: Asking[Turn]) -> Prompt:
    if ask.carried:
        return _carrying(ask)
    note = ask.say("prompt.click_to_use")
    frees = {
        name: ask.pick(Command("free", (name,)), note=note, quiet=True) for name in free.own_sources(ask.state, ask.who)
    }
    verbs = {command.verb for command in ask.options}
    key = "empty" if ask.step.empty else "place" if "place" in verbs else "free" if "free" in verbs else "pass"
    return Prompt(ask.sentence(f"turn.{key}"), {**_workers(ask), **frees}, shopper=ask.who)


def extra_placement(ask: Asking[ExtraPlacement]) -> Prompt:
    if ask.carried:
        return _carrying(ask)
    return Prompt(ask.sentence("extra_main" if ask.step.main_board else "extra_own"), _workers(ask))
