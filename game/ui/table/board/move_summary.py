"""A seat's move in one sentence: where it went and what came of that. The log has the costs and the dice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.catalog.modules import EVENTS
from game.core.text import has, joined
from game.kit.text import unmarked
from game.rules.events import Event
from game.session.wording import Wording
from game.ui.table.controller.playback import with_gains_merged

BETWEEN_MOVES = ("turn_ended", "phase")
MOST_LETTERS = 110  # The prompt bar holds no more. The first deeds are dropped, as a turn ends with its main one.
RECAP_LETTERS = 54
TURNS = ("placed", "passed", "free_action", "chronobot_rolled", *(kind for kind, own in EVENTS.items() if own.turn))
# A move is told by the first of these that it has, but a turn by its deeds if there are any.
HEADLINES = (
    "evacuated", "anomaly", "paradox_rolled", "warped", "warped_nothing", "chronobot_warped", "chronobot_unwarped",
    *TURNS,
)  # fmt: skip


class Move(NamedTuple):
    """All that one seat did at a stretch."""

    seat: int
    events: Sequence[Event]

    @property
    def space(self) -> str:
        """Where it placed its Worker or Exosuit, if it did."""
        return next((e.values["space"] for e in self.events if e.kind in ("placed", "chronobot_placed")), "")


def _moves_backwards(log: Sequence[Event]) -> Iterator[Move]:
    who, found = -1, list[Event]()
    for event in reversed(log):
        seat = event.values.get("seat", who)
        if who >= 0 and (event.kind in BETWEEN_MOVES or seat != who or found[-1].kind == "chronobot_rolled"):
            yield Move(who, found[::-1])
            who, found, seat = -1, [], event.values.get("seat", -1)
        if event.kind in BETWEEN_MOVES:
            found = []
        else:
            who, found = seat, [*found, event]
    if who >= 0:
        yield Move(who, found[::-1])


def moves_since(log: Sequence[Event], reader: int, most: int) -> list[Move]:
    """The other seats' latest moves since the reader's last turn. The turn that the reader is taking does not count."""
    found: list[Move] = []
    for move in _moves_backwards(log):
        kinds = {event.kind for event in move.events}
        if len(found) == most or (found and move.seat == reader and not kinds.isdisjoint(TURNS)):
            break
        if move.seat != reader and not kinds.isdisjoint((*HEADLINES, "powered", "leader_chosen")):
            found.append(move)
    return found[::-1]


def headline(say: Wording, move: Move) -> str:
    """What came of a move, in a line."""
    first = {e.kind: e for e in sorted(move.events, key=lambda event: event.values.get("count", 0))}
    told = next((first[kind] for kind in HEADLINES if kind in first), None)
    deeds = [
        e for e in with_gains_merged(move.events) if has(f"deed.{e.kind}") and e.kind not in ("placed", "free_action")
    ]
    on_a_turn = told and (told.kind in TURNS or (told.kind == "anomaly" and not first.keys().isdisjoint(TURNS)))
    if told and not (deeds and on_a_turn):
        return say.event(told)
    parts = [(event.kind, say(f"deed.{event.kind}", **event.values)) for event in deeds]
    parts += [("anomaly", say("table.suffered"))] * ("anomaly" in first)
    if move.space in say.catalog.tiles:  # Its picture alone would not say which.
        parts.insert(0, ("placed", say("deed.free_action", source=move.space)))
    # The rest is left to its tip. Gains go first, and then the earliest deeds.
    while len(parts) > 1 and sum(len(unmarked(words)) + 5 for _, words in parts) > RECAP_LETTERS:
        parts.remove(min(parts, key=lambda part: (part[0] != "gained", part[0] == "placed" and "anomaly" in first)))
    return say("moment.deeds", seat=move.seat, deeds=joined((words for _, words in parts), "and_then"))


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
    while len(parts) > 1 and len(unmarked(joined(parts, "and_then"))) > MOST_LETTERS:
        del parts[0]
    return say("moment.deeds", seat=who, deeds=joined(parts, "and_then")) if parts else ""
