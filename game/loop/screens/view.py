"""What one picture of the table is drawn from."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from game.kit import theme
from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.loop.rules.state import Event, State
from game.loop.screens import style
from game.loop.screens.layout import Layout
from game.loop.session.wording import Wording

Action = Callable[[], None]


@dataclass
class View:
    """The parts of the table know nothing of decisions: a piece can be used if `actions` has its name."""

    state: State
    say: Wording
    layout: Layout
    log: Sequence[Event]
    seat: int  # Whose tile and hand are shown.
    choice: Sequence[str] = ()  # Cards to choose from, which take the hand's place.
    actions: Mapping[str, Action] = field(default_factory=dict)
    refusals: Mapping[str, str] = field(default_factory=dict)
    quiet: Collection[str] = ()  # They can be used, but do not glow.
    marked: Collection[str] = ()  # By a suggestion, or by the guide.
    held: str = ""

    @property
    def dropping(self) -> bool:
        """Until this turn's rifts have landed, there is no telling what the next drop could do."""
        return any(step.kind == "land" for step in self.state.steps)

    def look(self, seat: int) -> str:
        """Whose figure and colour a seat has."""
        return style.looks(self.state.catalog, [agent.name for agent in self.state.agents])[seat]

    def colour(self, name: str) -> theme.Colour | None:
        """That of the glow that a target has now, if any."""
        if name in self.marked:
            return theme.GOLD
        return style.LIME if name in self.actions and name not in self.quiet else None

    def target(self, canvas: Canvas, name: str, box: Box, tip: Callable[[], Tip], radius: float = 10) -> None:
        """Make a piece a target."""
        canvas.target(Target(name, box, self.actions.get(name), tip, self.refusals.get(name, ""), radius))

    def framed(self, canvas: Canvas, name: str, box: Box, tip: Callable[[], Tip], radius: float = 10) -> None:
        """The same, with any glow round its box."""
        if colour := self.colour(name):
            canvas.glow(box, colour, radius)
        self.target(canvas, name, box, tip, radius)

    def piece(self, canvas: Canvas, name: str, sprite: str, box: Box, tip: Callable[[], Tip]) -> None:
        """Draw a sprite with any glow round its shape, and make it a target. One that is in hand is faint."""
        canvas.aura(sprite, box, self.colour(name) or (10, 4, 24, 230), 9)
        canvas.sprite(sprite, box, (255, 255, 255, 110) if name == self.held else None)
        self.target(canvas, name, box, tip, box.w / 2)
