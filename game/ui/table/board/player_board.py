"""One player's board: leader, Evacuation, goods, Exosuits, Workers and tracks. spots.py draws its buildings."""

from collections import Counter
from functools import partial

from game.catalog.modules import goods_in_play
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Tip
from game.kit.geometry import Box
from game.rules import board
from game.rules.actions import evacuation, free, morale
from game.rules.phases.power_up import usable_hexes
from game.rules.state import EMPTY
from game.ui import descriptions, glyphs, style
from game.ui.table.board import pieces, spots, tracks
from game.ui.table.board.extensions import Badge, extensions
from game.ui.table.board.layout import TARGET
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

WELL = theme.faded(theme.WELL, 215)
MOST_LOOSE_WORKERS = 6


@cached()
def frame(view: View, box: Box, who: int) -> Box:
    """Draw a board's background and border, and return the room inside."""
    view.canvas.picture(f"paths/{view.state.seats[who].path}", box, 10)
    view.canvas.fill(box, theme.faded(theme.NIGHT, 190), theme.faded(theme.NIGHT, 215), 10)
    view.canvas.outline(box, view.colour(who), 2, 10)
    return box.inset(9)


def draw(view: View, box: Box, who: int) -> None:
    """Draw a player's whole board."""
    left, rest = frame(view, box, who).cut_left(196, 7)
    portrait, card = left.cut_top(168, 7)
    _leader(view, portrait, who)
    _evacuation(view, card, who)
    grid, middle = rest.cut_right(594, 7)
    spots.draw(view, grid, who)
    top, middle = middle.cut_top(40, 5)
    goods(view, top, who)
    crew, lower = middle.cut_top(middle.h - 119, 3)
    bays, crew = crew.cut_left(214, 6)
    _exosuits(view, bays, who)
    tired, crew = crew.cut_left(max(128, min(crew.w - 420, (crew.w - 196) / 2)), 6)
    actions, active = crew.cut_left(184, 6)
    _workers(view, tired, who, "tired")
    _supply_and_force(view, actions, who)
    _workers(view, active, who, "active")
    tracks.draw(view, lower, who)


def portrait(view: View, box: Box, who: int, picture: str, name: str) -> None:
    """Draw a Leader's picture, with their name and the player's."""
    canvas = view.canvas
    canvas.picture(picture, box, 8)
    foot = box.cut_bottom(74)[0]
    canvas.fill(foot, theme.faded(theme.NIGHT, 0), theme.faded(theme.NIGHT, 255), 8)
    title, player = foot.cut_bottom(47)[0].inset(5, 1).cut_bottom(22)
    canvas.text(view.names[who], player, 20, view.colour(who), bold=True, align=CENTRE, shadow=True, elide=True)
    canvas.text(name, title, theme.SMALL, align=CENTRE, shadow=True)
    canvas.outline(box, theme.mix(view.colour(who), theme.PANEL, 0.4))


@cached(lambda view, who: (view.state.seats[who].leader, free.LEADER in view.state.seats[who].used))
def _leader(view: View, box: Box, who: int) -> None:
    canvas, say, seat = view.canvas, view.say, view.state.seats[who]
    if not seat.leader:
        portrait(view, box, who, f"paths/{seat.path}", say(f"name.{seat.path}"))
        view.explain("leader", box, "no_leader")
        return
    source, leader = f"leader.{seat.leader}", board.leader(view.state, seat)
    portrait(view, box, who, descriptions.picture(source), say.name(source))
    if free.LEADER in seat.used:
        pieces.shade(canvas, box.cut_bottom(48)[1])
    if leader and leader.free:
        _free_marker(view, Box(box.x + 5, box.y + 5, 34, 34), who, free.LEADER)
    lines = descriptions.ability(say, leader) if leader else [say("refused.leader_off")]
    view.piece("leader", box, lambda: Tip(say.name(source), lines, descriptions.picture(source)))


def _free_marker(view: View, box: Box, who: int, name: str) -> None:
    """A used Free Action is covered with a Path marker."""
    used = name in view.state.seats[who].used
    view.canvas.panel(box, theme.NIGHT, view.colour(who) if used else theme.EDGE, box.w / 2)
    view.canvas.sprite(view.emblem(who) if used else "icons/free_action", box.inset(5))


