"""Placing a Worker on a space: whether it may go there, and what follows."""

from functools import lru_cache
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.catalog.vocabulary import WORKERS
from game.rules import board, hexes
from game.rules.abilities import counts_as, deed_idle, deed_refusal, deed_steps, is_alike, specialist, worker_refusal
from game.rules.commands import Command, Refusal, no
from game.rules.payment import pay_water
from game.rules.state import EMPTY, Placement, State, without
from game.rules.steps import Act

FATES = ("tired", "active", "dies")
SCIENTISTS_ROWS = ("power_plant", "factory", "lab")  # Where Progress B's Scientists stay Motivated.


def act_for(state: State, who: int, worker: str, space: str) -> Act:
    return _act(state.catalog, who, worker, space, "scientists_as_geniuses" in state.seats[who].modifiers)


def _act(catalog: Catalog, who: int, worker: str, space: str, scientists_as_geniuses: bool) -> Act:
    source = catalog.main_spaces[space][0] if space in catalog.main_spaces else space
    role = "scientist" if worker == EMPTY else worker
    return Act(who, source, "genius" if role == "scientist" and scientists_as_geniuses else role, space)


def board_spaces(state: State, who: int) -> list[str]:
    return ["supply", "anomaly", *(built.tile for built in state.seats[who].tiles)]


def open_main_spaces(state: State, who: int) -> list[str]:
    """Those that `space_refusal` lets through."""
    return hexes.free_spaces(state) if state.seats[who].exosuits else []


def open_board_spaces(state: State, who: int) -> list[str]:
    """Those that `space_refusal` lets through."""
    seat, tiles = state.seats[who], state.catalog.tiles
    taken = [placement.space for placement in state.placed if placement.seat == who]
    spaces = [] if "supply" in taken or "free_supply" in seat.modifiers else ["supply"]
    if seat.anomalies:
        spaces.append("anomaly")
    return spaces + [tile for tile in board.working(seat) if tiles[tile].worker and tile not in taken]


def every_placement(state: State) -> list[Command]:
    """All that the notation can say, so that each has a reason."""
    return [Command("place", (w, space)) for w in (*WORKERS, EMPTY) for space in state.catalog.domains["space"]]


def space_refusal(state: State, who: int, space: str) -> Refusal | None:
    """Why no Worker of this seat could go there."""
    seat, catalog = state.seats[who], state.catalog
    action, index = catalog.main_spaces.get(space, ("", 0))
    if action:
        if not state.uses(catalog.actions[action].module):
            return no("no_such_action", source=action)
        if index >= 0 and space not in hexes.hexes(state, action):
            return no("no_such_hex")
        if space in state.collapsed:
            return no("collapsed")
    elif space == "anomaly":
        return None if seat.anomalies else no("no_anomaly")
    elif space == "supply":
        if "free_supply" in seat.modifiers:
            return no("is_free_action", source=space)
    elif refusal := tile_refusal(state, who, space):
        return refusal
    elif not catalog.tiles[space].worker:
        return no("is_free_action" if catalog.tiles[space].free else "no_worker_space", source=space)
    if index >= 0 and any(p.space == space and (action or p.seat == who) for p in state.placed):
        return no("occupied")
    return no("no_exosuit") if action and not seat.exosuits else None


def tile_refusal(state: State, who: int, tile: str) -> Refusal | None:
    seat = state.seats[who]
    if tile in board.working(seat):
        return None
    return no("covered" if any(built.tile == tile for built in seat.tiles) else "not_owned", tile=tile)


def _lift(table: State, state: State, who: int, worker: str) -> State:
    """Make a copy show the Worker as busy: it cannot also be spent on its own action, as on a Superproject."""
    table.seats[who].active = without(state.seats[who].active, worker)
    table.placed = (*state.placed, Placement(who, worker, "", "tired"))
    return table


def action_refusal(state: State, who: int, worker: str, space: str) -> Refusal | None:
    """Why this Worker could not complete the action. A hex cannot be taken just to block it."""
    act, table = act_for(state, who, worker, space), _lifted(state, who, worker)
    ability = state.catalog.abilities[act.source]
    return worker_refusal(ability, act) or deed_refusal(table, act, ability, hexes.hex_water(state, space))


