"""What every part of the table draws from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, NamedTuple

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
    goal: bool = False  # It starts a move from the far end. Most of the table can, so it is not marked.


NO_PICK = Pick()
PickState = Literal["", "refused", "quiet", "offered", "chosen"]


class Tray(NamedTuple):
    """A panel in the Outback's place, for what has no piece on the table."""

    title: str
    w: float  # Of the room that it needs inside.
    h: float
    draw: Callable[["View", Box], None]
    pools: bool = False  # The choice depends on the pools, so it repeats any that it covers.


class Alternative(NamedTuple):
    """One of several moves that are set side by side in the sky."""

    move: str
    verdict: str
    why: str
    chosen: bool
    choose: Callable[[], None]


@dataclass(frozen=True)
class Prompt:
    """One sentence saying who decides what, and the ways to answer it."""

    sentence: str
    picks: Mapping[str, Pick] = field(default_factory=dict)  # By the name of the piece.
    buttons: Sequence[Button] = ()
    tray: Tray | None = None
    lower: Button | None = None  # Puts the tray away, to show the districts under it.
    shopper: int | None = None  # Prices are given for this seat.
    affordable: Collection[str] = ()  # The tiles that it could pay for.
    powering: Mapping[int, Bundle] | None = None  # Exosuit hexes picked so far, with what pays for each.
    prices: bool = False  # The choice depends on what the Superprojects cost.
    alternatives: Sequence[Alternative] = ()
    siting: str = ""  # The Superproject that is being given two spots.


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
    all_prices: bool = False  # Whether all the small print shows.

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
        """Whether the prompt offers or refuses a target."""
        pick = self.prompt.picks.get(name)
        if not pick or (pick.goal and not pick.chosen):
            return ""
        return "chosen" if pick.chosen else "refused" if not pick.action else "quiet" if pick.quiet else "offered"

    def offered(self, name: str) -> bool:
        """Whether clicking the target would answer the prompt."""
        return self.pick_state(name) in ("quiet", "offered", "chosen")

    def light(self, name: str) -> Colour | None:
        """The colour of the light under a figure or platform that can be chosen."""
        return {"chosen": theme.GOLD, "offered": theme.GLOW}.get(self.pick_state(name))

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
        pick = self.prompt.picks.get(name, NO_PICK)
        if pick.chosen and glow:
            self.canvas.glow(box, theme.GOLD, radius)
        elif pick.action and glow and pick.quiet and not pick.goal:
            self.canvas.outline(box, theme.GLOW, 2, radius)
        elif pick.action and glow and not pick.goal:
            self.canvas.glow(box, radius=radius)
        explained = tip if pick is NO_PICK else partial(_with_pick, tip, pick)
        self.canvas.target(Target(name, box, pick.action, explained, pick.refusal, radius, hexagon=hexagon))

    def explain(self, name: str, box: Box, key: str, /, **values: object) -> None:
        """A piece whose tip is a fixed entry with a `title` and a `text`."""
        say = self.say
        self.piece(name, box, lambda: Tip(say(f"tip.{key}.title", **values), [say(f"tip.{key}.text", **values)]))


def _with_pick(tip: Callable[[], Tip], pick: Pick) -> Tip:
    plain = tip()
    more = (tinted(line, theme.GLOW) for line in (*pick.preview(), pick.note) if line)
    return replace(plain, lines=[*plain.lines, *more], warning=pick.refusal or plain.warning)
