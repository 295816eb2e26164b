"""Remove Anomaly."""

from game.rules import board, goods, hooks
from game.rules.abilities import Effect, effect
from game.rules.commands import Command, commands_for
from game.rules.state import State, without
from game.rules.steps import Decision, step


@step("remove_anomaly")
class RemoveAnomaly(Decision):
    """The Anomaly and the Worker on it both go back to the supply at once."""

    def candidates(self, state: State) -> list[Command]:
        return commands_for("remove", state.seats[self.act.seat].anomalies)

    def answer(self, state: State, command: Command) -> None:
        who, seat = self.act.seat, state.seats[self.act.seat]
        index = seat.anomalies.index(command.args[0])
        seat.anomalies = without(seat.anomalies, command.args[0])
        hooks.ANOMALY_REMOVED.run(state, who, index)
        board.refresh(state, seat)
        for placement in state.placed:
            if placement.space == "anomaly":
                goods.restock(state, placement.worker)
                state.tell("worker_lost", seat=who, worker=placement.worker)
        state.placed = tuple(placement for placement in state.placed if placement.space != "anomaly")
        state.tell("anomaly_removed", seat=who)


@effect("remove_anomaly")
def _remove_anomaly(state: State, this: Effect) -> None:
    state.push(*[RemoveAnomaly(act=this.act, optional=this.optional)] * this.amount)
