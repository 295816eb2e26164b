"""What every part of the table draws from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Literal

from game.catalog.vocabulary import Bundle
from game.kit import theme
from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
from game.kit.widgets import Button
from game.rules.events import Event
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style


@dataclass(frozen=True)
class Pick:
    """What choosing a piece would do, or why it cannot be chosen."""

    action: Callable[[], None] | None = None
    refusal: str = ""
    note: str = ""
    chosen: bool = False
    preview: Callable[[], list[str]] = list  # What it would pay and gain.
    quiet: bool = False  # It can be used, but is not what the prompt asks for.


NO_PICK = Pick()
PickState = Literal["", "refused", "quiet", "offered"]


@dataclass(frozen=True)
class Prompt:
    """One sentence saying who decides what, and the ways to answer it."""

    sentence: str
    picks: Mapping[str, Pick] = field(default_factory=dict)  # By the name of the piece.
    buttons: Sequence[Button] = ()
    tray: Callable[["View", Box], None] | None = None
    lower: Button | None = None  # Puts the tray away, to show the board under it.
    shopper: int | None = None  # What this seat could afford is marked.
    powering: Mapping[int, Bundle] | None = None  # Exosuit hexes picked so far, with what pays for each.
    aside: bool = False  # The tray lies over the log, as the choice depends on the main board.
    pools: bool = False  # The tray repeats the pools that it covers, as the choice depends on them.
    siting: str = ""  # The Superproject that is being given two spots.


@dataclass
class PartRecording:
    """What a part that is being kept has asked about the picks, and the pieces that it has drawn."""

    asked: dict[str, PickState] = field(default_factory=dict)
    pieces: list[tuple[Any, ...]] = field(default_factory=list)


@dataclass(frozen=True)
class View:
    canvas: Canvas
    state: State
    log: Sequence[Event]
    say: Wording  # Goods as icon and words.
    brief: Wording  # Goods as icons alone.
    names: Sequence[str]
    prompt: Prompt
    mover: int | None
    carried: str = ""  # The Worker in hand.
    scores: bool = True  # Whether running scores show.
    recording: PartRecording | None = None

    @cached_property
    def constants(self) -> object:
        """All that stays the same throughout a game."""
        state = self.state
        seats = [(seat.path, seat.board, seat.evacuation) for seat in state.seats]
        words = self.say.names, self.say.decorate, self.brief.decorate, self.names
        return id(state.catalog), state.catalog, words, seats, state.modules, state.difficulty

    def colour(self, who: int) -> Colour:
        """The colour of a seat's Path."""
        return style.path_colour(self.state.seats[who].path)

    def emblem(self, who: int) -> str:
        """The sprite of a seat's Path."""
        return f"icons/{self.state.seats[who].path}"

    def inert(self) -> "View":
        """For a board that is only being looked at."""
        return replace(self, prompt=Prompt(""), carried="")

    def pick_state(self, name: str) -> PickState:
        """Whether the prompt offers or refuses a target. The answer joins the drawing's cache key."""
        pick = self.prompt.picks.get(name)
        pick_state: PickState = (
            "" if not pick else "refused" if not pick.action else "quiet" if pick.quiet else "offered"
        )
        if self.recording:
            self.recording.asked[name] = pick_state
        return pick_state

    def offered(self, name: str) -> bool:
        """Whether clicking the target would answer the prompt."""
        return self.pick_state(name) in ("quiet", "offered")

    def refused(self, name: str) -> bool:
        """Whether the target belongs to the prompt but is not legal."""
        return self.pick_state(name) == "refused"

    def piece(
        self,
        name: str,
        box: Box,
        tip: Callable[[], Tip],
        radius: float = 8,
        glow: bool = True,
        hexagon: Box | None = None,
    ) -> None:
        """Make what was just drawn explain itself, and glow if it can be chosen."""
        if self.recording:
            self.recording.pieces.append((name, box, tip, radius, glow, hexagon))
            return
        pick = self.prompt.picks.get(name, NO_PICK)
        if pick.chosen and hexagon:
            self.canvas.hexagon(hexagon.inset(-4), theme.GOLD, 5)
        elif pick.chosen:
            self.canvas.glow(box, theme.GOLD, radius)
        elif pick.action and glow and pick.quiet:
            self.canvas.outline(box, theme.GLOW, 2, radius)
        elif pick.action and glow:
            self.canvas.glow(box, radius=radius)
        explained = partial(_with_pick, tip, pick)
        self.canvas.target(
            Target(name, box, pick.action, explained, pick.refusal, radius, region=self.canvas.region, hexagon=hexagon)
        )

    def explain(self, name: str, box: Box, key: str, /, **values: object) -> None:
        """A piece whose tip is a fixed entry with a `title` and a `text`."""
        say = self.say
        self.piece(name, box, lambda: Tip(say(f"tip.{key}.title", **values), [say(f"tip.{key}.text", **values)]))


def _with_pick(tip: Callable[[], Tip], pick: Pick) -> Tip:
    plain = tip()
    more = (tinted(line, theme.GLOW) for line in (*pick.preview(), pick.note) if line)
    return replace(plain, lines=[*plain.lines, *more], warning=pick.refusal or plain.warning)
