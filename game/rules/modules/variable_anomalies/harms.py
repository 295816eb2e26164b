"""The modifiers that only the Variable Anomalies have."""

from game.catalog.vocabulary import Amount, Worker
from game.rules import goods, hooks
from game.rules.abilities import Effect
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.measures import timeline_eras
from game.rules.modules.variable_anomalies import components
from game.rules.modules.variable_anomalies.state import NAME, RiftId, held, stacks, update
from game.rules.paradoxes import gain_paradoxes
from game.rules.payment import cost_refusal
from game.rules.phases.power_up import usable_hexes
from game.rules.state import State, without
from game.rules.steps import Act, Decision, SeatIndex, Step, step


def _suffering(state: State, modifier: str) -> list[int]:
    return [who for who in state.turn_order() if modifier in state.seats[who].modifiers]


@hooks.CLEAN_UP_BEGINS.of(NAME)
def _clean_up(state: State) -> None:
    """Upkeep comes first, so that it can be paid with Water that would drain away."""
    upkeep = (Upkeep(act=Act(who, "anomaly")) for who in _suffering(state, "upkeep"))
    state.push(*upkeep, *(Drain(seat=who) for who in _suffering(state, "water_cap")))


@step("upkeep", NAME)
class Upkeep(Decision):
    ends_move = True
    always_asked = True

    def price(self, state: State) -> dict[str, int]:
        """What it takes to keep the seat's Morale."""
        return {"water": state.seats[self.act.seat].modifiers.get("upkeep", 0)}

    def candidates(self, state: State) -> list[Command]:
        return commands_for("upkeep", ("water", "morale"))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return cost_refusal(state, self.act, [self.price(state)]) if command.args[0] == "water" else None

    def answer(self, state: State, command: Command) -> None:
        if command.args[0] == "water":
            goods.pay(state, self.act.seat, self.price(state))
        else:
            state.push(Effect(act=self.act, name="lose_morale"))


@step("drain", NAME)
class Drain(Step):
    seat: SeatIndex

    def run(self, state: State) -> None:
        seat = state.seats[self.seat]
        if (excess := seat.goods["water"] - seat.modifiers.get("water_cap", seat.goods["water"])) > 0:
            goods.surrender(state, self.seat, {"water": excess})
            state.tell("drained", seat=self.seat, goods={"water": excess})


@hooks.SUPPLIED.of(NAME)
def _supplied(state: State, who: int, woken: tuple[str, ...]) -> None:
    if count := state.seats[who].modifiers.get("supply_leaves", 0):
        StayTired.ask(state, who, woken, count)


@step("stay_tired", NAME)
class StayTired(Decision):
    workers: tuple[Worker, ...]  # Those that Supply has just made Active.
    count: Amount

    @classmethod
    def ask(cls, state: State, who: int, workers: tuple[str, ...], count: int) -> None:
        """Have the seat leave this many of them Tired, as far as they go."""
        if workers and count:
            state.push(cls(act=Act(who, "supply"), workers=workers, count=count))

    def candidates(self, state: State) -> list[Command]:
        return commands_for("tire", (worker for worker in self.workers if worker in state.seats[self.act.seat].active))

    def answer(self, state: State, command: Command) -> None:
        who, seat, worker = self.act.seat, state.seats[self.act.seat], command.args[0]
        seat.active = without(seat.active, worker)
        goods.add(seat, goods.TIRED + worker)
        state.tell("stayed_tired", seat=who, worker=worker)
        self.ask(state, who, without(self.workers, worker), self.count - 1)


def _genius_price(state: State, who: int, worker: str, space: str) -> int:
    in_exosuit = worker == "genius" and space in state.catalog.main_spaces
    return state.seats[who].modifiers.get("genius_vp", 0) if in_exosuit else 0


@hooks.PLACEMENT_REFUSAL.of(NAME)
def _genius_refusal(state: State, who: int, worker: str, space: str) -> Refusal | None:
    price = _genius_price(state, who, worker, space)
    return refuse("genius_vp", count=price) if price > state.seats[who].goods["vp"] else None


@hooks.PLACED.of(NAME)
def _pay_for_genius(state: State, who: int, worker: str, space: str) -> None:
    goods.pay(state, who, {"vp": _genius_price(state, who, worker, space)})


@step("cover_hex", NAME)
class CoverHex(Decision):
    """Hexes that are alike are offered once."""

    rift: RiftId

    def candidates(self, state: State) -> list[Command]:
        usable = usable_hexes(state, state.seats[self.act.seat])
        last = {repr(own): index for index, own in usable.items()}
        return commands_for("cover", (index + 1 for index in sorted(last.values())))

    def answer(self, state: State, command: Command) -> None:
        update(state, covering={**stacks(state).covering, self.rift: int(command.args[0]) - 1})
        state.tell("hex_covered", seat=self.act.seat)


def cover_last_hex(state: State, who: int) -> None:
    """For a position, which does not say which hex a tile covers."""
    for name in held(state, who) if who in state.players else ():
        if "covered_hex" in components.rifts(state.catalog)[name].modifiers:
            update(state, covering={**stacks(state).covering, name: len(state.board(state.seats[who]).hexes) - 1})


@hooks.COVERED_HEXES.of(NAME)
def _covered(state: State, who: int) -> list[int]:
    return [index for name, index in stacks(state).covering.items() if name in stacks(state).held[who]]


@hooks.BEFORE_PARADOXES.of(NAME)
def _overload(state: State) -> None:
    seats = _suffering(state, "warp_overload")
    over = (who for who in seats if len(timeline_eras(state, who)) >= state.seats[who].modifiers["warp_overload"])
    state.push(*(Overload(seat=who) for who in over))


@step("overload", NAME)
class Overload(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        state.tell("overloaded", seat=self.seat)
        gain_paradoxes(state, self.seat, 1)
