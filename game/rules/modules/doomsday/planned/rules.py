"""Replaces a completed Experiment at once."""

from game.rules.modules.doomsday.planned import MODULE
from game.rules.modules.doomsday.rules import EXPERIMENT_TAKEN, refill
from game.rules.modules.doomsday.state import board
from game.rules.state import State


@EXPERIMENT_TAKEN.of(MODULE.name)
def _replace(state: State, _: int) -> None:
    for era, name in enumerate(board(state).experiments, 1):
        if not name and state.face_up(era):
            refill(state, era)
    if deck := board(state).deck:
        state.tell("experiment_planned", source=f"experiment.{deck[0]}")
