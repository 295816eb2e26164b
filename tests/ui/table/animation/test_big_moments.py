"""The big moments are short, are given their time, and can be skipped."""

import pygame
import pytest

from game.ui.table.animation import big_moments
from tests.support.desk import SMALL
from tests.support.scenarios import BIG_MOMENTS, SCENARIOS


@pytest.mark.parametrize("name", BIG_MOMENTS)
def test_each_is_shown_whole_in_under_two_seconds(name, monkeypatch):
    made, make = [], getattr(big_moments, name)
    monkeypatch.setattr(big_moments, name, lambda *args: made.append(name) or make(*args))
    with BIG_MOMENTS[name](SMALL) as desk:
        assert len(made) == (3 if name == "crumble" else 1)
        moment, frames = desk.table.play.moment, set()
        for _ in range(6):
            desk.rest(0.2)
            desk.stage.paint(desk.surface)
            frames.add(pygame.image.tobytes(desk.surface, "RGB"))
        assert len(frames) == 6 and desk.stage.motion.busy
        desk.rest(0.77)
        assert not desk.stage.motion.busy and desk.table.play.moment is moment


@pytest.mark.parametrize("name", ["launch", "rise", "impact"])
def test_a_click_skips_it(name):
    with BIG_MOMENTS[name](SMALL) as desk:
        desk.click("era")
        assert not desk.stage.motion.busy


def test_nine_hexes_crumble_one_by_one_within_the_time():
    box = pygame.FRect(0, 0, 120, 80)
    effects = [big_moments.crumble(box, index, 9) for index in range(9)]
    assert len({effect.delay for effect in effects}) == 9
    assert max(effect.delay + effect.seconds for effect in effects) < 2


def test_the_research_die_rolls_clear_of_the_choices():
    with SCENARIOS["breakthrough"](SMALL) as desk:
        tray = desk.stage.canvas.rect(next(target.box for target in desk.stage.targets() if target.name == "tray"))
        desk.move((0, 0))
        frames = []
        for _ in range(8):
            desk.rest(0.1)
            desk.stage.paint(desk.surface)
            frames.append([pygame.image.tobytes(part, "RGB") for part in (desk.surface, desk.surface.subsurface(tray))])
        assert [len(set(column)) > 1 for column in zip(*frames, strict=True)] == [True, False]
