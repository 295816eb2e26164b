"""A player's home, in their Path's scenery: the leader, Evacuation and goods. Other files draw the rest."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.catalog.modules import goods_in_play
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
from game.rules import board
from game.rules.actions import evacuation, free
from game.ui import descriptions, glyphs, style
from game.ui.table.board import crew, pieces, spots, tracks
from game.ui.table.board.extensions import extensions
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import show, show_opaque
from game.ui.table.board.view import View

PORTRAIT, SPOTS = 172, 630  # Widths.
TEARS = (0.47, 0.27, 0.38, 0.17)  # How far across the scenery each Anomaly tears it.


class SceneryView(NamedTuple):
    path: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.picture(f"paths/{self.path}", box)
        canvas.fill(box, theme.faded(style.DUSK, 95), theme.faded(style.DUSK, 150))
        canvas.fill(box.cut_top(56)[0], theme.faded(style.DUSK, 190), theme.faded(style.DUSK, 0))
        canvas.fill(
            box.cut_right(SPOTS + 120)[0], theme.faded(style.DUSK, 0), theme.faded(style.DUSK, 130), across=True
        )


class PortraitView(NamedTuple):
    picture: str
    name: str
    colour: Colour
    marker: str = ""  # The sprite on its Free Action, if it has one.
    used: bool = False

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.halo(box, (0, 0, 0, 200), 8, 10)
        canvas.picture(self.picture, box, 10)
        if self.used:
            pieces.shade(canvas, box, 10)
        canvas.fill(box.cut_bottom(58)[0], theme.faded(style.DUSK, 0), theme.faded(style.DUSK, 255), 10)
        lines = 1 + (canvas.measure(self.name, theme.SMALL / canvas.text_size, bold=True)[0] > box.w - 8)
        canvas.text(self.name, box.inset(4, 2).cut_bottom(23 * lines)[0], 18, bold=True, align=CENTRE, shadow=True)
        canvas.outline(box, theme.faded(self.colour, 200), radius=10)
        if self.marker:
            crew.free_marker(canvas, Box(box.x + 5, box.y + 5, 32, 32), self.marker)


class EvacuationView(NamedTuple):
    title: str
    lines: tuple[str, ...]
    share: float
    vp: int | None  # None once it has been scored.
    colour: Colour

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box, style.GLASS, radius=10)
        bar, words = box.inset(7, 3).cut_bottom(9, 1)
        title, *rows = words.rows(1 + len(self.lines))
        worth, title = title.cut_right(24, 2)
        canvas.text(self.title, title, theme.SMALL, theme.MUTED, bold=True)
        if self.vp is None:
            canvas.sprite("icons/evacuate", worth)
        else:
            pieces.badge(canvas, worth.middle(23).moved(0, 2), self.vp)
        for line, row in zip(self.lines, rows, strict=True):
            canvas.text(line, row.inset(-3, 0).moved(2, 0), 18, bold=True)
        bar = bar.cut_top(6)[0]
        canvas.fill(bar, theme.RAISED, radius=3)
        if self.share:
            canvas.fill(bar.cut_left(bar.w * min(1, self.share))[0], self.colour, radius=3)


class GoodView(NamedTuple):
    sprite: str
    number: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        picture, number = box.cut_left(36, 1)
        canvas.sprite(self.sprite, picture.middle(34), None if self.number else style.DIM)
        canvas.text(str(self.number), number, 26, theme.TEXT if self.number else theme.MUTED, bold=True, shadow=True)


def tear_box(home: Box, index: int) -> Box:
    """Where a seat's first, second or later Anomaly tears its scenery."""
    return Box.around(home.at(TEARS[index % len(TEARS)], 0.5), home.h * 0.62, home.h)


def scenery(view: View, box: Box, who: int) -> Box:
    """Draw a home's scenery, torn by each Anomaly, and return the room in it."""
    seat = view.state.seats[who]
    show_opaque(view.canvas, box, SceneryView(seat.path))
    for index in range(min(len(seat.anomalies), len(TEARS))):
        view.canvas.sprite("world/tear", tear_box(box, index), (200, 190, 215, 125))
    return box.inset(8, 6)


def draw(view: View, box: Box, who: int) -> None:
    """Draw a player's whole board."""
    left, rest = scenery(view, box, who).cut_left(PORTRAIT, 10)
    card, portrait = left.cut_bottom(102, 6)
    _leader(view, portrait, who)
    _evacuation(view, card, who)
    grid, middle = rest.cut_right(SPOTS, 10)
    spots.draw(view, grid, who)
    top, middle = middle.cut_top(38, 4)
    view.canvas.fill(top, style.GLASS, radius=10)
    goods(view, top.inset(4, 0), who, goods_in_play(view.state.modules))
    whole_tracks, middle = middle.cut_bottom(50, 2) if view.all_prices else (None, middle)
    values, figures = middle.cut_bottom(48, 2)
    crew.draw(view, figures, who)
    actions, values = values.cut_left(300, 6)
    crew.supply_and_force(view, actions, who)
    tracks.draw(view, values, who, whole_tracks)


