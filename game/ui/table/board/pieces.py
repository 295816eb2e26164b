"""Tiles and tokens, composed from sprites and their declarations."""

from game.catalog.vocabulary import Bundle
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.theme import Colour
from game.rules.state import EMPTY
from game.ui import descriptions, glyphs, style
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

HEX = 222 / 256  # Height over width.
SHIELD = 160 / 128
SHADE = (6, 9, 15, 150)


def badge(canvas: Canvas, box: Box, vp: int | str) -> None:
    """Draw a number of VP on its badge."""
    canvas.text(style.points(vp), box.inset(-4), box.h / 1.2, align=CENTRE)


def count(canvas: Canvas, corner: Box, number: int) -> None:
    """How many are in a stack."""
    box = Box.around((corner.right - 7, corner.bottom - 8), 24)
    canvas.panel(box, theme.NIGHT, theme.MUTED, 12)
    canvas.text(str(number), box, theme.SMALL, bold=True, align=CENTRE)


def exosuit(canvas: Canvas, box: Box, path: str, worker: str = EMPTY) -> None:
    """Draw a Path's Exosuit, with the Worker inside it."""
    canvas.sprite(f"pieces/exosuit.{path}", box.moved(0, box.h * 0.05), (0, 0, 0, 130))
    canvas.sprite(f"pieces/exosuit.{path}", box)
    if worker != EMPTY:
        canvas.sprite(f"icons/{worker}", Box.around(box.at(0.5, 0.47), box.w * 0.42))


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


@cached()
def tile(view: View, box: Box, source: str, titled: bool = False) -> Box:
    """A building, or a Superproject that has been built. Returns where a Worker or marker lies on it."""
    canvas, catalog = view.canvas, view.state.catalog
    colour = style.ROW_COLOURS.get(catalog.rows.get(source, ""), theme.GOLD)
    canvas.panel(box, theme.mix(theme.PANEL, colour, 0.16), theme.mix(colour, theme.PANEL, 0.25), 8)
    inner = box.inset(4)
    vp = Box(inner.right - 28, inner.y, 28, 28)
    if titled:
        title, inner = inner.cut_top(26, 1)
        canvas.text(view.say.name(source), title.cut_right(30)[1].inset(3, 0), theme.BODY, bold=True)
    wide = box.w > 300
    picture, inner = inner.cut_left(inner.h * 1.7 if wide else min(inner.h, box.w * 0.31), 5)
    canvas.picture(descriptions.picture(source), picture, 6)
    if wide:
        title, inner = inner.cut_left(inner.w * 0.43, 6)
        canvas.text(view.say.name(source), title, theme.SMALL + 1, bold=True)
    takes, gives = glyphs.face(catalog.tiles[source])
    top, bottom = inner.rows(2)
    canvas.text(takes, top if titled else top.cut_right(28)[1], 21, bold=True)
    canvas.text(gives, bottom, 21, bold=True)
    badge(canvas, vp, catalog.tiles[source].vp)
    return picture


def affordable(canvas: Canvas, corner: Point) -> None:
    """Draw the tick that marks what the player can pay for."""
    box = Box.around(corner, 24)
    canvas.panel(box, theme.NIGHT, theme.GAIN, 12)
    canvas.sprite("icons/check", box.inset(4))


def shade(canvas: Canvas, box: Box, radius: float = 8) -> None:
    """Dim something that is used or out of reach."""
    canvas.fill(box, SHADE, radius=radius)
