"""The one interpreter of declared abilities. It answers both "can I?" and "do it"."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.components import Ability, Operation, Specialist
from game.catalog.modules import ALL_WORKERS
from game.catalog.vocabulary import MOST_AMOUNT, Amount
from game.core.schema import Among
from game.rules import hexes
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.payment import Gain, Pay, can_pay, cost_refusal, in_supply, total
from game.rules.state import State
from game.rules.steps import Act, Decision, Step, step

Start = Callable[[State, "Effect"], None]
Check = Callable[[State, Act, int], Refusal | None]  # The number is Water still to be paid on the way here.
Idle = Callable[[State, Act], bool]


@dataclass(frozen=True)
class Rule:
    start: Start
    refusal: Check | None
    idle: Idle | None  # Legal, but with nothing to act on.
    worker_independent: bool  # The refusal does not depend on the Worker, so one check serves them all.


RULES: dict[str, Rule] = {}


def effect(
    name: str, refusal: Check | None = None, idle: Idle | None = None, *, worker_independent: bool = False
) -> Callable[[Start], Start]:
    """Give a word of `do` and `may` its meaning."""

    def register(start: Start) -> Start:
        RULES[name] = Rule(start, refusal, idle, worker_independent or not refusal)
        return start

    return register


@step("effect")
class Effect(Step):
    act: Act
    name: Annotated[str, Among("effect")]
    amount: Amount = 1
    optional: bool = False

    def run(self, state: State) -> None:
        RULES[self.name].start(state, self)


def counts_as(worker: str, wanted: object) -> bool:
    """In an action a Genius gets the best case of every Worker rule."""
    return worker in (wanted, "genius")


def motivates(ability: Ability, worker: str) -> bool:
    """Whether the ability keeps this Worker Motivated."""
    return bool(ability.motivated) and (ability.motivated is True or counts_as(worker, ability.motivated))


def specialist(ability: Ability, worker: str) -> Specialist | None:
    """The ability's bonus for this type of Worker, if it has one."""
    return ability.specialist if ability.specialist and counts_as(worker, ability.specialist.worker) else None


def modifiers(state: State, act: Act, action: str) -> Mapping[str, int]:
    """Those in force during an action: from the seat, its Worker and the Collapsing Capital tile under it."""
    summed = state.seats[act.seat].modifiers
    if (extra := specialist(state.catalog.actions[action], act.worker)) and extra.modifiers:
        summed = total(summed, extra.modifiers) if summed else extra.modifiers
    if state.impact and (tile := hexes.collapsing_tile(state, act.space)):
        summed = total(summed, state.catalog.abilities[tile].modifiers)
    return summed


def modifier(state: State, act: Act, action: str, name: str) -> int:
    """The sum of one modifier that applies to an action."""
    return modifiers(state, act, action).get(name, 0)


def worker_refusal(ability: Ability, act: Act) -> Refusal | None:
    """Why this type of Worker may not use the ability, or None."""
    if act.worker == "genius" or act.worker in ability.worker or "any" in ability.worker:
        return None
    return refuse("wrong_worker", source=act.source, workers=list(dict.fromkeys((*ability.worker, "genius"))))


def focus_refusal(state: State, act: Act, due: int) -> Refusal | None:
    """Why a Power Plant cannot be used at all, or None."""
    return refuse("no_past") if state.era == 1 and state.catalog.rules.focus_needs_past else None


def operation_refusal(state: State, act: Act, operation: Operation, due: int = 0) -> Refusal | None:
    """Why the cost could not be paid or the action not be completed."""
    if operation.pay_x:
        return focus_refusal(state, act, due) or cost_refusal(state, act, [{operation.pay_x: 1}], due)
    if (operation.pay or due > state.seats[act.seat].goods["water"]) and (
        refusal := cost_refusal(state, act, operation.pay or [{}], due)
    ):
        return refusal
    if operation.exchange:
        for gain in operation.gain:
            if in_supply(state, act.seat, gain) == sum(gain.values()):
                break
        else:
            return refuse("not_in_supply", costs=list(operation.gain))
    if operation.pay and (operation.do or operation.either):
        due += max([cost.get("water", 0) for cost in operation.pay])
    if operation.either:
        for choice in operation.either.values():
            if operation_refusal(state, act, choice, due) is None:
                break
        else:
            return refuse("no_exchange")
    for name in operation.do:
        check = RULES[name].refusal
        if check and (refusal := check(state, act, due)):
            return refusal
    return None


