"""Opens the real window, in a place that suits the desktop."""

import os

import pygame

from game.core.window_place import Screen, WindowPlace, first_size, kept_on_screen
from game.kit.geometry import DESIGN

SMALLEST = (1024, 576)
HEADLESS = ("offscreen", "dummy")
HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "0",  # The click that brings the window to the front does nothing else.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",  # Or KDE turns its effects off for every window.
    "SDL_IME_SHOW_UI": "1",  # An input method draws its own list of candidates.
    "SDL_VIDEO_X11_WMCLASS": "anachrony",  # So that the task bar finds the menu entry's name and icon.
    "SDL_VIDEO_WAYLAND_WMCLASS": "anachrony",
}


def has_display() -> bool:
    """Without one SDL starts anyway, on a driver that shows nothing."""
    for name, value in HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in HEADLESS or driver == os.environ.get("SDL_VIDEODRIVER")


def screens() -> list[Screen]:
    """The main one first. pygame gives only their sizes, so each is found by centring a hidden window on it."""
    sizes = pygame.display.get_desktop_sizes()
    if len(sizes) == 1:
        return [Screen(0, 0, *sizes[0])]
    found = []
    for index, (width, height) in enumerate(sizes):
        probe = pygame.Window(size=(2, 2), position=(pygame.WINDOWPOS_CENTERED | index,) * 2, hidden=True)
        x, y = probe.position
        probe.destroy()
        found.append(Screen(x - (width - 2) // 2, y - (height - 2) // 2, width, height))
    return found


def open_window(
    title: str, size: tuple[int, int] | None, icon: pygame.Surface, left_at: WindowPlace | None = None
) -> pygame.Window:
    """Open the window at this size; or else where it was left; or else at a size that suits the desktop."""
    place = kept_on_screen(left_at, screens(), SMALLEST) if left_at and not size else None
    if place:
        size = place.width, place.height
    size = size or first_size(Screen(0, 0, *pygame.display.get_desktop_sizes()[0]), DESIGN)
    if pygame.display.get_driver() == "x11":
        # X takes our pixels directly. SDL would send them through OpenGL, which without a GPU is slow and large.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    position = (place.x, place.y) if place else (pygame.WINDOWPOS_CENTERED,) * 2
    window = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
    window.set_icon(icon)
    pygame.key.set_repeat(400, 60)
    pygame.key.stop_text_input()  # An input method would swallow the shortcuts.
    pygame.event.pump()  # SDL drops a click that it reads together with the first focus.
    if place:
        window.position = position  # X took the first for the frame's corner, so the window would creep down.
        if place.maximised:
            window.maximize()
    return window
