"""Phase 2: whoever has the most Warp tiles in an Era rolls the Paradox die for it."""

from typing import Annotated

from game.catalog.vocabulary import ERAS, Era
from game.core.schema import Length
from game.rules import hooks
from game.rules.dice import roll
from game.rules.measures import timeline_eras
from game.rules.paradoxes import gain_paradoxes
from game.rules.state import State
from game.rules.steps import SeatIndex, Step, step


def rollers(state: State, era: int) -> list[int]:
    """The seats that roll the Paradox die for an Era: those with the most Warp tiles on it."""
    counts = [timeline_eras(state, who).count(era) for who in range(len(state.seats))]
    leaders = (who for who, count in enumerate(counts) if count == max(counts))
    return [who for who in leaders if any(warp.era == era for warp in state.seats[who].warps)]


def rolling_order(state: State) -> list[int]:
    """A solo opponent rolls last."""
    return sorted(state.turn_order(), key=lambda who: who not in state.players)


def begin(state: State) -> None:
    """Everyone's rolls are counted first."""
    rolling, idle = {era: rollers(state, era) for era in range(1, state.era)}, len(state.steps)
    owed = {who: tuple(era for era, seats in rolling.items() if who in seats) for who in rolling_order(state)}
    hooks.AFTER_PARADOXES.run(state)
    state.push(*(ParadoxRolls(seat=who, eras=eras) for who, eras in owed.items() if eras))
    hooks.BEFORE_PARADOXES.run(state)
    if len(state.steps) == idle:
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
                hooks.ROLLS_ENDED.run(state, self.seat)
                break  # An Anomaly ends a player's rolls.
        state.pause()
