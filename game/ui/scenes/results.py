"""The end of a game: who won and how, and the ways on from there."""

from functools import partial

from game.core.text import joined, say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas, Target
from game.kit.dialogs import Dialog
from game.kit.geometry import Box
from game.kit.scene import Scene
from game.kit.widgets import Button
from game.rules import scoring
from game.session.game import Game
from game.session.replay import Replay, from_position
from game.session.results.challenges import Challenge, ladder
from game.session.results.records import seat_results
from game.session.setup import HUMAN
from game.session.wording import table_names
from game.ui import style
from game.ui.shell import Shell
from game.ui.study.chart import Chart
from game.ui.study.fireworks import fireworks
from game.ui.study.record_tables import trouble_text
from game.ui.study.review_button import review_button
from game.ui.study.score_sheet import ScoreSheet

COUNT_SECONDS = 3.2
CHART_WIDTH, HEIGHT, SKY, MARGIN, GAP = 680, 1020, 260, 22, 16


class ResultsScene(Scene):
    def __init__(self, shell: Shell, game: Game) -> None:
        self._shell, self._game, self._replay = shell, game, Replay(game)
        self._sheet, self._chart = ScoreSheet(game), Chart(self._replay, self._open_replay)
        self._counted = float(shell.settings.reduced_motion)  # From 0 to 1.
        self._cheered = False

    def wait(self) -> float | None:
        return None if self._cheered else 0

    def update(self, seconds: float) -> None:
        if self._cheered:
            return
        self._tell_troubles()
        self._counted = min(self._counted + seconds * self.stage.motion.speed / COUNT_SECONDS, 1)
        self.stage.redraw()
        if self._counted == 1:
            self._cheered = True
            self.stage.speaker.play("victory")
            victors = [seat for seat in seat_results(self._game) if seat.won and seat.control == HUMAN]
            if colours := [style.path_colour(seat.path) for seat in victors]:
                self.stage.motion.start(*fireworks(self.stage.canvas.box.cut_top(SKY)[0], colours))

    def _tell_troubles(self) -> None:
        autosave = self._shell.autosave
        if autosave and (troubles := autosave.recorder.take_troubles()):
            self.stage.push(Dialog(trouble_text(troubles), say("button.close")))

    def press(self, target: Target | None) -> bool:
        """A click ends the count. One on the chart does nothing else until then."""
        counting, self._counted = self._counted < 1, 1
        self.stage.redraw()
        return counting and bool(target and target.name.startswith("chart."))

    def key(self, key: int, modifiers: int) -> None:
        self.press(None)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture("scenery/results", canvas.box)
        box = canvas.box.middle(self._sheet.width + CHART_WIDTH + 4 * MARGIN + GAP, HEIGHT)
        canvas.fill(canvas.box.cut_top(box.y + SKY)[0], theme.faded(theme.NIGHT, 170), theme.faded(theme.NIGHT, 0))
        head, rest = box.cut_top(150, 10)
        self._headline(canvas, head)
        buttons, rest = rest.cut_bottom(58, 20)
        chart, sheet = rest.cut_right(CHART_WIDTH + 2 * MARGIN, GAP)
        for panel in (sheet, chart):
            canvas.shadow(panel)
            canvas.panel(panel, theme.faded(theme.PANEL, 232), theme.mix(theme.GOLD, theme.EDGE, 0.4), 16)
        self._sheet.draw(canvas, sheet.inset(MARGIN, 16), self._counted)
        self._chart.draw(canvas, chart.inset(MARGIN, 16), self._counted)
        shell = self._shell
        specs = [
            Button("table", say("results.table"), self.cancel),
            Button("replay", say("replay.title"), partial(self._open_replay, 0), hint=say("replay.about")),
            review_button(shell, self._replay),
            Button("records", say("records.title"), partial(shell.push, "records")),
            Button("main_menu", say("menu.main"), shell.open_menu),
            Button("new_game", say("menu.new_game"), shell.open_new_game),
            Button("rematch", say("rematch.title"), partial(shell.push, "rematch", self._replay), True),
        ]
        widgets.button_row(canvas, buttons, specs, 196, 12, 24)

    def _headline(self, canvas: Canvas, box: Box) -> None:
        title, rest = box.cut_top(84)
        names, winners = table_names(self._game.setup, self._game.state), scoring.winners(self._game.state)
        headline = say("results.winners", count=len(winners), names=joined(names[who] for who in winners))
        text = partial(canvas.text, align=CENTRE, shadow=True, elide=True)
        text(headline if self._counted == 1 else say("results.counting"), title, 66, theme.GOLD, bold=True)
        if self._counted == 1:
            note, news = rest.rows(2)
            text(self._note(winners), note, theme.HEADING)
            if autosave := self._shell.autosave:
                text(autosave.recorder.news, news, theme.HEADING, theme.GLOW, bold=True)

    def _note(self, winners: list[int]) -> str:
        game, state = self._game, self._game.state
        best = scoring.standing(state, winners[0])
        rivals = [scoring.standing(state, who) for who in range(len(state.seats)) if who not in winners]
        notes = []
        if scoring.opponent_wins_ties(state):
            notes += [say("results.tie_lost")] * (rivals[0][0] == best[0])
        elif any(rival[:2] == best[:2] for rival in rivals):
            notes.append(say("results.tie_resources"))
        elif any(rival[0] == best[0] for rival in rivals):
            notes.append(say("results.tie_water"))
        if state.opponent:
            notes.append(_challenge_note(Challenge.of(state.opponent, state.difficulty, game.setup.modules)))
        notes.append(say("results.position") if from_position(game) else say("results.seed", seed=state.seed))
        if game.setup.house_rules:
            notes.append(say("results.house_rules"))
        if game.rewinds:
            notes.append(say("results.rewinds", count=game.rewinds))
        if game.hints:
            notes.append(say("results.hints", count=game.hints))
        return " ".join(notes)

    def _open_replay(self, point: int) -> None:
        self._shell.push("replay", self._game, point)

    def cancel(self) -> None:
        self.stage.pop()


def _challenge_note(played: Challenge) -> str:
    for name, rung in ladder().items():
        if rung.challenge == played:
            return say("results.rung", name=say(f"ladder.{name}.name"))
    return say("solo.challenge", name=played.title(), details=played.details())
