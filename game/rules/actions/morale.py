"""Supply, Force Workers and the Morale track."""

from dataclasses import replace

from game.rules import goods, hooks
from game.rules.abilities import Effect, effect
from game.rules.commands import Refusal
from game.rules.payment import Pay, cost_refusal, pay_water
from game.rules.state import Seat, State
from game.rules.steps import Act


def supply_water(state: State, seat: Seat) -> int:
    """One halving rounds up; two make Supply free."""
    water, halved = state.board(seat).supply_water[seat.morale - 1], seat.modifiers.get("supply_halved", 0)
    return 0 if halved > 1 else (water + 1) // 2 if halved else water


def wake(state: State, who: int) -> None:
    """Make all the seat's Tired Workers Active."""
    seat = state.seats[who]
    if seat.tired:
        state.tell("woke", seat=who, count=len(seat.tired))
        seat.active, seat.tired = tuple(sorted(seat.active + seat.tired)), ()


def raise_morale(state: State, who: int) -> None:
    """Move Morale up a step; at the top, give the board's VP instead."""
    seat = state.seats[who]
    if seat.morale == len(state.board(seat).morale_vp):
        goods.gain(state, who, {"vp": state.board(seat).top_morale_vp})
    else:
        seat.morale += 1
        state.tell("morale_up", seat=who, step=seat.morale)


def _nobody_tired(state: State, act: Act) -> bool:
    return not state.seats[act.seat].tired


def _supply_refusal(state: State, act: Act, due: int) -> Refusal | None:
    return cost_refusal(state, act, [{"water": supply_water(state, state.seats[act.seat])}], due)


@effect("supply", _supply_refusal, worker_independent=True)
def _supply(state: State, this: Effect) -> None:
    pay_water(state, this.act, supply_water(state, state.seats[this.act.seat]))
    tired = state.seats[this.act.seat].tired
    wake(state, this.act.seat)
    raise_morale(state, this.act.seat)
    hooks.SUPPLIED.run(state, this.act.seat, tired)


def _lower_morale(state: State, act: Act, painless: bool = False) -> None:
    """At the bottom step it costs an Active or Tired Worker instead, if there is one."""
    seat = state.seats[act.seat]
    if seat.morale > 1:
        seat.morale -= 1
        state.tell("morale_down", seat=act.seat, step=seat.morale)
    elif (seat.active or seat.tired) and not painless:
        state.push(Pay(act=act, costs=({"worker": 1},)))


@effect("force", idle=_nobody_tired)
def _force(state: State, this: Effect) -> None:
    wake(state, this.act.seat)
    _lower_morale(state, this.act, "painless_force" in state.seats[this.act.seat].modifiers)


@effect("lose_morale")
def _lose_morale(state: State, this: Effect) -> None:
    if this.amount > 1:
        state.push(replace(this, amount=this.amount - 1))
    _lower_morale(state, this.act)


@effect("wake", idle=_nobody_tired)
def _wake(state: State, this: Effect) -> None:
    wake(state, this.act.seat)


@effect("morale")
def _morale(state: State, this: Effect) -> None:
    for _ in range(this.amount):
        raise_morale(state, this.act.seat)
