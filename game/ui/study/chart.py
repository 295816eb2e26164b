"""Each seat's score over the game. A line's dashes and emblems tell it apart as well as its colour does."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, pairwise

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box, Point
from game.kit.motion import between
from game.kit.text import tinted
from game.kit.theme import Colour
from game.rules import scoring
from game.session.replay import Replay
from game.session.wording import table_names
from game.ui import style

SAMPLES = 6  # In each Era.
DASHES = ((1e6, 0), (15, 10), (2.5, 8), (20, 8, 2.5, 8))  # By seat: drawn, skipped, and so on.
LINE, EMBLEM, MARK, MOST_RULES = 3, 30, 38, 8


def scale(low: int, high: int) -> range:
    """Round numbers of VP that take in both, and 0."""
    sizes = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    low, high = min(low, 0), max(high, 1)
    step = next(size for size in sizes if -(-high // size) - low // size <= MOST_RULES)
    return range(low // step * step, high + step, step)


class Chart:
    def __init__(self, replay: Replay, open_at: Callable[[int], None]) -> None:
        self._replay, self._open_at, self._names = replay, open_at, table_names(replay.game.setup, replay.game.state)
        self._paths = [seat.path for seat in replay.game.state.seats]
        bounds = pairwise(replay.start_of(era) for era in range(replay.eras.start, replay.eras.stop + 1))
        points = [first + (last - first) * part // SAMPLES for first, last in bounds for part in range(SAMPLES)]
        self.scores = [
            [scoring.score(replay.states[point], who)["total"] for point in (*points, replay.end)]
            for who in range(len(self._paths))
        ]
        self._scale = scale(min(map(min, self.scores)), max(map(max, self.scores)))

    def draw(self, canvas: Canvas, box: Box, share: float, marks: Sequence[tuple[int, int]] = ()) -> None:
        """`share` is how much of the game to show. Each of the `marks`, a seat and a point, gets a number."""
        title, rest = box.cut_top(36, 4)
        heading = "results.chart.title" if self._replay.whole or not self._replay.end else "results.chart.partial"
        canvas.text(say(heading), title, 25, theme.GOLD, bold=True)
        if not self._replay.end:
            canvas.text(say("results.chart.lost"), rest.inset(30), theme.HEADING, theme.MUTED, align=CENTRE)
            return
        legend, rest = rest.cut_bottom(32 * math.ceil(len(self._paths) / 2), 10)
        self._legend(canvas, legend)
        plot = Box(rest.x + 68, rest.y + 40, rest.w - 68 - 48, rest.h - 40 - 40)
        self._eras(canvas, plot, live=not marks)
        for vp in self._scale:
            y = self._y(plot, vp)
            canvas.fill(Box(plot.x, y - 0.7, plot.w, 1.4), (255, 255, 255, 30 if vp else 110))
            label = Box(rest.x, y - 12, 60, 24)
            canvas.text(say("results.chart.vp", vp=style.signed(vp)), label, theme.SMALL, theme.MUTED, align=RIGHT)
        self._impact(canvas, plot)
        self._lines(canvas, plot, share)
        self._marks(canvas, plot, marks)

    def _marks(self, canvas: Canvas, plot: Box, marks: Sequence[tuple[int, int]]) -> None:
        """Each stands off its seat's line toward the middle, and further if another is in the way."""
        taken: list[Box] = []
        for number, (who, point) in enumerate(marks, 1):
            place, scores = self._replay.place(point), self.scores[who]
            index, part = divmod(place * (len(scores) - 1), 1)
            vp = scores[int(index)] + part * (scores[min(int(index) + 1, len(scores) - 1)] - scores[int(index)])
            x, y = plot.at(place, 0)[0], self._y(plot, vp)
            step = -MARK - 4 if y > plot.centre[1] else MARK + 4
            box = Box.around((x, y + step), MARK)
            while any(box.inset(-2).overlap(other) for other in taken):
                box = box.moved(0, step)
            canvas.fill(Box(x - 1, min(y, box.centre[1]), 2, abs(y - box.centre[1])), theme.GOLD)
            taken.append(box)
            tip = partial(Tip, say("review.show"), [say("review.chart")])
            canvas.target(Target(f"mark.{number}", box, partial(self._open_at, point), tip, radius=MARK / 2))
        for number, box in enumerate(taken, 1):
            draw_number(canvas, box, number)

    def _y(self, plot: Box, vp: float) -> float:
        return plot.bottom - plot.h * (vp - self._scale[0]) / (self._scale[-1] - self._scale[0])

    def _eras(self, canvas: Canvas, plot: Box, live: bool) -> None:
        eras = self._replay.eras
        for index, (era, band) in enumerate(zip(eras, plot.columns(len(eras)), strict=True)):
            canvas.fill(band, (255, 255, 255, 6 if index % 2 else 16))
            label = Box(band.x, band.bottom + 8, band.w, 26)
            canvas.text(say("table.era", era=era), label, 18, theme.MUTED, bold=True, align=CENTRE)
            if not live:  # The marks are to be clicked instead.
                continue
            action = partial(self._open_at, self._replay.start_of(era))
            canvas.target(Target(f"chart.{era}", band, action, partial(self._tip, index), radius=0, region=plot))

    def _tip(self, index: int) -> Tip:
        rows = (
            say("results.chart.row", name=self._label(who), first=style.signed(own[0]), last=style.signed(own[-1]))
            for who, scores in enumerate(self.scores)
            if (own := scores[index * SAMPLES : (index + 1) * SAMPLES + 1])
        )
        return Tip(say("table.era", era=self._replay.eras[index]), ["\n".join(rows), say("results.chart.click")])

    def _impact(self, canvas: Canvas, plot: Box) -> None:
        state, eras = self._replay.game.state, self._replay.eras
        if not (state.impact and state.impact_after in eras):
            return
        x = plot.at((eras.index(state.impact_after) + 1) / len(eras), 0)[0]
        if x < plot.right - 1:
            canvas.fill(Box(x, plot.y, plot.right - x, plot.h), (255, 110, 50, 46), (255, 110, 50, 6), across=True)
        canvas.fill(Box(x - 1.2, plot.y - 8, 2.4, plot.h + 8), theme.faded(theme.TEXT, 150))
        label = f"{style.glyph('impact')} {say('results.chart.impact')}"
        canvas.text(label, Box.around((x, plot.y - 24), 120, 28), 19, bold=True, align=CENTRE)

    def _lines(self, canvas: Canvas, plot: Box, share: float) -> None:
        last = len(self.scores[0]) - 1
        reached, tips = share * last, []
        for who, scores in enumerate(self.scores):
            points = [(plot.x + plot.w * index / last, self._y(plot, vp)) for index, vp in enumerate(scores)]
            index = min(int(reached), last - 1)
            points[index + 1 :] = [between(points[index], points[index + 1], reached - index)]
            _line(canvas, points, DASHES[who], style.path_colour(self._paths[who]))
            tips.append((points[-1][1], points[-1][0], who))
        top, spots = -math.inf, []
        for y, x, who in sorted(tips):  # Emblems of seats that are level are moved apart.
            top = max(y, top + EMBLEM)
            spots.append((x, y, top, who))
        lift = max(top - plot.bottom, 0)
        for x, y, top, who in spots:
            canvas.fill(Box.around((x, y), 11), style.path_colour(self._paths[who]), radius=6)
            canvas.sprite(f"icons/{self._paths[who]}", Box.around((x + 12 + EMBLEM / 2, top - lift), EMBLEM))

    def _label(self, who: int) -> str:
        return f"{style.glyph(self._paths[who])} {tinted(self._names[who], style.path_colour(self._paths[who]))}"

    def _legend(self, canvas: Canvas, box: Box) -> None:
        for who, cell in enumerate(box.grid(2, math.ceil(len(self._paths) / 2))[: len(self._paths)]):
            sample, label = cell.inset(8, 0).cut_left(64, 10)
            _line(canvas, [sample.at(0, 0.5), sample.at(1, 0.5)], DASHES[who], style.path_colour(self._paths[who]))
            canvas.text(self._label(who), label, 20, bold=True, elide=True)


