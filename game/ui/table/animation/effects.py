"""The ways that things move on the table."""

import math
from collections.abc import Sequence

import pygame

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect, between, ease_in_out, ease_out, part
from game.kit.travel import TRAVEL, sprite
from game.ui import style
from game.ui.table.board import pieces, tray

FLIP = 0.4
TUMBLE = 0.5


def carried(before: pygame.Surface, start: Box, end: Box, delay: float) -> Effect:
    """A tile, just as it looked, on its way to its new place."""

    def draw(canvas: Canvas, t: float) -> None:
        eased = ease_in_out(t)
        box = Box.around(between(start.centre, end.centre, eased), start.w, start.h)
        canvas.shadow(box)
        canvas.image(canvas.cut(before, start), box)

    return Effect(TRAVEL, draw, delay)


def flip(before: pygame.Surface, box: Box, delay: float = 0) -> Effect:
    """Turn a box over, from its picture in `before` to what is there now."""

    def draw(canvas: Canvas, t: float) -> None:
        face = canvas.cut(before, box) if t < 0.5 else canvas.cut(canvas.surface, box).copy()
        canvas.fill(box, style.DUSK, radius=8)
        canvas.image(face, box.middle(box.w * abs(math.cos(math.pi * t)), box.h))

    return Effect(FLIP, draw, delay, holds=True)


def tumble(faces: Sequence[str], result: str, box: Box, rest: float = 0, delay: float = 0) -> Effect:
    """A die bounces in from the left, and stays `rest` seconds. With no rest, it lands on one that is drawn there."""

    def draw(canvas: Canvas, t: float) -> None:
        rolled = part(t * (TUMBLE + rest), 0, TUMBLE)
        left = 1 - ease_out(rolled)
        if not rest:
            canvas.fill(box.inset(-1), tray.GROUND)
        face = result if rolled >= 0.8 else faces[int(rolled * 9) % len(faces)]
        at = box.moved(-left * box.w * (2.2 if rest else 0.6), -abs(math.sin(rolled * 3 * math.pi)) * left * box.h / 2)
        if rest and t < 0.88:  # It has to stand out from the landscape.
            canvas.fill(Box.around((at.centre[0], box.bottom), box.w * 1.1, box.h * 0.3), (0, 0, 0, 150), radius=box.h)
            if rolled >= 1:
                canvas.glow(box.inset(2), theme.GOLD, box.w * 0.16)
        canvas.turned(lambda on, cell: pieces.die(on, cell, face), at, left * 540, 1 - part(t, 0.88, 1) * bool(rest))

    return Effect(TUMBLE + rest, draw, delay, holds=not rest)


def swirl(centre: Point, size: float) -> Effect:
    """A time rift that spins in and out."""

    def draw(canvas: Canvas, t: float) -> None:
        canvas.turned(sprite("pieces/rift"), Box.around(centre, size), -t * 300, math.sin(math.pi * t))

    return Effect(0.8, draw)


def ribbon(text: str, sky: Box) -> Effect:
    """A phase announces itself in the sky."""

    def draw(canvas: Canvas, t: float) -> None:
        band = sky.middle(760, 76 * min(ease_out(part(t, 0, 0.18)), 1 - part(t, 0.85, 1)))
        for half, way in zip(band.columns(2), (1, -1), strict=True) if band.h > 2 else ():
            for box, colour in (
                (half, style.DUSK),
                (half.cut_top(2)[0], theme.GOLD),
                (half.cut_bottom(2)[0], theme.GOLD),
            ):
                start, end = (theme.faded(colour, 0), theme.faded(colour, 255))[::way]
                canvas.fill(box, start, end, across=True)
        if band.h > 56:
            words = sky.middle(760, 64).moved(60 * (1 - ease_out(t)) - 10, 0)
            canvas.text(text, words, 44, theme.GOLD, bold=True, align=CENTRE, shadow=True)

    return Effect(0.95, draw)
