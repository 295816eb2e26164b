"""What every part of the table draws from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.catalog.vocabulary import Bundle
from game.rules.events import Event
from game.rules.state import State
from game.session.wording import Wording
from game.ui import style
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Target, Tip
from game.ui.kit.geometry import Box
from game.ui.kit.text import tinted
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button


@dataclass(frozen=True)
class Pick:
    """What choosing a piece would do, or why it cannot be chosen."""

    action: Callable[[], None] | None = None
    refusal: str = ""
    note: str = ""
    chosen: bool = False
    preview: Callable[[], list[str]] = list  # What it would pay and gain.
    quiet: bool = False  # It can be used, but is not what the prompt asks for.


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

    def colour(self, who: int) -> Colour:
        return style.PATH_COLOURS[self.state.seats[who].path]

    def emblem(self, who: int) -> str:
        return f"icons/{self.state.seats[who].path}"

    def inert(self) -> "View":
        """For a board that is only being looked at."""
        return replace(self, prompt=Prompt(""), carried="")

    def offered(self, name: str) -> bool:
        return name in self.prompt.picks and self.prompt.picks[name].action is not None

    def refused(self, name: str) -> bool:
        return name in self.prompt.picks and self.prompt.picks[name].action is None

    def piece(self, name: str, box: Box, tip: Callable[[], Tip], radius: float = 8, glow: bool = True) -> None:
        """Make what was just drawn explain itself, and glow if it can be chosen."""
        pick = self.prompt.picks.get(name, Pick())
        if pick.chosen:
            self.canvas.glow(box, theme.GOLD, radius)
        elif pick.action and glow and pick.quiet:
            self.canvas.outline(box, theme.GLOW, 2, radius)
        elif pick.action and glow:
            self.canvas.glow(box, radius=radius)

        def explained() -> Tip:
            plain = tip()
            return replace(
                plain,
                lines=[*plain.lines, *(tinted(line, theme.GLOW) for line in (*pick.preview(), pick.note) if line)],
                warning=pick.refusal or plain.warning,
            )

        self.canvas.target(Target(name, box, pick.action, explained, pick.refusal, radius))

    def explain(self, name: str, box: Box, key: str, /, **values: object) -> None:
        """A piece whose tip is a fixed entry with a `title` and a `text`."""
        self.piece(
            name, box, lambda: Tip(self.say(f"tip.{key}.title", **values), [self.say(f"tip.{key}.text", **values)])
        )
