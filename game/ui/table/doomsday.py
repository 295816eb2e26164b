"""Doomsday on the table: the track beside the main board, and the Experiments under the Timeline."""

from functools import partial

from game.rules.modules import doomsday
from game.ui import style
from game.ui.kit import theme
from game.ui.kit.canvas import CENTRE, RIGHT, Tip
from game.ui.kit.geometry import Box
from game.ui.table import glyphs, help, pieces, preview
from game.ui.table.view import View

COLOURS = {"save_earth": (70, 170, 190), "seal_fate": (210, 80, 50)}
SYMBOLS = {"save_earth": "later", "seal_fate": "sooner"}
LEVELS = {1: (80, 200, 200), 2: (225, 110, 200)}


def draw_track(view: View, box: Box) -> None:
    """Save Earth climbs from the middle, and Seal Fate sinks from it."""
    canvas, tracks, at = view.canvas, view.state.catalog.doomsday.tracks, doomsday.board(view.state).markers
    up, down = (len(tracks[marker].symbols) for marker in ("save_earth", "seal_fate"))
    canvas.fill(box, theme.faded(theme.NIGHT, 215), radius=9)
    rows = box.inset(4).rows(up + down + 3, 1)
    for marker, heading, cells in (("save_earth", rows[0], rows[up:0:-1]), ("seal_fate", rows[-1], rows[up + 2 : -1])):
        paths = "".join(style.glyph(path) for path in tracks[marker].vp)
        canvas.text(view.say(f"name.{marker}"), heading.cut_right(50)[1], theme.SMALL, bold=True)
        canvas.text(paths, heading.cut_right(50)[0], 19, align=RIGHT)
        view.explain(marker, heading, "doomsday")
        for step, cell in enumerate(cells, 1):
            _step(view, cell, marker, step, at[marker] == step)
    start = rows[up + 1]
    canvas.panel(start, theme.RAISED, radius=5)
    canvas.text(view.say("table.start"), start.cut_right(60)[0].inset(4, 0), theme.SMALL, theme.MUTED, align=RIGHT)
    waiting = [marker for marker, step in at.items() if not step]
    for marker, cell in zip(waiting, start.spread(len(waiting), start.h + 2, gap=0, align=0), strict=True):
        canvas.sprite(f"icons/{marker}", cell)
    view.explain("doomsday", start, "doomsday")


def _step(view: View, box: Box, marker: str, step: int, here: bool) -> None:
    canvas, say, track = view.canvas, view.say, view.state.catalog.doomsday.tracks[marker]
    symbols, last = track.symbols[step - 1], step == len(track.symbols)
    canvas.panel(
        box,
        theme.mix(theme.WELL, COLOURS[marker], 0.12 + 0.3 * step / len(track.symbols)),
        theme.TEXT if here else theme.RAISED,
        5,
    )
    token, rest = box.cut_left(box.h + 2, 2)
    if here:
        canvas.sprite(f"icons/{marker}", token.middle(box.h + 2))
    vps, marks = rest.cut_right(50)
    ending = style.glyph("end_game" if marker == "save_earth" else "impact") * last
    pull = style.glyph(SYMBOLS[marker])
    canvas.text((pull * symbols if symbols < 3 else f"{symbols}{pull}") + ending, marks, 17, bold=True, align=CENTRE)
    lines = [say(f"tip.doomsday.{SYMBOLS[marker]}", count=symbols, mark=pull)] * bool(symbols) + [
        say(f"tip.doomsday.end.{marker}")
    ] * last
    for (path, vp), cell in zip(track.vp.items(), vps.spread(len(track.vp), 22, gap=2, align=1), strict=True):
        if vp[step - 1]:
            canvas.text(style.points(vp[step - 1]), cell.inset(-2), 18, align=CENTRE)
            lines.append(say("tip.doomsday.vp", name=say(f"name.{path}"), count=vp[step - 1]))
    lines.append(say("tip.doomsday.locked" if doomsday.locked(view.state) else "tip.doomsday.text"))
    view.piece(f"{marker}.{step}", box, partial(Tip, say("tip.doomsday.step", marker=marker, step=step), lines), 5)


def draw_experiment(view: View, box: Box, era: int) -> None:
    canvas, say, name = view.canvas, view.say, doomsday.board(view.state).experiments[era - 1]
    if not (name and view.state.face_up(era)):
        canvas.panel(box, theme.WELL, theme.RAISED, 6)
        if name:
            canvas.sprite("icons/experiment", box.middle(box.h - 8), style.GHOST)
        view.explain(f"experiments.{era}", box, "hidden_experiment" if name else "no_experiment", era=era - 1)
        return
    card = view.state.catalog.experiments[name]
    canvas.panel(
        box, theme.mix(theme.PANEL, LEVELS[card.level], 0.14), theme.mix(LEVELS[card.level], theme.PANEL, 0.3), 6
    )
    crowded = canvas.measure(glyphs.experiment(card), theme.SMALLEST + 1, bold=True)[0] > box.w - box.h - 30
    picture, rest = box.inset(2).cut_left(6 if crowded else box.h - 4, 4)
    canvas.picture(f"experiments/{name}", picture, 5)
    vp, icons = rest.cut_right(24, 1)
    canvas.text(glyphs.experiment(card), icons.middle(icons.w, 26), 18, bold=True)
    pieces.badge(canvas, vp.middle(24), card.vp)
    more, who = [say("tip.experiment.focus", era=era)], view.prompt.shopper
    if who is not None and view.state.seats[who].focus == era and preview.can_experiment(view.state, who, name):
        pieces.affordable(canvas, (picture.right - 15, picture.centre[1]) if not crowded else box.at(0.8, 0))
        more.append(say("tip.experiment.ready", mark=style.glyph("check")))
    view.piece(f"experiments.{era}", box, partial(help.experiment, say, name, *more), 6)


def draw_planned(view: View, box: Box) -> None:
    """The top of the Level 2 deck."""
    if view.state.uses("planned_experiments") and (deck := doomsday.board(view.state).deck):
        view.canvas.picture(f"experiments/{deck[0]}", box.cut_left(box.h)[0], 6)
        view.canvas.outline(box, LEVELS[2], radius=6)
        view.canvas.sprite("icons/experiment", box.cut_right(26)[0])
        view.piece(
            "experiments.next", box, partial(help.experiment, view.say, deck[0], view.say("tip.experiment.next")), 6
        )
