"""What the scenes share: the settings, the background writer, and the ways from one screen to the next."""

from pathlib import Path

import pygame

from game.catalog.schema import plain
from game.session.game import Game
from game.session.settings import SPEEDS, TEXT_SIZES, Settings, settings_path
from game.session.writer import Writer
from game.ui.kit.stage import Stage
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.settings import KeysScene, SettingsScene


class Shell:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self.stage, self.settings = stage, settings
        self.writer = Writer()
        stage.shortcuts = {
            pygame.K_F1: self.toggle_keys,
            pygame.K_F10: lambda: self.change("mute", not settings.mute),
            pygame.K_F11: lambda: self.change("full_screen", not settings.full_screen),
        }
        self._apply_settings()

    def open_menu(self) -> None:
        self.writer.flush()
        self.stage.show(MenuScene(self))

    def open_new_game(self) -> None:
        from game.ui.scenes.new_game import NewGameScene  # Not needed to reach the menu, like the table.

        self.stage.show(NewGameScene(self))

    def open_table(self, game: Game, save: Path) -> None:
        from game.ui.scenes.table import TableScene

        table = TableScene(self, game, save)
        self.stage.show(table)
        table.begin()

    def open_settings(self) -> None:
        self.stage.push(SettingsScene(self))

    def toggle_keys(self) -> None:
        self.stage.pop() if isinstance(self.stage.scenes[-1], KeysScene) else self.stage.push(KeysScene())

    def change(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self._apply_settings()
        self.keep_settings()

    def _apply_settings(self) -> None:
        stage, settings = self.stage, self.settings
        stage.full_screen, stage.canvas.text_size = settings.full_screen, TEXT_SIZES[settings.text_size]
        stage.motion.speed, stage.motion.reduced = SPEEDS[settings.speed], settings.reduced_motion
        heard = 0 if settings.mute else 1 / 100
        stage.speaker.set_volumes(settings.effects_volume * heard, "ambient", settings.ambient_volume * heard)
        stage.redraw()

    def keep_settings(self) -> None:
        stored = plain(self.settings)
        self.writer.write(settings_path(), lambda: stored)

    def close(self) -> None:
        self.writer.close()
