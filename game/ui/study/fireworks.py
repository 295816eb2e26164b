"""Bursts in the winners' colours, when the count ends and a person has won."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import cycle

from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect, ease_out
from game.kit.theme import Colour

PLACES = (0.2, 0.8, 0.08, 0.92, 0.28, 0.72)  # Across the sky, clear of the headline.
SPARKS, REACH, FALL, SECONDS, APART = 36, 96, 22, 1.3, 0.22


def fireworks(sky: Box, colours: Sequence[Colour]) -> list[Effect]:
    """Bursts across the sky, in the winners' colours."""
    return [
        Effect(SECONDS, partial(_burst, sky.at(across, 0.26 + index % 3 * 0.05), colour), index * APART)
        for index, (across, colour) in enumerate(zip(PLACES, cycle((*colours, theme.GOLD)), strict=False))
    ]


def _burst(centre: Point, colour: Colour, canvas: Canvas, t: float) -> None:
    for spark in range(SPARKS):
        angle, ring = math.tau * spark / SPARKS, 1 - spark % 3 * 0.24
        dx, dy, out = math.cos(angle), math.sin(angle), REACH * ring * ease_out(t)
        x, y, size = centre[0] + dx * out, centre[1] + dy * out + FALL * t * t, 3.4 * min(1 - t, 8 * t)
        head, tail = (x + dx * size, y + dy * size), (x - dx * size * 7, y - dy * size * 7)
        shape = [head, (x - dy * size, y + dx * size), tail, (x + dy * size, y - dx * size)]
        canvas.polygon(shape, theme.mix(theme.TEXT, colour, min(round(t * 3, 1), 1)))
