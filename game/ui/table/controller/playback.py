"""Splits what one command set off into moments that are shown one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.catalog.modules import EVENTS
from game.rules.events import Event
from game.rules.payment import total
from game.rules.state import State

# A moment's kind, by an event in it. The first match wins, and the modules' reports come between these two.
FIRST_KINDS = {"turn_ended": "turn", "final_score": "game_over", "impact": "impact", "paradox_rolled": "paradox"}
LAST_KINDS = {
    "phase": "phase", "chronobot_rolled": "chronobot", "chronobot_reason": "chronobot", "chronobot_warped": "chronobot",
}  # fmt: skip
OTHERWISE = "warp"  # A reveal, or the rest of one that a choice interrupted.
MERGED = ("paradox", "warp")
SECONDS = {"phase": 1.1, "chronobot": 3.0, "turn": 1.4}  # Any other kind is a report.
REPORT_SECONDS, BIG_SECONDS = 4.0, 2.2
STOPS = ("impact", "game_over", "draft")  # These reports always wait for Continue.
PERSONAL = ("paradox_rolled", "anomaly", "short", "building_lost")  # So does one where these befall a person.
BIG = ("collapsed", "evacuated", "anomaly", "built")  # Their motion needs time.


@dataclass(frozen=True)
class Moment:
    kind: str
    events: tuple[Event, ...]
    view: State
    after: int  # How many events are still to come.

    @property
    def is_report(self) -> bool:
        """Whether it is told in a tray."""
        return self.kind not in SECONDS

    @property
    def seconds(self) -> float:
        """How long it is shown, unless it waits."""
        return max(SECONDS.get(self.kind, REPORT_SECONDS), BIG_SECONDS * any(e.kind in BIG for e in self.events))

    def waits_for(self, people: Sequence[int]) -> bool:
        """Whether it stays on screen until one of them presses Continue."""
        theirs = (event.kind in PERSONAL and event.values["seat"] in people for event in self.events)
        return self.kind in STOPS or (self.is_report and any(theirs))


def with_gains_merged(events: Sequence[Event]) -> list[Event]:
    """One gain after another, such as a Scientist's extra Water, reads better as their sum."""
    merged: list[Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if last and event.kind == last.kind == "gained" and event.values["seat"] == last.values["seat"]:
            merged[-1] = Event(last.kind, {**last.values, "goods": total(last.values["goods"], event.values["goods"])})
        else:
            merged.append(event)
    return merged


def moments(events: Sequence[Event]) -> list[Moment]:
    """Events after the last view need no moment: the table itself shows them."""
    found: list[Moment] = []
    reports = {name: declared.report for name, declared in EVENTS.items() if declared.opens_report}
    kinds, start = {**FIRST_KINDS, **reports, **LAST_KINDS}, 0
    for end, event in enumerate(events, 1):
        if event.view is None or event.kind == "no_paradox":  # A Paradox phase with no rolls joins the next moment.
            continue
        part, start = tuple(events[start:end]), end
        kind = next((kind for name, kind in kinds.items() if any(event.kind == name for event in part)), OTHERWISE)
        if kind in MERGED and found and found[-1].kind == kind:
            part = found.pop().events + part
        found.append(Moment(kind, part, event.view, len(events) - end))
    return found
