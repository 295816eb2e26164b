"""What `hard` would do in a person's place, and why."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.ai.evaluation import VP, Evaluator, features, tuned_weights
from game.ai.lookahead import Outcome, as_if_revealed, ranked
from game.ai.search import Line, search
from game.ai.stages import seat_stage, stage
from game.catalog.modules import EVENTS
from game.rules import engine, solo
from game.rules.actions import evacuation
from game.rules.commands import Command
from game.rules.events import Event, Journal
from game.rules.payment import total
from game.rules.scoring import score
from game.rules.state import State
from game.rules.steps import Decision
from game.session.game import Game

# Lesser reasons for a move than `_aims`. The first match wins.
FRUITS = ("researched", "recruited", "morale_up", "woke", "warp_returned", "paradox_returned", "first_player")
# Every answer to these brings the same kind of thing, so the reason is what sets this one apart.
AMONG_LIKES = ("construct", "site", "recruit", "salvage", "gain", "pay", "return_warp", "draft", "leader", "anomaly")
# How the names of the things counted begin, by what they bear on. Any other is goods.
THEMES = {
    "evacuation": ("evacuat",),
    "goals": ("goals",),
    "building": ("build", "project", "plant.near", "full_rows", "breakthroughs"),
    "engine": ("tile", "free.", "modifier", "plant", "range", "leader"),
    "timeline": ("warps", "paradox", "anomal", "can_time_travel"),
    "workers": ("workers", "ready", "genius", "engineer", "scientist", "administrator", "trips", "shifts"),
}


class Advice(NamedTuple):
    command: Command
    reason: Event  # An entry under `advice.because` in the text catalogue, and its values.


def advise(view: Game) -> Advice:
    """The move that `hard` would make for the seat that is deciding, with a reason."""
    state, options = view.state, view.legal_commands()
    step, line = engine.decision(state), search(state, options, tuned_weights(state))
    assert step is not None
    return Advice(line.first.commands[0], _purpose(step, line) or _edge(step.act.seat, line.first, options))


def _events(move: Outcome) -> list[Event]:
    state = move.before.copy()
    state.journal = journal = Journal()
    for command in move.commands:
        while not engine.take_step(state):
            pass
        engine.answer(state, command)
    while state.steps != move.state.steps:
        engine.take_step(state)
    return journal.events


def _aims() -> tuple[str, ...]:
    """The events that can be the purpose of a move, best first."""
    scoring = (kind for kind, declared in EVENTS.items() if declared.scores)
    return ("evacuated", "built", *scoring, "repaid", "anomaly_removed")


def _first(kinds: Sequence[str], events: Sequence[Event]) -> Event | None:
    return next((event for kind in kinds for event in events if event.kind == kind), None)


def _purpose(step: Decision, line: Line) -> Event | None:
    """What the move brings about, or what it prepares later in the Era."""
    before, after, command = line.first.before, line.first.state, line.first.commands[0]
    if command.verb == "pass" and (unused := _starved(after)):
        return Event("starve", {"count": unused})
    if command.verb in ("pass", "skip") or str(command) == "warp none":
        return Event(str(command).replace(" ", "_"), {})
    if step.kind in AMONG_LIKES:
        return None
    events, later = _events(line.first), _first(_aims(), [event for move in line.later for event in _events(move)])
    if step.kind == "power_up" and 0 < int(command.args[0]) <= (trips := _trips(line)):
        return Event("trips", {"count": trips})
    if step.kind in ("power_up", "warp"):
        return Event(f"then.{later.kind}", later.values) if later else Event(step.kind, {})
    if aim := _first(_aims(), events):
        return aim
    (_, had, needed), (_, has, _) = (evacuation.progress(state, step.act.seat) for state in (before, after))
    if before.impact and step.act.seat not in before.evacuated and had < needed <= has:
        return Event("evacuation_met", {})
    if fruit := _first(FRUITS, events):
        return fruit
    haul = total(*(event.values["goods"] for event in events if event.kind in ("gained", "mined")))
    if not haul or before.rolled != after.rolled:
        return None
    return (
        Event(f"goods_then.{later.kind}", {**later.values, "more_goods": haul})
        if later
        else Event("goods", {"goods": haul})
    )


def _starved(state: State) -> int:
    """The Exosuits that a solo opponent will not get to use, if the player's pass ends the Action Rounds."""
    return state.seats[-1].exosuits if state.opponent and not solo.opponent_plays_on(state) else 0


def _trips(line: Line) -> int:
    spaces = line.first.before.catalog.main_spaces
    return sum(c.verb == "place" and c.args[1] in spaces for move in line.later for c in move.commands)


def _edge(who: int, move: Outcome, options: Sequence[Command]) -> Event:
    """Where the evaluation puts the move furthest ahead of the best of the others."""
    state, weights = move.before, tuned_weights(move.before)
    others = [option for option in options if option != move.commands[0]]
    worth: Counter[str] = Counter()
    for sign, outcome in zip((1, -1), (move, *ranked(state, others, Evaluator(state, who, weights))), strict=False):
        after = as_if_revealed(state, outcome.state)
        own = weights[seat_stage(after, who, stage(after))]
        worth["points"] += sign * VP * score(after, who)["total"]
        for name, count in features(after, who).items():
            theme = next((theme for theme, starts in THEMES.items() if name.startswith(starts)), "goods")
            worth[theme] += sign * count * own.get(name, 0)
    theme, ahead = worth.most_common(1)[0]
    return Event(f"edge.{theme}" if others and ahead > 0 else "best", {})
