"""A player board: its spots, what stands on them, and the modifiers that are in force."""

from game.catalog.components import Leader
from game.catalog.vocabulary import COLUMNS, ROWS, SPOTS
from game.rules import hooks
from game.rules.goods import UNLIMITED
from game.rules.solo import automa
from game.rules.state import Built, Seat, State

RIGHT_OF = {f"{row}.{column}": f"{row}.{column + 1}" for row in ROWS for column in range(1, COLUMNS)}
ROW_SPOTS = {row: tuple(spot for spot in SPOTS if spot.startswith(row)) for row in ROWS}


def column(spot: str) -> int:
    """A building spot's column, counted from 1 at the left."""
    return int(spot[-1])


def is_superproject(tile: str) -> bool:
    """Whether a tile is a Superproject rather than a building."""
    return tile.startswith("superproject.")


def spots_of(built: Built) -> tuple[str, ...]:
    """The spots that a tile covers: two for a Superproject."""
    return (built.spot, RIGHT_OF[built.spot]) if is_superproject(built.tile) else (built.spot,)


def occupied(seat: Seat) -> set[str]:
    """The spots under a tile or an Anomaly."""
    return {spot for built in seat.tiles for spot in spots_of(built)}.union(seat.anomalies)


def working(seat: Seat) -> list[str]:
    """Its tiles that no Anomaly covers."""
    return [built.tile for built in seat.tiles if not built.spot or built.spot not in seat.anomalies]


def buildings(seat: Seat) -> list[str]:
    """The seat's tiles that are not Superprojects."""
    return [built.tile for built in seat.tiles if not is_superproject(built.tile)]


def superprojects(seat: Seat) -> list[str]:
    """The Superprojects that the seat has built."""
    return [built.tile for built in seat.tiles if is_superproject(built.tile)]


def _leftmost(spots: list[str]) -> list[str]:
    lowest = min(map(column, spots), default=0)
    return [spot for spot in spots if column(spot) == lowest]


def superproject_spots(seat: Seat) -> list[str]:
    """Where a Superproject may go, each pair of spots named by its left one."""
    taken = occupied(seat)
    spots = [spot for spot, right in RIGHT_OF.items() if spot not in taken and right not in taken]
    return spots if "superproject_anywhere" in seat.modifiers else _leftmost(spots)


def sites(state: State, seat: Seat, tile: str) -> list[str]:
    """Where a new tile may go."""
    if is_superproject(tile):
        return superproject_spots(seat)
    spot = seat.next_spots.get(state.catalog.rows[tile])
    return [spot] if spot else []


def anomaly_spots(seat: Seat) -> list[str]:
    """An empty spot; failing that a building, then a Superproject, then another Anomaly."""
    taken = occupied(seat)
    if empty := [spot for spot in SPOTS if spot not in taken]:
        return empty if "anomaly_anywhere" in seat.modifiers else _leftmost(empty)
    uncovered = [built for built in seat.tiles if built.spot not in seat.anomalies]
    covered_first = [built for built in uncovered if not is_superproject(built.tile)] or uncovered
    return [built.spot for built in covered_first] or [seat.anomalies[0]]


def leader(state: State, seat: Seat) -> Leader | None:
    """The seat's leader, if it has an ability in this game."""
    if not seat.leader or (state.opponent and not automa(state).allows_leader(state.catalog, state.difficulty)):
        return None
    return state.catalog.leaders[seat.leader]


def refresh(state: State, seat: Seat) -> None:
    """Work out what is derived, after any change to the tiles, the Anomalies, the leader or the cards."""
    if not seat.board:
        seat.modifiers, seat.next_spots, seat.cards = {}, {}, ()
        return
    sources = [state.board(seat).modifiers, *(state.catalog.tiles[tile].modifiers for tile in working(seat))]
    seat.cards = tuple(hooks.CARDS.collect(state, state.number_of(seat))) if state.modules else ()
    sources += [state.catalog.abilities[card].modifiers for card in seat.cards]
    if own := leader(state, seat):
        sources.append(own.modifiers)
    modifiers: dict[str, int] = {}
    for source in sources:
        for name, amount in source.items():
            # Two ways to buy the same thing give the better price; everything else stacks.
            stacked = (
                min(modifiers.get(name, amount), amount) if name.endswith("_price") else modifiers.get(name, 0) + amount
            )
            modifiers[name] = stacked
    seat.modifiers, taken = modifiers, occupied(seat)
    empty = {row: [spot for spot in spots if spot not in taken] for row, spots in ROW_SPOTS.items()}
    seat.next_spots = {row: spots[0] for row, spots in empty.items() if spots}


def paradox_limit(state: State, seat: Seat) -> int:
    """The number of Paradoxes at which the seat suffers an Anomaly."""
    return state.catalog.numbers.paradox_limit + seat.modifiers.get("paradox_limit", 0)


def markers_left(state: State, who: int) -> int:
    """Path markers for Free Actions. Evacuation keeps one for good."""
    markers = state.catalog.box.free_action_markers
    return UNLIMITED if markers is None else markers - len(state.seats[who].used) - (who in state.evacuated)
