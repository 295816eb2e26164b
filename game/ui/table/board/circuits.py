"""Lays out a Chronobot's spaces as clockwise circuits, and draws the arrows between them."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.kit.canvas import Canvas
from game.kit.geometry import Box, Point
from game.kit.theme import Colour

GAP = 24  # Between spaces: the length of an arrow.
MARGIN = 4
APART = 10


class Circuit(NamedTuple):
    box: Box
    cells: dict[str, Box]


def _groups(onward: Mapping[str, str], starts: Iterable[str]) -> list[list[str]]:
    """Each loop that a token can reach, in order from where it is joined; then the spaces that lead into it."""
    groups: list[list[str]] = []
    for start in starts:
        trail = [start]
        while onward[trail[-1]] not in trail:
            trail.append(onward[trail[-1]])
        joined = trail.index(onward[trail[-1]])
        loop, way_in = trail[joined:], trail[:joined]
        known = next((group for group in groups if loop[0] in group), None)
        if known is None:
            groups.append(loop + way_in)
        elif len(known) == len(loop) and way_in:
            known[:] = loop + way_in
        else:
            known += [space for space in way_in if space not in known]
    return groups


def lay_out(box: Box, onward: Mapping[str, str], starts: Iterable[str]) -> list[Circuit]:
    """Side by side. Each runs right along its top row and back along the bottom, so a way in ends under its start."""
    groups = _groups(onward, starts)
    widths = [math.ceil(len(group) / 2) for group in groups]
    stride = (box.w + APART - len(groups) * (APART + 2 * MARGIN - GAP)) / sum(widths)
    circuits = []
    for group, width in zip(groups, widths, strict=True):
        ground, box = box.cut_left(width * stride - GAP + 2 * MARGIN, APART)
        top, bottom = ground.inset(MARGIN).rows(2, GAP)
        cells = top.columns(width, GAP) + bottom.columns(max(1, len(group) - width), GAP)[::-1]
        circuits.append(Circuit(ground, dict(zip(group, cells, strict=False))))
    return circuits


def ends(one: Box, other: Box) -> tuple[Point, Point]:
    """Between the facing sides, or the nearest corners. Down keeps right and up keeps left, so a pair never cross."""
    rightward = one.x < other.x
    if one.y == other.y:
        return one.at(rightward, 0.5), other.at(not rightward, 0.5)
    down = one.y < other.y
    (tail, start), (tip, end) = one.at(rightward, down), other.at(not rightward, not down)
    left, right = max(one.x, other.x), min(one.right, other.right)
    if left < right:
        tail = tip = left + (right - left) * (0.7 if down else 0.3)
    return (tail, start), (tip, end)


def arrow(canvas: Canvas, tail: Point, tip: Point, colour: Colour) -> None:
    """Draw a straight arrow from tail to tip."""
    length = math.dist(tail, tip)
    across, down = (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
    half = [(0, 4), (length - 15, 4), (length - 15, 12)]
    outline = [*half, (length, 0), *((along, -aside) for along, aside in reversed(half))]
    canvas.polygon([(tail[0] + a * across - b * down, tail[1] + a * down + b * across) for a, b in outline], colour)
