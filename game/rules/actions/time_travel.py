"""Focus, repaying Warp tiles, and taking them back unpaid."""

from dataclasses import replace

from game.catalog.modules import LOANS
from game.catalog.vocabulary import MOST_AMOUNT, Amount, Costs, Count
from game.rules import goods, hooks
from game.rules.abilities import Effect, effect, focus_refusal
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.payment import Pay, can_pay
from game.rules.state import Seat, State, Warp
from game.rules.steps import Act, Decision, step


def remove_warp(state: State, who: int, warp: Warp) -> None:
    """Take one of a seat's Warp tiles off the Timeline."""
    seat = state.seats[who]
    index = seat.warps.index(warp)
    seat.warps = seat.warps[:index] + seat.warps[index + 1 :]
    hooks.WARP_REMOVED.run(state, who, warp)


def loan_price(state: State, who: int, tile: str) -> Costs:
    """The ways to repay a module's own Warp tile."""
    return hooks.LOAN_PRICE.first(state, who, tile) or ()


def can_repay(state: State, seat: Seat, tile: str) -> bool:
    """A Worker must be Active and of that very type; an Exosuit must be powered."""
    if tile in LOANS:
        act = Act(state.number_of(seat))
        return any(can_pay(state, act, cost) for cost in loan_price(state, act.seat, tile))
    ((item, count),) = state.catalog.box.warp_tiles[tile].items()
    return goods.held(seat, item) >= count


def repay(state: State, who: int, warp: Warp) -> None:
    """Pay back what a Warp tile brought, and take it off the Timeline."""
    owed = state.catalog.box.warp_tiles[warp.tile]
    goods.surrender(state, who, owed)
    remove_warp(state, who, warp)
    state.tell("repaid", seat=who, goods=owed, era=warp.era)


def advance_track(state: State, who: int, track: tuple[int, ...]) -> None:
    """Move one step up a Time Travel track, unless at its end."""
    seat = state.seats[who]
    if seat.time_travel < len(track) - 1:
        seat.time_travel += 1
        state.tell("time_travel", seat=who, step=seat.time_travel)


@step("focus")
class Focus(Decision):
    reach: Count

    def candidates(self, state: State) -> list[Command]:
        return commands_for("focus", range(1, len(state.timeline) + 1))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        back = state.era - int(command.args[0])
        if back < 1:
            return refuse("not_past")
        if back < (least := self._least(state)):
            return refuse("too_near", count=least)
        return refuse("out_of_range", count=self.reach) if back > self.reach else None

    def _least(self, state: State) -> int:
        """Where the range is exact, all that was paid for is used. What Labs add need not be."""
        ability = state.catalog.abilities.get(self.act.source)
        exact = ability is not None and ability.pay_x and ability.exact_x
        return self.reach - state.seats[self.act.seat].modifiers.get("range", 0) if exact else 1

    def answer(self, state: State, command: Command) -> None:
        state.seats[self.act.seat].focus = era = int(command.args[0])
        state.tell("focused", seat=self.act.seat, era=era)
        state.push(Repay(act=self.act, optional=True))


@step("repay")
class Repay(Decision):
    def candidates(self, state: State) -> list[Command]:
        seat = state.seats[self.act.seat]
        return commands_for("repay", (warp.tile for warp in seat.warps if warp.era == seat.focus))

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if can_repay(state, state.seats[self.act.seat], command.args[0]):
            return None
        if command.args[0] in LOANS:
            return refuse("cannot_pay", costs=list(loan_price(state, self.act.seat, command.args[0])))
        return refuse("cannot_repay", goods=state.catalog.box.warp_tiles[command.args[0]])

    def answer(self, state: State, command: Command) -> None:
        seat = state.seats[self.act.seat]
        if (tile := command.args[0]) in LOANS:
            state.push(Pay(act=self.act, costs=loan_price(state, self.act.seat, tile)))
            remove_warp(state, self.act.seat, Warp(seat.focus, tile))
        else:
            repay(state, self.act.seat, Warp(seat.focus, tile))
        advance_track(state, self.act.seat, state.board(seat).time_travel_vp)


def _no_past(state: State, act: Act) -> bool:
    return state.era == 1


@effect("focus", focus_refusal, _no_past, worker_independent=True)
@effect("fixed_focus", idle=_no_past)
def _focus(state: State, this: Effect) -> None:
    get = state.seats[this.act.seat].modifiers.get
    reach = max(this.amount + get("range", 0) - get("short_range", 0), 1) if this.name == "focus" else this.amount
    state.push(Focus(act=this.act, optional=this.optional, reach=min(reach, MOST_AMOUNT)))


def returnable(seat: Seat) -> list[Warp]:
    """The Warp tiles that can be taken back unpaid: all but a module's own."""
    return [warp for warp in seat.warps if warp.tile not in LOANS]


@step("return_warp")
class ReturnWarp(Decision):
    """Take a Warp tile back from any Era, with no payment and no Time Travel step."""

    count: Amount = 1

    def candidates(self, state: State) -> list[Command]:
        return commands_for("return", (f"{warp.era}.{warp.tile}" for warp in returnable(state.seats[self.act.seat])))

    def answer(self, state: State, command: Command) -> None:
        era, tile = command.args[0].split(".")
        remove_warp(state, self.act.seat, Warp(int(era), tile))
        state.tell("warp_returned", seat=self.act.seat, goods=state.catalog.box.warp_tiles[tile], era=int(era))
        if self.count > 1:
            state.push(replace(self, count=self.count - 1))


@effect("return_warp", idle=lambda state, act: not returnable(state.seats[act.seat]))
def _return_warp(state: State, this: Effect) -> None:
    state.push(ReturnWarp(act=this.act, optional=this.optional, count=this.amount))