def _lifted(state: State, who: int, worker: str) -> State:
    return _lift(state.copy(), state, who, worker) if worker in state.seats[who].active else state


def placement_refusal(state: State, who: int, worker: str, space: str) -> Refusal | None:
    if worker != EMPTY and worker not in state.seats[who].active:
        return no("worker_tired" if worker in state.seats[who].tired else "no_such_worker", worker=worker)
    return space_refusal(state, who, space) or action_refusal(state, who, worker, space)


class _Welcome(NamedTuple):
    """Which of some Workers a space takes, and as what."""

    ability: Ability
    alike: bool
    acts: list[Act]
    commands: list[Command]


@lru_cache(maxsize=8192)
def _welcome(catalog: Catalog, who: int, space: str, workers: tuple[str, ...], as_geniuses: bool) -> _Welcome:
    acts = {worker: _act(catalog, who, worker, space, as_geniuses) for worker in workers}
    ability = catalog.abilities[acts[workers[0]].source]
    taken = [worker for worker in workers if worker_refusal(ability, acts[worker]) is None]
    return _Welcome(ability, is_alike(ability), [acts[w] for w in taken], [Command("place", (w, space)) for w in taken])


def placements(state: State, who: int, spaces: list[str], empty: bool = False) -> list[Command]:
    """Every placement on these open spaces that `action_refusal` lets through."""
    seat, catalog = state.seats[who], state.catalog
    workers = (EMPTY,) if empty else tuple(dict.fromkeys(seat.active))
    commands: list[Command] = []
    as_geniuses = "scientists_as_geniuses" in seat.modifiers
    table, busy = state, EMPTY
    for space in spaces if workers else ():
        ability, alike, acts, placings = _welcome(catalog, who, space, workers, as_geniuses)
        if not acts:
            continue
        due = hexes.hex_water(state, space)
        if alike:
            if deed_refusal(state, acts[0], ability, due) is None:
                commands += placings
            continue
        for act, command in zip(acts, placings, strict=True):
            if command.args[0] != busy:
                busy = command.args[0]
                table = _lift(state.copy() if table is state else table, state, who, busy)
            if deed_refusal(table, act, ability, due) is None:
                commands.append(command)
    return commands


def fate(state: State, act: Act) -> str:
    """What Clean up will do with the Worker."""
    ability, modifiers = state.catalog.abilities[act.source], state.seats[act.seat].modifiers
    if ability.dies:
        return "dies"
    if act.source == "supply" and "supply_tires" in modifiers:
        return "tired"
    if "scientists_motivated" in modifiers and state.catalog.rows.get(act.source) in SCIENTISTS_ROWS:  # noqa: SIM102
        if counts_as(act.worker, "scientist"):
            return "active"
    motivated = ability.motivated is True or (ability.motivated and counts_as(act.worker, ability.motivated))
    return "active" if motivated else "tired"


def place(state: State, who: int, worker: str, space: str) -> None:
    seat, act = state.seats[who], act_for(state, who, worker, space)
    if worker != EMPTY:
        seat.active = without(seat.active, worker)
    if space in state.catalog.main_spaces:
        seat.exosuits -= 1
    state.placed += (Placement(who, worker, space, fate(state, act)),)
    state.tell("placed", seat=who, worker=worker, space=space)
    pay_water(state, act, hexes.hex_water(state, space))
    ability = state.catalog.abilities[act.source]
    steps = deed_steps(act, ability)
    if extra := specialist(ability, act.worker):
        steps += deed_steps(act, extra)
    if tile := hexes.collapsing_tile(state, space):
        # The same Worker, but no space: an extra action does not get the tile's bonus again.
        steps += deed_steps(Act(who, tile, act.worker), state.catalog.abilities[tile])
    state.push(*steps)


def futile(state: State, who: int, worker: str, space: str) -> bool:
    act = act_for(state, who, worker, space)
    return deed_idle(_lifted(state, who, worker), act, state.catalog.abilities[act.source])
