"""A list, newest first, that is shown a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame

from game.catalog.text import say
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.widgets import Button

T = TypeVar("T")
WIDTH = 560
KEYS = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}  # As turns of the wheel.


class Pager:
    def __init__(self, rows: int) -> None:
        self._rows, self._page, self._last = rows, 0, 0

    def turn(self, items: Sequence[T], pages: int) -> Sequence[T]:
        """Returns what is then in view."""
        self._last = max(len(items) - 1, 0) // self._rows
        self._page = min(max(self._page + pages, 0), self._last)
        return items[self._page * self._rows : (self._page + 1) * self._rows]

    def draw(self, canvas: Canvas, box: Box, turn: Callable[[int], None]) -> None:
        newer, number, older = box.columns(3, 10)
        canvas.text(say("load.page", page=self._page + 1, pages=self._last + 1), number, 21, align=CENTRE)
        for name, cell, pages in (("newer", newer, -1), ("older", older, 1)):
            action = partial(turn, pages) if 0 <= self._page + pages <= self._last else None
            widgets.button(canvas, cell, Button(name, say(f"load.{name}"), action, hint=say("load.turn")))
