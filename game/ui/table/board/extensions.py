"""How a module adds to the table. Its `table.py` has an `EXTENSION`, which overrides what it needs of this class."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from game.catalog.modules import in_play
from game.kit.canvas import Tip
from game.kit.geometry import Box
from game.kit.motion import Effect
from game.rules.commands import Command
from game.rules.events import Event
from game.rules.state import State
from game.ui.table.board.render_cache import PartView
from game.ui.table.board.view import Pick, Prompt, View

if TYPE_CHECKING:
    from game.ui.table.animation.event_animations import EventAnimations
    from game.ui.table.prompts.question import Question


class Badge(NamedTuple):
    """A count with an icon, beside a seat's goods."""

    name: str  # Of its target, its icon and its entry under `tip`.
    number: int
    tip_values: Mapping[str, object]


class Landmark(NamedTuple):
    """A module's district, at the right of the Outback or the Capital. The table draws its name and its hexes."""

    action: str
    sprite: str
    width: float = 170
    in_capital: bool = False
    margin: float = 0  # At each side of its name, for pieces of its own.


class Chip(NamedTuple):
    """A small card, on the shelf under the Timeline or in a seat's annex."""

    name: str  # Of its target. If that is one of the seat's cards, its Worker or its Free Action is shown too.
    sprite: str
    title: str
    icons: str  # Two lines at most. They take the title's place if they do not fit on one.
    tip: Callable[[], Tip]
    width: float = 200  # Less where they crowd.


class EraToken(NamedTuple):
    """A seat's piece that lies among an Era's Warp tiles."""

    name: str
    view: PartView
    tip: Callable[[], Tip]  # Its first line is also in the Era's tip.


class WarpSlots(NamedTuple):
    """Fixed places for one Era's Warp tiles."""

    printed: tuple[str | None, ...]  # What each slot shows while it is empty.
    filled: Sequence[tuple[int, str, int]]  # The seat, face and slot of each Warp tile.


class TableExtension:
    """A module's part of the table. By default it adds nothing."""

    landmarks: tuple[Landmark, ...] = ()
    timeline_height: float = 0  # Of its row under the Timeline.
    has_annex: bool = False  # It needs the strip above a seat's board.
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

    def shelf(self, view: View) -> Iterable[Chip]:
        """What it has on offer to everyone."""
        return ()

    def annex(self, view: View, who: int) -> Iterable[Chip]:
        """What it adds to a seat's board, if it `has_annex`."""
        return ()

    def hex_face(self, state: State, space: str) -> str | None:
        """The icons on one of its own empty hexes."""
        return None

    def hex_notes(self, view: View, space: str) -> Iterable[str]:
        """More for the tip of a hex."""
        return ()

    def draw_anomaly(self, view: View, box: Box, who: int, index: int) -> bool:
        """Draw a player's Anomaly in place of the plain one, and say so."""
        return False

    def era_tokens(self, view: View, era: int) -> Iterable[EraToken]:
        """Its pieces among this Era's Warp tiles."""
        return ()

    def loan_tip(self, view: View, who: int, tile: str) -> Tip | None:
        """The tip of one of its own Warp tiles."""
        return None

    def turn_picks(self, question: "Question[Any]") -> Mapping[str, Pick]:
        """What else can be clicked on a turn, by the name of the piece."""
        return {}

    def answer_name(self, question: "Question[Any]", command: Command) -> str | None:
        """What one of its commands chooses, in words, for `{answer}` in a suggestion."""
        return None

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
