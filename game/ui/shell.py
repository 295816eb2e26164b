"""What the scenes share: the settings, the background writer, and the ways from one screen to the next."""

from pathlib import Path

from game.catalog.schema import plain
from game.session.game import Game
from game.session.settings import Settings, settings_path
from game.session.writer import Writer
from game.ui.kit.stage import Stage
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.table import TableScene


class Shell:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.writer = Writer()

    def open_menu(self) -> None:
        self.writer.flush()
        self.stage.show(MenuScene(self))

    def open_new_game(self) -> None:
        self.stage.show(NewGameScene(self))

    def open_table(self, game: Game, save: Path) -> None:
        table = TableScene(self, game, save)
        self.stage.show(table)
        table.begin()

    def keep_settings(self) -> None:
        stored = plain(self.settings)
        self.writer.write(settings_path(), lambda: stored)

    def close(self) -> None:
        self.writer.close()
