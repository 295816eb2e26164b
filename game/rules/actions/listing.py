"""Lists a seat's legal placements quickly. The random games hold it to `placement.placement_refusal`."""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.catalog.components import Ability
from game.catalog.vocabulary import CAPITAL
from game.rules import board, hexes, hooks
from game.rules.abilities import is_worker_independent, operation_refusal, worker_refusal
from game.rules.actions.placement import act_as, card_spaces, mark_busy
from game.rules.commands import Command
from game.rules.state import State
from game.rules.steps import Act


def open_main_spaces(state: State, who: int) -> list[str]:
    """The free hexes of the main board, if the seat has a powered Exosuit."""
    return hexes.free_spaces(state) if state.seats[who].exosuits else []


def open_board_spaces(state: State, who: int) -> list[str]:
    """The spaces of the seat's own board that have room for a Worker."""
    seat, tiles = state.seats[who], state.catalog.tiles
    spaces = [] if "free_supply" in seat.modifiers else ["supply"]
    if seat.anomalies:
        spaces.append("anomaly")
    if seat.tiles:
        spaces += [tile for tile in board.working(seat) if tiles[tile].worker]
    if seat.cards:
        spaces += card_spaces(state, who)
    for placement in state.placed:
        if placement.seat == who and placement.space in spaces and placement.space != "anomaly":
            spaces.remove(placement.space)
    return spaces


class _SpaceOptions(NamedTuple):
    """Which of some Workers a space takes, and as what."""

    ability: Ability
    worker_independent: bool
    no_better: bool  # Before the Impact it offers nothing that the hexes above it do not, and costs no less.
    acts: list[Act]
    commands: list[Command]


class PlacementCache(dict[str, _SpaceOptions]):
    """By space, each worked out when it is first asked for."""

    def __init__(self, catalog: Catalog, who: int, workers: tuple[str, ...], as_geniuses: bool) -> None:
        self._catalog, self._who, self._workers, self._as_geniuses = catalog, who, workers, as_geniuses

    def __missing__(self, space: str) -> _SpaceOptions:
        catalog = self._catalog
        acts = {worker: act_as(catalog, self._who, worker, space, self._as_geniuses) for worker in self._workers}
        source, index = catalog.main_spaces.get(space, (space, -1))
        ability, prices = catalog.abilities[source], catalog.actions[source].hexes[: index + 1] if index > 0 else ()
        no_better = bool(prices) and prices[-1] == max(prices) and (source in CAPITAL or source == "mine")
        taken = [worker for worker, act in acts.items() if worker_refusal(ability, act) is None]
        commands = [Command("place", (worker, space)) for worker in taken]
        self[space] = _SpaceOptions(
            ability, is_worker_independent(ability), no_better, [acts[worker] for worker in taken], commands
        )
        return self[space]


_placement_cache = lru_cache(maxsize=512)(PlacementCache)


def placements(state: State, who: int, spaces: list[str], unmanned: str = "", enough: int = 0) -> list[Command]:
    """Every legal placement on these open spaces, of a Worker or of an `unmanned` Exosuit. It may stop at `enough`."""
    seat = state.seats[who]
    workers = (unmanned,) if unmanned else tuple(dict.fromkeys(seat.active))
    cache = _placement_cache(state.catalog, who, workers, "scientists_as_geniuses" in seat.modifiers)
    commands: list[Command] = []
    table, busy, refused = state, unmanned, None
    limited = state.modules and hooks.PLACEMENT_REFUSAL.is_used(state)
    for space in spaces:
        ability, worker_independent, no_better, acts, placings = cache[space]
        if limited:
            allowed = [not hooks.PLACEMENT_REFUSAL.first(state, who, *command.args) for command in placings]
            acts, placings = [*compress(acts, allowed)], [*compress(placings, allowed)]
        if not acts or (ability is refused and no_better and not state.impact):
            continue
        due, found = hexes.hex_water(state, space), len(commands)
        if not worker_independent:
            for act, command in zip(acts, placings, strict=True):
                if command.args[0] != busy:
                    busy = command.args[0]
                    table = mark_busy(state.copy(only=who) if table is state else table, state, who, busy)
                if operation_refusal(table, act, ability, due) is None:
                    commands.append(command)
        elif operation_refusal(state, acts[0], ability, due) is None:
            commands += placings
        if len(commands) == found:
            refused = ability
        elif 0 < enough <= len(commands):
            break
    return commands
