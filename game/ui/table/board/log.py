"""The full log: the newest entry at the bottom."""

from functools import partial

from game.kit import theme
from game.kit.canvas import RIGHT, Target, Tip
from game.kit.geometry import Box
from game.rules.events import Event
from game.ui.table.board.layout import TARGET
from game.ui.table.board.view import View
from game.ui.table.controller.playback import with_gains_merged

MOST_ROWS = 100


def draw(view: View, box: Box, back: int) -> None:
    """`back` is how many entries the player has scrolled up."""
    canvas, body = view.canvas, box
    canvas.target(Target("log", box))
    if back:
        foot, body = body.cut_bottom(24)
        canvas.text(view.say("table.later_entries", count=back), foot, theme.SMALL, theme.GOLD, align=RIGHT)
    rows, room = [], body.h
    for event in reversed(with_gains_merged(view.log[: len(view.log) - back][-MOST_ROWS:])):
        if not (line := view.say.event(event)):
            continue
        heading = event.kind == "phase"
        height = canvas.measure(line, theme.SMALL, body.w, bold=heading)[1] + 1
        if (room := room - height) < 0:
            break
        rows.append((event, line, height, heading))
    groups: list[tuple[Box, list[Event]]] = []
    for event, line, height, heading in reversed(rows):
        row, body = body.cut_top(height)
        if heading:
            canvas.fill(row.inset(-4, 0), theme.faded(theme.GOLD, 40), theme.faded(theme.GOLD, 0), 4, across=True)
        canvas.text(line, row, theme.SMALL, theme.GOLD if heading else theme.TEXT, bold=heading, elide=True)
        groups.append((row, [event]))
        if len(groups) > 1 and groups[-2][0].h < TARGET:
            _join_last(groups)
    if len(groups) > 1 and groups[-1][0].h < TARGET:
        _join_last(groups)
    for row, events in groups:
        view.piece("log.entry", row.cut_top(max(row.h, TARGET))[0], partial(_in_words, view, events))


def _join_last(groups: list[tuple[Box, list[Event]]]) -> None:
    """One line is too thin to point at, so it shares a target with its neighbour."""
    (upper, earlier), (lower, later) = groups[-2:]
    groups[-2:] = [(upper._replace(h=upper.h + lower.h), earlier + later)]


def _in_words(view: View, events: list[Event]) -> Tip:
    return Tip(view.say("tip.log.title"), [view.say.event(event) for event in events])
