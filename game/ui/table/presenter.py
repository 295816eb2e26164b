"""Draws a game in play: the table as far as it has been shown, the board being looked at, and the Worker in hand."""

from collections.abc import Callable, Sequence
from functools import partial

from game.kit.canvas import Canvas
from game.kit.stage import Stage
from game.kit.widgets import Button
from game.session.profile.settings import Settings
from game.session.wording import seat_names
from game.ui import style
from game.ui.table.board import tabletop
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
        self._names = seat_names(play.game.setup)
        self.say, self.brief = style.wordings(play.game.state, self._names)
        self.prompt = Prompt("")  # As it was last drawn.
        self._question, self.same_question = (0, 0, ""), False

    def draw(
        self, canvas: Canvas, prompt: Prompt, buttons: Sequence[Button], passing: Button, warning: Button | None
    ) -> int:
        """Returns whose board is in view."""
        play, viewport, own = self._play, self._viewport, self._own_board()
        question = id(play.state), id(play.moment), self._hand.worker
        self.prompt, self.same_question, self._question = prompt, question == self._question, question
        shown = viewport.board(own)
        label = self.say("button.follow_play" if play.running else "button.own_board")
        back = Button("back", label, self._unpin) if shown == viewport.pinned else None
        pin = partial(viewport.pin, own=None if play.running else own)
        controls = [seat.control for seat in play.game.setup.seats]
        frame = tabletop.WindowState(shown, own, controls, viewport.log_back, warning, buttons, passing, back, pin)
        tabletop.draw(self._view(canvas), frame)
        return shown

    def _own_board(self) -> int:
        play, mover = self._play, self._play.mover
        return play.present if mover is None or mover not in play.state.players else mover

    def _view(self, canvas: Canvas) -> View:
        play, worker = self._play, self._hand.worker
        counting = bool(play.moment and play.moment.kind == "game_over")
        log = [event for event in play.log if event.kind not in SPOILERS] if counting else play.log
        scores = not counting and (self._settings.running_scores or play.state.over)
        return View(canvas, play.state, log, self.say, self.brief, self._names, self.prompt, play.mover, worker, scores)

    def draw_hand(self, canvas: Canvas, stage: Stage) -> None:
        """Draw the carried Worker, in an Exosuit while it is over the main board."""
        state = self._play.state
        seat = state.seats[self._play.present]
        suited = seat.exosuits and layout(canvas.box, state).main.holds(stage.pointer)
        suit, focused = seat.path if suited else "", stage.hovered if stage.keyboard else None
        if focused:  # The piece hovers small over a corner, so that the space and its neighbours stay readable.
            self._hand.draw(canvas, focused.box.at(0.1, 0.9), suit, 0.6)
        else:
            self._hand.draw(canvas, stage.pointer, suit)
