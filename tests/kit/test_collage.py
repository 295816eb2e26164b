import random

import pygame
import pytest

from game.kit.collage import Collage
from game.kit.geometry import Box
from tests.support.desk import SMALL, shared_canvas
from tests.support.inspection import pixels
from tests.support.scenarios import SCENARIOS


def square(colour, side):
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill(colour)
    return image


def paste(image, x, y):
    return image, (x, y, *image.size), (0, 0, *image.size)


def test_a_patched_picture_is_the_same_as_one_drawn_whole():
    rng, ground = random.Random(1), paste(square("navy", 100), 0, 0)
    images = [square([rng.randrange(256) for _ in range(4)], rng.randrange(5, 30)) for _ in range(6)]
    collage, pastes = Collage((100, 100)), []
    for _ in range(400):
        new = paste(rng.choice(images), rng.randrange(-10, 100), rng.randrange(-10, 100))
        change = rng.choice(["add", "add", "remove", "swap", "repeat"]) if pastes else "add"
        if change == "remove" or len(pastes) > 20:
            del pastes[rng.randrange(len(pastes))]
        elif change == "swap":
            pastes.append(pastes.pop(0))
        else:
            pastes.insert(rng.randrange(len(pastes) + 1), new if change == "add" else rng.choice(pastes))
        collage.show([ground, *pastes])
        whole = pygame.Surface((100, 100))
        whole.blits([ground, *pastes])
        assert pygame.image.tobytes(collage.surface, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_what_has_not_changed_is_not_touched():
    collage, ground = Collage((100, 100)), paste(square("navy", 100), 0, 0)
    collage.show([ground])
    collage.surface.set_at((90, 90), "red")
    collage.show([ground, paste(square("white", 10), 0, 0)])
    assert collage.surface.get_at((90, 90)) == pygame.Color("red")
    collage.expose()
    collage.show([ground])
    assert collage.surface.get_at((90, 90)) == collage.surface.get_at((0, 0)) == pygame.Color("navy")


def test_drawing_straight_on_the_surface_keeps_its_place_in_the_order_and_leaves_no_trace():
    canvas, collage = shared_canvas(), Collage((1920, 1080))

    def plain(canvas):
        canvas.fill(canvas.box, (0, 0, 200))

    def marked(canvas):
        plain(canvas)
        canvas.polygon([(0, 0), (100, 0), (0, 100)], (200, 0, 0))
        canvas.fill(Box(0, 0, 10, 10), (0, 200, 0))

    for draw, colours in ((plain, "BB"), (marked, "GR"), (plain, "BB")):
        canvas.compose(collage, draw)
        assert "".join("RGB"[[*collage.surface.get_at((n, n))].index(200)] for n in (5, 20)) == colours


@pytest.mark.parametrize("name", ["recap", "site", "paradox", "chronossus_board", "full_log"])
def test_a_table_that_has_been_played_on_looks_like_one_drawn_afresh(name):
    with SCENARIOS[name](SMALL) as desk:
        patched = pixels(desk)
        desk.resize((1280, 720))
        desk.resize(SMALL)
        assert pixels(desk) == patched
