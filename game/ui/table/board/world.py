"""The main board as a place: the Capital on its terrace and the Outback below, district by district."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.catalog.catalog import standard_catalog
from game.catalog.vocabulary import WORKERS
from game.core.grammar import combined
from game.core.text import language
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules import hexes
from game.rules.state import State
from game.ui import descriptions, style
from game.ui.table.board import land, pieces, platforms
from game.ui.table.board.extensions import extensions
from game.ui.table.board.layout import TARGET, Layout
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

NAME_SIZE = 21
FOOT = 48  # For a district's name and hint.
RECRUIT_HEIGHT = 58


class PoolPieceView(NamedTuple):
    piece: str
    is_worker: bool
    light: Colour | None
    dim: bool

    def paint(self, canvas: Canvas, box: Box) -> None:
        feet, tint = box.at(0.5, 0.86), style.DIM if self.dim else None
        canvas.sprite("world/shadow", Box.around(feet, box.w * 1.3))
        if self.light:
            canvas.halo(box.inset(1), theme.faded(self.light, 220), 8, 12)
            canvas.panel(box.inset(1), theme.faded(theme.mix(style.DUSK, self.light, 0.3), 200), self.light, 12)
        if self.is_worker:
            pieces.person(canvas, pieces.standing(feet, RECRUIT_HEIGHT, pieces.PERSON), self.piece, tint)
        else:
            canvas.sprite(f"icons/{self.piece}", box.middle(box.w - 1), tint)


class SignView(NamedTuple):
    """A district's name, over who is good at it."""

    name: str
    hint: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        name, hint = box.inset(3, 0).cut_top(26) if self.hint else (box.inset(3, 0), None)
        canvas.text(self.name, name, NAME_SIZE, bold=True, align=CENTRE)
        if hint:
            canvas.text(self.hint, hint.moved(0, -2), theme.SMALL, theme.MUTED, align=CENTRE)


class PlinthView(NamedTuple):
    """What a district's sign and pool stand on."""

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.halo(box, theme.faded(style.DUSK, 190), 7, 13)
        canvas.fill(box, style.GLASS, radius=13)


class SlotsView(NamedTuple):
    """The order of Evacuation."""

    emblems: tuple[str, ...]
    slots: int
    last_vp: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, style.GLASS, radius=box.w / 2)
        for slot, cell in enumerate(box.inset(0, 4).rows(self.slots)):
            if slot < len(self.emblems):
                canvas.sprite(self.emblems[slot], cell.middle(26))
            elif slot + 1 == self.slots:
                pieces.badge(canvas, cell.middle(24), self.last_vp)
            else:
                canvas.text(str(slot + 1), cell, theme.SMALL, theme.MUTED, bold=True, align=CENTRE)


def platforms_of(state: State, parts: Layout, action: str) -> dict[str, Box]:
    """Where each space of a district lies."""
    cell, spaces = parts.districts[action], hexes.hexes(state, action) or [action]
    centre = cell.centre[0], cell.bottom - (98 if parts.in_capital(action) else 96)
    return dict(zip(spaces, platforms.places(centre, len(spaces), cell.w), strict=True))


def figures_on(state: State, parts: Layout, space: str) -> list[Box]:
    """Where the Exosuits on a space stand, in the order that they came."""
    action = state.catalog.main_spaces[space][0]
    platform = platforms_of(state, parts, action)[space]
    return [box for _, box in platforms.figures(state, space, platform, parts.districts[action].w)]


def hidden_by(parts: Layout, tray: Box | None) -> list[str]:
    """The districts that a tray takes the place of."""
    return [action for action, cell in parts.districts.items() if tray and cell.overlap(tray)]


def draw(view: View, parts: Layout, hidden: Sequence[str]) -> None:
    """Draw what stands in each district. The `hidden` ones keep only their scenery, so that a tray cuts nothing."""
    for action in parts.districts:
        if action not in hidden:
            _district(view, parts, action)


