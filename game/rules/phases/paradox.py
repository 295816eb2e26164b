"""Phase 2: whoever has the most Warp tiles in an Era rolls the Paradox die for it."""

from typing import Annotated

from game.catalog.vocabulary import ERAS, Era
from game.core.schema import Length
from game.rules import hooks
from game.rules.dice import roll
from game.rules.paradoxes import gain_paradoxes
from game.rules.state import State
from game.rules.steps import SeatIndex, Step, step


def rollers(state: State, era: int) -> list[int]:
    """The seats that roll the Paradox die for an Era: those with the most Warp tiles on it."""
    counts = [[warp.era for warp in seat.warps].count(era) for seat in state.seats]
    most = max(counts)
    return [who for who, count in enumerate(counts) if 0 < count == most]


def begin(state: State) -> None:
    """Everyone's rolls are counted first. A solo opponent rolls last."""
    order = sorted(state.turn_order(), key=lambda who: who not in state.players)
    rolling = {era: rollers(state, era) for era in range(1, state.era)}
    owed = {who: tuple(era for era, seats in rolling.items() if who in seats) for who in order}
    state.push(*(ParadoxRolls(seat=who, eras=eras) for who, eras in owed.items() if eras))
    if not any(owed.values()):
        state.tell("no_paradox")


def _roll(state: State, who: int, era: int) -> int:
    count = int(roll(state, "paradox"))
    state.tell("paradox_rolled", seat=who, era=era, count=count)
    return count


@step("paradox_rolls")
class ParadoxRolls(Step):
    ends_move = True
    seat: SeatIndex
    eras: Annotated[tuple[Era, ...], Length(1, ERAS)]

    def run(self, state: State) -> None:
        for era in self.eras:
            if gain_paradoxes(state, self.seat, hooks.PARADOXES.instead_of(state, _roll)(state, self.seat, era)):
                break  # An Anomaly ends a player's rolls.
        state.pause()
