"""What a game against the 2020 Chronobot stores."""

from dataclasses import dataclass
from typing import Annotated

from game.core.schema import Length
from game.rules.opponents.chronobot_2020.components import NAME, Turns
from game.rules.opponents.shared.components_2020 import Action, TokenNumber
from game.rules.state import State


@dataclass(frozen=True, slots=True)
class CommandToken:
    number: TokenNumber
    space: Action


@dataclass(frozen=True, slots=True)
class ChronobotState:
    """Its tokens, and the turns that it still gets in this Era if the player passes."""

    tokens: Annotated[tuple[CommandToken, ...], Length(4, 4)]  # In the order that they arrived where they are.
    owed: Turns  # Of its minimum.
    extra_turn: bool


def board(state: State) -> ChronobotState:
    """The 2020 Chronobot's state, in a game that has it."""
    own: ChronobotState = state.module_state[NAME]
    return own
