"""The things that goals and Evacuation conditions count."""

from collections.abc import Callable

from game.catalog.components import Tile
from game.catalog.modules import ALL_WORKERS, UNMANNED
from game.catalog.vocabulary import ROWS
from game.rules import board, hooks
from game.rules.state import Seat, State

SIMPLE: dict[str, Callable[[Seat], int]] = {
    "buildings": lambda seat: len(board.buildings(seat)),
    "superprojects": lambda seat: len(board.superprojects(seat)),
    "anomalies": lambda seat: len(seat.anomalies),
    "occupied_spots": lambda seat: len(board.occupied(seat)),
    "breakthroughs": lambda seat: len(seat.breakthroughs),
    "morale": lambda seat: seat.morale,
    "time_travels": lambda seat: seat.time_travel,
    "exosuits": lambda seat: seat.exosuits,
}


def workers(state: State, who: int) -> list[str]:
    """Active, Tired and busy. An empty Exosuit is no Worker."""
    seat, busy = state.seats[who], [p.worker for p in state.placed if p.seat == who and p.worker not in UNMANNED]
    return [*seat.active, *seat.tired, *busy]


def timeline_eras(state: State, who: int) -> list[int]:
    """The Era of each of the seat's Warp tiles, and of each piece that is counted with them."""
    return [*(warp.era for warp in state.seats[who].warps), *hooks.LIKE_WARPS.collect(state, who)]


def _range(tile: Tile) -> int:
    return 1 if tile.pay_x else tile.do.get("focus", 0) + tile.do.get("fixed_focus", 0) + tile.modifiers.get("range", 0)


def measure(state: State, who: int, name: str) -> int:
    """How much the seat has of something that a card counts."""
    seat, catalog = state.seats[who], state.catalog
    if name in seat.goods:
        return seat.goods[name]
    if name in SIMPLE:
        return SIMPLE[name](seat)
    if name in ALL_WORKERS:
        return workers(state, who).count(name)
    if name in ROWS:
        return len([built for built in seat.tiles if catalog.rows.get(built.tile) == name])
    if name == "workers":
        return len(workers(state, who))
    if name == "range":
        return sum([_range(catalog.tiles[tile]) for tile in board.working(seat)]) - seat.modifiers.get("short_range", 0)
    if name == "unused_warps":
        return len(catalog.box.warp_tiles) - len(seat.warps)
    if name == "morale_vp":
        return state.board(seat).morale_vp[seat.morale - 1]
    if name.endswith("_icons"):
        return sum(tile.endswith(name.removesuffix("_icons")) for tile in seat.breakthroughs)
    return hooks.MEASURES.collect(state, who).get(name, 0)  # Nobody has any if its module is off.


def eras_ahead(state: State) -> int:
    """How many Eras are likely to follow this one. The Capital seldom outlasts the Impact by more than two."""
    return max(min(state.last_era, state.impact_after + 2) - state.era, 0)
