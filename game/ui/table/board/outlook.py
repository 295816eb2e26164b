"""What a solo opponent may do next, with the odds: a list at the side of the table."""

from functools import partial
from itertools import takewhile
from typing import NamedTuple

from game.catalog.modules import event_kind
from game.core.text import has, joined
from game.kit import theme, widgets
from game.kit.canvas import RIGHT, Canvas, Tip
from game.kit.geometry import Box
from game.rules import solo
from game.rules.dice import SIDES
from game.rules.goods import held
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.layout import TARGET
from game.ui.table.board.opponent import draw_token, last_roll, opponent_table
from game.ui.table.board.render_cache import show
from game.ui.table.board.view import View

HEAD = 26


class RollView(NamedTuple):
    number: int
    last: bool
    odds: str
    sprite: str
    label: str
    then: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        face, rest = box.inset(4, 4).cut_left(box.h - 8, 2)
        draw_token(canvas, face, self.number, self.last)
        odds, rest = rest.cut_left(40, 8)
        canvas.text(self.odds, odds, theme.SMALL, theme.GOLD, bold=True, align=RIGHT)
        picture, rest = rest.cut_left(face.h, 6)
        canvas.sprite(self.sprite, picture)
        then, rest = rest.cut_right(26, 2)
        canvas.sprite(self.then, then)
        canvas.text(self.label, rest.inset(0, -4), theme.SMALL, bold=True)


class SetView(NamedTuple):
    kinds: tuple[tuple[str, bool], ...]  # Each with whether it is held.
    vp: int

    def paint(self, canvas: Canvas, box: Box) -> None:
        *cells, prize = box.inset(4, 0).spread(len(self.kinds) + 1, 27, gap=2)
        for (kind, has_one), cell in zip(self.kinds, cells, strict=True):
            canvas.sprite(f"icons/{kind}", cell, None if has_one else style.GHOST)
        pieces.badge(canvas, prize.inset(1), self.vp)


def draw(view: View, box: Box) -> Box:
    """Draw it at the top of a box, and return the room that is left."""
    state, own = view.state, opponent_table(view.state)
    tokens = solo.automa(state).tokens(state)
    panel, rest = box.cut_top(HEAD + TARGET * (len(tokens) + 2))
    head, body = panel.cut_top(HEAD)
    widgets.caption(view.canvas, head.inset(4, 0), view.say("table.next_roll"))
    view.canvas.text(view.say("table.then"), head.inset(4, 0).cut_right(90)[0], theme.SMALL, theme.MUTED, align=RIGHT)
    view.explain("outlook", panel, "outlook")
    *rows, status, sets = body.rows(len(tokens) + 2)
    for token, row in zip(tokens, rows, strict=True):
        _token(view, row, token)
    own.draw_status(view, status)
    _sets(view, sets)
    return rest


def percent(view: View, chance: float) -> str:
    """A chance from 0 to 1, in words."""
    return view.say("settings.percent", number=round(100 * chance))


def _token(view: View, box: Box, token: solo.Token) -> None:
    own, odds = opponent_table(view.state), percent(view, token.faces / SIDES)
    then = own.look(view, own.onward(view.state, token))[0]
    show(
        view.canvas,
        box,
        RollView(token.number, token.number == last_roll(view), odds, *own.look(view, token.space), then),
    )
    view.piece(f"token.{token.number}", box, partial(_token_tip, view, token))


def _token_tip(view: View, token: solo.Token) -> Tip:
    odds = view.say("tip.token_odds", number=token.number, count=token.faces, sides=SIDES)
    return opponent_table(view.state).space_tip(view, token.space, odds, *_forecast(view, token))


def _forecast(view: View, token: solo.Token) -> list[str]:
    """Only the events under `would` are told, up to a module's first secret. None of those depends on another."""
    state = view.state
    if state.phase != "actions" or state.seats[-1].passed or not token.faces:
        return []
    known = takewhile(lambda event: not event_kind(event.kind).reveals, solo.forecast(state, token.number))
    events = [event for event in known if has(f"would.{event.kind}")]
    deeds = [view.say(f"would.{event.kind}", **event.values) for event in events]
    return [view.say("tip.forecast", deeds=joined(deeds, "and_then"))] if deeds else []


def _sets(view: View, box: Box) -> None:
    canvas, rules, seat = view.canvas, solo.automa(view.state).rules(view.state.catalog), view.state.seats[-1]
    for kinds, half in zip((rules.worker_priority, rules.resource_priority), box.columns(2, 4), strict=True):
        show(canvas, half, SetView(tuple((kind, bool(held(seat, kind))) for kind in kinds), rules.set_vp), 0)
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
    view.canvas.text(words, box.inset(4, 2), theme.SMALL, theme.GOLD if turns else theme.MUTED, bold=True)
    view.explain("owed", box, "owed")
