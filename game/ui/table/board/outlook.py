"""What a solo opponent may do next, with the odds: the panel at the side of the table."""

from functools import partial

from game.core.text import has, joined
from game.kit import theme, widgets
from game.kit.canvas import RIGHT, Tip
from game.kit.geometry import Box
from game.rules import solo
from game.rules.dice import SIDES
from game.rules.goods import held
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.layout import GAP, TARGET
from game.ui.table.board.opponent import draw_token, opponent_table
from game.ui.table.board.view import View

ROW, HEAD = TARGET + 3, 33


def draw(view: View, box: Box) -> Box:
    """Draw the panel, and any goals under it, at the top of a box. Returns the room that is left."""
    canvas, state, own = view.canvas, view.state, opponent_table(view.state)
    tokens = solo.automa(state).tokens(state)
    panel, rest = box.cut_top(HEAD + ROW * (len(tokens) + 2) + 5, GAP)
    canvas.panel(panel)
    head, body = panel.inset(8, 0).cut_bottom(7)[1].cut_top(HEAD + 1)
    widgets.caption(canvas, head.inset(2, 0).cut_bottom(28)[0], view.say("table.next_roll"))
    view.explain("outlook", panel, "outlook")
    *rows, status, sets = body.rows(len(tokens) + 2, 3)
    for token, row in zip(tokens, rows, strict=True):
        _token(view, row, token)
    canvas.panel(status, theme.WELL, theme.RAISED, 8)
    own.draw_status(view, status)
    _sets(view, sets)
    return own.draw_goals(view, rest)


def percent(view: View, chance: float) -> str:
    """A chance from 0 to 1, in words."""
    return view.say("settings.percent", number=round(100 * chance))


def _token(view: View, box: Box, token: solo.Token) -> None:
    canvas, own = view.canvas, opponent_table(view.state)
    sprite, label = own.look(view, token.space)
    canvas.panel(box, theme.WELL, theme.RAISED, 8)
    face, rest = box.inset(4, 3).cut_left(box.h - 6, 2)
    draw_token(view, face, token.number)
    odds, rest = rest.cut_left(38, 6)
    canvas.text(percent(view, token.faces / SIDES), odds, theme.SMALL, theme.GOLD, bold=True, align=RIGHT)
    picture, rest = rest.cut_left(face.h, 5)
    canvas.sprite(sprite, picture)
    then, rest = rest.cut_right(24, 2)
    canvas.sprite(own.look(view, own.onward(view.state, token))[0], then, style.DIM)
    arrow, rest = rest.cut_right(16, 2)
    canvas.sprite("icons/arrow", arrow, style.DIM)
    canvas.text(label, rest, theme.SMALL, bold=True)
    view.piece(f"token.{token.number}", box, partial(_token_tip, view, token))


def _token_tip(view: View, token: solo.Token) -> Tip:
    odds = view.say("tip.token_odds", number=token.number, count=token.faces, sides=SIDES)
    return opponent_table(view.state).space_tip(view, token.space, odds, *_forecast(view, token))


def _forecast(view: View, token: solo.Token) -> list[str]:
    """Only the events under `would` are told, and none of those depends on a secret."""
    state = view.state
    if state.phase != "actions" or state.seats[-1].passed or not token.faces:
        return []
    events = [event for event in solo.forecast(state, token.number) if has(f"would.{event.kind}")]
    deeds = [view.say(f"would.{event.kind}", **event.values) for event in events]
    return [view.say("tip.forecast", deeds=joined(deeds))] if deeds else []


def _sets(view: View, box: Box) -> None:
    canvas, rules, seat = view.canvas, solo.automa(view.state).rules(view.state.catalog), view.state.seats[-1]
    for kinds, half in zip((rules.worker_priority, rules.resource_priority), box.columns(2, 4), strict=True):
        canvas.panel(half, theme.WELL, theme.RAISED, 8)
        *cells, prize = half.inset(4, 0).spread(len(kinds) + 1, 27, gap=2)
        for kind, cell in zip(kinds, cells, strict=True):
            canvas.sprite(f"icons/{kind}", cell, None if held(seat, kind) else style.GHOST)
        pieces.badge(canvas, prize, rules.set_vp)
        view.explain(f"set.{kinds[0]}", half, "sets", vp=rules.set_vp)


def draw_turns_owed(view: View, box: Box) -> None:
    """A Chronobot's status: what it does if the player passes now."""
    state, say = view.state, view.say
    turns = solo.automa(state).turns_after_pass(state) or 0
    if state.phase != "actions" or state.over:
        words = say("table.owed.waiting")
    elif state.seats[-1].passed:
        words = say("table.owed.passed")
    else:
        words = say("table.owed.turns", count=turns) if turns else say("table.owed.none")
    view.canvas.text(words, box.inset(10, 2), theme.SMALL, theme.GOLD if turns else theme.MUTED, bold=True)
    view.explain("owed", box, "owed")
