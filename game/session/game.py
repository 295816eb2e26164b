"""A game in progress. docs/api.md describes the public part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from game.catalog.catalog import standard_catalog
from game.catalog.documents import Document, read_document
from game.catalog.errors import BadInput, Unwritable, clip, quote
from game.catalog.schema import read
from game.rules import deal, engine, secrets
from game.rules.commands import Command, Refusal, no
from game.rules.events import Event, Journal
from game.rules.state import State
from game.rules.steps import SeatIndex
from game.rules.values import value
from game.session import saves
from game.session.house_rules import is_house_rules
from game.session.position import start_at
from game.session.setup import Seed, Setup, lay_table, read_setup
from game.session.snapshot import snapshot
from game.session.wording import Wording, seat_names


class IllegalCommand(ValueError):
    """The message is the reason, in a player's words. The game is unchanged."""


@value
class Move:
    """A command in force, with what undoing it restores."""

    command: Command
    seat: int
    before: State
    options: tuple[Command, ...]
    logged: int  # How many log entries it wrote.


class _Ahead(NamedTuple):
    state: State
    commands: list[Command]
    first_options: tuple[Command, ...]


@dataclass(frozen=True, kw_only=True)
class _PositionFile:
    setup: Any
    position: Any = None
    moves: tuple[str, ...] | None = None
    lesson: Any = None


@dataclass(frozen=True, kw_only=True)
class _Viewer:
    seat: SeatIndex
    seed: Seed


