"""The scene manager. Input goes to the top scene; the picture is redrawn only when something has changed."""

import pygame

from game.ui.kit import theme, widgets
from game.ui.kit.canvas import Canvas, Target
from game.ui.kit.geometry import Box, Point

TIP_DELAY = 0.3
NOTICE_SECONDS = 4.5
OUTSIDE = (-1.0, -1.0)


class Scene:
    opaque = True  # Otherwise the scenes below show through.
    stage: "Stage"

    def draw(self, canvas: Canvas) -> None:
        """Everything that stands still. It is kept until `stage.redraw()`."""
        raise NotImplementedError

    def draw_moving(self, canvas: Canvas) -> None:
        """What follows the pointer or the clock."""

    def update(self, seconds: float) -> None:
        """Time has passed."""

    def wait(self) -> float | None:
        """Seconds until it needs `update`; None if only input can change it."""
        return None

    def press(self, target: Target | None) -> bool:
        """The left button went down. True keeps it from becoming a click."""
        return False

    def release(self, target: Target | None) -> None:
        """The left button came up."""

    def hover(self, target: Target | None) -> None:
        """The pointer is over something else."""

    def cancel(self) -> None:
        """Escape or the right button."""

    def key(self, key: int, modifiers: int) -> None:
        """Any other key."""

    def typed(self, text: str) -> None:
        """Text was entered."""

    def scroll(self, target: Target | None, steps: int) -> None:
        """The wheel turned; up is positive."""


class Stage:
    def __init__(self, canvas: Canvas, size: tuple[int, int]) -> None:
        self.canvas = canvas
        self.scenes: list[Scene] = []
        self.running = True
        self.pointer: Point = OUTSIDE  # In design units.
        self.hovered: Target | None = None
        self.message = ""
        self.changed = True  # The window needs painting.
        self._still = pygame.Surface(size)
        self._targets: list[Target] = []
        self._stale = True
        self._pressed: Target | None = None
        self._hover_seconds = self._message_seconds = 0.0
        self._message_box = Box(0, 0, 0, 0)

    def push(self, scene: Scene) -> None:
        scene.stage = self
        self.scenes.append(scene)
        self._pressed, self.message = None, ""
        self.redraw()

    def pop(self) -> None:
        self.scenes.pop()
        self.redraw()

    def show(self, scene: Scene) -> None:
        self.scenes.clear()
        self.push(scene)

    def quit(self) -> None:
        self.running = False

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._still.size:
            self._still = pygame.Surface(size)
            self.redraw()

    def redraw(self) -> None:
        self._stale = self.changed = True

    def notify(self, text: str, near: Box | None = None) -> None:
        self.message, self._message_seconds, self.changed = text, NOTICE_SECONDS, True
        self._message_box = near or Box.around(self.canvas.box.at(0.5, 0.6), 0)

    def targets(self) -> list[Target]:
        """What the top scene offers the pointer, as it is drawn now."""
        while self._stale:
            self._stale = False
            self._still.fill(theme.NIGHT)
            first = max(i for i, scene in enumerate(self.scenes) if scene.opaque or i == 0)
            for scene in self.scenes[first:]:
                self.canvas.begin(self._still)
                scene.draw(self.canvas)
            self._targets = self.canvas.targets
            self._find_hovered()
        return self._targets

    def _find_hovered(self) -> None:
        before = self.hovered
        self.hovered = next((target for target in reversed(self._targets) if target.box.holds(self.pointer)), None)
        if (before and before.box) != (self.hovered and self.hovered.box):
            self._hover_seconds = 0.0
            self.scenes[-1].hover(self.hovered)

    def handle(self, event: pygame.Event) -> None:
        """Positions are in pixels of the surface."""
        self.targets()
        scene = self.scenes[-1]
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point((event.pos[0] / self.canvas.scale, event.pos[1] / self.canvas.scale))
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWLEAVE:
            self._point(OUTSIDE)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.message, self._hover_seconds = "", -TIP_DELAY
            self._pressed = None if scene.press(self.hovered) else self.hovered
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            scene.release(self.hovered)
            self._click()
        elif (event.type, getattr(event, "button", 0)) == (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT):
            scene.cancel()
        elif event.type == pygame.MOUSEWHEEL:
            scene.scroll(self.hovered, event.y)
        elif event.type == pygame.KEYDOWN:
            scene.cancel() if event.key == pygame.K_ESCAPE else scene.key(event.key, event.mod)
        elif event.type == pygame.TEXTINPUT:
            scene.typed(event.text)
        self.changed = True

    def _point(self, pointer: Point) -> None:
        self.pointer = pointer
        self._find_hovered()

    def _click(self) -> None:
        pressed, target, self._pressed = self._pressed, self.hovered, None
        if pressed and target and pressed.name == target.name:
            if target.action:
                target.action()
                self.redraw()
            elif target.refusal:
                self.notify(target.refusal, target.box)

    def update(self, seconds: float) -> None:
        self.changed |= self._hover_seconds < TIP_DELAY <= self._hover_seconds + seconds
        self._hover_seconds += seconds
        self._message_seconds -= seconds
        if self.message and self._message_seconds <= 0:
            self.message, self.changed = "", True
        self.scenes[-1].update(seconds)

    def wait(self) -> float | None:
        waits = [self.scenes[-1].wait(), self._message_seconds if self.message else None]
        if self.hovered and self._hover_seconds < TIP_DELAY:
            waits.append(TIP_DELAY - self._hover_seconds)
        return min((wait for wait in waits if wait is not None), default=None)

    def paint(self, surface: pygame.Surface) -> None:
        self.resize(surface.size)
        self.targets()
        canvas, target = self.canvas, self.hovered
        surface.blit(self._still)
        canvas.surface, written = surface, len(canvas.written)
        if target and target.action:
            canvas.fill(target.box, (255, 255, 255, 28), radius=target.radius)
        if self.message:
            widgets.notice(canvas, self.message, self._message_box)
        elif target and target.tip and self._hover_seconds >= TIP_DELAY:
            widgets.tooltip(canvas, target.tip(), target.box)
        self.scenes[-1].draw_moving(canvas)
        del canvas.written[written:]
        self.changed = False
