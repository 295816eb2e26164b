"""Tiles, tokens and figures, composed from sprites and their declarations."""

from functools import lru_cache
from typing import NamedTuple

from game.catalog.catalog import Catalog
from game.catalog.modules import UNMANNED
from game.catalog.vocabulary import EMPTY, Bundle
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.theme import Colour
from game.ui import descriptions, glyphs, style
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

SHIELD = 160 / 128  # A Warp tile's height over its width.
SUIT, PERSON = 240 / 300, 140 / 260  # A figure's width over its height.
FEET = 0.93  # How far down its picture a figure stands.
AURA = (10, 6, 22, 225)  # Sets a figure off from the scenery.
RIM = (255, 226, 200, 95)  # A thin light edge round an Exosuit.
SHADE = (6, 6, 14, 160)


def badge(canvas: Canvas, box: Box, vp: int | str) -> None:
    """Draw a number of VP on its badge."""
    canvas.text(style.points(vp), box.inset(-4), box.h / 1.2, align=CENTRE)


def count(canvas: Canvas, corner: Box, number: int) -> None:
    """How many are in a stack."""
    box = Box.around((corner.right - 7, corner.bottom - 8), 24)
    canvas.panel(box, theme.NIGHT, theme.MUTED, 12)
    canvas.text(str(number), box, theme.SMALL, bold=True, align=CENTRE)


def standing(feet: Point, height: float, shape: float = SUIT) -> Box:
    """The box of a figure that stands on a point."""
    return Box(feet[0] - height * shape / 2, feet[1] - height * FEET, height * shape, height)


def person(canvas: Canvas, box: Box, worker: str, tint: Colour | None = None) -> None:
    """Draw a Worker. A module's own type of Worker may have only an icon."""
    sprite = descriptions.figure(worker)
    box = box.middle(box.h * SUIT, box.h) if sprite.startswith("exosuits/") else box
    if tint != style.GHOST:
        canvas.aura(sprite, box, AURA, 6)
    canvas.sprite(sprite, box, tint)


def suit_sprite(path: str, worker: str) -> str:
    """The sprite of the Exosuit that a Path has placed."""
    return f"exosuits/{worker if worker != EMPTY and worker in UNMANNED else path}"


def art(canvas: Canvas, box: Box, sprite: str, radius: float) -> None:
    """Draw an icon or a figure whole, and crop any other picture to fill the box."""
    if sprite.startswith(("icons/", "workers/", "exosuits/", "world/")):
        canvas.sprite(sprite, box.inset(2))
    else:
        canvas.picture(sprite, box, radius)


def exosuit(canvas: Canvas, box: Box, path: str, worker: str = EMPTY) -> None:
    """Draw a Path's Exosuit, with its Worker standing before it; or a module's, with the Path's emblem."""
    sprite = suit_sprite(path, worker)
    canvas.aura(sprite, box, AURA, 14)
    canvas.aura(sprite, box, RIM, 2)
    canvas.sprite(sprite, box)
    if worker != EMPTY and worker in UNMANNED:
        disc = Box.around(box.at(0.8, 0.88), box.h * 0.24)
        canvas.panel(disc, style.DUSK, style.path_colour(path), disc.w / 2)
        canvas.sprite(f"icons/{path}", disc.inset(disc.w / 7))
    elif worker != EMPTY:
        person(canvas, standing(box.at(0.78, 1), box.h * 0.54, PERSON), worker)


def ground_light(canvas: Canvas, feet: Point, width: float, colour: Colour) -> None:
    """Light the ground under a figure."""
    canvas.sprite("world/platform_glow", Box.around((feet[0], feet[1] + width / 14), width), theme.faded(colour, 255))


def warp_tile(view: View, box: Box, path: str, tile: str, tint: Colour | None = None) -> None:
    """Draw a Path's Warp tile, showing what it brings."""
    warp_face(view.canvas, box, path, view.state.catalog.box.warp_tiles.get(tile), tint)


