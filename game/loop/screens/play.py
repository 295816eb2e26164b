"""The game at the table, with no pygame: what is being shown, the computer's seats, suggestions and undo."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.core.commands import Command
from game.core.thinker import Thinker, ThinkingJob
from game.loop.computer.planner import plan, view_for_computer
from game.loop.rules.state import Event, State
from game.loop.session.game import LoopGame

POLL_SECONDS = 0.05
PACE = 0.9  # Seconds between the computer's commands.
SECONDS = {"dropped": 1.7, "vortex": 1.8, "archived": 1.3, "foo_moved": 0.8}  # By a moment's last event.
OTHERWISE = 1.1


class Moment(NamedTuple):
    events: Sequence[Event]
    view: State
    after: int  # How many events are still to come.

    @property
    def seconds(self) -> float:
        return max((SECONDS.get(event.kind, 0) for event in self.events), default=0) or OTHERWISE


def moments(events: Sequence[Event], last: State) -> list[Moment]:
    """The final one is the game as it stands."""
    ends = [end for end, event in enumerate(events, 1) if event.view]
    views = [*(event.view for event in events if event.view), last]
    spans = zip([0, *ends], [*ends, len(events)], views, strict=True)
    return [Moment(events[start:end], view, len(events) - end) for start, end, view in spans]


class Play:
    def __init__(self, game: LoopGame, changed: Callable[[], None], shown: Callable[[Moment], None]) -> None:
        """`changed` is told when the game must be saved, and `shown` when another moment is in view."""
        self.game, self._changed, self._shown = game, changed, shown
        self.thinker, self.attempt, self.paused = Thinker(), "", False
        self._moments, self._seconds = [Moment((), game.state, 0)], 0.0
        self._job: ThinkingJob[list[Command]] | None = None
        self.plan: list[Command] = []  # The computer's for its own seat, or else its suggestion.

    @property
    def moment(self) -> Moment:
        return self._moments[0]

    @property
    def running(self) -> bool:
        """Whether the table is still catching up with the game."""
        return len(self._moments) > 1

    @property
    def log(self) -> Sequence[Event]:
        return self.game.log[: len(self.game.log) - self.moment.after]

    @property
    def asked(self) -> bool:
        """Whether a person is to decide now."""
        return not (self.running or self.game.is_over) and self._person_decides()

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def _person_decides(self) -> bool:
        return self.game.state.steps[-1].seat in self.game.setup.people

    def has_acted(self) -> bool:
        """Whether the active agent has taken any action in this turn."""
        before = (move.before for move in self.game.history)
        return any(state.turn == self.game.state.turn and state.steps[-1].kind == "action" for state in before)

    def show_last_command(self) -> None:
        """Play back what it set off."""
        self._show(moments(self.game.recap(), self.game.state))

    def _show(self, queue: list[Moment]) -> None:
        self._moments, self._seconds = queue, 0
        self._shown(self.moment)

    def go_on(self) -> None:
        """Skip to the next moment."""
        if self.running:
            self._show(self._moments[1:])

    def send(self, command: Command) -> None:
        """A plan that the command follows is kept, for as long as it is a person's or the computer's alone."""
        was_person, self.attempt = self._person_decides(), str(command)
        self.game.apply(command)
        self.attempt, rest = "", self.plan[1:] if self.plan[:1] == [command] else []
        self._forget()
        self.plan = rest if rest and was_person == self._person_decides() else []
        self._changed()
        self.show_last_command()

    def _forget(self) -> None:
        self.thinker.cancel()
        self._job, self.plan = None, []

    def suggest(self) -> None:
        """Have the computer plan, unless it has or is doing so."""
        if not (self._job or self.plan):
            self._job = self.thinker.think(plan, view_for_computer(self.game))

    def undoable(self) -> int:
        """How many commands go back to a person's last decision; 0 if there was none."""
        seats = [move.seat in self.game.setup.people for move in reversed(self.game.history)]
        return seats.index(True) + 1 if True in seats else 0

    def undo_reveals(self) -> bool:
        """Whether those commands showed something new."""
        logged = sum(move.logged for move in self.game.history[len(self.game.history) - self.undoable() :])
        return any(event.reveals for event in self.game.log[len(self.game.log) - logged :])

    def undo(self) -> None:
        """Going back past a reveal counts as one rewind."""
        self.game.rewinds += self.undo_reveals()
        for _ in range(self.undoable()):
            self.game.undo(seen=False)
        self._jumped()

    def redo(self) -> None:
        """With the computer's commands that followed."""
        self.game.redo()
        while self.game.can_redo and not self._person_decides():
            self.game.redo()
        self._jumped()

    def _jumped(self) -> None:
        self._forget()
        self._changed()
        self._show([Moment((), self.game.state, 0)])

    def update(self, seconds: float) -> None:
        """Show the next moment, or make the computer's next command, when it is time."""
        self._seconds += seconds
        if self._job and self._job.done.is_set():
            job, self._job = self._job, None
            if job.error:
                raise job.error
            self.plan = job.answer or []
            if self.asked:
                self.game.hints += 1
                self._changed()
        if self.running and self._seconds >= self.moment.seconds and not self.paused:
            self.go_on()
        if not (self.game.is_over or self._person_decides()):
            self.suggest()
            if self.plan and not self.running and self._seconds >= PACE:
                self.send(self.plan[0])

    def hurry(self) -> None:
        """Skip whatever pause there is."""
        self.go_on() if self.running else self.update(PACE)

    def wait(self) -> float | None:
        """Seconds until `update` may have something to do."""
        idle = self.asked or (self.running and self.paused) or (self.game.is_over and not self.running)
        return None if idle and not self._job else POLL_SECONDS
