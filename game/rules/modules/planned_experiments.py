"""Planned Experiments: the top Level 2 card is in view, and replaces a taken Experiment at once."""

from game.rules import hooks
from game.rules.modules import doomsday
from game.rules.state import State


@hooks.EXPERIMENT_TAKEN.of("planned_experiments")
def _replace(state: State) -> None:
    for era, name in enumerate(doomsday.board(state).experiments, 1):
        if not name and state.face_up(era):
            doomsday.refill(state, era)
    if deck := doomsday.board(state).deck:
        state.tell("experiment_planned", source=f"experiment.{deck[0]}")
