"""Dims the table but for what a step is about, and points at that."""

import math
from collections.abc import Iterable, Sequence

from game.kit import theme
from game.kit.canvas import Canvas, Target
from game.kit.geometry import Box, Point
from game.kit.motion import between

DIM = 135
MARGIN = 5
ARROW = 62  # Its length.
SHAPE = ((0, 0), (30, -25), (30, -10), (ARROW, -10), (ARROW, 10), (30, 10), (30, 25))  # From the tip backwards.
SIDES = ((0, -1), (0, 1), (1, 0), (-1, 0))
DOT_SPACING = 22


def box_of(name: str, targets: Iterable[Target]) -> Box | None:
    """A piece that is drawn twice, as in a tray, is meant where it is largest."""
    return max((target.box for target in targets if target.name == name), key=lambda b: round(b.w * b.h), default=None)


def boxes_of(names: Iterable[str], targets: Sequence[Target]) -> list[Box]:
    """Of those that are in view: another seat's board, or a lowered tray, hides some."""
    return [box for name in names if (box := box_of(name, targets))]


def union(boxes: Sequence[Box]) -> Box:
    """The smallest box around all the boxes."""
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def merged(boxes: Iterable[Box]) -> list[Box]:
    """Neighbours share one outline."""
    found: list[Box] = []
    for box in boxes:
        near = [other for other in found if other.inset(-2 * MARGIN).overlap(box)]
        found = [*(other for other in found if other not in near), union([box, *near])]
    return found


def dim(canvas: Canvas, lit: Sequence[Box]) -> None:
    """Darken everything but the lit boxes."""
    rects = [canvas.rect(box.inset(-MARGIN)).clip(canvas.surface.get_rect()) for box in lit]
    kept = [(canvas.surface.subsurface(rect).copy(), rect) for rect in rects]
    canvas.shade(canvas.box, DIM)
    canvas.surface.blits(kept)


def ring(canvas: Canvas, box: Box, strong: bool = True) -> None:
    """Draw a ring around what a step points to."""
    if strong:
        canvas.halo(box.inset(-MARGIN), theme.faded(theme.GOLD, 220), 16, 10)
    canvas.outline(box.inset(-MARGIN), theme.GOLD if strong else theme.MUTED, 4 if strong else 2, 10)


def arrow(canvas: Canvas, at: Box, keep_clear: Sequence[Box]) -> None:
    """From the side where it hides least: nothing that is lit if it can, then no words, then nothing to click."""
    usable = [target.box for target in canvas.targets if target.action]
    words = [Box(*(n / canvas.scale for n in written.rect)) for written in canvas.written]

    def hidden(side: tuple[int, int]) -> list[float]:
        x, y = _edge(at, side)
        room = Box.around((x + side[0] * ARROW / 2, y + side[1] * ARROW / 2), ARROW - 10)
        covered = (sum(room.overlap(box) for box in boxes) for boxes in (keep_clear, words, usable))
        return [round(area) for area in (room.w * room.h - room.overlap(canvas.box), *covered)]

    side = min(SIDES, key=hidden)
    _arrow(canvas, _edge(at, side), side)


def trail(canvas: Canvas, start: Box, end: Box, keep_clear: Sequence[Box]) -> None:
    """The way of a drag, as dots that pass under whatever is lit."""
    count = round(math.dist(start.centre, end.centre) / DOT_SPACING)
    for point in (between(start.centre, end.centre, index / count) for index in range(1, count)):
        if not any(box.inset(-2 * MARGIN).holds(point) for box in (start, end, *keep_clear)):
            canvas.fill(Box.around(point, 13), theme.NIGHT, radius=7)
            canvas.fill(Box.around(point, 9), theme.GOLD, radius=5)


def _edge(box: Box, side: tuple[int, int]) -> Point:
    return box.inset(-2 * MARGIN).at(0.5 + side[0] / 2, 0.5 + side[1] / 2)


def _arrow(canvas: Canvas, tip: Point, side: tuple[int, int]) -> None:
    dx, dy = side
    points = [(tip[0] + back * dx - aside * dy, tip[1] + back * dy + aside * dx) for back, aside in SHAPE]
    for x in (-2.5, 0, 2.5):
        for y in (-2.5, 0, 2.5):
            canvas.polygon([(px + x, py + y) for px, py in points], theme.NIGHT)
    canvas.polygon(points, theme.GOLD)
