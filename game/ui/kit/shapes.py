"""Smooth-edged panels and glows, in pixels. pygame's own rounded rectangles are jagged."""

import pygame

from game.ui.kit.theme import Colour

Size = tuple[int, int]
OVERSAMPLE = 4
CLEAR_WHITE = (255, 255, 255, 0)


def rounded(size: Size, radius: int) -> pygame.Surface:
    """A white mask."""
    mask = pygame.Surface(size, pygame.SRCALPHA)
    mask.fill("white")
    radius = min(radius, size[0] // 2, size[1] // 2)
    if radius > 0:
        large = pygame.Surface((2 * radius * OVERSAMPLE,) * 2, pygame.SRCALPHA)
        large.fill(CLEAR_WHITE)
        pygame.draw.circle(large, "white", large.get_rect().center, radius * OVERSAMPLE)
        disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
        for x in (0, 1):
            for y in (0, 1):
                corner = (x * (size[0] - radius), y * (size[1] - radius))
                mask.blit(disc, corner, (x * radius, y * radius, radius, radius), pygame.BLEND_RGBA_MIN)
    return mask


def clipped(image: pygame.Surface, radius: int) -> pygame.Surface:
    if radius:
        image.blit(rounded(image.size, radius), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def gradient(size: Size, start: Colour, end: Colour, across: bool) -> pygame.Surface:
    length = 1 if start == end else min(size[0] if across else size[1], 256)
    strip = pygame.Surface((length, 1) if across else (1, length), pygame.SRCALPHA)
    for i in range(length):
        strip.set_at((i, 0) if across else (0, i), pygame.Color(start).lerp(end, i / length))
    return pygame.transform.scale(strip, size)


def outline(size: Size, radius: int, width: int, colour: Colour) -> pygame.Surface:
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
