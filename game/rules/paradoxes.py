"""Paradoxes, and the Anomalies that they bring."""

from dataclasses import replace

from game.catalog.vocabulary import Amount
from game.rules import board, hooks
from game.rules.abilities import Effect, effect
from game.rules.actions.time_travel import ReturnWarp
from game.rules.commands import Command, commands_for
from game.rules.solo import automa
from game.rules.state import State
from game.rules.steps import Act, Decision, step


def gain_paradoxes(state: State, who: int, count: int) -> bool:
    """Returns whether they brought an Anomaly. The limit is checked only here."""
    seat = state.seats[who]
    seat.paradoxes += count
    if not count or seat.paradoxes < board.paradox_limit(state, seat):
        return False
    seat.paradoxes = 0
    if who in state.players:
        state.push(Anomaly(act=Act(who, "anomaly")))
    else:
        automa(state).suffer_anomaly(state, who)
    return True


@step("anomaly")
class Anomaly(Decision):
    """Where a new Anomaly goes. Harmony B may lose a building instead."""

    def candidates(self, state: State) -> list[Command]:
        seat = state.seats[self.act.seat]
        losses = board.buildings(seat) if "building_for_anomaly" in seat.modifiers else []
        return commands_for("site", board.anomaly_spots(seat)) + commands_for("lose", losses)

    def answer(self, state: State, command: Command) -> None:
        who, seat = self.act.seat, state.seats[self.act.seat]
        if command.verb == "lose":
            _lose_building(state, who, command.args[0])
        else:
            seat.anomalies += (command.args[0],)
            state.tell("anomaly", seat=who)
            hooks.ANOMALY_GAINED.instead_of(state, offer_warp_back)(state, who)
        board.refresh(state, seat)


def offer_warp_back(state: State, who: int) -> None:
    """For a new Anomaly. In the Paradox phase, Warp tiles come back only after everyone has rolled."""
    (state.defer if state.phase == "paradox" else state.push)(ReturnWarp(act=Act(who, "anomaly"), optional=True))


def _lose_building(state: State, who: int, tile: str) -> None:
    seat = state.seats[who]
    seat.tiles = tuple(built for built in seat.tiles if built.tile != tile)
    state.primary[state.catalog.rows[tile]] += (tile,)
    tires = "lost_building_tires" in seat.modifiers
    state.placed = tuple(
        replace(p, space="", fate="tired" if tires else p.fate) if p.space == tile else p for p in state.placed
    )
    state.tell("building_lost", seat=who, tile=tile)


@effect("paradox")
def _paradox(state: State, this: Effect) -> None:
    state.tell("paradox_gained", seat=this.act.seat, count=this.amount)
    gain_paradoxes(state, this.act.seat, this.amount)


@step("return_paradox")
class ReturnParadox(Decision):
    count: Amount

    def candidates(self, state: State) -> list[Command]:
        most = min(self.count, state.seats[self.act.seat].paradoxes)
        return commands_for("return", range(1 if self.optional else max(most, 1), most + 1))

    def answer(self, state: State, command: Command) -> None:
        count = int(command.args[0])
        state.seats[self.act.seat].paradoxes -= count
        state.tell("paradox_returned", seat=self.act.seat, count=count)


@effect("return_paradox", idle=lambda state, act: not state.seats[act.seat].paradoxes)
def _return_paradox(state: State, this: Effect) -> None:
    state.push(ReturnParadox(act=this.act, optional=this.optional, count=this.amount))
