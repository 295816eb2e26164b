"""What `hard` would do in a person's place, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.evaluation import tuned_weights
from game.ai.lookahead import Outcome
from game.ai.search import Line, search
from game.rules import engine
from game.rules.actions import evacuation
from game.rules.commands import Command
from game.rules.events import Event, Journal
from game.rules.payment import total
from game.rules.state import State
from game.rules.steps import Decision
from game.session.game import Game

# What a move is for, by an event that it brings about. The first match wins.
AIMS = ("evacuated", "built", "experimented", "repaid", "anomaly_removed")
FRUITS = ("researched", "recruited", "morale_up", "woke", "warp_returned", "paradox_returned", "first_player")
SECRET_OR_EARLY = ("power_up", "warp", "draft", "leader")


class Advice(NamedTuple):
    command: Command
    reason: Event  # An entry under `advice.because` in the text catalogue, and its values.


def advise(view: Game) -> Advice:
    line = search(view.state, view.legal_commands(), tuned_weights(view.state))
    return Advice(line.first.commands[0], _reason(view.state, line))


def _events(move: Outcome) -> list[Event]:
    state = move.before.copy()
    state.journal = journal = Journal()
    for command in move.commands:
        while not engine.take_step(state):
            pass
        engine.answer(state, command)
    while len(state.steps) > len(move.state.steps) or state.steps[-1] != move.state.steps[-1]:
        engine.take_step(state)
    return journal.events


def _first(kinds: Sequence[str], events: Sequence[Event]) -> Event | None:
    return next((event for kind in kinds for event in events if event.kind == kind), None)


def _reason(state: State, line: Line) -> Event:
    step, command, events = state.steps[-1], line.first.commands[0], _events(line.first)
    assert isinstance(step, Decision)
    if aim := _first(AIMS, events):
        return aim
    who, after = step.act.seat, line.first.state
    later = _first(AIMS, [event for move in line.later for event in _events(move)])
    haul = total(*(event.values["goods"] for event in events if event.kind in ("gained", "mined")))
    if command.verb in ("pass", "skip") or str(command) == "warp none":
        return Event(str(command).replace(" ", "_"), {})
    if who not in state.evacuated and step.kind not in SECRET_OR_EARLY:
        (_, had, needed), has = evacuation.progress(state, who), evacuation.progress(after, who)[1]
        if state.impact and had < needed <= has:
            return Event("evacuation_met", {})
    if step.kind in ("power_up", "warp"):
        trips = sum(
            c.verb == "place" and c.args[1] in state.catalog.main_spaces for m in line.later for c in m.commands
        )
        if step.kind == "power_up" and trips:
            return Event("trips", {"count": trips})
        return Event(f"then.{later.kind}", later.values) if later else Event(step.kind, {})
    if fruit := _first(FRUITS, events):
        return Event(fruit.kind, {} if fruit.kind == "researched" else fruit.values)  # The die is not yet rolled.
    if haul and state.rolled == after.rolled:
        return (
            Event(f"goods_then.{later.kind}", {**later.values, "more_goods": haul})
            if later
            else Event("goods", {"goods": haul})
        )
    return Event("best", {})
