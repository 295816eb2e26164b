"""Draws a game in play: the table as far as it has been shown, the board being looked at, and the Worker in hand."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.kit.canvas import Canvas
from game.kit.stage import Stage
from game.kit.widgets import Button
from game.session.profile.settings import Settings
from game.session.wording import table_names
from game.ui import style
from game.ui.table.board import inspector, tabletop
from game.ui.table.board.layout import layout
from game.ui.table.board.view import Prompt, View
from game.ui.table.controller.play import Play
from game.ui.table.input.hand import Hand
from game.ui.table.input.viewport import Viewport

SPOILERS = ("goal_met", "objective_met", "final_score")  # The results screen tells these.


class Presenter:
    def __init__(
        self, play: Play, hand: Hand, viewport: Viewport, settings: Settings, unpin: Callable[[], None]
    ) -> None:
        self._play, self._hand, self._viewport, self._settings, self._unpin = play, hand, viewport, settings, unpin
        self.rename()
        self.prompt = Prompt("")  # As it was last drawn.
        self.shown = play.present  # Whose board was last drawn.
        self._question, self.same_question = (0, 0, ""), False

    def rename(self) -> None:
        """A computer's name follows its leader, who may have just been chosen."""
        self._names = table_names(self._play.game.setup, self._play.state)
        self.say, self.brief = style.wordings(self._play.state, self._names)

    def draw(
        self, canvas: Canvas, prompt: Prompt, buttons: Sequence[Button], warning: Button | None, all_prices: bool
    ) -> inspector.Room:
        """Returns where help goes."""
        play, viewport, own = self._play, self._viewport, self._own_board()
        question = id(play.state), id(play.moment), self._hand.worker
        self.prompt, self.same_question, self._question = prompt, question == self._question, question
        self.shown = viewport.board(own)
        label = self.say("button.follow_play" if play.running else "button.own_board")
        window = tabletop.WindowState(
            shown=self.shown,
            own=own,
            reader=play.present,
            controls=[seat.control for seat in play.game.setup.seats],
            log_back=viewport.log_back,
            toggle_log=viewport.toggle_log,
            save_as=warning,
            buttons=buttons,
            back=Button("back", label, self._unpin) if self.shown == viewport.pinned else None,
            pin=partial(viewport.pin, own=None if play.running else own),
        )
        return tabletop.draw(replace(self.view(canvas), all_prices=all_prices), window)

    def _own_board(self) -> int:
        play, mover = self._play, self._play.mover
        return play.present if mover is None or mover not in play.state.players else mover

    def view(self, canvas: Canvas) -> View:
        """The table as far as it has been shown."""
        play, worker = self._play, self._hand.worker
        counting = bool(play.moment and play.moment.kind == "game_over")
        log = [event for event in play.log if event.kind not in SPOILERS] if counting else play.log
        scores = not counting and (self._settings.running_scores or play.state.over)
        return View(canvas, play.state, log, self.say, self.brief, self._names, self.prompt, play.mover, worker, scores)

    def draw_hand(self, canvas: Canvas, stage: Stage) -> None:
        """Draw the carried Worker, in an Exosuit while it is over the world."""
        state = self._play.state
        seat = state.seats[self._play.present]
        suited = seat.exosuits and layout(canvas.box, state).land.holds(stage.pointer)
        suit, focused = seat.path if suited else "", stage.hovered if stage.keyboard else None
        if focused:  # The piece hovers small over a corner, so that the space and its neighbours stay readable.
            self._hand.draw(canvas, focused.box.at(0.05, 0.7), suit, 0.6)
        else:
            self._hand.draw(canvas, stage.pointer, suit)
