"""The hexes of the main board, as platforms with the Exosuits that stand on them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.catalog.modules import UNMANNED
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box, Point
from game.kit.text import ICON
from game.kit.theme import Colour
from game.rules import hexes
from game.rules.actions.copying import FIRST_PLAYER_HEX
from game.rules.actions.mine import cube_beside
from game.rules.actions.placement import comes_back
from game.rules.state import Placement, State
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.extensions import extensions
from game.ui.table.board.land import scenery
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

WIDTH = 120
SUIT_HEIGHT, CROWD_HEIGHT = 128, 104
STRIDE, BACK = 0.78, 26  # From one platform to the next, as a share of the width; and how far back the middle one is.


class PlatformView(NamedTuple):
    """Its box is the platform's sprite."""

    sprite: str
    face: str = ""
    light: Colour | None = None
    dim: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.sprite(self.sprite, box, style.DIM if self.dim else None)
        if self.light:
            canvas.sprite("world/platform_glow", box.inset(-box.w / 12), theme.faded(self.light, 255))
        if self.sprite.endswith("_collapsing") and self.face and not self.dim:  # Cracked, but it can still be used.
            canvas.hexagon(top(box).inset(5, 2), (30, 26, 62, 215))
            canvas.hexagon(top(box), self.light or (214, 208, 236), 4)
        if self.face:
            words = top(box).inset(box.w * 0.07, 3)
            size = box.w / (5 if self.face.count(ICON) < 3 else 7)
            canvas.text(
                self.face,
                words,
                max(size, theme.SMALL),
                theme.MUTED if self.dim else theme.TEXT,
                bold=True,
                align=CENTRE,
            )


class ExosuitView(NamedTuple):
    path: str
    worker: str
    on_ground: bool = False  # There is no platform under it to show its colour.
    last: bool = False  # The last move stays marked.

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = style.path_colour(self.path)
        if self.on_ground:
            pieces.ground_light(canvas, box.at(0.5, pieces.FEET), box.w, colour)
        if self.last:
            canvas.aura(
                pieces.suit_sprite(self.path, self.worker),
                box,
                theme.faded(theme.mix(colour, theme.TEXT, 0.6), 255),
                28,
            )
        pieces.exosuit(canvas, box, self.path, self.worker)


def around(centre: Point, width: float = WIDTH) -> Box:
    """The box of a platform whose top has this centre."""
    return Box(centre[0] - width / 2, centre[1] - width / 4, width, width * 2 / 3)


def top(platform: Box) -> Box:
    """The hexagon on top of a platform."""
    return Box.around(platform.at(0.5, 0.375), platform.w * 232 / 240, platform.w * 104 / 240)


def places(centre: Point, count: int, room: float) -> list[Box]:
    """A district's platforms, from the left."""
    x, y = centre
    if count < 3:
        width = min(WIDTH * (1.12 if count == 1 else 1.05), room / count - 6)
        return [around((x + (i - (count - 1) / 2) * (width + 6), y), width) for i in range(count)]
    width = min(WIDTH, room / (1 + STRIDE * (count - 1)))
    return [around((x + (i - (count - 1) / 2) * width * STRIDE, y - BACK * (i % 2)), width) for i in range(count)]


def figures(state: State, space: str, platform: Box, room: float) -> list[tuple[Placement, Box]]:
    """Who stands on a space, and where. On a hex pool they gather behind it, which leaves it free for the next."""
    here, (x, y) = [placement for placement in state.placed if placement.space == space], top(platform).centre
    if not _is_pool(state, space):
        return [(placement, pieces.standing((x, y + 4), SUIT_HEIGHT)) for placement in here]
    cells = Box.around((x, y - 34), room).spread(len(here), CROWD_HEIGHT * pieces.SUIT, gap=-6)
    return [
        (placement, pieces.standing(cell.centre, CROWD_HEIGHT)) for placement, cell in zip(here, cells, strict=True)
    ]


def _is_pool(state: State, space: str) -> bool:
    return state.catalog.main_spaces[space][1] < 0


