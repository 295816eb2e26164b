"""The whole table, put together from its parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.kit.widgets import Button
from game.session.setup import HUMAN
from game.ui import style
from game.ui.table.board import (
    alternatives,
    chips,
    era,
    goals,
    home,
    inspector,
    land,
    log,
    market,
    opponent,
    outlook,
    prompt_bar,
    recap,
    seats,
    timeline,
    tray,
    world,
)
from game.ui.table.board.layout import GAP, TARGET, Layout, layout, whole
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

IN_THE_BAR = ("undo", "redo", "suggest", "pass", "play_on")  # The other buttons head the side column.

UNDER_LOG = 270  # What the open log leaves to the inspector.


@dataclass(frozen=True)
class WindowState:
    """What is on screen that belongs to the window and not to the game."""

    shown: int  # Whose board is in view.
    own: int  # Whose board can be used.
    reader: int  # Whom the recap is for, or -1 for an onlooker.
    controls: Sequence[str]  # Who plays each seat, but for a solo opponent.
    log_back: int | None  # How far the full log is scrolled, if it is open.
    toggle_log: Callable[[], None]
    save_as: Button | None  # The warning, when the game cannot be saved.
    buttons: Sequence[Button]
    back: Button | None
    pin: Callable[[int], None]  # Keeps a seat's board in view.


class VisitView(NamedTuple):
    """Marks a board that is only being looked at."""

    label: str
    colour: Colour

    def paint(self, canvas: Canvas, box: Box) -> None:
        tab = box.cut_top(30)[0].cut_left(home.PORTRAIT + 16)[0]
        canvas.fill(tab, style.DUSK)
        canvas.outline(tab, self.colour, 2, 0)
        canvas.text(self.label, tab.inset(8, 0), theme.BODY, bold=True, align=0.5, elide=True)
        canvas.outline(box, self.colour, 3, 0)


def draw(view: View, window: WindowState) -> inspector.Room:
    """Draw the whole table, and return where its help goes."""
    canvas, parts = view.canvas, layout(view.canvas.box, view.state)
    if whole(canvas.box) != canvas.box:
        canvas.fill(canvas.box, style.DUSK)
    _main_board(view, parts)
    at_home = view if window.shown == window.own else view.inert()
    if parts.annex.h:
        chips.draw_annex(at_home, parts.annex, window.shown)
    draw_board(at_home, parts.home, window.shown)
    if window.shown != window.own:
        label = view.say("table.whose_board", seat=window.shown)
        show(canvas, parts.home, VisitView(label, view.colour(window.shown)), 0)
    standing = [button for button in window.buttons if button.name in IN_THE_BAR]
    sentence = prompt_bar.draw(view, parts.prompt, standing, window.back)
    draw_column(canvas, parts.side)
    rest = _seats(view, _buttons(view, parts.side.inset(8, GAP), window), window)
    usual, most, spare = _recap_and_inspector(view, rest, parts.side, window)
    alternatives.draw(view, parts.sky)
    return inspector.Room(usual, most, spare, sentence, sentence if view.prompt.alternatives else parts.sky)


def draw_column(canvas: Canvas, box: Box) -> None:
    """Draw the ground of the side column."""
    canvas.fill(box, theme.mix(style.DUSK, (70, 56, 130), 0.16), style.DUSK)
    canvas.fill(box.cut_left(1.5)[0], theme.mix(style.DUSK, theme.TEXT, 0.14))


def draw_board(view: View, box: Box, who: int) -> None:
    """Draw a player's or a solo opponent's board."""
    (home.draw if who in view.state.players else opponent.draw_board)(view, box, who)


def _main_board(view: View, parts: Layout) -> None:
    land.draw(view, parts)
    if not view.prompt.alternatives:
        chips.draw_shelf(view, parts.sky)
    era.draw(view, parts.era)
    timeline.draw(view, parts.timeline)
    market.draw(view, parts.market)
    place = tray.place(parts, view.prompt.tray)
    hidden = world.hidden_by(parts, place)
    world.draw(view, parts, hidden)
    if place and view.prompt.tray:
        tray.draw(view, place, view.prompt.tray, hidden)


def _buttons(view: View, box: Box, window: WindowState) -> Box:
    row, box = box.cut_top(38, GAP)
    widgets.segments(view.canvas, row, [button for button in window.buttons if button.name not in IN_THE_BAR], -1)
    if window.save_as:
        row, box = box.cut_top(TARGET, GAP)
        widgets.button(view.canvas, row, window.save_as)
    return box


def _seats(view: View, box: Box, window: WindowState) -> Box:
    for who in range(len(view.state.seats)):
        cell, box = box.cut_top(seats.HEIGHT)
        control = window.controls[who] if who in view.state.players else HUMAN
        seats.draw(view, cell, who, who == window.shown, control, partial(window.pin, who))
    return outlook.draw(view, box) if view.state.opponent and window.log_back is None else box


def _recap_and_inspector(view: View, box: Box, side: Box, window: WindowState) -> tuple[Box, Box, Box]:
    """Returns the inspector's usual place, its largest, and what is spare when it is at rest."""
    canvas, say, state, log_open = view.canvas, view.say, view.state, window.log_back is not None
    canvas.fill(box.cut_top(5)[0].cut_bottom(1)[0], theme.RAISED)
    head, box = box.cut_top(8)[1].cut_top(TARGET, 5)
    switch, title = head.cut_right(96, 4)
    label = say("button.close" if log_open else "button.log")
    widgets.button(
        canvas, switch, Button("log.toggle", label, window.toggle_log, hint=say("tip.log.text")), theme.SMALL
    )
    heading = "tip.log.title" if log_open else "table.recap" if window.reader >= 0 else "table.latest"
    widgets.caption(canvas, title.inset(4, 0), say(heading))
    most = Box(side.x + 2, box.y, side.w - 2, side.bottom - box.y)
    if window.log_back is not None:
        below, lines = most.cut_bottom(UNDER_LOG)
        log.draw(view, lines.inset(10, 2), window.log_back)
        canvas.fill(below.cut_top(1)[0], theme.RAISED)
        canvas.text(say("table.point"), below.inset(50, 0), 18, theme.MUTED, align=0.5)
        return below, most, below
    lines, box = box.cut_top(recap.ROW * (2 if state.opponent else 4 if len(state.seats) < 4 else 3), 4)
    recap.draw(view, lines.inset(4, 0), window.reader)
    usual = most.cut_top(box.y - most.y)[1]
    canvas.fill(box.cut_top(1)[0], theme.RAISED)
    spare = (opponent.opponent_table(state).draw_goals if state.opponent else goals.draw)(view, box.inset(4))
    canvas.text(say("table.point"), spare.inset(50, 0), 18, theme.MUTED, align=0.5)
    return usual, most, usual.cut_top(spare.y - usual.y)[1]
