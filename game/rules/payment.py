"""Costs and gains that leave the player a choice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.catalog.vocabulary import BREAKTHROUGHS, CUBES, ICONS, SHAPES, WORKERS, Bundle, Costs, Gains
from game.rules import goods
from game.rules.commands import Command, Refusal, bundle_of, goods_notation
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
MOST_WAYS = 50_000  # Each way to pay is a command. Only house rules can come near this.
FEW = 4  # Fewer pieces than this can never be chosen in so many ways.


def add_worker_type(worker: str) -> None:
    """Let a module's type of Worker, Active or Tired, pay for itself and for any `worker`."""
    SETTLED_BY[worker] = (worker, TIRED + worker)
    SETTLED_BY["worker"] += SETTLED_BY[worker]


def total(*bundles: Bundle) -> dict[str, int]:
    """The sum of the bundles, without the items that come to nothing."""
    result: dict[str, int] = {}
    for bundle in bundles:
        for item, count in bundle.items():
            result[item] = result.get(item, 0) + count
    return {item: count for item, count in result.items() if count > 0}


def _mixes(kinds: tuple[str, ...], count: int, limits: Iterable[int]) -> Sequence[Bundle]:
    """Every way to make up a count from these kinds, with at most its limit of each."""
    return _mixes_within(kinds, count, tuple([limit if limit < count else count for limit in limits]))


@lru_cache(maxsize=4096)
def _mixes_within(kinds: tuple[str, ...], count: int, limits: tuple[int, ...]) -> Sequence[Bundle]:
    if count == 0 or not kinds:
        return [] if count else [{}]
    if sum(limits) < count:  # Or a mix that cannot be finished would still be tried every way.
        return []
    return [
        {kinds[0]: taken, **rest} if taken else rest
        for taken in range(limits[0], -1, -1)
        for rest in _mixes(kinds[1:], count - taken, limits[1:])
    ]


def ways_to_pay(seat: Seat, cost: Bundle) -> Sequence[Bundle]:
    """The exact bundles with which the seat could pay a cost such as 'any Resource'."""
    open_items = []
    for item, count in cost.items():
        if item in SETTLED_BY:
            open_items.append(item)
        elif goods.held(seat, item) < count:
            return []
    if not open_items:
        return [total(cost) if 0 in cost.values() else cost]
    most = sum(cost.values())
    holdings = [(kind, min(goods.held(seat, kind), most)) for item in open_items for kind in SETTLED_BY[item]]
    return _ways_to_pay(tuple(cost.items()), tuple(holdings))


def has_too_many_ways(seat: Seat, cost: Bundle) -> bool:
    """Whether the seat could pay a cost in more ways than can be offered. It then cannot pay it."""
    if sum([count for item, count in cost.items() if item in SETTLED_BY]) < FEW:
        return False
    held = {kind: goods.held(seat, kind) for item in cost for kind in SETTLED_BY.get(item, ())}
    return _count_ways(cost.items(), held) > MOST_WAYS


def _count_ways(cost: Iterable[tuple[str, int]], held: Bundle) -> int:
    """How many mixes there are, without listing them."""
    ways = 1
    for item, count in cost:
        if item in SETTLED_BY:
            by_size = [1] + [0] * count  # How many mixes of the kinds so far have each size.
            for kind in SETTLED_BY[item]:
                by_size = [sum(by_size[max(0, size - held[kind]) : size + 1]) for size in range(count + 1)]
            ways *= by_size[count]
    return ways


@lru_cache(maxsize=4096)
def _ways_to_pay(cost: tuple[tuple[str, int], ...], holdings: tuple[tuple[str, int], ...]) -> Sequence[Bundle]:
    """`holdings` covers whatever can settle the items that leave a choice."""
    held = dict(holdings)
    if not 0 < _count_ways(cost, held) <= MOST_WAYS:
        return []
    ways = [total({item: count for item, count in cost if item not in SETTLED_BY})]
    for item, count in cost:
        if item in SETTLED_BY:
            mixes = _mixes(SETTLED_BY[item], count, [held[kind] for kind in SETTLED_BY[item]])
            ways = [total(way, mix) for way in ways for mix in mixes]
    return [way for way in ways if all(held.get(item, count) >= count for item, count in way.items())]


def rebate(state: State, act: Act) -> int:
    """Grand Reservoir: off the first Water cost of the turn, but never off a trade."""
    if state.water_rebate_open and act.source != "trade":
        return state.seats[act.seat].modifiers.get("water_rebate", 0)
    return 0


def core_water(seat: Seat, cores: int) -> int:
    """The Water that must be spent along with these Energy Cores."""
    return cores * seat.modifiers.get("core_water", 0)


def net(state: State, act: Act, cost: Bundle, due: int = 0) -> Bundle:
    """What would really be paid, with `due` Water still owed for the hex or ability that leads here."""
    off = rebate(state, act)
    if "cores" in cost:
        due += core_water(state.seats[act.seat], cost["cores"])
    return total(cost, {"water": due - off}) if due or off else cost


