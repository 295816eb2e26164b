"""The finished games, and how each team has done."""

from collections.abc import Sequence

from game.core.dates import date_text
from game.core.text import joined, printable, say
from game.kit import theme
from game.kit.canvas import CENTRE, RIGHT, Canvas
from game.kit.geometry import Box
from game.kit.paged import PAGES_WIDTH, Paged
from game.loop.catalog.catalog import catalog_for
from game.loop.rules.state import TO_WIN, WON
from game.loop.screens import style
from game.loop.screens.host import Host
from game.loop.screens.sheet import Sheet
from game.loop.session.records import Records, Result

ROWS = 9


class RecordsScene(Sheet, Paged):
    def __init__(self, host: Host) -> None:
        super().__init__(ROWS)
        records = Records()
        self._results, self._notices = records.results, records.notices

    def draw(self, canvas: Canvas) -> None:
        foot, body = self.page(canvas, say("records.title"), 1500, 900).cut_bottom(56, 14)
        pages, note = foot.cut_right(PAGES_WIDTH, 20)
        canvas.text(
            printable(self._notices[0]) if self._notices else say("loop.records.marks"),
            note,
            19,
            style.RED if self._notices else style.MUTED,
            elide=True,
        )
        if not self._results:
            canvas.text(say("records.empty"), body, 28, style.MUTED, align=CENTRE)
            return
        tallies, games = body.cut_left(420, 24)
        self._tallies(canvas, tallies)
        for result, row in zip(self.in_view(self._results), games.rows(ROWS, 8), strict=False):
            self._game(canvas, row, result)
        self.draw_pages(canvas, pages)

    def _tallies(self, canvas: Canvas, box: Box) -> None:
        results, catalog = self._results, catalog_for()
        groups: dict[str, Sequence[Result]] = {say("records.all_games"): results}
        groups |= {
            say("loop.records.agents", count=n): [own for own in results if len(own.team) == n] for n in (2, 3, 4)
        }
        for name in catalog.agents:
            groups[catalog.agent_name(name)] = [own for own in results if name in [member.agent for member in own.team]]
        for (label, own), row in zip(groups.items(), box.rows(ROWS, 8), strict=True):
            canvas.fill(row, style.WELL, radius=10)
            figure, title = row.inset(16, 0).cut_right(190)
            canvas.text(label, title, 24, style.CREAM, bold=True)
            wins = sum(result.outcome == WON for result in own)
            canvas.text(say("loop.records.won", wins=wins, count=len(own)), figure, 22, style.MUTED, align=RIGHT)

    def _game(self, canvas: Canvas, box: Box, result: Result) -> None:
        won = result.outcome == WON
        canvas.fill(box, style.WELL, radius=10)
        icon, rest = box.inset(12, 6).cut_left(56, 12)
        canvas.sprite(style.sprite("archive" if won else "vortex"), icon)
        date, rest = rest.cut_right(190, 10)
        canvas.text(date_text(result.finished), date, 20, style.MUTED, align=RIGHT)
        top, team = rest.rows(2)
        why = say(f"loop.results.outcome.{result.outcome}")
        summary = say("loop.results.summary", why=why, turn=result.turn, done=result.archived, target=TO_WIN)
        canvas.text(summary + " *" * bool(result.marks), top, 22, theme.GOLD if won else style.CREAM, bold=True)
        canvas.text(joined(printable(member.name) for member in result.team), team, 20, style.MUTED, elide=True)
