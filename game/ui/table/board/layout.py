"""Where each part of the table lies. Spare width or height goes to the world."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.kit.geometry import Box
from game.rules.state import State
from game.ui.table.board.extensions import TableExtension, extensions

GAP = 6
TARGET = 36  # The least that anything to point at may measure: 24 pixels at 1280x720.
WIDEST, TALLEST = 2440, 1240
SIDE, MARKET, HOME, PROMPT, TIMELINE = 340, 260, 240, 50, 160
MINE = 350  # Wide enough for its name and its pool.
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
    home: Box
    side: Box

    def tray(self, w: float, h: float) -> Box:
        """The place of a tray of at least this size. It takes whole districts, and the Mine's only if it must."""
        left, landmarks = self.districts[OUTBACK_ROW[0]].x, self.districts[OUTBACK_ROW[-1]].right
        spans = (left, landmarks), (left, self.world.right), (self.world.x, self.world.right)
        x, right = next((span for span in spans if span[1] - span[0] >= w + 2 * GAP), spans[-1])
        h = min(max(h, self.districts["mine"].h - 2 * GAP), self.world.bottom - self.sky.bottom - GAP)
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
    prompt, land = left.cut_bottom(PROMPT)
    era, timeline = land.cut_top(TIMELINE + sum(own.timeline_height for own in added))[0].cut_left(228)
    market = land.cut_left(MARKET)[0].cut_top(TIMELINE - TARGET)[1]
    world = land.cut_left(MARKET)[1].cut_top(timeline.h)[1]
    if timeline.h > TIMELINE:  # The modules' rows must not run into the market.
        market = market.cut_top(timeline.bottom - TARGET - market.y)[1]
    sky, ground = world.cut_top(land.y + land.h * ROOFS - world.y)
    capital, outback = ground.cut_top(land.h * (WALL - ROOFS))
    districts = dict(zip(CAPITAL_ROW, capital.columns(len(CAPITAL_ROW)), strict=True))
    districts["mine"], rest = outback.cut_left(max(MINE, outback.w / 5))
    landmarks = {}
    for landmark in reversed([landmark for own in added for landmark in own.landmarks]):
        landmarks[landmark.action], rest = rest.cut_right(landmark.width)
    districts |= zip(OUTBACK_ROW, rest.columns(len(OUTBACK_ROW)), strict=True)
    districts |= reversed(landmarks.items())
    era = era.cut_top(TIMELINE - TARGET)[0]
    return Layout(land, era, timeline.cut_right(GAP)[1], market, world, sky, districts, prompt, home, side)
