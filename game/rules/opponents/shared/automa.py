"""The parts of an Era that the opponents play alike."""

from abc import abstractmethod
from collections.abc import Mapping

from game.rules import hooks
from game.rules.dice import roll
from game.rules.opponents.shared import actions
from game.rules.solo import Automa
from game.rules.state import BLANK, State, Warp


def _take_back_warp(state: State, who: int) -> None:
    actions.take_back_warp(state, who)


class CommonAutoma(Automa):
    """Warp, Anomalies and the Time Travel track."""

    def most_exosuits(self, state: State) -> int:
        """How many it can power up in this Era."""
        rules = self.rules(state.catalog)
        return rules.exosuits_after_impact if state.impact else rules.exosuits

    def warp(self, state: State, who: int) -> None:
        seat, rolled, tile = state.seats[who], int(roll(state, "paradox")), Warp(state.era, BLANK)
        count = min(rolled, self.rules(state.catalog).warp_tiles - len(seat.warps))
        state.tell("chronobot_warped", seat=who, rolled=rolled, count=count)
        for _ in range(count):
            seat.warps += (tile,)
            hooks.BLANK_WARP_PLACED.run(state, who, tile)

    def suffer_anomaly(self, state: State, who: int) -> None:
        seat = state.seats[who]
        if len(seat.anomalies) >= self.rules(state.catalog).most_anomalies:
            actions.log_reason(state, who, "enough_anomalies")
            return
        seat.anomalies += ("",)
        state.tell("anomaly", seat=who)
        hooks.ANOMALY_GAINED.instead_of(state, _take_back_warp)(state, who)

    def track_vp(self, state: State, who: int) -> Mapping[str, int]:
        return {"time_travel": self.rules(state.catalog).time_travel_vp[state.seats[who].time_travel], "morale": 0}


class ChronobotAutoma(CommonAutoma):
    """Either Chronobot: it powers up all it can, and passes when it has no Exosuit left."""

    @abstractmethod
    def count_turn(self, state: State) -> None:
        """Note that it takes a turn, towards any that it is owed."""

    @abstractmethod
    def roll_and_act(self, state: State, who: int) -> None:
        """Take the action of the token that it rolls, and move that token."""

    def power_up(self, state: State, who: int) -> None:
        state.seats[who].exosuits = count = self.most_exosuits(state)
        state.tell("powered", seat=who, count=count)

    def take_turn(self, state: State, who: int) -> None:
        if state.seats[who].exosuits:
            self.count_turn(state)
            self.roll_and_act(state, who)
            return
        actions.log_reason(state, who, "no_exosuits")
        actions.travel(state, who)
        state.seats[who].passed = True
        state.tell("passed", seat=who)
