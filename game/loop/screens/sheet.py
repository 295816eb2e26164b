"""A page over another scene, in The LOOP's colours."""

from game.kit.canvas import Canvas
from game.kit.dialogs import Overlay
from game.kit.geometry import Box
from game.loop.screens import style


class Sheet(Overlay):
    def panel(self, canvas: Canvas, w: float, h: float) -> Box:
        canvas.button_colours = style.BUTTONS
        box = canvas.box.middle(w + 64, h + 56)
        canvas.shade(canvas.box, 165)
        canvas.shadow(box)
        style.panel(canvas, box, style.PINK)
        return box.inset(32, 28)
