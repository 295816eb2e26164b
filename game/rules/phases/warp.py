"""Phase 4: borrow from the future. Picks are secret until all are made; against the Chronobot they are open."""

from collections.abc import Iterable
from itertools import combinations

from game.catalog.vocabulary import WORKERS, Bundle
from game.rules import goods, hooks
from game.rules.chronobot.turn import ChronobotWarp
from game.rules.commands import Command, Refusal, no
from game.rules.payment import total
from game.rules.state import State, Warp
from game.rules.steps import Act, Decision, Step, step

NONE = "none"


def begin(state: State) -> None:
    order = state.turn_order()
    if not state.level:
        state.push(RevealWarps())
    state.push(*(ChronobotWarp(seat=who) if state.seats[who].is_chronobot else PickWarp(act=Act(who)) for who in order))


def notation(tiles: tuple[str, ...]) -> Command:
    return Command("warp", tuple(sorted(tiles)) or (NONE,))


def picked(command: Command) -> tuple[str, ...]:
    return tuple(tile for tile in command.args if tile != NONE)


@step("warp")
class PickWarp(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        tiles, most = state.catalog.box.warp_tiles, state.catalog.numbers.warps_per_era
        return [notation(pick) for count in range(most + 1) for pick in combinations(tiles, count)]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        who, seat, faces = self.act.seat, state.seats[self.act.seat], state.catalog.box.warp_tiles
        for tile in picked(command):
            if any(warp.tile == tile for warp in seat.warps):
                return no("warp_out", goods=faces[tile])
            if any(goods.available(state, who, item) < count for item, count in faces[tile].items()):
                return no("all_powered") if "exosuit" in faces[tile] else no("not_in_supply", costs=[faces[tile]])
        arriving = assets(state, picked(command))
        fare = sum(arriving.get(worker, 0) for worker in WORKERS) * state.catalog.numbers.warped_worker_water
        return no("warp_water", count=fare) if fare > seat.goods["water"] + arriving.get("water", 0) else None

    def answer(self, state: State, command: Command) -> None:
        state.seats[self.act.seat].pick = picked(command)
        if state.level:
            _place(state, self.act.seat)


@step("reveal_warps")
class RevealWarps(Step):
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
        state.tell("warped", seat=who, goods=assets(state, tiles), open=bool(state.level))
    else:
        state.tell("warped_nothing", seat=who, open=bool(state.level))
    return tiles


def assets(state: State, tiles: Iterable[str]) -> dict[str, int]:
    return total(*(state.catalog.box.warp_tiles[tile] for tile in tiles))


def _place(state: State, who: int) -> None:
    tiles = reveal(state, who)
    deliver(state, who, [Warp(state.era, tile) for tile in tiles], assets(state, tiles))


def deliver(state: State, who: int, warps: list[Warp], ordered: Bundle) -> None:
    """A tile is placed even if an earlier player took the last piece. Water comes first, to pay for Workers."""
    seat, fare = state.seats[who], state.catalog.numbers.warped_worker_water
    seat.warps = tuple(sorted((*seat.warps, *warps)))
    arrived = goods.receive(state, who, {item: count for item, count in ordered.items() if item not in WORKERS})
    fares = 0
    for worker in WORKERS:
        if worker in ordered and goods.in_stock(state, worker) and seat.goods["water"] >= fares + fare:
            fares += fare
            arrived |= goods.receive(state, who, {worker: ordered[worker]})
    goods.pay(state, who, {"water": fares})
    if missing := total(ordered, {item: -count for item, count in arrived.items()}):
        state.tell("short", seat=who, goods=missing)
