"""A game with its log, its undo history and its saves, whatever its rules."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Generic, Self

from game.core.atomic_files import write_json
from game.core.commands import Command, IllegalCommand, refuse
from game.core.documents import Document, read_document
from game.core.errors import BadInput, Unwritable, clip, quote
from game.core.events import E, S
from game.core.playable import Playable
from game.core.save_data import SaveData, U
from game.core.text import say
from game.core.values import value


@value
class Move(Generic[S]):
    """A command in force, with what undoing it restores."""

    command: Command
    seat: int
    before: S
    options: tuple[Command, ...]
    logged: int  # How many log entries it wrote.


class Recorded(Playable[U, S], Generic[U, S, E]):
    """Each command works on a copy of the state, and a state is never changed once it is current.

    So the history, copies and saves all share states freely.
    """

    def __init__(self, setup: U, state: S, options: Sequence[Command], log: Sequence[E] = ()) -> None:
        super().__init__(setup, state, options)
        self._log = list(log)
        self._history: list[Move[S]] = []
        self._undone: list[Command] = []
        self.rewinds = self.hints = self.unseen = 0
        self.title = ""  # The player's name for this save.
        self.history_lost = ""  # Why the moves of the save that it was opened from cannot be undone.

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

    def copy(self) -> Self:
        """An independent game at the same decision, with no history or log."""
        return type(self)(self._setup, self._state, self._options)

    def log_lines(self) -> list[str]:
        """What has happened, in sentences."""
        raise NotImplementedError

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, whole or not at all, and keep the version before."""
        content = self.encode(self.save_data())
        try:
            write_json(Path(path), content, keep_previous=True)
        except (OSError, ValueError) as error:  # A NUL in the name is a ValueError.
            raise Unwritable(path, error) from None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Open a save or a position file."""
        return cls.from_document(read_document(Path(path)))

    # The rest serves the window and is not part of the public interface.

    @classmethod
    def from_document(cls, document: Document) -> Self:
        """Open a save, an error report or a position file that has already been read."""
        raise NotImplementedError

    @staticmethod
    def encode(data: SaveData[U, S, E]) -> dict[str, Any]:
        """A save as plain values, in the current format."""
        raise NotImplementedError

    @staticmethod
    def decode(value: Mapping[str, Any]) -> SaveData[U, S, E]:
        """Check a save of this format or an older one, and build its data."""
        raise NotImplementedError

    @property
    def setup(self) -> U:
        return self._setup

    @property
    def state(self) -> S:
        return self._state

    @property
    def log(self) -> Sequence[E]:
        return self._log

    @property
    def history(self) -> Sequence[Move[S]]:
        return self._history

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def drop_redo(self) -> None:
        """Forget the undone moves."""
        self._undone.clear()

    def recap(self) -> list[E]:
        """The last command's events again, with a view of the table at each moment worth showing."""
        move = self.history[-1]
        return self._run(move.before, move.command, True)[2]

    def save_data(self) -> SaveData[U, S, E]:
        """Everything that a save holds."""
        return SaveData(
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
    def from_save_data(cls, data: SaveData[U, S, E]) -> Self:
        """Open from the stored state. The moves only rebuild the undo history; `history_lost` says if they cannot."""
        game = cls._at_prompt(data.setup, data.state, data.log)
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
    def _replayed(cls, data: SaveData[U, S, E]) -> Self:
        """Play a save's moves from its start. Raises `BadInput` with the move that failed, and why."""
        number, move = 0, ""
        try:
            replay = cls._at_prompt(data.setup, data.start)
            for move in data.moves:
                number += 1
                replay.apply(move)
        except IllegalCommand as error:
            raise BadInput("saves.history.illegal", number=number, move=clip(move), reason=error) from None
        except Exception as error:  # A bug on the way may cost the undo history, but never the game.
            raise BadInput("saves.history.failed", number=number, move=clip(move), reason=quote(error)) from error
        return replay

    def _after(self, moves: Sequence[str]) -> Self:
        """Play the moves that a position file lists."""
        for index, move in enumerate(moves):
            try:
                self.apply(move)
            except IllegalCommand as error:
                raise BadInput("bad.move", "moves", index, move=clip(move), reason=error) from None
        return self

    def _play(self, command: Command) -> None:
        state, options, events = self._run(self._state, command, False)
        self._history.append(Move(command, self._deciding(self._state), self._state, self._options, len(events)))
        self._state, self._options, self.unseen = state, tuple(options), 0
        self._log += events

    @classmethod
    def _at_prompt(cls, setup: U, state: S, log: Sequence[E] = ()) -> Self:
        """A game at a stored state, which it leaves as it is."""
        raise NotImplementedError

    @staticmethod
    def _deciding(state: S) -> int:
        raise NotImplementedError

    @staticmethod
    def _run(before: S, command: Command, views: bool) -> tuple[S, list[Command], list[E]]:
        """The state, the options and the events that a command leads to."""
        raise NotImplementedError


AnyGame = Recorded[Any, Any, Any]
