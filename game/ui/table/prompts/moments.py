"""The prompt while the table shows what has happened."""

import math
from collections.abc import Callable

from game.catalog.modules import event_kind
from game.kit import theme
from game.kit.canvas import CENTRE
from game.kit.geometry import Box
from game.kit.text import unmarked
from game.kit.widgets import Button
from game.rules.events import Event
from game.session.wording import Wording
from game.ui.table.board import pieces
from game.ui.table.board.move_summary import last_move
from game.ui.table.board.tray import ROOM
from game.ui.table.board.view import Prompt, Tray, View
from game.ui.table.controller.play import Play
from game.ui.table.controller.playback import Moment

# The base game's events that each report lists. A module's events name their own report.
LISTED = {
    "paradox": ("paradox_rolled", "anomaly", "chronobot_reason", "chronobot_unwarped"),
    "warp": ("chronobot_warped", "warped", "warped_nothing", "short", "anomaly", "warp_returned", "building_lost"),
    "draft": ("first_player",),
    "game_over": ("capital_fell", "last_era", "repaid"),
}
PREFERENCES = (  # These reasons are left to the log.
    "building", "superproject", "superproject_2020", "recruit", "mine", "most_held", "lacking_shape", "council",
    "minimum", "extra_turn", "none_to_mark",
)  # fmt: skip
ASIDES = ("building_revealed", "chronobot_placed", "token_pushed")
ROW = 40
MOST_ROWS = 10
MOST_LETTERS = 220


def shown(play: Play, moment: Moment, say: Wording, brief: Wording, go_on: Callable[[], None]) -> Prompt:
    """The prompt while the table shows something that has happened."""
    if moment.is_report:
        tray = Tray(say("moment.impact.title"), 660, 130, _impact) if moment.kind == "impact" else _report(moment, say)
        buttons = [Button("continue", say("button.continue"), go_on, True)]
        return Prompt(say(f"moment.{moment.kind}.prompt"), buttons=buttons, tray=tray)
    if moment.kind == "phase":
        values = {"era": moment.view.era, "phase": moment.view.phase, "about": say(f"moment.phase.{moment.view.phase}")}
        return Prompt(say("moment.phase.prompt", **values))
    if moment.kind == "chronobot":
        start = next(i for i, event in enumerate(moment.events) if event.kind.startswith("chronobot"))
        events = [
            event
            for event in moment.events[start:]
            if event.kind not in ASIDES and event.values.get("reason") not in PREFERENCES
        ]
        return Prompt(_summary([brief.event(event) for event in events]))
    move, undo = last_move(brief, play.log, play.mover), play.next_undo()
    if not play.held:
        return Prompt(move)
    sentence = say("moment.held", last=move) if undo and not undo.seen else move
    return Prompt(sentence, buttons=[Button("end_turn", say("button.end_turn"), go_on, True, say("tip.end_turn"))])


def _summary(sentences: list[str]) -> str:
    """As many as the bar holds. The log has them all."""
    while len(sentences) > 1 and len(unmarked(" ".join(sentences))) > MOST_LETTERS:
        del sentences[-1]
    return " ".join(sentences)


def thinking(play: Play, brief: Wording) -> Prompt:
    """The move before stays to be read."""
    return Prompt(brief("moment.computer", last=last_move(brief, play.log), seat=play.mover).strip())


def _report(moment: Moment, say: Wording) -> Tray:
    listed = LISTED.get(moment.kind, ())
    events = [e for e in moment.events if e.kind in listed or event_kind(e.kind).report == moment.kind] or list(
        moment.events[-1:]
    )
    columns = 1 if len(events) * ROW <= ROOM or moment.kind == "draft" else 2 + (len(events) > 2 * MOST_ROWS)
    rows = math.ceil(len(events) / columns)

    def draw(view: View, body: Box) -> None:
        cells = [cell for column in body.columns(columns, 12) for cell in column.rows(rows)]
        for event, cell in zip(events, cells, strict=False):
            _row(view, cell, event, columns > 1 or moment.kind == "draft")

    width = 900 if moment.kind == "draft" else 660 if columns == 1 else 460 * columns
    return Tray(say(f"moment.{moment.kind}.title"), width, rows * ROW, draw)


def _row(view: View, box: Box, event: Event, brief: bool) -> None:
    mark, words = box.cut_left(box.h, 10)
    if event.kind == "paradox_rolled":
        pieces.die(view.canvas, mark.inset(2), str(event.values["count"]))
        rolls = sum(target.name.startswith("die.") for target in view.canvas.targets)
        view.explain(f"die.{rolls}", mark.inset(2), "phase.paradox")
    else:
        own = view.emblem(event.values["seat"]) if "seat" in event.values else "icons/end_game"
        icon = "anomaly" if event.kind == "anomaly" else event_kind(event.kind).icon
        view.canvas.sprite(f"icons/{icon}" if icon else own, mark.inset(5))
    view.canvas.text((view.brief if brief else view.say).event(event), words.inset(0, -1), 21, elide=True)


def _impact(view: View, body: Box) -> None:
    rock, words = body.cut_left(130, 16)
    view.canvas.sprite("pieces/asteroid", rock)
    view.canvas.text(view.say("moment.impact.text"), words, theme.HEADING, down=CENTRE)
