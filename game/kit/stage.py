"""The scene manager. Input goes to the top scene; the picture is redrawn only when something has changed."""

import math
import time
from collections.abc import Callable, Iterator

import pygame

from game.kit import focus, keyboard, widgets
from game.kit.canvas import Canvas, Target
from game.kit.collage import Collage
from game.kit.geometry import Box, Point
from game.kit.keyboard import Press
from game.kit.motion import Motion
from game.kit.scene import Scene
from game.kit.sound import Speaker
from game.kit.tip_timer import TipTimer
from game.kit.typing_focus import TypingFocus

NOTICE_SECONDS = 4.5
DOUBLE_CLICK, SAME_PLACE = 0.35, 12
REACTION = 0.3  # A click this soon after a button came by itself was meant for what was there before.
OUTSIDE = (-1.0, -1.0)


class Stage:
    def __init__(self, canvas: Canvas, size: tuple[int, int], speaker: Speaker | None = None) -> None:
        self.canvas, self.speaker, self.motion = canvas, speaker or Speaker(), Motion()
        self.scenes: list[Scene] = []
        self.shortcuts: dict[str, Callable[[], None]] = {}  # By their names in `keyboard.ANYWHERE`.
        self.on_drop: Callable[[str], None] = lambda _: None  # A file was dropped on the window.
        self.on_quit: Callable[[bool], None] = lambda urgent: self.quit()  # The window or the system asks.
        self.now: Callable[[], float] = time.perf_counter
        self.typing = TypingFocus(self)
        self.running = True
        self.full_screen = False
        self.keyboard = False  # The keys have the focus, which then stands in for the pointer.
        self.pointer: Point = OUTSIDE  # In design units.
        self.hovered: Target | None = None
        self.held: set[int] = set()  # The keys that are down, of those that a scene asks about.
        self.message = ""
        self.changed = True  # The window needs painting.
        self._still = Collage(size)
        self._spare = Collage(size)  # For what lies below a panel, or the picture before a motion.
        self._below: pygame.Surface | None = None
        self._drawn: Scene | None = None
        self._targets: list[Target] = []
        self._stale = True
        self._pressed: Target | None = None
        self._last_click, self._moved_on = (-math.inf, OUTSIDE), False
        self._clicked_name, self._just_clicked = "", False
        self._swapped = -math.inf, ""  # When something last came under the pointer by itself, and what.
        self._tip_timer, self._tips = TipTimer(), True
        self._preparing: Iterator[None] = iter(())
        self._message_seconds = 0.0
        self._message_box = Box(0, 0, 0, 0)

    def push(self, scene: Scene) -> None:
        """Open a scene above the current one."""
        scene.stage = self
        self.scenes.append(scene)
        self._pressed, self.message, self._moved_on = None, "", True
        self.motion.finish()
        self.redraw()

    def pop(self) -> None:
        """Close the top scene."""
        self.scenes.pop().closed()
        self._moved_on = True
        self.motion.finish()
        self.redraw()

    def show(self, scene: Scene) -> None:
        """Replace every open scene with this one."""
        pressed = self._pressed if self.scenes == [scene] else None  # A click outlasts a move made meanwhile.
        for other in self.scenes:
            if other is not scene:
                other.closed()
        self.scenes.clear()
        self.push(scene)
        self._pressed = pressed

    def quit(self) -> None:
        """End the main loop."""
        self.running = False

    def resize(self, size: tuple[int, int]) -> None:
        """Adapt to a window of this size."""
        if size != self._still.surface.size:
            self._still, self._spare, self._drawn = Collage(size), Collage(size), None
            self.motion.finish()
            self.redraw()

    def redraw(self) -> None:
        """Have the scenes drawn afresh for the next frame."""
        self._stale = self.changed = True

    def reword(self) -> None:
        """Have every scene drawn in the language that has just been set."""
        for scene in self.scenes:
            scene.reword()
        self.canvas.layers.clear()
        self._below, self.message = None, ""
        self.redraw()

    def move_on(self) -> None:
        """The top scene now asks something else, which the second half of a double click must not answer."""
        self._moved_on = True

    def notify(self, text: str, near: Box | None = None) -> None:
        """Show a short refusal beside a box, with its sound."""
        self.message, self._message_seconds, self.changed = text, NOTICE_SECONDS, True
        self._message_box = near or Box.around(self.canvas.box.at(0.5, 0.6), 0)
        self.speaker.play("refuse")

    def picture_of(self, scene: Scene, size: tuple[int, int] | None = None) -> pygame.Surface | None:
        """A copy of the still picture, roughly scaled to any `size`, if that scene was the last drawn."""
        still = self._still.surface
        return pygame.transform.scale(still, size or still.size) if self._drawn is scene else None

    def last_picture(self, scene: Scene) -> pygame.Surface | None:
        """As `picture_of`, with no copying: the scene is drawn anew on a second surface. Good until the next call."""
        if self._drawn is not scene:
            return None
        self._still, self._spare = self._spare, self._still
        self.redraw()
        return self._spare.surface

    def targets(self) -> list[Target]:
        """What the top scene offers the pointer, as it is drawn now."""
        while self._stale:
            self._stale = False
            self._draw_below()
            self.canvas.compose(self._still, self.scenes[-1].draw)
            same, self._drawn, self._targets = self._drawn is self.scenes[-1], self.scenes[-1], self.canvas.targets
            self._hover(self._focus_again(same) if self.keyboard else self._under_pointer())
            self._tip_timer.refresh(self.hovered)
            if self._just_clicked and self._moved_on:  # Drawing may have taken as long as a double click does.
                self._last_click = self.now(), self._last_click[1]
            self._just_clicked = False
        return self._targets

    def _draw_below(self) -> None:
        """What shows through a panel is drawn once, however often the panel changes."""
        if self.scenes[-1].opaque:
            self._below = None
        elif self._below and self._drawn is self.scenes[-1]:
            self._still.expose().blit(self._below)
        else:
            first = max(i for i, scene in enumerate(self.scenes) if scene.opaque or i == 0)
            for scene in self.scenes[first:-1]:
                self.canvas.begin(self._still.expose())
                scene.draw(self.canvas)
            self._below = self._spare.expose()
            self._below.blit(self._still.surface)

    def _under_pointer(self) -> Target | None:
        return next((target for target in reversed(self._targets) if target.box.holds(self.pointer)), None)

    def _focus_again(self, same_scene: bool) -> Target | None:
        """Where it was, if that still makes sense; else on the first thing to do."""
        scene, reachable, before = self.scenes[-1], focus.in_reach(self._targets), self.hovered
        for target in reachable if same_scene and before else ():
            if before and (target.name, target.box) == (before.name, before.box) and scene.keeps_focus(target):
                return target
        return focus.next_in(scene.tab_order(reachable), None, 1)

    def _hover(self, target: Target | None) -> None:
        before, self.hovered = self.hovered, target
        if self.keyboard and target:
            self.pointer = target.box.centre
        if (before and before.box) != (target and target.box):
            self._tips = True
            self._tip_timer.point(target, self.scenes[-1].docks_tips)
            self._preparing = self.scenes[-1].prepare_tip(self.canvas, target) if target else iter(())
            self.scenes[-1].hover(target)

    def handle(self, event: pygame.Event) -> None:
        """Positions are in pixels of the surface."""
        self.targets()
        scene, button = self.scenes[-1], getattr(event, "button", 0)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._point((event.pos[0] / self.canvas.scale, event.pos[1] / self.canvas.scale))
        if event.type == pygame.QUIT:
            self.on_quit(getattr(event, "urgent", False))
        elif event.type == pygame.MOUSEMOTION:
            self.typing.drag()
        elif event.type == pygame.WINDOWLEAVE and not self.keyboard:
            self._point(OUTSIDE)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._interrupt()
        elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_LEFT:
            self._click()
        elif event.type == pygame.MOUSEBUTTONUP and button == pygame.BUTTON_LEFT:
            self.typing.settle()
            self._release()
            self._just_clicked = self._stale
        elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_RIGHT:
            if not (self.hovered and scene.explain(self.hovered)):
                scene.cancel()
        elif event.type == pygame.MOUSEWHEEL:
            scene.scroll(self.hovered, event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(keyboard.press_of(event))
        elif event.type == pygame.KEYUP:
            self._hold(self.held - {keyboard.press_of(event).key})
        elif event.type == pygame.DROPFILE:
            self.on_drop(event.file)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.typing.text(event)
        self.changed = True

    def _hold(self, keys: set[int]) -> None:
        if keys != self.held:
            self.held = keys
            self.redraw()

    def _interrupt(self) -> None:
        self._pressed = None
        self._hold(set())
        self.typing.settle()
        self.scenes[-1].interrupt()
        if not self.keyboard:
            self._point(OUTSIDE)

    def _click(self) -> None:
        (then, there), now = self._last_click, self.now()
        double = now - then < DOUBLE_CLICK and math.dist(there, self.pointer) < SAME_PLACE
        name = self._hovered_name()
        if double and (self._moved_on or name != self._clicked_name):
            return  # Its second half must not answer whatever the first half brought up.
        if now - self._swapped[0] < REACTION and name == self._swapped[1] and self.hovered and self.hovered.action:
            return
        self._last_click, self._moved_on, self._pressed = (now, self.pointer), False, None
        self._clicked_name = name
        if not self.typing.press(self.hovered, double):
            self._press()

    def _point(self, pointer: Point) -> None:
        self.pointer, self.keyboard = pointer, False
        self._hover(self._under_pointer())

    def _key(self, press: Press) -> None:
        scene, (key, modifiers) = self.scenes[-1], press
        if keyboard.ANYWHERE.get(press) in self.shortcuts:
            self.shortcuts[keyboard.ANYWHERE[press]]()
        elif self.typing.key(press) or modifiers & (keyboard.ALT | keyboard.SYSTEM):  # The desktop's, as is Alt+Tab.
            pass
        elif key in scene.held_keys and not modifiers & keyboard.COMMAND:
            self._hold(self.held | {key})
        elif key == pygame.K_ESCAPE:
            scene.escape()
        elif key == pygame.K_RETURN and self.keyboard and self.hovered and self.hovered.name in scene.fields:
            self.focus(self.hovered)
        elif key == pygame.K_RETURN and self.keyboard:
            self._press()
            self._release()
        elif press in keyboard.EXPLAIN and self.hovered:
            scene.explain(self.hovered)
        elif key in scene.arrows and not self.keyboard:
            scene.key(key, modifiers)
        elif key in (pygame.K_TAB, pygame.K_RETURN, *focus.DIRECTIONS):
            self._move_focus(key, -1 if modifiers & keyboard.SHIFT else 1)
        else:
            scene.key(key, modifiers)

    def _move_focus(self, key: int, step: int) -> None:
        scene, reachable = self.scenes[-1], focus.in_reach(self._targets)
        clicked_field = None if scene.home_field else self.typing.target
        current = self.hovered if self.keyboard else clicked_field
        if current and key in focus.DIRECTIONS:
            self.focus(focus.towards(reachable, current, key))
        else:
            self.focus(focus.next_in(scene.tab_order(reachable), current, step if current else 1))

    def focus(self, target: Target | None, tip: bool = True) -> None:
        """With no `tip` for a target that the player did not go to in order to read it."""
        self.keyboard, self.message = True, ""
        self._hover(target)
        self._tips = tip
        if self.typing.move_to(target) and self.typing.field:
            self.typing.field.select_all()

    def _press(self) -> None:
        self.message = ""
        self._tip_timer.press()
        self.motion.finish()
        self._pressed = None if self.scenes[-1].press(self.hovered) else self.hovered

    def _release(self) -> None:
        self.scenes[-1].release(self.hovered)
        pressed, target, self._pressed = self._pressed, self.hovered, None
        if pressed and target and pressed.name == target.name:
            if target.action:
                self.speaker.play("click")
                self.redraw()
                target.action()
            elif target.refusal:
                self.notify(target.refusal, target.box)

    def update(self, seconds: float) -> None:
        """Let time pass for tips, notices, motion and the top scene."""
        self.changed |= self.motion.busy | self._tip_timer.update(seconds)
        self._message_seconds -= seconds
        if self.message and self._message_seconds <= 0:
            self.message, self.changed = "", True
        self.motion.update(seconds)
        resting, before = not (self._stale or self.keyboard or self.pointer == OUTSIDE), self._hovered_name()
        self.scenes[-1].update(seconds)
        if resting and self._stale and self.running and self.targets() and self._hovered_name() != before:
            self._swapped = self.now(), self._hovered_name()

    def _hovered_name(self) -> str:
        return self.hovered.name if self.hovered else ""

    def wait(self) -> float | None:
        """The seconds until something changes without input, or None if nothing will."""
        waits = [
            self.scenes[-1].wait(),
            self._message_seconds if self.message else None,
            0 if self.motion.busy else None,
            self._tip_timer.wait(),
        ]
        return min((wait for wait in waits if wait is not None), default=None)

    def paint(self, surface: pygame.Surface) -> None:
        """Draw a whole frame: the scenes, and what moves or hovers above them."""
        self.resize(surface.size)
        self.targets()
        canvas, target, scene = self.canvas, self.hovered, self.scenes[-1]
        surface.blit(self._still.surface)
        canvas.surface, written = surface, len(canvas.written)
        if target and target.action:
            widgets.highlight(canvas, target)
        self.motion.draw(canvas)
        if target and self.keyboard:
            widgets.focus_ring(canvas, target)
        floats_freely = self._tips and not (self.message or self.motion.busy)
        if (scene.docks_tips or floats_freely) and (shown := self._tip_timer.shown()):
            scene.draw_tip(canvas, *shown)
        if self._tip_timer.wait():
            next(self._preparing, None)
        if self.message:
            scene.draw_notice(canvas, self.message, self._message_box)
        scene.draw_moving(canvas)
        del canvas.written[written:]
        self.changed = False
