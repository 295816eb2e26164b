"""The player's saved games: what the Load screen shows of them and does to them."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from game.core.atomic_files import dump, previous_path, set_aside, write_file
from game.core.documents import read_document
from game.core.errors import BadInput, Unreadable, Unwritable
from game.core.folders import (
    link_name,
    linked_saves,
    save_path_for,
    saves_folder,
    spare_folder,
    thumbnail_path,
)
from game.core.history import AnyGame
from game.core.locks import try_lock
from game.core.migrations import NewerFormat
from game.core.save_data import LONGEST_TITLE, SaveData, is_save
from game.core.text import printable, say
from game.session.game import Game
from game.session.games import game_class, load_game
from game.session.setup import Setup
from game.session.wording import table_names

LONGEST_STEM = 40  # At four bytes a letter, this still fits every file system.


@dataclass(frozen=True)
class Summary:
    path: Path
    title: str  # Empty if it was never renamed.
    seats: tuple[tuple[str, str], ...]  # Name and Path, the Chronobot last.
    era: int
    over: bool
    modified: float
    damage: str  # Empty if it is sound.
    loop: bool = False  # Then its seats are agents, with their ids for Paths, and its `era` is the turn.


def summary(path: Path) -> Summary:
    """A damaged save is described by its previous copy if that is sound, and otherwise has no seats."""
    modified = 0.0
    with suppress(OSError, ValueError):
        modified = path.stat().st_mtime
    data, damage = None, ""
    try:
        data = _record(path)[1]
    except BadInput as error:
        error.file = path.name
        damage = str(error)
        if not isinstance(error, NewerFormat | Unreadable):
            with suppress(BadInput, ValueError):
                data, damage = (
                    _record(previous_path(path))[1],
                    say("saves.with_cause", news=say("saves.will_fall_back"), cause=error),
                )
    if data is None:
        return Summary(path, "", (), 0, False, modified, damage)
    state, loop = data.state, not isinstance(data.setup, Setup)
    title = printable(data.title).strip()
    return Summary(path, title, _seats(data), state.turn if loop else state.era, state.over, modified, damage, loop)


def _seats(data: SaveData[Any, Any, Any]) -> tuple[tuple[str, str], ...]:
    if not isinstance(data.setup, Setup):
        return tuple(data.setup.listed())
    return tuple(zip(table_names(data.setup, data.state), (seat.path for seat in data.state.seats), strict=True))


def _record(path: Path) -> tuple[type[AnyGame], SaveData[Any, Any, Any]]:
    """Checked, but without the slow part of opening a save, which is playing its moves."""
    document = read_document(path)
    kind = game_class(document.value)
    if not is_save(document.value):
        return kind, kind.from_document(document).save_data()
    with document.locating_errors():
        return kind, kind.decode(document.value)


def read_game(path: Path) -> tuple[AnyGame, str]:
    """The game, and what to tell the player if it had to come from the previous copy. No file is changed."""
    game, damage = _game_and_damage(path)
    return game, say("saves.with_cause", news=say("saves.fell_back"), cause=damage) if damage else ""


def _game_and_damage(path: Path) -> tuple[AnyGame, BadInput | None]:
    try:
        return load_game(path), None
    except (NewerFormat, Unreadable):  # Neither is damage, and the previous copy would lose a move.
        raise
    except BadInput as error:
        try:
            game = load_game(previous_path(path))
        except (BadInput, ValueError):  # A path with no name is a ValueError.
            raise error from None
        error.file = path.name
        return game, error


def open_game(path: Path) -> tuple[AnyGame, str]:
    """As `read_game`, but to be played on, so the previous copy takes a damaged save's place.

    It also tells the player if the save's moves can no longer be undone.
    """
    game, damage = _game_and_damage(path)
    if not damage:
        return game, game.history_lost
    news = say("saves.fell_back")
    if save_path_for(path) == path.absolute():  # A file from elsewhere is never changed.
        with suppress(BadInput), _changing(path):
            aside = set_aside(path, previous_path(path))
            news = say("saves.fell_back_kept", name=printable(aside.name))
    return game, " ".join(filter(None, (say("saves.with_cause", news=news, cause=damage), game.history_lost)))


def rename(path: Path, title: str) -> None:
    """Change a save's title, and keep its place in the list."""
    with _changing(path):
        kind, data = _record(path)
        data = replace(data, title=printable(title).strip()[:LONGEST_TITLE])
        write_file(path, dump(kind.encode(data)), modified_ns=path.stat().st_mtime_ns)


def export(path: Path, folder: Path) -> Path:
    """Copy a save into a folder under a readable, unused name, and return the copy's path."""
    with _changing(path):
        kind, data = _record(path)
    words = re.findall(r"[^\W_]+", data.title or " ".join(name for name, _ in _seats(data)))
    stem = "-".join(("anachrony" if kind is Game else "loop", *words))[:LONGEST_STEM].rstrip(
        "-"
    )  # The prefix rules out CON, NUL and the like.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        target = _reserve(folder, stem)
        try:
            write_file(target, dump(kind.encode(data)))
        except OSError:
            target.unlink()
            raise
    except (OSError, ValueError) as error:
        raise Unwritable(folder, error) from None
    return target


def _reserve(folder: Path, stem: str) -> Path:
    numbers = count(2)
    target = folder / f"{stem}.json"
    while True:
        with suppress(FileExistsError):
            target.touch(exist_ok=False)
            return target
        target = folder / f"{stem}-{next(numbers)}.json"


def delete(path: Path) -> None:
    """Delete a save with its previous version, its picture and any link to it."""
    with _changing(path):
        path.unlink(missing_ok=True)
        links = [link for link, save in linked_saves().items() if save == path]
        for companion in (previous_path(path), thumbnail_path(path), *links):
            with suppress(OSError):
                companion.unlink()


def write_link(save: Path) -> None:
    """Let Continue find a save that is kept elsewhere. Raises OSError if neither save folder can be written."""
    for folder in (saves_folder(), spare_folder()):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            return write_file(folder / link_name(save), os.fsencode(save))
        except OSError as error:
            failure = error
    raise failure


def export_folder() -> Path:
    """Where exported saves go: Documents, or else the home folder."""
    if home := os.environ.get("ANACHRONY_HOME"):
        return Path(home) / "exports"
    documents = platformdirs.user_documents_dir()
    return Path(documents) if os.path.isdir(documents) else Path.home()  # noqa: PTH112 (Path.is_dir can raise)


@contextmanager
def _changing(path: Path) -> Iterator[None]:
    held = try_lock(path)
    if held is None:
        raise BadInput("saves.in_use")
    try:
        yield
    except BadInput:
        raise
    except (OSError, ValueError) as error:
        raise Unwritable(path, error) from None
    finally:
        held.release()
