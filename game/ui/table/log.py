"""The log: the newest entry at the bottom."""

from functools import partial

from game.rules.events import Event
from game.ui.kit import theme, widgets
from game.ui.kit.canvas import RIGHT, Target, Tip
from game.ui.kit.geometry import Box
from game.ui.table.playback import told
from game.ui.table.view import View

MOST_ROWS = 100


def draw(view: View, box: Box, back: int) -> None:
    """`back` is how many entries the player has scrolled up."""
    canvas, say = view.canvas, view.say
    canvas.panel(box)
    head, body = box.inset(10, 6).cut_top(24, 2)
    widgets.caption(canvas, head.columns(2)[0], say("tip.log.title"))
    if back:
        canvas.text(say("table.later_entries", count=back), head.columns(2)[1], theme.SMALL, theme.GOLD, align=RIGHT)
    canvas.target(Target("log", box))
    view.explain("log.title", head, "log")
    rows, room = [], body.h
    for event in reversed(told(view.log[: len(view.log) - back][-MOST_ROWS:])):
        if not (line := view.brief.event(event)):
            continue
        heading = event.kind == "phase"
        height = canvas.measure(line, theme.SMALL, body.w, bold=heading)[1] + 1
        if (room := room - height) < 0:
            break
        rows.append((event, line, height, heading))
    for event, line, height, heading in reversed(rows):
        row, body = body.cut_top(height)
        if heading:
            canvas.fill(row.inset(-4, 0), theme.faded(theme.GOLD, 40), theme.faded(theme.GOLD, 0), 4, across=True)
        canvas.text(line, row, theme.SMALL, theme.GOLD if heading else theme.TEXT, bold=heading, elide=True)
        view.piece("log.entry", row, partial(_in_words, view, event))


def _in_words(view: View, event: Event) -> Tip:
    return Tip(view.say("tip.log.title"), [view.say.event(event)])
