"""The twelve building spots of a player board, and what stands on them."""

from functools import partial

from game.catalog.vocabulary import COLUMNS, ROWS, SPOTS
from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import board
from game.rules.payment import total
from game.rules.state import Built, Placement
from game.ui import descriptions, style
from game.ui.table.board import pieces
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View


def draw(view: View, box: Box, who: int) -> None:
    """Draw a seat's building spots and what stands on them."""
    seat = view.state.seats[who]
    cells = dict(zip(SPOTS, box.grid(COLUMNS, len(ROWS), 5), strict=True))
    sites = [spot for spot in SPOTS if view.prompt.siting and view.offered(f"spot.{spot}")]
    taken = {*board.occupied(seat), *sites, *(board.RIGHT_OF[spot] for spot in sites)}
    for spot, cell in cells.items():
        if spot not in taken:
            _empty(view, cell, who, spot)
    for built in seat.tiles:
        first, last = cells[built.spot], cells[board.spots_of(built)[-1]]
        built_tile(view, Box(first.x, first.y, last.right - first.x, first.h), who, built)
    for spot in dict.fromkeys(seat.anomalies):
        _anomaly(view, cells[spot], who, spot)
    for spot in sites:
        _site(view, cells, spot, sites)


def _site(view: View, cells: dict[str, Box], spot: str, sites: list[str]) -> None:
    """One box for a Superproject's two spots. Two sites that share the middle spot each show half of it."""
    canvas, say, tile = view.canvas, view.say, view.prompt.siting
    first, last = cells[spot], cells[board.RIGHT_OF[spot]]
    shared = board.RIGHT_OF[spot] in sites, any(board.RIGHT_OF[other] == spot for other in sites)
    left, right = first.centre[0] + 4 if shared[1] else first.x, last.centre[0] - 4 if shared[0] else last.right
    box, row = Box(left, first.y, right - left, first.h), spot.partition(".")[0]
    canvas.panel(box, theme.mix(theme.WELL, style.ROW_COLOURS[row], 0.16), radius=8)
    picture, words = box.inset(5).cut_left(box.h * 1.2, 10)
    canvas.picture(descriptions.picture(tile), picture, 6)
    title, note = words.rows(2)
    canvas.text(say(f"table.site.{'left' if shared[0] else 'right' if shared[1] else 'here'}"), title, bold=True)
    canvas.text(say("table.site.row", row=row), note, theme.SMALL, theme.MUTED)
    view.piece(f"spot.{spot}", box, partial(Tip, say.name(tile), [say("tip.site", row=row)]))


@cached()
def _empty(view: View, box: Box, who: int, spot: str) -> None:
    canvas, say, row = view.canvas, view.say, spot.partition(".")[0]
    cost = view.state.board(view.state.seats[who]).spots[row][board.column(spot) - 1]
    canvas.fill(box, theme.faded(theme.WELL, 190), radius=8)
    canvas.outline(box, theme.mix(style.ROW_COLOURS[row], theme.WELL, 0.62))
    head, price = box.inset(8, 5).rows(2)
    canvas.sprite(f"icons/{row}", head.cut_left(22)[0], (255, 255, 255, 170))
    canvas.text(say(f"name.{row}"), head.cut_left(27)[1], theme.SMALL, theme.MUTED)
    canvas.text(style.cost(cost), price, 19, bold=True)
    view.piece(f"spot.{spot}", box, partial(Tip, say("tip.spot.title"), [say("tip.spot.text", row=row, goods=cost)]))


def standing_on(view: View, who: int, space: str) -> tuple[Placement | None, bool]:
    """The Worker on a space of this board, and whether it was the last move."""
    placed = view.state.placed
    placement = next((p for p in placed if p.space == space and p.seat == who), None)
    return placement, bool(placement and placement is placed[-1])


def _on_tile(view: View, who: int, built: Built) -> object:
    seat = view.state.seats[who]
    return built.spot in seat.anomalies, built.tile in seat.used, standing_on(view, who, built.tile)


@cached(_on_tile)
def built_tile(view: View, box: Box, who: int, built: Built) -> None:
    """Draw a built tile, with its Worker or its used mark."""
    seat, tile = view.state.seats[who], built.tile
    if built.spot and built.spot in seat.anomalies:
        view.canvas.panel(box, theme.WELL, theme.RAISED, 8)
        return
    picture = pieces.tile(view, box, tile)
    slot = picture.middle(min(picture.w, picture.h) - 8)
    if tile in seat.used:
        pieces.shade(view.canvas, picture, 6)
        view.canvas.sprite(view.emblem(who), slot.inset(5))
    if tile in view.state.catalog.rows:
        view.canvas.text(
            tile.partition(".")[2], picture.inset(3, 0).cut_bottom(20)[0], theme.SMALL, bold=True, shadow=True
        )
    worker_slot(view, slot, who, tile)
    view.piece(tile, box, partial(descriptions.tile, view.say, tile))


def worker_slot(view: View, box: Box, who: int, space: str, empty: bool = False) -> None:
    """Draw the Worker on a space, or with `empty` the outline of one."""
    placement, last = standing_on(view, who, space)
    if placement:
        view.canvas.fill(box.inset(-3), theme.TEXT if last else theme.NIGHT, radius=box.w)
        view.canvas.sprite(f"icons/{placement.worker}", box)
    elif empty:
        view.canvas.sprite("icons/worker", box, style.GHOST)


@cached(lambda view, who, _: [(seat.anomalies, seat.tiles, seat.modifiers) for seat in [view.state.seats[who]]])
def _anomaly(view: View, box: Box, who: int, spot: str) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    seat, removal = state.seats[who], state.catalog.actions["anomaly"]
    vp = state.catalog.numbers.anomaly_vp + seat.modifiers.get("anomaly_vp", 0)
    canvas.panel(box, (62, 18, 56), (226, 96, 200), 8)
    picture, rest = box.inset(4).cut_left(box.h - 18, 5)
    canvas.picture("pieces/anomaly", picture, 6)
    top, bottom = rest.cut_top(26)
    canvas.text(say("tip.anomaly.title"), top.cut_right(28)[1], theme.SMALL, bold=True)
    pieces.badge(canvas, Box(rest.right - 28, rest.y, 28, 28), vp)
    water = {"water": min((cost.get("water", 0) for cost in removal.pay), default=0)}
    rests = [total(cost, {"water": -water["water"]}) for cost in removal.pay]
    parts = [style.cost(*costs) for costs in (rests, [total(water)]) if any(costs)]
    canvas.text(" ".join(parts), bottom, 17, bold=True, align=CENTRE)
    if seat.anomalies.count(spot) > 1:
        pieces.count(canvas, picture, seat.anomalies.count(spot))
    covered = [say("refused.covered", tile=built.tile) for built in seat.tiles if built.spot == spot]
    tip = partial(
        Tip,
        say("tip.anomaly.title"),
        [say("tip.anomaly.text", vp=vp), *covered, *descriptions.ability(say, removal)],
        "pieces/anomaly",
    )
    if spot == seat.anomalies[0]:
        view.piece("anomaly", box, tip, glow=False)
    view.piece(f"anomaly.{spot}", box, tip)
