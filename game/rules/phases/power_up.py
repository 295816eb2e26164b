"""Phase 3: power Exosuits, and take Water for the hexes left empty."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from game.catalog.catalog import Catalog
from game.catalog.components import Hex
from game.catalog.vocabulary import Bundle
from game.rules import goods, hooks
from game.rules.commands import Command, bundle_of, goods_notation
from game.rules.payment import core_water, total, ways_to_pay
from game.rules.solo import OpponentPowerUp
from game.rules.state import Seat, State
from game.rules.steps import Act, Decision, step


def begin(state: State) -> None:
    """Have each seat power up, in turn order."""
    order = state.turn_order()
    state.push(*(PowerUp(act=Act(who)) if who in state.players else OpponentPowerUp(seat=who) for who in order))


def usable_hexes(state: State, seat: Seat) -> dict[int, Hex]:
    """The seat's Exosuit hexes that can still be powered, by index."""
    intact = not state.impact or "keep_hexes" in seat.modifiers
    covered = hooks.COVERED_HEXES.collect(state, state.number_of(seat)) if seat.cards else ()
    return {i: own for i, own in enumerate(state.board(seat).hexes) if (intact or not own.lost) and i not in covered}


def empty_hex_water(state: State, seat: Seat, count: int) -> int:
    """The Water for the hexes left empty by powering `count` Exosuits."""
    return (len(usable_hexes(state, seat)) - count) * state.board(seat).empty_hex_water


def notation(count: int, payment: Bundle, bought: int = 0) -> Command:
    """`power_up 5 cores:2`; Wolfe adds `buy:1` or `sell:2` for Energy Cores."""
    return _notation(count, tuple(payment.items()), bought)


@lru_cache(maxsize=4096)
def _notation(count: int, payment: tuple[tuple[str, int], ...], bought: int) -> Command:
    exchange = (f"{'buy' if bought > 0 else 'sell'}:{abs(bought)}",) if bought else ()
    return Command("power_up", (str(count), *goods_notation(dict(payment)), *exchange))


def meaning(command: Command) -> tuple[int, dict[str, int], int]:
    """Exosuits, payment and Cores bought: the reverse of `notation`."""
    payment = bundle_of(command.args[1:])
    bought = payment.pop("buy", 0) - payment.pop("sell", 0)
    return int(command.args[0]), payment, bought


def _costs(hexes: list[Hex], count: int) -> Iterator[Bundle]:
    """Free hexes fill first."""
    paid = [hex_ for hex_ in hexes if hex_.pay]
    for chosen in combinations(paid, max(0, count - len(hexes) + len(paid))):
        costs: list[Bundle] = [{}]
        for hex_ in chosen:
            costs = [total(cost, price) for cost in costs for price in hex_.pay]
        yield from costs


def filling(state: State, seat: Seat, count: int, payment: Bundle) -> dict[int, Bundle] | None:
    """Which hexes this Power up fills, and what pays for each."""
    hexes = usable_hexes(state, seat)
    ways = {
        i: [way for price in h.pay for way in ways_to_pay(seat, price) or [price]] or [{}] for i, h in hexes.items()
    }
    ways = {i: [way for way in own if way.keys() <= payment.keys()] for i, own in ways.items()}
    for chosen in combinations(sorted(hexes, key=lambda index: bool(hexes[index].pay)), count):
        for paid in product(*(ways[index] for index in chosen)):
            if total(*paid) == payment:
                return dict(zip(chosen, paid, strict=True))
    return None


@lru_cache
def _bills(catalog: Catalog, side: str, usable: tuple[int, ...]) -> list[tuple[int, Bundle, int]]:
    """Each number of Exosuits with each price for it. Cores are kept apart, as Wolfe can buy them on the spot."""
    hexes = [catalog.boards[side].hexes[index] for index in usable]
    return [
        (count, {item: amount for item, amount in cost.items() if item != "cores"}, cost.get("cores", 0))
        for count in range(len(hexes) + 1)
        for cost in {goods_notation(cost): cost for cost in _costs(hexes, count)}.values()
    ]


@step("power_up")
class PowerUp(Decision):
    ends_move = True
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        seat, most = state.seats[self.act.seat], goods.available(state, self.act.seat, "exosuit")
        commands = []
        for count, cost, cores in _bills(state.catalog, seat.board, tuple(usable_hexes(state, seat))):
            for way in ways_to_pay(seat, cost) if count <= most else ():
                payment = {**way, "cores": cores}
                for bought in _exchanges(state, seat, count, in_full(seat, payment)):
                    commands.append(_notation(count, tuple(payment.items()), bought))
        return list(dict.fromkeys(commands))

    def answer(self, state: State, command: Command) -> None:
        who, seat = self.act.seat, state.seats[self.act.seat]
        count, payment, bought = meaning(command)
        price = abs(bought) * seat.modifiers.get("core_price", 0)
        seat.exosuits += count
        state.tell("powered", seat=who, count=count)
        if bought > 0:
            goods.gain(state, who, {"cores": bought})
        goods.pay(state, who, in_full(seat, payment))
        goods.gain(state, who, {"water": empty_hex_water(state, seat, count)})
        if bought > 0:
            goods.pay(state, who, {"water": price})
        elif bought:
            goods.pay(state, who, {"cores": -bought})
            goods.gain(state, who, {"water": price})
        hooks.POWERED.run(state, who)


def in_full(seat: Seat, payment: Bundle) -> Bundle:
    """A payment, with any Water that must be spent along with its Energy Cores."""
    water = core_water(seat, payment.get("cores", 0))
    return total(payment, {"water": water}) if water else payment


def _exchanges(state: State, seat: Seat, count: int, payment: Bundle) -> range:
    """The net Cores that can be bought. Wolfe's empty hexes give Water too late to buy those that he uses now."""
    spare, price = seat.goods["cores"] - payment.get("cores", 0), seat.modifiers.get("core_price")
    if not price:
        return range(spare >= 0 and payment.get("water", 0) <= seat.goods["water"])
    if max(-spare, 0) * price > seat.goods["water"] - payment.get("water", 0):
        return range(0)
    stock = goods.in_stock(state, "water") + payment.get("water", 0)
    income = min(empty_hex_water(state, seat, count), stock)
    water = seat.goods["water"] - payment.get("water", 0) + income
    return range(-min(spare, (stock - income) // price), water // price + 1)
