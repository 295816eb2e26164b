"""The way out when the game cannot be saved: a warning that asks for another file."""

import os
from pathlib import Path

from game.core.errors import BadInput
from game.core.folders import new_save_path
from game.core.text import printable, say
from game.kit.dialogs import Entry
from game.kit.widgets import Button
from game.session.game import Game
from game.session.profile import library
from game.ui.shell import Shell
from game.ui.table.controller.autosave import Autosave

LONGEST_PATH = 400


def warning(shell: Shell, game: Game, autosave: Autosave) -> Button:
    """The button that warns of a failed autosave, and offers to save elsewhere."""

    def save(file: str) -> None:
        path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111 (Path's own raises on an unknown user)
        if os.path.lexists(path):
            raise BadInput("save_as.exists")
        game.save(path)
        autosave.path = shell.lock(path)

    def ask() -> None:
        suggestion = str(library.export_folder() / new_save_path().name)
        shell.stage.push(Entry(say("save_as.ask"), suggestion, LONGEST_PATH, say("save_as.confirm"), save))

    return Button("save_as", say("save_as.button"), ask, True, say("tip.unsaved", cause=printable(autosave.failure)))
