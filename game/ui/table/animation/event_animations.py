"""Turns the events that have just been shown into motion and sound."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from game.catalog.modules import event_kind
from game.catalog.vocabulary import BREAKTHROUGHS, CUBES, EMPTY, ICONS, ROWS, SHAPES, WORKERS, Bundle
from game.core.text import say
from game.kit.geometry import Box
from game.kit.motion import Effect
from game.kit.travel import TRAVEL, sprite, travel, unchanged
from game.rules.dice import faces
from game.rules.events import Event
from game.rules.goods import TIRED
from game.rules.solo import automa
from game.rules.state import State
from game.ui import descriptions
from game.ui.table.animation import big_moments, effects
from game.ui.table.board import home, land, pieces, world
from game.ui.table.board.extensions import extensions
from game.ui.table.board.layout import Layout

SOUNDED_BY = {
    "place": ("placed", "chronobot_placed", "powered"),
    "pay": ("paid",),
    "gain": ("gained", "mined", "recruited", "researched"),
    "build": ("built", "collapsed"),
    "flip": ("superproject_revealed", "building_revealed"),
    "dice": ("research_rolled", "paradox_rolled", "chronobot_rolled", "chronobot_warped", "cube_rolled"),
    "warp": ("warped", "repaid"),
    "anomaly": ("anomaly",),
    "phase": ("phase",),
    "victory": ("evacuated",),
}
MOST_OF_A_KIND = 5
STAGGER = 0.06
PIECE = (44, 44)
DIE = 92


@dataclass(frozen=True)
class DrawnTable:
    """The table at one moment: its state, where its pieces lie, and whose board is in view."""

    state: State
    places: Mapping[str, Box]
    board: int
    picture: pygame.Surface | None = None

    def of(self, who: int, *names: str) -> Box:
        """A place on this seat's board if that is in view; else its panel."""
        found = (self.places[name] for name in names if name in self.places and who == self.board)
        return next(found, self.places[f"seat.{who}"])

    def store(self, who: int, item: str) -> Box:
        """Where on the table a seat keeps an item."""
        column = "tired" if item.startswith(TIRED) else "active" if item in WORKERS else f"goods.{item}"
        return self.of(who, "breakthroughs" if item in BREAKTHROUGHS else "exosuits" if item == "exosuit" else column)


def sounds(events: Sequence[Event]) -> list[str]:
    """The sounds for these events, each once."""
    declared = {event_kind(event.kind).sound for event in events}
    return [sound for sound, kinds in SOUNDED_BY.items() if sound in declared or any(e.kind in kinds for e in events)]


