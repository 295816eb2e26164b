"""The Timeline: a ribbon of Eras, with Warp tiles hanging from it as banners, each seat's Focus and the Impact."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.core.text import joined
from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Tip
from game.kit.geometry import Box
from game.kit.theme import Colour
from game.rules import board
from game.rules.phases.paradox import rollers
from game.rules.phases.warp import assets
from game.rules.state import BLANK, State, Warp
from game.ui import style
from game.ui.table.board import pieces, superprojects
from game.ui.table.board.extensions import TableExtension, WarpSlots, extensions
from game.ui.table.board.layout import GAP, TARGET, TIMELINE
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

IMPACT, UNREVEALED, NARROWEST, PRESENT, WIDEST = 56, 104, 182, 290, 330  # Widths.
CARD = 76
ACROSS = 4  # Warp tiles in a row.
MOST_TARGETS = 8  # More Warp tiles in one Era are too narrow to point at, and are left to the Era's tip.
RIBBON = (168, 138, 250)


class EraMarkView(NamedTuple):
    """An Era's stretch of the ribbon, with its number and whose Focus is there."""

    era: int
    when: int  # Below zero in the past, and above it in the future.
    focused: tuple[str, ...]  # Paths.
    slotted: bool  # A module prints slots for its Warp tiles.

    def paint(self, canvas: Canvas, box: Box) -> None:
        colour = theme.GOLD if not self.when else RIBBON if self.when < 0 else theme.mix(RIBBON, style.DUSK, 0.35)
        framed = self.slotted or self.when <= 0
        if framed:  # So that one Era's tiles do not run on into the next.
            ground = theme.mix(style.DUSK, colour, 0.24)
            canvas.fill(
                box.cut_right(2)[1], theme.faded(ground, 235), theme.faded(ground, 215 if self.slotted else 90), 10
            )
            canvas.outline(box.cut_right(2)[1], theme.faded(colour, 150), radius=10)
        medal = Box(box.x + 1, box.y + 2, 34, 34)
        ribbon = Box(medal.right, medal.centre[1] - 2, box.w - medal.w + GAP, 4)
        if framed:  # The ribbon would run behind the tiles.
            ribbon = ribbon.cut_right(GAP + 2)[0]
        canvas.halo(ribbon, theme.faded(colour, 110), 6, 2)
        canvas.fill(ribbon, colour, theme.mix(RIBBON, style.DUSK, 0.35 * (self.when >= 0)), across=True)
        canvas.halo(medal, theme.faded(colour, 120 if self.when else 220), 7, 17)
        canvas.panel(medal, style.DUSK if self.when else theme.GOLD, colour, 17)
        canvas.text(str(self.era), medal, 21, theme.TEXT if self.when else theme.INK, bold=True, align=CENTRE)
        below = Box(box.x - 1, medal.bottom + 1, 38, 38)
        side = (34, 23, 20)[min(len(self.focused), 3) - 1]
        corners = ((0.5, 0.5),) if len(self.focused) == 1 else ((0, 0), (1, 1), (1, 0), (0, 1))
        for path, corner in zip(self.focused, corners, strict=False):
            disc = Box.around(below.inset(side / 2).at(*corner), side)
            canvas.panel(disc, style.path_colour(path), style.DUSK, side / 2)
            canvas.sprite(f"icons/{path}", disc.inset(side / 7), (30, 24, 40, 255))


