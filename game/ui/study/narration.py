"""Says what a move did. It uses only the open log, and no secret pick's command."""

from collections.abc import Sequence

from game.core.history import Move
from game.kit import theme
from game.kit.canvas import Canvas
from game.rules import engine
from game.rules.commands import SKIP
from game.rules.events import Event
from game.rules.state import State
from game.session.wording import Wording
from game.ui.table.controller.playback import with_gains_merged


def sentences(say: Wording, move: Move[State], events: Sequence[Event]) -> list[str]:
    """What a move did, for the replay."""
    lines = [line for event in with_gains_merged(events) if (line := _sentence(say, event))]
    asked = engine.decision(move.before)
    assert asked is not None
    if asked.secret and not move.before.opponent:
        return [say("replay.did.secret", seat=move.seat), *lines]
    if move.command == SKIP:
        return [say("replay.did.skip", seat=move.seat), *lines]
    if lines:
        return lines
    if asked.kind == "construct":
        return [say("replay.did.construct", seat=move.seat, tile=move.command.args[0])]
    if asked.act.source:
        return [say("replay.did.use", seat=move.seat, source=asked.act.source)]
    return [say("replay.did.choose", seat=move.seat)]


def _sentence(say: Wording, event: Event) -> str:
    """The log's headings are no sentences, and only a new Era needs telling."""
    if event.kind != "phase":
        return say.event(event)
    return say("replay.new_era", era=event.values["era"]) if event.values["phase"] == "preparation" else ""


def fitted(canvas: Canvas, say: Wording, lines: Sequence[str], width: float) -> str:
    """As many as the prompt bar's two rows hold."""
    room = canvas.measure("Aa\nAa", theme.BODY)[1]
    for count in range(len(lines), 0, -1):
        text = " ".join([*lines[:count], *[say("replay.more", count=len(lines) - count)] * (count < len(lines))])
        if canvas.measure(text, theme.BODY, width, bold=True)[1] <= room:
            return text
    return say("replay.see_log")
