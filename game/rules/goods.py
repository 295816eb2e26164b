"""Moves pieces between the supply and a seat. Nothing else changes a seat's holdings by count."""

from game.catalog.modules import ALL_WORKERS, UNMANNED
from game.catalog.vocabulary import EMPTY, MOST_HELD, Bundle
from game.rules import hooks
from game.rules.state import Seat, State, without

UNLIMITED = MOST_HELD
TIRED = "tired."  # `tired.genius` is a Tired Genius; a bare `genius` is an Active one.


def exosuits_placed(state: State, who: int) -> int:
    """How many of the seat's own Exosuits stand on the main board. A module's are not among them."""
    out = [p.worker for p in state.placed if p.seat == who and p.space in state.catalog.main_spaces]
    return len([worker for worker in out if worker == EMPTY or worker not in UNMANNED] if state.modules else out)


def in_stock(state: State, piece: str) -> int:
    """How many of a piece are left in the supply."""
    return state.supply.get(piece, UNLIMITED)


def available(state: State, who: int, item: str) -> int:
    """How many more of an item this seat could be given."""
    if item == "exosuit":
        on_hexes = len(hooks.UNMANNED.collect(state, who)) if state.modules else 0  # A new one needs a hex too.
        return max(
            state.catalog.box.exosuits - state.seats[who].exosuits - max(exosuits_placed(state, who), on_hexes), 0
        )
    stock, room = state.supply.get(item.removeprefix(TIRED), UNLIMITED), MOST_HELD - state.seats[who].goods.get(item, 0)
    return stock if stock < room else room


def held(seat: Seat, item: str) -> int:
    """How many of an item the seat could spend now."""
    if item in seat.goods:
        return seat.goods[item]
    if item == "exosuit":
        return seat.exosuits
    if item in ALL_WORKERS:
        return seat.active.count(item)
    if item.startswith(TIRED):
        return seat.tired.count(item.removeprefix(TIRED))
    return seat.breakthroughs.count(item)


def add(seat: Seat, item: str, count: int = 1) -> None:
    """Put pieces that are already out of the supply in front of a seat."""
    if item in seat.goods:
        seat.goods[item] = min(seat.goods[item] + count, MOST_HELD)
    elif item == "exosuit":
        seat.exosuits += count
    elif item in ALL_WORKERS:
        seat.active = tuple(sorted(seat.active + (item,) * count))
    elif item.startswith(TIRED):
        seat.tired = tuple(sorted(seat.tired + (item.removeprefix(TIRED),) * count))
    else:
        seat.breakthroughs = tuple(sorted(seat.breakthroughs + (item,) * count))


def _remove_one(seat: Seat, item: str) -> None:
    if item == "exosuit":
        seat.exosuits -= 1
    elif item in ALL_WORKERS:
        seat.active = without(seat.active, item)
    elif item.startswith(TIRED):
        seat.tired = without(seat.tired, item.removeprefix(TIRED))
    else:
        seat.breakthroughs = without(seat.breakthroughs, item)


def restock(state: State, item: str, count: int = 1) -> None:
    """Return pieces to the supply."""
    piece = item.removeprefix(TIRED)
    if piece in state.supply:
        state.supply[piece] += count


def receive(state: State, who: int, bundle: Bundle) -> dict[str, int]:
    """A gain takes what is left. Returns what arrived."""
    arrived = {}
    for item, wanted in bundle.items():
        if count := min(wanted, available(state, who, item)):
            restock(state, item, -count)
            add(state.seats[who], item, count)
            arrived[item] = count
    return arrived


def surrender(state: State, who: int, bundle: Bundle) -> None:
    """Move goods from the seat to the supply, without a line in the log."""
    seat = state.seats[who]
    for item, count in bundle.items():
        if item in seat.goods:
            seat.goods[item] -= count
        else:
            for _ in range(count):
                _remove_one(seat, item)
        restock(state, item, count)


def gain(state: State, who: int, bundle: Bundle) -> None:
    """Give the seat what the supply has of these goods, and log it and any shortfall."""
    arrived = receive(state, who, bundle)
    if arrived:
        state.tell("gained", seat=who, goods=arrived)
    if arrived != bundle and (
        missing := {
            item: count - arrived.get(item, 0) for item, count in bundle.items() if count > arrived.get(item, 0)
        }
    ):
        state.tell("short", seat=who, goods=missing)


def pay(state: State, who: int, bundle: Bundle) -> None:
    """Move goods from the seat to the supply, and log it."""
    if paid := {item: count for item, count in bundle.items() if count}:
        surrender(state, who, paid)
        state.tell("paid", seat=who, goods=paid)


def draw(state: State, pieces: tuple[str, ...]) -> tuple[str, ...]:
    """Take pieces for a pool, leaving out any that the supply lacks."""
    drawn = []
    for piece in pieces:
        if in_stock(state, piece):
            restock(state, piece, -1)
            drawn.append(piece)
    return tuple(drawn)