@cached(
    lambda view, who: (
        evacuation.progress(view.state, who),
        evacuation.worth(view.state, who),
        who in view.state.evacuated,
        view.state.seats[who].modifiers,
    )
)
def _evacuation(view: View, box: Box, who: int) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    seat = state.seats[who]
    card = state.catalog.evacuations[seat.evacuation]
    name, have, needed = evacuation.progress(state, who)
    ready = have >= needed or "evacuation_ready" in seat.modifiers or who in state.evacuated
    canvas.panel(box, WELL, radius=8)
    title, rest = box.inset(6, 4).cut_top(44)
    if who in state.evacuated:
        canvas.sprite("icons/evacuate", title.cut_right(24)[0].cut_top(24)[0])
    else:
        worth = title.cut_right(25)[0].cut_top(25)[0]
        pieces.badge(canvas, worth, evacuation.worth(state, who))
        if not ready:
            canvas.sprite("icons/lock", worth.moved(-22, 0).inset(3), style.DIM)
    widgets.caption(canvas, title.cut_right(48, 2)[1].cut_top(21)[0], say.name("evacuate"))
    canvas.text(say(f"name.evacuation.{seat.evacuation}"), title.cut_bottom(21)[0], theme.SMALL)
    status, rest = rest.cut_top(23, 1)
    progress = (
        say("table.evacuated")
        if who in state.evacuated
        else say("table.progress", measure=name, have=min(have, needed), needed=needed)
    )
    canvas.text(progress, status, theme.SMALL, theme.GAIN if ready else theme.MUTED)
    bar, reward = rest.cut_top(7, 3)
    canvas.fill(bar, theme.RAISED, radius=3)
    if have or ready:
        canvas.fill(bar.cut_left(bar.w * (1 if ready else have / needed))[0], view.colour(who), radius=3)
    values = {"base": style.points(card.vp), "each": style.points(card.each), "set": glyphs.evacuation_set(card)}
    canvas.text(say("table.reward", **values), reward, 21, bold=True)
    view.piece("evacuation_card", box, partial(descriptions.own_evacuation, say, state, who))


def _badges(view: View, who: int) -> list[Badge]:
    return [badge for extension in extensions(view.state) for badge in extension.badges(view, who)]


@cached(lambda view, who: (view.state.seats[who].goods, view.state.seats[who].breakthroughs, _badges(view, who)))
def goods(view: View, box: Box, who: int) -> None:
    """Draw a seat's goods and Breakthroughs."""
    canvas, say, seat = view.canvas, view.say, view.state.seats[who]
    canvas.panel(box, WELL, radius=8)
    kinds = goods_in_play(view.state.modules)
    counts, tiles = box.inset(8, 2).cut_left(66 * len(kinds), 6)
    for good, cell in zip(kinds, counts.columns(len(kinds)), strict=True):
        picture, number = cell.cut_left(30, 3)
        canvas.sprite(f"icons/{good}", picture)
        canvas.text(str(seat.goods[good]), number, 24, theme.TEXT if seat.goods[good] else theme.MUTED, bold=True)
        view.piece(f"goods.{good}", cell, partial(Tip, say(f"name.{good}"), [say(f"tip.goods.{good}")]))
    for badge in _badges(view, who):
        cell, tiles = tiles.cut_left(56, 4)
        canvas.text(f"{style.glyph(badge.name)}{badge.number}", cell, 24, bold=True)
        view.explain(badge.name, cell, badge.name, **badge.tip_values)
    if not seat.breakthroughs:
        canvas.text(say("table.no_breakthroughs"), tiles, theme.SMALL, theme.MUTED, align=RIGHT)
    view.piece("breakthroughs", tiles, partial(_breakthroughs_tip, view, seat.breakthroughs))
    cells = tiles.spread(len(seat.breakthroughs), TARGET, gap=0, align=1)
    for tile, cell in zip(seat.breakthroughs, cells, strict=True):
        canvas.sprite(f"icons/{tile}", cell.inset(1))
        if len(cells) * TARGET <= tiles.w:  # Once they overlap, the row's tip names them all.
            view.piece(f"held.{tile}", cell, partial(_breakthroughs_tip, view, (tile,)))


def _breakthroughs_tip(view: View, tiles: tuple[str, ...]) -> Tip:
    held = [view.say("tip.held", goods=Counter(tiles))] if tiles else []
    return Tip(
        view.say("tip.breakthroughs.title"),
        [
            *held,
            view.say(
                "tip.breakthroughs.text",
                vp=view.state.catalog.numbers.breakthrough_vp,
                set_vp=view.state.catalog.numbers.breakthrough_set_vp,
            ),
        ],
    )


