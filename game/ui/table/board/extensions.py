"""How a module adds to the table. Its `table.py` has an `EXTENSION`, which overrides what it needs of this class."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from game.catalog.modules import in_play
from game.kit.geometry import Box
from game.kit.motion import Effect
from game.rules.events import Event
from game.rules.state import State
from game.ui.table.board.view import Prompt, View

if TYPE_CHECKING:
    from game.ui.table.animation.event_animations import EventAnimations
    from game.ui.table.prompts.question import Question


class Badge(NamedTuple):
    """A count with an icon, beside a seat's goods."""

    name: str  # Of its target, its icon and its entry under `tip`.
    number: int
    tip_values: Mapping[str, object]


class Landmark(NamedTuple):
    """A module's district, at the right of the Outback. The table draws its name and its action's hexes."""

    action: str
    sprite: str
    width: float = 170


class WarpSlots(NamedTuple):
    """Fixed places for one Era's Warp tiles."""

    printed: tuple[str | None, ...]  # What each slot shows while it is empty.
    filled: Sequence[tuple[int, str, int]]  # The seat, face and slot of each Warp tile.


class TableExtension:
    """A module's part of the table. By default it adds nothing."""

    landmarks: tuple[Landmark, ...] = ()
    timeline_height: float = 0  # Of its row under the Timeline.
    pieces: tuple[str, ...] = ()  # How the names of its targets start, if they look clickable.

    def draw_landmark(self, view: View, box: Box, action: str) -> None:
        """Draw whatever else one of its landmarks shows, in the room above its name. Its hexes stand in the middle."""

    def draw_under_era(self, view: View, box: Box, era: int) -> None:
        """Draw its row of the Timeline under one Era."""

    def draw_under_impact(self, view: View, box: Box) -> None:
        """Draw under the Impact tile, in the height that all the modules' rows take together."""

    def badges(self, view: View, who: int) -> Iterable[Badge]:
        """What to show beside this seat's goods."""
        return ()

    def warp_slots(self, state: State, era: int) -> WarpSlots | None:
        """Where this Era's Warp tiles lie, if the module gives them fixed places."""
        return None

    def draw_empty_slot(self, view: View, box: Box, era: int, slot: int) -> None:
        """Draw one of its `warp_slots`."""

    def prompt(self, question: "Question[Any]") -> Prompt | None:
        """The prompt for one of its own decisions. None for any other."""
        return None

    def animate(self, animations: "EventAnimations", event: Event) -> Iterable[Effect] | None:
        """The motion for one of its own events. None leaves the event to the table."""
        return None


def extensions(state: State) -> tuple[TableExtension, ...]:
    """Those of the modules in this game."""
    return _extensions(state.modules)


@cache
def _extensions(modules: tuple[str, ...]) -> tuple[TableExtension, ...]:
    return tuple(part.EXTENSION for module in in_play(modules) if (part := module.part("table")))
