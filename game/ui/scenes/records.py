"""The records: games, wins and best scores, and the games that they come from."""

from collections import Counter
from functools import cache, partial

from game.core.folders import records_folder
from game.core.text import printable, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.paged import PAGES_WIDTH, Paged
from game.kit.widgets import Button
from game.session.results import tallies
from game.session.results.records import Records
from game.session.wording import shown_name
from game.ui.shell import Shell
from game.ui.study import record_tables
from game.ui.study.record_tables import trouble_text

TABS = ("summary", "solo", "games")
ROWS = 8
TOTALS_HEIGHT = 310


class RecordsScene(Paged):
    def __init__(self, shell: Shell) -> None:
        super().__init__(ROWS)
        self._records = Records()
        self._all = self._records.results
        names = Counter(seat.name for result in self._all for seat in result.people)
        self._players: list[str | None] = [None, *(name for name, _ in names.most_common())]
        self._player: str | None = None
        self._tab, self._marked = TABS[0], True
        self._selections = cache(partial(tallies.Selection, self._all))

    @property
    def _selection(self) -> tallies.Selection:
        return self._selections(self._player, self._marked)

    def draw(self, canvas: Canvas) -> None:
        controls, rest = self.page(canvas, say("records.title"), 1740, 930).cut_top(48, 16)
        foot, body = rest.cut_bottom(56, 12)
        self._controls(canvas, controls)
        if self._tab == "summary":
            self._summary(canvas, body)
        else:
            pages, foot = foot.cut_right(PAGES_WIDTH, 20)
            (self._games if self._tab == "games" else self._challenges)(canvas, body)
            self.draw_pages(canvas, pages.inset(0, 4))
        self._note(canvas, foot)

    def _controls(self, canvas: Canvas, box: Box) -> None:
        tabs = [Button(f"tab.{tab}", say(f"records.tab.{tab}"), partial(setattr, self, "_tab", tab)) for tab in TABS]
        widgets.segments(canvas, box.cut_left(600)[0], tabs, TABS.index(self._tab), theme.HEADING)
        marked, rest = box.cut_right(460, 40)
        choices = [
            Button(name, say(f"records.{name}"), partial(setattr, self, "_marked", on), hint=say("records.marks"))
            for name, on in (("all_games", True), ("unmarked", False))
        ]
        widgets.segments(canvas, marked, choices, int(not self._marked), theme.HEADING)
        following, rest = rest.cut_right(56, 6)
        name, rest = rest.cut_right(340, 6)
        canvas.panel(name, theme.WELL, radius=8)
        player = say("records.everyone") if self._player is None else printable(shown_name(self._player))
        canvas.text(player, name.inset(10, 2), theme.HEADING, bold=True, align=CENTRE, elide=True)
        for cell, key, step in ((rest.cut_right(56)[0], "previous", -1), (following, "next", 1)):
            action = partial(self._other_player, step) if len(self._players) > 1 else None
            spec = Button(f"player.{key}", say(f"records.{key}"), action, hint=say("records.players"))
            widgets.button(canvas, cell, spec, 30)

    def _other_player(self, step: int) -> None:
        self._player = self._players[(self._players.index(self._player) + step) % len(self._players)]

    def _summary(self, canvas: Canvas, box: Box) -> None:
        first, *others = box.columns(3, 16)
        totals, first = first.cut_top(TOTALS_HEIGHT, 16)
        record_tables.totals(canvas, totals, self._selection.totals)
        for (heading, found), column in zip(self._selection.tables.items(), (first, *others), strict=True):
            record_tables.table(canvas, column, heading, found)

    def _games(self, canvas: Canvas, box: Box) -> None:
        shown = self.in_view(self._selection.results)
        if not shown:
            canvas.text(say("records.tip.none"), box, 28, theme.MUTED, align=CENTRE)
        for result, row in zip(shown, box.rows(ROWS, 8), strict=False):
            record_tables.game_row(canvas, row, result)

    def _challenges(self, canvas: Canvas, box: Box) -> None:
        shown = self.in_view(self._selection.challenges)
        if not shown:
            canvas.text(say("records.tip.none"), box, 28, theme.MUTED, align=CENTRE)
        for entry, row in zip(shown, box.rows(ROWS, 8), strict=False):
            record_tables.challenge_row(canvas, row, *entry)

    def _note(self, canvas: Canvas, box: Box) -> None:
        records = self._records
        if records.notices:
            canvas.text(trouble_text(records.notices), box, 20, theme.LOSS, elide=True)
            return
        notes = [say("records.marks" if self._all else "records.empty")]
        if records.set_aside:
            notes.append(printable(say("records.kept_aside", count=records.set_aside, folder=records_folder())))
        canvas.text(" ".join(notes), box, 20, theme.MUTED, elide=True)

    def turn(self, pages: int) -> None:
        if self._tab != "summary":
            super().turn(pages)
