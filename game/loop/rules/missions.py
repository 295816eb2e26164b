"""The sabotage tiles: opening them, and marking them."""

from game.loop.catalog.components import ERAS, RING
from game.loop.rules.ring import BESIDE
from game.loop.rules.state import OPEN_MISSIONS, State


def open_at(state: State, era: int) -> None:
    """Turn an era's tile face up."""
    state.marks[state.tiles[era]] = ()
    state.tell("mission_opened", mission=state.tiles[era], era=ERAS[era])


def replenish(state: State) -> None:
    """Two are kept open: the first hidden ones, clockwise from Dr. Foo's own era."""
    for offset in range(RING):
        era = (state.foo + offset) % RING
        if len(state.marks) < OPEN_MISSIONS and state.tiles[era] and state.tiles[era] not in state.marks:
            open_at(state, era)


def take_away(state: State, era: int) -> str:
    """Remove an era's tile with its marks, and return it."""
    name, state.tiles[era] = state.tiles[era], ""
    state.marks.pop(name, None)
    return name


def is_complete(state: State, name: str) -> bool:
    """Whether a mission is open, and has all its marks."""
    return name in state.marks and len(state.marks[name]) >= state.catalog.missions[name].target


def note(state: State, deed: str, era: int) -> None:
    """Mark each open mission that this deed counts for."""
    for name, marks in state.marks.items():
        mission = state.catalog.missions[name]
        if mission.deed != deed or len(marks) >= mission.target or name in state.used:
            continue
        counts = {"any": True, "foo": era == state.foo, "each": era not in marks, "tile": state.tiles[era] == name}
        if counts[mission.where] and (all(state.energy) or not mission.energy_everywhere):
            state.marks[name] = (*marks, era)
            if mission.once_a_turn:
                state.used += (name,)
            state.tell("marked", mission=name, era=ERAS[era], count=len(marks) + 1, target=mission.target)


def look_between_actions(state: State) -> None:
    """Two missions ask where the active agent stands."""
    here, sides = state.agents[state.active].era, BESIDE[state.foo]
    if not (state.rifts[here] or state.clones[here]):
        note(state, "calm", here)
    if here in sides and any(agent.era in sides and agent.era != here for agent in state.agents):
        note(state, "surround", here)
