import pytest

from game.core.window_place import Screen, WindowPlace, first_size, kept_on_screen

MAIN, LEFT = Screen(0, 0, 1920, 1080), Screen(-1280, 56, 1280, 1024)


@pytest.mark.parametrize(
    ("left_at", "screens", "opens_at"),
    [
        ((-1200, 200, 1100, 640), [MAIN, LEFT], (-1200, 200, 1100, 640)),
        ((-1200, 200, 1100, 640), [MAIN], (0, 200, 1100, 640)),
        ((-900, 0, 1100, 640), [MAIN, LEFT], (-1100, 88, 1100, 640)),
        ((300, 200, 3400, 1900), [MAIN], (0, 32, 1920, 1048)),
        ((1900, 1070, 5, 5), [MAIN], (896, 504, 1024, 576)),
    ],
)
def test_a_window_opens_whole_on_a_screen_that_is_there(left_at, screens, opens_at):
    def place(numbers):
        return WindowPlace(**dict(zip(("x", "y", "width", "height"), numbers, strict=True)))

    assert kept_on_screen(place(left_at), screens, (1024, 576)) == place(opens_at)


@pytest.mark.parametrize("size", [(1366, 768), (1920, 1200), (3440, 1440), (3840, 2160), (1080, 1920)])
def test_the_first_size_follows_the_desktop(size):
    width, height = first_size(Screen(0, 0, *size), (1920, 1080))
    assert 0.85 < max(width / size[0], height / size[1]) < 0.95 and width / height == pytest.approx(16 / 9, 0.01)
