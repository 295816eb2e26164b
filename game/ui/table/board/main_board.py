"""The main board: the Capital above and the Outback below, as hexes on a landscape."""

from dataclasses import replace
from functools import partial

from game.catalog.catalog import standard_catalog
from game.catalog.modules import covered_hexes
from game.kit import theme
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import hexes
from game.rules.actions.copying import FIRST_PLAYER_HEX
from game.rules.actions.mine import cube_beside
from game.rules.state import EMPTY, Placement
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces
from game.ui.table.board.extensions import extensions
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

DISTRICTS = ("construct", "recruit", "research", "council", "mine", "purify", "trade", "evacuate")
HEX_WIDTH = 104  # At most.
STRIP = theme.faded(theme.NIGHT, 195)


def draw(view: View, box: Box) -> None:
    """Draw the districts, and each module's column at their right."""
    canvas, rest = view.canvas, box
    _scenery(view, box)
    for extension in extensions(view.state):
        if extension.side_width:
            canvas.region = rest.inset(6).cut_right(extension.side_width - 6)[0]
            extension.draw_side(view, canvas.region)
            canvas.region, rest = box, rest.cut_right(extension.side_width)[1]
    narrow = rest != box
    cells = rest.inset(4 if narrow else 8, 7).grid(4, 2, 4 if narrow else 10)
    for action, cell in zip(DISTRICTS, cells, strict=True):
        _district(view, cell, action)


def landscape(view: View, box: Box) -> Box:
    """The main board without the modules' columns."""
    width = sum(extension.side_width for extension in extensions(view.state))
    return box.cut_right(width)[1] if width else box


@cached(lambda view: (view.state.impact, view.state.impact or view.state.impact_after - view.state.era))
def _scenery(view: View, box: Box) -> None:
    canvas, state = view.canvas, view.state
    canvas.picture("scenery/board_impact" if state.impact else "scenery/board", box, 10)
    if not state.impact:
        canvas.sprite(
            "pieces/asteroid",
            Box.around(
                box.at(0.755 - 0.13 * (landscape(view, box) != box), 0.17),
                106 - 20 * min(4, state.impact_after - state.era),
            ),
        )
    canvas.fill(box, theme.faded(theme.NIGHT, 45), radius=10)
    canvas.outline(box, theme.EDGE, radius=10)


def _standing(view: View, action: str) -> object:
    """All that bears on one action's part of the board."""
    state = view.state
    placed = [(p, p is state.placed[-1]) for p in state.placed if p.space.partition(".")[0] == action]
    own = {
        "recruit": state.recruit_pool,
        "mine": (state.mine_pool, state.mine_hexes),
        "evacuate": state.evacuated,
        "council": state.first_seat,
    }
    lost = [space for space in state.collapsed if space.startswith(action)]
    return placed, own.get(action), lost, state.impact, state.collapsing, view.carried


@cached(_standing)
def _district(view: View, box: Box, action: str) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    head, rest = box.cut_top(49 if box.h > 210 else 46, 4)
    head = head.middle(head.w - 14, head.h)
    canvas.fill(head, STRIP, radius=9)
    picture, words = head.cut_left(48 if head.w > 240 else 10)
    if head.w > 240:
        canvas.sprite(f"icons/{action}", picture.inset(7))
    title, note = words.inset(0, 2).cut_top(words.h - 24)
    canvas.text(say.name(action).upper(), title, 20, bold=True)
    printed = state.catalog.actions[action] == standard_catalog().actions[action]
    canvas.text(
        say(f"table.note.{action}" if printed else "table.house_rule"),
        note,
        theme.SMALL,
        theme.mix(theme.MUTED, theme.TEXT, 0.4),
    )
    view.piece(
        f"action.{action}",
        head,
        lambda: Tip(say.name(action), descriptions.ability(say, state.catalog.actions[action])),
        9,
    )
    foot, field = rest.cut_bottom(40 if box.h > 210 else 37, 2)
    spaces = hexes.hexes(state, action) or [action]
    for space, cell in zip(spaces, _hex_boxes(field, len(spaces)), strict=True):
        _hex(view, cell, space)
    if action in ("recruit", "mine"):
        _pool(view, foot, action)
    elif action == "evacuate":
        _evacuation_slots(view, foot)
        _crowd(view, field.cut_bottom(40)[0], action, 46)
    elif action == "council":
        _first_player(view, foot)
    elif spaces == [action]:
        _crowd(view, foot.inset(12, 0), action, 46)


