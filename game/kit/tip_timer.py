"""Decides which tip is showing, from how long the pointer has rested."""

from game.kit.canvas import Target, Tip

DELAY = 0.3
DOCKED_DELAY = 0.08  # Long enough to cross the gap between two pieces without a flicker.


class TipTimer:
    def __init__(self) -> None:
        self._target: Target | None = None
        self._shown: tuple[Tip, Target] | None = None
        self._docked = self._fresh = False
        self._left = 0.0  # Seconds until the target's tip is due.

    def point(self, target: Target | None, docked: bool) -> None:
        """The pointer is on something else. A docked tip stays until the next one is due."""
        self._target, self._docked, self._fresh = target, docked, False
        self._left = DOCKED_DELAY if docked else DELAY if target else 0
        self._shown = self._shown if docked else None

    def refresh(self, target: Target | None) -> None:
        """The scene has been drawn again, so the tip may have changed."""
        self._target, self._shown, self._fresh = target, None, False

    def press(self) -> None:
        """A floating tip gets out of a click's way."""
        if not self._docked:
            self._shown, self._fresh, self._left = None, False, 2 * DELAY

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether a tip has become due."""
        before, self._left = self._left, self._left - seconds
        return before > 0 >= self._left

    def wait(self) -> float | None:
        """The seconds until a tip is due, if one is awaited."""
        return self._left if self._left > 0 else None

    def shown(self) -> tuple[Tip, Target] | None:
        """The tip to draw now, with its target."""
        if self._left <= 0 and not self._fresh:
            target, self._fresh = self._target, True
            self._shown = (target.tip(), target) if target and target.tip else None
        return self._shown
