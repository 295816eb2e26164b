"""A game stepped through on the real table. Nothing here changes the game or its save."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.ai.review import Mistake
from game.core.folders import new_save_path
from game.kit.canvas import Canvas, Target
from game.kit.dialogs import Dialog
from game.kit.geometry import Box
from game.kit.stage import OUTSIDE
from game.kit.widgets import Button
from game.rules.events import Event
from game.rules.state import State
from game.session.game import Game
from game.session.replay import Replay
from game.session.wording import table_names
from game.ui import style
from game.ui.reference.book import book_for
from game.ui.reference.lookup import page_for_target
from game.ui.shell import Shell
from game.ui.study import mistakes, narration, transport
from game.ui.study.review_button import review_button
from game.ui.table.board import tabletop
from game.ui.table.board.layout import TARGET, layout
from game.ui.table.board.view import Prompt, View
from game.ui.table.controller.playback import moments
from game.ui.table.input import keys
from game.ui.table.input.controls import standing
from game.ui.table.input.viewport import PAGE, Viewport
from game.ui.table.inspected_scene import InspectedScene

KEYS = {
    pygame.K_SPACE: "next", pygame.K_PAGEDOWN: "next", pygame.K_BACKSPACE: "previous", pygame.K_PAGEUP: "previous",
    pygame.K_HOME: "start", pygame.K_END: "end", pygame.K_RIGHT: "next", pygame.K_LEFT: "previous",
}  # fmt: skip
BY_ERA = {"next": "next_era", "previous": "previous_era"}
BESIDE_SENTENCE = 380  # What the prompt bar needs for its emblem and its buttons.


class ReplayScene(InspectedScene):
    arrows = (pygame.K_LEFT, pygame.K_RIGHT)

    def __init__(self, shell: Shell, game: Game, point: int = 0, found: Sequence[Mistake] | None = None) -> None:
        """`found` is given when it is opened from a review."""
        self._found = None if found is None else {mistake.point: mistake for mistake in found}
        self._shell, self.replay, self.point = shell, Replay(game), point
        self._names = table_names(game.setup, game.state)
        self._say, self._brief = style.wordings(game.state, self._names)
        # The table may be holding back a roll or a reveal, so that the last move can still be undone freely.
        unseen = (moment for moment in moments(game.recap() if game.unseen else ()) if moment.after < game.unseen)
        self._held = next(unseen, None)
        self._viewport = Viewport(log_back=0)
        self._bar, self._scrubbing = Box(0, 0, 1, 1), False

    @property
    def _mistake(self) -> Mistake | None:
        return (self._found or {}).get(self.point)

    def _shown(self) -> tuple[State, Sequence[Event]]:
        log = self.replay.log(self.point)
        if self._held and self.point == self.replay.end:
            return self._held.view, log[: len(log) - self._held.after]
        return self.replay.states[self.point], log

    def draw(self, canvas: Canvas) -> None:
        game, say, (state, log) = self.replay.game, self._say, self._shown()
        parts = layout(canvas.box, state)
        mover = game.history[self.point - 1].seat if self.point else None
        sentence = narration.fitted(canvas, say, self._sentences(log), parts.prompt.w - BESIDE_SENTENCE)
        scores = self._shell.settings.running_scores or game.is_over
        all_prices, controls = self.shows_all_prices(self._shell.settings), [seat.control for seat in game.setup.seats]
        prompt = Prompt(sentence)
        if mistake := self._mistake:
            prompt, mover = mistakes.prompt(self.replay, mistake, say, self._brief), game.history[self.point].seat
        elif self._found is None:
            prompt = Prompt(sentence, buttons=[review_button(self._shell, self.replay)])
        view = View(canvas, state, log, say, self._brief, self._names, prompt, mover, "", scores, all_prices)
        shown, boards = self._viewport.board(mover or 0), partial(self._shell.push, "boards", view, controls)
        buttons = standing(say, {"boards": boards, "rules": self._open_rules})
        window = tabletop.WindowState(
            shown=shown,
            own=shown,
            reader=-1,
            controls=controls,
            log_back=self._viewport.log_back,
            toggle_log=self._viewport.toggle_log,
            save_as=None,
            buttons=[*buttons, Button("close", say("replay.close"), self.escape), self._play_on()],
            back=None,
            pin=self._viewport.pin,
        )
        self.room = tabletop.draw(view, window)
        bar, sky = parts.sky.inset(8, 2).cut_top(TARGET, 4)
        self.room = self.room._replace(sky=sky)
        self._bar = transport.draw(canvas, bar, self.replay, self.point, state, self._go)

    def _sentences(self, log: Sequence[Event]) -> list[str]:
        replay = self.replay
        if self.point:
            events = log[len(replay.log(self.point - 1)) :]
            return narration.sentences(self._brief, replay.game.history[self.point - 1], events)
        if not replay.whole:
            return [self._say("replay.lost")]
        return [self._say("replay.opening" if replay.end else "replay.no_moves")]

    def _play_on(self) -> Button:
        say, over, secret = self._say, self.replay.states[self.point].over, self.replay.holds_secret(self.point)
        refusal = say("replay.refused.over") if over else say("replay.refused.secret") if secret else ""
        ask = partial(self.stage.push, Dialog(say("replay.really_play_on"), say("replay.play_on"), self._branch))
        return Button(
            "play_on", say("replay.play_on"), None if refusal else ask, hint=say("replay.hint"), refusal=refusal
        )

    def _branch(self) -> None:
        advice = self._mistake.better if self._mistake else None
        self._shell.open_table(self.replay.branch(self.point), new_save_path(), advice=advice)

    def _open_rules(self) -> None:
        self._shell.push("rules", self.replay.game.state.catalog)

    def _go(self, point: int) -> None:
        if point != self.point:
            self.point, self._viewport.log_back = point, self._viewport.log_back and 0
            self.stage.redraw()

    def _step(self, name: str) -> None:
        self._go(transport.steps(self.replay, self.point)[name])

    def press(self, target: Target | None) -> bool:
        self._scrubbing = bool(target and target.name.startswith("scrub.")) and not self.stage.keyboard
        self._scrub()
        return self._scrubbing

    def update(self, seconds: float) -> None:
        self._scrub()

    def release(self, target: Target | None) -> None:
        self._scrub()
        self._scrubbing = False

    def _scrub(self) -> None:
        self._scrubbing &= not (self.stage.keyboard or self.stage.pointer == OUTSIDE)
        if self._scrubbing:
            self._go(self.replay.point_at((self.stage.pointer[0] - self._bar.x) / self._bar.w))

    def hover(self, target: Target | None) -> None:
        if self._viewport.peek(target):
            self.stage.redraw()

    def scroll(self, target: Target | None, steps: int) -> None:
        if target and target.name.startswith(("log", "recap")):
            self._scroll_log(steps)
        else:
            self._go(min(max(self.point - steps, 0), self.replay.end))

    def _scroll_log(self, steps: int) -> None:
        self._viewport.scroll_log(steps, len(self._shown()[1]))
        self.stage.redraw()

    def key(self, key: int, modifiers: int) -> None:
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN) and modifiers & pygame.KMOD_CTRL:
            self._scroll_log(PAGE if key == pygame.K_PAGEUP else -PAGE)
        elif name := KEYS.get(key):
            self._step(BY_ERA.get(name, name) if modifiers & pygame.KMOD_SHIFT else name)
        elif (target := keys.shortcut(key, self.stage.targets())) and target.action:
            self.stage.redraw()
            target.action()

    def keeps_focus(self, target: Target) -> bool:
        """One Enter too many at the last move must not land on another button."""
        return True

    def explain(self, target: Target) -> bool:
        if target.name.startswith(("transport", "scrub.", *transport.SIGNS)):
            return False
        state = self._shown()[0]
        if page := page_for_target(book_for(state.catalog), state, target):
            self._shell.push("rules", state.catalog, page)
        return page is not None

    def escape(self) -> None:
        self.stage.pop()
