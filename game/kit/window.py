"""The real window and its loop. It sleeps whenever nothing moves."""

import os
import time
from collections.abc import Callable

import pygame

from game.kit.focus import DIRECTIONS
from game.kit.geometry import DESIGN
from game.kit.stage import Stage

FRAME = 1 / 60
LONGEST_SLEEP = 0.5
LONGEST_STEP = 0.6  # A stalled loop, as when Windows moves the window, must not skip what was being shown.
SMALLEST = (1024, 576)
REPEATING = (pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, *DIRECTIONS)
HEADLESS = ("offscreen", "dummy")


def has_display() -> bool:
    """Without one SDL starts anyway, on a driver that shows nothing."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in HEADLESS or driver == os.environ.get("SDL_VIDEODRIVER")


def open_window(title: str, size: tuple[int, int] | None, icon: pygame.Surface) -> pygame.Window:
    """Open the window, at a size that suits the desktop if none is given."""
    if size is None:
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = min(1, 0.94 * width / DESIGN[0], 0.88 * height / DESIGN[1])
        size = round(DESIGN[0] * scale), round(DESIGN[1] * scale)
    if pygame.display.get_driver() == "x11":
        # X takes our pixels directly. SDL would send them through OpenGL, which without a GPU is slow and large.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    window.set_icon(icon)
    pygame.key.set_repeat(400, 60)
    pygame.key.start_text_input()
    return window


def in_pixels(event: pygame.Event, points: tuple[int, int], pixels: tuple[int, int]) -> pygame.Event:
    """On a scaled display the pointer is reported in points."""
    if hasattr(event, "pos"):
        event.pos = event.pos[0] * pixels[0] / points[0], event.pos[1] * pixels[1] / points[1]
    return event


def is_unwanted_repeat(event: pygame.Event, held: set[int]) -> bool:
    """Holding a key may move the focus or delete letters, but must not play the game."""
    if event.type == pygame.KEYUP:
        held.discard(event.key)
    elif event.type == pygame.WINDOWFOCUSLOST:
        held.clear()
    elif event.type == pygame.KEYDOWN and event.key not in REPEATING:
        if event.key in held:
            return True
        held.add(event.key)
    return False


def run(window: pygame.Window, stage: Stage, recover: Callable[[Exception], None]) -> None:
    """`recover` is given any unexpected error, and the loop goes on."""
    while stage.running:
        try:
            _loop(window, stage)
        except Exception as error:
            recover(error)


def _input_within(seconds: float) -> list[pygame.Event]:
    """`pygame.event.wait` looks every millisecond, which is costly when idle. This looks less often as it waits."""
    start = time.monotonic()
    while not (events := pygame.event.get()) and (waited := time.monotonic() - start) < seconds:
        time.sleep(min(seconds - waited, 0.002 + waited / 4, FRAME))
    return events


def _loop(window: pygame.Window, stage: Stage) -> None:
    last, full_screen, held = time.monotonic(), False, set[int]()
    while stage.running:
        if stage.full_screen != full_screen:
            full_screen = stage.full_screen
            window.set_fullscreen(desktop=True) if full_screen else window.set_windowed()
        surface = window.get_surface()
        stage.resize(surface.size)
        if stage.changed:
            stage.paint(surface)
            window.flip()
        wait = stage.wait()
        sleep = LONGEST_SLEEP if wait is None else min(max(wait, FRAME) - (time.monotonic() - last), LONGEST_SLEEP)
        events = _input_within(sleep)
        now = time.monotonic()
        stage.update(min(now - last, LONGEST_STEP))
        last = now
        for event in events:
            if not is_unwanted_repeat(event, held):
                stage.handle(in_pixels(event, window.size, window.get_surface().size))
