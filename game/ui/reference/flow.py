"""Lays a page out as strips, which are scrolled whole, so that nothing is ever cut through."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.text import ICON, kept_together, tinted, unmarked
from game.ui.reference import pictures
from game.ui.reference.book import Book, Mention
from game.ui.reference.page import Block, Faces, Gallery, Heading, Page, Paragraph, Table
from game.ui.reference.search import matches
from game.ui.table.board import pieces

TEXT, LEAD, CELL, FIGURES = 24, 27, 22, 27
LEADING = 1.52  # Wide enough that links on neighbouring lines can each be hit.
GAP, INDENT, PADDING = 12, 28, 12
CARD_HEIGHT, CARDS_ACROSS = 172, 4
LEAD_COLOUR = theme.mix(theme.TEXT, theme.GOLD, 0.3)


class Strip(NamedTuple):
    height: float
    draw: Callable[[Box], None]
    gap: float = 0  # Above it, unless it is the first in view.
    source: str = ""  # The text that it is part of.
    clings: bool = False  # It is never the last in view.


class Flow:
    def __init__(
        self, canvas: Canvas, book: Book, page: Page, width: float, query: str, opener: pictures.Opener
    ) -> None:
        self._canvas, self._book, self._width, self._query, self._opener = canvas, book, width, query, opener
        self._page, self._linked = page, {page.name}
        blocks = list(page.blocks)
        if children := [child.name for child in book.children[page.name]]:
            blocks += [*[Heading(say("reference.inside"))] * bool(blocks), Gallery(children)]
        self.strips = [*self._lines(page.lead, LEAD, LEAD_COLOUR, False)]
        for block in blocks:
            self.strips += self._block(block)

    def _block(self, block: Block) -> Iterator[Strip]:
        match block:
            case Heading(text):
                yield Strip(40, partial(self._heading, text), GAP * 1.5, text, clings=True)
            case Paragraph(text, bullet):
                yield from self._lines(text, TEXT, theme.TEXT, bullet)
            case Table():
                yield from self._table(block)
            case Faces(faces):
                yield Strip(84, partial(self._faces, faces), GAP)
            case Gallery(pages):
                for start in range(0, len(pages), CARDS_ACROSS):
                    yield Strip(CARD_HEIGHT, partial(self._cards, pages[start : start + CARDS_ACROSS]), GAP)

    def _heading(self, text: str, box: Box) -> None:
        self._canvas.text(text, box.cut_top(36)[0], 27, theme.GOLD, bold=True)
        rule = box.cut_bottom(2)[0]
        self._canvas.fill(rule, theme.faded(theme.GOLD, 130), theme.faded(theme.GOLD, 0), across=True)

    def _lines(self, text: str, size: float, colour: theme.Colour, bullet: bool) -> Iterator[Strip]:
        """Only the first mention of each page is a link."""
        links = []
        for mention in self._book.mentions(text):
            if mention.page not in self._linked:
                self._linked.add(mention.page)
                links.append(mention)
        found = matches(text, self._query)

        def draw(start: int, end: int, box: Box) -> None:
            if bullet and not start:
                self._canvas.fill(box.cut_left(INDENT)[0].middle(8).moved(-4, 0), theme.GOLD, radius=4)
            box = box.cut_left(INDENT * bullet)[1]

            def place(first: int, last: int) -> Box:
                right, width = (self._canvas.measure(text[at:last], size)[0] for at in (start, first))
                return Box(box.x + right - width, box.y, width, box.h)

            for first, last in (span for span in found if start <= span[0] < end):
                self._canvas.fill(place(first, last).inset(-2, 3), theme.faded(theme.GOLD, 70), radius=5)
            own = [Mention(max(a, start), min(b, end), page) for a, b, page in links if a < end and b > start]
            line = text[:end]
            for first, last, _ in reversed(own):
                line = line[:first] + tinted(line[first:last], theme.GLOW) + line[last:]
            for first, last, page in own:
                self._link(place(first, last), size, page)
            self._canvas.text(line[start:], box, size, colour)

        height = size * LEADING * self._canvas.text_size
        for start, end in self._breaks(text, size, self._width - INDENT * bullet - PADDING):
            yield Strip(height, partial(draw, start, end), 0 if start else GAP / 2 if bullet else GAP, text)

    def _breaks(self, text: str, size: float, width: float) -> Iterator[tuple[int, int]]:
        start = end = 0
        for word in re.finditer("[^ ]+", kept_together(text)):
            if end and self._canvas.measure(text[start : word.end()], size)[0] > width:
                yield start, end
                start = word.start()
            end = word.end()
        yield start, end

    def _link(self, box: Box, size: float, page: str) -> None:
        under = box.centre[1] + size * self._canvas.text_size * 0.5
        self._canvas.fill(Box(box.x, under, box.w - 1, 1.5), theme.faded(theme.GLOW, 120))
        pictures.link(self._canvas, "link", self._book.pages[page], box, self._opener, 5)

    def _table(self, table: Table) -> Iterator[Strip]:
        rows = [table.head, *table.rows]
        needed = [
            max(self._canvas.measure(cell, _size(cell), bold=True)[0] for cell in column)
            for column in zip(*rows, strict=True)
        ]
        widths = _shared([width + 2 * PADDING for width in needed], self._width)
        for index, row in enumerate(rows):
            tallest = max(
                self._canvas.measure(cell, _size(cell), width - PADDING * 1.5, not index)[1]
                for cell, width in zip(row, widths, strict=True)
            )
            draw = partial(self._row, row, widths, index)
            yield Strip(max(tallest + 8, 40), draw, 0 if index else GAP, " ".join(row), clings=not index)

    def _row(self, row: Sequence[str], widths: Sequence[float], index: int, box: Box) -> None:
        canvas = self._canvas
        if index % 2 == 0:
            canvas.fill(box, theme.faded(theme.RAISED, 110 if index else 255), radius=6)
        for text, width in zip(row, widths, strict=True):
            cell, box = box.cut_left(width)
            cell = cell.cut_left(PADDING)[1]
            page = self._book.terms.get(text) if index else None
            if page and page != self._page.name:
                self._link(cell.cut_left(min(cell.w, canvas.measure(text, CELL)[0]))[0], CELL, page)
                canvas.text(text, cell, CELL, theme.GLOW)
            elif text:
                canvas.text(text, cell, _size(text), theme.TEXT if index else theme.MUTED, bold=not index)

    def _faces(self, faces: Sequence[str], box: Box) -> None:
        for face, cell in zip(faces, box.spread(len(faces), box.h - 8, gap=16, align=0), strict=True):
            if face[:1].isalpha():
                pieces.die(self._canvas, cell, face)
            else:
                self._canvas.sprite("pieces/die", cell)
                self._canvas.text(face, cell, cell.h * 0.6, bold=True, align=CENTRE)

    def _cards(self, pages: Sequence[str], box: Box) -> None:
        for name, cell in zip(pages, box.columns(CARDS_ACROSS, GAP), strict=False):
            pictures.card(self._canvas, cell, self._book.pages[name], self._opener)


def _size(cell: str) -> float:
    """Icons with no words beside them are larger, so that the figures on them can be read."""
    return FIGURES if ICON in cell and not any(map(str.isalpha, unmarked(cell))) else CELL


def _shared(needed: Sequence[float], width: float) -> list[float]:
    """Spare room is shared evenly. When there is too little, the widest columns give way and wrap."""
    if sum(needed) <= width:
        return [own + (width - sum(needed)) / len(needed) for own in needed]
    most = width
    for count, own in enumerate(sorted(needed)):
        most = width / (len(needed) - count)
        if own > most:
            break
        width -= own
    return [min(own, most) for own in needed]
