"""Placing a Worker, and Free Actions."""

from game.rules import hexes
from game.rules.actions import free, placement
from game.rules.commands import Command
from game.rules.phases.action_rounds import ExtraPlacement, Turn
from game.rules.state import EMPTY
from game.ui.table.board.view import Pick, Prompt
from game.ui.table.prompts.question import Question

Placing = Question[Turn] | Question[ExtraPlacement]


def _workers(question: Placing) -> dict[str, Pick]:
    """Any Active Worker can be picked up, if only to learn why it cannot go somewhere."""
    workers = [EMPTY] if isinstance(question.step, Turn) and question.step.empty else question.seat.active
    placeable = [] if question.carried else [command.args[0] for command in question.options if command.verb == "place"]
    note = question.say("prompt.pick_up")
    return {f"worker.{worker}": Pick(lambda: None, note=note, quiet=worker not in placeable) for worker in workers}


def _spaces(question: Placing) -> dict[str, Pick]:
    picks = {}
    for space in hexes.main_spaces(question.state) + placement.board_spaces(question.state, question.who):
        command = Command("place", (question.carried, space))
        fate = placement.fate(question.state, placement.act_for(question.state, question.who, question.carried, space))
        note = "" if question.carried == EMPTY or space == "anomaly" else question.say(f"prompt.fate.{fate}")
        picks[space] = question.pick(command, note=note)
    for spot in question.seat.anomalies:
        picks[f"anomaly.{spot}"] = question.pick(
            Command("place", (question.carried, "anomaly")), Command("remove", (spot,))
        )
    return picks


def _carrying(question: Placing) -> Prompt:
    picks = _spaces(question)
    key = "carrying" if any(pick.action for pick in picks.values()) else "carrying_nowhere"
    sentence = question.say(f"prompt.{key}", seat=question.who, worker=question.carried)
    return Prompt(sentence, {**_workers(question), **picks}, shopper=question.who)


def turn(question: Question[Turn]) -> Prompt:
    """Offer a turn's Workers and Free Actions, or the spaces for the Worker in hand."""
    if question.carried:
        return _carrying(question)
    note = question.say("prompt.click_to_use")
    frees = {
        name: question.pick(Command("free", (name,)), note=note, quiet=True)
        for name in free.own_sources(question.state, question.who)
    }
    verbs = {command.verb for command in question.options}
    key = "empty" if question.step.empty else "place" if "place" in verbs else "free" if "free" in verbs else "pass"
    return Prompt(question.sentence(f"turn.{key}"), {**_workers(question), **frees}, shopper=question.who)


def extra_placement(question: Question[ExtraPlacement]) -> Prompt:
    """Offer the extra placement that an ability gives."""
    if question.carried:
        return _carrying(question)
    return Prompt(question.sentence("extra_main" if question.step.main_board else "extra_own"), _workers(question))
