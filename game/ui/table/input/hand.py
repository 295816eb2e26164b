"""The Worker in hand. A drag and a click-then-click are the same gesture."""

import math
from dataclasses import dataclass
from functools import partial

from game.kit.canvas import Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect
from game.kit.travel import DRAG_FROM, travel
from game.ui.table.board import pieces
from game.ui.table.board.platforms import ExosuitView
from game.ui.table.board.render_cache import show

HEIGHT, SUIT = 112, 128
LIFT = 22  # It is held just above the pointer, so that the price there can be read.


@dataclass
class Hand:
    worker: str = ""
    home: Point = (0, 0)
    pressed_at: Point | None = None

    def pick_up(self, worker: str, home: Point, pointer: Point) -> None:
        """Take a Worker in hand, remembering where it came from."""
        self.worker, self.home, self.pressed_at = worker, home, pointer

    def let_go(self, pointer: Point) -> bool:
        """Whether releasing the button here is a drop. After a mere click the Worker stays in hand."""
        start, self.pressed_at = self.pressed_at, None
        return bool(self.worker and start and math.dist(start, pointer) > DRAG_FROM)

    def put_back(self, pointer: Point) -> list[Effect]:
        """Let go of the Worker, and return the effect of it gliding home."""
        paint, size = partial(pieces.person, worker=self.worker), (HEIGHT * pieces.PERSON, HEIGHT)
        glide = [travel(paint, pointer, self.home, size)] * bool(self.worker)
        self.clear()
        return glide

    def clear(self) -> None:
        """Empty the hand."""
        self.worker, self.pressed_at = "", None

    def draw(self, canvas: Canvas, pointer: Point, suit: str, scale: float = 1) -> None:
        """`suit` is the Path whose Exosuit the Worker has climbed into, if any."""
        if self.worker:
            feet, height = (pointer[0], pointer[1] - LIFT * scale), (SUIT if suit else HEIGHT) * scale
            canvas.sprite("world/shadow", Box.around((feet[0] + 4, feet[1] + 12), height * 0.7))
            if suit:
                show(canvas, pieces.standing(feet, height), ExosuitView(suit, self.worker), 12)
            else:
                pieces.person(canvas, pieces.standing(feet, height, pieces.PERSON), self.worker)
