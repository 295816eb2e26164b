"""Where each part of the table lies. Spare width or height goes to the world."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.kit.geometry import Box
from game.rules.state import State
from game.ui.table.board.extensions import Landmark, TableExtension, extensions

GAP = 6
TARGET = 36  # The least that anything to point at may measure: 24 pixels at 1280x720.
WIDEST, TALLEST = 2440, 1240
SIDE, MARKET, HOME, PROMPT, TIMELINE = 340, 260, 240, 50, 160
LOW_TRAY = 256  # One no taller than this leaves the Capital in view, and is squeezed if it must be.
ANNEX, SHELF = 52, 48
MINE = 350  # Wide enough for its name and its pool.
CROWDED, RECRUIT_POOL = 280, 60  # In narrower districts than that, Recruit gets this much more for its pool.
CAPITAL_ROW, OUTBACK_ROW = ("construct", "recruit", "research", "council"), ("purify", "trade", "evacuate")
ROOFS, WALL = 0.375, 0.66  # Where the Capital's figures begin and end, down the landscape.


@dataclass(frozen=True)
class Layout:
    land: Box  # The landscape, which runs on behind the Timeline and the market.
    era: Box
    timeline: Box
    market: Box
    world: Box
    sky: Box  # No piece stands here, so it is where dice roll and a lesson speaks.
    districts: Mapping[str, Box]  # By their actions.
    prompt: Box
    annex: Box  # Above the home. It has no height unless a module needs it.
    home: Box
    side: Box

    def in_capital(self, action: str) -> bool:
        """Whether a district is in the upper row."""
        return self.districts[action].y == self.districts[CAPITAL_ROW[0]].y

    def tray(self, w: float, h: float) -> Box:
        """The place of a tray of at least this size. It takes whole districts, and the Mine's only if it must."""
        left, landmarks = self.districts[OUTBACK_ROW[0]].x, self.districts[OUTBACK_ROW[-1]].right
        spans = (left, landmarks), (left, self.world.right), (self.world.x, self.world.right)
        x, right = next((span for span in spans if span[1] - span[0] >= w + 2 * GAP), spans[-1])
        outback, tallest = self.districts["mine"].h - 2 * GAP, self.world.bottom - self.sky.bottom - GAP
        h = outback if h <= LOW_TRAY else min(max(h, outback), tallest)
        return Box(x + GAP, self.world.bottom - GAP - h, right - x - 2 * GAP, h)


def layout(screen: Box, state: State) -> Layout:
    """Divide the screen for this game, with room for its modules' rows and landmarks."""
    return _layout(screen, extensions(state))


def whole(screen: Box) -> Box:
    """The part of the screen that a table takes."""
    return screen.middle(min(screen.w, WIDEST), min(screen.h, TALLEST))


@lru_cache(16)
def _layout(screen: Box, added: tuple[TableExtension, ...]) -> Layout:
    side, left = whole(screen).cut_right(SIDE)
    home, left = left.cut_bottom(HOME)
    annex, left = left.cut_bottom(ANNEX * any(own.has_annex for own in added))
    prompt, land = left.cut_bottom(PROMPT)
    era, timeline = land.cut_top(TIMELINE + sum(own.timeline_height for own in added))[0].cut_left(228)
    market = land.cut_left(MARKET)[0].cut_top(TIMELINE - TARGET)[1]
    world = land.cut_left(MARKET)[1].cut_top(timeline.h)[1]
    if timeline.h > TIMELINE:  # The modules' rows must not run into the market.
        market = market.cut_top(timeline.bottom - TARGET - market.y)[1]
    tall = (land.h + annex.h) * (WALL - ROOFS)  # An annex shortens the land, but not the figures that stand on it.
    sky, ground = world.cut_top(land.y + land.h * WALL - tall - world.y)
    capital, outback = ground.cut_top(tall)
    landmarks = [landmark for own in added for landmark in own.landmarks]
    upper, capital = _at_the_right(capital, [landmark for landmark in landmarks if landmark.in_capital])
    districts: dict[str, Box] = {}
    spare = RECRUIT_POOL * (capital.w / len(CAPITAL_ROW) < CROWDED)
    for action in CAPITAL_ROW:
        districts[action], capital = capital.cut_left(
            (capital.w - spare) / (len(CAPITAL_ROW) - len(districts)) + spare * (action == "recruit")
        )
        spare *= action != "recruit"
    districts["mine"], rest = outback.cut_left(max(MINE, outback.w / 5))
    lower, rest = _at_the_right(rest, [landmark for landmark in landmarks if not landmark.in_capital])
    districts |= dict(zip(OUTBACK_ROW, rest.columns(len(OUTBACK_ROW)), strict=True)) | upper | lower
    era = era.cut_top(TIMELINE - TARGET)[0]
    return Layout(land, era, timeline.cut_right(GAP)[1], market, world, sky, districts, prompt, annex, home, side)


def _at_the_right(row: Box, landmarks: list[Landmark]) -> tuple[dict[str, Box], Box]:
    """Their places, from the left, and what is left of the row."""
    places = {}
    for landmark in reversed(landmarks):
        places[landmark.action], row = row.cut_right(landmark.width)
    return dict(reversed(places.items())), row
