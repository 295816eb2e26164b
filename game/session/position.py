"""A position starts a game part-way: for tests, tutorials, puzzles and bug reports."""

import itertools
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from game.catalog.vocabulary import ERAS, GOODS, ROWS, Breakthrough, Capital, Count, Era, Marker, Resource, Worker
from game.core.errors import BadInput, quote, unknown
from game.core.schema import Among, Between, Length, read
from game.rules import board, deal, goods, hexes, market
from game.rules.audit import at_most, audit, require_unique
from game.rules.dice import DICE, faces
from game.rules.modules import doomsday
from game.rules.phases import Phase, preparation
from game.rules.state import BLANK, Built, Experiment, Seat, State, Warp

Building = Annotated[str, Among("building_id")]
Superproject = Annotated[str, Among("superproject_id")]


@dataclass(frozen=True, kw_only=True)
class SeatPosition:
    water: Count = 0
    cores: Count = 0
    titanium: Count = 0
    gold: Count = 0
    uranium: Count = 0
    neutronium: Count = 0
    vp: Count = 0
    active: tuple[Worker, ...] = ()
    tired: tuple[Worker, ...] = ()
    exosuits: Count = 0
    morale: Annotated[int, Between(1, 7)] | None = None
    time_travel: Annotated[int, Between(0, 8)] = 0
    focus: Era | None = None
    paradoxes: Count = 0
    anomalies: Annotated[int, Between(0, 24)] = 0
    buildings: tuple[Building, ...] = ()
    superprojects: tuple[Superproject, ...] = ()
    breakthroughs: tuple[Breakthrough, ...] = ()
    experiments: tuple[Experiment, ...] = ()
    warps: tuple[Annotated[str, Among("dated_warp")], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Position:
    era: Era = 1
    phase: Annotated[str, Among("opening_phase")] = "actions"
    seats: tuple[SeatPosition, ...] = ()
    offer: tuple[Building, ...] | None = None
    timeline: Annotated[tuple[Superproject, ...], Length(0, ERAS)] = ()
    recruit_pool: Annotated[tuple[Worker, ...], Length(0, 4)] | None = None
    mine_pool: Annotated[tuple[Resource, ...], Length(0, 5)] | None = None
    collapsing: Mapping[Capital, tuple[Annotated[str, Among("collapsing")], ...]] = field(default_factory=dict)
    goals: tuple[Annotated[str, Among("goal")], ...] | None = None
    experiments: Annotated[tuple[Experiment, ...], Length(0, ERAS)] = ()
    markers: Mapping[Marker, Count] = field(default_factory=dict)
    impact_after: Era | None = None
    timeline_tiles: Annotated[tuple[Annotated[str, Among("timeline_tile")], ...], Length(0, ERAS)] = ()
    rolls: Mapping[Annotated[str, Among("die")], tuple[str, ...]] = field(default_factory=dict)


def start_at(state: State, value: object) -> None:
    """Set out a position on a table that has just been laid."""
    warps = [f"{era}.{tile}" for era in range(1, ERAS + 1) for tile in (*state.catalog.box.warp_tiles, BLANK)]
    domains = {
        **state.catalog.domains,
        "die": DICE,
        "opening_phase": ("actions", "power_up", "warp"),
        "dated_warp": warps,
    }
    try:
        position = read(Position, value, domains)
        at_most(len(position.seats), len(state.seats), "seats")
        state.impact_after = position.impact_after or state.impact_after
        state.era, state.phase, state.impact = position.era, position.phase, position.era > state.impact_after
        for who in range(len(state.seats)):
            try:
                _seat(state, who, position.seats[who] if who < len(position.seats) else SeatPosition())
            except BadInput as error:
                raise error.within("seats", who) from None
        for part in (_stacks, _timeline, _pools, _endgame, _rolls, _doomsday, _alternate_timeline):
            part(state, position)
        state.push(Phase(name=position.phase))
        preparation.ask_for_leaders(state)
        audit(state)
    except BadInput as error:
        raise error.within("position") from None


def _take(state: State, pieces: Mapping[str, int], key: str) -> None:
    for piece, count in pieces.items():
        if count > state.supply.get(piece, count):
            raise BadInput("bad.beyond_box", key, piece=piece, most=state.catalog.stock[piece])
        goods.restock(state, piece, -count)


def _seat(state: State, who: int, held: SeatPosition) -> None:
    seat = state.seats[who]
    for good in GOODS:
        seat.goods[good] = getattr(held, good)
        _take(state, {good: seat.goods[good]}, good)
    for key in ("active", "tired", "breakthroughs"):
        setattr(seat, key, tuple(sorted(getattr(held, key))))
        _take(state, Counter(getattr(held, key)), key)
    _needs(state, "doomsday", held, "experiments")
    seat.experiments = held.experiments
    seat.exosuits, seat.time_travel, seat.paradoxes = held.exosuits, held.time_travel, held.paradoxes
    seat.morale, seat.focus = held.morale or seat.morale, held.focus or state.era
    seat.warps = tuple(sorted(Warp(int(era), tile) for era, tile in (warp.split(".") for warp in held.warps)))
    for name in held.buildings:
        _build(state, seat, f"building.{name}")
    for name in held.superprojects:
        _build(state, seat, f"superproject.{name}")
    at_most(held.paradoxes, board.paradox_limit(state, seat) - 1, "paradoxes")
    for _ in range(held.anomalies):
        seat.anomalies += ("" if seat.is_chronobot else min(board.anomaly_spots(seat), key=_row_order),)
    board.refresh(state, seat)


def _row_order(spot: str) -> tuple[int, int]:
    return ROWS.index(spot.partition(".")[0]), board.column(spot)


def _build(state: State, seat: Seat, tile: str) -> None:
    kind, _, name = tile.partition(".")
    if any(built.tile == tile for other in state.seats for built in other.tiles):
        raise BadInput("bad.twice", f"{kind}s", value=quote(name))
    spots = [""] if seat.is_chronobot else board.sites(state, seat, tile)
    if not spots:
        raise BadInput("bad.no_spot", f"{kind}s", value=quote(name))
    seat.tiles += (Built(tile, spots[0]),)
    board.refresh(state, seat)


def _unowned(state: State, kind: str, names: tuple[str, ...], key: str, deck: Iterable[str]) -> tuple[str, ...]:
    """The named tiles, then the rest of a deck, without what the seats have built."""
    owned = [built.tile for seat in state.seats for built in seat.tiles]
    named = [f"{kind}.{name}" for name in names]
    require_unique([*owned, *named], key)
    return tuple(tile for tile in dict.fromkeys((*named, *deck)) if tile not in owned)


def _stacks(state: State, position: Position) -> None:
    for row in ROWS:
        tops = tuple(name for name in position.offer or () if state.catalog.rows[f"building.{name}"] == row)
        if len(tops) > 1:
            raise BadInput("bad.one_top", "offer", first=tops[0], second=tops[1])
        state.primary[row] = _unowned(state, "building", tops, "offer", state.primary[row])
    if position.offer is None:
        market.shift(state)


def _timeline(state: State, position: Position) -> None:
    deck = deal.superproject_deck(state.catalog, state.seed)
    state.timeline = (*_unowned(state, "superproject", position.timeline, "timeline", deck), *[""] * ERAS)[:ERAS]


def _pools(state: State, position: Position) -> None:
    state.recruit_pool, state.mine_pool = position.recruit_pool or (), position.mine_pool or ()
    state.recruit_card = state.recruit_pool
    _take(state, Counter(state.recruit_pool), "recruit_pool")
    _take(state, Counter(state.mine_pool), "mine_pool")
    if position.recruit_pool is None:
        preparation.deal_recruit_pool(state)
    if position.mine_pool is None:
        preparation.deal_mine_pool(state)
    preparation.fill_mine_hexes(state)


def _endgame(state: State, position: Position) -> None:
    for action, tiles in position.collapsing.items():
        own = [name for name, tile in state.catalog.collapsing.items() if tile.action == action]
        for tile in tiles:
            if tile not in own:
                raise unknown(tile, own).within("collapsing", action)
        require_unique(tiles, "collapsing", action)
        at_most(len(tiles), len(hexes.hexes(state, action)), "collapsing", action)
    deal.deal_collapsing(state, position.collapsing)
    if position.goals and state.level:
        raise BadInput("bad.solo_goals", "goals")
    for goal in position.goals or ():
        if not state.uses(module := state.catalog.goals[goal].module):
            raise BadInput("bad.needs_module", "goals", name=module)
    if position.goals is not None:
        state.goals = position.goals


def _rolls(state: State, position: Position) -> None:
    loaded = {}
    for die, results in position.rolls.items():
        sides = [str(face) for face in faces(state.catalog, die)]
        for result in results:
            if result.lower() not in sides:
                raise unknown(result, dict.fromkeys(sides)).within("rolls", die)
        loaded[die] = tuple(sides.index(result.lower()) for result in results)
    state.loaded_dice = loaded


def _needs(state: State, module: str, record: object, *keys: str) -> None:
    for key in keys:
        if getattr(record, key) and not state.uses(module):
            raise BadInput("bad.needs_module", key, name=module)


def _doomsday(state: State, position: Position) -> None:
    _needs(state, "doomsday", position, "experiments", "markers", "impact_after")
    if state.doomsday:
        state.doomsday = replace(state.doomsday, markers={**state.doomsday.markers, **position.markers})
        doomsday.deal(state, position.experiments)


def _alternate_timeline(state: State, position: Position) -> None:
    """Warp tiles take their Era's slots in seat order."""
    _needs(state, "alternate_timeline", position, "timeline_tiles")
    require_unique(position.timeline_tiles, "timeline_tiles")
    if state.timeline_tiles:
        state.timeline_tiles = tuple(dict.fromkeys((*position.timeline_tiles, *state.timeline_tiles)))[:ERAS]
        slots = {era: itertools.count() for era in range(1, ERAS + 1)}
        for seat in state.seats:
            seat.warps = tuple(replace(warp, slot=next(slots[warp.era])) for warp in seat.warps)
