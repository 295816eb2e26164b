"""One screen, or a panel over one."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from game.kit import widgets
from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.text_field import TextField

if TYPE_CHECKING:
    from game.kit.stage import Stage


class Scene:
    opaque = True  # Otherwise the scenes below show through.
    arrows: tuple[int, ...] = ()  # These go to `key` until the keyboard has the focus.
    fields: Mapping[str, TextField] = MappingProxyType({})  # By their targets' names.
    typing_in = ""  # The field that has the typing.
    home_field = ""  # The field that has it whenever no other does.
    keys_when_empty: tuple[int, ...] = ()  # An empty field leaves these to the scene.
    held_keys: tuple[int, ...] = ()  # It is drawn again when one of these goes down or comes up.
    docks_tips = False  # Its tips have a place of their own, so they need not wait or give way.
    stage: "Stage"

    def draw(self, canvas: Canvas) -> None:
        """Everything that stands still. It is kept until `stage.redraw()`."""
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None:
        """What follows the pointer."""

    def prepare_tip(self, canvas: Canvas, target: Target) -> Iterator[None]:
        """Steps that get a tip ready. One is taken in each frame before it is due, so that none takes long."""
        return iter(())

    def draw_tip(self, canvas: Canvas, tip: Tip, target: Target) -> None:
        """The tip of what is pointed at."""
        widgets.tooltip(canvas, tip, target.box, target.region)

    def draw_notice(self, canvas: Canvas, text: str, near: Box) -> None:
        """A refusal, with the place of what was refused."""
        widgets.notice(canvas, text, near)

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def wait(self) -> float | None:
        """Seconds until it needs `update`; None if only input can change it."""
        return None

    def reword(self) -> None:
        """The language has changed, so any words that it keeps must be asked for again."""

    def closed(self) -> None:
        """It has been taken off the stage."""

    def press(self, target: Target | None) -> bool:
        """The left button went down, or Enter. True keeps it from becoming a click."""
        return False

    def release(self, target: Target | None) -> None:
        """The left button came up."""

    def hover(self, target: Target | None) -> None:
        """The pointer or the focus is on something else."""

    def explain(self, target: Target) -> bool:
        """The right button, on something. True if that opened a page about it."""
        return False

    def cancel(self) -> None:
        """The right button, where there is nothing to explain."""

    def escape(self) -> None:
        """Handle the Escape key."""
        self.cancel()

    def key(self, key: int, modifiers: int) -> None:
        """A key that neither moves the focus nor edits text, as a `keyboard.Press`."""

    def interrupt(self) -> None:
        """The window is no longer in front, so a gesture that was begun will not be finished."""

    def scroll(self, target: Target | None, steps: int) -> None:
        """The wheel turned; up is positive."""

    def tab_order(self, targets: Sequence[Target]) -> list[Target]:
        """What Tab goes through. The focus starts on the first."""
        usable = [target for target in targets if target.action]
        start = next((index for index, target in enumerate(usable) if target.primary), 0)
        return usable[start:] + usable[:start]

    def keeps_focus(self, target: Target) -> bool:
        """Whether the focus may stay here after the picture has changed."""
        return target.action is not None
