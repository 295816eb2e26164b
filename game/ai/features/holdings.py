"""The part of a position that few moves change: tiles, tracks, Breakthroughs and Warp tiles."""

from collections.abc import Hashable
from typing import NamedTuple

from game.ai.features.plans import Prospect, missing_breakthroughs, prospects
from game.ai.features.rivals import Rivals, goal_counts
from game.ai.features.tiles import reach, tile_features
from game.catalog.vocabulary import ROWS, SHAPES
from game.rules import board
from game.rules.scoring import base_rows
from game.rules.state import Seat, State


class Holdings(NamedTuple):
    points: int  # The score, but for VP tokens and the modules' rows.
    counts: dict[str, int]
    worker_tiles: list[str]  # Those that produce something.
    plants: list[str]
    reach: int
    project: str  # The Superproject in Focus, if the seat has the Breakthroughs and the room for it.
    goals: tuple[int, int]
    prospects: list[Prospect]


def holdings_key(seat: Seat) -> Hashable:
    """All that `count_holdings` reads from the seat."""
    return (
        seat.tiles, seat.anomalies, seat.breakthroughs, seat.warps, seat.morale, seat.time_travel, seat.paradoxes,
        seat.focus, seat.leader, seat.cards,
    )  # fmt: skip


def unlocked(state: State, seat: Seat, era: int) -> bool:
    """Whether the seat has the Breakthroughs for that Era's Superproject."""
    if not (seat.breakthroughs and era <= len(state.timeline) and state.timeline[era - 1]):
        return False
    return not missing_breakthroughs(seat, state.catalog.projects[state.timeline[era - 1]])


def count_holdings(state: State, who: int, rivals: Rivals) -> Holdings:
    """Count what changes slowly for a seat: its tiles, tracks and Warps."""
    seat, catalog = state.seats[who], state.catalog
    working = tuple(board.working(seat))
    ranges = {tile: far for tile in working if (far := reach(catalog.tiles[tile], seat.modifiers.get("range", 0)))}
    farthest = max(ranges.values(), default=0)
    eras = [warp.era for warp in seat.warps]
    # Rivals may yet Warp in this Era, but its tiles are counted as they stand.
    rolls = len([era for era in set(eras) if eras.count(era) >= rivals.warps[era - 1]])
    spare = board.paradox_limit(state, seat) - seat.paradoxes
    shapes = [len([tile for tile in seat.breakthroughs if tile.startswith(shape)]) for shape in SHAPES]
    room = bool(seat.breakthroughs and board.superproject_spots(seat))
    in_focus = room and unlocked(state, seat, seat.focus)
    reachable = len([era for era in eras if era + farthest > state.era])
    counts = {
        "tiles": len(seat.tiles),
        "superprojects": len(board.superprojects(seat)),
        "full_rows": len(ROWS) - len(seat.next_spots),
        "anomalies": len(seat.anomalies),
        "paradoxes": seat.paradoxes,
        "paradox_rolls": rolls,
        "anomaly_looming": rolls >= spare,
        "anomaly_near": rolls > 0 and rolls + 1 >= spare,
        "warps": len(eras),
        "warps.many": max(len(eras) - 4, 0),
        "warps.in_range": min(reachable, 2 * len(ranges)),
        "plant": bool(ranges),
        "plants": len(ranges),
        "range": min(farthest, 4),
        "time_travel": seat.time_travel,
        "morale": seat.morale,
        "morale.lowest": seat.morale == 1,
        "breakthroughs": len(seat.breakthroughs),
        "breakthroughs.one_from_set": shapes.count(min(shapes)) == 1,
        "project.unlocked": in_focus,
        "project.next_unlocked": room and unlocked(state, seat, state.era + 1),
        f"leader.{seat.leader}": 1,
        "breakthroughs.shapes": len(SHAPES) - shapes.count(0),
        **tile_features(catalog, working),
        **{f"modifier.{name}": 1 if name.endswith("_price") else amount for name, amount in seat.modifiers.items()},
    }
    rows = base_rows(state, who)
    return Holdings(
        sum(rows.values()) - rows["tokens"],
        counts,
        [tile for tile in working if catalog.tiles[tile].worker and tile not in ranges],
        list(ranges),
        farthest,
        state.timeline[seat.focus - 1] if in_focus else "",
        goal_counts(state, who, rivals.settled_goals),
        prospects(state, seat, farthest),
    )
