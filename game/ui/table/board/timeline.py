"""The Timeline: Superprojects above; Warp tiles and Focus markers below; the Impact between two Eras."""

import math
from collections.abc import Callable
from functools import partial

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.kit.text import BOUND
from game.rules import board
from game.rules.phases.paradox import rollers
from game.rules.phases.warp import assets
from game.rules.state import BLANK, State, Warp
from game.ui import descriptions, glyphs, style
from game.ui.table.board import market, pieces
from game.ui.table.board.extensions import TableExtension, WarpSlots, extensions
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

GAP = 6
IMPACT = 62
CARD = 108
MOST_TARGETS = 8  # More Warp tiles in one Era are too narrow to point at, and are left to the Era's tip.
RISK = (255, 110, 225)
PRESENT = theme.mix(theme.PANEL, theme.GLOW, 0.14)


def draw(view: View, box: Box) -> None:
    """Draw a column for each Era and one for the Impact, with the modules' rows under them."""
    eras, added = view.state.last_era, extensions(view.state)
    width, below = (box.w - IMPACT - GAP * eras) / eras, sum(extension.timeline_height for extension in added)
    view.canvas.fill(Box(box.x + 20, box.y + (CARD + GAP + box.h - below) / 2 - 2, box.w - 40, 4), theme.EDGE)
    for era in range(1, eras + 1):
        column, box = box.cut_left(width, GAP)
        under, column = column.cut_bottom(below)
        card, slot = column.cut_top(CARD, GAP)
        _superproject(view, card, era)
        _era(view, slot, era)
        for extension in added:
            row, under = under.cut_top(extension.timeline_height)
            extension.draw_under_era(view, row, era)
        if era == view.state.impact_after:
            strip, box = box.cut_left(IMPACT, GAP)
            under, strip = strip.cut_bottom(below)
            _impact(view, strip)
            for extension in added:
                extension.draw_under_impact(view, under)


def _superproject(view: View, box: Box, era: int) -> None:
    _card(view, box, era)
    if view.state.face_up(era) and (source := view.state.timeline[era - 1]):
        market.offer(view, box, source, box.right - 50, partial(_superproject_tip, view, source, era))


def _superproject_tip(view: View, source: str, era: int, *price: str) -> Tip:
    say = view.say
    return descriptions.tile(
        say, source, descriptions.superproject_cost(say, source), say("help.project_focus", era=era), *price
    )


@cached(lambda view, era: view.state.face_up(era) and view.state.timeline[era - 1])
def _card(view: View, box: Box, era: int) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    source = state.timeline[era - 1]
    if not state.face_up(era):
        canvas.picture("superprojects/back", box, 8)
        canvas.outline(box, theme.RAISED)
        canvas.text(
            say("table.revealed_in", era=era - 1), box.cut_bottom(30)[0], theme.SMALL, theme.MUTED, align=CENTRE
        )
        view.explain(f"hidden.{era}", box, "face_down", era=era - 1)
        return
    if not source:
        canvas.panel(box, theme.WELL, theme.RAISED, 8)
        label, mark = box.inset(8).cut_bottom(26)
        canvas.sprite("icons/superproject", mark.middle(48), style.GHOST)
        canvas.text(say("table.built"), label, theme.SMALL, theme.MUTED, align=CENTRE)
        view.explain(f"hidden.{era}", box, "built")
        return
    project = state.catalog.projects[source]
    canvas.panel(box, theme.WELL, radius=8)
    scene, price = box.cut_top(54)
    canvas.picture(descriptions.picture(source), scene, 8)
    canvas.fill(scene, theme.faded(theme.NIGHT, 215), theme.faded(theme.NIGHT, 50), 8, across=True)
    canvas.outline(box, theme.mix(theme.GOLD, theme.PANEL, 0.4))
    title, effect = scene.inset(7, 2).rows(2)
    name, icons = say.name(source), " ".join(glyphs.face(project))
    if canvas.measure(name, theme.SMALL / canvas.text_size, bold=True)[0] > title.w:  # It runs on into the second line.
        canvas.text(f"{name} {icons.replace(' ', BOUND)}", scene.inset(7, 2), 18, bold=True, shadow=True)
    else:
        canvas.text(name, title, theme.BODY, bold=True, shadow=True)
        canvas.text(icons, effect, 18, bold=True, shadow=True)
    cost, tiles = price.inset(7, 1).rows(2)
    canvas.text(style.cost(project.cost), cost, 18, bold=True)
    canvas.text(f"−{glyphs.breakthroughs(project)}", tiles.cut_right(36)[1], 21, theme.LOSS, bold=True)
    pieces.badge(canvas, Box(box.right - 33, box.bottom - 31, 27, 27), project.vp)


def _at_risk(state: State, era: int) -> list[int]:
    """Who will roll for this Era, if another Paradox phase is still to come."""
    return rollers(state, era) if _rolls_remain(state) else []


def _rolls_remain(state: State) -> bool:
    return not state.over and (state.era < state.last_era or state.phase in ("preparation", "paradox"))


def _in_era(view: View, era: int) -> object:
    state = view.state
    tiles = [[warp.tile for warp in seat.warps if warp.era == era] for seat in state.seats]
    risks = [(seat.paradoxes, seat.modifiers) for seat, own in zip(state.seats, tiles, strict=True) if own]
    focused = [seat.focus == era for seat in state.seats]
    return era == state.era, _rolls_remain(state), tiles, risks, focused, _slots(state, era)


def _slots(state: State, era: int) -> tuple[TableExtension, WarpSlots] | None:
    return next(((own, slots) for own in extensions(state) if (slots := own.warp_slots(state, era))), None)


