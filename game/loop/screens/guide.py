"""The guided first turn: a fixed game, and a card that says what to do next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.core.commands import Command
from game.core.documents import read_document
from game.core.resources import resource
from game.core.schema import read
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import RIGHT, Canvas
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.loop.screens import gestures, style
from game.loop.screens.play import Play

LESSON = "the_loop"  # Its id among the finished lessons.


@dataclass(frozen=True, kw_only=True)
class GuideStep:
    text: str  # Under `loop.guide` in the text catalogue.
    marks: tuple[str, ...] = ()
    move: str = ""  # The one command that is allowed. Without one, the step has a Next button.
    show: int = 0  # How many moments of Dr. Foo's phase Next lets pass.


@dataclass(frozen=True, kw_only=True)
class Script:
    setup: Any
    steps: tuple[GuideStep, ...]


@cache
def script() -> Script:
    """data/loop/guide.yaml."""
    return read(Script, read_document(resource("data") / "loop" / "guide.yaml").value, {})


class Guide:
    def __init__(self, play: Play, ended: Callable[[bool], None]) -> None:
        """`ended` is told whether the last step was reached. The game then goes on as any other."""
        self._play, self._ended, self._index = play, ended, 0
        play.paused = True

    @property
    def step(self) -> GuideStep:
        return script().steps[self._index]

    def allowed(self, options: Sequence[Command]) -> list[Command]:
        """Of the legal commands."""
        return [command for command in options if str(command) == self.step.move]

    def marks(self) -> list[str]:
        """The targets that the step tells of."""
        game = self._play.game
        asked = self.allowed(game.legal_commands()) if self._play.asked else []
        return [
            *self.step.marks,
            *(name for command in asked for name in gestures.gesture_for(game.state, command)[1:]),
        ]

    def refusals(self) -> dict[str, str]:
        """For every move but the one that it asks for."""
        game = self._play.game
        names = (name for command in game.legal_commands() for name in gestures.gesture_for(game.state, command)[1:])
        return dict.fromkeys(names, say("loop.guide.follow"))

    def next(self) -> None:
        """Go on to the next step."""
        for _ in range(self.step.show):
            self._play.go_on()
        if self._index + 1 == len(script().steps):
            self.leave()
        else:
            self._index += 1

    def leave(self) -> None:
        """Hand the game over to the player."""
        self._play.paused = False
        self._ended(self._index + 1 == len(script().steps))

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The guide's card."""
        head, rest = style.panel(canvas, box, theme.GOLD).inset(2, 4).cut_top(36, 4)
        count, title = head.cut_right(70)
        canvas.text(say("loop.guide.title"), title, 26, theme.GOLD, bold=True)
        canvas.text(
            say("loop.label.marks", done=self._index + 1, target=len(script().steps)),
            count,
            19,
            style.MUTED,
            align=RIGHT,
        )
        buttons, words = rest.cut_bottom(50, 8)
        widgets.paragraphs(canvas, words, say(f"loop.guide.{self.step.text}").split("\n"), 22, 10)
        leave, onward = buttons.columns(2, 8)
        widgets.button(canvas, leave, Button("guide.leave", say("loop.guide.leave"), self.leave), 20)
        if not self.step.move:
            widgets.button(canvas, onward, Button("guide.next", say("button.continue"), self.next, True), 20)