def _crowd(view: View, box: Box, action: str, size: float) -> None:
    """The Exosuits on a hex pool."""
    crowd = [placement for placement in view.state.placed if placement.space == action]
    for placement, cell in zip(crowd, box.spread(len(crowd), size, size * pieces.HEX), strict=True):
        _occupant(view, cell, placement)


@cached(_standing)
def draw_hex_pool(view: View, box: Box, action: str) -> None:
    """Draw a module's hex pool in a small box: its name, its hex and the Exosuits on it."""
    head, field = box.cut_top(TARGET, 1)
    view.canvas.fill(head.inset(0, 3), STRIP, radius=9)
    view.canvas.text(view.say.name(action).upper(), head, 19, bold=True, align=CENTRE)
    view.piece(f"action.{action}", head, partial(descriptions.space, view.say, view.state, action, ""), 9)
    _hex(view, field.middle(field.h / pieces.HEX, field.h), action)
    _crowd(view, field.cut_bottom(30)[0], action, 36)


def _hex_boxes(field: Box, count: int) -> list[Box]:
    fit = min(HEX_WIDTH, field.w / 2.9, field.h / 1.3)
    width = fit * {1: 1.22, 2: 1.14}.get(count, 1)
    height, (x, y) = width * pieces.HEX, field.centre
    if count < 3:
        return field.spread(count, width, height, gap=14)
    stride = width * 0.87
    return [Box.around((x + (i - 1) * stride, y + (i % 2 - 0.5) * height * 0.48), width, height) for i in range(count)]


def _hex(view: View, box: Box, space: str) -> None:
    canvas, state = view.canvas, view.state
    pooled = state.catalog.main_spaces[space][1] < 0
    tile = hexes.collapsing_tile(state, space)
    covered = space in covered_hexes(state.modules)
    kind = (
        "hex_lost"
        if covered or space in state.collapsed
        else "hex_collapsing"
        if tile
        else "hex_pool"
        if pooled
        else "hex"
    )
    canvas.sprite("pieces/hex", box.moved(0, 5), (0, 0, 0, 120))
    canvas.sprite(f"pieces/{kind}", box)
    occupant = next((placement for placement in state.placed if placement.space == space and not pooled), None)
    if occupant:
        _occupant(view, box, occupant)
    elif covered:
        canvas.sprite("icons/lock", box.middle(box.w * 0.36), style.ENGRAVED)
    elif face := _face(view, space, tile):
        canvas.text(face, box.inset(box.w * 0.1, 4), 26 if pooled else 23, bold=True, align=CENTRE)
    elif space not in state.collapsed:  # It costs nothing, so it shows only what it is for.
        canvas.sprite(f"icons/{state.catalog.main_spaces[space][0]}", box.middle(box.w * 0.42), style.ENGRAVED)
    if view.pick_state(space) == "offered":
        canvas.sprite("pieces/hex_glow", box.inset(-box.w / 8, -box.h / 7))
    elif view.refused(space) and not occupant:
        canvas.sprite("pieces/hex", box, (0, 0, 0, 130))
    view.piece(space, box.inset(box.w * 0.06, 0), partial(_tip, view, space, occupant), 30, glow=False, hexagon=box)


