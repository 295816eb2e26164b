"""The eight buildings on offer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.catalog.vocabulary import ROWS
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
from game.rules.actions import construct
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View
from game.ui.table.controller import preview

FOOT = 50  # Room for two lines of icons.


class OfferView(NamedTuple):
    picture: str
    row: str
    icons: tuple[str, str]
    vp: int
    stacked: bool
    name: str
    number: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour: Colour = style.ROW_COLOURS[self.row]
        ground = theme.mix(style.DUSK, colour, 0.16)
        canvas.halo(box, (0, 0, 0, 200), 8, 10)
        if self.stacked:
            canvas.fill(box.inset(4, 0).moved(0, 4), theme.mix(style.DUSK, colour, 0.45), radius=10)
        canvas.fill(box, ground, radius=10)
        short = canvas.measure(" ".join(self.icons), 19, bold=True)[0] <= box.w - 6
        foot, picture = box.cut_bottom(FOOT - 16 * short)
        canvas.picture(self.picture, picture._replace(h=picture.h + 10), 10)
        canvas.fill(picture.cut_bottom(14)[0], theme.faded(ground, 0), theme.faded(ground, 255))
        canvas.fill(foot.cut_top(10)[0], ground)
        canvas.outline(box, theme.faded(colour, 140), radius=10)
        pieces.effect(canvas, foot.inset(3, 1).moved(0, -1), self.icons, 21)
        too_long = not all(canvas.fits(word, theme.SMALL, box.w - 3) for word in self.name.split())
        name = self.number if too_long else self.name  # Its icon gives the type.
        label = picture.inset(1.5, 0).cut_bottom(21 if canvas.fits(name, theme.SMALL, box.w * 0.9) else 43)[0]
        canvas.fill(label, theme.faded(ground, 205), theme.faded(ground, 255))
        canvas.text(name, label, theme.SMALL, theme.mix(colour, theme.TEXT, 0.6), align=CENTRE)
        mark = Box(box.x + 4, box.y + 4, 28, 28)
        canvas.fill(mark, style.GLASS, radius=14)
        canvas.sprite(f"icons/{self.row}", mark.inset(4))
        pieces.badge(canvas, Box(box.right - 31, box.y + 4, 27, 27), self.vp)


class EmptyStackView(NamedTuple):
    row: str
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.faded(style.DUSK, 190), radius=10)
        label, mark = box.inset(8).cut_bottom(44)
        canvas.sprite(f"icons/{self.row}", mark.middle(44), style.GHOST)
        canvas.text(self.words, label, theme.SMALL, theme.MUTED, align=CENTRE)


def draw(view: View, box: Box) -> None:
    """Draw the top building of each stack, with the secondary stacks at the right."""
    canvas, state, catalog = view.canvas, view.state, view.state.catalog
    head, body = box.inset(6, 0).cut_bottom(10)[1].cut_top(TARGET)
    first, second = head.inset(8, 0).cut_bottom(28)[0].cut_left(210)[0].columns(2)
    widgets.caption(canvas, first, view.say("table.buildings"))
    canvas.text(view.say("table.secondary"), second, theme.SMALL, theme.MUTED, align=RIGHT, shadow=True)
    view.explain("market", head.cut_left(216)[0], "market")
    for row, line in zip(ROWS, body.rows(len(ROWS), 10), strict=True):
        for stacks, cell in zip((state.primary, state.secondary), line.columns(2, 6), strict=True):
            if not (stack := stacks[row]):
                show(canvas, cell, EmptyStackView(row, view.say("table.empty_stack")))
                view.explain(f"stack.{row}", cell, "market")
                continue
            tile = stack[0]
            icons, vp = pieces.face(catalog, tile), catalog.tiles[tile].vp
            names = view.say.name(tile), tile.partition(".")[2]
            show(canvas, cell, OfferView(descriptions.picture(tile), row, icons, vp, len(stack) > 1, *names))
            tick = cell.right - 46, cell.y + 17
            offer(view, cell, tile, tick, partial(_tip, view, stack, stacks is state.secondary))


def offer(view: View, box: Box, tile: str, tick: tuple[float, float], tip: Callable[[], Tip]) -> None:
    """Ticks a tile that the seat to move could pay for. Its tip begins with the price."""
    who = view.prompt.shopper
    if view.refused(f"offer.{tile}"):
        pieces.shade(view.canvas, box, 10)
    if tile in view.prompt.affordable:
        pieces.affordable(view.canvas, tick)

    def priced() -> Tip:
        plain = tip()
        return plain if who is None else replace(plain, lines=[*_price(view, who, tile), *plain.lines])

    view.piece(f"offer.{tile}", box, priced, 10)


def _price(view: View, who: int, tile: str) -> list[str]:
    """For this seat, with whatever is in the way."""
    say, act = view.say, preview.best_builder(view.state, who)
    refusal = construct.tile_refusal(view.state, act, tile)
    price_parts = construct.price_parts(view.state, act, tile) if tile in view.state.catalog.rows else []
    lines = [say("tip.price", worker=act.worker, costs=price_parts[0])] if price_parts else []
    if refusal is None:
        return [*lines, say("tip.affordable", mark=style.glyph("check"))]
    lacking = preview.lacking(view.state, who, refusal)
    return [*lines, tinted(say("tip.lacking", goods=lacking) if lacking else say.refusal(refusal), theme.LOSS)]


def _tip(view: View, stack: tuple[str, ...], is_open: bool) -> Tip:
    """Only a secondary stack may be looked through."""
    say, below = view.say, stack[1:]
    if not (is_open and below):
        return descriptions.tile(say, stack[0], *[say("tip.market.below", count=len(below))] * bool(below))
    faces = (f"{say.name(tile)}: {' '.join(glyphs.face(say.catalog.tiles[tile]))}" for tile in below)
    return descriptions.tile(say, stack[0], "\n".join((say("tip.market.contents"), *faces)))
