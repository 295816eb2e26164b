"""The computer's review of a person's moves, beside the score chart."""

from functools import partial

from game.ai.review import MOST, Mistake, Review, Verdict
from game.core.thinker import Thinker, ThinkingJob
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.session.replay import Replay
from game.session.wording import table_names
from game.ui import style
from game.ui.shell import Shell
from game.ui.study import mistakes
from game.ui.study.chart import Chart, draw_number
from game.ui.table.prompts.suggestion import in_vp

SIZE, CHART_WIDTH, MARGIN = (1640, 940), 724, 22
POLL_SECONDS = 0.02


class ReviewScene(Scene):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        self._shell, self._replay, self._thinker = shell, replay, Thinker()
        self._names = table_names(replay.game.setup, replay.game.state)
        self._say, self._brief = style.wordings(replay.game.state, self._names)
        self._reviews = {who: Review(replay, who) for who in replay.people}
        self.review = self._reviews[replay.people[0]]
        self._job: ThinkingJob[Verdict] | None = None
        self._chart = Chart(replay, self._open_replay)

    def wait(self) -> float | None:
        return POLL_SECONDS if self.review.task else None

    def update(self, seconds: float) -> None:
        if self._job and self._job.done.is_set():
            job, self._job = self._job, None
            if job.error:
                raise job.error
            if job.answer:
                self.review.record(job.answer)
            if not self.review.task:
                self._thinker.close()
            self.stage.redraw()
        if self.review.task and not self._job:
            self._job = self._thinker.think(*self.review.task)

    def closed(self) -> None:
        self._thinker.close()
        self._job = None

    def cancel(self) -> None:
        self.stage.pop()

    def _choose(self, who: int) -> None:
        self.closed()
        self.review = self._reviews[who]

    def _open_replay(self, point: int) -> None:
        self._shell.push("replay", self._replay.game, point, self.review.mistakes)

    def draw(self, canvas: Canvas) -> None:
        say, review = self._say, self.review
        canvas.picture("scenery/results", canvas.box)
        buttons, rest = canvas.box.middle(*SIZE).cut_bottom(58, 20)
        chart, sheet = rest.cut_right(CHART_WIDTH, 16)
        for panel in (sheet, chart):
            canvas.shadow(panel)
            canvas.panel(panel, theme.faded(theme.PANEL, 240), theme.mix(theme.GOLD, theme.EDGE, 0.4), 16)
        title, rest = sheet.inset(MARGIN, 16).cut_top(48, 6)
        canvas.text(say("review.heading", seat=review.who), title, 36, theme.GOLD, bold=True, elide=True)
        if len(self._reviews) > 1:
            row, rest = rest.cut_top(46, 10)
            seats = [Button(f"person.{who}", self._short(who), partial(self._choose, who)) for who in self._reviews]
            widgets.segments(canvas, row, seats, [*self._reviews].index(review.who))
        method, rest = rest.cut_bottom(56, 8)
        canvas.text(say("review.method"), method, theme.BODY, theme.MUTED)
        self._progress(canvas, rest) if review.task else self._findings(canvas, rest)
        marks = [(review.who, mistake.point) for mistake in review.mistakes]
        self._chart.draw(canvas, chart.inset(MARGIN, 16), 1, marks)
        close = Button("close", say("button.cancel" if review.task else "button.close"), self.cancel, not marks)
        widgets.button_row(canvas, buttons, [close], 220, 16, 24)

    def _short(self, who: int) -> str:
        name = self._names[who]
        return f"{style.glyph(self._replay.game.state.seats[who].path)} {name if len(name) < 15 else name[:13] + '…'}"

    def _progress(self, canvas: Canvas, box: Box) -> None:
        share, (words, bar) = self.review.done / self.review.total, box.middle(box.w - 120, 76).cut_top(48, 8)
        canvas.text(self._say("review.working", number=int(100 * share)), words, 26, align=CENTRE)
        canvas.fill(bar, theme.WELL, radius=10)
        canvas.fill(bar.cut_left(max(bar.h, bar.w * round(share, 2)))[0], theme.GOLD, radius=10)

    def _findings(self, canvas: Canvas, box: Box) -> None:
        if not self.review.mistakes:
            canvas.text(self._say("review.none"), box.inset(60), 26, align=CENTRE)
        for number, (mistake, row) in enumerate(zip(self.review.mistakes, box.rows(MOST, 12), strict=False), 1):
            self._mistake(canvas, row, number, mistake)

    def _mistake(self, canvas: Canvas, box: Box, number: int, mistake: Mistake) -> None:
        canvas.panel(box, theme.WELL, theme.EDGE, 12)
        head, words = box.inset(16, 12).cut_top(44, 8)
        mark, head = head.cut_left(44, 12)
        draw_number(canvas, mark.middle(40), number)
        button, head = head.cut_right(150, 12)
        title = self._say("review.mistake", era=self._replay.states[mistake.point].era, vp=in_vp(mistake.cost))
        canvas.text(title, head, 26, theme.GOLD, bold=True)
        show = partial(self._open_replay, mistake.point)
        widgets.button(canvas, button, Button(f"show.{number}", self._say("review.show"), show, number == 1), 22)
        widgets.paragraphs(canvas, words, mistakes.in_words(self._replay, mistake, self._say, self._brief), 22)
