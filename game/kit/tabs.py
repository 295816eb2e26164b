"""A row of alternatives whose labels differ much in length."""

from collections.abc import Sequence

from game.kit import widgets
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.widgets import Button

GAP = 6


def tabs(canvas: Canvas, box: Box, specs: Sequence[Button], chosen: int, size: float) -> None:
    """As `widgets.segments`, but each is as wide as its label, with an equal share of the spare room."""
    widths = [canvas.measure(spec.label, size, bold=True)[0] for spec in specs]
    spare = (box.w - GAP * (len(specs) - 1) - sum(widths)) / len(specs)
    for index, (spec, width) in enumerate(zip(specs, widths, strict=True)):
        cell, box = box.cut_left(width + spare, GAP)
        widgets.button(canvas, cell, spec, size, chosen=index == chosen)
