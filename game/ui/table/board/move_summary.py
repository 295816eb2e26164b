"""A seat's move in one sentence: where it went and what came of that. The log has the costs and the dice."""

from collections.abc import Sequence

from game.core.text import has, joined
from game.kit.text import unmarked
from game.rules.events import Event
from game.session.wording import Wording
from game.ui.table.controller.playback import with_gains_merged

BETWEEN_MOVES = ("turn_ended", "phase")
MOST_LETTERS = 130  # The prompt bar holds no more. The earliest deeds give way, as a turn ends with its main one.


def last_move(say: Wording, log: Sequence[Event], who: int | None = None) -> str:
    """That seat's latest; or, given none, anyone's latest in this phase. Empty if there is none."""
    found: list[Event] = []
    for event in reversed(log):
        if event.kind in BETWEEN_MOVES:
            if found or (who is None and event.kind == "phase"):
                break
        elif has(f"deed.{event.kind}"):
            who = event.values["seat"] if who is None else who
            if event.values["seat"] == who:
                found.append(event)
            elif found:
                break
    parts = [say(f"deed.{event.kind}", **event.values) for event in with_gains_merged(found[::-1])]
    while len(parts) > 1 and len(unmarked(joined(parts))) > MOST_LETTERS:
        del parts[0]
    return say("moment.deeds", seat=who, deeds=joined(parts)) if parts else ""
