"""Draws in design units at the window's own resolution, and notes what can be pointed at."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import pygame

from game.kit import shapes, theme
from game.kit.collage import Area, Collage, Paste
from game.kit.geometry import DESIGN, Box, Point
from game.kit.sprites import Sprites
from game.kit.surface_cache import SurfaceCache
from game.kit.text import LEADING, Style, Typesetter, line_height, span, unmarked
from game.kit.theme import Colour

WORD = re.compile(r"[^\W\d]{2}")
IMAGE_BYTES, LAYER_BYTES = 14_000_000, 27_000_000  # At 1920x1080.
IMAGE_GROWTH, LAYER_GROWTH = 0.15, 0.542  # A larger window keeps fewer: each budget grows by its area to this power.
STRIP = 96  # Pixels.
LARGE_PICTURE = 600
NARROWEST = 0.84  # Of its own width. A line that is no more too long than this is narrowed to fit.
SMALLEST_TARGET = 24  # Pixels.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


@dataclass(frozen=True)
class Tip:
    title: str
    lines: Sequence[str] = ()
    picture: str = ""
    icons: str = ""
    warning: str = ""
    marks: Sequence[str] = ()  # Other targets that it tells of.


class Target(NamedTuple):
    name: str
    box: Box
    action: Callable[[], None] | None = None
    tip: Callable[[], Tip] | None = None
    refusal: str = ""  # Shown when it is clicked in vain.
    radius: float = 8
    primary: bool = False  # The keyboard starts here.
    region: Box | None = None  # A floating tip keeps clear of this, as its neighbours there are being compared.
    covers: bool = False  # It is a panel that hides what lies under it.
    hexagon: Box | None = None  # Its outline, if it is a hex.


class Written(NamedTuple):
    """Text as it was drawn, so that tests can find any that is cut or overlaps."""

    text: str
    rect: pygame.Rect
    cut: bool
    size: int = 0  # In pixels.
    ink: Colour | None = None  # Its colour, unless it has a dark edge to set it off.
    elided: bool = False  # It ends in dots, where that is allowed.

    def moved(self, x: int, y: int) -> "Written":
        """The same text, shifted by so many pixels."""
        return Written(self.text, self.rect.move(x, y), self.cut, self.size, self.ink, self.elided)


LayerNote = tuple[tuple[int, int], list[Written]]  # Its offset from its box, and the text in it.


class Canvas:
    def __init__(self, sprites: Sprites, typesetter: Typesetter) -> None:
        self.sprites, self.typesetter = sprites, typesetter
        self._surface = pygame.Surface((1, 1))
        self._pastes: list[Paste] | None = None  # Put off until the picture is complete.
        self.scale = 1.0
        self.text_size = 1.0  # Text grows by this much, as far as its box allows.
        self.box = Box(0, 0, *DESIGN)
        self.button_colours = theme.BUTTONS  # A scene may set its own, for the picture that it is drawing.
        self.targets: list[Target] = []
        self.written: list[Written] = []
        self.layers: SurfaceCache[LayerNote] = SurfaceCache(LAYER_BYTES)
        self._images: SurfaceCache[Any] = SurfaceCache(IMAGE_BYTES)
        self._origin, self._in_layer = (0, 0), False  # Where the surface's corner lies, in pixels.

    @property
    def surface(self) -> pygame.Surface:
        """What is being drawn on, with all that has been drawn so far."""
        if self._pastes is not None:
            self._surface.blits(self._pastes, False)
            self._pastes = None
        return self._surface

    @surface.setter
    def surface(self, surface: pygame.Surface) -> None:
        self._surface, self._pastes = surface, None

    def compose(self, collage: Collage, draw: Callable[["Canvas"], None]) -> None:
        """Draw a whole picture. Unless `draw` asks for the surface, only what differs from the last is touched."""
        self.begin(collage.surface)
        self._pastes, pastes = [], None
        try:
            draw(self)
            pastes = self._pastes
        finally:
            self._pastes = None
            collage.expose() if pastes is None else collage.show(pastes)

    def _paste(self, image: pygame.Surface, x: int, y: int, area: Area | None = None) -> None:
        area = area or (0, 0, *image.size)
        if self._pastes is None:
            self._surface.blit(image, (x, y), area)
        else:
            self._pastes.append((image, (x, y, area[2], area[3]), area))

    def begin(self, surface: pygame.Surface) -> None:
        """Start a frame on a surface, scaled so that the design size fits."""
        self.surface, self.targets, self.written, self.button_colours = surface, [], [], theme.BUTTONS
        self.scale = min(surface.width / DESIGN[0], surface.height / DESIGN[1])
        self.box = Box(0, 0, surface.width / self.scale, surface.height / self.scale)
        room = max(1, self.scale**2 * self.box.w * self.box.h / (DESIGN[0] * DESIGN[1]))
        self._images.budget = round(IMAGE_BYTES * room**IMAGE_GROWTH)
        self.layers.budget = round(LAYER_BYTES * room**LAYER_GROWTH)

    def pixels(self, length: float) -> int:
        """A length in design units as pixels, at least one."""
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        """A box in design units as a rectangle in pixels."""
        (x, y, w, h), scale, (left, top) = box, self.scale, self._origin
        return pygame.Rect(
            int(x * scale + 0.5) - left,
            int(y * scale + 0.5) - top,
            int(w * scale + 0.5) or 1,
            int(h * scale + 0.5) or 1,
        )

    def layer(self, key: Hashable, box: Box, paint: Callable[["Canvas", Box], None], spill: float | None) -> None:
        """Show what `paint` drew for this key and size before, or else have it drawn now.

        It may reach `spill` outside the box. With None it fills the box and is opaque, which is quicker to show.
        """
        rect, (image, ((x, y), written)) = self.rect(box), self.prepare(key, box, paint, spill)
        self._paste(image, rect.x + x, rect.y + y)
        if written:
            self.written += [text.moved(rect.x + x, rect.y + y) for text in written]

    def prepare(
        self, key: Hashable, box: Box, paint: Callable[["Canvas", Box], None], spill: float | None
    ) -> tuple[pygame.Surface, LayerNote]:
        """Have a layer ready, without showing it."""
        key = key, round(box.w, 2), round(box.h, 2), self.scale, self.text_size
        return self.layers.get(key) or self.layers.put(key, *self._painted(box, paint, spill))

    def _painted(
        self, box: Box, paint: Callable[["Canvas", Box], None], spill: float | None
    ) -> tuple[pygame.Surface, LayerNote]:
        margin, size = round((spill or 0) * self.scale), self.rect(box).size
        image = pygame.Surface((size[0] + 2 * margin, size[1] + 2 * margin), 0 if spill is None else pygame.SRCALPHA)
        outer = self._surface, self._pastes, self.written, self._origin, self._in_layer
        self.surface, self.written, self._origin, self._in_layer = image, [], (-margin, -margin), True
        try:
            paint(self, Box(0, 0, round(box.w, 2), round(box.h, 2)))
            return image, ((-margin, -margin), self.written)
        finally:
            self._surface, self._pastes, self.written, self._origin, self._in_layer = outer

    def _image(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        """Scaled and composed images are kept."""
        return (self._images.get(key) or self._images.put(key, make(), None))[0]

    def _draw(self, rect: pygame.Rect, key: Hashable, make: Callable[[], pygame.Surface]) -> None:
        image = self._image((key, rect.size), make)
        self._paste(image, *image.get_rect(center=rect.center).topleft)

    def _frame(
        self, rect: pygame.Rect, key: Hashable, inner: int, outer: int, make: Callable[[shapes.Size], pygame.Surface]
    ) -> None:
        """Something hollow, reaching so far inside and outside the rectangle. A large one is drawn side by side."""
        if min(rect.size) <= 2 * inner + 40:
            self._draw(rect, key, lambda: make(rect.size))
            return
        small, edge = self._image(key, lambda: make((2 * inner + 1,) * 2)), inner + outer
        x, y, w, h = rect.inflate(2 * outer, 2 * outer)
        for side, length, at in (
            ("top", w, (x, y)),
            ("bottom", w, (x, y + h - edge)),
            ("left", h - 2 * edge, (x, y + edge)),
            ("right", h - 2 * edge, (x + w - edge, y + edge)),
        ):
            self._paste(self._image((key, side, length), partial(shapes.side, small, side, length)), *at)

    def fill(
        self, box: Box, colour: Colour, end: Colour | None = None, radius: float = 0, across: bool = False
    ) -> None:
        """Fill a box with a colour, or with a gradient to `end` that runs down it or `across`."""
        rect, corner = self.rect(box), round(radius * self.scale)
        key = "fill", colour, end, corner, across

        def make(width: int) -> pygame.Surface:
            return shapes.clipped(shapes.gradient((width, rect.h), colour, end or colour, across), corner)

        if across or rect.w < 2 * (corner + STRIP) or rect.h < STRIP:
            self._draw(rect, key, partial(make, rect.w))
            return
        # A large one is laid from a narrow strip, which is quicker to make and smaller to keep.
        strip, stop = self._image((key, rect.h), partial(make, 2 * corner + STRIP)), rect.right - corner
        self._paste(strip, rect.x, rect.y, (0, 0, corner, rect.h))
        for x in range(rect.x + corner, stop, STRIP):
            self._paste(strip, x, rect.y, (corner, 0, min(STRIP, stop - x), rect.h))
        self._paste(strip, stop, rect.y, (corner + STRIP, 0, corner, rect.h))

    def outline(self, box: Box, colour: Colour, width: float = 1.4, radius: float = 8) -> None:
        """Draw a rounded line just inside a box."""
        rect, corner, pixels = self.rect(box), round(radius * self.scale), self.pixels(width)
        make = partial(shapes.outline, radius=corner, width=pixels, colour=colour)
        self._frame(rect, ("outline", colour, pixels, corner), max(corner, pixels) + 1, 0, make)

    def hexagon(self, box: Box, colour: Colour, width: float = 0) -> None:
        """Draw the hexagon that fits a box: filled, or as a line if it has a width."""
        rect, pixels = self.rect(box), self.pixels(width) if width else 0
        self._draw(rect, ("hexagon", colour, pixels), lambda: shapes.hexagon(rect.size, pixels, colour))

    def panel(self, box: Box, colour: Colour = theme.PANEL, edge: Colour = theme.EDGE, radius: float = 10) -> None:
        """Lit from above."""
        alpha = pygame.Color(colour).a
        top, bottom = theme.mix(colour, theme.TEXT, 0.035), theme.mix(colour, theme.NIGHT, 0.3)
        self.fill(box, theme.faded(top, alpha), theme.faded(bottom, alpha), radius)
        self.outline(box, edge, radius=radius)

    def halo(self, box: Box, colour: Colour, reach: float, radius: float = 8) -> None:
        """Draw a soft light around a box, fading out over `reach`."""
        rect, corner, pixels = self.rect(box), round(radius * self.scale), self.pixels(reach)
        make = partial(shapes.halo, radius=corner, reach=pixels, colour=colour)
        self._frame(rect, ("halo", colour, pixels, corner), corner + 2, pixels, make)

    def glow(self, box: Box, colour: Colour = theme.GLOW, radius: float = 8) -> None:
        """Mark a box with a bright outline and a halo."""
        self.halo(box, theme.faded(colour, 200), 9, radius)
        self.outline(box, colour, 2.6, radius)

    def shadow(self, box: Box, radius: float = 10) -> None:
        """Draw the shadow of a box that floats above the scene."""
        self.halo(box, (0, 0, 0, 190), 22, radius)

    def sprite(self, name: str, box: Box, tint: Colour | None = None) -> None:
        """As large as fits the box. A tint multiplies it, to dim or fade."""
        rect = self.rect(box)

        def make() -> pygame.Surface:
            image = self.sprites.fitted(name, rect.size)
            if tint:
                image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return image

        self._draw(rect, ("sprite", name, tint), make)

    def aura(self, name: str, box: Box, colour: Colour, reach: float) -> None:
        """A blurred silhouette of a sprite, to set it off from a busy ground."""
        rect, pixels = self.rect(box), self.pixels(reach)
        self._draw(
            rect,
            ("aura", name, colour, pixels),
            lambda: shapes.aura(self.sprites.fitted(name, rect.size), pixels, colour),
        )

    def picture(self, name: str, box: Box, radius: float = 0) -> None:
        """Cropped to fill the box."""
        rect, corner = self.rect(box), round(radius * self.scale)

        def make() -> pygame.Surface:
            return shapes.clipped(self.sprites.cropped(name, rect.size), corner)

        if self._in_layer and rect.w > self.pixels(LARGE_PICTURE):  # Its layer keeps it already.
            self.surface.blit(make() if corner else self.sprites.backdrop(name, rect.size), rect)
        else:
            self._draw(rect, ("picture", name, corner), make)

    def backdrop(self, name: str) -> None:
        """Fills the window, and is not kept: for a scene that is drawn only once."""
        self.surface.blit(self.sprites.backdrop(name, self.surface.size))

    def cut(self, image: pygame.Surface, box: Box) -> pygame.Surface:
        """Part of a picture of the whole window."""
        return image.subsurface(self.rect(box).clamp(image.get_rect()).clip(image.get_rect()))

    def image(self, image: pygame.Surface, box: Box, opacity: float = 1) -> None:
        """Stretched and not kept: for one frame of a motion."""
        rect = self.rect(box)
        if image.size != rect.size or opacity < 1:
            image = pygame.transform.scale(image, rect.size)
            image.set_alpha(round(255 * opacity))
        self.surface.blit(image, rect)

    def turned(self, paint: Callable[["Canvas", Box], None], box: Box, degrees: float, opacity: float = 1) -> None:
        """Draw what `paint` draws in the box, rotated about its centre."""
        rect, surface = self.rect(box), self.surface
        self.surface = layer = pygame.Surface(rect.size, pygame.SRCALPHA)
        paint(self, Box(0, 0, box.w, box.h))
        self.surface, layer = surface, pygame.transform.rotozoom(layer, degrees, 1) if degrees else layer
        layer.set_alpha(round(255 * opacity))
        surface.blit(layer, layer.get_rect(center=rect.center))

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        """Draw only inside a box."""
        outer = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def shade(self, box: Box, depth: int) -> None:
        """Darken a box, by a depth from 0 to 255."""
        self.surface.fill((255 - depth,) * 3, self.rect(box).clip(self.surface.get_rect()), pygame.BLEND_RGB_MULT)

    def brighten(self, colour: Colour) -> None:
        """Add a colour to every pixel."""
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_ADD)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        """Fill a polygon, with smooth edges."""
        scaled = [(x * self.scale - self._origin[0], y * self.scale - self._origin[1]) for x, y in points]
        pygame.draw.polygon(self.surface, colour, scaled)
        pygame.draw.aalines(self.surface, colour, True, scaled)

    def _grown(self, text: str, size: float) -> float:
        """A row of icons and figures keeps the size of its tile."""
        return size * self.text_size if self.text_size > 1 and WORD.search(unmarked(text)) else size

    def measure(self, text: str, size: float, width: float | None = None, bold: bool = False) -> Point:
        """The width and height that a text takes, wrapped to `width` if given."""
        style = Style(self.pixels(self._grown(text, size)), theme.TEXT, bold, LEFT)
        lines = self.typesetter.lines(text, style, None if width is None else self.pixels(width))
        return (max(map(span, lines)) + 1) / self.scale, (len(lines) * line_height(style.size) + 1) / self.scale

    def fits(self, text: str, size: float, width: float, bold: bool = False) -> bool:
        """Whether a text can be drawn on one line of this width and at this size, narrowed if it must be."""
        return self.measure(text, size / self.text_size, bold=bold)[0] * NARROWEST < width - 2

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: float = LEFT,
        down: float = CENTRE,
        shadow: bool = False,
        elide: bool = False,
    ) -> None:
        """Wraps, shrinks, narrows, and then ends in dots. `elide` says that dots are expected, as for a typed name."""
        grown = size if self.text_size == 1 else max(size, min(self._grown(text, size), box.h / LEADING))
        rect, style = self.rect(box), Style(self.pixels(grown), colour, bold, align)
        smallest = self.pixels(min(size, max(theme.SMALLEST, size * 0.6)))
        key = text, style, smallest, rect.size
        image, (cut, pixels) = self._images.get(key) or self._images.put(
            key, *self._typeset(text, style, smallest, rect)
        )
        at = image.get_rect(
            x=rect.x + round((rect.w - image.width) * align), y=rect.y + round((rect.h - image.height) * down)
        )
        if shadow:
            self._paste(self._image((key, "shadow"), lambda: _shadowed(image)), at.x - 1, at.y - 1)
        else:
            self._paste(image, at.x, at.y)
        self.written.append(Written(text, at, cut and not elide, pixels, None if shadow else colour, cut and elide))

    def _typeset(
        self, text: str, style: Style, smallest: int, rect: pygame.Rect
    ) -> tuple[pygame.Surface, tuple[bool, int]]:
        """The image; then whether it was cut short, and its size."""
        for size in range(style.size, smallest - 1, -1):
            style = style._replace(size=size)
            room = max(1, (rect.h + size // 4) // line_height(size))
            lines = self.typesetter.lines(text, style, rect.w if room > 1 else None)
            if len(lines) <= room and max(map(span, lines)) <= rect.w:
                return self.typesetter.render(lines, style), (False, size)
        wide = self.typesetter.lines(text, style, round(rect.w / NARROWEST) if room > 1 else None)
        if len(wide) <= room and max(map(span, wide)) * NARROWEST <= rect.w:
            image = self.typesetter.render(wide, style)
            return pygame.transform.smoothscale(image, (min(rect.w, image.width), image.height)), (False, style.size)
        kept = [
            self.typesetter.shortened(line, style, rect.w)
            if span(line) > rect.w or room == i + 1 < len(lines)
            else line
            for i, line in enumerate(lines[:room])
        ]
        return self.typesetter.render(kept, style), (True, style.size)

    def target(self, target: Target) -> None:
        """Later targets lie on top of earlier ones. None is too small to hit."""
        least = (SMALLEST_TARGET - 0.49) / self.scale
        if target.box.w < least or target.box.h < least:
            box = target.box.middle(max(target.box.w, least), max(target.box.h, least))
            # A heading grows upwards, away from what it heads.
            target = target._replace(box=box if target.action else box._replace(y=max(0, target.box.bottom - box.h)))
        self.targets.append(target)

    def cover(self, target: Target) -> None:
        """An opaque panel has been drawn over whatever was there."""
        rect = self.rect(target.box)
        self.written = [written for written in self.written if not rect.colliderect(written.rect)]
        self.target(target._replace(covers=True))


def _shadowed(image: pygame.Surface) -> pygame.Surface:
    """With a dark edge, which adds a pixel above and to the left."""
    dark, both = image.copy(), pygame.Surface((image.width + 3, image.height + 3), pygame.SRCALPHA)
    dark.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    both.blits([*((dark, at) for at in ((2, 2), (1, 3), (0, 1), (3, 1), (1, 0))), (image, (1, 1))])
    return both
