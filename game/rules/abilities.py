"""The one interpreter of declared abilities. It answers both "can I?" and "do it"."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from game.catalog.components import Ability, Deed, Specialist
from game.catalog.schema import Among
from game.catalog.vocabulary import MOST_AMOUNT, WORKERS, Amount
from game.rules import hexes
from game.rules.commands import Command, Refusal, each, no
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
    alike: bool  # The refusal does not depend on the Worker, so one check serves them all.


RULES: dict[str, Rule] = {}


def effect(
    name: str, refusal: Check | None = None, idle: Idle | None = None, *, alike: bool = False
) -> Callable[[Start], Start]:
    """Give a word of `do` and `may` its meaning."""

    def register(start: Start) -> Start:
        RULES[name] = Rule(start, refusal, idle, alike or not refusal)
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
    return bool(ability.motivated) and (ability.motivated is True or counts_as(worker, ability.motivated))


def specialist(ability: Ability, worker: str) -> Specialist | None:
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
    return modifiers(state, act, action).get(name, 0)


def worker_refusal(ability: Ability, act: Act) -> Refusal | None:
    if act.worker == "genius" or act.worker in ability.worker or "any" in ability.worker:
        return None
    return no("wrong_worker", source=act.source, workers=list(dict.fromkeys((*ability.worker, "genius"))))


def deed_refusal(state: State, act: Act, deed: Deed, due: int = 0) -> Refusal | None:
    """Why the cost could not be paid or the action not be completed."""
    if deed.pay_x:
        return cost_refusal(state, act, [{deed.pay_x: 1}], due)
    if (deed.pay or due > state.seats[act.seat].goods["water"]) and (
        refusal := cost_refusal(state, act, deed.pay or [{}], due)
    ):
        return refusal
    if deed.exchange:
        for gain in deed.gain:
            if in_supply(state, act.seat, gain) == sum(gain.values()):
                break
        else:
            return no("not_in_supply", costs=list(deed.gain))
    if deed.pay and (deed.do or deed.either):
        due += max([cost.get("water", 0) for cost in deed.pay])
    if deed.either:
        for choice in deed.either.values():
            if deed_refusal(state, act, choice, due) is None:
                break
        else:
            return no("no_exchange")
    for name in deed.do:
        check = RULES[name].refusal
        if check and (refusal := check(state, act, due)):
            return refusal
    return None


def is_alike(deed: Deed) -> bool:
    """Whether `deed_refusal` says the same to every Worker."""
    paid = {deed.pay_x, *(item for cost in deed.pay for item in cost)}
    return (
        paid.isdisjoint(("worker", *WORKERS))
        and all(RULES[name].alike for name in deed.do)
        and all(map(is_alike, deed.either.values()))
    )


def deed_steps(act: Act, deed: Deed) -> list[Step]:
    steps: list[Step] = []
    if deed.pay_x:
        steps.append(Range(act=act))
    if deed.pay:
        steps.append(Pay(act=act, costs=deed.pay))
    if deed.gain:
        steps.append(Gain(act=act, gains=deed.gain))
    if deed.either:
        steps.append(Choose(act=act))
    if deed.do:
        steps += [Effect(act=act, name=name, amount=amount) for name, amount in deed.do.items()] * deed.times
    if deed.may:
        steps += [Effect(act=act, name=name, amount=amount, optional=True) for name, amount in deed.may.items()]
    return steps


def deed_idle(state: State, act: Act, deed: Deed) -> bool:
    if deed.gain_x or any(in_supply(state, act.seat, gain) for gain in deed.gain):
        return False
    if deed.either:
        return all(deed_refusal(state, act, d) or deed_idle(state, act, d) for d in deed.either.values())
    return all((idle := RULES[name].idle) and idle(state, act) for name in (*deed.do, *deed.may))


@step("choose")
class Choose(Decision):
    """One of an ability's alternatives, such as a trade."""

    def _deed(self, state: State, command: Command) -> Deed:
        return state.catalog.abilities[self.act.source].either[command.args[0]]

    def candidates(self, state: State) -> list[Command]:
        return each("choose", state.catalog.abilities[self.act.source].either)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return deed_refusal(state, self.act, self._deed(state, command))

    def futile(self, state: State, command: Command) -> bool:
        return deed_idle(state, self.act, self._deed(state, command))

    def answer(self, state: State, command: Command) -> None:
        state.push(*deed_steps(self.act, self._deed(state, command)))


@effect("trade")
def _trade(state: State, this: Effect) -> None:
    state.push(*[Choose(act=Act(this.act.seat, "trade"), optional=this.optional)] * this.amount)


@step("range")
class Range(Decision):
    """How much to pay for a Power Plant whose range is x. It may exceed the number of past Eras."""

    def candidates(self, state: State) -> list[Command]:
        item, most = state.catalog.abilities[self.act.source].pay_x, 0
        while item and most < MOST_AMOUNT and can_pay(state, self.act, {item: most + 1}):
            most += 1
        return each("range", range(1, most + 1))

    def answer(self, state: State, command: Command) -> None:
        ability, x = state.catalog.abilities[self.act.source], int(command.args[0])
        gain = ({ability.gain_x: x},) if ability.gain_x else ()
        state.push(*deed_steps(self.act, Deed(pay=({ability.pay_x or "": x},), gain=gain, do={"focus": x})))
