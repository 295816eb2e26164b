"""A player board's Morale and Time Travel tracks, its Paradoxes and its unused Warp tiles."""

from collections.abc import Sequence
from functools import partial

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.rules import board
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

MARKED = 0.16  # How much of its Path's colour the present step takes. More would drown a red price.


def draw(view: View, box: Box, who: int) -> None:
    """Draw a seat's Morale, Time Travel, Paradoxes and unplaced Warp tiles."""
    own = view.state.board(view.state.seats[who])
    steps, right = box.cut_left(box.w - 262, 10)
    upper, lower = steps.rows(2, 2)
    morale(view, upper, who, own.morale_vp, own.supply_water)
    travel, risk = lower.cut_left(lower.w - 138, 8)
    time_travel(view, travel, who, own.time_travel_vp)
    paradoxes(view, risk, who)
    _warp_tiles(view, right, who)


@cached()
def _track(view: View, box: Box, who: int, name: str, labels: tuple[str, ...], step: int) -> None:
    head, body = box.cut_top(21)
    widgets.caption(view.canvas, head.cut_left(110 if name == "morale" else head.w)[0], view.say(f"tip.{name}.title"))
    if name == "morale":
        view.canvas.text(view.say("table.morale_key"), head.cut_left(110)[1], theme.SMALL, theme.MUTED, align=RIGHT)
    for index, (label, cell) in enumerate(zip(labels, body.columns(len(labels), 2), strict=True)):
        here = index == step
        view.canvas.panel(
            cell, theme.mix(theme.PANEL, view.colour(who), MARKED) if here else theme.WELL, theme.RAISED, 6
        )
        if here:
            view.canvas.outline(cell, theme.TEXT, 2.4, 6)
        view.canvas.text(label, cell.inset(1, 2), 23 if name == "time_travel" else 20, bold=True, align=CENTRE)
    view.explain(name, box, name)


def morale(view: View, box: Box, who: int, vps: Sequence[int], prices: Sequence[int]) -> None:
    """Draw the Morale track, with each step's VP and the price of Supply."""
    drops = [tinted(style.counted("water", price), theme.LOSS) for price in prices] + [""] * (len(vps) - len(prices))
    labels = tuple(style.points(vp) + drop for vp, drop in zip(vps, drops, strict=True))
    _track(view, box, who, "morale", labels, view.state.seats[who].morale - 1)


def time_travel(view: View, box: Box, who: int, vps: Sequence[int]) -> None:
    """Draw the Time Travel track, with each step's VP."""
    _track(view, box, who, "time_travel", tuple(map(style.points, vps)), view.state.seats[who].time_travel)


@cached(lambda view, who: (view.state.seats[who].paradoxes, view.state.seats[who].modifiers))
def paradoxes(view: View, box: Box, who: int) -> None:
    """Draw a seat's Paradoxes, and the room left before an Anomaly."""
    seat = view.state.seats[who]
    limit = board.paradox_limit(view.state, seat)
    head, body = box.cut_top(21)
    widgets.caption(view.canvas, head.inset(3, 0), view.say("tip.paradoxes.title"))
    for index, cell in enumerate(body.spread(max(limit, seat.paradoxes), 34, gap=4, align=0)):
        sprite = "icons/anomaly" if seat.paradoxes <= index == limit - 1 else "icons/paradox"
        view.canvas.sprite(sprite, cell, None if index < seat.paradoxes else style.GHOST)
    view.explain("paradoxes", box.inset(-3, 0), "paradoxes", have=seat.paradoxes, limit=limit)


@cached(lambda view, who: view.state.seats[who].warps)
def _warp_tiles(view: View, box: Box, who: int) -> None:
    canvas, say, seat = view.canvas, view.say, view.state.seats[who]
    cells = box.grid(5, 2, 2)
    canvas.sprite("icons/warp", cells[0].cut_top(34)[0].inset(3))
    canvas.text(
        say("phase.warp").upper(), cells[0].cut_bottom(22)[0], theme.SMALL, theme.MUTED, bold=True, align=CENTRE
    )
    view.explain("warp_tiles", cells[0], "warp_tiles")
    out = {warp.tile: warp.era for warp in seat.warps}
    for (tile, asset), cell in zip(view.state.catalog.box.warp_tiles.items(), cells[1:], strict=False):
        cell = cell.middle(cell.h / pieces.SHIELD, cell.h)
        pieces.warp_tile(
            view,
            cell,
            seat.path,
            tile,
            style.GHOST if tile in out else style.DIM if view.refused(f"tile.{tile}") else None,
        )
        where = say("tip.warp.out", era=out[tile]) if tile in out else say("tip.warp_tiles.text")
        view.piece(
            f"tile.{tile}", cell, partial(Tip, say("tip.warp.title"), [say("tip.warp.gives", goods=asset), where]), 6
        )
