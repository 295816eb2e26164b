"""The whole table, put together from its parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.kit import theme, widgets
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.session.setup import HUMAN
from game.ui.table.board import (
    log,
    main_board,
    market,
    opponent,
    outlook,
    player_board,
    prompt_bar,
    seats,
    timeline,
    top_bar,
)
from game.ui.table.board.layout import GAP, TARGET, layout
from game.ui.table.board.view import View

SCORCHED = (26, 11, 10)
SEAT_HEIGHT = 104
BUTTONS, BUTTON_WIDTH = 4, 100  # Any more than these reach into the top bar.


@dataclass(frozen=True)
class WindowState:
    """What is on screen that belongs to the window and not to the game."""

    shown: int  # Whose board is in view.
    own: int  # Whose board can be used.
    controls: Sequence[str]  # Who plays each seat, but for a solo opponent.
    log_back: int
    save_as: Button | None  # The warning, when the game cannot be saved.
    buttons: Sequence[Button]
    passing: Button
    back: Button | None
    pin: Callable[[int], None]  # Keeps a seat's board in view.


def draw(view: View, window: WindowState) -> None:
    """Draw the whole table."""
    canvas, parts = view.canvas, layout(view.canvas.box, view.state)
    canvas.surface.fill(SCORCHED if view.state.impact else theme.NIGHT)
    more = BUTTON_WIDTH * max(0, len(window.buttons) - BUTTONS)
    top_bar.draw(view, parts.top.cut_right(more)[1], window.save_as)
    widgets.segments(canvas, parts.buttons.cut_right(parts.buttons.w + more)[0], window.buttons, -1)
    canvas.region = Box(0, 0, canvas.box.w, parts.timeline.bottom)
    timeline.draw(view, parts.timeline)
    canvas.region = parts.market
    market.draw(view, parts.market)
    canvas.region = parts.main
    main_board.draw(view, parts.main)
    canvas.region = Box(0, parts.prompt.y, canvas.box.w, canvas.box.h - parts.prompt.y)
    board = player_board.draw if window.shown in view.state.players else opponent.draw_board
    board(view if window.shown == window.own else view.inert(), parts.board, window.shown)
    prompt_bar.draw(view, parts.prompt, window.passing, window.back)
    canvas.region = parts.side
    rest = _side(view, parts.side, window)
    if view.prompt.tray and view.prompt.aside:
        view.prompt.tray(view, rest)
        return
    log.draw(view, rest, window.log_back)
    if view.prompt.tray:
        view.prompt.tray(view, main_board.landscape(view, parts.main))


def _side(view: View, box: Box, window: WindowState) -> Box:
    """Returns the room that is left for the log."""
    for who in range(len(view.state.seats)):
        cell, box = box.cut_top(SEAT_HEIGHT, GAP)
        seats.draw(
            view,
            cell,
            who,
            who == window.shown,
            window.controls[who] if who in view.state.players else HUMAN,
            partial(window.pin, who),
        )
    if view.state.opponent:
        box = outlook.draw(view, box)
    elif view.state.goals:
        cell, box = box.cut_top(34 + TARGET * len(view.state.goals), GAP)
        seats.draw_goals(view, cell)
    return box
