import re
from pathlib import Path

import pygame
import pytest

from game.core.text import say
from game.ui.scenes.keys import EVERYWHERE, KeysScene
from game.ui.scenes.table import TableScene
from tests.support.desk import Typist

READY = {"active": ["scientist", "engineer"], "exosuits": 2}


@pytest.fixture
def desk():
    with Typist.at({"seats": [READY, READY], "mine_pool": ["gold", "uranium"]}) as desk:
        yield desk


def focused(desk):
    desk.stage.targets()
    return desk.stage.hovered.name


def test_the_focus_follows_the_question(desk):
    desk.key(pygame.K_2)
    assert desk.table.hand.worker == "engineer"
    assert focused(desk) == "recruit.1"
    desk.click("mine.1")
    assert focused(desk) == "pool.gold"
    desk.key(pygame.K_RETURN)
    assert focused(desk) == "end_turn"
    desk.key(pygame.K_RETURN)
    assert focused(desk) == "worker.engineer"
    assert desk.moves == ["place engineer mine.1", "mine gold"]


def test_the_arrows_reach_what_can_only_be_read(desk):
    desk.key(pygame.K_1)
    desk.go_to("purify")
    desk.key(pygame.K_DOWN)
    assert focused(desk) == "action.purify"
    desk.key(pygame.K_RIGHT)
    assert focused(desk) == "action.trade"
    desk.key(pygame.K_ESCAPE)
    assert desk.table.hand.worker == ""


def test_the_focus_is_drawn(desk):
    desk.stage.paint(desk.surface)
    plain = pygame.image.tobytes(desk.surface, "RGB")
    desk.key(pygame.K_TAB)
    desk.stage.paint(desk.surface)
    ring = desk.stage.canvas.rect(desk.stage.hovered.box.inset(-3))
    assert pygame.image.tobytes(desk.surface, "RGB") != plain
    assert min(desk.surface.get_at(ring.midtop)[:3]) > 200


def test_p_passes_and_the_dialog_takes_keys(desk):
    desk.key(pygame.K_p)
    assert focused(desk) == "confirm"
    desk.key(pygame.K_RETURN)
    assert desk.moves == ["pass"]


def test_f1_shows_and_hides_the_keys(desk):
    desk.key(pygame.K_F1)
    assert isinstance(desk.scene, KeysScene)
    assert desk.reads("Shift+Tab")
    desk.key(pygame.K_F1)
    assert desk.scene is desk.table


def test_the_manual_lists_the_keys_that_f1_does():
    manual = (Path(__file__).parents[4] / "docs" / "playing.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \|", manual.partition("## Keys")[2].partition("\n## ")[0], re.MULTILINE)[1:]

    def keys(cell):
        return set(re.findall(r"[A-Z\d][\w+]*", cell))

    assert [keys(row) for row in rows] == [keys(say(f"keys.{name}.key")) for name in (*TableScene.keys, *EVERYWHERE)]