def _face(view: View, space: str, tile: str | None) -> str:
    state = view.state
    action = state.catalog.actions[state.catalog.main_spaces[space][0]]
    water = style.cost({"water": hexes.hex_water(state, space)}) if hexes.hex_water(state, space) else ""
    if tile:
        return glyphs.bonus(state.catalog.abilities[tile])
    if space == FIRST_PLAYER_HEX:
        return f"{style.glyph('first_player')}{style.glyph('copy')}\n{water}"
    if space.startswith("council"):
        return f"{style.glyph('copy')}\n{water}"
    if cube := cube_beside(state, space):
        return style.gain({cube: 1})
    if space == "trade":
        return f"{style.glyph('water')} {style.glyph('cores')}\n{style.glyph('cube')} {style.glyph('neutronium')}"
    if action.module:
        return style.glyph(state.catalog.main_spaces[space][0])
    if space == "evacuate":
        return style.glyph("evacuate" if state.impact else "lock")
    return style.gain(*action.gain) if action.gain else water


def _occupant(view: View, box: Box, placement: Placement) -> None:
    if placement is view.state.placed[-1]:
        view.canvas.hexagon(box.inset(-4), theme.TEXT)  # The last move stays marked.
    pieces.exosuit(view.canvas, box, view.state.seats[placement.seat].path, placement.worker)


def _tip(view: View, space: str, occupant: Placement | None) -> Tip:
    if space in covered_hexes(view.state.modules):
        return Tip(view.say("name.hex_unavailable"), [view.say("refused.hex_unavailable")])
    tip = descriptions.space(view.say, view.state, space, view.carried)
    if occupant is None:
        return tip
    fate = "empty" if occupant.worker == EMPTY else occupant.fate
    return replace(
        tip, lines=[view.say(f"tip.occupant.{fate}", seat=occupant.seat, worker=occupant.worker), *tip.lines]
    )


def _pool(view: View, box: Box, action: str) -> None:
    canvas, say = view.canvas, view.say
    pool = view.state.recruit_pool if action == "recruit" else view.state.mine_pool
    box = box.middle(max(len(pool), 3) * 42 + 10, box.h)
    canvas.fill(box, STRIP, radius=21)
    view.explain(f"pool.{action}", box, f"pool.{action}")
    if not pool:
        canvas.text(say("table.empty_pool"), box, theme.SMALL, theme.MUTED, align=CENTRE)
    for piece, cell in zip(pool, box.spread(len(pool), TARGET, gap=6), strict=True):
        canvas.sprite(f"icons/{piece}", cell, style.DIM if view.refused(f"pool.{piece}") else None)
        lines = [say(f"tip.pool.{action}.text")]
        if action == "recruit":
            lines.append(say("tip.pool.bonus", costs=view.state.catalog.pools.recruit_bonus[piece]))
        view.piece(f"pool.{piece}", cell, partial(Tip, say(f"name.{piece}"), lines), 18)


def _evacuation_slots(view: View, box: Box) -> None:
    canvas, state = view.canvas, view.state
    vp = state.catalog.numbers.last_evacuation_vp
    box = box.middle(len(state.seats) * 42 + 10, box.h)
    canvas.fill(box, STRIP, radius=21)
    for slot, cell in enumerate(box.spread(len(state.seats), 34, gap=8)):
        canvas.outline(cell, theme.MUTED, radius=17)
        if slot < len(state.evacuated):
            canvas.sprite(view.emblem(state.evacuated[slot]), cell.inset(3))
        elif slot + 1 == len(state.seats):
            pieces.badge(canvas, cell.inset(2), vp)
        else:
            canvas.text(str(slot + 1), cell, theme.SMALL, theme.MUTED, bold=True, align=CENTRE)
    view.explain("evacuation_slots", box, "slots", vp=vp)


def _first_player(view: View, box: Box) -> None:
    box, who = box.middle(box.w - 14, TARGET), view.state.first_seat
    view.canvas.fill(box, STRIP, radius=17)
    label = f"{style.glyph('first_player')} {view.brief('table.first_player', seat=who)}"
    view.canvas.text(label, box.inset(10, 6), theme.SMALL, align=CENTRE, elide=True)
    view.explain("first_player", box, "first_player", seat=who)