def draw(view: View, platforms: dict[str, Box], room: float) -> None:
    """Draw a district's platforms and figures, from the back to the front."""
    for space, box in sorted(platforms.items(), key=lambda entry: entry[1].y):
        standing = figures(view.state, space, box, room)
        if _is_pool(view.state, space):
            _draw_figures(view, standing, on_ground=True)
            _draw_platform(view, box, space, None)
        else:
            _draw_platform(view, box, space, standing[0][0] if standing else None)
            _draw_figures(view, standing, on_ground=False)
    for space, box in platforms.items():
        here = [placement for placement in view.state.placed if placement.space == space]
        reach = SUIT_HEIGHT * 0.7 if here else 14
        face = top(box)
        target = Box(face.x, face.y - reach, face.w, face.h + reach + 4)
        target = target.middle(box.w * STRIDE, target.h) if len(platforms) > 2 else target
        view.piece(space, target, partial(_tip, view, space, here), 26, glow=False, hexagon=face)


def _draw_figures(view: View, standing: list[tuple[Placement, Box]], on_ground: bool) -> None:
    for placement, box in standing:
        path, last = view.state.seats[placement.seat].path, placement is view.state.placed[-1]
        show(view.canvas, box, ExosuitView(path, placement.worker, on_ground, last), 30 if last else 14)


def _draw_platform(view: View, box: Box, space: str, occupant: Placement | None) -> None:
    state = view.state
    tile, covered = hexes.collapsing_tile(state, space), space in hexes.covered(state)
    lost = covered or space in state.collapsed
    kind = "_lost" if lost else "_collapsing" if tile else "_pool" if _is_pool(state, space) else ""
    face = style.glyph("lock") if covered else "" if lost or occupant else _face(state, space, tile)
    light = view.light(space) or (view.colour(occupant.seat) if occupant else None)
    dim = view.refused(space) and not occupant
    show(view.canvas, box, PlatformView(f"world/platform{kind}", face, light, dim), box.w / 12)


def _face(state: State, space: str, tile: str | None) -> str:
    action = state.catalog.actions[state.catalog.main_spaces[space][0]]
    water = style.cost({"water": hexes.hex_water(state, space)}) if hexes.hex_water(state, space) else ""
    if tile:
        return glyphs.bonus(state.catalog.abilities[tile])
    if state.catalog.main_spaces[space][0] == "council":
        return style.glyph("first_player") * (space == FIRST_PLAYER_HEX) + style.glyph("copy") + water
    if cube := cube_beside(state, space):
        return style.gain({cube: 1})
    if space == "trade":
        return style.glyph("exchange")
    if action.module:
        own = (extension.hex_face(state, space) for extension in extensions(state))
        return next(filter(None, own), "") or water or style.glyph(state.catalog.main_spaces[space][0])
    if space == "evacuate":
        return style.glyph("evacuate" if state.impact else "lock")
    return style.gain(*action.gain) if action.gain else water


def _fate(state: State, one: Placement) -> str:
    return one.worker if one.worker in UNMANNED else comes_back(state.seats[one.seat], one.fate)


def _tip(view: View, space: str, here: list[Placement]) -> Tip:
    say, state = view.say, view.state
    if space in hexes.covered(state):
        return Tip(say("name.hex_unavailable"), [say("refused.hex_unavailable")], "world/platform_lost")
    tip = descriptions.space(say, state, space, view.carried)
    occupants = [
        say(f"tip.occupant.{_fate(state, one)}", seat=one.seat, worker=one.worker)
        for one in ([] if view.carried else here[-2:])
    ]
    taken = here and not _is_pool(state, space)
    picture = (
        pieces.suit_sprite(state.seats[here[0].seat].path, here[0].worker)
        if taken
        else scenery(state, state.catalog.main_spaces[space][0])
    )
    notes = [line for extension in extensions(state) for line in extension.hex_notes(view, space)]
    return replace(tip, lines=[*occupants, *tip.lines, *notes], picture=picture)
