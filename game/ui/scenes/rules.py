"""The rules reference: chapters above, a list or a search at the side, and the open page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import pygame

from game.catalog.catalog import Catalog
from game.core.text import say
from game.kit import fields, theme, widgets
from game.kit.canvas import Canvas, Target
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.kit.tabs import tabs
from game.kit.text_field import CARET_KEYS, TextField
from game.kit.widgets import Button
from game.ui import style
from game.ui.reference import pictures, sidebar
from game.ui.reference.book import book_for
from game.ui.reference.contents import CONTENTS, HOME
from game.ui.reference.flow import Flow
from game.ui.reference.history import History, Place
from game.ui.reference.page import Page
from game.ui.reference.scroller import Scroller, grip
from game.ui.reference.search import Hit, Index
from game.ui.shell import Shell

SIDE, PLATE = 340, 340
LONGEST_QUERY = 60
WHEEL = 100  # How far one notch scrolls.
SEARCH = "search"
NEIGHBOUR = 380  # The width of the buttons to the pages before and after.


class RulesScene(Overlay):
    arrows = (pygame.K_UP, pygame.K_DOWN)
    typing_in = home_field = SEARCH
    keys_when_empty = (*CARET_KEYS, pygame.K_BACKSPACE, pygame.K_RETURN)

    def __init__(self, shell: Shell, catalog: Catalog, page: str = HOME) -> None:
        self.book, self.history = book_for(catalog), History(Place(page))
        self._article = self._list = Scroller((), 0)  # As they were last drawn.
        self._laid_out: object = None
        self._hits: tuple[str, list[Hit]] = "", []
        self._list_top, self._list_box, self._article_box = 0, Box(0, 0, 0, 0), Box(0, 0, 0, 0)
        self._dragged: Box | None = None  # The one whose bar is being held.
        self._reveal = page  # The entry that the list must bring into view.
        self._focus = SEARCH
        self._erasing = False
        self.fields = {SEARCH: TextField("", LONGEST_QUERY, self._typed, self._enter_search)}

    @property
    def shown(self) -> Page:
        return self.book.pages[self.history.here.page]

    @cached_property
    def _index(self) -> Index:
        return Index(self.book)

    def _found(self, query: str) -> list[Hit]:
        if query != self._hits[0]:
            self._hits = query, self._index.search(query)
        return self._hits[1]

    # Moving about

    def _go(self, place: Place) -> None:
        self.history.go(place)
        self._arrived()

    def _arrived(self) -> None:
        self._reveal, self._erasing = self.history.here.page, False
        self.fields[SEARCH].set(self.history.here.query)
        self.stage.redraw()

    def _open(self, page: str) -> None:
        self._go(Place(page))

    def _open_hit(self, page: str) -> None:
        self._go(Place(page, self.history.here.query, None))

    def _back(self) -> None:
        self.history.back()
        self._arrived()

    def _search(self, query: str) -> None:
        here = self.history.here
        self._focus, self._list_top = SEARCH, 0
        if query:
            hits = self._found(query)
            self._go(Place(hits[0].page.name if hits else here.page, query, None, previewed=True))
        elif here.previewed:
            self._back()
        else:
            self.history.here = replace(here, query="")
            self._arrived()

    def _enter_search(self) -> None:
        if hits := self._found(self.history.here.query):
            self._open_hit(hits[0].page.name)
            self._focus = f"entry.{hits[0].page.name}"

    def _scroll_to(self, top: int) -> None:
        self.history.scroll_to(top)
        self.stage.redraw()

    def _turn(self, step: int) -> None:
        self._scroll_to(self._article.paged(self.history.here.top or 0, step))

    # Input

    def _typed(self, query: str) -> None:
        self._search(query)
        self._erasing = True  # A held Backspace stops when the field is empty.
        self.stage.focus(None)  # So that Enter opens what was found.

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE and not self._erasing:
            self._back()
        elif key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if key == pygame.K_PAGEDOWN else -1)
        elif key in self.arrows:
            self._scroll_to(self._article.moved(self.history.here.top or 0, WHEEL if key == pygame.K_DOWN else -WHEEL))
        elif key in (pygame.K_HOME, pygame.K_END):
            self._scroll_to(0 if key == pygame.K_HOME else len(self._article.strips))

    def escape(self) -> None:
        self._search("") if self.history.here.query else self.cancel()

    def explain(self, target: Target) -> bool:
        page = target.name.partition(".")[2]
        if page in self.book.pages:
            self._open(page)
        return page in self.book.pages

    def scroll(self, target: Target | None, steps: int) -> None:
        if self.stage.pointer[0] < grip(self._list_box).right and self._list.strips:
            self._list_top = self._list.moved(self._list_top, -steps * WHEEL)
            self.stage.redraw()
        else:
            self._scroll_to(self._article.moved(self.history.here.top or 0, -steps * WHEEL))

    def press(self, target: Target | None) -> bool:
        boxes = (self._article_box, self._list_box) if self._list.strips else (self._article_box,)
        self._dragged = next((box for box in boxes if grip(box).holds(self.stage.pointer)), None)
        return self._dragged is not None

    def interrupt(self) -> None:
        self._dragged = None

    def release(self, target: Target | None) -> None:
        self.update(0)
        self._dragged = None

    def update(self, seconds: float) -> None:
        if box := self._dragged:
            share = (self.stage.pointer[1] - box.y) / box.h
            if box == self._article_box:
                self._scroll_to(self._article.dragged(share))
            elif self._list.strips:
                self._list_top = self._list.dragged(share)
                self.stage.redraw()

    def hover(self, target: Target | None) -> None:
        """The list moves along under the keyboard's focus."""
        if self.stage.keyboard and target and target.name != self._focus:
            self._focus = target.name
            if target.name.startswith("entry."):
                self._reveal = target.name.removeprefix("entry.")
                self.stage.redraw()

    def tab_order(self, targets: Sequence[Target]) -> list[Target]:
        """It starts where the focus was, so that the focus stays with a thing that has scrolled."""
        order = [target for target in targets if target.action]
        names = [target.name for target in order]
        start = next(names.index(name) for name in (self._focus, SEARCH) if name in names)
        return order[start:] + order[:start]

    def keeps_focus(self, target: Target) -> bool:
        return target.name == self._focus and target.action is not None

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        head, rest = self.panel(canvas, 1820, 1000).cut_top(48, 10)
        chapters, body = rest.cut_top(48, 16)
        side, page = body.cut_left(SIDE, 40)
        self._head(canvas, head)
        self._tabs(canvas, chapters)
        self._side(canvas, side)
        margin, text = page.cut_right(PLATE, 44)
        self._text(canvas, text)
        self._margin(canvas, margin)

    def _head(self, canvas: Canvas, box: Box) -> None:
        close, rest = box.cut_right(165, 10)
        back, rest = rest.cut_right(165, 10)
        home, rest = rest.cut_right(165, 10)
        canvas.text(say("rules.title"), rest, 36, theme.GOLD, bold=True)
        contents = Button(f"page.{HOME}", self.book.pages[HOME].title, partial(self._open, HOME))
        widgets.button(canvas, home, contents, theme.HEADING, chosen=self.shown.name == HOME)
        spec = Button(
            "back", say("button.back"), self._back if self.history.behind else None, hint=say("reference.back_hint")
        )
        widgets.button(canvas, back, spec, theme.HEADING)
        widgets.button(canvas, close, Button("close", say("button.close"), self.cancel, True), theme.HEADING)

    def _tabs(self, canvas: Canvas, box: Box) -> None:
        chapters, inside = [page.name for page in self.book.children[HOME]], self.book.ancestry(self.shown.name)
        specs = [
            Button(
                f"page.{name}",
                f"{style.glyph(CONTENTS[name].icon)} {self.book.pages[name].title}",
                partial(self._open, name),
            )
            for name in chapters
        ]
        tabs(canvas, box, specs, chapters.index(inside[0].name) if inside else -1, 21)

    def _side(self, canvas: Canvas, box: Box) -> None:
        query, current = self.history.here.query, self.shown.name
        field, rest = box.cut_top(48, 6)
        fields.draw(canvas, field, SEARCH, self.fields[SEARCH], True, say("reference.search"))
        if query:
            strips = sidebar.results(canvas, self.book, self._found(query), query, current, self._open_hit)
            caption = say("reference.found", count=len(strips))
        else:
            strips = sidebar.chapter(canvas, self.book, current, self._open)
            caption = say("reference.start" if current == HOME else "reference.inside")
        label, rest = rest.cut_top(30, 2)
        widgets.caption(canvas, label, caption)
        self._list, self._list_box = Scroller(strips, rest.h), rest
        if not strips:
            canvas.text(say("reference.nothing"), rest.cut_top(120)[0], 21, theme.MUTED, down=0)
            return
        top, names = self._list.clamped(self._list_top), [strip.source for strip in strips]
        if self._reveal in names:  # With its neighbours, so that the arrow keys can go on to them.
            at = names.index(self._reveal)
            top = max(min(top, at - 1), self._list.top_for(min(at + 1, len(names) - 1)))
        self._list_top, self._reveal = top, ""
        self._list.draw(canvas, rest, top)

    def _text(self, canvas: Canvas, box: Box) -> None:
        page, here = self.shown, self.history.here
        title, rest = box.cut_top(58, 8)
        foot, body = rest.cut_bottom(42, 10)
        canvas.text(page.title, title, 46, bold=True)
        layout = page.name, here.query, canvas, canvas.scale, canvas.text_size
        if layout != self._laid_out:
            self._laid_out = layout
            self._article = Scroller(Flow(canvas, self.book, page, body.w, here.query, self._open).strips, body.h)
        top = self._article.clamped(self._passage() if here.top is None else here.top)
        self.history.scroll_to(top)
        self._article_box = body
        self._article.draw(canvas, body, top)
        self._foot(canvas, foot, top)

    def _passage(self) -> int:
        """The top that shows what a search matched."""
        wanted = {hit.passage for hit in self._found(self.history.here.query) if hit.page is self.shown} - {""}
        lines = [index for index, strip in enumerate(self._article.strips) if strip.source in wanted]
        return lines[0] - 1 if lines and lines[-1] >= self._article.end(0) else 0

    def _foot(self, canvas: Canvas, box: Box, top: int) -> None:
        previous, rest = box.cut_left(NEIGHBOUR, 10)
        following, middle = rest.cut_right(NEIGHBOUR, 10)
        for name, step, cell in (("previous", -1, previous), ("next", 1, following)):
            page = self.book.neighbour(self.shown.name, step)
            label = say(f"reference.{name}", title=page.title)
            widgets.button(canvas, cell, Button(name, label, partial(self._open, page.name)))
        more = self._article.end(top) < len(self._article.strips)
        if top or more:
            hint = say("reference.scroll_hint")
            up = Button("up", say("reference.up"), partial(self._turn, -1) if top else None, hint=hint)
            down = Button("down", say("reference.down"), partial(self._turn, 1) if more else None, more, hint)
            widgets.segments(canvas, middle, [up, down], -1)

    def _margin(self, canvas: Canvas, box: Box) -> None:
        page = self.shown
        rest = pictures.plate(canvas, box.cut_top(8)[1], page.art)
        related = [name for name in dict.fromkeys((*page.see, page.parent)) if name in self.book.pages and name != HOME]
        if related and page.name != HOME:
            label, rest = rest.cut_top(30, 2)
            widgets.caption(canvas, label, say("reference.see"))
            for name in related:
                cell, rest = rest.cut_top(sidebar.ROW + 6, 2)
                sidebar.row(canvas, "see", self.book.pages[name], self._open, cell)
