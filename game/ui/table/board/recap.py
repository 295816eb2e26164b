"""One line for each rival move since the reader's last turn."""

from functools import partial
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import Canvas, Tip
from game.kit.geometry import Box
from game.ui import descriptions, style
from game.ui.table.board.move_summary import Move, headline, moves_since
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

ROW = 45


class LineView(NamedTuple):
    sprite: str
    words: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        picture, words = box.cut_left(28, 8)
        if self.sprite.startswith("icons/"):
            canvas.sprite(self.sprite, picture)
        else:
            canvas.picture(self.sprite, picture.middle(28), 6)
        canvas.text(self.words, words, 18, elide=True)


def draw(view: View, box: Box, reader: int) -> None:
    """Draw as many of the latest as fit, the oldest first."""
    moves = moves_since(view.log, reader, round(box.h / ROW))
    if not moves:
        view.canvas.text(view.say("table.no_recap"), box.cut_top(ROW)[0], 18, theme.MUTED)
    for index, move in enumerate(moves):
        row, box = box.cut_top(ROW)
        show(view.canvas, row, LineView(_sprite(view, move), headline(view.brief, move)), 0)
        view.piece(f"recap.{index}", row, partial(_tip, view, move))


def _sprite(view: View, move: Move) -> str:
    catalog = view.state.catalog
    if move.space in catalog.tiles:
        return descriptions.picture(move.space)
    action = catalog.main_spaces[move.space][0] if move.space in catalog.main_spaces else move.space.partition(".")[0]
    return style.icon_sprite(action) if action else view.emblem(move.seat)


def _tip(view: View, move: Move) -> Tip:
    """It marks the Exosuit, while that still stands there, or else the seat."""
    state = view.state
    stands = move.space in state.catalog.main_spaces and any(
        (placement.seat, placement.space) == (move.seat, move.space) for placement in state.placed
    )
    lines = [line for event in move.events if (line := view.say.event(event))]
    marks = [*[move.space] * stands, f"seat.{move.seat}"]
    return Tip(view.names[move.seat], ["\n".join(lines)], f"exosuits/{state.seats[move.seat].path}", marks=marks)
