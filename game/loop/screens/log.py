"""The whole log, a page at a time."""

from collections.abc import Sequence

from game.core.text import say
from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.paged import PAGES_WIDTH, Paged
from game.loop.rules.state import Event
from game.loop.screens import style
from game.loop.screens.host import Host
from game.loop.screens.sheet import Sheet
from game.loop.session.wording import Wording

ROWS = 25


class LogScene(Sheet, Paged):
    def __init__(self, host: Host, words: Wording, log: Sequence[Event]) -> None:
        super().__init__(ROWS)
        self._words, self._log = words, log[::-1]

    def draw(self, canvas: Canvas) -> None:
        foot, body = self.page(canvas, say("button.log"), 1000, 930).cut_bottom(48, 14)
        for event, row in zip(self.in_view(self._log)[::-1], body.rows(ROWS), strict=False):
            heading = event.kind in ("turn", "cycle")
            colour = theme.GOLD if heading else style.CREAM
            canvas.text(
                self._words.event(event), row.inset(0 if heading else 24, 0), 21, colour, bold=heading, elide=True
            )
        self.draw_pages(canvas, foot.cut_right(PAGES_WIDTH)[0])
