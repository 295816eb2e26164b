"""Where the window was left, and where it can be opened on today's screens."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.core.schema import Between

FAR = 10**6
TITLE_BAR = 32  # Room above the window, by which it can be dragged.
SHARE = 0.94, 0.88  # Of a screen's width and height, which leaves room for the frame and a task bar.


class Screen(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, kw_only=True)
class WindowPlace:
    """In the desktop's units. The size is the one that the window has when it is not maximised."""

    x: Annotated[int, Between(-FAR, FAR)]
    y: Annotated[int, Between(-FAR, FAR)]
    width: Annotated[int, Between(1, FAR)]
    height: Annotated[int, Between(1, FAR)]
    maximised: bool = False


def first_size(screen: Screen, shape: tuple[int, int]) -> tuple[int, int]:
    """The largest size of this shape that sits well on a screen."""
    scale = min(SHARE[0] * screen.width / shape[0], SHARE[1] * screen.height / shape[1])
    return round(shape[0] * scale), round(shape[1] * scale)


def kept_on_screen(place: WindowPlace, screens: Sequence[Screen], smallest: tuple[int, int]) -> WindowPlace:
    """The place, moved and shrunk as little as will put it all on the screen that shows most of it."""

    def shown(screen: Screen) -> int:
        across = min(place.x + place.width, screen.x + screen.width) - max(place.x, screen.x)
        down = min(place.y + place.height, screen.y + screen.height) - max(place.y, screen.y)
        return max(across, 0) * max(down, 0)

    screen = max(screens, key=shown)
    width = min(max(place.width, smallest[0]), screen.width)
    height = min(max(place.height, smallest[1]), screen.height - TITLE_BAR)
    x = min(max(place.x, screen.x), screen.x + screen.width - width)
    y = min(max(place.y, screen.y + TITLE_BAR), screen.y + screen.height - height)
    return replace(place, x=x, y=y, width=width, height=height)
