"""The Chronobot: what it may do next, at the side; and its whole board, in place of a player's."""

from functools import partial

from game.catalog.vocabulary import COLUMNS, ROWS
from game.core.text import joined
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Tip
from game.kit.geometry import Box
from game.rules import board
from game.rules.goods import held
from game.ui import descriptions, style
from game.ui.table.board import circuits, pieces, player_board, tracks
from game.ui.table.board.view import View


def _action_tip(view: View, action: str, *more: str) -> Tip:
    rules, say = view.state.catalog.chronobot, view.say
    key = "building" if action in ROWS else action
    failure = say("tip.chronobot.failure", goods=rules.levels[view.state.level].failure)
    about = say(
        f"tip.chronobot.{key}",
        buildings=rules.most_buildings,
        superprojects=rules.most_superprojects,
        goods=rules.water,
        more_goods=rules.early_superproject,
        water=rules.anomaly_water,
        hires=joined(map(say.name, rules.worker_priority)),
        digs=joined(map(say.name, rules.resource_priority)),
    )
    return Tip(say(f"chronobot.action.{action}"), [about, *more, *[failure] * (action != "water")])


def _icon(action: str) -> str:
    return f"icons/{style.CHRONOBOT_ICONS.get(action, action)}"


def _space_tip(view: View, space: str, *more: str) -> Tip:
    spaces = view.state.catalog.chronobot.spaces
    onward = view.say("tip.chronobot.next", bot_action=spaces[spaces[space].next].action)
    return _action_tip(view, spaces[space].action, *more, f"{onward} {view.say('tip.crowd')}")


def _last_roll(view: View) -> int | None:
    """Its latest in this phase."""
    for event in reversed(view.log):
        if event.kind in ("chronobot_rolled", "phase"):
            return event.values.get("rolled")
    return None


def _token(view: View, box: Box, number: int) -> None:
    """It looks like the face of the die that picks it. The one that moved last stays marked, as an Exosuit does."""
    if number == _last_roll(view):
        view.canvas.glow(box, theme.TEXT, box.w * 0.2)
    view.canvas.sprite("pieces/token", box)
    view.canvas.text(str(number), box, box.h * 0.68, theme.INK, bold=True, align=CENTRE)


def draw_outlook(view: View, box: Box) -> None:
    """Draw the Chronobot's possible next actions, with their odds."""
    canvas, state, say = view.canvas, view.state, view.say
    rules, seat = state.catalog.chronobot, state.seats[-1]
    canvas.panel(box)
    head, body = box.inset(8, 6).cut_top(24, 3)
    widgets.caption(canvas, head.inset(2, 0), say("tip.outlook.title"))
    view.explain("outlook", box, "outlook")
    sets, body = body.cut_bottom(38, 5)
    for number, (space, cell) in enumerate(zip(state.tokens, body.grid(2, 3, 4), strict=True), 1):
        action, onward = rules.spaces[space].action, rules.spaces[rules.spaces[space].next].action
        canvas.panel(cell, theme.WELL, theme.RAISED, 8)
        label, top = cell.inset(6, 4).cut_bottom(22)
        face, top = top.cut_left(top.h, 8)
        _token(view, face.inset(1), number)
        canvas.sprite(_icon(action), top.cut_left(36)[0])
        then, top = top.cut_right(26, 3)
        canvas.sprite(_icon(onward), then, style.DIM)
        canvas.sprite("icons/arrow", top.cut_right(18)[0], style.DIM)
        canvas.text(say(f"table.short.{action}"), label, theme.SMALL, bold=True)
        view.piece(f"token.{number}", cell, partial(_space_tip, view, space, say("tip.token", number=number)))
    for kinds, half in zip((rules.worker_priority, rules.resource_priority), sets.columns(2, 4), strict=True):
        canvas.panel(half, theme.WELL, theme.RAISED, 8)
        *cells, prize = half.inset(4, 0).spread(len(kinds) + 1, 27, gap=2)
        for kind, cell in zip(kinds, cells, strict=True):
            canvas.sprite(f"icons/{kind}", cell, None if held(seat, kind) else style.GHOST)
        pieces.badge(canvas, prize, rules.set_vp)
        view.explain(f"set.{kinds[0]}", half, "sets", vp=rules.set_vp)


