"""The card that holds a step's words. It lies in the sky, where it hides nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.text import language
from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.geometry import Box
from game.kit.text import BOUND, tinted
from game.kit.widgets import Button
from game.session.lessons import ICON, TERM
from game.ui import style

HEAD, BUTTONS = 216, 196  # Widths.
LOWEST = 118  # Where a module leaves less sky than this, the card reaches over the Capital's roofs.
GROUND = (34, 28, 58)
TEXT_SIZE, TASK_SIZE = 23, 22


@dataclass(frozen=True)
class Card:
    caption: str
    title: str
    done: int
    steps: int
    text: str
    task: str
    buttons: Sequence[Button]


def marked(prose: str) -> str:
    """With its icons and its terms in colour. An icon or a figure stays on the line of its word."""
    beside_icon = r"(?<=\}) " if language().icons_first else r" (?=\{)"
    prose = re.sub(beside_icon + r"|(?<=\d) (?=\*?[^\W\da-z])|(?<=Era) (?=\d)", BOUND, prose)
    return ICON.sub(lambda icon: style.glyph(icon[1]), TERM.sub(lambda term: tinted(term[1], theme.GLOW), prose))


def draw(canvas: Canvas, box: Box, card: Card) -> None:
    """Draw a lesson step's card: which step it is, its words, and its buttons."""
    canvas.shadow(box)
    canvas.panel(box, GROUND, theme.GOLD, 12)
    canvas.outline(box, theme.GOLD, 2.4, 12)
    canvas.cover(Target("lesson_card", box))
    head, rest = box.inset(14, 8).cut_left(HEAD, 16)
    caption, head = head.cut_top(24)
    widgets.caption(canvas, caption, card.caption)
    progress, title = head.cut_bottom(10, 4)
    canvas.text(marked(card.title), title.inset(0, 5), 25, theme.GOLD, bold=True)
    for index, cell in enumerate(progress.cut_top(6)[0].columns(card.steps, 2)):
        canvas.fill(cell, theme.GOLD if index < card.done else theme.WELL, radius=2)
    buttons, rest = rest.cut_right(BUTTONS, 14)
    onward, others = buttons.inset(0, 3).cut_top(max(buttons.h - 54, buttons.h / 2 - 6), 6)
    widgets.segments(canvas, others, card.buttons[:-1], -1, 20)
    widgets.button(canvas, onward, card.buttons[-1], theme.HEADING)
    _words(canvas, rest.inset(0, -3), marked(card.text), marked(card.task))


def _words(canvas: Canvas, box: Box, text: str, task: str) -> None:
    """The task follows the text, which shrinks to leave it room."""
    strip, words = box.cut_bottom(36 if task else 0, 2)
    canvas.text(text, words.inset(0, 3), TEXT_SIZE)
    if task:
        edge, strip = strip.cut_bottom(3)[1].cut_left(6)
        canvas.fill(edge, theme.GOLD)
        canvas.fill(strip, theme.mix(theme.WELL, theme.GOLD, 0.12))
        canvas.text(task, strip.inset(10, 0), TASK_SIZE, theme.GOLD, bold=True)
