"""The way out when the game cannot be saved: a warning that asks for another file."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.catalog.errors import BadInput
from game.catalog.text import say
from game.session import library
from game.session.folders import new_save_path
from game.session.game import Game
from game.session.wording import printable
from game.ui.kit.widgets import Button
from game.ui.scenes.dialogs import Entry
from game.ui.table.keeper import Keeper

if TYPE_CHECKING:
    from game.ui.shell import Shell

LONGEST_PATH = 400


def warning(shell: "Shell", game: Game, keeper: Keeper) -> Button:
    def save(file: str) -> None:
        path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111 (Path's own raises on an unknown user)
        if os.path.lexists(path):
            raise BadInput("save_as.exists")
        game.save(path)
        keeper.path = shell.hold(path)

    def ask() -> None:
        suggestion = str(library.export_folder() / new_save_path().name)
        shell.stage.push(Entry(say("save_as.ask"), suggestion, LONGEST_PATH, say("save_as.confirm"), save))

    return Button("save_as", say("save_as.button"), ask, True, say("tip.unsaved", cause=printable(keeper.failure)))
