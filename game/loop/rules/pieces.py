"""Moves cubes, clones and agents, and tells the missions of it."""

from dataclasses import replace

from game.core.chance import number
from game.loop.catalog.components import ERAS, Effect
from game.loop.rules import missions
from game.loop.rules.ring import kill_era, named_eras, spawn_era
from game.loop.rules.state import CUBES, State, Step


def add_energy(state: State, seat: int, era: int, count: int) -> None:
    """As far as the supply lasts."""
    if count := min(count, CUBES - sum(state.energy)):
        state.tell("energy_added", seat=seat, era=ERAS[era], count=count)
    for _ in range(count):
        state.energy[era] += 1
        missions.note(state, "energy", era)


def remove_rifts(state: State, seat: int, era: int, count: int) -> None:
    """As many of them as the era has."""
    if count := min(count, state.rifts[era]):
        state.tell("rifts_removed", seat=seat, era=ERAS[era], count=count)
    for _ in range(count):
        state.rifts[era] -= 1
        missions.note(state, "rift", era)


def move_agent(state: State, seat: int, era: int) -> None:
    """Staying put is no move."""
    agent = state.agents[seat]
    if era != agent.era:
        state.tell("moved", seat=seat, start=ERAS[agent.era], era=ERAS[era])
        agent.era = era


def spawn(state: State, count: int, stream: str) -> None:
    """Clones come from the bag while it lasts."""
    for index in range(min(count, len(state.bag))):
        at = number(state.seed, stream, index, len(state.bag))
        clone, state.bag = state.bag[at], state.bag[:at] + state.bag[at + 1 :]
        state.clones[spawn_era(clone)] += (clone,)
        state.tell("spawned", era=ERAS[spawn_era(clone)], dies=ERAS[kill_era(clone)])


def lift(state: State, name: str) -> tuple[int, int]:
    """Take a named clone off the board. Returns it, and the era where it stood."""
    era, end = named_eras(name)
    clones = state.clones[era]
    at = [kill_era(clone) for clone in clones].index(end)
    state.clones[era] = clones[:at] + clones[at + 1 :]
    return clones[at], era


def set_down(state: State, clone: int, start: int, era: int) -> None:
    """A clone that is moved into its kill era is destroyed there."""
    state.tell("clone_moved", start=ERAS[start], era=ERAS[era], dies=ERAS[kill_era(clone)])
    if era == kill_era(clone):
        destroy(state, clone, era)
    else:
        state.clones[era] += (clone,)


def destroy(state: State, clone: int, era: int) -> None:
    """A clone that has been lifted goes back to the bag."""
    state.bag = tuple(sorted((*state.bag, clone)))
    state.kills += 1
    state.tell("clone_destroyed", era=ERAS[era], dies=ERAS[kill_era(clone)])
    missions.note(state, "clone", era)
    ability = state.catalog.agents[state.agents[state.active].name].ability
    if state.kills >= ability.from_clone:
        trigger(state, ability.after_clone, era)


def trigger(state: State, effects: tuple[Effect, ...], era: int) -> None:
    """The active agent's ability is optional, and waits until the action is finished."""
    if effects:
        first = replace(effects[0], may=True) if len(effects) == 1 else Effect(do="all", may=True, of=effects)
        at = [step.kind for step in state.steps].index("settle") + 1
        state.steps.insert(at, Step("effect", state.active, first, era=era))
