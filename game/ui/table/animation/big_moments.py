"""The Impact, a hex crumbling, a launch, a Superproject and an Anomaly. Each takes under two seconds."""

import math
from collections.abc import Callable

import pygame

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box
from game.kit.motion import Effect, between, ease_in_out, ease_out, part
from game.kit.travel import sprite
from game.ui import style

STRIKE, BLAST = 0.65, 1.25  # The asteroid's fall, and what follows it.
CRUMBLE, ALL_CRUMBLING = 0.9, 0.9  # One hex's fall, and the time within which they all begin.
LAUNCH, RISE, TEAR = 1.5, 1.7, 1.3
GOLDEN = 2.399963  # Turning by this angle scatters things evenly, with no chance needed.


def _faded(canvas: Canvas, name: str, box: Box, opacity: float) -> None:
    """Stretched to a box, for one frame."""
    if opacity > 0 and box.w >= 1 and box.h >= 1:
        canvas.image(canvas.sprites.original(name), box, min(opacity, 0.999))


def impact(before: pygame.Surface, world: Box, boom: Callable[[], None]) -> list[Effect]:
    """The asteroid falls on the old table; the flash clears on the burning one."""
    ground = world.at(0.45, 0.4)

    def fall(canvas: Canvas, t: float) -> None:
        canvas.image(before, canvas.box)
        canvas.shade(canvas.box, round(130 * t))
        rock = Box.around(between(canvas.box.at(0.85, -0.1), ground, t * t), 420)
        canvas.sprite("pieces/asteroid", rock.moved(65, -62))  # The rock is off the sprite's centre.

    def blast(canvas: Canvas, t: float) -> None:
        shake = canvas.pixels(16) * (1 - part(t, 0, 0.6))
        canvas.surface.scroll(round(shake * math.sin(t * 90)), round(shake * math.cos(t * 70)))
        wave = ease_out(part(t, 0, 0.55))
        _faded(canvas, "pieces/shockwave", Box.around(ground, 200 + 1700 * wave, 80 + 680 * wave), 1 - wave**2)
        for i in range(46):
            reach, angle = (180 + 37 * (i % 17)) * ease_out(t), i * GOLDEN
            at = ground[0] + math.cos(angle) * reach * 1.5, ground[1] - abs(math.sin(angle)) * reach + 520 * t * t
            name = "pieces/spark" if i % 3 else f"pieces/rubble.{i // 3 % 3 + 1}"
            canvas.turned(sprite(name), Box.around(at, 44), i * 40 + t * 300 * (not i % 3), 1 - t * t)
        if t < 0.3:
            canvas.brighten(theme.mix((255, 226, 170), (0, 0, 0), t / 0.3))

    return [Effect(STRIKE, fall), Effect(BLAST, blast, STRIKE, cue=boom)]


def crumble(platform: Box, index: int, count: int) -> Effect:
    """One of `count` hexes stands until its turn, shudders, and falls to pieces over the hole that is drawn there."""

    def draw(canvas: Canvas, t: float) -> None:
        if not (fall := part(t, 0.25, 1)):
            canvas.sprite("world/platform_collapsing", platform.moved(math.sin(t * 160) * 12 * t, 0))
            return
        cloud = Box.around(platform.at(0.5, 0.3 - 0.3 * fall), platform.w * (1.1 + fall), platform.h * (0.7 + fall))
        _faded(canvas, "world/dust", cloud, math.sin(math.pi * fall) * 0.8)
        wave = Box.around(platform.at(0.5, 0.45), platform.w * (0.9 + 2 * fall), platform.h * (0.6 + 1.3 * fall))
        _faded(canvas, "pieces/shockwave", wave, 1 - part(fall, 0, 0.6))
        glow = Box.around(platform.at(0.5, 0.2), platform.w * (1.6 + fall))
        _faded(canvas, "pieces/spark", glow, 1 - part(fall, 0, 0.4))
        for i in range(8):
            x, y = platform.at(0.5 + 0.34 * math.cos(i * GOLDEN) * (1 + fall), 0.4 + 0.2 * math.sin(i * GOLDEN))
            shard = Box.around((x, y - (200 + 22 * i) * fall + (260 + 22 * i) * fall * fall), 68)
            canvas.turned(sprite(f"world/shard.{i % 4 + 1}"), shard, (i - 3.5) * 50 * fall, 1 - fall**3)

    return Effect(CRUMBLE, draw, 0.1 + index * min(0.3, ALL_CRUMBLING / count), holds=True)


