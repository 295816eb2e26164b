"""A home's Morale, Time Travel, Paradoxes and Warp tiles: as present values, or whole with all prices."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
from game.rules import board
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

WHOLE_STEP, PRICE = 24, 26  # A track is shown whole where each step and its price have this much room.


class GaugeView(NamedTuple):
    """How far along a track a seat is, and the VP there."""

    name: str
    step: int
    steps: int
    vp: int
    colour: Colour

    def paint(self, canvas: Canvas, box: Box) -> None:
        vp, pips = _titled(canvas, box, self.name).cut_left(23, 4)
        pieces.badge(canvas, vp.middle(22), self.vp)
        for step, cell in enumerate(pips.middle(pips.w, 8).columns(self.steps, 2)):
            pip = cell.inset(0, -4) if step == self.step else cell
            canvas.fill(
                pip, theme.TEXT if step == self.step else self.colour if step < self.step else theme.EDGE, radius=2
            )


class StepsView(NamedTuple):
    """Every step of a track, or every tile of a set."""

    name: str
    steps: tuple[str, ...]
    here: int = -1

    def paint(self, canvas: Canvas, box: Box) -> None:
        row = _titled(canvas, box, self.name).inset(-3, -1)
        widths = [canvas.measure(step, theme.SMALL, bold=True)[0] + 2 for step in self.steps]
        stretch = min(1.5, row.w / sum(widths, 0.01))
        for index, (step, width) in enumerate(zip(self.steps, widths, strict=True)):
            cell, row = row.cut_left(width * stretch)
            if index == self.here:
                canvas.panel(cell, theme.RAISED, theme.TEXT, 6)
            canvas.text(step, cell, theme.BODY, bold=True, align=CENTRE)


class ParadoxesView(NamedTuple):
    name: str
    have: int
    limit: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        row = _titled(canvas, box, self.name)
        for index, cell in enumerate(row.spread(max(self.limit, self.have), 24, gap=2, align=0)):
            sprite = "icons/anomaly" if self.have <= index == self.limit - 1 else "icons/paradox"
            canvas.sprite(
                sprite,
                cell,
                None if index < self.have else style.ENGRAVED if sprite == "icons/anomaly" else style.GHOST,
            )


class ValueView(NamedTuple):
    name: str
    value: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self.value, _titled(canvas, box, self.name), theme.BODY, bold=True)


def _titled(canvas: Canvas, box: Box, name: str) -> Box:
    canvas.fill(box, theme.faded(style.DUSK, 240), radius=10)
    title, rest = box.inset(7, 2).cut_top(21)
    canvas.text(name, title, theme.SMALL, theme.MUTED, bold=True)
    return rest


def draw(view: View, box: Box, who: int, whole: Box | None) -> None:
    """Draw a player's present values. If there is a box for the `whole` tracks, they go there."""
    seat = view.state.seats[who]
    own = view.state.board(seat)
    if whole:
        (first, second), (third, warp) = whole.cut_left(whole.w * 0.56, 6), box.cut_left(112, 6)
        show(view.canvas, warp, StepsView(view.say("table.unused_warps"), _unused_warps(view, who)), 0)
    else:
        warp, rest = box.cut_right(64, 6)
        first, second, third = rest.columns(3, 6)
        show(view.canvas, warp, ValueView(view.say("table.owed_warps"), f"{style.glyph('warp')} {len(seat.warps)}"), 0)
    morale(view, first, who, own.morale_vp, own.supply_water)
    time_travel(view, second, who, own.time_travel_vp)
    paradoxes(view, third, who)
    view.piece("warp_tiles", warp, partial(warp_tiles_tip, view, who), 10)


def morale(view: View, box: Box, who: int, vps: Sequence[int], prices: Sequence[int]) -> None:
    """Draw a seat's step on the Morale track."""
    _gauge(view, box, who, "morale", view.state.seats[who].morale - 1, vps, prices)


def time_travel(view: View, box: Box, who: int, vps: Sequence[int]) -> None:
    """Draw a seat's step on the Time Travel track."""
    _gauge(view, box, who, "time_travel", view.state.seats[who].time_travel, vps, ())


def _gauge(view: View, box: Box, who: int, name: str, step: int, vps: Sequence[int], prices: Sequence[int]) -> None:
    title = view.say(f"tip.{name}.title")
    if box.w < len(vps) * (WHOLE_STEP + PRICE * bool(prices)):
        show(view.canvas, box, GaugeView(title, step, len(vps), vps[step], view.colour(who)), 0)
    else:
        costs = [tinted(style.counted("water", price), theme.LOSS) for price in prices]
        steps = tuple(style.points(vp) + cost for vp, cost in zip_longest(vps, costs, fillvalue=""))
        show(view.canvas, box, StepsView(view.say("table.morale_key") if prices else title, steps, step), 0)
    view.piece(name, box, partial(track_tip, view, name, step, vps, prices), 10)


def track_tip(view: View, name: str, step: int, vps: Sequence[int], prices: Sequence[int]) -> Tip:
    """The whole track, a step to a line."""
    say, lines = view.say, []
    for index, vp in enumerate(vps):
        price = {"water": prices[index]} if index < len(prices) else None
        line = view.brief("tip.track.supply", vp=style.points(vp), goods=price) if price else style.points(vp)
        lines.append(tinted(say("tip.track.here", step=line), theme.GOLD) if index == step else line)
    return Tip(say(f"tip.{name}.title"), [say(f"tip.{name}.text"), "\n".join(lines)], f"icons/{name}")


def paradoxes(view: View, box: Box, who: int) -> None:
    """Draw a seat's Paradoxes, and the room left before an Anomaly."""
    seat = view.state.seats[who]
    limit = board.paradox_limit(view.state, seat)
    show(view.canvas, box, ParadoxesView(view.say("tip.paradoxes.title"), seat.paradoxes, limit), 0)
    view.explain("paradoxes", box, "paradoxes", have=seat.paradoxes, limit=limit)


def _unused_warps(view: View, who: int) -> tuple[str, ...]:
    out = {warp.tile for warp in view.state.seats[who].warps}
    return tuple(style.goods(goods) for tile, goods in view.state.catalog.box.warp_tiles.items() if tile not in out)


def warp_tiles_tip(view: View, who: int) -> Tip:
    """What a seat can still borrow, and what it owes."""
    say, seat, faces = view.say, view.state.seats[who], view.state.catalog.box.warp_tiles
    unused = "  ".join(_unused_warps(view, who))
    owed = [say("tip.warp_tiles.owed", goods=faces[warp.tile], era=warp.era) for warp in seat.warps]
    lines = [say("tip.warp_tiles.text"), *filter(None, ["\n".join(owed)])]
    return Tip(say("tip.warp_tiles.title"), lines, f"pieces/warp.{seat.path}", unused)
