"""Phase 4: borrow from the future. Picks are secret until all are made; in most solo games they are open."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations

from game.catalog.catalog import Catalog
from game.catalog.modules import ALL_WORKERS, LOANS
from game.catalog.vocabulary import Bundle
from game.rules import goods, hooks
from game.rules.commands import Command, Refusal, refuse
from game.rules.payment import total
from game.rules.solo import OpponentWarp
from game.rules.state import State, Warp
from game.rules.steps import Act, Decision, Step, step

NONE = "none"


def begin(state: State) -> None:
    """Have each seat choose its Warp tiles."""
    order = state.turn_order()
    if picks_are_open(state):
        state.push(*(PickWarp(act=Act(who)) if who in state.players else OpponentWarp(seat=who) for who in order))
    else:
        state.push(*(PickWarp(act=Act(who)) for who in order if who in state.players), RevealWarps())


def picks_are_open(state: State) -> bool:
    """Whether tiles go down as soon as they are chosen: in a solo game, unless a module has its own reveal."""
    return bool(state.opponent) and not hooks.WARP_REVEAL.is_used(state)


def notation(tiles: tuple[str, ...]) -> Command:
    """The command that chooses these Warp tiles."""
    return Command("warp", tuple(sorted(tiles)) or (NONE,))


def picked(command: Command) -> tuple[str, ...]:
    """The Warp tiles that a command chooses."""
    return tuple(tile for tile in command.args if tile != NONE)


def worker_water(catalog: Catalog, arriving: Bundle) -> int:
    """The Water that its Workers cost. A tile that brings two pays for one."""
    return sum(worker in arriving for worker in ALL_WORKERS) * catalog.numbers.warped_worker_water


def _tile_refusal(state: State, who: int, tile: str) -> Refusal | None:
    face = state.catalog.box.warp_tiles[tile]
    for warp in state.seats[who].warps:
        if warp.tile == tile:
            return refuse("warp_out", goods=face)
    for item, count in face.items():
        if goods.available(state, who, item) < count:
            return refuse("all_powered") if item == "exosuit" else refuse("not_in_supply", costs=[face])
    return None


@lru_cache(maxsize=1024)
def _picks(catalog: Catalog, tiles: tuple[str, ...]) -> Mapping[Command, tuple[int, int]]:
    """Every pick from these tiles, with the fare for its Workers and the Water that it brings."""
    picks = {}
    for count in range(catalog.numbers.warps_per_era + 1):
        for pick in combinations(tiles, count):
            arriving = total(*(catalog.box.warp_tiles[tile] for tile in pick))
            picks[notation(pick)] = worker_water(catalog, arriving), arriving.get("water", 0)
    return picks


@step("warp")
class PickWarp(Decision):
    secret = True
    ends_move = True
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return list(_picks(state.catalog, tuple(state.catalog.box.warp_tiles)))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        for tile in picked(command):
            if refusal := _tile_refusal(state, self.act.seat, tile):
                return refusal
        due, brought = _picks(state.catalog, tuple(state.catalog.box.warp_tiles))[command]
        return refuse("warp_water", count=due) if due > state.seats[self.act.seat].goods["water"] + brought else None

    def choices(self, state: State) -> list[Command]:
        who, water = self.act.seat, state.seats[self.act.seat].goods["water"]
        tiles = [tile for tile in state.catalog.box.warp_tiles if _tile_refusal(state, who, tile) is None]
        return [pick for pick, (due, brought) in _picks(state.catalog, tuple(tiles)).items() if due <= water + brought]

    def answer(self, state: State, command: Command) -> None:
        state.seats[self.act.seat].pick = picked(command)
        if picks_are_open(state):
            _place(state, self.act.seat)


@step("reveal_warps")
class RevealWarps(Step):
    ends_move = True

    def run(self, state: State) -> None:
        hooks.WARP_REVEAL.instead_of(state, _reveal_together)(state)


def _reveal_together(state: State) -> None:
    for who in state.turn_order():
        _place(state, who)
    state.pause()


def reveal(state: State, who: int) -> tuple[str, ...]:
    """Open a seat's hand."""
    seat = state.seats[who]
    tiles, seat.pick = seat.pick or (), None
    if tiles:
        state.tell("warped", seat=who, goods=assets(state, tiles), open=bool(state.opponent))
    else:
        state.tell("warped_nothing", seat=who, open=bool(state.opponent))
    return tiles


def assets(state: State, tiles: Iterable[str]) -> dict[str, int]:
    """The goods that these Warp tiles bring."""
    return total(*(state.catalog.box.warp_tiles[tile] for tile in tiles))


def _place(state: State, who: int) -> None:
    tiles = reveal(state, who)
    deliver(state, who, [Warp(state.era, tile) for tile in tiles], assets(state, tiles))


def deliver(state: State, who: int, warps: list[Warp], ordered: Bundle) -> None:
    """A tile is placed even if an earlier player took the last piece. Water comes first, to pay for Workers."""
    seat = state.seats[who]
    seat.warps = tuple(sorted((*seat.warps, *warps)))
    ordered = {item: count for item, count in ordered.items() if item not in LOANS}
    arrived = goods.receive(state, who, {item: count for item, count in ordered.items() if item not in ALL_WORKERS})
    water_due = 0
    for worker in ALL_WORKERS:
        if worker in ordered and goods.in_stock(state, worker):
            coming = {worker: ordered[worker]}
            if seat.goods["water"] >= water_due + worker_water(state.catalog, coming):
                water_due += worker_water(state.catalog, coming)
                arrived |= goods.receive(state, who, coming)
    goods.pay(state, who, {"water": water_due})
    if missing := total(ordered, {item: -count for item, count in arrived.items()}):
        state.tell("short", seat=who, goods=missing)
    for warp in warps:
        if warp.tile in LOANS:
            hooks.LOAN_PLACED.run(state, who, warp.tile)
