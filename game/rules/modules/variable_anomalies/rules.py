"""The stacks, choosing a tile, and the Remover. harms.py has what the tiles do."""

from typing import Any

from game.core.chance import shuffled
from game.core.errors import BadInput, require_unique
from game.rules import board, hooks
from game.rules.abilities import Effect, effect
from game.rules.actions.anomalies import RemoveAnomaly
from game.rules.actions.placement import retrieve
from game.rules.audit import at_most
from game.rules.commands import Command, Refusal, commands_for, refuse
from game.rules.measures import eras_ahead
from game.rules.modules.variable_anomalies import components, harms
from game.rules.modules.variable_anomalies.state import NAME, REMOVER, RiftsState, held, on_offer, stacks, update
from game.rules.paradoxes import offer_warp_back
from game.rules.state import State, replaced
from game.rules.steps import Act, Decision, step

OPPONENT_CHOOSES: hooks.Hook[[int]] = hooks.Hook()


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    primary = shuffled(state.seed, "rifts", components.rifts(state.catalog))
    state.set_module_state(NAME, RiftsState(primary, (), (), ((),) * len(state.seats), {}))


@hooks.POSITION.of(NAME)
def _set_out(state: State, position: Any) -> None:
    """An Anomaly that is not named comes from the bottom of the stack."""
    named = [*position.rifts, *(name for seat in position.seats for name in seat.rifts)]
    require_unique(named, "rifts")
    rest, hands = [name for name in stacks(state).primary if name not in named], []
    for who, seat in enumerate(position.seats):
        at_most(len(seat.rifts), seat.anomalies, "seats", who, "rifts")
        hands.append((*seat.rifts, *(rest.pop() if rest else "" for _ in range(seat.anomalies - len(seat.rifts)))))
    secondary = position.rifts[1:] or tuple(rest[:1])
    primary = (*position.rifts[:1], *(name for name in rest if name not in secondary))
    update(state, primary=primary, secondary=secondary, held=tuple(hands))
    for who, seat in enumerate(state.seats):
        board.refresh(state, seat)
        harms.cover_last_hex(state, who)


@hooks.PREPARATION.of(NAME)
def _shift(state: State) -> None:
    own = stacks(state)
    update(state, primary=own.primary[1:], secondary=own.primary[:1] + own.secondary)


@hooks.ANOMALY_GAINED.of(NAME)
def _gained(state: State, who: int) -> None:
    own = stacks(state)
    update(state, held=replaced(own.held, who, (*own.held[who], "")))
    _restock(state)
    if on_offer(state) and who in state.players:
        state.push(ChooseRift(act=Act(who, "anomaly")))
    elif on_offer(state):
        OPPONENT_CHOOSES.run(state, who)


def _restock(state: State) -> None:
    if not on_offer(state) and (removed := stacks(state).removed):
        update(state, primary=shuffled(state.seed, f"rifts.{'.'.join(removed)}", removed), removed=())
        state.tell("rift_revealed", source=f"rift.{stacks(state).primary[0]}")


def take(state: State, who: int, name: str) -> bool:
    """Make a top tile the seat's newest Anomaly. Returns whether it lets a Warp tile be taken back."""
    own = stacks(state)
    update(state, held=replaced(own.held, who, (*own.held[who][:-1], name)))
    board.refresh(state, state.seats[who])
    state.tell("rift_taken", seat=who, source=f"rift.{name}")
    if name in own.secondary:
        update(state, secondary=own.secondary[1:])
    else:
        update(state, primary=own.primary[1:])
        for revealed in own.primary[1:2]:
            state.tell("rift_revealed", source=f"rift.{revealed}")
    return components.rifts(state.catalog)[name].returns_warp(state.impact)


@step("anomaly_tile", NAME)
class ChooseRift(Decision):
    always_asked = True

    def candidates(self, state: State) -> list[Command]:
        return commands_for("anomaly", on_offer(state))

    def answer(self, state: State, command: Command) -> None:
        who, name = self.act.seat, command.args[0]
        if take(state, who, name):
            offer_warp_back(state, who)
        if "covered_hex" in components.rifts(state.catalog)[name].modifiers:
            state.push(harms.CoverHex(act=Act(who, f"rift.{name}"), rift=name))


@hooks.CARDS.of(NAME)
def _cards(state: State, who: int) -> list[str]:
    return [REMOVER, *(f"rift.{name}" for name in held(state, who))]


@hooks.PLACEMENT_REFUSAL.of(NAME)
def _only_the_remover(state: State, who: int, worker: str, space: str) -> Refusal | None:
    return refuse("use_remover") if space == "anomaly" else None


def _nothing_to_remove(state: State, act: Act, due: int) -> Refusal | None:
    return None if state.seats[act.seat].anomalies else refuse("no_anomaly")


@effect("use_remover", _nothing_to_remove, worker_independent=True)
def _use_remover(state: State, this: Effect) -> None:
    state.push(*[RemoveAnomaly(act=this.act, optional=this.optional)] * this.amount)


@hooks.ANOMALY_REMOVED.of(NAME)
def _removed(state: State, who: int, index: int) -> None:
    """A solo opponent always removes its worst. A Worker on the tile comes back as in Clean up."""
    own, hand = stacks(state), list(stacks(state).held[who])
    name = hand.pop(index if who in state.players else hand.index(min(hand, key=lambda name: vp_of(state, name))))
    covering = {rift: place for rift, place in own.covering.items() if rift != name}
    update(state, held=replaced(own.held, who, tuple(hand)), covering=covering)
    if name:
        update(state, removed=(*own.removed, name))
    for placement in state.placed:
        if placement.space == f"rift.{name}":
            retrieve(state, placement)
    state.placed = tuple(placement for placement in state.placed if placement.space != f"rift.{name}")


def vp_of(state: State, name: str) -> int:
    """What a tile scores. An Anomaly that found no tile is a plain one."""
    return components.rifts(state.catalog)[name].vp if name else state.catalog.numbers.anomaly_vp


@hooks.SCORE_ROWS.of(NAME)
def _own_vp(state: State, who: int) -> dict[str, int]:
    return {"anomalies": sum(vp_of(state, name) - state.catalog.numbers.anomaly_vp for name in held(state, who))}


@hooks.COUNTS.of(NAME)
def _counts(state: State, who: int) -> dict[str, int]:
    tiles = [components.rifts(state.catalog)[name] for name in held(state, who)]
    words = [word for tile in tiles for word in (*tile.modifiers, *["space"] * bool(tile.worker))]
    return {f"rift.{word}": words.count(word) * (eras_ahead(state) + (not state.seats[who].passed)) for word in words}


@hooks.HIDE.of(NAME)
def _hide(state: State, who: int) -> None:
    primary = stacks(state).primary
    update(state, primary=primary[:1] + shuffled(state.seed, "rifts", sorted(primary[1:])))


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    return {"rifts": list(on_offer(state))}


@hooks.SEAT_SNAPSHOT.of(NAME)
def _seat_snapshot(state: State, who: int) -> dict[str, Any]:
    return {"rifts": held(state, who)}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    own = stacks(state)
    if [*map(len, own.held)] != [len(seat.anomalies) for seat in state.seats]:
        raise BadInput("bad.inconsistent", "module_state", NAME)
    for pending in state.steps:
        if isinstance(pending, ChooseRift) and own.held[pending.act.seat][-1:] != ("",):
            raise BadInput("bad.inconsistent", "steps")
    taken = (name for who in range(len(state.seats)) for name in held(state, who))
    require_unique((*own.primary, *own.secondary, *own.removed, *taken), "rifts")
