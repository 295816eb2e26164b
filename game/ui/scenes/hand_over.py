"""Hides the table while the mouse changes hands round a secret choice."""

from collections.abc import Callable

from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.session.game import Game
from game.session.wording import table_names
from game.ui import style
from game.ui.shell import Shell

LOOK_SECONDS = 4


class HandOverScene(Scene):
    def __init__(
        self, shell: Shell, game: Game, who: int | None, others: Callable[[], list[Button]], then: Callable[[], None]
    ) -> None:
        """With nobody to pass to, it calls everyone back to look, and then goes on by itself."""
        self._game, self.who, self._others, self._then = game, who, others, then
        self._left: float | None = LOOK_SECONDS if who is None else None

    def draw(self, canvas: Canvas) -> None:
        path = None if self.who is None else self._game.state.seats[self.who].path
        canvas.backdrop(f"paths/{path}" if path else "scenery/title")
        canvas.shade(canvas.box, 120)
        box = canvas.box.middle(900, 500)
        canvas.shadow(box)
        canvas.panel(box, theme.faded(theme.PANEL, 235), style.path_colour(path) if path else theme.GLOW, 16)
        emblem, rest = box.inset(40, 32).cut_top(140, 14)
        canvas.sprite(f"icons/{path}" if path else "pieces/rift", emblem)
        title, rest = rest.cut_top(76, 6)
        buttons, words = rest.cut_bottom(60, 16)
        key, name = (
            ("everyone", "") if self.who is None else ("one", table_names(self._game.setup, self._game.state)[self.who])
        )
        colour = style.path_colour(path) if path else theme.GOLD
        canvas.text(say(f"hand_over.{key}.title", name=name), title, 56, colour, bold=True, align=CENTRE, elide=True)
        canvas.text(say(f"hand_over.{key}.text"), words, 25, align=CENTRE)
        back, ready = buttons.middle(680, buttons.h).cut_left(290, 24)
        widgets.segments(canvas, back, self._others(), -1, theme.HEADING)
        widgets.button(canvas, ready, Button("continue", say(f"hand_over.{key}.button"), self._go_on, True), 26)

    def wait(self) -> float | None:
        return self._left

    def update(self, seconds: float) -> None:
        if self._left is not None:
            self._left -= seconds
            if self._left <= 0:
                self._go_on()

    def _go_on(self) -> None:
        self.stage.pop()
        self._then()