@cached(
    lambda view, who: (
        view.state.seats[who].exosuits,
        view.state.seats[who].modifiers,
        view.state.impact,
        None if view.prompt.powering is None else dict(view.prompt.powering),
    )
)
def _exosuits(view: View, box: Box, who: int) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    seat, own = state.seats[who], state.board(state.seats[who])
    usable = usable_hexes(state, seat)
    order = sorted(range(len(own.hexes)), key=lambda index: (index not in usable, bool(own.hexes[index].pay)))
    powered = view.prompt.powering if view.prompt.powering is not None else {i: {} for i in order[: seat.exosuits]}
    for index, (bay, cell) in enumerate(zip(own.hexes, box.grid(3, 2, 1), strict=True)):
        cell = cell.middle(min(cell.w, cell.h / pieces.HEX), min(cell.h, cell.w * pieces.HEX))
        canvas.sprite("pieces/hex_socket" if index in usable else "pieces/hex_lost", cell)
        if view.offered(f"hex.{index}"):
            canvas.sprite("pieces/hex_glow", cell.inset(-cell.w / 8, -cell.h / 7))
        if index in powered:
            pieces.exosuit(canvas, cell, seat.path)
            if powered[index]:
                tag = Box.around(cell.at(0.5, 0.8), 52, 24)
                canvas.fill(tag, theme.faded(theme.NIGHT, 235), radius=10)
                canvas.text(style.cost(powered[index]), tag, 17, bold=True, align=CENTRE)
        elif index in usable and not bay.pay and view.prompt.powering is not None and own.empty_hex_water:
            canvas.text(style.gain({"water": own.empty_hex_water}), cell.inset(6, 2), 19, bold=True, align=CENTRE)
        elif index in usable and bay.pay:
            canvas.text(
                "\n".join(style.cost(price) for price in bay.pay), cell.inset(6, 2), 19, bold=True, align=CENTRE
            )
        lines = [say("tip.bay.text"), say("tip.bay.cost", costs=bay.pay) if bay.pay else say("tip.bay.free")]
        lines += [say("tip.bay.water", goods={"water": own.empty_hex_water})] * bool(own.empty_hex_water)
        if index not in usable or (bay.lost and "keep_hexes" not in seat.modifiers):
            lines = [*lines[: 3 if index in usable else 1], say("tip.bay.lost")]
        tip = partial(Tip, say("tip.bay.title", count=len(powered)), lines)
        view.piece(f"hex.{index}", cell, tip, 20, glow=False, hexagon=cell)


@cached(lambda view, who, column: (getattr(view.state.seats[who], column), view.carried))
def _workers(view: View, box: Box, who: int, column: str) -> None:
    canvas, say, seat = view.canvas, view.say, view.state.seats[who]
    canvas.panel(box, WELL, radius=8)
    head, body = box.inset(7, 3).cut_top(22)
    widgets.caption(canvas, head, say(f"tip.{column}.title"))
    view.explain(column, box, column)
    workers = (
        [*seat.tired] if column == "tired" else [EMPTY] * bool(view.pick_state(f"worker.{EMPTY}")) + [*seat.active]
    )
    stacked = len(workers) > MOST_LOOSE_WORKERS
    stacks = list(Counter(workers).items()) if stacked else [(worker, 1) for worker in workers]
    lifted = view.carried if column == "active" else ""
    for (worker, number), cell in zip(stacks, body.cut_left(min(body.w, 200))[0].grid(3, 2, 2), strict=False):
        cell = cell.middle(min(cell.w, cell.h))
        in_hand, lifted = worker == lifted, "" if worker == lifted else lifted
        if in_hand and number == 1:
            canvas.outline(cell.inset(3), theme.MUTED, 2, cell.w)
        elif worker == EMPTY:
            pieces.exosuit(canvas, cell.middle(cell.w, cell.w * pieces.HEX), seat.path)
        else:
            canvas.sprite(f"icons/{worker}", cell.inset(1), style.DIM if column == "tired" else None)
        name = f"{'tired' if column == 'tired' else 'worker'}.{worker}"
        lines = [say(f"tip.worker.{worker}"), say(f"tip.{column}.text")]
        view.piece(name, cell, partial(Tip, say(f"name.{worker}"), lines), cell.w / 2)
        if number - in_hand > 1:
            pieces.count(canvas, cell, number - in_hand)


def _supply_reads(view: View, who: int) -> object:
    seat = view.state.seats[who]
    used = [action in seat.used for action in ("supply", "force")]
    return seat.morale, seat.modifiers, used, spots.standing_on(view, who, "supply")


@cached(_supply_reads)
def _supply_and_force(view: View, box: Box, who: int) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    seat, (upper, lower) = state.seats[who], box.cut_top(box.h * 0.6, 5)
    price = {"water": morale.supply_water(state, seat)}
    for action, cell in (("supply", upper), ("force", lower)):
        canvas.panel(cell, theme.RAISED, radius=8)
        slot, label = cell.inset(5, 3).cut_left(46 if action == "supply" else 36, 4)
        title, icons = label.cut_top(28) if action == "supply" else label.cut_left(56)
        canvas.text(say(f"table.{action}").upper(), title, theme.SMALL, bold=True)
        ability = state.catalog.actions[action]
        is_free = action in free.own_sources(state, who)
        if is_free:
            _free_marker(view, slot.middle(34), who, action)
        else:
            spots.worker_slot(view, slot.middle(46), who, action, empty=True)
        canvas.text((style.cost(price) if action == "supply" else "") + glyphs.outcome(ability), icons, 27, bold=True)
        lines = descriptions.ability(say, ability)
        if action == "supply":
            motivated = [] if is_free or "supply_tires" in seat.modifiers else lines[-1:]
            lines = [
                say("help.free") if is_free else lines[0],
                say("help.pay", costs=[price]),
                *descriptions.operation(say, ability),
                *motivated,
            ]
        view.piece(action, cell, partial(Tip, say.name(action), lines))
