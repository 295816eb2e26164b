"""The trays that report what has befallen everyone: the Paradox rolls, the Warp, the Impact and a module's own."""

import math
from collections.abc import Sequence
from functools import partial

from game.catalog.modules import event_kind
from game.kit import theme
from game.kit.canvas import CENTRE
from game.kit.geometry import Box
from game.rules import board
from game.rules.events import Event
from game.session.wording import Wording
from game.ui import style
from game.ui.table.board import pieces
from game.ui.table.board.tray import CARD, ROOM
from game.ui.table.board.view import Tray, View
from game.ui.table.controller.playback import Moment

# The base game's events that each report lists. A module's events name their own report.
LISTED = {
    "paradox": ("paradox_rolled", "anomaly", "chronobot_reason", "chronobot_unwarped"),
    "warp": ("chronobot_warped", "warped", "warped_nothing", "short", "anomaly", "warp_returned", "building_lost"),
    "draft": ("first_player",),
    "game_over": ("capital_fell", "last_era", "repaid"),
}
ROW = 40
MOST_ROWS = 10
NARROW = 620  # This leaves a module's landmark in view.
ROLLS = 44  # The height of a seat's row of Paradox rolls.


def tray(moment: Moment, say: Wording) -> Tray:
    """The tray for a moment that is a report."""
    title, listed = say(f"moment.{moment.kind}.title"), LISTED.get(moment.kind, ())
    if moment.kind == "impact":
        return Tray(title, NARROW, ROOM, _impact)
    events = [event for event in moment.events if event.kind in listed or event_kind(event.kind).report == moment.kind]
    if rolls := [event for event in events if event.kind == "paradox_rolled"]:
        return _paradox_tray(title, rolls, [event for event in events if event.kind != "paradox_rolled"])
    events = events or list(moment.events[-1:])
    columns = 1 if len(events) * ROW <= ROOM or moment.kind == "draft" else 2 + (len(events) > 2 * MOST_ROWS)
    width = 900 if moment.kind == "draft" else NARROW if columns == 1 else 460 * columns
    draw = partial(_lines, events, columns, columns > 1 or moment.kind == "draft")
    return Tray(title, width, math.ceil(len(events) / columns) * ROW, draw)


def _lines(events: Sequence[Event], columns: int, brief: bool, view: View, body: Box) -> None:
    cells = [cell for column in body.columns(columns, 12) for cell in column.rows(math.ceil(len(events) / columns))]
    for event, cell in zip(events, cells, strict=False):
        mark, words = cell.cut_left(cell.h, 10)
        own = view.emblem(event.values["seat"]) if "seat" in event.values else "icons/end_game"
        icon = "anomaly" if event.kind == "anomaly" else event_kind(event.kind).icon
        view.canvas.sprite(f"icons/{icon}" if icon else own, mark.inset(5))
        view.canvas.text((view.brief if brief else view.say).event(event), words.inset(0, -1), 21, elide=True)


def _paradox_tray(title: str, rolls: Sequence[Event], outcomes: Sequence[Event]) -> Tray:
    """A row for each seat that rolled and a column for each Era, then what came of it."""
    seats, eras = ([*dict.fromkeys(roll.values[key] for roll in rolls)] for key in ("seat", "era"))
    eras.sort()
    rest = [event for event in outcomes if event.kind != "anomaly" or event.values["seat"] not in seats]

    def draw(view: View, body: Box) -> None:
        canvas, (head, body) = view.canvas, body.cut_top(24)
        table, below = body.cut_top(ROLLS * len(seats))
        rows = dict(zip(seats, table.rows(len(seats), 2), strict=True))

        def cells(row: Box) -> dict[int, Box]:
            return dict(zip(eras, row.cut_left(210)[1].cut_right(190)[1].spread(len(eras), 66, row.h), strict=True))

        for era, cell in cells(head).items():
            canvas.text(view.say("table.era", era=era), cell, theme.SMALL, theme.MUTED, bold=True, align=CENTRE)
        for who, row in rows.items():
            seat = view.state.seats[who]
            canvas.fill(row, CARD, radius=8)
            name = f"{style.glyph(seat.path)} {view.names[who]}"
            canvas.text(name, row.cut_left(210)[0].inset(8, 6), 21, view.colour(who), bold=True, elide=True)
            counts = {"have": seat.paradoxes, "limit": board.paradox_limit(view.state, seat)}
            # An Anomaly clears the Paradoxes at once, and may be told of only when it has been placed.
            struck = seat.paradoxes < sum(roll.values["count"] for roll in rolls if roll.values["seat"] == who)
            key, mark = ("anomaly", "anomaly") if struck else ("now", "paradox")
            result = view.say(f"moment.paradox.{key}", mark=style.glyph(mark), **counts)
            canvas.text(result, row.cut_right(190)[0], 21, theme.LOSS if struck else theme.TEXT, align=CENTRE)
        for index, roll in enumerate(rolls):
            die = cells(rows[roll.values["seat"]])[roll.values["era"]].middle(ROLLS - 5)
            pieces.die(canvas, die, str(roll.values["count"]))
            view.explain(f"die.{index}", die, "phase.paradox")
        if rest:
            _lines(rest, 1, True, view, below)

    return Tray(title, max(NARROW, 400 + 70 * len(eras)), 24 + ROLLS * len(seats) + ROW * len(rest), draw)


def _impact(view: View, body: Box) -> None:
    picture, words = body.cut_left(230, 18)
    view.canvas.fill(picture, (60, 14, 30), (190, 70, 30), 10)
    view.canvas.sprite("districts/council_impact", picture.cut_bottom(160)[0])
    view.canvas.sprite("pieces/asteroid", Box(picture.right - 104, picture.y, 104, 104))
    view.canvas.text(view.say("moment.impact.text"), words, theme.HEADING, down=CENTRE)
