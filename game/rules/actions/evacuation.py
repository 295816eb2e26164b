"""Evacuation: once a game, after the Impact."""

from game.rules import board, goods
from game.rules.abilities import Effect, effect
from game.rules.commands import Refusal, refuse
from game.rules.measures import measure
from game.rules.state import State
from game.rules.steps import Act


def progress(state: State, who: int) -> tuple[str, int, int]:
    """What the base condition counts, how many the seat has, and how many it needs."""
    ((name, needed),) = state.catalog.evacuations[state.seats[who].evacuation].needs.items()
    return name, measure(state, who, name), needed


def worth(state: State, who: int) -> int:
    """VP for evacuating now. The last slot costs some."""
    card = state.catalog.evacuations[state.seats[who].evacuation]
    sets = min(measure(state, who, name) // count for name, count in card.per.items())
    last = len(state.evacuated) + 1 == len(state.seats)
    numbers = state.catalog.numbers
    vp = max(0, card.vp + sets * card.each + last * numbers.last_evacuation_vp)
    return vp if numbers.most_evacuation_vp is None else min(vp, numbers.most_evacuation_vp)


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    if not state.impact:
        return refuse("before_impact")
    if act.seat in state.evacuated:
        return refuse("already_evacuated")
    name, have, needed = progress(state, act.seat)
    if have < needed and "evacuation_ready" not in state.seats[act.seat].modifiers:
        return refuse("condition_unmet", measure=name, have=have, needed=needed)
    return refuse("no_markers") if board.markers_left(state, act.seat) < 1 else None


@effect("evacuate", _refusal, worker_independent=True)
def _evacuate(state: State, this: Effect) -> None:
    who, vp = this.act.seat, worth(state, this.act.seat)
    state.evacuated += (who,)
    goods.receive(state, who, {"vp": vp})
    state.tell("evacuated", seat=who, count=vp)
