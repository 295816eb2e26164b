"""What happened, as data. The window turns it into text and motion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.catalog.modules import event_kind

if TYPE_CHECKING:
    from game.rules.state import State


# These show something that no player knew before. A module declares its own.
REVEALS = frozenset(
    {
        "superproject_revealed", "pools_filled", "building_revealed", "paradox_rolled", "warped", "warped_nothing",
        "research_rolled", "impact", "chronobot_rolled", "chronobot_warped", "cube_rolled", "cards_dealt",
    }
)  # fmt: skip


@dataclass(slots=True)
class Event:
    kind: str
    values: Mapping[str, Any]
    view: "State | None" = field(default=None, compare=False, repr=False)  # The table just after it.

    @property
    def reveals(self) -> bool:
        return (self.kind in REVEALS or event_kind(self.kind).reveals) and not self.values.get("open")


@dataclass(slots=True)
class Journal:
    views: bool = False
    events: list[Event] = field(default_factory=list)