class Game:
    """A state is never changed once it is current, so history, copies and saves all share them freely.

    Until something asks for the history, the log or the state itself, commands run ahead on one private copy with
    events off, which is all that a playout needs. The first such request plays them again, recording.
    """

    def __init__(self, setup: Setup, state: State, options: Sequence[Command], log: Sequence[Event] = ()) -> None:
        self._setup = setup
        self._state = state
        self._options = tuple(options)
        self._log = list(log)
        self._history: list[Move] = []
        self._undone: list[Command] = []
        self._recording = False
        self._ahead: _Ahead | None = None
        self.rewinds = self.hints = self.unseen = 0
        self.title = ""  # The player's name for this save.

    @classmethod
    def new(cls, setup: Mapping[str, Any], position: Mapping[str, Any] | None = None) -> "Game":
        checked = read_setup(standard_catalog(), setup)
        state = lay_table(checked.catalog(), checked)
        if position is None:
            deal.start_game(state)
        else:
            start_at(state, position)
        return cls._resumed(checked, state)

    @classmethod
    def _resumed(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> "Game":
        state.journal = journal = Journal()
        options = engine.advance(state)
        state.journal = None
        return cls(setup, state, options, [*log, *journal.events])

    @property
    def is_over(self) -> bool:
        return not self._options

    def legal_commands(self) -> Sequence[Command]:
        return self._options

    def apply(self, command: Command | str) -> None:
        """Play a command, and run on to the next decision."""
        if self._recording:
            self._play(self._checked(command))
            self._undone.clear()
        else:
            self._run_ahead(self._checked(command))

    def undo(self, *, seen: bool = True) -> None:
        """Take back one command. Going back past a reveal counts as a rewind, unless nobody has `seen` it."""
        if not self.history:
            raise self._illegal(no("nothing_to_undo"))
        move = self._history.pop()
        self._state, self._options = move.before, move.options
        kept = max(0, len(self._log) - move.logged)
        self.rewinds += seen and any(event.reveals for event in self._log[kept:])
        del self._log[kept:]
        self._undone.append(move.command)
        self.unseen = 0

    def redo(self) -> None:
        if not self._undone:
            raise self._illegal(no("nothing_to_redo"))
        self._play(self._undone.pop())

    def copy(self) -> "Game":
        return Game(self._setup, self._ahead.state.copy() if self._ahead else self._state, self._options)

    def seen_by(self, seat: int, seed: int) -> "Game":
        read(_Viewer, {"seat": seat, "seed": seed}, {"seat": range(len(self._state.seats))})
        state = secrets.seen_by(self._now, seat, seed)
        return Game._at_prompt(replace(self._setup, seed=seed), state)  # A rival's hand is dealt afresh.

    def snapshot(self) -> dict[str, Any]:
        return snapshot(self._now)

    def log_lines(self) -> list[str]:
        """What has happened, in sentences."""
        return [line for line in map(self.wording().event, self.log) if line]

    def save(self, path: str | PathLike[str]) -> None:
        content = saves.encode(self.record())
        try:
            saves.write_json(Path(path), content)
        except (OSError, ValueError) as error:  # A NUL in the name is a ValueError.
            raise Unwritable(path, error) from None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Open a save or a position file."""
        return cls.from_document(read_document(Path(path)))

    # The rest serves the window and is not part of the public interface.

    @classmethod
    def from_document(cls, document: Document) -> "Game":
        with document.blamed():
            if saves.is_save(document.value):
                return cls.from_record(saves.decode(standard_catalog(), document.value))
            if is_house_rules(document.value):
                raise BadInput("bad.not_a_game")
            file = read(_PositionFile, document.value, {})
            game = cls.new(file.setup, file.position)
            for index, move in enumerate(file.moves or ()):
                try:
                    game.apply(move)
                except IllegalCommand as error:
                    raise BadInput("bad.move", "moves", index, move=clip(move), reason=error) from None
            return game

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def state(self) -> State:
        self._start_recording()
        return self._state

    @property
    def log(self) -> Sequence[Event]:
        self._start_recording()
        return self._log

    @property
    def history(self) -> Sequence[Move]:
        self._start_recording()
        return self._history

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def drop_redo(self) -> None:
        self._undone.clear()

    def wording(self) -> Wording:
        return Wording(self._state.catalog, seat_names(self._setup))

    def recap(self) -> list[Event]:
        """The last command's events again, with a view of the table at each moment worth showing."""
        move = self.history[-1]
        return _run(move.before, move.command, Journal(views=True))[2]

    def record(self) -> saves.Record:
        self._start_recording()
        return saves.Record(
            setup=self._setup,
            start=self._history[0].before if self._history else self._state,
            state=self._state,
            moves=tuple(str(move.command) for move in self._history),
            log=tuple(self._log),
            rewinds=self.rewinds,
            hints=self.hints,
            unseen=self.unseen,
            title=self.title,
        )

    @classmethod
    def from_record(cls, record: saves.Record) -> "Game":
        """Open from the stored state. The moves only rebuild the undo history, if they still lead there."""
        game = cls._at_prompt(record.setup, record.state.copy(), record.log)
        replay = cls._replayed(record)
        if replay and replay._state == game._state:
            # The replayed state is equal, and lists its options in the usual order however the file was sorted.
            game._state, game._options, game._history = replay._state, replay._options, replay._history
            game.unseen = min(record.unseen, replay._history[-1].logged) if record.moves else 0
        game.rewinds, game.hints, game.title = record.rewinds, record.hints, record.title
        return game

    @classmethod
    def _at_prompt(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> "Game":
        """A corrected value may leave the open decision with one answer or none. It is still the player's to give."""
        step = engine.decision(state)
        if step and not step.options(state):
            state.steps[-1] = step = replace(step, optional=True)
        options = step.options(state) if step else ()
        return cls(setup, state, options, log) if options else cls._resumed(setup, state, log)

    @classmethod
    def _replayed(cls, record: saves.Record) -> "Game | None":
        try:
            replay = cls._at_prompt(record.setup, record.start.copy())
            for command in map(Command.parse, record.moves):
                if command not in replay._options:
                    return None
                replay._play(command)
        except Exception:  # A fault on the way may cost the undo history, but never the game.
            return None
        return replay

    def _checked(self, command: Command | str) -> Command:
        if isinstance(command, Command) and command in self._options:
            return command
        try:
            notation = str(command) if isinstance(command, Command | str) else ""
        except TypeError:  # A Command that is not made of words.
            notation = ""
        if not notation.strip():
            raise self._illegal(no("not_a_command", value=quote(command)))
        parsed = Command.parse(notation)
        if parsed not in self._options:
            raise self._illegal(engine.why_not(self._now, parsed))
        return parsed

    def _illegal(self, refusal: Refusal) -> IllegalCommand:
        return IllegalCommand(self.wording().refusal(refusal))

    @property
    def _now(self) -> State:
        return self._ahead.state if self._ahead else self._state

    def _run_ahead(self, command: Command) -> None:
        ahead = self._ahead = self._ahead or _Ahead(self._state.copy(), [], self._options)
        try:
            self._options = tuple(engine.play(ahead.state, command))
        except BaseException:
            self._start_recording()  # The private copy is half changed, so the game goes back to before the command.
            raise
        ahead.commands.append(command)
        self.unseen = 0

    def _start_recording(self) -> None:
        self._recording, ahead, self._ahead = True, self._ahead, None
        if ahead:
            self._options, unseen = ahead.first_options, self.unseen
            for command in ahead.commands:
                self._play(command)
            self.unseen = unseen

    def _play(self, command: Command) -> None:
        asked = engine.decision(self._state)
        assert asked is not None
        state, options, events = _run(self._state, command, Journal())
        self._history.append(Move(command, asked.act.seat, self._state, self._options, len(events)))
        self._state, self._options, self.unseen = state, tuple(options), 0
        self._log += events


def _run(before: State, command: Command, journal: Journal) -> tuple[State, list[Command], list[Event]]:
    state = before.copy()
    state.journal = journal
    options = engine.play(state, command)
    state.journal = None
    return state, options, journal.events