def _leader(view: View, box: Box, who: int) -> None:
    say, seat = view.say, view.state.seats[who]
    if not seat.leader:
        show(view.canvas, box, PortraitView(f"paths/{seat.path}", say(f"name.{seat.path}"), view.colour(who)))
        view.explain("leader", box, "no_leader")
        return
    source, leader, used = f"leader.{seat.leader}", board.leader(view.state, seat), free.LEADER in seat.used
    name, picture = say.name(source), descriptions.picture(source)
    marker = "" if not (leader and leader.free) else view.emblem(who) if used else "icons/free_action"
    show(view.canvas, box, PortraitView(picture, name, view.colour(who), marker, used))

    def tip() -> Tip:
        return Tip(name, descriptions.ability(say, leader) if leader else [say("refused.leader_off")], picture)

    view.piece("leader", box, tip, 10)


def _evacuation(view: View, box: Box, who: int) -> None:
    state, say, seat = view.state, view.say, view.state.seats[who]
    card, done = state.catalog.evacuations[seat.evacuation], who in state.evacuated
    name, have, needed = evacuation.progress(state, who)
    share = 1 if done or have >= needed or "evacuation_ready" in seat.modifiers else have / needed
    so_far = f"{style.glyph(name)} {say('table.so_far', have=min(have, needed), needed=needed)}"
    lines = [say(f"measure.{name}"), so_far]
    lines = [tinted(line, theme.GAIN) for line in lines] if share >= 1 else lines
    values = {"base": style.points(card.vp), "each": style.points(card.each), "set": glyphs.evacuation_set(card)}
    lines.append(say("table.reward", **values))
    shown = (tinted(say("table.evacuated"), theme.GAIN),) if done else tuple(lines)
    title = f"{style.glyph('lock') * (not state.impact or share < 1)} {say.name('evacuate')}"
    worth = None if done else evacuation.worth(state, who)
    show(view.canvas, box, EvacuationView(title, shown, share, worth, view.colour(who)))

    def tip() -> Tip:
        own = descriptions.own_evacuation(say, state, who)
        progress = say("table.progress", measure=name, have=min(have, needed), needed=needed)
        return replace(own, lines=[*own.lines, *[progress] * (not done)], picture="districts/ship")

    view.piece("evacuation_card", box, tip, 10)


def goods(view: View, box: Box, who: int, kinds: Sequence[str]) -> None:
    """Draw these of a seat's goods, and its Breakthroughs."""
    canvas, seat = view.canvas, view.state.seats[who]
    for good in kinds:
        cell, box = box.cut_left(70)
        show(canvas, cell, GoodView(f"icons/{good}", seat.goods[good]), 2)
        view.piece(f"goods.{good}", cell, partial(_good_tip, view, good))
    for badge in (badge for extension in extensions(view.state) for badge in extension.badges(view, who)):
        cell, box = box.cut_left(60)
        show(canvas, cell, GoodView(style.icon_sprite(badge.name), badge.number), 2)
        view.explain(badge.name, cell, badge.name, **badge.tip_values)
    if not seat.breakthroughs:
        box = box.cut_left(60)[0]
        show(canvas, box, GoodView("icons/breakthrough", 0), 2)
    view.piece("breakthroughs", box, partial(_breakthroughs_tip, view, seat.breakthroughs))
    cells = box.spread(len(seat.breakthroughs), TARGET, gap=0, align=0)
    for tile, cell in zip(seat.breakthroughs, cells, strict=True):
        canvas.sprite(f"icons/{tile}", cell.inset(1))
        if len(cells) * TARGET <= box.w:  # Once they overlap, the row's tip names them all.
            view.piece(f"held.{tile}", cell, partial(_breakthroughs_tip, view, (tile,)))


def _good_tip(view: View, good: str) -> Tip:
    return Tip(view.say(f"name.{good}"), [view.say(f"tip.goods.{good}")], f"icons/{good}")


def _breakthroughs_tip(view: View, tiles: tuple[str, ...]) -> Tip:
    say, numbers = view.say, view.state.catalog.numbers
    held = [say("tip.held", goods=Counter(tiles))] if tiles else []
    about = say("tip.breakthroughs.text", vp=numbers.breakthrough_vp, set_vp=numbers.breakthrough_set_vp)
    picture = f"icons/{tiles[0] if len(tiles) == 1 else 'breakthrough'}"
    return Tip(say("tip.breakthroughs.title"), [*held, about], picture)