def draw_board(view: View, box: Box, who: int) -> None:
    """Draw the Chronobot's board in place of a player's."""
    canvas, state, say = view.canvas, view.state, view.say
    rules, seat = state.catalog.chronobot, state.seats[who]
    left, rest = player_board.frame(view, box, who).cut_left(196, 7)
    portrait, projects = left.cut_top(168, 7)
    player_board.portrait(
        view, portrait, who, "leaders/chronobot", say("table.level", level=say(f"new_game.level.{state.level}"))
    )
    view.explain("chronobot", portrait, "outlook")
    built = board.superprojects(seat)
    for index, cell in enumerate(projects.rows(rules.most_superprojects, 5) if rules.most_superprojects else ()):
        _taken(view, cell, built[index]) if index < len(built) else _slot(view, cell, "superproject")
    grid, middle = rest.cut_right(226, 9)
    for row, line in zip(ROWS, grid.rows(len(ROWS), 5), strict=True):
        own = [built.tile for built in seat.tiles if state.catalog.rows.get(built.tile) == row]
        for index, cell in enumerate(line.columns(COLUMNS, 5)):
            _taken(view, cell, own[index]) if index < len(own) else _slot(view, cell, row)
    top, middle = middle.cut_top(40, 3)
    player_board.goods(view, top, who)
    lower, middle = middle.cut_bottom(58, 2)
    how, loops = middle.cut_top(24, 3)
    canvas.text(say("table.tokens"), how, 18, theme.GOLD, shadow=True)
    _loops(view, loops)
    morale, rest = lower.cut_left(400, 14)
    risk, travel = rest.cut_right(130, 14)
    tracks.morale(view, morale, who, rules.morale_vp, rules.supply_water)
    tracks.time_travel(view, travel, who, rules.time_travel_vp)
    tracks.paradoxes(view, risk, who)
    canvas.outline(box, view.colour(who), 2, 10)


def _taken(view: View, box: Box, tile: str) -> None:
    """It never uses a tile, so only the VP is shown."""
    canvas, catalog = view.canvas, view.state.catalog
    canvas.picture(descriptions.picture(tile), box, 8)
    canvas.outline(box, style.ROW_COLOURS.get(catalog.rows.get(tile, ""), theme.GOLD))
    pieces.badge(canvas, Box(box.right - 30, box.y + 3, 28, 28), catalog.tiles[tile].vp)
    view.piece(tile, box, partial(descriptions.tile, view.say, tile))


def _slot(view: View, box: Box, kind: str) -> None:
    view.canvas.fill(box, theme.faded(theme.WELL, 190), radius=8)
    view.canvas.outline(box, theme.RAISED)
    view.canvas.sprite(f"icons/{kind}", box.middle(34), style.GHOST)
    view.piece(f"slot.{kind}", box, partial(_action_tip, view, kind))


def _loops(view: View, box: Box) -> None:
    """An arrow is lit if a token stands before it."""
    canvas, rules, tokens = view.canvas, view.state.catalog.chronobot, view.state.tokens
    onward = {name: space.next for name, space in rules.spaces.items()}
    for circuit in circuits.lay_out(box, onward, (*rules.tokens, *tokens)):
        canvas.panel(circuit.box, theme.faded(theme.RAISED, 235), radius=12)
        for name, cell in circuit.cells.items():
            _space(view, cell, name)
        for name, cell in circuit.cells.items():
            if onward[name] != name:
                colour = theme.GOLD if name in tokens else theme.MUTED
                circuits.arrow(canvas, *circuits.ends(cell, circuit.cells[onward[name]]), colour)


def _space(view: View, box: Box, name: str) -> None:
    canvas, action = view.canvas, view.state.catalog.chronobot.spaces[name].action
    here = [number for number, space in enumerate(view.state.tokens, 1) if space == name]
    canvas.panel(box, theme.WELL, theme.GOLD if here else theme.EDGE, 8)
    label, top = box.inset(4, 3).cut_bottom(22, 1)
    canvas.text(view.say(f"table.short.{action}"), label, theme.SMALL, bold=True, align=CENTRE)
    *faces, picture = top.spread(len(here) + 1, top.h - 1, gap=5)
    canvas.sprite(_icon(action), picture)
    for number, face in zip(here, faces, strict=True):
        _token(view, face, number)
    picked = [view.say("tip.token", number=number) for number in here]
    view.piece(f"space.{name}", box, partial(_space_tip, view, name, *picked))
