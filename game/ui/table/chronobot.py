"""The Chronobot: what it may do next, at the side; and its whole board, in place of a player's."""

from functools import partial

from game.catalog.vocabulary import COLUMNS, ROWS
from game.rules import board
from game.rules.goods import held
from game.ui import style
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import CENTRE, Tip
from game.ui.kit.geometry import Box
from game.ui.table import help, pieces, player_board, spots, tracks
from game.ui.table.view import View

ICONS = {"remove_anomaly": "anomaly"}


def _action_tip(view: View, action: str, *more: str) -> Tip:
    rules, say = view.state.catalog.chronobot, view.say
    key = "building" if action in ROWS else action
    failure = say("tip.chronobot.failure", goods=rules.levels[view.state.level].failure)
    return Tip(
        say(f"chronobot.action.{action}"), [say(f"tip.chronobot.{key}"), *more, *[failure] * (action != "water")]
    )


def draw_outlook(view: View, box: Box) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    rules, seat = state.catalog.chronobot, state.seats[-1]
    canvas.panel(box)
    head, body = box.inset(10, 6).cut_top(24, 2)
    widgets.caption(canvas, head, say("tip.outlook.title"))
    view.explain("outlook", head, "outlook")
    sets, body = body.cut_bottom(36, 4)
    for number, (space, row) in enumerate(zip(state.tokens, body.rows(len(state.tokens), 2), strict=True), 1):
        action = rules.spaces[space].action
        face, rest = row.cut_left(row.h, 8)
        pieces.die(canvas, face, str(number))
        picture, label = rest.cut_left(row.h - 4, 8)
        canvas.sprite(f"icons/{ICONS.get(action, action)}", picture)
        canvas.text(say(f"chronobot.action.{action}"), label, 18)
        view.piece(f"token.{number}", row, partial(_action_tip, view, action))
    for kinds, half in zip((rules.worker_priority, rules.resource_priority), sets.columns(2, 8), strict=True):
        canvas.panel(half, theme.WELL, theme.RAISED, 8)
        *cells, prize = half.inset(4, 0).spread(len(kinds) + 1, 27, gap=2)
        for kind, cell in zip(kinds, cells, strict=True):
            canvas.sprite(f"icons/{kind}", cell, None if held(seat, kind) else style.GHOST)
        pieces.badge(canvas, prize, rules.set_vp)
        view.explain(f"set.{kinds[0]}", half, "sets", vp=rules.set_vp)


def draw_board(view: View, box: Box, who: int) -> None:
    canvas, state, say = view.canvas, view.state, view.say
    rules, seat = state.catalog.chronobot, state.seats[who]
    left, rest = player_board.frame(view, box, who).cut_left(188, 9)
    portrait, projects = left.cut_top(168, 7)
    player_board.portrait(
        view, portrait, who, "leaders/chronobot", say("table.level", level=say(f"new_game.level.{state.level}"))
    )
    view.explain("chronobot", portrait, "outlook")
    built = board.superprojects(seat)
    for index, cell in enumerate(projects.rows(rules.most_superprojects, 5)):
        _slot(view, cell, "superproject")
        if index < len(built):
            pieces.tile(view, cell, built[index])
            view.piece(built[index], cell, partial(help.tile, say, built[index]))
    grid, middle = rest.cut_right(594, 9)
    for row, line in zip(ROWS, grid.rows(len(ROWS), 5), strict=True):
        own = [tile for tile in seat.tiles if state.catalog.rows.get(tile.tile) == row]
        for index, cell in enumerate(line.columns(COLUMNS, 5)):
            spots.built_tile(view, cell, who, own[index]) if index < len(own) else _slot(view, cell, row)
    top, middle = middle.cut_top(40, 5)
    player_board.goods(view, top, who)
    lower, loops = middle.cut_bottom(58, 4)
    _loops(view, loops)
    morale, rest = lower.cut_left(270, 10)
    risk, travel = rest.cut_right(130, 10)
    tracks.morale(view, morale, who, rules.morale_vp, rules.supply_water)
    tracks.time_travel(view, travel, who, rules.time_travel_vp)
    tracks.paradoxes(view, risk, who)
    canvas.outline(box, view.colour(who), 2, 10)


def _slot(view: View, box: Box, kind: str) -> None:
    view.canvas.fill(box, theme.faded(theme.WELL, 190), radius=8)
    view.canvas.outline(box, theme.RAISED)
    view.canvas.sprite(f"icons/{kind}", box.middle(34), style.GHOST)
    view.piece(f"slot.{kind}", box, partial(_action_tip, view, kind))


def _loops(view: View, box: Box) -> None:
    """Its spaces in board order. A token follows the arrows; at a loop's end it goes back."""
    canvas, say, spaces = view.canvas, view.say, view.state.catalog.chronobot.spaces
    names = list(spaces)
    for index, (name, cell) in enumerate(zip(names, box.grid(5, 3, 4), strict=False)):
        action, onward = spaces[name].action, spaces[name].next
        canvas.panel(cell, player_board.WELL, radius=8)
        label, foot = cell.inset(5, 3).rows(2)
        canvas.text(say(f"table.short.{action}"), label, theme.SMALL, bold=True)
        turn = "arrow" if names[index + 1 : index + 2] == [onward] else "undo"
        icons, tokens = foot.cut_left(26)
        canvas.sprite(f"icons/{ICONS.get(action, action)}", icons)
        arrow, tokens = tokens.cut_right(22)
        canvas.sprite(f"icons/{turn}", arrow, style.DIM)
        here = [number for number, space in enumerate(view.state.tokens, 1) if space == name]
        for number, spot in zip(here, tokens.spread(len(here), 26), strict=True):
            canvas.fill(spot, theme.GOLD, radius=13)
            canvas.text(str(number), spot, 18, theme.INK, bold=True, align=CENTRE)
        more = say("tip.chronobot.next", bot_action=spaces[onward].action)
        view.piece(f"space.{name}", cell, partial(_action_tip, view, action, more))
