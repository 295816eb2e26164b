"""The 2020 Chronobot's turn."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from game.catalog.catalog import Catalog
from game.core.errors import BadInput
from game.rules import hooks, solo
from game.rules.dice import roll
from game.rules.opponents.chronobot_2020 import components
from game.rules.opponents.chronobot_2020.components import NAME
from game.rules.opponents.chronobot_2020.state import ChronobotState, CommandToken, board
from game.rules.opponents.shared.actions import log_reason
from game.rules.opponents.shared.actions_2020 import ACTIONS, fail
from game.rules.opponents.shared.automa import ChronobotAutoma
from game.rules.opponents.shared.components_2020 import FIRST_TOKEN
from game.rules.state import State

ROOM = 2  # Tokens on one space.
RAISED_MINIMUM = 6


class Chronobot2020(ChronobotAutoma):
    """The player's pass ends the Action Rounds only once it has had its minimum of turns."""

    wins_ties = True

    def rules(self, catalog: Catalog) -> components.Chronobot:
        return components.of(catalog)

    def allows_leader(self, catalog: Catalog, difficulty: Collection[str]) -> bool:
        return "no_leader" not in difficulty

    def begin_rounds(self, state: State) -> None:
        owed = RAISED_MINIMUM if "minimum_6" in state.difficulty else self.rules(state.catalog).minimum
        _update(state, owed=owed, extra_turn="extra_turn" in state.difficulty)

    def turns_after_pass(self, state: State) -> int:
        return board(state).owed + board(state).extra_turn

    def count_turn(self, state: State) -> None:
        owed, alone = board(state).owed, state.seats[0].passed
        if alone:
            log_reason(state, 1, "minimum" if owed else "extra_turn")
        if owed:
            _update(state, owed=owed - 1)
        elif alone:
            _update(state, extra_turn=False)

    def roll_and_act(self, state: State, who: int) -> None:
        rolled = int(roll(state, "ai"))
        token = next(token for token in board(state).tokens if token.number == rolled)
        state.tell("chronobot_rolled", seat=who, rolled=rolled, bot_action=token.space)
        if failure := ACTIONS[token.space](state, who):
            fail(state, who, failure, self.rules(state.catalog).failure_vp)
        _move(state, who, token)

    def tokens(self, state: State) -> Sequence[solo.Token]:
        faces = state.catalog.box.ai_die.count
        return sorted(solo.Token(own.number, own.space, own.space, faces(own.number)) for own in board(state).tokens)


solo.AUTOMAS[NAME] = Chronobot2020()


def _update(state: State, **changes: Any) -> None:
    state.set_module_state(NAME, replace(board(state), **changes))


def next_space(state: State, space: str) -> str:
    """Where a token goes from a space."""
    loop = next(loop for loop in components.of(state.catalog).loops if space in loop)
    onward = loop[(loop.index(space) + 1) % len(loop)]
    return next_space(state, onward) if onward == "reboot" and "no_reboot" in state.difficulty else onward


def _move(state: State, who: int, token: CommandToken) -> None:
    """If its next space is full, the later arrival there moves on first, without acting."""
    others, space = [other for other in board(state).tokens if other != token], next_space(state, token.space)
    if len(there := [other for other in others if other.space == space]) >= ROOM:
        pushed = CommandToken(there[-1].number, next_space(state, space))
        others = [*(other for other in others if other != there[-1]), pushed]
        state.tell("token_pushed", seat=who, rolled=pushed.number, bot_action=pushed.space)
    _update(state, tokens=(*others, CommandToken(token.number, space)))


@hooks.TABLE.of(NAME)
def _set_up(state: State) -> None:
    tokens = tuple(CommandToken(*start) for start in enumerate(components.of(state.catalog).tokens, FIRST_TOKEN))
    state.set_module_state(NAME, ChronobotState(tokens, 0, extra_turn=False))


@hooks.SNAPSHOT.of(NAME)
def _snapshot(state: State) -> dict[str, Any]:
    return {"command_tokens": {str(token.number): token.space for token in solo.automa(state).tokens(state)}}


@hooks.AUDIT.of(NAME)
def _audit(state: State) -> None:
    rules, tokens = components.of(state.catalog), board(state).tokens
    on_board = all(any(token.space in loop for loop in rules.loops) for token in tokens)
    if not on_board or len({token.number for token in tokens}) != len(tokens):
        raise BadInput("bad.inconsistent", "module_state", NAME, "tokens")