def launch(ship: Box, sky: Box, delay: float) -> Effect:
    """The ship lights its engines and climbs out of the top of the `sky`."""

    def draw(canvas: Canvas, t: float) -> None:
        climb = part(t, 0.18, 1) ** 2.2
        now = ship.moved(math.sin(t * 120) * 1.5, -climb * (ship.bottom - sky.y + 2 * ship.h))
        x, y = now.at(0.5, 0.95)
        plume = ship.h * part(t, 0.02, 0.3) * (1.3 + 0.12 * math.sin(t * 90))
        with canvas.within(Box(sky.x, sky.y, sky.w, ship.bottom + 14 - sky.y)):
            _faded(canvas, "world/beam", Box(x - 40, y, 80, ship.bottom + 30 - y), 0.55 * (1 - t) * (climb > 0))
            _faded(canvas, "districts/flame", Box(x - ship.w * 0.45, y, ship.w * 0.9, plume), 1)
            canvas.sprite("districts/ship", now)
        billow = ease_out(part(t, 0.05, 1))
        for side in (-1, 0, 1):
            cloud = Box.around((x + side * 110 * billow, ship.bottom - 26 * billow), 260 * billow, 110 * billow)
            _faded(canvas, "world/dust", cloud, 1 - t * t)

    return Effect(LAUNCH, draw, delay, holds=True)


def rise(picture: str, name: str, world: Box, home: Box) -> Effect:
    """A Superproject rises out of the plain in a shaft of light, and then goes to its `home`."""
    full = Box.around(world.at(0.5, 0.48), 504, 280)

    def draw(canvas: Canvas, t: float) -> None:
        up, away = ease_out(part(t, 0, 0.45)), ease_in_out(part(t, 0.8, 1))
        light = min(part(t, 0, 0.15), 1 - part(t, 0.72, 0.85))
        for i in range(5):
            shaft = Box(full.x - 60 + i * full.w / 5, world.y - 40, 220, full.bottom - world.y + 70)
            _faded(canvas, "world/beam", shaft, light * (0.5 + 0.2 * math.sin(t * 9 + i * 2)))
        if away:
            size = between(full[2:], home[2:], away)
            _faded(canvas, picture, Box.around(between(full.centre, home.centre, away), *size), 1 - away**4)
            return
        now = full.moved(math.sin(t * 110) * 4 * (1 - up), full.h * (1 - up))
        with canvas.within(full.inset(-30, -30).cut_bottom(30 * (1 - part(t, 0.35, 0.45)))[1]):
            canvas.halo(now, theme.faded(theme.GOLD, 230), 26, 14)
            canvas.picture(picture, now, 14)
            canvas.fill(now.cut_bottom(90)[0], theme.faded(style.DUSK, 0), theme.faded(style.DUSK, 240), 14)
            canvas.outline(now, theme.GOLD, 3, 14)
            canvas.text(name, now.inset(12, 8).cut_bottom(46)[0], 34, theme.GOLD, bold=True, align=CENTRE, shadow=True)
        for i in range(4):
            cloud = Box.around(full.at(i / 3, 0.99), 300 + 120 * up, 110 + 30 * up).moved((i - 1.5) * 50 * t, 0)
            _faded(canvas, "world/dust", cloud, min(part(t, 0, 0.08), 1 - part(t, 0.3, 0.55)))

    return Effect(RISE, draw)


def tear(scar: Box, home: Box) -> Effect:
    """A slit rips wide open across a home, and shrinks to the `scar` that is drawn there."""

    def draw(canvas: Canvas, t: float) -> None:
        long, wide, settled = ease_out(part(t, 0, 0.2)), ease_out(part(t, 0.15, 0.45)), ease_in_out(part(t, 0.7, 1))
        canvas.fill(home, (70, 0, 70, round(12 * wide * (1 - settled)) * 12))
        size = between((scar.w * (0.1 + 2.1 * wide), scar.h * 1.7 * long), scar[2:], settled)
        centre = scar.centre[0] + math.sin(t * 130) * 7 * (1 - part(t, 0.3, 0.7)), scar.centre[1] - 70 * (1 - settled)
        _faded(canvas, "world/tear", Box.around(centre, *size), 1 - settled**3)
        for i in range(14):
            reach = (70 + 17 * i) * wide
            at = centre[0] + math.cos(i * GOLDEN) * reach * 1.4, centre[1] + math.sin(i * GOLDEN) * reach * 0.6
            canvas.turned(sprite("icons/paradox"), Box.around(at, 22), t * 400 + i * 40, wide * (1 - part(t, 0.4, 0.8)))

    return Effect(TEAR, draw)
