"""Where a player's files live. `ANACHRONY_HOME` moves them all under one directory."""

import os
import secrets
import stat
import time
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


def save_path_for(opened: Path) -> Path:
    """One of our own saves is played on in place; any other file is left as it is."""
    ours = opened.suffix == ".json" and opened.resolve().parent == saves_folder().resolve()
    return opened if ours else new_save_path()


def saves_by_age() -> list[Path]:
    """Newest first."""
    dated = []
    with suppress(OSError):
        for path in saves_folder().glob("[!.]*.json"):  # macOS leaves a hidden twin of each file on some drives.
            with suppress(OSError):  # One file that has gone must not hide the others.
                if stat.S_ISREG((status := path.stat()).st_mode):
                    dated.append((status.st_mtime_ns, path.name, path))
    return [path for *_, path in sorted(dated, reverse=True)]
