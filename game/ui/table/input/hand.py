"""The Worker in hand. A drag and a click-then-click are the same gesture."""

import math
from dataclasses import dataclass

from game.kit.canvas import Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect
from game.ui.table.animation import effects
from game.ui.table.board import pieces

DRAG_FROM = 10  # A press that moves less than this is a click.
TOKEN, SUIT = 58, 92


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
        glide = (
            [effects.travel(effects.sprite(f"icons/{self.worker}"), pointer, self.home, (TOKEN, TOKEN))]
            if self.worker
            else []
        )
        self.clear()
        return glide

    def clear(self) -> None:
        """Empty the hand."""
        self.worker, self.pressed_at = "", None

    def draw(self, canvas: Canvas, pointer: Point, suit: str, scale: float = 1) -> None:
        """`suit` is the Path whose Exosuit the Worker has climbed into, if any."""
        width, token = SUIT * scale, Box.around(pointer, TOKEN * scale)
        if self.worker and suit:
            pieces.exosuit(canvas, Box.around(pointer, width, width * pieces.HEX), suit, self.worker)
        elif self.worker:
            canvas.sprite(f"icons/{self.worker}", token.moved(2, 6), (0, 0, 0, 140))
            canvas.sprite(f"icons/{self.worker}", token)
