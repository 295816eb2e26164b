"""The card that holds a step's words. It hides nothing that the step needs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.geometry import Box
from game.kit.text import BOUND, tinted
from game.kit.widgets import Button
from game.session.lessons import ICON, TERM
from game.ui import style
from game.ui.lessons.spotlight import overlap
from game.ui.table.board.layout import Layout

WIDTH = 400
GROUND = theme.mix(theme.PANEL, theme.RAISED, 0.55)
TEXT_SIZE, TASK_SIZE = 25, 23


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
    prose = re.sub(r" (?=\{)|(?<=\d) (?=\*?[A-Z])|(?<=Era) (?=\d)", BOUND, prose)
    return ICON.sub(lambda icon: style.glyph(icon[1]), TERM.sub(lambda term: tinted(term[1], theme.GLOW), prose))


def place(targets: Sequence[Target], parts: Layout, keep_clear: Sequence[Box]) -> Box:
    """Over the log if it can. The Warp tray takes that place, and a step may be about what lies in any of them."""
    places = [*(target.box for target in targets if target.name == "log"), parts.main.cut_right(WIDTH)[0], parts.market]
    return min(places, key=lambda place: sum(overlap(place, box) > 0 for box in keep_clear))


def draw(canvas: Canvas, box: Box, card: Card) -> None:
    """Draw a lesson step's card, with its text and buttons."""
    _keep_tips_off(canvas, box)
    canvas.shadow(box)
    canvas.panel(box, GROUND, theme.GOLD, 12)
    canvas.outline(box, theme.GOLD, 2.4, 12)
    canvas.cover(Target("log", box))
    caption, rest = box.inset(14, 10).cut_top(22, 3)
    widgets.caption(canvas, caption, card.caption)
    title, rest = rest.cut_top(32, 5)
    canvas.text(marked(card.title), title, 25, theme.GOLD, bold=True)
    progress, rest = rest.cut_top(6, 9)
    for index, cell in enumerate(progress.columns(card.steps, 2)):
        canvas.fill(cell, theme.GOLD if index < card.done else theme.WELL, radius=2)
    buttons, rest = rest.cut_bottom(42, 8)
    for spec, cell in zip(card.buttons, buttons.columns(len(card.buttons), 6), strict=True):
        widgets.button(canvas, cell, spec, 20)
    _words(canvas, rest, marked(card.text), marked(card.task))


def _keep_tips_off(canvas: Canvas, box: Box) -> None:
    """The tip of something close by would open over the card. A tall region sends it to the side instead."""
    reach = widgets.TIP_WIDTH * canvas.text_size / 2 + 20
    for index, target in enumerate(canvas.targets):
        if 0 < box.x - target.box.centre[0] < reach and target.box.bottom > box.y:
            canvas.targets[index] = target._replace(region=Box(target.box.x, 0, box.right - target.box.x, canvas.box.h))


def _words(canvas: Canvas, box: Box, text: str, task: str) -> None:
    """The task follows the text, which shrinks to leave it room."""
    needed = min(canvas.measure(task, TASK_SIZE, box.w - 26, bold=True)[1], box.h / 3) + 16 if task else 0
    words, rest = box.cut_top(min(canvas.measure(text, TEXT_SIZE, box.w)[1], box.h - needed - 12), 12)
    canvas.text(text, words, TEXT_SIZE, down=0)
    if task:
        edge, strip = rest.cut_top(needed)[0].cut_left(6)
        canvas.fill(edge, theme.GOLD)
        canvas.fill(strip, theme.mix(theme.WELL, theme.GOLD, 0.12))
        canvas.text(task, strip.inset(10, 7), TASK_SIZE, theme.GOLD, bold=True)
