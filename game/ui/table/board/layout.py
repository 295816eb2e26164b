"""Where each part of the table lies. Spare width or height goes to the landscape, the Timeline and the log."""

from dataclasses import dataclass

from game.kit.geometry import Box
from game.rules.state import State
from game.ui.table.board.extensions import extensions

GAP = 6
TARGET = 36  # The least that anything to point at may measure: 24 pixels at 1280x720.
WIDEST, TALLEST = 2400, 1240


@dataclass(frozen=True)
class Layout:
    top: Box
    buttons: Box
    timeline: Box
    market: Box
    main: Box
    prompt: Box
    board: Box
    side: Box


def layout(screen: Box, state: State) -> Layout:
    """Divide the screen for this game, with room for its modules' rows."""
    table = screen.middle(min(screen.w, WIDEST), min(screen.h, TALLEST)).inset(10, 7)
    side, left = table.cut_right(340, 8)
    buttons, side = side.cut_top(40, GAP)
    top, left = left.cut_top(40, GAP)
    timeline, left = left.cut_top(190 + sum(own.timeline_height for own in extensions(state)), GAP)
    board, left = left.cut_bottom(314, GAP)
    prompt, left = left.cut_bottom(54, GAP)
    market, main = left.cut_left(428, 8)
    return Layout(top, buttons, timeline, market, main, prompt, board, side)
