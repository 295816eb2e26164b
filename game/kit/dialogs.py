"""Small panels over another scene."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.core.errors import BadInput
from game.core.text import printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button

if TYPE_CHECKING:
    pass


class Overlay(Scene):
    opaque = False

    def panel(self, canvas: Canvas, w: float, h: float) -> Box:
        """Dims what is below, and returns the room inside a panel."""
        box = canvas.box.middle(w + 64, h + 56)
        canvas.shade(canvas.box, 165)
        canvas.shadow(box)
        canvas.panel(box, theme.PANEL, theme.mix(theme.GLOW, theme.EDGE, 0.4), 14)
        return box.inset(32, 28)

    def page(self, canvas: Canvas, title: str, w: float, h: float) -> Box:
        """A panel with a title and a Close button."""
        head, body = self.panel(canvas, w, h).cut_top(52, 18)
        close, rest = head.cut_right(160)
        canvas.text(title, rest, 36, theme.GOLD, bold=True)
        widgets.button(canvas, close, Button("close", say("button.close"), self.cancel, True), theme.HEADING)
        return body

    def cancel(self) -> None:
        self.stage.pop()


class Dialog(Overlay):
    """Asks before going ahead; with no action, only tells."""

    def __init__(self, text: str, label: str, action: Callable[[], None] | None = None, careful: bool = False) -> None:
        """When `careful`, Cancel is the button that stands out."""
        self.text, self._label, self._action, self._careful = text, label, action, careful

    def draw(self, canvas: Canvas) -> None:
        height = min(canvas.measure(self.text, 25, 640)[1], 600)
        buttons, words = self.panel(canvas, 640, height + 80).cut_bottom(52, 28)
        canvas.text(self.text, words, 25, align=CENTRE, elide=True)
        specs = [Button("cancel", say("button.cancel"), self.cancel, self._careful)] if self._action else []
        specs.append(Button("confirm", self._label, self._confirm, not self._careful))
        widgets.button_row(canvas, buttons, specs, 220, 24, theme.HEADING)

    def _confirm(self) -> None:
        self.stage.pop()
        if self._action:
            self._action()


class Entry(Overlay):
    """Asks for a line of text. It stays open, with the reason, if the answer is refused."""

    def __init__(self, question: str, text: str, longest: int, label: str, accept: Callable[[str], None]) -> None:
        self._question, self.text, self._longest, self._label, self._accept = (
            question,
            printable(text),
            longest,
            label,
            accept,
        )
        self._refusal = ""

    def draw(self, canvas: Canvas) -> None:
        question, rest = self.panel(canvas, 1000, 270).cut_top(66, 8)
        canvas.text(self._question, question, 25, align=CENTRE)
        line, rest = rest.cut_top(56, 6)
        widgets.field(
            canvas, line, Button("text", self.text, self._confirm_by_key, True, self._question), "", focused=True
        )
        buttons, refusal = rest.cut_bottom(52, 6)
        canvas.text(self._refusal, refusal, 21, theme.LOSS, align=CENTRE, elide=True)
        specs = [
            Button("cancel", say("button.cancel"), self.cancel),
            Button("confirm", self._label, self._confirm, True),
        ]
        widgets.button_row(canvas, buttons, specs, 220, 24, theme.HEADING)

    def typed(self, text: str) -> None:
        self.text = printable(self.text + text)[: self._longest]
        self.stage.redraw()

    def key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_BACKSPACE:
            self.text = "" if modifiers & pygame.KMOD_CTRL else self.text[:-1]
            self.stage.redraw()

    def _confirm_by_key(self) -> None:
        if self.stage.keyboard:
            self._confirm()

    def _confirm(self) -> None:
        try:
            self._accept(self.text.strip())
        except BadInput as error:
            self._refusal = printable(str(error))
        else:
            self.cancel()