def draw_number(canvas: Canvas, box: Box, number: int) -> None:
    """The mark of a move that the review has found."""
    canvas.panel(box, theme.GOLD, theme.INK, box.w / 2)
    canvas.text(str(number), box, 24, theme.INK, bold=True, align=CENTRE)


def _line(canvas: Canvas, points: Sequence[Point], dashes: Sequence[float], colour: Colour) -> None:
    for start, end in _strokes(points, dashes):
        length = math.dist(start, end)
        dx, dy = ((b - a) / length * LINE / 2 for a, b in zip(start, end, strict=True))
        (x, y), (to_x, to_y) = (start[0] - dx / 3, start[1] - dy / 3), (end[0] + dx / 3, end[1] + dy / 3)
        canvas.polygon([(x + dy, y - dx), (to_x + dy, to_y - dx), (to_x - dy, to_y + dx), (x - dy, y + dx)], colour)


def _strokes(points: Sequence[Point], dashes: Sequence[float]) -> Iterator[tuple[Point, Point]]:
    """The straight pieces that are inked. A dash runs on round a corner."""
    lengths, inked, left = cycle(dashes), False, 0.0
    for start, end in pairwise(points):
        while (length := math.dist(start, end)) > 0.01:
            if left <= 0.01:
                left, inked = next(lengths), not inked
                continue
            stop = between(start, end, min(left / length, 1))
            if inked:
                yield start, stop
            start, left = stop, left - min(left, length)