class BannerView(NamedTuple):
    path: str
    goods: tuple[tuple[str, int], ...]
    at_risk: bool
    tint: Colour | None

    def paint(self, canvas: Canvas, box: Box) -> None:
        if box.h < box.w * 1.1:
            self._paint_chip(canvas, box.middle(min(box.w, box.h) - 2))
            return
        height = min(box.h + 2, (box.w - 1) * pieces.SHIELD)
        banner = box.cut_top(height)[0].middle(height / pieces.SHIELD, height)
        canvas.sprite(f"pieces/warp.{self.path}", banner.moved(1, 3), (0, 0, 0, 150))
        pieces.warp_face(canvas, banner, self.path, dict(self.goods), self.tint)
        if self.at_risk:
            canvas.sprite("icons/paradox", Box.around(banner.at(0.86, 0.82), max(19, banner.w * 0.5)))

    def _paint_chip(self, canvas: Canvas, box: Box) -> None:
        """In two rows a banner would leave its goods too small."""
        colour = theme.mix(style.path_colour(self.path), style.DUSK, 0.55 * bool(self.tint))
        canvas.fill(box, colour, radius=7)
        canvas.fill(box.inset(3), style.DUSK, radius=5)
        ((item, number),) = self.goods or (("warp", 1),)
        for cell in box.inset(3).spread(number, (box.w - 6) * (1 if number == 1 else 0.8)):
            canvas.sprite(f"icons/{item}", cell, self.tint)
        corner = box.cut_bottom(14)[0].cut_left(14)[0]
        canvas.fill(corner, colour, radius=5)
        canvas.sprite(f"icons/{self.path}", corner.inset(1), (30, 24, 40, 255))
        if self.at_risk:
            canvas.sprite("icons/paradox", Box.around(box.at(0.94, 0.9), 18))


class ImpactView(NamedTuple):
    word: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        ribbon = Box(box.x, box.y + GAP + CARD + 21, box.w + GAP, 4)
        canvas.fill(ribbon, (255, 130, 60), theme.mix(RIBBON, style.DUSK, 0.35), across=True)
        canvas.sprite("pieces/asteroid", Box.around((box.centre[0] + 10, ribbon.y - 44), 92))
        label = Box(box.x - 8, ribbon.y + 8, box.w + 7, 24)  # The next Era is drawn over anything further right.
        if canvas.fits(self.word, theme.SMALL, label.w, bold=True):  # The Era's panel names it too.
            canvas.text(self.word, label, theme.SMALL, (255, 200, 150), bold=True, align=CENTRE, shadow=True)


def draw(view: View, box: Box) -> None:
    """Draw a column for each Era and one for the Impact, with the modules' rows under them."""
    state, added = view.state, extensions(view.state)
    for era, width in enumerate(_widths(state, box.w), 1):
        column, box = box.cut_left(width, GAP / 2)
        column, under = column.cut_top(TIMELINE)
        card, ribbon = column.cut_top(GAP)[1].cut_top(CARD, 4)
        superprojects.draw(view, card.cut_right(2)[1], era)
        _era(view, ribbon, era)
        for extension in added:
            row, under = under.cut_top(extension.timeline_height)
            extension.draw_under_era(view, row, era)
        if era == state.impact_after:
            strip, box = box.cut_left(IMPACT)
            strip, under = strip.cut_top(TIMELINE)
            show(view.canvas, strip, ImpactView(view.say("tip.impact.title")), 24)
            view.explain("impact", strip, "impact", era=state.impact_after)
            for extension in added:
                extension.draw_under_impact(view, under)


def _widths(state: State, room: float) -> list[float]:
    """Unrevealed Eras are small, unless a module prints slots in them."""
    eras = range(1, state.last_era + 1)
    small = [not (state.face_up(era) or _slots(state, era)) for era in eras]
    room -= IMPACT + GAP / 2 * (len(eras) - 1)
    large = min(WIDEST, (room - UNREVEALED * sum(small)) / small.count(False))
    widths = [(room - large * small.count(False)) / sum(small) if is_small else large for is_small in small]
    # The present Era has the Focus and the most Warp tiles, so the others give it what they can spare.
    spare = [
        max(0, width - (UNREVEALED - 24 if tiny else NARROWEST)) for width, tiny in zip(widths, small, strict=True)
    ]
    spare[state.era - 1] = 0
    taken = min(sum(spare), max(0, PRESENT - large))
    return [
        width + taken if era == state.era else width - taken * own / max(sum(spare), 1)
        for era, width, own in zip(eras, widths, spare, strict=True)
    ]


def _at_risk(state: State, era: int) -> list[int]:
    """Who will roll for this Era, if another Paradox phase is still to come."""
    return rollers(state, era) if _rolls_remain(state) else []


