"""The Endgame Conditions, with who leads each."""

from functools import partial
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import Canvas, Tip
from game.kit.geometry import Box
from game.rules import scoring
from game.rules.measures import measure
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

HEAD = 30


class GoalView(NamedTuple):
    name: str
    sprite: str
    vp: int
    leaders: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        vp, rest = box.cut_left(26, 6)
        pieces.badge(canvas, vp.middle(26), self.vp)
        picture, rest = rest.cut_left(24, 6)
        canvas.sprite(self.sprite, picture)
        emblems, label = rest.cut_right(min(len(self.leaders) * 24, 72))
        canvas.text(self.name, label.inset(0, -3), theme.BODY)
        for emblem, cell in zip(self.leaders, emblems.spread(len(self.leaders), 24, gap=0), strict=True):
            canvas.sprite(emblem, cell)


def draw(view: View, box: Box) -> Box:
    """Draw them at the top of a box, and return the rest."""
    state = view.state
    if not state.goals:
        return box
    head, box = box.cut_top(HEAD)
    widgets.caption(view.canvas, head, view.say("table.goals"))
    for goal in state.goals:
        (row, box), card = box.cut_top(TARGET), state.catalog.goals[goal]
        leaders = tuple(map(view.emblem, scoring.goal_leaders(state, goal)))
        show(view.canvas, row, GoalView(view.say(f"goal.{goal}"), style.icon_sprite(card.most), card.vp, leaders), 2)
        view.piece(f"goal.{goal}", row, partial(_tip, view, goal))
    return box


def _tip(view: View, goal: str) -> Tip:
    say, state = view.say, view.state
    card = state.catalog.goals[goal]
    counts = (say("tip.goal.row", seat=who, number=measure(state, who, card.most)) for who in range(len(state.seats)))
    return Tip(say(f"goal.{goal}"), [say("tip.goal.scores", vp=card.vp), say("tip.goal.leads"), "\n".join(counts)])
