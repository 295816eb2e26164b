"""Where a player's files live. `ANACHRONY_HOME` moves them all under one directory."""

import hashlib
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

APP = "anachrony"


def data_folder() -> Path:
    """The user's folder for this program's data, or $ANACHRONY_HOME."""
    return Path(os.environ.get("ANACHRONY_HOME") or platformdirs.user_data_dir(APP, appauthor=False))


def saves_folder() -> Path:
    """The folder of saved games."""
    return data_folder() / "saves"


def spare_folder() -> Path:
    """Where a game goes when the folder of saves cannot be written. macOS would ask before we looked in Documents."""
    home = os.environ.get("ANACHRONY_HOME")
    return Path(home) / "spare saves" if home else Path.home() / "Anachrony saves"


def records_folder() -> Path:
    """The folder of finished games' results."""
    return data_folder() / "records"


def reports_folder() -> Path:
    """The folder of error reports."""
    return data_folder() / "reports"


def config_folder() -> Path:
    """The folder of settings and house rules."""
    home = os.environ.get("ANACHRONY_HOME")
    return Path(home) / "config" if home else Path(platformdirs.user_config_dir(APP, appauthor=False))


def new_save_path() -> Path:
    """A path for a new save, named by the time and a random suffix."""
    return saves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json"


def link_name(save: Path) -> str:
    """The name of the link to a save that is kept outside the save folders. A link is a file that holds a path."""
    return f"{hashlib.sha256(os.fsencode(save)).hexdigest()[:16]}.link"


def _in_save_folders(pattern: str) -> Iterator[Path]:
    for folder in (saves_folder(), spare_folder()):
        with suppress(OSError):
            yield from folder.glob(f"[!.]{pattern}")  # macOS leaves a hidden twin of each file on some drives.


def linked_saves() -> dict[Path, Path]:
    """Each link, with the save that it leads to."""
    found = {}
    for link in _in_save_folders("*.link"):
        with suppress(OSError, ValueError):
            if link.name == link_name(save := Path(os.fsdecode(link.read_bytes()))):
                found[link] = save
    return found


def is_in_save_folder(path: Path) -> bool:
    """Whether a file would be found without a link."""
    return path.suffix == ".json" and path.resolve().parent in (saves_folder().resolve(), spare_folder().resolve())


def save_path_for(opened: Path) -> Path:
    """One of our own saves is played on in place; any other file is left as it is."""
    ours = is_in_save_folder(opened) or opened.absolute() in linked_saves().values()
    return opened.absolute() if ours else new_save_path()


def saves_by_age() -> list[Path]:
    """Newest first. A linked save that is out of reach keeps its place, so that an older one is not taken for it."""
    dated = {}
    links = linked_saves()
    for file in (*links, *links.values(), *_in_save_folders("*.json")):
        with suppress(OSError):  # One file that has gone must not hide the others.
            if stat.S_ISREG((status := file.stat()).st_mode):
                dated[links.get(file, file)] = status.st_mtime_ns
    return sorted(dated, key=lambda path: (dated[path], path.name), reverse=True)


def thumbnail_path(save: Path) -> Path:
    """Where a save's picture is kept."""
    beside = save if is_in_save_folder(save) else saves_folder() / link_name(save)  # Never over a player's own picture.
    return beside.with_suffix(".jpg")
