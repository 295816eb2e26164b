"""A position starts a game part-way: for tests, tutorials, puzzles and bug reports."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, make_dataclass, replace
from functools import cache
from typing import Annotated

from game.catalog.modules import INSTALLED, OPPONENTS, Module, domains_in_play, extended
from game.catalog.vocabulary import ERAS, ROWS, Breakthrough, Capital, Count, Era, Resource, Worker
from game.core.errors import BadInput, quote, require_unique, unknown
from game.core.schema import Among, Between, Domains, Length, ReadBy, read
from game.rules import board, deal, goods, hexes, hooks, market
from game.rules.audit import at_most, audit
from game.rules.dice import faces
from game.rules.payment import MOST_WAYS, has_too_many_ways
from game.rules.phases import Phase, preparation
from game.rules.state import BLANK, Built, Seat, State, Warp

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
    warps: tuple[Annotated[str, Among("dated_warp")], ...] = ()


@cache
def _seat_keys(module: Module) -> type:
    """A dataclass of the keys that a module adds to a seat: a count of each of its goods, and its own."""
    counts = [(good, Count, field(default=0)) for good in module.goods]
    bases = (module.seat_position,) if module.seat_position else ()
    return make_dataclass("SeatKeys", counts, bases=bases, frozen=True, kw_only=True)


@cache
def seat_schema() -> type[SeatPosition]:
    """`SeatPosition` with the keys of every module."""
    return extended(SeatPosition, map(_seat_keys, INSTALLED.values()))


def _read_seat(value: object, domains: Domains) -> SeatPosition:
    return read(seat_schema(), value, domains)


@dataclass(frozen=True, kw_only=True)
class Position:
    era: Era = 1
    phase: Annotated[str, Among("opening_phase")] = "actions"
    seats: tuple[Annotated[SeatPosition, ReadBy(_read_seat)], ...] = ()
    offer: tuple[Building, ...] | None = None
    timeline: Annotated[tuple[Superproject, ...], Length(0, ERAS)] = ()
    recruit_pool: Annotated[tuple[Worker, ...], Length(0, 4)] | None = None
    mine_pool: Annotated[tuple[Resource, ...], Length(0, 5)] | None = None
    collapsing: Mapping[Capital, tuple[Annotated[str, Among("collapsing")], ...]] = field(default_factory=dict)
    goals: tuple[Annotated[str, Among("goal")], ...] | None = None
    rolls: Mapping[Annotated[str, Among("die")], tuple[str, ...]] = field(default_factory=dict)


@cache
def position_schema() -> type[Position]:
    """`Position` with the keys of every module."""
    return extended(Position, (module.position for module in INSTALLED.values()))


def start_at(state: State, value: object) -> None:
    """Set out a position on a table that has just been laid."""
    warps = [f"{era}.{tile}" for era in range(1, ERAS + 1) for tile in (*state.catalog.box.warp_tiles, BLANK)]
    domains = {
        **state.catalog.domains,
        **domains_in_play(state.modules),
        "opening_phase": ("actions", "power_up", "warp"),
        "dated_warp": warps,
    }
    try:
        position = read(position_schema(), value, domains)
        at_most(len(position.seats), len(state.seats), "seats")
        at_most(position.era, state.last_era, "era")
        position = replace(position, seats=(*position.seats, *[seat_schema()()] * len(state.seats))[: len(state.seats)])
        state.era, state.phase = position.era, position.phase
        for who, held in enumerate(position.seats):
            try:
                _seat(state, who, held)
            except BadInput as error:
                raise error.within("seats", who) from None
        _require_modules(state, position, lambda module: module.position)
        hooks.POSITION.run(state, position)
        _take(state, Counter(hooks.HELD_PIECES.collect(state)), "seats")
        state.impact = state.era > state.impact_after
        for part in (_stacks, _timeline, _pools, _endgame, _rolls):
            part(state, position)
        state.push(Phase(name=position.phase))
        preparation.ask_for_leaders(state)
        audit(state)
    except BadInput as error:
        raise error.within("position") from None
    _refuse_too_many_ways(state)


def _refuse_too_many_ways(state: State) -> None:
    """Refuse a position in which a cost set by house rules can be paid in too many ways to offer."""
    for seat in (state.seats[who] for who in state.players):
        places = {name: ("actions", name) for name in state.catalog.actions}
        places |= {
            built.tile: (f"{built.tile.partition('.')[0]}s", built.tile.partition(".")[2]) for built in seat.tiles
        }
        for source, place in places.items():
            if any(has_too_many_ways(seat, cost) for cost in state.catalog.abilities[source].pay):
                raise BadInput("bad.too_many_ways", "setup", "house_rules", *place, "pay", most=MOST_WAYS)


def _require_modules(state: State, given: object, keys_of: Callable[[Module], type | None]) -> None:
    """Refuse any key that belongs to a module that is off."""
    for module in INSTALLED.values():
        if not state.uses(module.name) and (keys := keys_of(module)):
            for key in fields(keys):
                if getattr(given, key.name):
                    needs = "bad.needs_opponent" if module.name in OPPONENTS else "bad.needs_module"
                    raise BadInput(needs, key.name, name=module.name)


def _take(state: State, pieces: Mapping[str, int], key: str) -> None:
    for piece, count in pieces.items():
        if count > state.supply.get(piece, count):
            raise BadInput("bad.beyond_box", key, piece=piece, most=state.catalog.stock[piece])
        goods.restock(state, piece, -count)


def _seat(state: State, who: int, held: SeatPosition) -> None:
    seat = state.seats[who]
    _require_modules(state, held, _seat_keys)
    for good in seat.goods:
        seat.goods[good] = getattr(held, good)
        _take(state, {good: seat.goods[good]}, good)
    for key in ("active", "tired", "breakthroughs"):
        setattr(seat, key, tuple(sorted(getattr(held, key))))
        _take(state, Counter(getattr(held, key)), key)
    seat.exosuits, seat.time_travel, seat.paradoxes = held.exosuits, held.time_travel, held.paradoxes
    seat.morale, seat.focus = held.morale or seat.morale, held.focus or state.era
    seat.warps = tuple(sorted(Warp(int(era), tile) for era, tile in (warp.split(".") for warp in held.warps)))
    for name in held.buildings:
        _build(state, seat, f"building.{name}")
    for name in held.superprojects:
        _build(state, seat, f"superproject.{name}")
    at_most(held.paradoxes, board.paradox_limit(state, seat) - 1, "paradoxes")
    for _ in range(held.anomalies):
        seat.anomalies += (min(board.anomaly_spots(seat), key=_row_order) if seat.board else "",)
    board.refresh(state, seat)


def _row_order(spot: str) -> tuple[int, int]:
    return ROWS.index(spot.partition(".")[0]), board.column(spot)


def _build(state: State, seat: Seat, tile: str) -> None:
    kind, _, name = tile.partition(".")
    if any(built.tile == tile for other in state.seats for built in other.tiles):
        raise BadInput("bad.twice", f"{kind}s", value=quote(name))
    spots = board.sites(state, seat, tile) if seat.board else [""]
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
    state.timeline = (*_unowned(state, "superproject", position.timeline, "timeline", deck), *[""] * ERAS)[
        : state.last_era
    ]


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
    if position.goals and state.opponent:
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