def _rolls_remain(state: State) -> bool:
    return not state.over and (state.era < state.last_era or state.phase in ("preparation", "paradox"))


def _slots(state: State, era: int) -> tuple[TableExtension, WarpSlots] | None:
    return next(((own, slots) for own in extensions(state) if (slots := own.warp_slots(state, era))), None)


def _era(view: View, box: Box, era: int) -> None:
    state = view.state
    focused, when = tuple(seat.path for seat in state.seats if seat.focus == era), (era > state.era) - (era < state.era)
    show(view.canvas, box, EraMarkView(era, when, focused, bool(_slots(state, era))))
    view.piece(f"era.{era}", box, partial(_era_tip, view, era))
    _warp_tiles(view, box.cut_left(TARGET)[1], era)


def _cells(room: Box, count: int) -> list[Box]:
    """One row of large banners while they fit, or else two rows."""
    if count * TARGET <= room.w:
        return room.cut_top(6)[1].cut_top(60)[0].spread(count, min(48, room.w / max(count, 1)), 60, 0, 0)
    across = max(ACROSS, math.ceil(count / 2))
    return room.cut_left(min(room.w, across * 44))[0].grid(across, 2)


def _warp_tiles(view: View, room: Box, era: int) -> None:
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
    tokens = [token for extension in extensions(state) for token in extension.era_tokens(view, era)]
    count = max(len(slots.printed), max(places, default=-1) + 1)
    if count + len(tokens) > MOST_TARGETS:  # They then lie on the Superproject, and are left to the Era's tip.
        shelf = Box(room.x, room.y - CARD - 2, room.w - 28, 28)
        for token, cell in zip(tokens, shelf.spread(len(tokens), 30, 28, 0, 1), strict=True):
            show(view.canvas, cell, token.view)
        tokens = []
    count += len(tokens)
    cells, at_risk = _cells(room, count), _at_risk(state, era) if warps else []
    last_place = {who: place for place, (_, who, _) in zip(places, warps, strict=True)}
    picking = any(view.offered(name) for name, _, _ in warps)
    for slot in range(len(slots.printed)):
        if slot not in places:
            owner.draw_empty_slot(view, cells[slot], era, slot)
    for place, (name, who, warp) in zip(places, warps, strict=True):
        tint = style.DIM if (picking and not view.offered(name)) or view.refused(name) else None
        goods = tuple(state.catalog.box.warp_tiles.get(warp.tile, {}).items())
        marked = who in at_risk and (place == last_place[who] or count * TARGET <= room.w)  # Once, if they are small.
        show(view.canvas, cells[place], BannerView(state.seats[who].path, goods, marked, tint))
        if count <= MOST_TARGETS or view.offered(name):
            piece_in_era(view, cells[place], name, era, partial(_warp_tip, view, who, warp))
    for token, cell in zip(tokens, cells[count - len(tokens) :], strict=False):
        show(view.canvas, cell, token.view)
        piece_in_era(view, cell, token.name, era, token.tip)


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
    lines += [token.tip().lines[0] for extension in extensions(state) for token in extension.era_tokens(view, era)]
    if watching := [say.names[who] for who, seat in enumerate(state.seats) if seat.focus == era]:
        lines.append(say("tip.timeline.focus", names=joined(watching)))
    if at_risk := [say.names[who] for who in _at_risk(state, era)]:
        lines.append(say("tip.timeline.risk", names=joined(at_risk), count=len(at_risk)))
    return Tip(say("table.era", era=era), lines, "pieces/rift")


def _warp_tip(view: View, who: int, warp: Warp) -> Tip:
    say, catalog = view.say, view.state.catalog
    loan = next(filter(None, (own.loan_tip(view, who, warp.tile) for own in extensions(view.state))), None)
    if loan:
        lines = list(loan.lines)
    elif warp.tile == BLANK:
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
    return replace(loan, lines=lines) if loan else Tip(say("tip.warp.title"), lines, f"pieces/warp.{seat.path}")
