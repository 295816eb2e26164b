"""Help has a place of its own. `flaws` checks on every table that nothing to be clicked lies there."""

import pygame
import pytest

from game.kit import widgets
from game.kit.text import unmarked
from tests.support.desk import SMALL
from tests.support.inspection import pixels, tips_cut_short
from tests.support.scenarios import SCENARIOS


def shown(desk):
    """The words that are drawn over the still picture."""
    words, draw = [], desk.scene.draw_moving
    desk.scene.draw_moving = lambda canvas: words.extend(unmarked(text.text) for text in canvas.written)
    desk.stage.paint(desk.surface)
    desk.scene.draw_moving = draw
    return words[len(desk.texts()) :]


def assert_live_targets_unchanged(desk, before):
    """But for the ring or the highlight round what is pointed at."""
    rect, pointed = desk.stage.canvas.rect, desk.stage.hovered.box.inset(-8)
    for target in desk.stage.targets():
        if target.action and not target.box.overlap(pointed):
            was, now = (pygame.image.tobytes(one.subsurface(rect(target.box)), "RGB") for one in (before, desk.surface))
            assert was == now, target.name


@pytest.mark.parametrize(
    ("scenario", "name"),
    [
        ("end_turn", "pass"), ("warp", "tile.water"), ("doomsday", "experiment"), ("turn", "council.1"),
        ("construct", "council.2"), ("pay_breakthroughs", "basket.circle.warfare"), ("chronobot_board", "token.1"),
    ],
)  # fmt: skip
def test_a_tip_covers_nothing_that_can_be_clicked(scenario, name):
    with SCENARIOS[scenario](SMALL) as desk:
        pixels(desk)
        before = desk.surface.copy()
        desk.move(name)
        desk.rest(0.1)
        assert unmarked(desk.stage.hovered.tip().title) in shown(desk)
        assert_live_targets_unchanged(desk, before)


def test_a_refusal_covers_nothing_that_can_be_clicked():
    with SCENARIOS["turn"](SMALL) as desk:
        pixels(desk)
        before = desk.surface.copy()
        desk.click("evacuate")
        assert any("after the Impact" in words for words in shown(desk))
        assert_live_targets_unchanged(desk, before)


@pytest.mark.parametrize(
    "name",
    ["turn_full_board", "carrying", "recap", "all_prices_modules", "chronobot_board", "chronossus_modules", "boards"],
)
@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_every_tip_fits_and_none_floats(name, text_size, monkeypatch):
    monkeypatch.setattr(widgets, "tooltip", lambda *_: pytest.fail("a tip floats"))
    with SCENARIOS[name](SMALL) as desk:
        desk.shell.change("text_size", text_size)
        assert tips_cut_short(desk) == []


def test_at_rest_it_shows_the_endgame_conditions_and_pointing_at_one_leaves_them_in_view():
    with SCENARIOS["turn"](SMALL) as desk:
        desk.move("purify")
        desk.rest(0.1)
        assert "Purify Water" in shown(desk)
        desk.move((900, 200))
        assert "Purify Water" in shown(desk)  # Crossing a gap does not make it flicker.
        desk.rest(0.1)
        assert shown(desk) == [] and desk.reads("Most Water")
        goals = [target.box for target in desk.stage.targets() if target.name.startswith("goal.")]
        assert len(goals) == 5 and all(desk.scene.room.usual.contains(box) for box in goals)
        assert not any(desk.scene.room.spare.overlap(box) for box in goals)
