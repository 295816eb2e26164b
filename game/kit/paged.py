"""A panel with a list, newest first, that is shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.core.text import say
from game.kit import widgets
from game.kit.canvas import CENTRE, Canvas, Target
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.kit.widgets import Button

T = TypeVar("T")
PAGES_WIDTH = 560


class Paged(Overlay):
    def __init__(self, rows: int) -> None:
        self._length, self._page, self._last = rows, 0, 0

    def in_view(self, items: Sequence[T]) -> Sequence[T]:
        """The items on the current page."""
        self._last = max(len(items) - 1, 0) // self._length
        self._page = min(self._page, self._last)
        return items[self._page * self._length : (self._page + 1) * self._length]

    def turn(self, pages: int) -> None:
        """Go forward or back by some pages, stopping at either end."""
        self._page = min(max(self._page + pages, 0), self._last)

    def draw_pages(self, canvas: Canvas, box: Box) -> None:
        """Draw the page number between the buttons that turn it."""
        newer, number, older = box.columns(3, 10)
        canvas.text(say("load.page", page=self._page + 1, pages=self._last + 1), number, 21, align=CENTRE)
        for name, cell, pages in (("newer", newer, -1), ("older", older, 1)):
            action = partial(self.turn, pages) if 0 <= self._page + pages <= self._last else None
            widgets.button(canvas, cell, Button(name, say(f"load.{name}"), action, hint=say("load.turn")))

    def scroll(self, target: Target | None, steps: int) -> None:
        self.turn(-steps)
        self.stage.redraw()

    def key(self, key: int, modifiers: int) -> None:
        self.scroll(None, {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}.get(key, 0))
