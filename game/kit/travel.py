"""A piece on its way from one place to another."""

import math
from collections.abc import Callable

import pygame

from game.kit.canvas import Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect, between, ease_in_out

TRAVEL = 0.42
DRAG_FROM = 10  # A press that moves less than this is a click.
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
