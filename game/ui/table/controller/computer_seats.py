"""The seats that the computer plays. It thinks ahead, while the last move is still being shown."""

from functools import partial

from game.ai.players import answer, computer_move, view_for_computer
from game.core.thinker import Thinker, ThinkingJob
from game.rules import engine
from game.rules.commands import Command
from game.rules.state import State
from game.session.game import Game
from game.session.profile.reports import write_report
from game.session.setup import HUMAN

THOUGHTLESS = "random"


class ComputerSeats:
    def __init__(self, game: Game, thinker: Thinker) -> None:
        self._game, self._thinker = game, thinker
        self._about: State | None = None
        self._job: ThinkingJob[Command] | None = None

    def _level(self) -> str | None:
        """Of the seat to decide, if there is anything for it to think about."""
        step, game = engine.decision(self._game.state), self._game
        level = game.setup.seats[step.act.seat].control if step else HUMAN
        return None if level in (HUMAN, THOUGHTLESS) or game.can_redo or len(game.legal_commands()) == 1 else level

    def keep_up(self) -> None:
        """Drop a thought about a state that the game has left, and start on the present one."""
        if self._about is not self._game.state or (self._job and self._job.cancelled):
            self.forget()
            if level := self._level():
                self._job = self._thinker.think(partial(answer, player=level), view_for_computer(self._game))
            self._about = self._game.state

    def forget(self) -> None:
        """Drop the move that a computer is thinking about."""
        if self._job:
            self._thinker.cancel()
        self._about, self._job = None, None

    def move(self) -> Command | None:
        """None while it is still thinking."""
        self.keep_up()
        if self._job and not self._job.done.is_set():
            return None
        if self._job and self._job.error:
            write_report(self._game, self._job.error)  # Any legal move is better than a game that cannot go on.
        return (self._job and self._job.answer) or computer_move(self._game, THOUGHTLESS)
