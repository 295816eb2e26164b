"""What these screens need of the window that they share with Anachrony."""

from pathlib import Path
from typing import Any, Protocol

from game.core.history import AnyGame
from game.core.writer import Writer
from game.kit.stage import Stage
from game.kit.widgets import Button


class Preferences(Protocol):
    confirmations: bool
    finished_lessons: list[str]
    loop_setup: dict[str, Any]


class Host(Protocol):
    """`game.ui.shell.Shell` says what each member does."""

    stage: Stage
    writer: Writer

    @property
    def settings(self) -> Preferences: ...

    def push(self, name: str, *args: object) -> None:
        """Open a scene over the current one."""

    def switch_to(self, name: str) -> None:
        """Make a scene the only one."""

    def open_file(self, path: Path) -> None:
        """Open a save at its table."""

    def open_table(self, game: AnyGame, save: Path) -> None:
        """Play a game."""

    def change(self, name: str, value: object) -> None:
        """Change a setting."""

    def finish_lesson(self, name: str) -> None:
        """Remember that a lesson has been finished."""

    def save_as_button(self) -> Button:
        """The warning that the game cannot be saved."""