@cached(_in_era)
def _era(view: View, box: Box, era: int) -> None:
    canvas, state = view.canvas, view.state
    now = era == state.era
    canvas.panel(box, PRESENT if now else theme.PANEL, theme.GOLD if now else theme.EDGE, 8)
    view.piece(f"era.{era}", box, partial(_era_tip, view, era))
    tiles, margin = box.inset(2).cut_right(4 * TARGET, 1)
    head, markers = margin.cut_left(3)[1].cut_top(24)
    canvas.text(view.say("table.era", era=era), head, 18, theme.GOLD if now else theme.MUTED, bold=True)
    marks = [view.emblem(who) for who, seat in enumerate(state.seats) if seat.focus == era]
    if _at_risk(state, era):
        canvas.sprite("icons/paradox", head.cut_right(16)[0])
    for mark, cell in zip(marks, markers.cut_left(50)[0].grid(2, 2), strict=False):
        canvas.sprite(mark, cell)
    _warp_tiles(view, tiles, era)


def _warp_tiles(view: View, tiles: Box, era: int) -> None:
    state = view.state
    warps = [
        (f"warp.{who}.{era}.{w.tile}", who, w)
        for who, seat in enumerate(state.seats)
        for w in seat.warps
        if w.era == era
    ]
    owner, slots = _slots(state, era) or (TableExtension(), WarpSlots((), ()))
    # `warps` is in the same order, by seat and then face. Blank tiles are all alike.
    places = [slot for _, _, slot in sorted(slots.filled)] or list(range(len(warps)))
    count = max(len(slots.printed), max(places, default=-1) + 1)
    if count > 4:
        cells = tiles.grid(max(4, math.ceil(count / 2)), 2)
    else:
        cells = tiles.middle(tiles.w, 62 if count < 4 else 48).columns(max(3, count))
    if not count:
        view.canvas.sprite("icons/warp", tiles.cut_left(tiles.w - 56)[0].middle(44), (255, 255, 255, 26))
    picking = any(view.offered(name) for name, _, _ in warps)
    for slot in range(len(slots.printed)):
        if slot not in places:
            owner.draw_empty_slot(view, cells[slot], era, slot)
    for place, (name, who, warp) in zip(places, warps, strict=True):
        cell = cells[place]
        _warp_tile(view, cell, name, who, warp, picking and not view.offered(name))
        if count <= MOST_TARGETS or view.offered(name):
            piece_in_era(view, cell, name, era, partial(_warp_tip, view, who, warp))


def _warp_tile(view: View, box: Box, name: str, who: int, warp: Warp, aside: bool) -> None:
    if who in _at_risk(view.state, warp.era):
        view.canvas.panel(box.inset(0.5), theme.mix(theme.PANEL, RISK, 0.45), RISK, 6)
    tint = style.DIM if aside or view.refused(name) else None
    height = min(box.h - 1, (box.w - 3) * pieces.SHIELD)
    pieces.warp_tile(view, box.middle(height / pieces.SHIELD, height), view.state.seats[who].path, warp.tile, tint)


def piece_in_era(view: View, box: Box, name: str, era: int, tip: Callable[[], Tip]) -> None:
    """As `View.piece`. While an Era is being chosen, a click on anything in it chooses it too."""
    choosing = view.offered(f"era.{era}")
    view.piece(f"era.{era}" if choosing else name, box, tip, 6, glow=not choosing)


def _era_tip(view: View, era: int) -> Tip:
    say, state = view.say, view.state
    lines = [say("tip.timeline.text")]
    for who, seat in enumerate(state.seats):
        tiles = [warp.tile for warp in seat.warps if warp.era == era]
        if blanks := tiles.count(BLANK):
            lines.append(say("tip.timeline.blanks", seat=who, count=blanks))
        elif tiles:
            lines.append(say("tip.timeline.owes", seat=who, goods=assets(state, tiles)))
    if watching := [say.names[who] for who, seat in enumerate(state.seats) if seat.focus == era]:
        lines.append(say("tip.timeline.focus", names=joined(watching)))
    if at_risk := [say.names[who] for who in _at_risk(state, era)]:
        lines.append(say("tip.timeline.risk", names=joined(at_risk), count=len(at_risk)))
    return Tip(say("table.era", era=era), lines)


def _warp_tip(view: View, who: int, warp: Warp) -> Tip:
    say, catalog = view.say, view.state.catalog
    if warp.tile == BLANK:
        lines = [say("tip.warp.blank")]
    else:
        lines = [
            say(
                "tip.warp.owed",
                seat=who,
                goods=catalog.box.warp_tiles[warp.tile],
                era=warp.era,
                vp=catalog.numbers.warp_vp,
            )
        ]
    at_risk, seat = who in _at_risk(view.state, warp.era), view.state.seats[who]
    counts = {"have": seat.paradoxes, "limit": board.paradox_limit(view.state, seat)}
    if _rolls_remain(view.state):
        lines.append(
            say("tip.warp.risk" if at_risk else "tip.warp.safe", seat=who, mark=style.glyph("paradox"), **counts)
        )
    return Tip(say("tip.warp.title"), lines)


@cached(lambda view: view.state.impact_after)
def _impact(view: View, box: Box) -> None:
    canvas = view.canvas
    canvas.fill(box, (40, 14, 14, 0), (120, 44, 20, 220), 8)
    canvas.sprite("pieces/asteroid", Box.around(box.at(0.56, 0.48), 74))
    canvas.text(
        view.say("tip.impact.title").upper(),
        box.cut_bottom(34)[0],
        theme.SMALL,
        (255, 200, 150),
        bold=True,
        align=CENTRE,
    )
    view.explain("impact", box, "impact", era=view.state.impact_after)
