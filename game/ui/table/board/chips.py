"""The modules' small cards: the shelf under the Timeline, and the annex above a seat's board."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.ui import descriptions, glyphs, style
from game.ui.table.board import crew, pieces, spots
from game.ui.table.board.extensions import Chip, extensions
from game.ui.table.board.layout import GAP, SHELF
from game.ui.table.board.render_cache import show, show_opaque
from game.ui.table.board.view import View

NAMED = 150  # A narrower chip has room only for its icons.


class ChipView(NamedTuple):
    sprite: str
    title: str
    icons: str
    marker: str = ""  # The Path marker on a Free Action that has been used.
    spent: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.faded(theme.mix(style.DUSK, theme.RAISED, 0.7), 240), theme.EDGE, 8)
        picture, words = box.inset(3).cut_left(box.h - 6, 5)
        one_line, lines = self.icons.replace("\n", " "), self.icons.split("\n")
        fits = partial(canvas.fits, size=theme.SMALL, width=words.w, bold=True)
        if box.w >= NAMED and fits(self.title) and canvas.measure(one_line, theme.SMALL, bold=True)[0] <= words.w:
            lines = [self.title, one_line]
        elif not all(map(fits, lines)):  # Its tip has the rest.
            picture, lines = box.inset(3).middle(picture.w), []
        pieces.art(canvas, picture, self.sprite, 6)
        if self.spent:
            pieces.shade(canvas, picture, 6)
        if self.marker:
            crew.free_marker(canvas, picture.middle(30), self.marker)
        for line, row in zip(lines, words.inset(0, -2).rows(len(lines) or 1), strict=False):
            canvas.text(line, row, theme.SMALL if line == self.title else 18, bold=True)


class AnnexView(NamedTuple):
    colour: Colour

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.mix(style.DUSK, self.colour, 0.07), theme.mix(style.DUSK, self.colour, 0.16))


def of_card(view: View, source: str, sprite: str, width: float = 200) -> Chip:
    """The chip for an ability that a seat has, from its declaration."""
    ability, name = view.state.catalog.abilities[source], view.say.name(source)
    icons = "\n".join(glyphs.face(ability))
    return Chip(source, sprite, name, icons, partial(_card_tip, view, source, sprite), width)


def _card_tip(view: View, source: str, sprite: str) -> Tip:
    ability = view.state.catalog.abilities[source]
    return Tip(view.say.name(source), descriptions.ability(view.say, ability), sprite, "\n".join(glyphs.face(ability)))


def _in_a_row(chips: Sequence[Chip], box: Box) -> Iterator[tuple[Chip, Box]]:
    share = min(1, (box.w - GAP * (len(chips) - 1)) / max(sum(chip.width for chip in chips), 1))
    for chip in chips:
        cell, box = box.cut_left(chip.width * share, GAP)
        yield chip, cell


def draw_shelf(view: View, sky: Box) -> None:
    """Draw what the modules have on offer, along the top of the sky."""
    chips = [chip for extension in extensions(view.state) for chip in extension.shelf(view)]
    for chip, cell in _in_a_row(chips, sky.cut_top(4)[1].cut_top(SHELF - 2)[0].inset(GAP, 0)):
        show(view.canvas, cell, ChipView(chip.sprite, chip.title, chip.icons), 0)
        view.piece(chip.name, cell, chip.tip)


def draw_annex(view: View, box: Box, who: int) -> None:
    """Draw what the modules add to a seat's board."""
    seat = view.state.seats[who]
    chips = [chip for extension in extensions(view.state) for chip in extension.annex(view, who)]
    show_opaque(view.canvas, box, AnnexView(view.colour(who)))
    for chip, cell in _in_a_row(chips, box.inset(8, 3)):
        marker = view.emblem(who) if chip.name in seat.used else ""
        spent = bool(marker) or bool(spots.standing_on(view, who, chip.name))
        show(view.canvas, cell, ChipView(chip.sprite, chip.title, chip.icons, marker, spent), 0)
        spots.worker_on(view, cell.cut_left(cell.h)[0].inset(0, 3), who, chip.name)
        view.piece(chip.name, cell, chip.tip)
