"""Free Actions: each once an Era, for a Path marker."""

from game.rules import board
from game.rules.abilities import operation_is_idle, operation_refusal, operation_steps
from game.rules.actions.placement import tile_refusal
from game.rules.commands import Command, Refusal, command_for, refuse
from game.rules.state import State
from game.rules.steps import Act

LEADER = "leader"


def own_sources(state: State, who: int) -> list[str]:
    """The seat's Free Actions by their notation, usable now or not."""
    seat = state.seats[who]
    leader = board.leader(state, seat)
    sources = ["force", LEADER] if leader and leader.free else ["force"]
    if "free_supply" in seat.modifiers:
        sources.append("supply")
    for built in seat.tiles:
        if state.catalog.tiles[built.tile].free:
            sources.append(built.tile)
    for card in seat.cards:
        if state.catalog.abilities[card].free:
            sources.append(card)
    return sources


def act_for(state: State, who: int, name: str) -> Act:
    """The act of using the Free Action of this name."""
    return Act(who, f"{LEADER}.{state.seats[who].leader}" if name == LEADER else name)


def free_refusal(state: State, who: int, name: str) -> Refusal | None:
    """Why the seat cannot use this Free Action now, or None."""
    act = act_for(state, who, name)
    if name in state.catalog.tiles and (refusal := tile_refusal(state, who, name)):
        return refusal
    if name == LEADER and not board.leader(state, state.seats[who]):
        return refuse("leader_off")
    if name not in own_sources(state, who):
        return refuse("no_free_action", source=act.source)
    if name in state.seats[who].used:
        return refuse("already_used", source=act.source)
    if board.markers_left(state, who) < 1:
        return refuse("no_markers")
    return operation_refusal(state, act, state.catalog.abilities[act.source])


def usable(state: State, who: int) -> list[Command]:
    """Those that `free_refusal` lets through."""
    seat, commands = state.seats[who], []
    for name in own_sources(state, who) if board.markers_left(state, who) > 0 else ():
        if name not in seat.used and not (
            seat.anomalies and name in state.catalog.tiles and tile_refusal(state, who, name)
        ):
            act = act_for(state, who, name)
            if operation_refusal(state, act, state.catalog.abilities[act.source]) is None:
                commands.append(command_for("free", name))
    return commands


def use(state: State, who: int, name: str) -> None:
    """Mark a Free Action as used for the Era, and start its steps."""
    act = act_for(state, who, name)
    state.seats[who].used += (name,)
    state.tell("free_action", seat=who, source=act.source)
    state.push(*operation_steps(act, state.catalog.abilities[act.source]))


def futile(state: State, who: int, name: str) -> bool:
    """Whether the Free Action is allowed but would gain nothing."""
    act = act_for(state, who, name)
    return operation_is_idle(state, act, state.catalog.abilities[act.source])
