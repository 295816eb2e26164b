"""The 2017 Chronobot's turn."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from game.catalog.catalog import Catalog
from game.rules import goods, hooks, solo
from game.rules.audit import at_most
from game.rules.dice import roll
from game.rules.opponents.chronobot import components
from game.rules.opponents.chronobot.actions import ACTIONS
from game.rules.opponents.chronobot.state import MINIMUMS, NAME, ChronobotState, board, level
from game.rules.opponents.shared.actions import log_reason
from game.rules.opponents.shared.automa import ChronobotAutoma
from game.rules.state import State

CROWD = 3  # No space keeps this many tokens.


class Chronobot(ChronobotAutoma):
    """As printed, its Action Rounds end as soon as the player passes."""

    die = "chronobot"

    def rules(self, catalog: Catalog) -> components.Chronobot:
        return components.of(catalog)

    def allows_leader(self, catalog: Catalog, difficulty: Collection[str]) -> bool:
        return level(catalog, difficulty).leader

    def begin_rounds(self, state: State) -> None:
        owed = max(MINIMUMS.get(option, 0) for option in state.difficulty)
        state.set_module_state(NAME, replace(board(state), owed=owed))

    def turns_after_pass(self, state: State) -> int:
        return board(state).owed

    def count_turn(self, state: State) -> None:
        if owed := board(state).owed:
            if state.seats[0].passed:
                log_reason(state, 1, "minimum")
            state.set_module_state(NAME, replace(board(state), owed=owed - 1))

    def roll_and_act(self, state: State, who: int) -> None:
        token = int(roll(state, self.die))
        action = self.rules(state.catalog).spaces[board(state).tokens[token - 1]].action
        state.tell("chronobot_rolled", seat=who, rolled=token, bot_action=action)
        if failure := ACTIONS[action](state, who):
            state.tell("chronobot_failed", seat=who, failure=failure)
            goods.gain(state, who, level(state.catalog, state.difficulty).failure)
        _move_token(state, token - 1)

    def tokens(self, state: State) -> Sequence[solo.Token]:
        spaces = self.rules(state.catalog).spaces
        return [solo.Token(number, at, spaces[at].action, 1) for number, at in enumerate(board(state).tokens, 1)]

    def track_vp(self, state: State, who: int) -> Mapping[str, int]:
        morale = self.rules(state.catalog).morale_vp[state.seats[who].morale - 1]
        return {**super().track_vp(state, who), "morale": morale}


solo.AUTOMAS[NAME] = Chronobot()


def _move_token(state: State, index: int) -> None:
    """While three tokens share a space, the highest of them moves on."""
    spaces, tokens = components.of(state.catalog).spaces, list(board(state).tokens)
    for _ in spaces:
        tokens[index] = space = spaces[tokens[index]].next
        if tokens.count(space) < CROWD:
            break
        index = max(other for other, at in enumerate(tokens) if at == space)
    state.set_module_state(NAME, ChronobotState(tuple(tokens), board(state).owed))


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    state.set_module_state(NAME, ChronobotState(components.of(state.catalog).tokens, 0))


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    at_most(state.seats[1].morale, len(components.of(state.catalog).morale_vp), "seats", 1, "morale")
    at_most(board(state).owed, max(MINIMUMS.values()), "module_state", NAME, "owed")