def warp_face(canvas: Canvas, box: Box, path: str, goods: Bundle | None, tint: Colour | None = None) -> None:
    """A solo opponent's tiles show no goods."""
    canvas.sprite(f"pieces/warp.{path}", box, tint)
    face = Box.around(box.at(0.5, 0.37), box.w * 0.68)
    ((item, number),) = (goods or {"warp": 1}).items()
    for cell in face.inset(-2).spread(number, face.w * (1 if number == 1 else 0.8)):
        canvas.sprite(f"icons/{item}", cell, tint)


def die(canvas: Canvas, box: Box, face: str) -> None:
    """Draw a die that shows a number or an icon."""
    canvas.sprite("pieces/die", box)
    if face.isdecimal():
        canvas.text(face, box, box.h * 0.62, bold=True, align=CENTRE)
    else:
        canvas.sprite(f"icons/{face}", box.inset(box.w * 0.17))


@lru_cache(512)
def face(catalog: Catalog, source: str) -> tuple[str, str]:
    """A tile's icons: what it takes, then what it gives."""
    return glyphs.face(catalog.tiles[source])


def effect(canvas: Canvas, box: Box, icons: tuple[str, str], size: float, align: float = CENTRE) -> None:
    """Draw a tile's icons on one line if they fit, or else on two."""
    if canvas.measure(" ".join(icons), size - 2, bold=True)[0] <= box.w:
        canvas.text(" ".join(icons), box.middle(box.w, size * 1.3), size, bold=True, align=align, shadow=True)
    else:
        for line, row in zip(icons, box.middle(box.w, min(box.h, size * 2.5)).rows(2), strict=True):
            canvas.text(line, row, size - 1, bold=True, align=align, shadow=True)


class TileView(NamedTuple):
    """A building or Superproject that has been built."""

    picture: str
    colour: Colour
    icons: tuple[str, str]
    vp: int
    label: str  # A building's number, or a Superproject's name.

    def paint(self, canvas: Canvas, box: Box) -> None:
        ground = theme.mix(style.DUSK, self.colour, 0.24)
        canvas.halo(box, (0, 0, 0, 170), 6)
        canvas.fill(box, ground, theme.mix(style.DUSK, self.colour, 0.08), 8, across=True)
        picture, rest = box.cut_left(tile_picture(box).w, 4)
        canvas.picture(self.picture, picture, 8)
        canvas.fill(picture.cut_right(20)[0], theme.faded(ground, 0), theme.faded(ground, 255), across=True)
        canvas.outline(box, theme.faded(self.colour, 150))
        vp, rest = rest.cut_right(27)
        if self.label.isdecimal():
            canvas.text(self.label, picture.inset(4, 0).cut_bottom(21)[0], theme.SMALL, bold=True, shadow=True)
        elif box.w > 300:
            name, rest = rest.cut_left(rest.w * 0.48, 4)
            canvas.text(self.label, name, theme.SMALL, bold=True)
        effect(canvas, rest.inset(0, 2), self.icons, 21)
        badge(canvas, vp.cut_top(30)[0].middle(24).moved(-2, 1), self.vp)


def tile_picture(box: Box) -> Box:
    """Where the picture of a built tile lies."""
    return box.cut_left(box.h * 2 if box.w > 300 else min(box.h * 1.25, box.w * 0.3))[0]


def tile(view: View, box: Box, source: str) -> None:
    """Draw a tile that has been built."""
    catalog = view.state.catalog
    label = source.partition(".")[2] if source in catalog.rows else view.say.name(source)
    colour = style.ROW_COLOURS.get(catalog.rows.get(source, ""), theme.GOLD)
    icons, vp = face(catalog, source), catalog.tiles[source].vp
    show(view.canvas, box, TileView(descriptions.picture(source), colour, icons, vp, label))


def affordable(canvas: Canvas, corner: Point) -> None:
    """Draw the tick that marks what the player can pay for."""
    box = Box.around(corner, 24)
    canvas.panel(box, theme.NIGHT, theme.GAIN, 12)
    canvas.sprite("icons/check", box.inset(4))


def shade(canvas: Canvas, box: Box, radius: float = 8) -> None:
    """Dim something that is used or out of reach."""
    canvas.fill(box, SHADE, radius=radius)
