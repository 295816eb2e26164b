"""Every seat at a glance. Its tip has all that it holds."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.catalog.modules import goods_in_play
from game.kit import theme
from game.kit.canvas import RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules import scoring
from game.rules.state import Seat, State
from game.session.setup import HUMAN
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.move_summary import last_move
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

MOST_WORKERS = 5  # More are counted by type.


class SeatView(NamedTuple):
    portrait: str
    emblem: str
    name: str
    colour: Colour
    marks: str
    lines: tuple[str, ...]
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
        face, rest = box.inset(5, 1).cut_left(56, 8)
        canvas.picture(self.portrait, face.middle(56), 28)
        if self.passed:
            pieces.shade(canvas, face.middle(56), 28)
        canvas.outline(face.middle(58), self.colour, 2, 29)
        canvas.fill(Box.around(face.at(0.86, 0.8), 24), style.DUSK, radius=12)
        canvas.sprite(self.emblem, Box.around(face.at(0.86, 0.8), 19))
        head, *rows = rest.inset(0, 5 * (len(self.lines) == 1)).rows(1 + len(self.lines))
        pieces.badge(canvas, Box(rest.right - 31, head.centre[1] - 14, 29, 29), self.score)
        marks, head = head.cut_right(35)[1].cut_right(canvas.measure(self.marks, theme.SMALL)[0], 2)
        canvas.text(self.marks, marks, theme.SMALL, align=RIGHT)
        canvas.text(self.name, head, 21, self.colour, bold=True, elide=True)
        if self.passed:
            word, rows[0] = rows[0].cut_left(canvas.measure(self.passed, theme.SMALL / canvas.text_size)[0] + 2, 6)
            canvas.text(self.passed, word, theme.SMALL, theme.MUTED)
        for line, row in zip(self.lines, rows, strict=True):
            canvas.text(line, row, theme.BODY, bold=True, elide=True)


def portrait(state: State, who: int) -> str:
    """The sprite of a seat's leader, or of its Path until it has one."""
    seat = state.seats[who]
    return f"leaders/{seat.leader or seat.path}" if seat.leader or who not in state.players else f"paths/{seat.path}"


def kept_goods(state: State, who: int) -> list[str]:
    """The goods to show for a seat. A solo opponent may never hold Water or Energy Cores."""
    unused = () if who in state.players else ("water", "cores")
    return [good for good in goods_in_play(state.modules) if good not in unused or state.seats[who].goods[good]]


def height(view: View) -> float:
    """Of one seat's summary."""
    return 80 if view.all_prices else 68


def draw(view: View, box: Box, who: int, shown: bool, control: str, pin: Callable[[], None] | None) -> None:
    """Draw a seat's summary. A click on it pins that seat's board."""
    state, seat = view.state, view.state.seats[who]
    marks = {"computer": control != HUMAN, "evacuate": who in state.evacuated, "first_player": who == state.first_seat}
    goods = [good for good in kept_goods(state, who) if good != "vp"]
    crew = [_workers(seat)] * (who in state.players and not seat.passed)
    crew.append(_count("exosuit", seat.exosuits))
    if view.all_prices:
        crew += [_count(name, number) for name, number in list(_others(seat).items())[1:] if number]
        lines: tuple[str, ...] = " ".join(crew), " ".join(_count(good, seat.goods[good]) for good in goods)
    else:
        lines = ("  ".join(crew + [_count("water", seat.goods["water"])] * ("water" in goods)),)
    summary = SeatView(
        portrait(state, who),
        view.emblem(who),
        view.names[who],
        view.colour(who),
        "".join(style.glyph(mark) for mark, has in marks.items() if has),
        lines,
        scoring.score(state, who)["total"] if view.scores else "?",
        view.say("table.passed") * seat.passed,
        who == view.mover,
        shown,
    )
    show(view.canvas, box, summary, 0)
    view.canvas.target(Target(f"seat.{who}", box, pin, partial(_tip, view, who, control), radius=12))


def _count(name: str, number: int) -> str:
    return f"{style.glyph(name)}{number}"


def _workers(seat: Seat) -> str:
    if len(seat.active) > MOST_WORKERS:
        return " ".join(_count(worker, number) for worker, number in Counter(seat.active).items())
    return "".join(map(style.glyph, seat.active)) or _count("worker", 0)


def _others(seat: Seat) -> dict[str, int]:
    return {
        "exosuit": seat.exosuits,
        "breakthrough": len(seat.breakthroughs),
        "paradox": seat.paradoxes,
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
        "active": " ".join(map(style.glyph, seat.active)),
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