def can_pay(state: State, act: Act, cost: Bundle, due: int = 0) -> bool:
    """Whether the seat can pay a cost, after rebates, and still have `due` Water."""
    seat = state.seats[act.seat]
    held, exact = seat.goods, True
    for item, count in cost.items():
        if item not in held:
            exact = False
        elif held[item] < count and item != "water":
            return False
    water = cost.get("water", 0) + due + (core_water(seat, cost["cores"]) if "cores" in cost else 0)
    if water > held["water"] and water - rebate(state, act) > held["water"]:
        return False
    return exact or bool(ways_to_pay(seat, {item: count for item, count in cost.items() if item != "water"}))


def cost_refusal(state: State, act: Act, costs: Sequence[Bundle], due: int = 0) -> Refusal | None:
    """Why the seat can pay none of these costs, or None."""
    for cost in costs:
        if can_pay(state, act, cost, due):
            return None
    if any(has_too_many_ways(state.seats[act.seat], cost) for cost in costs):
        return Refusal("too_many_ways", {"most": MOST_WAYS})
    if due or rebate(state, act) or "core_water" in state.seats[act.seat].modifiers:
        costs = [net(state, act, cost, due) for cost in costs]
    return Refusal("cannot_pay", {"costs": list(costs)})


def _use_rebate(state: State, act: Act) -> None:
    if act.source != "trade":
        if rebate(state, act):
            state.tell("rebate", seat=act.seat, goods={"water": rebate(state, act)})
        state.water_rebate_open = False


def pay_water(state: State, act: Act, water: int) -> None:
    """Pay Water, less any rebate that the act has."""
    if water:
        cost = {"water": max(water - rebate(state, act), 0)}
        _use_rebate(state, act)
        goods.pay(state, act.seat, cost)


@step("pay")
class Pay(Decision):
    costs: Costs

    def _ways(self, state: State) -> dict[Command, Bundle]:
        seat = state.seats[self.act.seat]
        return {
            Command("pay", goods_notation(way)): cost
            for cost in self.costs
            for way in ways_to_pay(seat, net(state, self.act, cost))
        }

    def candidates(self, state: State) -> list[Command]:
        return list(self._ways(state))

    def resolve_if_forced(self, state: State) -> bool:
        if self.optional or len(self.costs) != 1:
            return False
        ways = ways_to_pay(state.seats[self.act.seat], net(state, self.act, self.costs[0]))
        if len(ways) == 1:
            self._pay(state, self.costs[0], ways[0])
        return len(ways) == 1

    def answer(self, state: State, command: Command) -> None:
        watery = [cost for cost in self.costs if "water" in cost or "cores" in cost]
        settled = self._ways(state)[command] if watery and len(self.costs) > 1 else self.costs[0]
        self._pay(state, settled, bundle_of(command.args))

    def _pay(self, state: State, cost: Bundle, way: Bundle) -> None:
        if "water" in cost or core_water(state.seats[self.act.seat], cost.get("cores", 0)):
            _use_rebate(state, self.act)
        goods.pay(state, self.act.seat, way)


def ways_to_gain(state: State, who: int, gain: Bundle) -> list[dict[str, int]]:
    """Every mix of what the supply can still give."""

    def left(item: str) -> int:
        return goods.available(state, who, item)

    fixed = {item: min(count, left(item)) for item, count in gain.items() if item != "cube"}
    spare = [left(cube) - fixed.get(cube, 0) for cube in CUBES] if "cube" in gain else []
    cubes = min(gain.get("cube", 0), sum(spare))
    return [total(fixed, mix) for mix in _mixes(CUBES, cubes, spare)]


def in_supply(state: State, who: int, gain: Bundle) -> int:
    """How many pieces of a gain would arrive."""
    count = 0
    for item, wanted in gain.items():
        if item == "cube":
            count += min(wanted, sum([max(0, goods.available(state, who, c) - gain.get(c, 0)) for c in CUBES]))
        else:
            count += min(wanted, goods.available(state, who, item))
    return count


@step("gain")
class Gain(Decision):
    gains: Gains

    def candidates(self, state: State) -> list[Command]:
        ways = [way for gain in self.gains for way in ways_to_gain(state, self.act.seat, gain)]
        return list(dict.fromkeys(Command("gain", goods_notation(way)) for way in ways if way)) or [Command("gain")]

    def _is_plain(self) -> bool:
        return len(self.gains) == 1 and "cube" not in self.gains[0]

    def resolve_if_forced(self, state: State) -> bool:
        if self.optional or not self._is_plain():
            return False
        goods.gain(state, self.act.seat, self.gains[0])
        return True

    def answer(self, state: State, command: Command) -> None:
        if self._is_plain() or command.args:
            goods.gain(state, self.act.seat, self.gains[0] if self._is_plain() else bundle_of(command.args))
        else:
            state.tell("short", seat=self.act.seat, goods=self.gains[0])
