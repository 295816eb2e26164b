"""The records: a small file for each finished game, so that neither damage nor a second window can cost the others."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from game.catalog.catalog import standard_catalog
from game.catalog.vocabulary import CHRONOBOT, ModuleName
from game.core.atomic_files import dump, set_aside, sweep_drafts, write_file
from game.core.documents import read_document
from game.core.errors import BadInput, Unreadable, Unwritable
from game.core.folders import records_folder
from game.core.migrations import NewerFormat, upgraded
from game.core.schema import Among, Between, Length, plain, read
from game.core.text import say
from game.rules import scoring
from game.session.game import Game
from game.session.replay import from_position
from game.session.saving import migrations
from game.session.setup import CONTROLS, HUMAN
from game.session.wording import stored_names

FORMAT = len(migrations.RECORDS) + 1
AUTOMA = "chronobot"  # The `control` of any solo opponent's seat.
MARKS = ("rewinds", "hints", "house_rules", "position")


@dataclass(frozen=True, kw_only=True)
class SeatResult:
    name: Annotated[str, Length(1, 200)]
    control: Annotated[str, Among("control", (AUTOMA,))]
    path: Annotated[str, Among("seat_path")]
    leader: Annotated[str, Among("leader", ("",))]
    score: Annotated[int, Between(-(10**9), 10**9)]
    won: bool


@dataclass(frozen=True, kw_only=True)
class Result:
    format: Annotated[int, Between(1, FORMAT)]
    ids: Annotated[tuple[str, ...], Length(1, 100_000)]  # All that the game is known by. The first names the file.
    finished: Annotated[int, Between(0, 10**10)]  # Seconds since 1970.
    opponent: Annotated[str, Among("opponent", ("",))]
    difficulty: tuple[Annotated[str, Among("difficulty")], ...]  # The 2017 Chronobot's level comes first.
    modules: tuple[ModuleName, ...]
    marks: tuple[Annotated[str, Among("mark")], ...]
    seats: Annotated[tuple[SeatResult, ...], Length(2, 4)]

    @property
    def people(self) -> list[SeatResult]:
        return [seat for seat in self.seats if seat.control == HUMAN]


def marks(game: Game) -> tuple[str, ...]:
    """What sets this game apart in the records: rewinds, hints, house rules or a set position."""
    found = (game.rewinds, game.hints, game.setup.house_rules, from_position(game))
    return tuple(mark for mark, applies in zip(MARKS, found, strict=True) if applies)


def seat_results(game: Game) -> tuple[SeatResult, ...]:
    """How each seat ended the game."""
    state, winners = game.state, scoring.winners(game.state)
    return tuple(
        SeatResult(
            name=name,
            control=game.setup.seats[who].control if who in state.players else AUTOMA,
            path=seat.path,
            leader=seat.leader,
            score=scoring.score(state, who)["total"],
            won=who in winners,
        )
        for who, (name, seat) in enumerate(zip(stored_names(game.setup), state.seats, strict=True))
    )


def read_result(path: Path) -> Result:
    """Read one finished game's record, of this format or an older one."""
    document = read_document(path)
    with document.locating_errors():
        stored = upgraded(read(dict[str, Any], document.value, {}), migrations.RECORDS, "records.newer")
        result = read(Result, stored, {**standard_catalog().domains, "control": CONTROLS, "mark": MARKS})
        if bool(result.opponent) != any(seat.control == AUTOMA for seat in result.seats):
            raise BadInput("bad.inconsistent", "opponent")
        levels_at = [at for at, name in enumerate(result.difficulty) if name in standard_catalog().domains["level"]]
        if levels_at != [0] * (result.opponent == CHRONOBOT):
            raise BadInput("bad.inconsistent", "difficulty")
        return result


_already_read: dict[Path, tuple[object, Result]] = {}  # Each with its file's size and times when it was read.


def _read_once(path: Path) -> Result:
    try:
        status = path.stat()
    except OSError as error:
        raise Unreadable(error) from None
    stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns
    if path not in _already_read or _already_read[path][0] != stamp:
        _already_read[path] = stamp, read_result(path)
    return _already_read[path][1]


class Records:
    """The folder as it is now. Reading it sets damaged files aside, and `notices` tells of each file not in use."""

    def __init__(self, *, tidy: bool = True) -> None:
        """A screen that shows no `notices` is not `tidy`, and leaves damaged files for one that does."""
        self._tidy = tidy
        self.notices: list[str] = []
        self._files: dict[Path, Result] = {}
        folder = records_folder()
        try:
            names = sorted(path.name for path in folder.iterdir())
        except FileNotFoundError:
            names = []
        except OSError as error:
            names = []
            self.notices.append(say("records.unreadable", folder=records_folder(), cause=error.strerror))
        self.set_aside = sum(name.endswith(".damaged") for name in names)
        for name in names:
            if name.endswith(".json") and not name.startswith("."):
                self._read(folder / name)

    def _read(self, path: Path) -> None:
        try:
            self._files[path] = _read_once(path)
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
    def results(self) -> list[Result]:
        """Newest first. A file that has been copied counts once."""
        distinct = {result.ids[0]: result for result in self._files.values()}
        return sorted(distinct.values(), key=lambda result: -result.finished)

    def enter(self, game: Game, kept_as: Sequence[Path], ended_here: bool) -> Result | None:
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
        if any(os.path.lexists(records_folder() / f"{name}.json") for name in (ids[0], *names)):
            return None
        result = Result(
            format=FORMAT,
            ids=ids,
            finished=max(0, int(time.time())),
            opponent=game.state.opponent,
            difficulty=game.state.difficulty,
            modules=game.setup.modules,
            marks=marks(game),
            seats=seat_results(game),
        )
        return self._write(records_folder() / f"{ids[0]}.json", result)

    def _write(self, path: Path, result: Result) -> Result:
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
