"""A game at the table: what is shown now, who holds the mouse, and what undo would mean. It draws nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.thinker import Thinker
from game.rules import engine
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.state import State
from game.rules.steps import Decision
from game.session.game import Game
from game.session.profile.settings import SPEEDS, Settings
from game.session.setup import HUMAN
from game.ui.table.controller.computer_seats import ComputerSeats
from game.ui.table.controller.playback import Moment, moments

COMPUTER_SECONDS = 0.5
POLL_SECONDS = 0.05  # While the computer thinks.


@dataclass(frozen=True)
class Undo:
    """Back to before a person's last command, through any computer moves since."""

    commands: int
    seat: int
    another: bool  # It was made by someone other than the person at the table.
    seen: bool  # A roll or reveal has been shown since.


class Play:
    def __init__(self, game: Game, settings: Settings, on_change: Callable[[], None], thinker: Thinker) -> None:
        self.game, self._settings, self._on_change = game, settings, on_change
        self.people = [who for who, seat in enumerate(game.setup.seats) if seat.control == HUMAN]
        self.present = self.people[0] if self.people else 0
        self._computers = ComputerSeats(game, thinker)
        self._queue: list[Moment] = []
        self._clock = 0.0
        self.reveal_unseen = False  # The secret choices are all in, and nobody has looked at them yet.
        self.attempt = ""  # The command being applied, for the report if that fails.
        if game.unseen:
            self._queue = [moment for moment in moments(game.recap()) if moment.after < game.unseen]
            self._seat(game.history[-1].seat)
        self._settle()

    @property
    def moment(self) -> Moment | None:
        return self._queue[0] if self._queue else None

    @property
    def state(self) -> State:
        """The table as it is shown, which may be behind the game."""
        return self.moment.view if self.moment else self.game.state

    @property
    def log(self) -> Sequence[Event]:
        return self.game.log[: len(self.game.log) - (self.moment.after if self.moment else 0)]

    @property
    def decision(self) -> Decision | None:
        return None if self.moment else engine.decision(self.game.state)

    @property
    def asked(self) -> Decision | None:
        """The decision, if a person has to make it."""
        return self.decision if self.decision and self.decision.act.seat in self.people else None

    @property
    def mover(self) -> int | None:
        """Whose turn the moment or decision belongs to."""
        if self.moment and self.moment.kind in ("turn", "chronobot"):
            return int(self.moment.events[-1].values.get("seat", len(self.state.seats) - 1))
        return self.decision.act.seat if self.decision else None

    @property
    def secret(self) -> bool:
        return bool(self.asked and self.asked.secret and len(self.people) > 1)

    @property
    def secrets_over(self) -> bool:
        """The last secret choice has been made, and the first moment after it is about to be shown."""
        if not self.moment or len(self.people) < 2:
            return False
        last = self.game.history[-1]
        answered = engine.decision(last.before)
        return bool(answered and answered.secret) and self.game.unseen == last.logged

    @property
    def held(self) -> bool:
        """The table stays with the mover until End turn."""
        return bool(self.moment and self.moment.kind == "turn" and self.mover in self.people)

    @property
    def running(self) -> bool:
        """Play goes on by itself, and the people only watch."""
        return self._seconds_left() is not None

    def wait(self) -> float | None:
        """Seconds until play goes on by itself, or until it is worth asking the computer again."""
        left = self._seconds_left()
        return POLL_SECONDS if left is not None and left <= 0 and not self.moment else left

    def _seconds_left(self) -> float | None:
        if self.held or self.asked or (self.moment.waits_for(self.people) if self.moment else not self.decision):
            return None
        shown_for = self.moment.seconds if self.moment else COMPUTER_SECONDS
        return (shown_for - self._clock) / SPEEDS[self._settings.speed]

    def update(self, seconds: float) -> None:
        """Let time pass, and go on when the current moment has been shown long enough."""
        self._computers.keep_up()
        self._clock += seconds * SPEEDS[self._settings.speed]
        if (left := self._seconds_left()) is not None and left <= 0:
            self.go_on()

    def go_on(self) -> None:
        """Show the next moment, or make the computer's move if it is ready."""
        if self._queue:
            del self._queue[0]
            self._changed()
        elif self.decision and not self.asked:
            if self.game.can_redo:
                self.redo()
            elif command := self._computers.move():
                self.command(command)

    def skip(self) -> None:
        """Pass over the moments that would have gone by on their own."""
        while self.moment and self.running:
            del self._queue[0]
        self._changed()

    def command(self, command: Command, final: bool = False) -> None:
        """Apply a command, and queue what follows from it to be shown. A `final` one does not wait for End turn."""
        self.attempt = str(command)
        self.game.apply(command)
        self.attempt = ""
        self._show_last(is_new=True, final=final)

    def redo(self) -> None:
        """Make the undone move again, and queue it to be shown."""
        self.game.redo()
        self._show_last()

    def _show_last(self, is_new: bool = False, final: bool = False) -> None:
        self._seat(self.game.history[-1].seat)
        self._queue = moments(self.game.recap())
        if final and self.held:
            del self._queue[0]
        self._changed(is_new)

    def next_undo(self) -> Undo | None:
        """What Undo would take back: a person's last move and the computers' since. None if nothing."""
        history = self.game.history
        count = next((n for n, move in enumerate(reversed(history), 1) if move.seat in self.people), 0)
        if not count:
            return None
        shown = self.log[max(0, len(self.game.log) - sum(move.logged for move in history[-count:])) :]
        if self.reveal_unseen and self.moment:
            shown = shown[: -len(self.moment.events)]
        seat = history[-count].seat
        return Undo(count, seat, seat != self.present, any(event.reveals for event in shown))

    def undo(self, undo: Undo) -> None:
        """Take the moves back, counting a rewind if a person had seen what they revealed."""
        self._computers.forget()
        rewinds = self.game.rewinds
        for _ in range(undo.commands):
            self.game.undo()
        self.game.rewinds = rewinds + undo.seen
        self._queue = []
        if self.secret:
            self.game.drop_redo()  # Redo would give the pick away.
        self._changed()

    def _seat(self, who: int) -> None:
        if who in self.people:
            self.present = who

    def _settle(self) -> None:
        while self.held and not self._settings.wait_for_end_turn:
            del self._queue[0]
        if self.asked:
            self._seat(self.asked.act.seat)
        self._clock = 0.0
        self.game.unseen = self.moment.after + len(self.moment.events) if self.moment else 0

    def _changed(self, is_new: bool = False) -> None:
        """`is_new` for a move that has just been made, and not redone."""
        self._settle()
        self.reveal_unseen = is_new and self.secrets_over
        self._on_change()
