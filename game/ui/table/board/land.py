"""The landscape, with each district's scenery."""

from typing import NamedTuple

from game.kit import theme
from game.kit.canvas import Canvas
from game.kit.geometry import Box
from game.rules.state import State
from game.ui import style
from game.ui.table.board.extensions import extensions
from game.ui.table.board.layout import CAPITAL_ROW, MARKET, WALL, Layout
from game.ui.table.board.render_cache import show_opaque
from game.ui.table.board.view import View

SHAPE = 280 / 400  # A district's height over its width.
SMALLEST = 230  # In a narrower place it overlaps its neighbours, as their edges are faint.
SCORCHED = (255, 205, 185, 255)
HAZE = (26, 16, 48)


class LandView(NamedTuple):
    impact: bool
    districts: tuple[tuple[str, Box], ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture("world/land_impact" if self.impact else "world/land", box)
        for sprite, place in self.districts:
            canvas.sprite(sprite, place, SCORCHED if self.impact and not sprite.endswith("_impact") else None)
        canvas.fill(box, theme.faded(HAZE, 84 if self.impact else 48))  # The pieces must stand out from it all.
        dark, clear = theme.faded(style.DUSK, 215), theme.faded(style.DUSK, 0)
        terrace, mist = box.y + box.h * WALL - 60, theme.faded(HAZE, 170 if self.impact else 110)
        canvas.fill(Box(box.x, terrace - 170, box.w, 170), theme.faded(HAZE, 0), mist)
        canvas.fill(Box(box.x, terrace, box.w, 70), mist, theme.faded(HAZE, 0))
        canvas.fill(box.cut_left(MARKET + 30)[0], dark, clear, across=True)
        canvas.fill(box.cut_top(210)[0], theme.faded(style.DUSK, 170), clear)
        canvas.fill(box.cut_right(26)[0], clear, dark, across=True)


def scenery(state: State, action: str) -> str:
    """The sprite of an action's district."""
    added = (landmark.sprite for own in extensions(state) for landmark in own.landmarks if landmark.action == action)
    return next(added, f"districts/{action}{'_impact' * (state.impact and action in CAPITAL_ROW)}")


def scenery_box(parts: Layout, action: str) -> Box:
    """Where a district's scenery stands."""
    cell = parts.districts[action]
    width = min(max(cell.w + 8, SMALLEST), parts.land.h * 0.44)
    foot = cell.at(0.5, 0.49 if parts.in_capital(action) else 0.87)
    return Box(foot[0] - width / 2, foot[1] - width * SHAPE, width, width * SHAPE)


def ship_box(parts: Layout) -> Box:
    """Where the next ship stands on its pad."""
    port = scenery_box(parts, "evacuate")
    (x, y), height = port.at(0.5, 190 / 280), port.h * 0.66
    return Box(x - height * 60 / 260, y - height * 250 / 260, height * 120 / 260, height)


def draw(view: View, parts: Layout) -> None:
    """Draw the landscape, and the ship. One that has left is replaced in the next Era."""
    state, (x, y) = view.state, parts.land[:2]
    districts = tuple((scenery(state, name), scenery_box(parts, name).moved(-x, -y)) for name in parts.districts)
    show_opaque(view.canvas, parts.land, LandView(state.impact, districts))
    if len(state.evacuated) < len(state.players) and all(placed.space != "evacuate" for placed in state.placed):
        view.canvas.sprite("districts/ship", ship_box(parts), SCORCHED if state.impact else (225, 220, 235, 255))
