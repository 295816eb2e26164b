"""The list at the side: the open chapter's pages, or what a search found."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.text import unmarked
from game.ui.reference import pictures
from game.ui.reference.book import Book
from game.ui.reference.contents import HOME
from game.ui.reference.flow import Strip
from game.ui.reference.page import Page
from game.ui.reference.search import Hit, matches

ROW, HIT_ROW, INDENT = 42, 60, 16
LEAD_IN = 8  # Letters shown before a word that was found.


def chapter(canvas: Canvas, book: Book, current: str, opener: pictures.Opener) -> list[Strip]:
    """Only the sections that lead to the current page are unfolded. Each strip's source is its page."""
    unfolded = book.ancestry(current)

    def listed(page: Page, depth: int) -> Iterator[tuple[Page, int]]:
        yield page, max(depth - 1, 0)
        for child in book.children[page.name] if page in unfolded else ():
            yield from listed(child, depth + 1)

    rows = listed(unfolded[0], 0) if unfolded else ((book.pages[name], 0) for name in book.pages[HOME].see)
    return [
        Strip(ROW, partial(row, canvas, "entry", page, opener, chosen=page.name == current, depth=depth), 2, page.name)
        for page, depth in rows
    ]


def results(
    canvas: Canvas, book: Book, hits: Sequence[Hit], query: str, current: str, opener: pictures.Opener
) -> list[Strip]:
    """A strip for each search hit, with the passage that matched."""

    def note(hit: Hit) -> str:
        passage = " ".join(unmarked(hit.passage).split())
        found = next((start for start, _ in matches(passage, query)), 0)
        start = passage.rfind(" ", 0, max(found - LEAD_IN, 0)) + 1
        return f"{'…' * bool(start)}{passage[start:]}" or book.pages[hit.page.parent or HOME].title

    def draw(hit: Hit, box: Box) -> None:
        row(canvas, "entry", hit.page, opener, box, chosen=hit.page.name == current, note=note(hit))

    return [Strip(HIT_ROW, partial(draw, hit), 2, hit.page.name) for hit in hits]


def row(
    canvas: Canvas,
    kind: str,
    page: Page,
    opener: pictures.Opener,
    box: Box,
    *,
    chosen: bool = False,
    depth: int = 0,
    note: str = "",
) -> None:
    """Draw a sidebar row that opens a page."""
    if chosen:
        canvas.panel(box, theme.mix(theme.PANEL, theme.GLOW, 0.3), theme.GLOW, 8)
    thumbnail, words = box.inset(4).cut_left(INDENT * depth)[1].cut_left(box.h - 8, 10)
    pictures.picture(canvas, thumbnail, page.art, 6)
    if note:
        words, below = words.cut_top(28)
        canvas.text(note, below, theme.SMALL, theme.MUTED, elide=True)
    canvas.text(page.title, words if note else words.middle(words.w, box.h), 21, bold=chosen, elide=bool(note))
    pictures.link(canvas, kind, page, box, opener)