@dataclass
class EventAnimations:
    old: DrawnTable
    new: DrawnTable
    parts: Layout
    by_hand: bool  # The Worker was carried to its space, so it is there already.
    _clock: float = 0
    _dice: int = 0
    _rift_open: bool = False
    _lifted: Box | None = None  # Where a tile was built from.

    @property
    def die_place(self) -> Box:
        """Where a die comes to rest, clear of anything to be chosen."""
        return self.parts.sky.middle(DIE)

    def effects(self, events: Sequence[Event]) -> list[Effect]:
        """Whatever hides a place goes first, so that pieces travel over it."""
        phases = [event for event in events if event.kind == "phase"]
        found = [effect for event in events if event not in phases[:-1] for effect in self._for(event)]
        fallen = [event.values["space"] for event in events if event.kind == "collapsed"]
        for index, space in enumerate(space for space in fallen if space in self.new.places):
            action = self.new.state.catalog.main_spaces[space][0]
            found.append(
                big_moments.crumble(world.platforms_of(self.new.state, self.parts, action)[space], index, len(fallen))
            )
        return sorted(found, key=lambda effect: not effect.holds)

    def _for(self, event: Event) -> Iterator[Effect]:
        kind, values, old, new = event.kind, event.values, self.old, self.new
        who = values.get("seat", 0)
        for extension in extensions(new.state):
            if (own := extension.animate(self, event)) is not None:
                yield from own
                return
        if kind in ("placed", "chronobot_placed") and not self.by_hand:
            yield from self._placement(who, values.get("worker", EMPTY), values["space"])
        elif kind in ("paid", "repaid"):
            end = new.places[f"era.{values['era']}"] if kind == "repaid" else self._scene_of(who)
            yield from self._goods(who, values["goods"], None, end)
        elif kind in ("gained", "mined", "researched", "recruited"):
            yield from self._goods(
                who, values.get("goods") or {values["worker"]: 1}, self._scene_of(who), None, kind != "gained"
            )
        elif kind == "evacuated":
            yield big_moments.launch(land.ship_box(self.parts), self.parts.land, self._clock)
            yield from self._goods(who, {"vp": values["count"]}, self._scene_of(who), None)
        elif kind == "built" and values["tile"] in new.state.catalog.projects:
            picture, name = descriptions.picture(values["tile"]), say(f"name.{values['tile']}")
            yield big_moments.rise(picture, name, self.parts.world, new.of(who, values["tile"]))
        elif kind == "chronobot_set" or event_kind(kind).scores:
            yield from self._goods(who, {"vp": values["count"]}, self._scene_of(who), None)
        elif kind == "warped":
            yield from self._warp(who, values["goods"])
        elif kind == "anomaly":
            scar = home.tear_box(self.parts.home, max(0, len(new.state.seats[who].anomalies) - 1))
            yield (
                big_moments.tear(scar, self.parts.home) if who == new.board else effects.swirl(new.of(who).centre, 150)
            )
        elif kind == "phase":
            yield from self._phase(values["phase"], values["era"])
        elif kind in SOUNDED_BY["dice"]:
            yield from self._roll(event)
        elif old.picture:
            yield from self._tiles(event, old.picture)

    def _scene_of(self, who: int) -> Box:
        """Where this seat is acting: the space that it took last, or else the prompt."""
        placed = self.new.state.placed
        acting = placed and placed[-1].seat == who and self.new.state.phase == "actions"
        return self.new.places.get(placed[-1].space, self.parts.prompt) if acting else self.parts.prompt

    def _placement(self, who: int, worker: str, space: str) -> Iterator[Effect]:
        state, start = self.new.state, self.old.of(who, f"worker.{worker}")
        if space in state.catalog.main_spaces:
            # The round may have ended since, and a tray may have taken the district's place.
            end = (world.figures_on(state, self.parts, space) or [self.new.places.get(space, self.parts.prompt)])[-1]
            paint, size = partial(pieces.exosuit, path=state.seats[who].path, worker=worker), (128 * pieces.SUIT, 128)
            waits = space in self.new.places and space in self.old.places
        else:
            end, waits = self.new.of(who, space), self.old.board == self.new.board == who
            paint, size = partial(pieces.person, worker=worker), (90 * pieces.PERSON, 90)
        if self.old.picture and waits:
            yield unchanged(self.old.picture, end.inset(-8), TRAVEL + self._clock)
        yield travel(paint, start.centre, end.centre, size, self._clock)
        self._clock += TRAVEL

    def _goods(
        self, who: int, goods: Bundle, start: Box | None, end: Box | None, pooled: bool = False
    ) -> Iterator[Effect]:
        """Where no place is given, it is the seat's own store."""
        for item, count in goods.items():
            source = self.old.places.get(f"pool.{item}", start) if pooled else start
            for _ in range(min(count, MOST_OF_A_KIND)):
                ends = (source or self.new.store(who, item)).centre, (end or self.new.store(who, item)).centre
                yield travel(sprite(f"icons/{item.removeprefix(TIRED)}"), *ends, PIECE, self._clock)
                self._clock += STAGGER

    def _warp(self, who: int, goods: Bundle) -> Iterator[Effect]:
        era = self.new.places[f"era.{self.new.state.era}"]
        state, seat = self.new.state, self.new.state.seats[who]
        if not self._rift_open:
            self._rift_open = True
            yield effects.swirl(era.centre, 190)
        for warp in seat.warps:
            if warp.era == state.era and warp not in self.old.state.seats[who].warps:
                place = self.new.places.get(f"warp.{who}.{warp.era}.{warp.tile}")
                tile = partial(pieces.warp_face, path=seat.path, goods=state.catalog.box.warp_tiles.get(warp.tile))
                start = self.new.of(who, "warp_tiles")
                if place and self.old.picture:
                    yield unchanged(self.old.picture, place, TRAVEL + self._clock)
                yield travel(tile, start.centre, (place or era).centre, (44, 55), self._clock)
        yield from self._goods(who, goods, era, None)

    def _phase(self, phase: str, era: int) -> Iterator[Effect]:
        if phase != "clean_up":
            yield effects.ribbon(
                say("table.era", era=era) if phase == "preparation" else say(f"phase.{phase}"), self.parts.sky
            )
        for placement in self.old.state.placed if phase == "clean_up" else ():
            if placement.space in self.old.state.catalog.main_spaces:
                suit = partial(pieces.exosuit, path=self.old.state.seats[placement.seat].path, worker=placement.worker)
                start, end = (
                    world.figures_on(self.old.state, self.parts, placement.space)[0],
                    self.new.of(placement.seat, placement.fate),
                )
                yield travel(suit, start.centre, end.centre, (start.w, start.h))
        if phase == "preparation" and self.old.picture:
            stacks = (stack[row][:1] for row in ROWS for stack in (self.new.state.primary, self.new.state.secondary))
            for index, tile in enumerate(tile for top in stacks for tile in top):
                yield effects.flip(self.old.picture, self.new.places[f"offer.{tile}"], index * STAGGER)

    def _roll(self, event: Event) -> Iterator[Effect]:
        values, box = event.values, self.die_place
        if event.kind == "paradox_rolled":
            if place := self.new.places.get(f"die.{self._dice}"):
                yield effects.tumble("012", str(values["count"]), place, delay=self._dice * 0.12)
            self._dice += 1
        else:
            if event.kind == "research_rolled":
                sides = [*SHAPES] if values["face"] in SHAPES else [f"symbol.{name}" for name in (*ICONS, "any")]
                result = next(side for side in sides if side.endswith(values["face"]))
            elif event.kind == "cube_rolled":
                sides, result = [*CUBES], next(iter(values["goods"]))
            else:
                die = automa(self.new.state).die if event.kind == "chronobot_rolled" else "paradox"
                sides = [*dict.fromkeys(map(str, faces(self.new.state.catalog, die)))]
                result = str(values["rolled"])
            yield effects.tumble(sides, result, box, 0.6, self._clock)
            self._clock += effects.TUMBLE

    def _tiles(self, event: Event, before: pygame.Surface) -> Iterator[Effect]:
        kind, values, old, new = event.kind, event.values, self.old, self.new
        if kind == "built" and (start := old.places.get(f"offer.{values['tile']}")):
            end = new.of(values["seat"], values["tile"])
            if values["seat"] == old.board == new.board:
                yield unchanged(before, end, TRAVEL + self._clock)
            self._lifted = start
            if self._clock:
                yield unchanged(before, start, self._clock)
            yield effects.carried(before, start, end, self._clock)
        elif kind in ("building_revealed", "superproject_revealed"):
            place = new.places.get(f"offer.{values['tile']}")
            if place and place != self._lifted:  # Under a tile that was just built, it is uncovered and not flipped.
                yield effects.flip(before, place, self._clock)
