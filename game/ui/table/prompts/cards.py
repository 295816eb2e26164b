"""A tray of cards to choose one from, for the modules' decisions."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules.commands import Command
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.render_cache import show
from game.ui.table.board.tray import CARD, ROOM
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.prompts.question import Question

WIDEST, GAP, LINE = 1290, 10, 26


class Card(NamedTuple):
    """It paints itself: a picture, a title, any lines of icons, and any sentences."""

    sprite: str
    title: str
    lines: tuple[str, ...] = ()
    text: str = ""
    vp: int | None = None
    edge: Colour = theme.EDGE
    dim: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, CARD, self.edge, 10)
        words = LINE * (1 + len(self.lines)) + (0.46 * box.h if self.text else 4)
        picture, rest = box.inset(4).cut_top(box.h - 8 - words, 2)
        pieces.art(canvas, picture, self.sprite, 7)
        if self.vp is not None:
            pieces.badge(canvas, Box(picture.right - 32, picture.y + 4, 28, 28), self.vp)
        for index, line in enumerate((self.title, *self.lines)):
            row, rest = rest.cut_top(LINE)
            canvas.text(line, row, 20 if index else 21, bold=True, align=CENTRE)
        if self.text:
            canvas.text(self.text, rest.inset(6, 0), 18, theme.mix(theme.TEXT, theme.MUTED, 0.4), align=CENTRE, down=0)
        if self.dim:
            canvas.fill(box, theme.faded(style.DUSK, 150), radius=10)


def of_tile(question: Question[Any], tile: str, price: str) -> tuple[Card, Callable[[], Tip]]:
    """A building or Superproject, with its tip."""
    declared, say = question.state.catalog.tiles[tile], question.say
    card = Card(descriptions.picture(tile), say.name(tile), (" ".join(glyphs.face(declared)), price), vp=declared.vp)
    cost = [descriptions.superproject_cost(say, tile)] if tile in question.state.catalog.projects else []
    return card, lambda: descriptions.tile(say, tile, *cost)


def choose_card(
    question: Question[Any],
    sentence: str,
    title: str,
    cards: Mapping[Command, tuple[Card, Callable[[], Tip]]],
    size: tuple[float, float] = (200, ROOM),
) -> Prompt:
    """Each card gives its command. Its target is named after that, as `attempt.old_sewers`."""
    names = {command: ".".join((command.verb, *command.args)) for command in cards}
    rows = math.ceil(len(cards) * (size[0] * 0.8 + GAP) / WIDEST) or 1
    columns = math.ceil(len(cards) / rows) or 1

    def draw(view: View, body: Box) -> None:
        for (command, (card, tip)), cell in zip(cards.items(), body.grid(columns, rows, GAP), strict=False):
            show(view.canvas, cell, card._replace(dim=view.refused(names[command])), 0)
            view.piece(names[command], cell, tip, 10)

    tray = Tray(title, min(columns * (size[0] + GAP) - GAP, WIDEST), rows * (size[1] + GAP) - GAP, draw, pools=True)
    return Prompt(sentence, {name: question.pick(command) for command, name in names.items()}, tray=tray)
