"""Small panels over another scene."""

from collections.abc import Callable

from game.core.errors import BadInput
from game.core.text import printable, say
from game.kit import fields, theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.text_field import TextField
from game.kit.widgets import Button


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

    def __init__(
        self,
        text: str,
        label: str,
        action: Callable[[], None] | None = None,
        careful: bool = False,
        aside: Button | None = None,
    ) -> None:
        """When `careful`, Cancel is the button that stands out. An `aside` is a button that leaves it open."""
        self._aside = aside
        self.text, self._label, self._action, self._careful = text, label, action, careful

    def draw(self, canvas: Canvas) -> None:
        height = min(canvas.measure(self.text, 25, 640)[1], 600)
        buttons, words = self.panel(canvas, 640, height + 80).cut_bottom(52, 28)
        canvas.text(self.text, words, 25, align=CENTRE, elide=True)
        specs = [Button("cancel", say("button.cancel"), self.cancel, self._careful)] if self._action else []
        specs += [self._aside] if self._aside else []
        specs.append(Button("confirm", self._label, self._confirm, not self._careful))
        widgets.button_row(canvas, buttons, specs, 220, 24, theme.HEADING)

    def _confirm(self) -> None:
        self.stage.pop()
        if self._action:
            self._action()


class Entry(Overlay):
    """Asks for a line of text. It stays open, with the reason, if the answer is refused."""

    typing_in = home_field = "text"

    def __init__(self, question: str, text: str, longest: int, label: str, accept: Callable[[str], None]) -> None:
        self._question, self._label, self._accept = question, label, accept
        self._field, self._refusal = TextField(text, longest, self._edited, self._confirm), ""
        self.fields = {self.home_field: self._field}

    @property
    def text(self) -> str:
        return self._field.text

    def draw(self, canvas: Canvas) -> None:
        question, rest = self.panel(canvas, 1000, 270).cut_top(66, 8)
        canvas.text(self._question, question, 25, align=CENTRE)
        line, rest = rest.cut_top(56, 6)
        fields.draw(canvas, line, self.home_field, self._field, focused=True, primary=True)
        buttons, note = rest.cut_bottom(52, 6)
        warning = self._refusal or fields.font_warning(canvas, self.text)
        canvas.text(warning, note, 21, theme.LOSS, align=CENTRE, elide=True)
        specs = [
            Button("cancel", say("button.cancel"), self.cancel),
            Button("confirm", self._label, self._confirm, True),
        ]
        widgets.button_row(canvas, buttons, specs, 220, 24, theme.HEADING)

    def _edited(self, _: str) -> None:
        self._refusal = ""

    def _confirm(self) -> None:
        try:
            self._accept(self.text.strip())
        except BadInput as error:
            self._refusal = printable(str(error))
        else:
            self.cancel()
