"""Final scoring: every row for every seat."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.catalog.text import say
from game.rules import scoring
from game.session.game import Game
from game.session.wording import joined, seat_names
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, Canvas, Target, Tip
from game.ui.kit.geometry import Box
from game.ui.kit.motion import part
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import Button

if TYPE_CHECKING:
    from game.ui.shell import Shell

ROW_SECONDS = 0.35
ICONS = {"tokens": "vp", "warps": "warp", "goals": "end_game"}
LABELS, COLUMN, ROW, HEAD = 280, 220, 46, 190


class ResultsScene(Scene):
    def __init__(self, shell: "Shell", game: Game) -> None:
        self._shell, self._game = shell, game
        self._counted = math.inf if shell.settings.reduced_motion else 0.0  # Rows so far, and part of the next.
        self._cheered = False

    def wait(self) -> float | None:
        return None if self._cheered else 0

    def update(self, seconds: float) -> None:
        if not self._cheered:
            self._counted += seconds * self.stage.motion.speed / ROW_SECONDS
            self.stage.redraw()
            if self._done:
                self._cheered = True
                self.stage.speaker.play("victory")

    @property
    def _done(self) -> bool:
        return self._counted >= len(scoring.SCORE_ROWS)

    def press(self, target: Target | None) -> bool:
        """A click ends the count."""
        self._counted = math.inf
        self.stage.redraw()
        return False

    def draw(self, canvas: Canvas) -> None:
        state, names = self._game.state, seat_names(self._game.setup)
        winners = scoring.winners(state)
        canvas.picture("scenery/results", canvas.box)
        box = canvas.box.middle(max(LABELS + COLUMN * len(names) + 72, 900), 980)
        canvas.shadow(box)
        canvas.panel(box, theme.faded(theme.PANEL, 232), theme.GOLD, 16)
        title, rest = box.inset(36, 24).cut_top(66)
        headline = say("results.winners", count=len(winners), names=joined(names[who] for who in winners))
        canvas.text(
            headline if self._done else say("results.counting"),
            title,
            50,
            theme.GOLD,
            bold=True,
            align=CENTRE,
            elide=True,
        )
        note, rest = rest.cut_top(32, 12)
        canvas.text(self._note(winners) if self._done else "", note, theme.HEADING, theme.MUTED, align=CENTRE)
        buttons, rest = rest.cut_bottom(56, 20)
        labels, columns = rest.cut_left(LABELS)
        self._labels(canvas, labels.cut_top(HEAD)[1], rest.w)
        for who, column in enumerate(columns.columns(len(names), 8)):
            self._seat(canvas, column, who, names[who], self._done and who in winners)
        specs = [
            Button("table", say("results.table"), self.cancel),
            Button("main_menu", say("menu.main"), self._shell.open_menu),
            Button("new_game", say("menu.new_game"), self._shell.open_new_game, True),
        ]
        widgets.button_row(canvas, buttons, specs, 240, 20, 24)

    def _note(self, winners: list[int]) -> str:
        state = self._game.state
        best = scoring.standing(state, winners[0])
        rivals = [scoring.standing(state, who) for who in range(len(state.seats)) if who not in winners]
        notes = [say("results.level", level=say(f"new_game.level.{state.level}"))] if state.level else []
        notes.append(say("results.seed", seed=state.seed))
        if any(rival[:2] == best[:2] for rival in rivals):
            notes.insert(0, say("results.tie_resources"))
        elif any(rival[0] == best[0] for rival in rivals):
            notes.insert(0, say("results.tie_water"))
        if self._game.rewinds:
            notes.append(say("results.rewinds", count=self._game.rewinds))
        return " ".join(notes)

    def _labels(self, canvas: Canvas, box: Box, width: float) -> None:
        for index, row in enumerate((*scoring.SCORE_ROWS, "total")):
            cell, box = box.cut_top(box.h if row == "total" else ROW)
            line = Box(cell.x, cell.y, width, cell.h)
            if index % 2 == 0:
                canvas.fill(line, (255, 255, 255, 12), radius=6)
            label = (
                say("score.total") if row == "total" else f"{style.glyph(ICONS.get(row, row))}  {say(f'score.{row}')}"
            )
            canvas.text(label, cell.inset(12, 4), 34 if row == "total" else 25, bold=row == "total")
            canvas.target(
                Target(f"score.{row}", line, tip=partial(Tip, say(f"score.{row}"), [say(f"results.about.{row}")]))
            )

    def _seat(self, canvas: Canvas, box: Box, who: int, name: str, won: bool) -> None:
        seat = self._game.state.seats[who]
        colour = style.PATH_COLOURS[seat.path]
        if won:
            canvas.fill(box, theme.faded(theme.GOLD, 40), theme.faded(theme.GOLD, 14), 12)
            canvas.outline(box, theme.GOLD, 2, 12)
        head, box = box.cut_top(HEAD)
        label, portrait = head.inset(8).cut_bottom(36, 4)
        portrait = portrait.middle(portrait.h)
        canvas.picture(f"leaders/{seat.leader or seat.path}", portrait, 12)
        canvas.outline(portrait, colour, 2, 12)
        canvas.text(f"{style.glyph(seat.path)} {name}", label, 25, colour, bold=True, align=CENTRE, elide=True)
        final = scoring.score(self._game.state, who)
        shown = {
            row: round(final[row] * part(self._counted, i, i + 1))
            for i, row in enumerate(scoring.SCORE_ROWS)
            if self._counted > i
        }
        for row in final:
            cell, box = box.cut_top(box.h if row == "total" else ROW)
            if (vp := sum(shown.values()) if row == "total" else shown.get(row)) is None:
                continue
            ink = theme.GOLD if row == "total" else theme.LOSS if vp < 0 else theme.TEXT if vp else theme.MUTED
            canvas.text(str(vp).replace("-", "−"), cell, 54 if row == "total" else 27, ink, bold=True, align=CENTRE)

    def cancel(self) -> None:
        self.stage.pop()
