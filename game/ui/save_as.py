"""The way out when the game cannot be saved: another file."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.core.errors import BadInput
from game.core.folders import new_save_path, spare_folder
from game.core.text import printable, say
from game.kit.dialogs import Entry
from game.kit.stage import Stage
from game.kit.widgets import Button
from game.ui.safekeeping import Safekeeping

LONGEST_PATH = 400


def warning(stage: Stage, safekeeping: Safekeeping) -> Button:
    """The button that warns of a failed autosave, and offers to save elsewhere."""
    hint = say("tip.unsaved", cause=printable(safekeeping.failure))
    return Button("save_as", say("save_as.button"), partial(ask, stage, safekeeping), True, hint)


def ask(stage: Stage, safekeeping: Safekeeping) -> None:
    """Ask for a file, and save the game there from now on."""

    def save(typed: str) -> None:
        safekeeping.move_to(_meant(typed))

    suggestion = str(_existing_folder() / new_save_path().name)
    stage.push(Entry(say("save_as.ask"), suggestion, LONGEST_PATH, say("save_as.confirm"), save))


def _existing_folder() -> Path:
    with suppress(OSError):
        spare_folder().mkdir(parents=True, exist_ok=True)
    return next(filter(os.path.isdir, (spare_folder(), *spare_folder().parents)), Path.home())


def _meant(typed: str) -> Path:
    """Windows copies a path with quotes round it. A folder will do, and so will a bare name."""
    path = (_existing_folder() / os.path.expanduser(typed.strip('"'))).absolute()  # noqa: PTH111 (Path's own can raise)
    if os.path.isdir(path):  # noqa: PTH112 (So can this.)
        path /= new_save_path().name
    elif path.suffix.lower() != ".json":
        path = Path(f"{path}.json")
    if os.path.lexists(path):
        raise BadInput("save_as.exists")
    return path
