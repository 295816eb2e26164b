"""Smooth-edged panels and glows, in pixels. pygame's own rounded rectangles are jagged."""

from functools import lru_cache

import pygame

from game.kit.geometry import Box
from game.kit.theme import Colour

Size = tuple[int, int]
OVERSAMPLE = 4
CLEAR_WHITE = (255, 255, 255, 0)


@lru_cache(64)
def _disc(radius: int) -> pygame.Surface:
    large = pygame.Surface((2 * radius * OVERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill(CLEAR_WHITE)
    pygame.draw.circle(large, "white", large.get_rect().center, radius * OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def rounded(size: Size, radius: int) -> pygame.Surface:
    """A white mask."""
    mask = pygame.Surface(size, pygame.SRCALPHA)
    mask.fill("white")
    return clipped(mask, radius)


def clipped(image: pygame.Surface, radius: int) -> pygame.Surface:
    """Rounds its corners."""
    radius = min(radius, image.width // 2, image.height // 2)
    for x, y in ((0, 0), (0, 1), (1, 0), (1, 1)) if radius > 0 else ():
        corner = x * (image.width - radius), y * (image.height - radius)
        image.blit(_disc(radius), corner, (x * radius, y * radius, radius, radius), pygame.BLEND_RGBA_MULT)
    return image


def hexagon(size: Size, width: int, colour: Colour) -> pygame.Surface:
    """A ring, or filled if it has no width."""
    large = pygame.Surface((size[0] * 2, size[1] * 2), pygame.SRCALPHA)
    clear, box = (*colour[:3], 0), Box(0, 0, large.width - 1, large.height - 1)
    large.fill(clear)
    pygame.draw.polygon(large, colour, box.hexagon())
    if width:
        pygame.draw.polygon(large, clear, box.inset(2 * width * box.w / box.h, 2 * width).hexagon())
    return pygame.transform.smoothscale(large, size)


def side(frame: pygame.Surface, name: str, length: int) -> pygame.Surface:
    """One side of a square frame, stretched at its middle pixel. The top and the bottom take the corners."""
    edge = frame.width // 2
    near = 0 if name in ("top", "left") else edge + 1
    if name in ("left", "right"):
        return pygame.transform.scale(frame.subsurface(near, edge, edge, 1), (edge, length))
    image = pygame.transform.scale(frame.subsurface(edge, near, 1, edge), (length, edge))
    for source, x in ((0, 0), (edge + 1, length - edge)):
        image.fill(0, (x, 0, edge, edge))
        image.blit(frame, (x, 0), (source, near, edge, edge), pygame.BLEND_RGBA_MAX)
    return image


def gradient(size: Size, start: Colour, end: Colour, across: bool) -> pygame.Surface:
    """An image that fades from one colour to another, downwards or across."""
    return pygame.transform.scale(_ramp(start, end, across), size)


@lru_cache(256)
def _ramp(start: Colour, end: Colour, across: bool) -> pygame.Surface:
    """With a pixel for each shade between them."""
    first, last = pygame.Color(start), pygame.Color(end)
    length = 1 + max(abs(a - b) for a, b in zip(first, last, strict=True))
    strip = pygame.Surface((length, 1) if across else (1, length), pygame.SRCALPHA)
    for i in range(length):
        strip.set_at((i, 0) if across else (0, i), first.lerp(last, i / length))
    return strip


def outline(size: Size, radius: int, width: int, colour: Colour) -> pygame.Surface:
    """An image of a rounded rectangle's border."""
    ring = rounded(size, radius)
    hole = rounded((max(1, size[0] - 2 * width), max(1, size[1] - 2 * width)), radius - width)
    ring.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    ring.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    ring.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return ring


def halo(size: Size, radius: int, reach: int, colour: Colour) -> pygame.Surface:
    """Rings that fade outwards; `reach` larger on every side than `size`."""
    image = pygame.Surface((size[0] + 2 * reach, size[1] + 2 * reach), pygame.SRCALPHA)
    strength = pygame.Color(colour).a
    for ring in range(reach, 0, -1):
        rect = image.get_rect().inflate(2 * (ring - reach), 2 * (ring - reach))
        alpha = round(strength * (1 - ring / (reach + 1)) ** 2)
        pygame.draw.rect(image, (*colour[:3], alpha), rect, border_radius=radius + ring)
    pygame.draw.rect(
        image, (0, 0, 0, 0), image.get_rect().inflate(-2 * reach - 2, -2 * reach - 2), border_radius=radius
    )
    return image


def aura(image: pygame.Surface, reach: int, colour: Colour) -> pygame.Surface:
    """The image's shape in one colour, spread and softened; `reach` larger on every side."""
    shape = pygame.Surface((image.width + 2 * reach, image.height + 2 * reach), pygame.SRCALPHA)
    shape.blit(image, (reach, reach))
    small = pygame.transform.smoothscale_by(shape, min(1, 3 / reach))  # Blurring is slow at full size.
    small = pygame.transform.box_blur(small, 2)
    small.blit(small.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    small.fill(CLEAR_WHITE, special_flags=pygame.BLEND_RGBA_MAX)
    small.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, shape.size)
