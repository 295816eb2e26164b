"""Anachrony's events."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from game.catalog.modules import event_kind
from game.core.events import BaseEvent, BaseJournal

if TYPE_CHECKING:
    from game.rules.state import State  # noqa: F401


# These show something that no player knew before. A module declares its own.
REVEALS = frozenset(
    {
        "superproject_revealed", "pools_filled", "building_revealed", "paradox_rolled", "warped", "warped_nothing",
        "research_rolled", "impact", "chronobot_rolled", "chronobot_warped", "cube_rolled", "cards_dealt",
    }
)  # fmt: skip


class Event(BaseEvent["State"]):
    __slots__ = ()

    @property
    def reveals(self) -> bool:
        return (self.kind in REVEALS or event_kind(self.kind).reveals) and not self.values.get("open")


class Journal(BaseJournal[Event]):
    __slots__ = ()

    def note(self, kind: str, values: Mapping[str, Any]) -> None:
        self.events.append(Event(kind, values))
