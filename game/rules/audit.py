"""Checks that a state could exist on a real table. Saves, positions and the random-play tests all use it."""

from collections import Counter

from game.catalog.modules import UNMANNED, eras_in_play, goods_in_play
from game.catalog.vocabulary import CAPITAL, ROWS
from game.core.errors import BadInput, require_unique
from game.rules import board, goods, hexes, hooks, solo
from game.rules.state import BLANK, Seat, State


def audit(state: State) -> None:
    """Raise BadInput if the state could not arise in play."""
    _require(all(bool(seat.board) == (who in state.players) for who, seat in enumerate(state.seats)), "seats")
    _require(state.over != bool(state.steps), "steps")
    _require(state.last_era == eras_in_play(state.modules), "timeline")
    at_most(state.era, state.last_era, "era")
    _require(min(len(state.mine_deck), len(state.recruit_deck)) >= state.last_era - state.era, "mine_deck")
    _require(set(state.collapsing) == {h for action in CAPITAL for h in hexes.hexes(state, action)}, "collapsing")
    _require(set(state.collapsed) <= set(state.collapsing), "collapsed")
    for name in ("collapsed", "evacuated", "goals"):
        require_unique(getattr(state, name), name)
    require_unique((seat.path for seat in state.seats), "seats")
    require_unique(
        (p.space for p in state.placed if state.catalog.main_spaces.get(p.space, ("", -1))[1] >= 0), "placed"
    )
    _audit_stock(state)
    _audit_tiles(state)
    _require(all(state.uses(state.catalog.goals[goal].module) for goal in state.goals), "goals")
    require_unique(state.difficulty, "difficulty")
    hooks.AUDIT.run(state)
    for who, seat in enumerate(state.seats):
        try:
            _audit_seat(state, who, seat)
        except BadInput as error:
            raise error.within("seats", who) from None


def at_most(count: int, most: int, *place: str | int) -> None:
    """Raise BadInput if a count is over its limit."""
    if count > most:
        raise BadInput("bad.too_many", *place, found=count, most=most)


def _require(holds: bool, key: str) -> None:
    if not holds:
        raise BadInput("bad.inconsistent", key)


def _audit_stock(state: State) -> None:
    pieces = Counter(state.supply)
    pieces.update((*state.mine_pool, *state.recruit_pool, *state.mine_hexes, *hooks.HELD_PIECES.collect(state)))
    pieces.update(placement.worker for placement in state.placed if placement.worker not in UNMANNED)
    for seat in state.seats:
        pieces.update(seat.goods)
        pieces.update((*seat.active, *seat.tired, *seat.breakthroughs))
    _require(state.supply.keys() <= state.catalog.stock.keys(), "supply")
    for piece, count in state.catalog.stock.items():
        if pieces[piece] != count or piece not in state.supply:
            raise BadInput("bad.not_conserved", "supply", piece=piece, found=pieces[piece], most=count)


def _audit_tiles(state: State) -> None:
    for name, stacks in (("primary", state.primary), ("secondary", state.secondary)):
        _require(all(state.catalog.rows[tile] == row for row in ROWS for tile in stacks[row]), name)
    tiles = [tile for row in ROWS for tile in state.primary[row] + state.secondary[row]]
    tiles += [*filter(None, state.timeline), *(built.tile for seat in state.seats for built in seat.tiles)]
    require_unique(tiles, "seats")
    _require(set(tiles) >= set(state.catalog.rows), "primary")


def _audit_seat(state: State, who: int, seat: Seat) -> None:
    catalog = state.catalog
    at_most(seat.exosuits + goods.exosuits_placed(state, who), catalog.box.exosuits, "exosuits")
    at_most(seat.focus, state.era, "focus")
    _require(seat.goods.keys() == set(goods_in_play(state.modules)), "goods")
    for warp in seat.warps:
        if warp.era > state.era:
            raise BadInput("bad.future_warp", "warps", era=warp.era)
        if (warp.tile == BLANK) == (who in state.players):
            raise BadInput("bad.blank_warp", "warps")
    if who not in state.players:
        _audit_opponent(state, seat)
        return
    path = catalog.paths[seat.path]
    _require(seat.leader in ("", *path.leaders), "leader")
    _require(seat.evacuation in path.evacuations, "evacuation")
    _require(seat.board in ("A", path.b_side), "board")
    _require(BLANK not in (seat.pick or ()), "pick")
    require_unique((*(warp.tile for warp in seat.warps), *(seat.pick or ())), "warps")
    _require(board.markers_left(state, who) >= 0, "used")
    _require(all(seat.anomalies), "anomalies")
    for built in seat.tiles:
        spots = board.RIGHT_OF if board.is_superproject(built.tile) else board.ROW_SPOTS[catalog.rows[built.tile]]
        _require(built.spot in spots, "tiles")
    require_unique((spot for built in seat.tiles for spot in board.spots_of(built)), "tiles")


def _audit_opponent(state: State, seat: Seat) -> None:
    rules = solo.automa(state).rules(state.catalog)
    at_most(seat.time_travel, len(rules.time_travel_vp) - 1, "time_travel")
    at_most(len(seat.warps), rules.warp_tiles, "warps")
    at_most(len(seat.anomalies), rules.most_anomalies, "anomalies")
    at_most(len(seat.tired), 0, "tired")
    at_most(len(board.superprojects(seat)), rules.most_superprojects, "superprojects")
    rows = Counter(state.catalog.rows[tile] for tile in board.buildings(seat))
    at_most(max(rows.values(), default=0), rules.most_buildings, "buildings")
