"""A table that is put together from kept parts is the same as one drawn from nothing."""

from random import Random

import pygame
import pytest

from build_tools.benchmarks.window_benchmark import LATE
from build_tools.checks.rich_positions import random_start
from game import Game
from game.kit.canvas import Canvas
from game.kit.surface_cache import SurfaceCache
from game.ui.table.board import pieces
from tests.support.desk import SMALL, Desk
from tests.support.scenarios import SCENARIOS, SEATS

STEPS = 60


def sight(desk):
    desk.stage.redraw()
    targets = [
        target._replace(action=bool(target.action), tip=target.tip and target.tip()) for target in desk.stage.targets()
    ]
    return targets, list(desk.stage.canvas.written), pygame.image.tobytes(desk.stage.picture_of(desk.scene), "RGBX")


def assert_same_as_fresh(desk):
    canvas, (targets, written, picture) = desk.stage.canvas, sight(desk)
    kept, canvas.layers = canvas.layers, SurfaceCache(0)
    try:
        fresh = sight(desk)
    finally:
        canvas.layers = kept
    assert targets == fresh[0], desk.moves[-3:]
    assert written == fresh[1], desk.moves[-3:]
    assert bool(picture == fresh[2]), desk.moves[-3:]


def wander(desk, rng, steps):
    for _ in range(steps):
        play, roll = desk.table.play, rng.random()
        if desk.scene is not desk.table:
            desk.stage.pop()
        elif roll < 0.06 and play.next_undo():
            play.undo(play.next_undo())
        elif roll < 0.08:
            desk.surface = pygame.Surface(rng.choice([SMALL, (1280, 720), (1366, 900)]))
            desk.stage.paint(desk.surface)
        elif roll < 0.14:
            desk.move(f"seat.{rng.randrange(len(desk.game.state.seats))}")
            assert_same_as_fresh(desk)
            desk.move((0, 0))
        elif roll < 0.3 and (
            picks := [t for t in desk.stage.targets() if t.action and t.name in desk.table.prompt().picks]
        ):
            desk.click(rng.choice(picks).name)
        elif play.asked:
            options = desk.game.legal_commands()
            play.command(options[-1] if roll > 0.8 else rng.choice(options))
        else:
            play.go_on()
        assert_same_as_fresh(desk)


GAMES = {
    "late": lambda seed: Game.load(LATE),
    "solo": lambda seed: Game.new({"seed": seed, "seats": SEATS[:1], "chronobot": "normal"}),
    "modules": lambda seed: Game.new(
        {"seed": seed, "seats": SEATS[:2], "board_side": "B", "modules": ["doomsday", "alternate_timeline"]}
    ),
    "rich": lambda seed: Game.new(*random_start(seed)),
}


@pytest.mark.parametrize("name", GAMES)
def test_through_random_play_undo_and_resizing(name):
    with Desk(SMALL, GAMES[name](1)) as desk:
        wander(desk, Random(1), STEPS)


def test_one_game_leaves_nothing_behind_for_the_next():
    for name in ("turn", "power_up_b", "turn_full_board", "caratacus", "doomsday", "chronobot_board", "leader"):
        with SCENARIOS[name](SMALL) as desk:
            assert_same_as_fresh(desk)


def test_a_move_draws_only_what_it_changes(monkeypatch):
    with SCENARIOS["turn"](SMALL) as desk:
        desk.press("worker.scientist")
        desk.stage.targets()
        drawn = []
        monkeypatch.setattr(pieces, "warp_face", lambda *args: drawn.append(args))
        monkeypatch.setattr(pieces, "effect", lambda *args: drawn.append(args))
        desk.release("purify")
        assert desk.reads("End turn")
        assert drawn == []


def is_plain(value):
    return all(map(is_plain, value)) if isinstance(value, tuple) else isinstance(value, str | float | int | None)


def test_every_part_is_kept_under_plain_values_that_cannot_change(monkeypatch):
    keys, layer = [], Canvas.layer
    monkeypatch.setattr(Canvas, "layer", lambda canvas, key, *rest: keys.append(key) or layer(canvas, key, *rest))
    for name in ("all_prices_modules", "recap", "power_up", "site", "chronobot_board", "chronossus_modules"):
        with SCENARIOS[name](SMALL) as desk:
            desk.stage.paint(desk.surface)
    assert len({type(part) for _, part in keys}) > 30
    assert all(map(is_plain, keys))