def _district(view: View, parts: Layout, action: str) -> None:
    state, cell = view.state, parts.districts[action]
    tip = partial(_action_tip, view, action)
    if view.carried:  # A Worker may be dropped anywhere in it.
        view.piece(f"district.{action}", cell, partial(_district_tip, view, action))
    foot, above = cell.inset(3, 0).cut_bottom(2)[1].cut_bottom(FOOT)
    platforms.draw(view, platforms_of(state, parts, action), cell.w)
    for extension in extensions(state):
        for landmark in (landmark for landmark in extension.landmarks if landmark.action == action):
            extension.draw_landmark(view, above, action)
            foot = foot.inset(landmark.margin, 0)
    name = f"{style.glyph(action)} {view.say.name(action)}"
    if cell.w <= 220 or not view.canvas.fits(name, NAME_SIZE, foot.w * 0.8, bold=True):
        name = view.say.name(action)
    beside = {"recruit": 4 * 38 + 4, "mine": 5 * TARGET + 4, "council": TARGET + 4}.get(action, 0)
    room = foot.w - beside - 8  # A name that needs two lines leaves none for the hint.
    sign = SignView(name, _hint(view, action, room) if view.canvas.fits(name, theme.SMALL, room, bold=True) else "")
    words = max(view.canvas.measure(name, NAME_SIZE, bold=True)[0], view.canvas.measure(sign.hint, theme.SMALL)[0])
    plinth = foot.middle(min(words + 22 + beside, foot.w), foot.h)
    rest, caption = plinth.cut_right(beside)
    show(view.canvas, plinth, PlinthView())
    show(view.canvas, caption, sign, 0)
    view.piece(f"action.{action}", caption.inset(0, 4), tip, 16)
    if action in ("recruit", "mine"):
        _pool(view, rest, action)
    elif action == "council":
        _first_player(view, rest.middle(TARGET))
    elif action == "evacuate":
        _evacuation_slots(view, cell)


def _hint(view: View, action: str, room: float) -> str:
    """The printed rule that decides which Worker to send, unless house rules have changed the action."""
    own, printed = view.state.catalog.actions[action], standard_catalog().actions.get(action)
    if own.module:
        return ""
    if own is not printed and own != printed:
        return view.say("table.house_rule")
    icons = {name: style.glyph(name) for name in (*WORKERS, "titanium", "water")}
    both = "{1} {0}" if language().icons_first else "{0} {1}"
    named = {worker: combined(both.format, view.say.name(worker), icons[worker]) for worker in WORKERS}
    hint = view.say(f"table.hint.{action}", **icons | named)
    if view.canvas.measure(hint, theme.SMALL)[0] <= room:
        return hint
    hint = view.say(f"table.hint.{action}", **icons)
    return hint if view.canvas.measure(hint, theme.SMALL / view.canvas.text_size)[0] <= room else ""


def _action_tip(view: View, action: str) -> Tip:
    lines = descriptions.ability(view.say, view.state.catalog.actions[action], view.carried)
    return Tip(view.say.name(action), lines, land.scenery(view.state, action))


def _district_tip(view: View, action: str) -> Tip:
    """It marks the hex that a drop would take."""
    usable = [space for space in hexes.hexes(view.state, action) or [action] if view.offered(space)]
    return replace(_action_tip(view, action), marks=usable)


def _pool(view: View, box: Box, action: str) -> None:
    is_worker = action == "recruit"
    pool = view.state.recruit_pool if is_worker else view.state.mine_pool
    box = box._replace(y=box.bottom - 52, h=52) if is_worker else box
    view.explain(f"pool.{action}", box, f"pool.{action}")
    if not pool:
        view.canvas.text(view.say("table.empty_pool"), box.cut_bottom(FOOT)[0], theme.SMALL, theme.MUTED, align=CENTRE)
    for piece, cell in zip(pool, box.spread(len(pool), 38 if is_worker else TARGET, box.h, 0, 0), strict=True):
        name = f"pool.{piece}"
        show(view.canvas, cell, PoolPieceView(piece, is_worker, view.light(name), view.refused(name)), 16)
        view.piece(name, cell, partial(_piece_tip, view, action, piece), 12, glow=False)


def _piece_tip(view: View, action: str, piece: str) -> Tip:
    say = view.say
    if action == "mine":
        return Tip(say(f"name.{piece}"), [say(f"tip.goods.{piece}"), say("tip.pool.mine.text")], f"icons/{piece}")
    bonus = say("tip.pool.bonus", costs=view.state.catalog.pools.recruit_bonus[piece])
    return descriptions.worker(say, piece, bonus, say("tip.pool.recruit.text"))


def _evacuation_slots(view: View, cell: Box) -> None:
    state, vp = view.state, view.state.catalog.numbers.last_evacuation_vp
    height = 27 * len(state.seats) + 8
    box = Box(min(cell.centre[0] + 100, cell.right - TARGET - 2), cell.bottom - 116 - height, TARGET, height)
    show(view.canvas, box, SlotsView(tuple(map(view.emblem, state.evacuated)), len(state.seats), vp))
    view.explain("evacuation_slots", box, "slots", vp=vp)


def _first_player(view: View, box: Box) -> None:
    who = view.state.first_seat
    view.canvas.sprite(view.emblem(who), box.inset(5))
    view.canvas.sprite("icons/first_player", Box.around(box.at(0.9, 0.15), 19))
    view.explain("first_player", box, "first_player", seat=who)
