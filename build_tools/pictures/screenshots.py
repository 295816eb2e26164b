"""Redraw the README's pictures: screenshots.py"""

import os
import sys
import tempfile
from pathlib import Path

import pygame

from game import Game
from game.core.folders import new_save_path
from game.kit.stage import Stage
from game.loop import LoopGame
from game.session.profile.settings import Settings
from game.ui.app import new_canvas
from game.ui.scenes.table import TableScene
from game.ui.shell import Shell

HERE = Path(__file__).resolve().parent
IMAGES = HERE.parents[1] / "docs" / "images"
SIZE = (1920, 1080)


def _point(stage: Stage, kind: int, name: str) -> None:
    target = next(target for target in stage.targets() if target.name == name)
    stage.handle(pygame.Event(kind, pos=target.box.centre, button=pygame.BUTTON_LEFT))


def _save(stage: Stage, name: str) -> None:
    surface = pygame.Surface(SIZE)
    stage.paint(surface)
    pygame.image.save(surface, IMAGES / f"{name}.jpg")
    print(f"{name}.jpg")


def main() -> int:
    """Redraw the manual's pictures."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["ANACHRONY_HOME"] = home
        stage = Stage(new_canvas(), SIZE)
        shell = Shell(stage, Settings(offer_lessons=False))
        stage.show(TableScene(shell, Game.load(HERE / "showcase" / "table.yaml"), None))
        _point(stage, pygame.MOUSEBUTTONDOWN, "worker.engineer")
        _point(stage, pygame.MOUSEMOTION, "mine.2")
        stage.update(1)
        _save(stage, "table")
        stage.show(TableScene(shell, Game.load(HERE / "showcase" / "late.yaml"), None))
        _point(stage, pygame.MOUSEMOTION, "offer.building.403")
        stage.update(1)
        _save(stage, "impact")
        shell.open_menu()
        stage.handle(pygame.Event(pygame.WINDOWLEAVE))
        _save(stage, "title")
        shell.open_table(LoopGame.load(HERE / "showcase" / "loop.yaml"), new_save_path())
        _point(stage, pygame.MOUSEMOTION, next(own.name for own in stage.targets() if own.name.startswith("offer.")))
        stage.update(1)
        _save(stage, "loop")
        shell.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
