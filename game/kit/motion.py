"""Short effects drawn over the still picture. They only decorate: skipping them changes nothing."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.kit.canvas import Canvas
from game.kit.geometry import Point


@dataclass(frozen=True)
class Effect:
    seconds: float
    draw: Callable[[Canvas, float], None]  # With how far along it is, from 0 to 1.
    delay: float = 0
    holds: bool = False  # While it waits, it is drawn at its start.
    cue: Callable[[], None] | None = None  # Called as it starts, as for a sound.


@dataclass
class Motion:
    speed: float = 1
    reduced: bool = False
    _running: list[tuple[Effect, float]] = field(default_factory=list)
    _clock: float = 0
    _fresh: bool = False

    def start(self, *effects: Effect) -> None:
        """Start the effects, each after its delay. With reduced motion, do nothing."""
        if not self.reduced:
            self._running += [(effect, self._clock + effect.delay) for effect in effects]
            self._fresh = bool(self._running)

    def finish(self) -> None:
        """Drop every running effect."""
        self._running.clear()

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def update(self, seconds: float) -> None:
        """Let time pass, and fire the cues of the effects that begin."""
        # The time that it took to draw the first frame is no part of the motion.
        before = self._clock
        self._clock += (min(seconds, 1 / 60) if self._fresh else seconds) * self.speed
        self._fresh = False
        for effect, start in self._running:
            if effect.cue and before <= start < self._clock:
                effect.cue()
        self._running = [(effect, start) for effect, start in self._running if self._clock < start + effect.seconds]

    def draw(self, canvas: Canvas) -> None:
        """Draw the running effects as they are now."""
        for effect, start in self._running:
            if self._clock >= start or effect.holds:
                effect.draw(canvas, max(0, self._clock - start) / effect.seconds)


def ease_out(t: float) -> float:
    """Progress that starts fast and slows to a stop."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    """Progress that starts and ends slowly."""
    return t * t * (3 - 2 * t)


def between(start: Point, end: Point, t: float) -> Point:
    """The point a share `t` of the way from start to end."""
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t


def part(t: float, start: float, end: float) -> float:
    """How far along one stretch of an effect is."""
    return min(max((t - start) / (end - start), 0), 1)
