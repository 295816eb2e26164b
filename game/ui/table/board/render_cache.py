"""Keeps each part of the table as a picture, under a small immutable view of what it shows."""

from collections.abc import Hashable
from typing import Protocol

from game.kit.canvas import Canvas
from game.kit.geometry import Box

SPILL = 8  # How far a part may usually draw outside its box.


class PartView(Hashable, Protocol):
    """A `NamedTuple` of plain values. It never sees the game, so its picture cannot go stale."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        """Draw it. Targets are made by whoever shows it."""


def show(canvas: Canvas, box: Box, part: PartView, spill: float = SPILL) -> None:
    """Draw a part over what is there."""
    canvas.layer((id(type(part)), part), box, part.paint, spill)


def show_opaque(canvas: Canvas, box: Box, part: PartView) -> None:
    """Draw a part that fills its box."""
    canvas.layer((id(type(part)), part), box, part.paint, None)


def prepare_opaque(canvas: Canvas, box: Box, part: PartView) -> None:
    """Have a part ready for `show_opaque`."""
    canvas.prepare((id(type(part)), part), box, part.paint, None)
