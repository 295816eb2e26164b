"""The goals in the draft's tray."""

from functools import partial
from typing import Any

from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import drafting
from game.rules.modules.goal_draft import MODULE
from game.ui import style
from game.ui.table.board.extensions import TableExtension
from game.ui.table.board.view import Prompt, View
from game.ui.table.prompts.draft import keep_cards
from game.ui.table.prompts.question import Question


def _goal_card(view: View, box: Box, name: str) -> None:
    say, goal = view.say, view.state.catalog.goals[name]
    top, title = box.inset(8).cut_top(box.h - 56)
    view.canvas.text(f"{style.glyph(goal.most)} {style.points(goal.vp)}", top, 44, align=CENTRE)
    view.canvas.text(say(f"goal.{name}"), title, theme.HEADING, bold=True, align=CENTRE)
    view.piece(f"card.{name}", box, partial(Tip, say(f"goal.{name}"), [say("tip.goal.scores", vp=goal.vp)]))


class GoalDraftTable(TableExtension):
    """The prompt for keeping goals."""

    def prompt(self, question: Question[Any]) -> Prompt | None:
        if question.state.module_state[MODULE.name] and isinstance(question.step, drafting.Keep):
            return keep_cards(question, "draft.goals", _goal_card, 126)
        return None


EXTENSION = GoalDraftTable()