def is_worker_independent(operation: Operation) -> bool:
    """Whether `operation_refusal` says the same to every Worker."""
    paid = {operation.pay_x, *(item for cost in operation.pay for item in cost)}
    return (
        paid.isdisjoint(("worker", *ALL_WORKERS))
        and all(RULES[name].worker_independent for name in operation.do)
        and all(map(is_worker_independent, operation.either.values()))
    )


def operation_steps(act: Act, operation: Operation) -> list[Step]:
    """The steps that carry out an operation: its costs, then its effects."""
    steps: list[Step] = []
    if operation.pay_x:
        steps.append(Range(act=act))
    if operation.pay:
        steps.append(Pay(act=act, costs=operation.pay))
    if operation.gain:
        steps.append(Gain(act=act, gains=operation.gain))
    if operation.either:
        steps.append(Choose(act=act))
    if operation.do:
        steps += [Effect(act=act, name=name, amount=amount) for name, amount in operation.do.items()] * operation.times
    if operation.may:
        steps += [Effect(act=act, name=name, amount=amount, optional=True) for name, amount in operation.may.items()]
    return steps


def tell_leader_acted(state: State, act: Act) -> None:
    """Log that what follows is a leader's doing, where no move of the player's would show that."""
    state.tell("leader_acted", seat=act.seat, source=act.source)


def operation_is_idle(state: State, act: Act, operation: Operation) -> bool:
    """Whether an operation would gain and do nothing just now."""
    if operation.gain_x or any(in_supply(state, act.seat, gain) for gain in operation.gain):
        return False
    if operation.either:
        return all(
            operation_refusal(state, act, d) or operation_is_idle(state, act, d) for d in operation.either.values()
        )
    return all((idle := RULES[name].idle) and idle(state, act) for name in (*operation.do, *operation.may))


@step("choose")
class Choose(Decision):
    """One of an ability's alternatives, such as a trade."""

    def _operation(self, state: State, command: Command) -> Operation:
        return state.catalog.abilities[self.act.source].either[command.args[0]]

    def candidates(self, state: State) -> list[Command]:
        return commands_for("choose", state.catalog.abilities[self.act.source].either)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return operation_refusal(state, self.act, self._operation(state, command))

    def futile(self, state: State, command: Command) -> bool:
        return operation_is_idle(state, self.act, self._operation(state, command))

    def answer(self, state: State, command: Command) -> None:
        state.push(*operation_steps(self.act, self._operation(state, command)))


def _trade_refusal(state: State, act: Act, due: int) -> Refusal | None:
    return operation_refusal(state, Act(act.seat, "trade"), state.catalog.actions["trade"], due)


@effect("trade", _trade_refusal)
def _trade(state: State, this: Effect) -> None:
    state.push(*[Choose(act=Act(this.act.seat, "trade"), optional=this.optional)] * this.amount)


@step("range")
class Range(Decision):
    """How much to pay for a Power Plant whose range is x. Unless exact, it may exceed the number of past Eras."""

    def candidates(self, state: State) -> list[Command]:
        ability = state.catalog.abilities[self.act.source]
        farthest = max(state.era - 1, 1) + state.seats[self.act.seat].modifiers.get("short_range", 0)
        item, most, limit = ability.pay_x, 0, farthest if ability.exact_x else MOST_AMOUNT
        while item and most < limit and can_pay(state, self.act, {item: most + 1}):
            most += 1
        return commands_for("range", range(1, most + 1))

    def answer(self, state: State, command: Command) -> None:
        ability, x = state.catalog.abilities[self.act.source], int(command.args[0])
        gain = ({ability.gain_x: x},) if ability.gain_x else ()
        state.push(*operation_steps(self.act, Operation(pay=({ability.pay_x or "": x},), gain=gain, do={"focus": x})))
