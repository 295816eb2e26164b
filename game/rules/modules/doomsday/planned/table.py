"""The next Level 2 Experiment, shown under the Impact tile."""

from functools import partial

from game.kit.geometry import Box
from game.rules.modules.doomsday.cards import experiment_tip
from game.rules.modules.doomsday.state import board
from game.rules.modules.doomsday.table import LEVELS
from game.ui.table.board.extensions import TableExtension
from game.ui.table.board.view import View


class PlannedTable(TableExtension):
    """The top card of the Level 2 deck."""

    def draw_under_impact(self, view: View, box: Box) -> None:
        if deck := board(view.state).deck:
            box = box.cut_top(2)[1].cut_right(3)[1]
            view.canvas.picture(f"experiments/{deck[0]}", box.cut_left(box.h - 2)[0], 6)
            view.canvas.outline(box, LEVELS[2], radius=6)
            view.canvas.sprite("icons/experiment", box.cut_right(22)[0])
            tip = partial(experiment_tip, view.say, deck[0], view.say("tip.experiment.next"))
            view.piece("experiments.next", box, tip, 6)


EXTENSION = PlannedTable()
