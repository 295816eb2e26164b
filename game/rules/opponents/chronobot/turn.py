"""The Chronobot's part in the Power up, Warp and Action phases."""

from game.rules import goods
from game.rules.dice import roll
from game.rules.opponents.chronobot.actions import ACTIONS, travel
from game.rules.state import BLANK, State, Warp
from game.rules.steps import SeatIndex, Step, step

CROWD = 3  # No space keeps this many tokens.


@step("chronobot_power_up")
class ChronobotPowerUp(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        rules = state.catalog.chronobot
        state.seats[self.seat].exosuits = count = rules.exosuits_after_impact if state.impact else rules.exosuits
        state.tell("powered", seat=self.seat, count=count)


@step("chronobot_warp")
class ChronobotWarp(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        seat, rolled = state.seats[self.seat], int(roll(state, "paradox"))
        count = min(rolled, state.catalog.chronobot.warp_tiles - len(seat.warps))
        seat.warps += (Warp(state.era, BLANK),) * count
        state.tell("chronobot_warped", seat=self.seat, rolled=rolled, count=count)
        state.pause()


@step("chronobot_turn")
class ChronobotTurn(Step):
    seat: SeatIndex

    def run(self, state: State) -> None:
        who, rules = self.seat, state.catalog.chronobot
        if not state.seats[who].exosuits:
            state.tell("chronobot_reason", seat=who, reason="no_exosuits")
            travel(state, who)
            state.seats[who].passed = True
            state.tell("passed", seat=who)
        else:
            token = int(roll(state, "chronobot"))
            action = rules.spaces[state.tokens[token - 1]].action
            state.tell("chronobot_rolled", seat=who, rolled=token, bot_action=action)
            if failure := ACTIONS[action](state, who):
                state.tell("chronobot_failed", seat=who, failure=failure)
                goods.gain(state, who, rules.levels[state.level].failure)
            _move_token(state, token - 1)
        state.pause()


def _move_token(state: State, index: int) -> None:
    """While three tokens share a space, the highest of them moves on."""
    tokens = list(state.tokens)
    for _ in state.catalog.chronobot.spaces:
        tokens[index] = space = state.catalog.chronobot.spaces[tokens[index]].next
        if tokens.count(space) < CROWD:
            break
        index = max(other for other, at in enumerate(tokens) if at == space)
    state.tokens = tuple(tokens)
