"""The window's loop. It sleeps whenever nothing moves."""

import time
from collections.abc import Callable
from dataclasses import replace

import pygame

from game.core.window_place import WindowPlace
from game.kit import keyboard
from game.kit.focus import DIRECTIONS
from game.kit.stage import Stage

FRAME = 1 / 60
LONGEST_SLEEP = 0.5
LONGEST_STEP = 0.6  # A stalled loop, as when Windows moves the window, must not skip what was being shown.
AT_REST = 0.4  # Seconds. A window on its way to being maximised passes through sizes that nobody chose.
REPEATING = (pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, *DIRECTIONS)
MOVES = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


def in_pixels(event: pygame.Event, points: tuple[int, int], pixels: tuple[int, int]) -> pygame.Event:
    """On a scaled display the pointer is reported in points."""
    if hasattr(event, "pos"):
        event.pos = event.pos[0] * pixels[0] / points[0], event.pos[1] * pixels[1] / points[1]
    return event


def is_unwanted_repeat(event: pygame.Event, held: set[int]) -> bool:
    """Holding a key may move the focus or delete letters, but must not play the game."""
    if event.type == pygame.WINDOWFOCUSLOST:
        held.clear()
    elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
        button = getattr(event, "scancode", event.key)  # The layout may be switched while a key is down.
        if event.type == pygame.KEYUP:
            held.discard(button)
        elif keyboard.press_of(event).key not in REPEATING:
            if button in held:
                return True
            held.add(button)
    return False


def _input_within(seconds: float) -> list[pygame.Event]:
    """`pygame.event.wait` looks every millisecond, which is costly when idle. This looks less often as it waits."""
    start = time.perf_counter()
    while not (events := pygame.event.get()) and (waited := time.perf_counter() - start) < seconds:
        time.sleep(min(seconds - waited, 0.002 + waited / 4, FRAME))
    return events


class Loop:
    def __init__(
        self, window: pygame.Window, stage: Stage, on_move: Callable[[WindowPlace], None] = lambda _: None
    ) -> None:
        """`on_move` is told where the window has come to rest."""
        self._window, self._stage, self._on_move = window, stage, on_move
        self._held: set[int] = set()
        self._in_front, self._minimised, self._maximised, self._full_screen = True, False, False, False
        self._place, self._moved_at = self._place_now(), float("inf")
        self._typing: object = None
        self._last = time.perf_counter()  # Not `monotonic`, which on Windows ticks only every 15.6 ms before 3.13.

    def run(self, recover: Callable[[Exception], None]) -> None:
        """`recover` is given any unexpected error, and the loop goes on."""
        while self._stage.running:
            try:
                self._turn()
            except Exception as error:
                recover(error)
        self._note_place(at_once=True)

    def _turn(self) -> None:
        stage = self._stage
        if not self._minimised:
            self._show()
        # The speaker starts hushed, so the sound device is opened only after the first frame.
        stage.speaker.hush(self._minimised or not self._in_front)
        wait = None if self._minimised else stage.wait()
        spent = time.perf_counter() - self._last
        events = _input_within(LONGEST_SLEEP if wait is None else min(max(wait, FRAME) - spent, LONGEST_SLEEP))
        now = time.perf_counter()
        seconds, self._last = min(now - self._last, LONGEST_STEP), now
        if not self._minimised:  # The computer's moves wait until they can be seen.
            stage.update(seconds)
        for event in events:
            if stage.running and not is_unwanted_repeat(event, self._held):
                stage.handle(in_pixels(event, self._window.size, self._window.get_surface().size))
                self._follow(event)
        self._note_place()

    def _show(self) -> None:
        window, stage = self._window, self._stage
        if stage.full_screen != self._full_screen:
            self._note_place(at_once=True)
            self._full_screen = stage.full_screen
            window.set_fullscreen(desktop=True) if self._full_screen else window.set_windowed()
        surface = window.get_surface()
        stage.resize(surface.size)
        if stage.changed:
            stage.paint(surface)
            window.flip()
            self._take_text(window.size[0] / surface.width * stage.canvas.scale)

    def _take_text(self, points_per_unit: float) -> None:
        """Text input is on only while a field has the typing, with the input method's list beside the caret."""
        field = self._stage.typing.field
        typing = (field, field.interruptions) if field else None
        if typing != self._typing:
            self._typing = typing
            pygame.key.stop_text_input()
            if field:
                pygame.key.start_text_input()
        if field:
            pygame.key.set_text_input_rect([length * points_per_unit for length in field.caret_box])

    def _follow(self, event: pygame.Event) -> None:
        """Keep track of the window's state."""
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self._in_front = event.type == pygame.WINDOWFOCUSGAINED
        if event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
            if event.type == pygame.WINDOWMAXIMIZED or (event.type == pygame.WINDOWRESTORED and not self._minimised):
                self._maximised = event.type == pygame.WINDOWMAXIMIZED
            self._minimised = False
        elif event.type == pygame.QUIT and self._stage.running and self._minimised:  # There is a question to answer.
            self._window.restore()
            self._window.focus()
        elif event.type == pygame.AUDIODEVICEADDED:
            self._stage.speaker.device_added()
        if event.type in MOVES:
            self._moved_at = time.perf_counter()

    def _place_now(self) -> WindowPlace:
        (x, y), (width, height) = self._window.position, self._window.size
        return WindowPlace(x=x, y=y, width=width, height=height)

    def _note_place(self, at_once: bool = False) -> None:
        if time.perf_counter() - self._moved_at >= (0 if at_once else AT_REST):
            self._moved_at = float("inf")
            if not (self._full_screen or self._minimised):
                self._place = replace(self._place, maximised=True) if self._maximised else self._place_now()
                self._on_move(self._place)
