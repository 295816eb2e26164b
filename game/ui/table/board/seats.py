"""Every seat at a glance, and the goals with who leads them."""

from collections.abc import Callable
from functools import partial

from game.catalog.modules import goods_in_play
from game.kit import theme, widgets
from game.kit.canvas import RIGHT, Target, Tip
from game.kit.geometry import Box
from game.rules import hooks, scoring
from game.rules.measures import measure
from game.rules.state import Seat
from game.session.setup import HUMAN
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.move_summary import last_move
from game.ui.table.board.render_cache import cached
from game.ui.table.board.view import View

MOST_WORKERS = 6  # More are shown as numbers.


def draw(view: View, box: Box, who: int, shown: bool, control: str, pin: Callable[[], None]) -> None:
    """Draw a seat's summary. A click on it pins that seat's board."""
    _panel(view, box, who, shown, control != HUMAN)
    view.canvas.target(Target(f"seat.{who}", box, pin, partial(_tip, view, who, control), radius=10))


def _at_a_glance(view: View, who: int, *_: bool) -> object:
    state = view.state
    goals = state.over and state.seats  # At the end its score depends on everyone.
    marks = who == view.mover, who in state.evacuated, who == state.first_seat
    return state.seats[who], marks, view.scores, goals, hooks.SCORE_ROWS.collect(state, who)


@cached(_at_a_glance)
def _panel(view: View, box: Box, who: int, shown: bool, computer: bool) -> None:
    canvas, state, seat = view.canvas, view.state, view.state.seats[who]
    colour, moving = view.colour(who), who == view.mover
    canvas.panel(box, theme.mix(theme.PANEL, colour, 0.2 if moving else 0.05), theme.MUTED if shown else theme.EDGE)
    if moving:
        canvas.outline(box, colour, 3, 10)
    head, goods, crew = box.inset(10, 6).rows(3)
    vp, head = head.cut_right(34, 4)
    pieces.badge(canvas, vp.middle(34).moved(2, 1), scoring.score(state, who)["total"] if view.scores else "?")
    marks = (
        ["computer"] * computer + ["evacuate"] * (who in state.evacuated) + ["first_player"] * (who == state.first_seat)
    )
    status = " ".join([view.say("table.passed")] * seat.passed + [style.glyph(mark) for mark in marks])
    flags, head = head.cut_right(canvas.measure(status, 18)[0], 4)
    canvas.text(status, flags, 18, theme.MUTED, align=RIGHT)
    canvas.sprite(view.emblem(who), head.cut_left(26)[0])
    canvas.text(view.names[who], head.cut_left(32)[1], theme.HEADING, colour, bold=True, elide=True)
    kinds = [good for good in goods_in_play(state.modules) if good != "vp"]
    for good, cell in zip(kinds, goods.columns(len(kinds)), strict=True):
        _count(view, cell, good, seat.goods[good])
    workers, counts = crew.cut_left(crew.w / 3 + 4, 4)
    everyone = [(worker, None) for worker in seat.active] + [(worker, style.DIM) for worker in seat.tired]
    if len(everyone) > MOST_WORKERS:
        everyone = []
        for (name, number), cell in zip(
            (("worker", len(seat.active)), ("tired", len(seat.tired))), workers.columns(2), strict=True
        ):
            _count(view, cell, name, number)
    for (worker, tint), cell in zip(everyone, workers.spread(len(everyone), 24, gap=0, align=0), strict=True):
        canvas.sprite(f"icons/{worker}", cell, tint)
    others = _others(seat)
    for (name, number), cell in zip(others.items(), counts.columns(len(others)), strict=True):
        _count(view, cell, name, number)


def _others(seat: Seat) -> dict[str, int]:
    return {
        "exosuit": seat.exosuits,
        "breakthrough": len(seat.breakthroughs),
        "paradox": seat.paradoxes,
        "anomaly": len(seat.anomalies),
    }


def _count(view: View, box: Box, name: str, number: int) -> None:
    picture, label = box.cut_left(24, 2)
    view.canvas.sprite(f"icons/{name}", picture, None if number else style.DIM)
    view.canvas.text(str(number), label, 20, theme.TEXT if number else theme.MUTED, bold=True)


def _tip(view: View, who: int, control: str) -> Tip:
    say, seat = view.say, view.state.seats[who]
    rows, names = scoring.score(view.state, who), {"goals": "objectives"} if view.state.opponent else {}
    score = "\n".join(
        say("tip.seat.row", name=say(f"score.{names.get(row, row)}"), vp=vp)
        for row, vp in rows.items()
        if vp or row == "total"
    )
    counts = {"worker": say("tip.seat.counts.worker", active=len(seat.active), tired=len(seat.tired))}
    counts |= {name: say(f"tip.seat.counts.{name}", number=number) for name, number in _others(seat).items()}
    lines = [
        "\n".join(f"{style.glyph(name)} {line}" for name, line in counts.items()),
        *[score] * view.scores,
    ]
    if control != HUMAN:
        lines.insert(0, f"{style.glyph('computer')} {say(f'new_game.control.{control}')}")
    if move := last_move(view.brief, view.log, who):
        lines.append(say("tip.seat.last_move", move=move))
    if who == view.state.first_seat:
        lines.append(say("tip.first_player.text", seat=who))
    return Tip(view.names[who], [*lines, say("tip.seat.text")])


def draw_goals(view: View, box: Box) -> None:
    """Draw the Endgame Conditions, with each seat's standing."""
    state = view.state
    view.canvas.panel(box)
    head, body = box.inset(10, 0).cut_top(30)
    widgets.caption(view.canvas, head.cut_bottom(24)[0], view.say("table.goals"))
    for goal, row in zip(state.goals, body.cut_bottom(4)[1].rows(len(state.goals)), strict=True):
        _goal(view, row, goal)
        view.piece(f"goal.{goal}", row, partial(_goal_tip, view, goal))


@cached(lambda view, goal: scoring.goal_leaders(view.state, goal))
def _goal(view: View, box: Box, goal: str) -> None:
    canvas, leaders = view.canvas, scoring.goal_leaders(view.state, goal)
    canvas.fill(box.inset(-4, 2), theme.faded(theme.WELL, 150), radius=6)
    vp, rest = box.cut_left(28, 5)
    pieces.badge(canvas, vp.middle(28), view.state.catalog.goals[goal].vp)
    emblems, label = rest.cut_right(min(len(leaders) * 24, 80))
    canvas.text(view.say(f"goal.{goal}"), label, theme.BODY)
    for who, cell in zip(leaders, emblems.spread(len(leaders), 24, gap=0), strict=True):
        canvas.sprite(view.emblem(who), cell)


def _goal_tip(view: View, goal: str) -> Tip:
    say, state = view.say, view.state
    card = state.catalog.goals[goal]
    counts = (say("tip.goal.row", seat=who, number=measure(state, who, card.most)) for who in range(len(state.seats)))
    return Tip(say(f"goal.{goal}"), [say("tip.goal.scores", vp=card.vp), say("tip.goal.leads"), "\n".join(counts)])
