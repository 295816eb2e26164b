"""Recruit, and the other ways to a new Worker."""

from game.catalog.modules import UNMANNED
from game.rules import goods
from game.rules.abilities import Effect, effect, modifier
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.payment import Gain
from game.rules.state import State, without
from game.rules.steps import Act, Decision, step


def _genius_refusal(state: State, act: Act) -> Refusal | None:
    """It is the Worker's type that forbids it, so an action that no Worker takes may have one."""
    allowed = not act.worker or modifier(state, act, "recruit", "recruit_genius")
    return None if allowed else refuse("cannot_recruit_genius")


@step("recruit")
class Recruit(Decision):
    def candidates(self, state: State) -> list[Command]:
        return commands_for("recruit", state.recruit_pool)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return _genius_refusal(state, self.act) if command.args[0] == "genius" else None

    def answer(self, state: State, command: Command) -> None:
        hire(state, self.act.seat, command.args[0])
        give_bonus(state, self.act, command.args[0])


def give_bonus(state: State, act: Act, worker: str) -> None:
    """The Recruit bonus for a Worker of this type."""
    bonus = Gain(act=Act(act.seat, "recruit"), gains=state.catalog.pools.recruit_bonus[worker])
    state.push(*[bonus] * (1 + modifier(state, act, "recruit", "extra_bonus")))


def hire(state: State, who: int, worker: str) -> None:
    """Move a Worker from the Recruit pool to the seat's Active column."""
    state.recruit_pool = without(state.recruit_pool, worker)
    goods.add(state.seats[who], worker)
    state.tell("recruited", seat=who, worker=worker)


def _refusal(state: State, act: Act, due: int) -> Refusal | None:
    if not state.recruit_pool:
        return refuse("recruit_pool_empty")
    only_geniuses = state.recruit_pool.count("genius") == len(state.recruit_pool)
    return _genius_refusal(state, act) if only_geniuses else None


@effect("recruit", _refusal)
def _start(state: State, this: Effect) -> None:
    state.push(*[Recruit(act=this.act, optional=this.optional)] * this.amount)


def _placed_worker(state: State, act: Act) -> str:
    """Its real type, whatever it counts as."""
    return next((p.worker for p in reversed(state.placed) if p.seat == act.seat), act.worker)


@effect("clone", idle=lambda state, act: not goods.in_stock(state, _placed_worker(state, act)))
def _clone(state: State, this: Effect) -> None:
    if this.act.worker and (worker := _placed_worker(state, this.act)) not in UNMANNED:
        goods.gain(state, this.act.seat, {goods.TIRED + worker: this.amount})


def _for_hire(state: State) -> tuple[dict[str, int], ...]:
    return tuple({worker: 1} for worker in dict.fromkeys(state.recruit_card))


def _hire_refusal(state: State, act: Act, due: int) -> Refusal | None:
    if any(goods.in_stock(state, worker) for worker in state.recruit_card):
        return None
    return refuse("not_in_supply", costs=list(_for_hire(state))) if state.recruit_card else refuse("recruit_pool_empty")


@effect("hire", _hire_refusal)
def _hire(state: State, this: Effect) -> None:
    """From the supply, a type that this Era's Recruit card shows."""
    if gains := _for_hire(state):
        state.push(*[Gain(act=this.act, gains=gains, optional=this.optional)] * this.amount)
