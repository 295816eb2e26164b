"""Every seat at a glance. Its tip has all that it holds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.catalog.modules import goods_in_play
from game.kit import theme
from game.kit.canvas import RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules import scoring
from game.rules.actions.placement import figures
from game.rules.state import Seat, State
from game.session.setup import HUMAN
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.move_summary import last_move
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

HEIGHT = 84
COLUMNS = 6  # Of counts. The Active Workers take two.
MOST_WORKERS = 4  # More are shown as a number.

Count = tuple[str, int]


class SeatView(NamedTuple):
    portrait: str
    emblem: str
    name: str
    colour: Colour
    marks: str
    workers: tuple[str, ...] | None  # A solo opponent has none to place.
    crew: tuple[Count, ...]
    goods: tuple[Count, ...]
    score: int | str
    passed: str
    moving: bool
    shown: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.moving or self.shown:
            strength = 110 if self.moving else 36
            canvas.fill(box, theme.faded(self.colour, strength // 2), theme.faded(self.colour, 6), 12, across=True)
        if self.moving:
            canvas.outline(box, self.colour, 2, 12)
        else:
            canvas.fill(box.inset(10, 0).cut_bottom(1)[0], theme.faded(theme.EDGE, 130))
        face, rest = box.inset(4, 3).cut_left(50, 6)
        self._paint_face(canvas, face.middle(50))
        head, crew, goods = rest.rows(3)
        pieces.badge(canvas, Box(rest.right - 31, head.y - 1, 29, 29), self.score)
        marks, head = head.cut_right(35)[1].cut_right(canvas.measure(self.marks, theme.SMALL)[0], 2)
        canvas.text(self.marks, marks, theme.SMALL, align=RIGHT)
        canvas.text(self.name, head, 21, self.colour, bold=True, elide=True)
        width = crew.w / COLUMNS
        if self.passed or self.workers is not None:
            workers, crew = crew.cut_left(2 * width)
            self._paint_workers(canvas, workers.cut_right(5)[1])
        for counts, row in ((self.crew, crew), (self.goods, goods)):
            for count, cell in zip(counts, row.spread(len(counts), width, row.h, 0, 0), strict=True):
                _paint_count(canvas, cell, count)

    def _paint_face(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(self.portrait, box, 25)
        if self.passed:
            pieces.shade(canvas, box, 25)
        canvas.outline(box.inset(-1), self.colour, 2, 26)
        canvas.fill(Box.around(box.at(0.84, 0.86), 24), style.DUSK, radius=12)
        canvas.sprite(self.emblem, Box.around(box.at(0.84, 0.86), 19))

    def _paint_workers(self, canvas: Canvas, box: Box) -> None:
        workers = self.workers or ()
        if self.passed:
            canvas.text(self.passed, box, theme.SMALL, theme.MUTED, bold=True)
        elif 0 < len(workers) <= MOST_WORKERS:
            for worker, cell in zip(workers, box.spread(len(workers), box.h - 2, gap=-3, align=0), strict=True):
                canvas.sprite(style.icon_sprite(worker), cell)
        else:
            _paint_count(canvas, box, ("worker", len(workers)))


def _paint_count(canvas: Canvas, box: Box, count: Count) -> None:
    (name, number), (picture, figure) = count, box.cut_left(20, 1)
    canvas.sprite(style.icon_sprite(name), picture, None if number else style.DIM)
    colour = theme.TEXT if number else theme.MUTED
    canvas.text(str(number), figure, 18 if number < 10 else theme.SMALL, colour, bold=bool(number), elide=True)


def portrait(state: State, who: int) -> str:
    """The sprite of a seat's leader, or of its Path until it has one."""
    seat = state.seats[who]
    return f"leaders/{seat.leader or seat.path}" if seat.leader or who not in state.players else f"paths/{seat.path}"


def kept_goods(state: State, who: int) -> list[str]:
    """The goods to show for a seat. A solo opponent may never hold Water or Energy Cores."""
    unused = () if who in state.players else ("water", "cores")
    return [good for good in goods_in_play(state.modules) if good not in unused or state.seats[who].goods[good]]


def draw(view: View, box: Box, who: int, shown: bool, control: str, pin: Callable[[], None] | None) -> None:
    """Draw a seat's summary. A click on it pins that seat's board."""
    state, seat = view.state, view.state.seats[who]
    marks = {"computer": control != HUMAN, "evacuate": who in state.evacuated, "first_player": who == state.first_seat}
    is_player, others = who in state.players, _others(seat)
    anomalies = _count("anomaly", others.pop("anomaly")) * bool(seat.anomalies)
    summary = SeatView(
        portrait(state, who),
        view.emblem(who),
        view.names[who],
        view.colour(who),
        f"{anomalies} {''.join(style.glyph(mark) for mark, has in marks.items() if has)}",
        tuple(figures(state, who)) if is_player else None,
        (*[("tired", len(seat.tired))] * is_player, *others.items()),
        tuple((good, seat.goods[good]) for good in kept_goods(state, who) if good != "vp"),
        scoring.score(state, who)["total"] if view.scores else "?",
        view.say("table.passed") * seat.passed,
        who == view.mover,
        shown,
    )
    show(view.canvas, box, summary, 0)
    view.canvas.target(Target(f"seat.{who}", box, pin, partial(_tip, view, who, control), radius=12))


def _count(name: str, number: int) -> str:
    return f"{style.glyph(name)}{number}"


def _others(seat: Seat) -> dict[str, int]:
    return {
        "exosuit": seat.exosuits,
        "paradox": seat.paradoxes,
        "breakthrough": len(seat.breakthroughs),
        "anomaly": len(seat.anomalies),
    }


def _tip(view: View, who: int, control: str) -> Tip:
    say, state, seat = view.say, view.state, view.state.seats[who]
    rows, names = scoring.score(state, who), {"goals": "objectives"} if state.opponent else {}
    score = " ".join(
        say("tip.seat.row", name=say(f"score.{names.get(row, row)}"), vp=vp)
        for row, vp in rows.items()
        if vp and row != "total"
    )
    icons = {
        "active": " ".join(map(style.glyph, figures(state, who))),
        "tired": " ".join(map(style.glyph, seat.tired)),
        "breakthroughs": " ".join(map(style.glyph, seat.breakthroughs)),
        "warps": " ".join(style.goods(state.catalog.box.warp_tiles.get(w.tile, {"warp": 1})) for w in seat.warps),
    }
    holds = [say(f"tip.seat.holds.{name}", pieces=text) for name, text in icons.items() if text]
    holds += [say(f"tip.seat.counts.{name}", number=n) for name, n in _others(seat).items() if name != "breakthrough"]
    lines = ["\n".join(holds), *[say("tip.seat.score", count=rows["total"], rows=score).strip()] * view.scores]
    if control != HUMAN:
        lines.insert(0, f"{style.glyph('computer')} {say(f'new_game.control.{control}')}")
    if move := last_move(view.brief, view.log, who):
        lines.append(say("tip.seat.last_move", move=move))
    goods = "  ".join(_count(good, seat.goods[good]) for good in kept_goods(state, who) if good != "vp")
    return Tip(view.names[who], [*lines, say("tip.seat.text")], portrait(state, who), goods)
