"""The ways that things move on the table."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect, between, ease_in_out, ease_out, part
from game.kit.theme import Colour
from game.ui.table.board import pieces

TRAVEL = 0.42
FLIP = 0.4
TUMBLE = 0.5
STRIKE = 0.75  # When the asteroid lands.
GOLDEN = 2.399963  # Turning by this angle scatters things evenly, with no chance needed.
Painter = Callable[[Canvas, Box], None]


def sprite(name: str) -> Painter:
    """A painter that draws one sprite in its box."""
    return lambda canvas, box: canvas.sprite(name, box)


def travel(paint: Painter, start: Point, end: Point, size: Point, delay: float = 0) -> Effect:
    """Along a low arc, as a hand would carry it."""
    lift = min(math.dist(start, end) * 0.18, 90, max(0, min(start[1], end[1]) - size[1]))

    def draw(canvas: Canvas, t: float) -> None:
        x, y = between(start, end, ease_in_out(t))
        paint(canvas, Box.around((x, y - lift * math.sin(math.pi * t)), *size))

    return Effect(TRAVEL, draw, delay)


def unchanged(before: pygame.Surface, box: Box, seconds: float) -> Effect:
    """A place keeps its old look until what is travelling there arrives."""
    return Effect(seconds, lambda canvas, _: canvas.image(canvas.cut(before, box), box), holds=True)


def awaited(box: Box, ground: Colour, seconds: float) -> Effect:
    """A place stays bare until what is travelling there arrives."""
    return Effect(seconds, lambda canvas, _: canvas.fill(box, ground, radius=4), holds=True)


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
        canvas.fill(box, theme.NIGHT, radius=8)
        canvas.image(face, box.middle(box.w * abs(math.cos(math.pi * t)), box.h))

    return Effect(FLIP, draw, delay, holds=True)


def tumble(faces: Sequence[str], result: str, box: Box, rest: float = 0, delay: float = 0) -> Effect:
    """A die bounces in from the left, and stays `rest` seconds. With no rest, it lands on one that is drawn there."""

    def draw(canvas: Canvas, t: float) -> None:
        rolled = part(t * (TUMBLE + rest), 0, TUMBLE)
        left = 1 - ease_out(rolled)
        if not rest:
            canvas.fill(box.inset(-1), theme.PANEL)
        face = result if rolled >= 0.8 else faces[int(rolled * 9) % len(faces)]
        at = box.moved(-left * box.w * (2.2 if rest else 0.6), -abs(math.sin(rolled * 3 * math.pi)) * left * box.h)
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


def crumble(box: Box, delay: float = 0) -> Effect:
    """Smoke and falling rubble over a box."""

    def draw(canvas: Canvas, t: float) -> None:
        canvas.turned(sprite("pieces/smoke"), box.middle(box.w * 1.4).moved(0, -30 * t), t * 40, 1 - t)
        for i in range(7):
            x, y = box.at(0.5 + 0.5 * math.sin(i * GOLDEN) * (0.5 + t), 0.3 + 0.06 * i + 1.1 * t * t)
            canvas.turned(sprite(f"pieces/rubble.{i % 3 + 1}"), Box.around((x, y), 26), i * 50 + t * 200, 1 - t**3)

    return Effect(0.8, draw, delay)


def ribbon(text: str, board: Box) -> Effect:
    """A phase announces itself along the horizon."""

    def draw(canvas: Canvas, t: float) -> None:
        band = board.middle(board.w, 84 * min(ease_out(part(t, 0, 0.18)), 1 - part(t, 0.85, 1)))
        if band.h > 2:
            canvas.shade(band, 225)
            for y in (band.y, band.bottom):
                canvas.fill(Box(band.x, y - 1, band.w, 2), theme.GOLD)
        if band.h > 60:
            canvas.text(
                text,
                board.middle(board.w, 64).moved(60 * (1 - ease_out(t)) - 10, 0),
                44,
                theme.GOLD,
                bold=True,
                align=CENTRE,
            )

    return Effect(0.95, draw)


def impact(before: pygame.Surface, board: Box, boom: Callable[[], None]) -> list[Effect]:
    """The asteroid falls on the old table; the flash clears on the burning one."""
    ground = board.at(0.42, 0.52)

    def fall(canvas: Canvas, t: float) -> None:
        canvas.image(before, canvas.box)
        canvas.shade(canvas.box, round(130 * t))
        rock = Box.around(between(canvas.box.at(0.85, -0.1), ground, t * t), 420)
        canvas.sprite("pieces/asteroid", rock.moved(65, -62))  # The rock is off the sprite's centre.

    def blast(canvas: Canvas, t: float) -> None:
        shake = canvas.pixels(16) * (1 - part(t, 0, 0.6))
        canvas.surface.scroll(round(shake * math.sin(t * 90)), round(shake * math.cos(t * 70)))
        if t < 0.55:
            wave = ease_out(t / 0.55)
            ring = canvas.sprites.original("pieces/shockwave")
            canvas.image(ring, Box.around(ground, 200 + 1700 * wave, 80 + 680 * wave), 1 - wave**2)
        for i in range(46):
            reach, angle = (180 + 37 * (i % 17)) * ease_out(t), i * GOLDEN
            at = ground[0] + math.cos(angle) * reach * 1.5, ground[1] - abs(math.sin(angle)) * reach + 520 * t * t
            name = "pieces/spark" if i % 3 else f"pieces/rubble.{i // 3 % 3 + 1}"
            canvas.turned(sprite(name), Box.around(at, 44), i * 40 + t * 300 * (not i % 3), 1 - t * t)
        if t < 0.3:
            canvas.brighten(theme.mix((255, 226, 170), (0, 0, 0), t / 0.3))

    return [Effect(STRIKE, fall), Effect(1.5, blast, STRIKE, cue=boom)]
