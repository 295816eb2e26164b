"""Phase 3: power Exosuits, and take Water for the hexes left empty."""

from collections.abc import Iterator
from itertools import combinations

from game.catalog.components import Hex
from game.catalog.vocabulary import Bundle
from game.rules import goods
from game.rules.chronobot.turn import ChronobotPowerUp
from game.rules.commands import Command, bundle_of, words
from game.rules.payment import total, ways_to_pay
from game.rules.state import Seat, State
from game.rules.steps import Act, Decision, step


def begin(state: State) -> None:
    order = state.turn_order()
    state.push(*(ChronobotPowerUp(seat=w) if state.seats[w].is_chronobot else PowerUp(act=Act(w)) for w in order))


def usable_hexes(state: State, seat: Seat) -> dict[int, Hex]:
    intact = not state.impact or "keep_hexes" in seat.modifiers
    return {index: hex_ for index, hex_ in enumerate(state.board(seat).hexes) if intact or not hex_.lost}


def empty_hex_water(state: State, seat: Seat, count: int) -> int:
    return (len(usable_hexes(state, seat)) - count) * state.board(seat).empty_hex_water


def notation(count: int, payment: Bundle, bought: int = 0) -> Command:
    """`power_up 5 cores:2`; Wolfe adds `buy:1` or `sell:2` for Energy Cores."""
    exchange = (f"{'buy' if bought > 0 else 'sell'}:{abs(bought)}",) if bought else ()
    return Command("power_up", (str(count), *words(payment), *exchange))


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


@step("power_up")
class PowerUp(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        seat = state.seats[self.act.seat]
        hexes = list(usable_hexes(state, seat).values())
        commands = []
        for count in range(min(len(hexes), goods.available(state, self.act.seat, "exosuit")) + 1):
            for cost in {words(cost): cost for cost in _costs(hexes, count)}.values():
                cores = cost.get("cores", 0)
                for way in ways_to_pay(seat, total(cost, {"cores": -cores})):
                    payment = total(way, {"cores": cores})
                    commands += [notation(count, payment, bought) for bought in _exchanges(state, seat, count, payment)]
        return list(dict.fromkeys(commands))

    def answer(self, state: State, command: Command) -> None:
        who, seat = self.act.seat, state.seats[self.act.seat]
        count, payment, bought = meaning(command)
        price = abs(bought) * seat.modifiers.get("core_price", 0)
        seat.exosuits += count
        state.tell("powered", seat=who, count=count)
        if bought > 0:
            goods.gain(state, who, {"cores": bought})
        goods.pay(state, who, payment)
        goods.gain(state, who, {"water": empty_hex_water(state, seat, count)})
        if bought > 0:
            goods.pay(state, who, {"water": price})
        elif bought:
            goods.pay(state, who, {"cores": -bought})
            goods.gain(state, who, {"water": price})


def _exchanges(state: State, seat: Seat, count: int, payment: Bundle) -> range:
    """The net Cores that can be bought. Wolfe may spend the Water from his empty hexes on them."""
    spare, price = seat.goods["cores"] - payment.get("cores", 0), seat.modifiers.get("core_price")
    if not price:
        return range(spare >= 0)
    stock = goods.in_stock(state, "water") + payment.get("water", 0)
    income = min(empty_hex_water(state, seat, count), stock)
    water = seat.goods["water"] - payment.get("water", 0) + income
    return range(-min(spare, (stock - income) // price), water // price + 1)
