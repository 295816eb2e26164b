"""The offer, taking a card, and repaying it. effects.py has what the cards do."""

from typing import Any

from game.catalog.vocabulary import Costs
from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.rules import goods, hooks, scoring
from game.rules.abilities import operation_refusal, operation_steps
from game.rules.actions import time_travel
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.measures import eras_ahead
from game.rules.modules.quantum_loops import components, effects
from game.rules.modules.quantum_loops.state import NAME, QUANTUM, Favours, LoopsState, favours, grant, loops, update
from game.rules.payment import ways_to_pay
from game.rules.state import State, Warp, without
from game.rules.steps import Act, Decision, step

WITHDRAW = Command("withdraw")


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    own = components.of(state.catalog)
    offer = [name for name in shuffled(state.seed, "loops", own.loops) if not own.loops[name].late][: own.quantum.offer]
    deck = shuffled(state.seed, "loops.deck", (name for name in own.loops if name not in offer))
    state.set_module_state(NAME, LoopsState(tuple(offer), deck, (Favours(),) * len(state.seats)))
    effects.deal_timeline(state, 0)


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    held = [seat.loop for seat in position.seats if seat.loop]
    rest = [name for name in (*loops(state).offer, *loops(state).deck) if name not in (*held, *position.loops)]
    offer = position.loops or tuple(rest[: components.of(state.catalog).quantum.offer])
    update(state, offer=offer, deck=tuple(name for name in rest if name not in offer))
    for who, seat in enumerate(position.seats):
        grant(state, who, card=seat.loop or "")


@hooks.PREPARATION.of(NAME)
def _refill(state: State) -> None:
    while (own := loops(state)).deck and len(own.offer) < components.of(state.catalog).quantum.offer:
        update(state, offer=(*own.offer, own.deck[0]), deck=own.deck[1:])
        state.tell("loop_revealed", source=f"loop.{own.deck[0]}")


def quantum_tile(state: State, who: int) -> Warp | None:
    """The seat's Quantum Warp tile, if it is on the Timeline."""
    return next((warp for warp in state.seats[who].warps if warp.tile == QUANTUM), None)


@hooks.LOAN_PLACED.of(NAME)
def _placed(state: State, who: int, tile: str) -> None:
    """Cards are chosen in turn order, once every hand is open. In a solo game each seat has its whole turn."""
    if tile == QUANTUM:
        (state.push if state.opponent else state.defer)(TakeLoop(act=Act(who)))


def _refusal(state: State, who: int, name: str) -> Refusal | None:
    card = components.of(state.catalog).loops[name]
    return None if card.optional else operation_refusal(state, Act(who, f"loop.{name}"), card)


def _use(state: State, who: int, name: str) -> None:
    act, card = Act(who, f"loop.{name}"), components.of(state.catalog).loops[name]
    state.push(*[UseLoop(act=act, optional=True)] if card.optional else operation_steps(act, card))


