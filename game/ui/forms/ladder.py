"""The ladder of solo challenges, with those that have been beaten."""

from collections.abc import Callable, Mapping
from functools import partial

from game.catalog.modules import OPPONENTS
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Target, Tip
from game.kit.geometry import Box
from game.session.results.challenges import Challenge, Progress, Rung, ladder
from game.ui import style

SCORE, MARGIN = 96, 108


def draw(
    canvas: Canvas,
    box: Box,
    done: Mapping[str, Progress],
    chosen: Challenge,
    choose: Callable[[Challenge], None],
) -> None:
    """Draw every rung, easiest first. A click on one chooses its challenge."""
    rungs = ladder()
    canvas.shadow(box)
    canvas.panel(box, theme.PANEL, theme.mix(theme.GOLD, theme.EDGE, 0.3), 14)
    head, body = box.inset(12, 10).cut_top(40, 2)
    margin, rest = head.cut_right(MARGIN)
    score, title = rest.cut_right(SCORE)
    beaten = sum(own.beaten for own in done.values())
    canvas.text(say("solo.ladder"), title.inset(6, 0), 30, theme.GOLD, bold=True)
    canvas.text(say("solo.beaten", count=beaten, total=len(rungs)), title.inset(24, 0), 20, theme.MUTED, align=RIGHT)
    widgets.caption(canvas, score, say("solo.its_score"), CENTRE)
    widgets.caption(canvas, margin, say("solo.your_best"), CENTRE)
    for number, ((name, rung), row) in enumerate(zip(rungs.items(), body.rows(len(rungs), 3), strict=True), 1):
        _rung(canvas, row, number, name, done[name], rung.challenge == chosen)
        tip = partial(_tip, name, rung, done[name])
        canvas.target(Target(f"rung.{name}", row, partial(choose, rung.challenge), tip))


def _rung(canvas: Canvas, box: Box, number: int, name: str, done: Progress, chosen: bool) -> None:
    rung = ladder()[name]
    path = OPPONENTS[rung.opponent].path
    if chosen:
        canvas.panel(box, theme.mix(theme.PANEL, theme.GLOW, 0.3), theme.GLOW, 8)
        canvas.outline(box, theme.GLOW, 3.4)
    else:
        canvas.panel(box, theme.mix(theme.WELL, style.path_colour(path), 0.07), theme.RAISED, 8)
    mark, rest = box.inset(4, 0).cut_left(34, 4)
    if done.beaten:
        canvas.panel(mark.middle(30), theme.NIGHT, theme.GAIN, 15)
        canvas.sprite("icons/check", mark.middle(20))
    else:
        canvas.text(str(number), mark, theme.HEADING, theme.MUTED, bold=True, align=CENTRE)
    emblem, rest = rest.cut_left(28, 8)
    canvas.sprite(f"icons/{path}", emblem)
    margin, rest = rest.cut_right(MARGIN - 4)
    score, rest = rest.cut_right(SCORE)
    title, about = rest.cut_left(176, 6)
    canvas.text(say(f"ladder.{name}.name"), title, theme.HEADING, theme.GOLD if done.beaten else theme.TEXT, bold=True)
    canvas.text(say(f"ladder.{name}.about"), about, 18, theme.TEXT if chosen else theme.MUTED)
    canvas.text(str(round(rung.mean_score / 10)), score, theme.HEADING, bold=True, align=CENTRE)
    best = "–" if done.best_margin is None else style.margin(done.best_margin)
    canvas.text(best, margin, theme.HEADING, theme.GAIN if done.beaten else theme.MUTED, bold=True, align=CENTRE)


def _tip(name: str, rung: Rung, done: Progress) -> Tip:
    lines = [
        say("solo.challenge", name=rung.challenge.title(), details=rung.challenge.details()),
        say("solo.mean", count=round(rung.mean_score / 10)),
        say("solo.ticked" if done.beaten else "solo.to_tick"),
    ]
    if done.best_margin is not None:
        lines.append(say("solo.best_margin", margin=style.margin(done.best_margin)))
    return Tip(say(f"ladder.{name}.name"), lines)
