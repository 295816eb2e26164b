"""The motion and the sound of each event. The table is drawn in its new state at once; these only decorate it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.core.text import say
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas
from game.kit.geometry import Box, Point
from game.kit.motion import Effect, between, ease_out, part
from game.kit.travel import TRAVEL, Painter, sprite, travel, unchanged
from game.loop.rules.ring import NUMBER
from game.loop.rules.state import LOSSES, Event
from game.loop.screens import card_faces, style
from game.loop.screens.layout import CUBE, FIGURE, THUMB, TOKEN
from game.loop.screens.view import View

SOUNDS = {
    "turn": "phase", "foo_moved": "warp", "dropped": "tumble", "vortex": "vortex", "cancelled": "mend",
    "moved": "place", "clone_moved": "place", "played": "flip", "acquired": "flip", "took": "flip", "looped": "rewind",
    "energy_added": "gain", "rifts_removed": "mend", "clone_destroyed": "pop", "archived": "stamp", "won": "victory",
    **dict.fromkeys(LOSSES, "defeat"),
}  # fmt: skip
ROLL, ROLLS_WITHIN = 0.95, 0.45  # Seconds for one cube to come down; and from the first cube to the last.


def sounds(events: Sequence[Event]) -> list[str]:
    """Each once."""
    return list(dict.fromkeys(SOUNDS[event.kind] for event in events if event.kind in SOUNDS))


def _flash(name: str, centre: Point, size: float, seconds: float = 0.5, spin: float = 40, delay: float = 0) -> Effect:
    def draw(canvas: Canvas, t: float) -> None:
        # It grows in a few steps, as each size is scaled once and kept.
        grown = size * (0.5 + round(5 * ease_out(t)) / 10)
        canvas.turned(sprite(name), Box.around(centre, grown), -spin * t, 1 - part(t, 0.6, 1))

    return Effect(seconds, draw, delay)


def _rising(text: str, centre: Point, colour: theme.Colour, delay: float = 0) -> Effect:
    def draw(canvas: Canvas, t: float) -> None:
        box = Box.around((centre[0], centre[1] - 20 - 44 * ease_out(t)), 300, 50)
        canvas.text(text, box, 36, colour, bold=True, align=CENTRE, shadow=True)

    return Effect(0.8, draw, delay)


def _rolling(machine: Box, end: Point, delay: float, rest: float) -> Effect:
    """A cube drops into the funnel, comes out of a chute, and bounces to its era, where it lies `rest` seconds."""
    funnel, chute = machine.at(0.485, 0.11), between(machine.at(0.5, 0.8), end, 0.16)

    def draw(canvas: Canvas, t: float) -> None:
        t = part(t * (ROLL + rest), 0, ROLL)
        if t < 0.2:
            at, turn = (funnel[0], funnel[1] - 70 * (1 - (t / 0.2) ** 2)), 500 * t
        elif t > 0.35:
            way = part(t, 0.35, 1)
            x, y = between(chute, end, 1 - (1 - way) ** 2)
            at, turn = (x, y - 70 * (1 - way) * abs(math.sin(3 * math.pi * way))), 720 * (1 - way) ** 2
        else:
            return
        canvas.turned(sprite(style.sprite("rift")), Box.around(at, 42), turn)

    return Effect(ROLL + rest, draw, delay)


class Animation:
    def __init__(self, view: View, before: pygame.Surface | None, by_hand: bool) -> None:
        """`before` is the last picture. A piece that was dragged `by_hand` has arrived already."""
        self._view, self._layout, self._before, self._by_hand, self._clock = view, view.layout, before, by_hand, 0.0

    def effects(self, events: Sequence[Event]) -> Iterator[Effect]:
        """One event after another."""
        for event in events:
            yield from self._of(event)

    def _centre(self, event: Event, key: str = "era", down: float = 0.5) -> Point:
        return self._layout.island(NUMBER[event.values[key]]).at(0.5, down)

    def _keep(self, box: Box, seconds: float) -> Iterator[Effect]:
        if self._before:
            yield unchanged(self._before, box, seconds)

    def _trip(self, paint: Painter, start: Point, end: Point, size: Point, place: Box | None) -> Iterator[Effect]:
        if place:
            yield from self._keep(place, self._clock + TRAVEL)
        yield travel(paint, start, end, size, self._clock)
        self._clock += 0.15

    def _of(self, event: Event) -> Iterator[Effect]:
        kind, values, layout, view = event.kind, event.values, self._layout, self._view
        era = NUMBER.get(values.get("era", ""), 0)
        island = layout.island(era)
        if kind in ("moved", "clone_moved") and self._by_hand:
            self._by_hand = False
        elif kind == "moved":
            figure = sprite(f"loop_agents/figure.{view.look(values['seat'])}")
            yield from self._trip(
                figure, self._centre(event, "start", 0.45), self._centre(event, down=0.45), FIGURE, island
            )
        elif kind in ("clone_moved", "spawned"):
            start = self._centre(event, "start", 0.72) if "start" in values else layout.machine.centre
            token = sprite(style.sprite(f"clone.{values['dies']}"))
            yield from self._trip(token, start, self._centre(event, down=0.72), (TOKEN, TOKEN), island)
        elif kind in ("offered", "acquired"):
            thumb, spot = partial(card_faces.thumb, say=view.say, card=values["card"]), layout.thumbs(era, 1)[0].centre
            ends = (layout.headquarters.centre, spot) if kind == "offered" else (spot, layout.tile.centre)
            yield from self._trip(thumb, *ends, THUMB, island if kind == "offered" else None)
        elif kind == "foo_moved":
            yield from self._keep(layout.pod(era).inset(-6), TRAVEL)
            yield travel(sprite("loop/foo"), layout.machine.at(0.5, 0.2), layout.pod(era).centre, (96, 96))
        elif kind == "dropped":
            yield from self._drop(values["rifts"])
        else:
            yield from self._in_place(event, era)

    def _drop(self, rifts: dict[str, int]) -> Iterator[Effect]:
        spots = [spot for name, count in rifts.items() for spot in self._layout.falling(NUMBER[name], count)]
        yield from self._keep(self._layout.ring, ROLL + ROLLS_WITHIN)
        for index, spot in enumerate(spots):
            delay = ROLLS_WITHIN * index / len(spots)
            yield _rolling(self._layout.machine, spot, delay, ROLLS_WITHIN - delay)

    def _in_place(self, event: Event, era: int) -> Iterator[Effect]:
        kind, values, layout, late = event.kind, event.values, self._layout, TRAVEL * (self._clock > 0)
        if kind == "energy_added":
            yield _rising(f"+{values['count']}{style.glyph('energy')}", layout.energy(era).centre, style.LIME, late)
        elif kind in ("paid", "looped"):
            yield _rising(f"−{values['count']}{style.glyph('energy')}", layout.energy(era).centre, style.CREAM)
        elif kind in ("rifts_removed", "cancelled"):
            yield _flash("loop/burst", layout.sockets(era)[1].centre, 3 * CUBE, delay=late)
            yield _rising(
                f"−{values.get('count', 1)}{style.glyph('rift')}", layout.sockets(era)[1].centre, style.CREAM, late
            )
        elif kind == "clone_destroyed":
            yield _flash("loop/burst", self._centre(event, down=0.72), 150, delay=late)
        elif kind in ("vortex", "overflowed"):
            yield _flash("loop/vortex", self._centre(event), 460, 1.6, 900)
        elif kind == "marked":
            progress = say("loop.label.marks", done=values["count"], target=values["target"])
            yield _rising(style.glyph("mission") + progress, self._centre(event), theme.GOLD, 0.25 + late)
        elif kind == "archived":
            yield _flash("loop/burst", layout.badge(era).centre, 220)
            yield travel(
                sprite(style.sprite("archive")), layout.badge(era).centre, layout.headquarters.centre, (90, 90), 0.3
            )
        if kind == "looped":
            yield _flash(style.sprite("loop"), layout.hand.centre, 200, 0.7, 540)
