"""Costs and gains that leave the player a choice."""

from collections.abc import Callable, Iterator, Sequence

from game.catalog.vocabulary import BREAKTHROUGHS, CUBES, ICONS, SHAPES, WORKERS, Bundle, Costs, Gains
from game.rules import goods
from game.rules.commands import Command, Refusal, bundle_of, no, words
from game.rules.goods import TIRED
from game.rules.state import Seat, State
from game.rules.steps import Act, Decision, step

# What can settle an item in a cost. A Genius never stands in for another Worker here.
SETTLED_BY: dict[str, tuple[str, ...]] = {
    "cube": CUBES,
    "breakthrough": BREAKTHROUGHS,
    "worker": (*WORKERS, *(TIRED + worker for worker in WORKERS)),
    **{worker: (worker, TIRED + worker) for worker in WORKERS},
    **{shape: tuple(f"{shape}.{icon}" for icon in ICONS) for shape in SHAPES},
}


def total(*bundles: Bundle) -> dict[str, int]:
    result: dict[str, int] = {}
    for bundle in bundles:
        for item, count in bundle.items():
            result[item] = result.get(item, 0) + count
    return {item: count for item, count in result.items() if count > 0}


def _mixes(kinds: Sequence[str], count: int, limit: Callable[[str], int]) -> Iterator[dict[str, int]]:
    if count == 0:
        yield {}
    elif kinds:
        for taken in range(min(count, limit(kinds[0])), -1, -1):
            for rest in _mixes(kinds[1:], count - taken, limit):
                yield {kinds[0]: taken, **rest} if taken else rest


def ways_to_pay(seat: Seat, cost: Bundle) -> list[dict[str, int]]:
    ways: list[dict[str, int]] = [{}]
    for item, count in cost.items():
        mixes = list(_mixes(SETTLED_BY.get(item, (item,)), count, lambda kind: goods.held(seat, kind)))
        ways = [total(way, mix) for way in ways for mix in mixes]
    return [way for way in ways if all(goods.held(seat, item) >= count for item, count in way.items())]


def rebate(state: State, act: Act) -> int:
    """Grand Reservoir: off the first Water cost of the turn, but never off a trade."""
    if state.water_rebate_open and act.source != "trade":
        return state.seats[act.seat].modifiers.get("water_rebate", 0)
    return 0


def net(state: State, act: Act, cost: Bundle, due: int = 0) -> Bundle:
    """What would really be paid, with `due` Water still owed for the hex or ability that leads here."""
    off = rebate(state, act)
    return total(cost, {"water": due - off}) if due or off else cost


def can_pay(state: State, act: Act, cost: Bundle, due: int = 0) -> bool:
    seat, cost = state.seats[act.seat], net(state, act, cost, due)
    for item, count in cost.items():
        if item not in seat.goods:
            return bool(ways_to_pay(seat, cost))
        if seat.goods[item] < count:
            return False
    return True


def cost_refusal(state: State, act: Act, costs: Sequence[Bundle], due: int = 0) -> Refusal | None:
    for cost in costs:
        if can_pay(state, act, cost, due):
            return None
    return no("cannot_pay", costs=[net(state, act, cost, due) for cost in costs])


def _use_rebate(state: State, act: Act) -> None:
    if act.source != "trade":
        if rebate(state, act):
            state.tell("rebate", seat=act.seat, goods={"water": rebate(state, act)})
        state.water_rebate_open = False


def pay_water(state: State, act: Act, water: int) -> None:
    if water:
        cost = net(state, act, {"water": water})
        _use_rebate(state, act)
        goods.pay(state, act.seat, cost)


@step("pay")
class Pay(Decision):
    costs: Costs

    def _ways(self, state: State) -> dict[Command, Bundle]:
        seat = state.seats[self.act.seat]
        return {
            Command("pay", words(way)): cost
            for cost in self.costs
            for way in ways_to_pay(seat, net(state, self.act, cost))
        }

    def candidates(self, state: State) -> list[Command]:
        return list(self._ways(state))

    def answer(self, state: State, command: Command) -> None:
        if state.water_rebate_open and "water" in self._ways(state)[command]:
            _use_rebate(state, self.act)
        goods.pay(state, self.act.seat, bundle_of(command.args))


def ways_to_gain(state: State, who: int, gain: Bundle) -> list[dict[str, int]]:
    """Every mix of what the supply can still give."""

    def left(item: str) -> int:
        return goods.available(state, who, item)

    fixed = {item: min(count, left(item)) for item, count in gain.items() if item != "cube"}
    cubes = min(gain.get("cube", 0), sum(left(cube) - fixed.get(cube, 0) for cube in CUBES))
    return [total(fixed, mix) for mix in _mixes(CUBES, cubes, lambda cube: left(cube) - fixed.get(cube, 0))]


def in_supply(state: State, who: int, gain: Bundle) -> int:
    """How many pieces of a gain would arrive."""
    return sum(ways_to_gain(state, who, gain)[0].values())


@step("gain")
class Gain(Decision):
    gains: Gains

    def candidates(self, state: State) -> list[Command]:
        ways = [way for gain in self.gains for way in ways_to_gain(state, self.act.seat, gain)]
        return list(dict.fromkeys(Command("gain", words(way)) for way in ways if way)) or [Command("gain")]

    def answer(self, state: State, command: Command) -> None:
        plain = len(self.gains) == 1 and "cube" not in self.gains[0]
        if plain or command.args:
            goods.gain(state, self.act.seat, self.gains[0] if plain else bundle_of(command.args))
        else:
            state.tell("short", seat=self.act.seat, goods=self.gains[0])
