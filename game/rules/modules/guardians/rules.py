"""Enlisting Guardians at the World Council, powering them, and their own hexes."""

from typing import Any

from game.core.errors import BadInput
from game.rules import hooks
from game.rules.abilities import Effect, effect
from game.rules.actions.copying import FIRST_PLAYER_HEX, CapitalAction, any_capital_refusal, copy_a_full_action
from game.rules.audit import at_most
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.measures import eras_ahead
from game.rules.modules.guardians import components
from game.rules.modules.guardians.components import SLOTS
from game.rules.modules.guardians.state import (
    GUARDIAN,
    HALL,
    NAME,
    GuardiansState,
    board,
    enlisted,
    free_slots,
    placed,
    ready,
    update,
)
from game.rules.payment import Pay, can_pay, cost_refusal
from game.rules.state import State, replaced
from game.rules.steps import Act, Decision, step


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.set_module_state(NAME, GuardiansState((None,) * SLOTS, (0,) * len(state.seats)))


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    """They are taken from the left, in seat order. An opponent keeps one that it starts with."""
    counts = [max(seat.guardians, enlisted(state, who)) for who, seat in enumerate(position.seats)]
    owners = [who for who, count in enumerate(counts) for _ in range(count)]
    at_most(len(owners), SLOTS, "seats")
    powered = tuple(seat.powered_guardians for seat in position.seats)
    update(state, owners=(*owners, *[None] * SLOTS)[:SLOTS], powered=powered)


def enlist(state: State, who: int, slot: int) -> None:
    """Put the seat's Path marker on a slot. The Guardian joins it unpowered."""
    update(state, owners=replaced(board(state).owners, slot, who))
    state.tell("enlisted", seat=who)


@step("enlist", NAME)
class Enlist(Decision):
    def candidates(self, state: State) -> list[Command]:
        return commands_for("enlist", (slot + 1 for slot in free_slots(state)))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return cost_refusal(state, self.act, [components.prices(state.catalog)[int(command.args[0]) - 1]])

    def answer(self, state: State, command: Command) -> None:
        slot = int(command.args[0]) - 1
        enlist(state, self.act.seat, slot)
        state.push(Pay(act=self.act, costs=(components.prices(state.catalog)[slot],)))


@step("copy_or_enlist", NAME)
class CopyOrEnlist(CapitalAction):
    """At the World Council a seat may copy and then enlist, or only enlist."""

    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return super().candidates(state) + Enlist(act=self.act).candidates(state)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if command.verb == "enlist":
            return Enlist(act=self.act).refusal(state, command)
        return super().refusal(state, command)

    def answer(self, state: State, command: Command) -> None:
        if command.verb == "enlist":
            Enlist(act=self.act).answer(state, command)
        else:
            state.push(Enlist(act=self.act, optional=True))
            super().answer(state, command)


@hooks.COUNCIL_IS_USEFUL.of(NAME)
def _can_enlist(state: State, act: Act, due: int) -> bool | None:
    prices = components.prices(state.catalog)
    return any(can_pay(state, act, prices[slot], due) for slot in free_slots(state)) or None


@hooks.COUNCIL.of(NAME)
def _council(state: State, act: Act) -> None:
    if _can_enlist(state, act, 0):
        state.push(CopyOrEnlist(act=act, only_full=True, optional=act.space == FIRST_PLAYER_HEX))
    else:  # The copied action may bring the price.
        state.push(Enlist(act=act, optional=True))
        copy_a_full_action(state, act)


def power(state: State, who: int, count: int) -> None:
    """This many of the Exosuits that the seat has just powered are Guardians."""
    update(state, powered=replaced(board(state).powered, who, count))
    if count:
        state.tell("guardians_powered", seat=who, count=count)


@step("power_guardians", NAME)
class PowerGuardians(Decision):
    def candidates(self, state: State) -> list[Command]:
        most = min(enlisted(state, self.act.seat), state.seats[self.act.seat].exosuits)
        return commands_for("guardians", range(most, -1, -1))

    def answer(self, state: State, command: Command) -> None:
        state.seats[self.act.seat].exosuits -= int(command.args[0])
        power(state, self.act.seat, int(command.args[0]))


@hooks.POWERED.of(NAME)
def _powered(state: State, who: int) -> None:
    if who in state.players and enlisted(state, who):
        state.push(PowerGuardians(act=Act(who)))


@hooks.UNMANNED.of(NAME)
def _ready(state: State, who: int) -> list[str]:
    return [GUARDIAN] * ready(state, who)


@hooks.PLACEMENT_REFUSAL.of(NAME)
def _only_guardians(state: State, who: int, worker: str, space: str) -> Refusal | None:
    """Each Guardian has a slot and is placed once an Era, so its owner's slots never run out."""
    return refuse("only_guardians") if space == HALL and worker != GUARDIAN else None


@effect(HALL, any_capital_refusal)
def _hall(state: State, this: Effect) -> None:
    state.push(CapitalAction(act=this.act))


@hooks.CLEAN_UP.of(NAME)
def _power_down(state: State) -> None:
    update(state, powered=(0,) * len(state.seats))


@hooks.MEASURES.of(NAME)
def _measures(state: State, who: int) -> dict[str, int]:
    return {"guardians": enlisted(state, who)}


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    """A Guardian pays back over the Eras to come, and the first is worth the most."""
    own, eras = enlisted(state, who), eras_ahead(state)
    waiting = 0 if state.seats[who].passed else ready(state, who)
    return {
        "guardians.first": min(own, 1) * eras,
        "guardians.next": min(own - 1, 2) * eras if own else 0,
        "guardians.ready": waiting,
    }


@hooks.SEAT_SNAPSHOT.of(NAME)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    return {"guardians": enlisted(state, who), "powered_guardians": ready(state, who)}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    if len(board(state).powered) != len(state.seats):
        raise BadInput("bad.inconsistent", "module_state", NAME)
    for who, powered in enumerate(board(state).powered):
        at_most(powered, enlisted(state, who), "seats", who, "powered_guardians")
        at_most(placed(state, who), powered, "placed")
