"""A scene that shows the table, with its prompt bar and its inspector."""

from collections.abc import Sequence
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.text import tinted
from game.kit.widgets import Button
from game.loop.screens import panels, ring_view, style
from game.loop.screens.view import View

BUTTON_TEXT = 21
NARROWEST = 120  # Of a button.


class Prompt(NamedTuple):
    sentence: str
    buttons: Sequence[Button] = ()


class BoardScene(Scene):
    docks_tips = True
    room: tuple[Box, ...] = ()  # Where tips are shown.

    def draw_table(self, canvas: Canvas, view: View, prompt: Prompt, resting: Tip, team: bool = True) -> None:
        """`resting` is what the inspector shows while nothing is pointed at."""
        self.room, canvas.button_colours = (view.layout.inspector,), style.BUTTONS
        ring_view.draw(canvas, view)
        for part in (panels.headquarters, panels.open_missions, panels.recent_log, panels.tile, panels.hand):
            part(canvas, view)
        if team:
            panels.team(canvas, view)
        self._inspect(canvas, resting)
        self._prompt_bar(canvas, view, prompt)

    def _prompt_bar(self, canvas: Canvas, view: View, prompt: Prompt) -> None:
        style.panel(canvas, view.layout.prompt, style.AGENT_COLOURS[view.look(view.seat)])
        room = view.layout.prompt.inset(6)
        widths = [max(widgets.button_width(canvas, spec, BUTTON_TEXT), NARROWEST) for spec in prompt.buttons]
        spare, extra = room.w - 280 - (NARROWEST + 6) * len(widths), sum(widths) - NARROWEST * len(widths)
        share = min(1, spare / max(extra, 1))  # Only the long ones give way.
        for spec, width in zip(reversed(prompt.buttons), reversed(widths), strict=True):
            cell, room = room.cut_right(NARROWEST + (width - NARROWEST) * share, 6)
            widgets.button(canvas, cell, spec, BUTTON_TEXT)
            if spec.name in view.marked:
                canvas.glow(cell, style.CREAM)
        canvas.text(prompt.sentence, room.inset(10, -3), 23, style.CREAM, elide=True)

    def _inspect(self, canvas: Canvas, tip: Tip) -> None:
        room = style.panel(canvas, self.room[0]).inset(2, 6)
        if tip.picture:
            art, room = room.cut_top(132, 6)
            if tip.picture.startswith(("loop_starters", "loop_artifacts", "loop/foo_portrait")):
                canvas.picture(tip.picture, art, 10)
            else:
                canvas.sprite(tip.picture, art)
        title, room = room.cut_top(36, 4)
        canvas.text(tip.title, title, 26, theme.GOLD, bold=True, elide=True)
        lines = [*tip.lines, *[tinted(tip.warning, style.RED)] * bool(tip.warning)]
        if widgets.paragraphs_height(canvas, room.w, lines, theme.SMALLEST / canvas.text_size + 1) > room.h:
            canvas.text("\n".join(lines), room, theme.SMALLEST, down=0, elide=True)
        else:
            widgets.paragraphs(canvas, room, lines, 21)

    def draw_tip(self, canvas: Canvas, tip: Tip, target: Target) -> None:
        self._inspect(canvas, tip)
        for other in self.stage.targets():
            if other.name in tip.marks:
                canvas.outline(other.box, style.CREAM, 3, other.radius)
