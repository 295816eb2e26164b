"""What happened, as data. The window turns it into text and motion."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

S = TypeVar("S")
E = TypeVar("E", bound="BaseEvent[Any]")


@dataclass(slots=True)
class BaseEvent(Generic[S]):
    kind: str
    values: Mapping[str, Any]
    view: S | None = field(default=None, compare=False, repr=False)  # The table just after it.

    @property
    def reveals(self) -> bool:
        """Whether it shows something that no player knew before."""
        raise NotImplementedError


@dataclass(slots=True)
class BaseJournal(Generic[E]):
    views: bool = False
    events: list[E] = field(default_factory=list)

    def note(self, kind: str, values: Mapping[str, Any]) -> None:
        """Add an event of the game's own class."""
        raise NotImplementedError


class Journaled:
    """A state whose rules tell of what they do. With no journal, as in a search, that costs next to nothing."""

    __slots__ = ()
    journal: BaseJournal[Any] | None

    def copy(self) -> Any:
        """An independent state."""
        raise NotImplementedError

    def tell(self, kind: str, /, **values: object) -> None:
        """Log an event, if this state has a journal."""
        if self.journal:
            self.journal.note(kind, values)

    def pause(self) -> None:
        """Mark a moment for the table to show before play runs on."""
        if self.journal and self.journal.views and self.journal.events:
            self.journal.events[-1].view = self.copy()