@step("quantum_loop", NAME)
class TakeLoop(Decision):
    ends_move = True

    def candidates(self, state: State) -> list[Command]:
        return [*commands_for("loop", loops(state).offer), WITHDRAW]

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return None if command == WITHDRAW else _refusal(state, self.act.seat, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        who = self.act.seat
        if command == WITHDRAW:
            time_travel.remove_warp(state, who, Warp(state.era, QUANTUM))
            state.tell("loop_withdrawn", seat=who)
            return
        name = command.args[0]
        update(state, offer=without(loops(state).offer, name))
        grant(state, who, card=name)
        state.tell("loop_taken", seat=who, source=f"loop.{name}")
        state.push(*[SecondLoop(act=self.act, optional=True)] * state.seats[who].modifiers.get("second_loop", 0))
        _use(state, who, name)


@step("second_loop", NAME)
class SecondLoop(Decision):
    """Multiverse Hub: the card stays in the offer, and is not repaid."""

    def candidates(self, state: State) -> list[Command]:
        return commands_for("loop", loops(state).offer)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        if components.of(state.catalog).loops[command.args[0]].kept:
            return refuse("must_keep_loop", source=f"loop.{command.args[0]}")
        return _refusal(state, self.act.seat, command.args[0])

    def answer(self, state: State, command: Command) -> None:
        state.tell("loop_borrowed", seat=self.act.seat, source=f"loop.{command.args[0]}")
        _use(state, self.act.seat, command.args[0])


@step("use_loop", NAME)
class UseLoop(Decision):
    def candidates(self, state: State) -> list[Command]:
        return [Command("accept")] * (self.act.source in state.catalog.abilities)

    def refusal(self, state: State, command: Command) -> Refusal | None:
        return operation_refusal(state, self.act, state.catalog.abilities[self.act.source])

    def answer(self, state: State, command: Command) -> None:
        state.push(*operation_steps(self.act, state.catalog.abilities[self.act.source]))


@hooks.LOAN_PRICE.of(NAME)
def _price(state: State, who: int, tile: str) -> Costs | None:
    card = favours(state, who).card
    return components.of(state.catalog).loops[card].price if tile == QUANTUM and card else None


@hooks.WARP_REMOVED.of(NAME)
def _return_card(state: State, who: int, warp: Warp) -> None:
    """It joins the far end of the offer. A Superproject that is still on it goes back to the stack."""
    if warp.tile == QUANTUM and (card := favours(state, who).card):
        update(state, offer=(card, *loops(state).offer))
        grant(state, who, card="", spied="")
        state.tell("loop_untangled" if state.over else "loop_repaid", seat=who, source=f"loop.{card}")


def _untangle(state: State, who: int, warp: Warp, payment: dict[str, int]) -> State:
    goods.pay(state, who, payment)
    time_travel.remove_warp(state, who, warp)
    return state


@hooks.GAME_ENDS.of(NAME)
def _untangle_if_worthwhile(state: State) -> None:
    """It is the player's choice, so they are given the one that scores best."""
    for who in state.turn_order():
        if warp := quantum_tile(state, who):
            ways = [
                dict(way) for cost in _price(state, who, QUANTUM) or () for way in ways_to_pay(state.seats[who], cost)
            ]
            totals = [scoring.score(_untangle(state.copy(), who, warp, way), who)["total"] for way in ways]
            if totals and max(totals) >= scoring.score(state, who)["total"]:
                _untangle(state, who, warp, ways[totals.index(max(totals))])


@hooks.SCORE_ROWS.of(NAME)
def _penalty(state: State, who: int) -> dict[str, int]:
    more = components.of(state.catalog).quantum.unpaid_vp - state.catalog.numbers.warp_vp
    return {"warps": more if quantum_tile(state, who) else 0}


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    own, ahead = favours(state, who), eras_ahead(state)
    payable = bool(own.card) and time_travel.can_repay(state, state.seats[who], QUANTUM)
    return {
        "loop.payable": payable,
        "loop.hope": bool(own.card and not payable and ahead),
        "loop.spied": state.catalog.projects[own.spied].vp * min(ahead, 2) // 2 if own.spied else 0,
        "loop.goals": sum(state.catalog.goals[goal].vp for goal in own.goals),
        "loop.goals_led": sum(effects.leaked_goals_met(state, who).values()),
    }


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    update(state, deck=shuffled(state.seed, "loops.deck", sorted(loops(state).deck)))
    effects.hide(state, who)


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    return {"loops": list(loops(state).offer)}


@hooks.SEAT_SNAPSHOT.of(NAME)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    own = favours(state, who)
    return {"loop": own.card or None, "spied": own.spied.partition(".")[2] or None, "own_goals": list(own.goals)}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own = loops(state)
    if len(own.favours) != len(state.seats):
        raise BadInput("bad.inconsistent", "module_state", NAME)
    require_unique((*own.offer, *own.deck, *(seat.card for seat in own.favours if seat.card)), "loops")
    built = (built.tile for seat in state.seats for built in seat.tiles)
    require_unique((*built, *filter(None, (*state.timeline, *(seat.spied for seat in own.favours)))), "seats")
    choosing = [pending.act.seat for pending in state.steps if isinstance(pending, TakeLoop)]
    for who, seat in enumerate(own.favours):
        tile = quantum_tile(state, who)
        if bool(seat.card) + choosing.count(who) != bool(tile) or (tile and not seat.card and tile.era != state.era):
            raise BadInput("bad.loop_and_tile", "seats", who, "loop")
