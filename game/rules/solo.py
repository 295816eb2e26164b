"""The one interface between the base rules and a solo opponent. Each opponent implements it in its own package."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.catalog.components import SoloRules
from game.rules import hooks
from game.rules.dice import faces
from game.rules.events import Event, Journal
from game.rules.state import State
from game.rules.steps import SeatIndex, Step, step


class Token(NamedTuple):
    """A Command token, and what happens if the die picks it."""

    number: int
    space: str
    action: str  # An entry under `chronobot.action` in the text catalogue.
    faces: int  # How many of the die's six show its number.


class Automa(ABC):
    """How a solo opponent plays. It makes no decisions, and `who` is its seat."""

    die = "ai"  # It picks the token that acts.
    wins_ties = False  # Otherwise a tie is broken as between players.

    @abstractmethod
    def rules(self, catalog: Catalog) -> SoloRules:
        """Its part of the catalog."""

    @abstractmethod
    def power_up(self, state: State, who: int) -> None:
        """Power its Exosuits."""

    @abstractmethod
    def warp(self, state: State, who: int) -> None:
        """Put its Warp tiles on the Timeline."""

    @abstractmethod
    def begin_rounds(self, state: State) -> None:
        """Get ready for this Era's Action Rounds."""

    @abstractmethod
    def take_turn(self, state: State, who: int) -> None:
        """Act or pass."""

    @abstractmethod
    def turns_after_pass(self, state: State) -> int | None:
        """The most turns that it would take if the player had passed by now. None: until it passes itself."""

    @abstractmethod
    def suffer_anomaly(self, state: State, who: int) -> None:
        """Its Paradoxes have reached the limit, and have been returned."""

    @abstractmethod
    def tokens(self, state: State) -> Sequence[Token]:
        """Its Command tokens, by number."""

    @abstractmethod
    def track_vp(self, state: State, who: int) -> Mapping[str, int]:
        """Its score rows `time_travel` and `morale`."""

    def allows_leader(self, catalog: Catalog, difficulty: Collection[str]) -> bool:
        """Whether the player's leader has an ability."""
        return True

    def player_goals(self, state: State, who: int) -> Mapping[str, int]:
        """What the player has in place of Endgame Conditions, each with the VP that it would score now."""
        return {}

    def finish(self, state: State, who: int) -> None:  # noqa: B027 (most opponents have nothing to do)
        """The game has ended, and is about to be scored."""


AUTOMAS: dict[str, Automa] = {}  # By the opponent's name. Its `rules.py` adds it.


def automa(state: State) -> Automa:
    """The opponent of a solo game."""
    return AUTOMAS[state.opponent]


def opponent_plays_on(state: State) -> bool:
    """Whether the opponent has another turn once the player has passed."""
    return not state.seats[-1].passed and automa(state).turns_after_pass(state) != 0


def forecast(state: State, token: int) -> list[Event]:
    """What would happen if the opponent rolled this token now. The events may tell secrets, such as later rolls."""
    trial, rival = state.copy(), automa(state)
    trial.journal = journal = Journal()
    side = list(faces(state.catalog, rival.die)).index(token)
    trial.loaded_dice = {**state.loaded_dice, rival.die: (side,) * (state.rolled.get(rival.die, 0) + 1)}
    rival.take_turn(trial, len(state.seats) - 1)
    return journal.events


@step("opponent_power_up")
class OpponentPowerUp(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        automa(state).power_up(state, self.seat)
        hooks.POWERED.run(state, self.seat)


@step("opponent_warp")
class OpponentWarp(Step):
    ends_move = True
    seat: SeatIndex

    def run(self, state: State) -> None:
        automa(state).warp(state, self.seat)
        state.pause()


@step("opponent_turn")
class OpponentTurn(Step):
    seat: SeatIndex

    def run(self, state: State) -> None:
        automa(state).take_turn(state, self.seat)
        state.pause()
