"""The records: a small file for each finished game, so that neither damage nor a second window can cost the others."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from game.core.atomic_files import dump, set_aside, sweep_drafts, write_file
from game.core.errors import BadInput, Unreadable, Unwritable
from game.core.history import AnyGame
from game.core.migrations import NewerFormat
from game.core.schema import Between, Length, plain
from game.core.text import say


@dataclass(frozen=True, kw_only=True)
class Record:
    format: int
    ids: Annotated[tuple[str, ...], Length(1, 100_000)]  # All that the game is known by. The first names the file.
    finished: Annotated[int, Between(0, 10**10)]  # Seconds since 1970.


R = TypeVar("R", bound=Record)
_already_read: dict[Path, tuple[object, Any]] = {}  # Each with its file's size and times when it was read.


def _read_once(path: Path, reader: Callable[[Path], R]) -> R:
    try:
        status = path.stat()
    except OSError as error:
        raise Unreadable(error) from None
    stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns
    if path not in _already_read or _already_read[path][0] != stamp:
        _already_read[path] = stamp, reader(path)
    result: R = _already_read[path][1]
    return result


class RecordFiles(Generic[R]):
    """The folder as it is now. Reading it sets damaged files aside, and `notices` tells of each file not in use."""

    def __init__(self, folder: Path, reader: Callable[[Path], R], tidy: bool) -> None:
        """A screen that shows no `notices` is not `tidy`, and leaves damaged files for one that does."""
        self.folder, self._reader, self._tidy = folder, reader, tidy
        self.notices: list[str] = []
        self._files: dict[Path, R] = {}
        try:
            names = sorted(path.name for path in folder.iterdir())
        except FileNotFoundError:
            names = []
        except OSError as error:
            names = []
            self.notices.append(say("records.unreadable", folder=self.folder, cause=error.strerror))
        self.set_aside = sum(name.endswith(".damaged") for name in names)
        for name in names:
            if name.endswith(".json") and not name.startswith("."):
                self._read(folder / name)

    def _read(self, path: Path) -> None:
        try:
            self._files[path] = _read_once(path, self._reader)
        except BadInput as error:
            error.file = path.name
            self.notices.append(self._put_away(path, error) or say("records.left", cause=error))

    def _put_away(self, path: Path, error: BadInput) -> str:
        if not self._tidy or isinstance(error, NewerFormat | Unreadable):  # It may well be sound.
            return ""
        try:
            aside = set_aside(path)
        except OSError:
            return ""
        self.set_aside += 1
        return say("records.damaged", name=aside.name, cause=error)

    @property
    def results(self) -> list[R]:
        """Newest first. A file that has been copied counts once."""
        distinct = {result.ids[0]: result for result in self._files.values()}
        return sorted(distinct.values(), key=lambda result: -result.finished)

    def enter(self, game: AnyGame, kept_as: Sequence[Path], ended_here: bool) -> R | None:
        """The first result of a finished game, entered now if it is new. None if a file not in use has its place.

        A game is known by its saves' names. One that was opened already finished may be a copy under another name, so
        it is known by its final table too; one that `ended_here` at the same table is a rematch, move for move.
        """
        names = [_digest(game.setup.seed, path.name) for path in kept_as]
        table = _digest(game.setup.plain(), game.snapshot())
        ids = (*names, table) if ended_here else (table, *names)
        for wanted in (names, [] if ended_here else [table]):
            for path, result in self._files.items():
                if not set(wanted).isdisjoint(result.ids):
                    known = replace(result, ids=tuple(dict.fromkeys((*result.ids, *ids))))
                    return result if known == result else self._write(path, known)
        if any(os.path.lexists(self.folder / f"{name}.json") for name in (ids[0], *names)):
            return None
        result = self._result(game, ids, max(0, int(time.time())))
        return self._write(self.folder / f"{ids[0]}.json", result)

    def _result(self, game: Any, ids: tuple[str, ...], finished: int) -> R:
        raise NotImplementedError

    def _write(self, path: Path, result: R) -> R:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            sweep_drafts(path.parent)
            write_file(path, dump(plain(result)))
        except OSError as error:
            raise Unwritable(path.parent, error) from None
        self._files[path] = result
        return result


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:20]
