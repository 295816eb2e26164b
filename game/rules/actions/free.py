"""Free Actions: each once an Era, for a Path marker."""

from game.rules import board
from game.rules.abilities import deed_idle, deed_refusal, deed_steps
from game.rules.actions.placement import tile_refusal
from game.rules.commands import Refusal, no
from game.rules.state import State
from game.rules.steps import Act

LEADER = "leader"


def own_sources(state: State, who: int) -> list[str]:
    """The seat's Free Actions by their notation, usable now or not."""
    seat = state.seats[who]
    leader = board.leader(state, seat)
    sources = ["force", *[LEADER] * bool(leader and leader.free), *["supply"] * ("free_supply" in seat.modifiers)]
    return sources + [built.tile for built in seat.tiles if state.catalog.tiles[built.tile].free]


def act_for(state: State, who: int, name: str) -> Act:
    return Act(who, f"{LEADER}.{state.seats[who].leader}" if name == LEADER else name)


def free_refusal(state: State, who: int, name: str) -> Refusal | None:
    act = act_for(state, who, name)
    if name in state.catalog.tiles and (refusal := tile_refusal(state, who, name)):
        return refusal
    if name == LEADER and not board.leader(state, state.seats[who]):
        return no("leader_off")
    if name not in own_sources(state, who):
        return no("no_free_action", source=act.source)
    return _use_refusal(state, act, name)


def usable(state: State, who: int) -> list[str]:
    """Those that `free_refusal` lets through."""
    seat, tiles = state.seats[who], state.catalog.tiles
    return [
        name
        for name in own_sources(state, who)
        if name not in seat.used
        and not (seat.anomalies and name in tiles and tile_refusal(state, who, name))
        and _use_refusal(state, act_for(state, who, name), name) is None
    ]


def _use_refusal(state: State, act: Act, name: str) -> Refusal | None:
    who = act.seat
    if name in state.seats[who].used:
        return no("already_used", source=act.source)
    if board.markers_left(state, who) < 1:
        return no("no_markers")
    return deed_refusal(state, act, state.catalog.abilities[act.source])


def use(state: State, who: int, name: str) -> None:
    act = act_for(state, who, name)
    state.seats[who].used += (name,)
    state.tell("free_action", seat=who, source=act.source)
    state.push(*deed_steps(act, state.catalog.abilities[act.source]))


def futile(state: State, who: int, name: str) -> bool:
    act = act_for(state, who, name)
    return deed_idle(state, act, state.catalog.abilities[act.source])
