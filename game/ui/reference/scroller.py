"""A column of strips that is taller than its box."""

from collections.abc import Sequence
from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.ui.reference.flow import Strip

BAR = 6


def grip(box: Box) -> Box:
    """Where the bar beside a box can be taken hold of."""
    return Box(box.right, box.y, 5 * BAR, box.h)


class Scroller(NamedTuple):
    strips: Sequence[Strip]
    height: float

    def end(self, top: int) -> int:
        """Just past the last strip in view."""
        end, room = top + 1, self.height - self.strips[top].height
        while end < len(self.strips) and (room := room - self.strips[end].gap - self.strips[end].height) >= 0:
            end += 1
        while top + 1 < end < len(self.strips) and self.strips[end - 1].clings:
            end -= 1
        return end

    def top_for(self, last: int) -> int:
        """The earliest top that still shows that strip."""
        top = last
        while top and self.end(top - 1) > last:
            top -= 1
        return top

    def clamped(self, top: int) -> int:
        """The nearest top strip that does not scroll past either end."""
        return max(0, min(top, self.top_for(len(self.strips) - 1)))

    def moved(self, top: int, distance: float) -> int:
        """The top strip after scrolling by a distance."""
        step, left = 1 if distance > 0 else -1, abs(distance)
        while left > 0 and 0 <= top + step < len(self.strips):
            left -= self.strips[min(top, top + step)].height
            top += step
        return self.clamped(top)

    def paged(self, top: int, step: int) -> int:
        """The top strip after Page Down (step 1) or Page Up (step -1)."""
        return self.clamped(self.end(top) if step > 0 else self.top_for(max(top - 1, 0)))

    def dragged(self, share: float) -> int:
        """The top for a thumb whose middle is that far down the bar."""
        distance = share * sum(strip.height for strip in self.strips) - self.height / 2
        return self.moved(0, distance) if distance > 0 else 0

    def draw(self, canvas: Canvas, box: Box, top: int) -> None:
        """Its bar stands just to the right of the box."""
        end, y = self.end(top), box.y - self.strips[top].gap
        for strip in self.strips[top:end]:
            strip.draw(Box(box.x, y + strip.gap, box.w, strip.height))
            y += strip.gap + strip.height
        if end - top < len(self.strips):
            before, through, whole = (sum(strip.height for strip in self.strips[:at]) for at in (top, end, None))
            track = Box(box.right + BAR, box.y, BAR, box.h)
            canvas.fill(track, theme.WELL, radius=BAR / 2)
            thumb = track._replace(y=box.y + box.h * before / whole, h=box.h * (through - before) / whole)
            canvas.fill(thumb, theme.MUTED, radius=BAR / 2)
