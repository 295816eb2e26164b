"""The twelve building spots of a player board, and what stands on them."""

from functools import partial
from typing import NamedTuple

from game.catalog.vocabulary import COLUMNS, ROWS, SPOTS
from game.kit import theme
from game.kit.canvas import Canvas, Tip
from game.kit.geometry import Box
from game.rules import board
from game.rules.state import Built, Placement
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.extensions import extensions
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View


class PlotView(NamedTuple):
    """An empty spot. Only a row's next one has a name and a price."""

    row: str
    name: str = ""
    price: str = ""

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = style.ROW_COLOURS[self.row]
        if not self.price:
            canvas.sprite(f"icons/{self.row}", box.middle(26), theme.faded(theme.TEXT, 60))
            canvas.fill(box.inset(box.w * 0.3, 5).cut_bottom(3)[0], theme.faded(colour, 70), radius=2)
            return
        canvas.fill(box, theme.faded(style.DUSK, 205), theme.faded(style.DUSK, 120), 8, across=True)
        mark, words = box.inset(6, 2).cut_left(30, 6)
        canvas.sprite(f"icons/{self.row}", mark, theme.faded(theme.TEXT, 210))
        name, price = words.rows(2)
        canvas.text(self.name, name, theme.SMALL, theme.mix(colour, theme.TEXT, 0.45), shadow=True)
        canvas.text(self.price, price, theme.BODY, bold=True, shadow=True)


class SiteView(NamedTuple):
    picture: str
    row: str
    title: str
    note: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, theme.mix(theme.WELL, style.ROW_COLOURS[self.row], 0.16), radius=8)
        picture, words = box.inset(3).cut_left(box.h * 1.4, 10)
        canvas.picture(self.picture, picture, 6)
        title, note = words.rows(2)
        canvas.text(self.title, title, bold=True)
        canvas.text(self.note, note, theme.SMALL, theme.MUTED)


class AnomalyView(NamedTuple):
    name: str
    price: str
    vp: int
    number: int
    picture: str = "pieces/anomaly"

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, (62, 18, 56), (226, 96, 200), 8)
        picture, rest = box.inset(2).cut_left(box.h - 12, 4)
        canvas.picture(self.picture, picture, 6)
        top, bottom = rest.rows(2)
        canvas.text(self.name, top.cut_right(28)[1], theme.SMALL, bold=True)
        pieces.badge(canvas, Box(rest.right - 26, rest.y + 1, 24, 24), self.vp)
        canvas.text(self.price, bottom, theme.SMALL, bold=True)
        if self.number > 1:
            pieces.count(canvas, picture, self.number)


def draw(view: View, box: Box, who: int) -> None:
    """Draw a seat's building spots and what stands on them."""
    seat = view.state.seats[who]
    cells = dict(zip(SPOTS, box.grid(COLUMNS, len(ROWS), 4), strict=True))
    sites = [spot for spot in SPOTS if view.prompt.siting and view.offered(f"spot.{spot}")]
    taken = {*board.occupied(seat), *sites, *(board.RIGHT_OF[spot] for spot in sites)}
    for spot, cell in cells.items():
        if spot not in taken:
            _empty(view, cell, who, spot)
    for built in seat.tiles:
        first, last = cells[built.spot], cells[board.spots_of(built)[-1]]
        built_tile(view, Box(first.x, first.y, last.right - first.x, first.h), who, built)
    for spot in dict.fromkeys(seat.anomalies):
        index = seat.anomalies.index(spot)
        if not any(extension.draw_anomaly(view, cells[spot], who, index) for extension in extensions(view.state)):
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
    title = say(f"table.site.{'left' if shared[0] else 'right' if shared[1] else 'here'}")
    show(canvas, box, SiteView(descriptions.picture(tile), row, title, say("table.site.row", row=row)), 0)
    view.piece(f"spot.{spot}", box, partial(Tip, say.name(tile), [say("tip.site", row=row)]))


def _empty(view: View, box: Box, who: int, spot: str) -> None:
    say, seat, row = view.say, view.state.seats[who], spot.partition(".")[0]
    cost, plot = view.state.board(seat).spots[row][board.column(spot) - 1], PlotView(row)
    if view.all_prices or seat.next_spots.get(row) == spot or view.offered(f"spot.{spot}"):
        plot = PlotView(row, say(f"name.{row}"), style.cost(cost))
    show(view.canvas, box, plot, 0)
    view.piece(
        f"spot.{spot}",
        box,
        lambda: Tip(say("tip.spot.title"), [say("tip.spot.text", row=row, goods=cost)], f"icons/{row}"),
    )


def standing_on(view: View, who: int, space: str) -> Placement | None:
    """The Worker on a space of this board."""
    return next((p for p in view.state.placed if p.space == space and p.seat == who), None)


def built_tile(view: View, box: Box, who: int, built: Built) -> None:
    """Draw a built tile, with its Worker or its used mark."""
    seat, tile = view.state.seats[who], built.tile
    if built.spot and built.spot in seat.anomalies:
        view.canvas.panel(box, theme.WELL, theme.RAISED, 8)
        return
    pieces.tile(view, box, tile)
    picture = pieces.tile_picture(box)
    if tile in seat.used or standing_on(view, who, tile):
        pieces.shade(view.canvas, picture)
    if tile in seat.used:
        view.canvas.sprite(view.emblem(who), picture.inset(8))
    worker_on(view, picture, who, tile)
    view.piece(tile, box, partial(descriptions.tile, view.say, tile))


def worker_on(view: View, box: Box, who: int, space: str) -> None:
    """Draw the Worker who stands on a space, if any. The last move stays marked."""
    if placement := standing_on(view, who, space):
        feet = box.at(0.62, 0.88)
        if placement is view.state.placed[-1]:
            pieces.ground_light(view.canvas, feet, 48, theme.TEXT)
        pieces.person(view.canvas, pieces.standing(feet, box.h * 1.1, pieces.PERSON), placement.worker)


def _anomaly(view: View, box: Box, who: int, spot: str) -> None:
    state, say = view.state, view.say
    seat, removal = state.seats[who], state.catalog.actions["anomaly"]
    vp = state.catalog.numbers.anomaly_vp + seat.modifiers.get("anomaly_vp", 0)
    price = " ".join(glyphs.factored_price(removal))
    show(view.canvas, box, AnomalyView(say("tip.anomaly.title"), price, vp, seat.anomalies.count(spot)))

    def tip() -> Tip:
        covered = [say("refused.covered", tile=built.tile) for built in seat.tiles if built.spot == spot]
        lines = [say("tip.anomaly.text", vp=vp), *covered, *descriptions.ability(say, removal)]
        return Tip(say("tip.anomaly.title"), lines, "pieces/anomaly")

    if spot == seat.anomalies[0]:
        view.piece("anomaly", box, tip, glow=False)
    view.piece(f"anomaly.{spot}", box, tip)
