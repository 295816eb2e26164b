"""A game in progress. docs/api.md describes the public part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from game.catalog.catalog import standard_catalog
from game.core.atomic_files import write_json
from game.core.documents import Document, read_document
from game.core.errors import BadInput, Unwritable, clip, quote
from game.core.schema import read
from game.core.text import say
from game.core.values import value
from game.rules import deal, engine, secrets
from game.rules.commands import Command, refuse
from game.rules.events import Event, Journal
from game.rules.state import State
from game.rules.steps import SeatIndex
from game.session.base import GameBase, IllegalCommand
from game.session.house_rules import is_house_rules
from game.session.playout import Playout
from game.session.position import start_at
from game.session.saving import saves
from game.session.setup import Seed, Setup, lay_table, read_setup


@value
class Move:
    """A command in force, with what undoing it restores."""

    command: Command
    seat: int
    before: State
    options: tuple[Command, ...]
    logged: int  # How many log entries it wrote.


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


class Game(GameBase):
    """A game with its log and undo history.

    Each command works on a copy of the state, and a state is never changed once it is current. So the history, copies
    and saves all share states freely.
    """

    def __init__(self, setup: Setup, state: State, options: Sequence[Command], log: Sequence[Event] = ()) -> None:
        super().__init__(setup, state, options)
        self._log = list(log)
        self._history: list[Move] = []
        self._undone: list[Command] = []
        self.rewinds = self.hints = self.unseen = 0
        self.title = ""  # The player's name for this save.
        self.history_lost = ""  # Why the moves of the save that it was opened from cannot be undone.

    @classmethod
    def new(cls, setup: Mapping[str, Any], position: Mapping[str, Any] | None = None) -> "Game":
        """Start a game from a setup, or at a position. Raises BadInput for either that is wrong."""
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

    def apply(self, command: Command | str) -> None:
        """Play a command, and run on to the next decision."""
        self._play(self._checked(command))
        self._undone.clear()

    def undo(self, *, seen: bool = True) -> None:
        """Take back one command. Going back past a reveal counts as a rewind, unless nobody has `seen` it."""
        if not self.history:
            raise self._illegal(refuse("nothing_to_undo"))
        move = self._history.pop()
        self._state, self._options = move.before, move.options
        kept = max(0, len(self._log) - move.logged)
        self.rewinds += seen and any(event.reveals for event in self._log[kept:])
        del self._log[kept:]
        self._undone.append(move.command)
        self.unseen = 0

    def redo(self) -> None:
        """Make the last undone move again."""
        if not self._undone:
            raise self._illegal(refuse("nothing_to_redo"))
        self._play(self._undone.pop())

    def copy(self) -> "Game":
        """An independent game at the same decision, with no history or log."""
        return Game(self._setup, self._state, self._options)

    def playout(self) -> Playout:
        """An independent game at the same decision that is faster to play, as it keeps no log or history.

        >>> trial = Game.new({"seed": 7}).playout()
        >>> while not trial.is_over:
        ...     trial.apply(trial.legal_commands()[-1])
        >>> trial.snapshot()["decision"] is None
        True
        """
        return Playout(self._setup, self._state.copy(), self._options)

    def seen_by(self, seat: int, seed: int) -> "Game":
        """A copy with everything that the seat cannot know dealt afresh from `seed`."""
        read(_Viewer, {"seat": seat, "seed": seed}, {"seat": range(len(self._state.seats))})
        state = secrets.seen_by(self._state, seat, seed)
        return Game._at_prompt(replace(self._setup, seed=seed), state)  # A rival's hand is dealt afresh.

    def log_lines(self) -> list[str]:
        """What has happened, in sentences."""
        return [line for line in map(self.wording().event, self.log) if line]

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, whole or not at all, and keep the version before."""
        content = saves.encode(self.save_data())
        try:
            write_json(Path(path), content, keep_previous=True)
        except (OSError, ValueError) as error:  # A NUL in the name is a ValueError.
            raise Unwritable(path, error) from None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        """Open a save or a position file."""
        return cls.from_document(read_document(Path(path)))

    # The rest serves the window and is not part of the public interface.

    @classmethod
    def from_document(cls, document: Document) -> "Game":
        """Open a save, an error report or a position file that has already been read."""
        with document.locating_errors():
            if saves.is_save(document.value):
                return cls.from_save_data(saves.decode(standard_catalog(), document.value))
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
        return self._state

    @property
    def log(self) -> Sequence[Event]:
        return self._log

    @property
    def history(self) -> Sequence[Move]:
        return self._history

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def drop_redo(self) -> None:
        """Forget the undone moves."""
        self._undone.clear()

    def recap(self) -> list[Event]:
        """The last command's events again, with a view of the table at each moment worth showing."""
        move = self.history[-1]
        return _run(move.before, move.command, Journal(views=True))[2]

    def save_data(self) -> saves.SaveData:
        """Everything that a save holds."""
        return saves.SaveData(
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
    def from_save_data(cls, data: saves.SaveData) -> "Game":
        """Open from the stored state. The moves only rebuild the undo history; `history_lost` says if they cannot."""
        game = cls._at_prompt(data.setup, data.state.copy(), data.log)
        try:
            replay = cls._replayed(data)
        except BadInput as error:
            game.history_lost = str(error)
        else:
            if replay._state == game._state:
                # The replayed state is equal, and lists its options in the usual order however the file was sorted.
                game._state, game._options, game._history = replay._state, replay._options, replay._history
                game.unseen = min(data.unseen, replay._history[-1].logged) if data.moves else 0
            elif data.moves:
                game.history_lost = say("saves.history.differs")
        game.rewinds, game.hints, game.title = data.rewinds, data.hints, data.title
        return game

    @classmethod
    def _replayed(cls, data: saves.SaveData) -> "Game":
        """Play a save's moves from its start. Raises `BadInput` with the move that failed, and why."""
        number, move = 0, ""
        try:
            replay = cls._at_prompt(data.setup, data.start.copy())
            for move in data.moves:
                number += 1
                replay.apply(move)
        except IllegalCommand as error:
            raise BadInput("saves.history.illegal", number=number, move=clip(move), reason=error) from None
        except Exception as error:  # A bug on the way may cost the undo history, but never the game.
            raise BadInput("saves.history.failed", number=number, move=clip(move), reason=quote(error)) from error
        return replay

    @classmethod
    def _at_prompt(cls, setup: Setup, state: State, log: Sequence[Event] = ()) -> "Game":
        """A corrected value may leave the open decision with one answer or none. It is still the player's to give."""
        step = engine.decision(state)
        if step and not step.options(state):
            state.steps[-1] = step = replace(step, optional=True)
        options = step.options(state) if step else ()
        return cls(setup, state, options, log) if options else cls._resumed(setup, state, log)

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
