"""The strip in the sky that shows a board's whole tracks, Exosuit hexes and Warp tiles, for those who want it all."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.rules import solo
from game.rules.phases.power_up import usable_hexes
from game.ui import style
from game.ui.table.board import crew, tracks
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

HEIGHT = 56


class StripView(NamedTuple):
    name: str
    cells: tuple[str, ...]
    marked: int = -1

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, theme.faded(style.DUSK, 225), radius=10)
        title, row = box.inset(6, 2).cut_top(21)
        canvas.text(self.name, title.inset(2, 0), theme.SMALL, theme.MUTED, bold=True)
        widths = [canvas.measure(text, theme.SMALL, bold=True)[0] + 2 for text in self.cells]
        stretch = row.w / sum(widths, 0.01)
        for index, (text, width) in enumerate(zip(self.cells, widths, strict=True)):
            cell, row = row.cut_left(width * stretch)
            if index == self.marked:
                canvas.outline(cell, theme.TEXT, 2, 6)
            canvas.text(text, cell, theme.BODY, bold=True, align=CENTRE, elide=True)


def draw(view: View, box: Box, who: int) -> None:
    """Draw the small print of a seat's board."""
    canvas, state, say, seat = view.canvas, view.state, view.say, view.state.seats[who]
    morale, rest = box.inset(6, 0).cut_left(box.w * 0.28, 6)
    travel, rest = rest.cut_left(box.w * 0.2, 6)
    own = state.board(seat) if who in state.players else None
    vps = own.time_travel_vp if own else solo.automa(state).rules(state.catalog).time_travel_vp
    show(canvas, travel, StripView(say("tip.time_travel.title"), tuple(map(style.points, vps)), seat.time_travel), 0)
    view.piece("time_travel.track", travel, partial(tracks.track_tip, view, "time_travel", seat.time_travel, vps, ()))
    if not own:
        return
    steps = zip(own.morale_vp, own.supply_water, strict=True)
    cells = tuple(style.points(vp) + tinted(style.counted("water", price), theme.LOSS) for vp, price in steps)
    show(canvas, morale, StripView(say("table.morale_key"), cells, seat.morale - 1), 0)
    tip = partial(tracks.track_tip, view, "morale", seat.morale - 1, own.morale_vp, own.supply_water)
    view.piece("morale.track", morale, tip)
    tiles, bays = rest.cut_right(box.w * 0.19, 6)
    prices = tuple(crew.bay_price(view, bay.pay) for bay in usable_hexes(state, seat).values())
    show(canvas, bays, StripView(say("table.hex_prices"), prices), 0)
    view.piece("exosuits.prices", bays, lambda: Tip(say("table.hex_prices"), [say("tip.bay.text")]))
    out = {warp.tile for warp in seat.warps}
    unused = tuple(style.goods(goods) for tile, goods in state.catalog.box.warp_tiles.items() if tile not in out)
    show(canvas, tiles, StripView(say("tip.warp_tiles.title"), unused), 0)
    view.piece("warp_tiles.unused", tiles, partial(tracks.warp_tiles_tip, view, who))
