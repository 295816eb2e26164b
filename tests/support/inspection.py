"""Finds clipped or overlapping text, and targets that are off screen or unexplained."""

from itertools import combinations, product

import pygame

from game.kit import focus, theme
from game.kit.text import unmarked
from tests.support.desk import LARGE, SMALL

# These say what they are on their face.
PLAIN = {
    "tray",
    "log",
    "lesson_card",
    "confirm",
    "cancel",
    "continue",
    "close",
    "clear",
    "skip",
    "instead",
    "back",
    "results",
    "undo",
}


SIZES = ((1280, 720), SMALL, (1680, 1050), LARGE, (3440, 1440), (3840, 2160))


def flaws(desk):
    targets, canvas = desk.stage.targets(), desk.stage.canvas
    screen = desk.surface.get_rect()
    found = [f"cut: {unmarked(text.text)!r}" for text in canvas.written if text.cut]
    found += [f"off screen: {unmarked(text.text)!r}" for text in canvas.written if not screen.contains(text.rect)]
    found += [f"off screen: {target.name}" for target in targets if not screen.contains(canvas.rect(target.box))]
    lines = [(text, text.rect.inflate(-2, -round(8 * canvas.scale))) for text in canvas.written if text.text]
    for (one, first), (other, second) in combinations(lines, 2):
        if first.colliderect(second):
            found.append(f"overlap: {unmarked(one.text)!r} and {unmarked(other.text)!r} at {first}")
    usable = [target for target in focus.in_reach(targets) if target.action]
    found += [f"too small: {target.name}" for target in targets if min(canvas.rect(target.box).size) < 24]
    for one, other in combinations(usable, 2):
        first, second = canvas.rect(one.box), canvas.rect(other.box)
        shared = first.clip(second)
        # The boxes of neighbouring hexes share a corner, and a pixel can go either way.
        if one.name != other.name and shared.w * shared.h > 0.12 * min(first.w * first.h, second.w * second.h):
            found.append(f"overlap: {one.name} and {other.name}")
    return found + covered_by_help(desk)


def covered_by_help(desk):
    """Targets that can be clicked, and lie where a tip or a refusal may be shown."""
    if not desk.scene.docks_tips:
        return []
    live = [target for target in desk.stage.targets() if target.action]
    return [f"under help: {target.name}" for target in live if any(target.box.overlap(box) for box in desk.scene.room)]


def tips_cut_short(desk):
    """Draws the tip of every target where it would be shown."""
    desk.stage.paint(desk.surface)
    canvas, screen, found = desk.stage.canvas, desk.surface.get_rect(), []
    for target in [target for target in desk.stage.targets() if target.tip and target.name != "log.entry"]:
        canvas.written = []
        desk.scene.draw_tip(canvas, target.tip(), target)
        if not canvas.written or any(text.cut or not screen.contains(text.rect) for text in canvas.written):
            found.append(target.name)
    desk.stage.redraw()
    return found


def fine_flaws(desk):
    """Text under 17 design pixels, and targets, hover-only ones too, that leave less than 24 pixels to a neighbour.

    A target that is too small is enlarged as it is drawn, so it shows up here by running into another.
    """
    targets, canvas = focus.in_reach(desk.stage.targets()), desk.stage.canvas
    least = canvas.pixels(theme.SMALL)
    found = [f"small text: {unmarked(text.text)!r}" for text in canvas.written if text.text and text.size < least]
    rects = [canvas.rect(target.box) for target in targets]
    for index, (target, rect) in enumerate(zip(targets, rects, strict=True)):
        above = [rects[index + 1 + other] for other in rect.collidelistall(rects[index + 1 :])]
        # A pixel can go either way, and a row or panel gives way to the pieces that lie in it.
        cutting = [other.inflate(-2, -2) for other in above if not rect.inflate(4, 4).contains(other)]
        corners = product(range(rect.left, rect.right - 23), range(rect.top, rect.bottom - 23))
        if not any(pygame.Rect(corner, (24, 24)).collidelist(cutting) < 0 for corner in corners):
            found.append(f"crowded: {target.name}")
    return found


def unexplained(desk):
    """Also builds every tip, which fails if a sentence is missing."""
    silent = [target for target in desk.stage.targets() if not (target.tip and target.tip().title)]
    return [target.name for target in silent if not target.action and target.name not in PLAIN]


def pixels(desk):
    desk.move((0, 0))
    desk.stage.motion.finish()
    desk.stage.paint(desk.surface)
    return pygame.image.tobytes(desk.surface, "RGB")


def tips(desk):
    return [target.tip() for target in desk.stage.targets() if target.tip]


def assert_fits_every_size(desk, look=flaws):
    assert unexplained(desk) == []
    for size in SIZES:
        desk.resize(size)
        assert look(desk) == [], size
    desk.resize(SMALL)
    desk.shell.change("text_size", "largest")
    assert look(desk) == []
