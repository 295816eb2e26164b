"""Labelled rows of choices, and the card that a seat or an opponent is set up on."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.tabs import tabs
from game.kit.widgets import Button
from game.ui import style
from game.ui.descriptions import path_title

Choices = Mapping[Any, tuple[str, str]]  # Each value's label and hint.


def labelled(canvas: Canvas, box: Box, key: str) -> Box:
    """Draw a caption, and return the room for the control under it."""
    label, rest = box.cut_top(28, 2)
    widgets.caption(canvas, label, say(f"new_game.label.{key}"))
    return rest.cut_top(min(rest.h, 56))[0]


def segments(
    canvas: Canvas, box: Box, name: str, choices: Choices, value: object, choose: Callable[[Any], None], size: int = 20
) -> None:
    """Draw a row of buttons, with the one for `value` chosen."""
    specs = [
        Button(f"{name}.{choice}", label, partial(choose, choice), hint=hint)
        for choice, (label, hint) in choices.items()
    ]
    row = tabs if name.startswith(("control", "rivals")) else widgets.segments
    row(canvas, box, specs, next((i for i, choice in enumerate(choices) if choice == value), -1), size)


def card(canvas: Canvas, box: Box, path: str) -> Box:
    """Draw a card with a Path's picture and name, and return the room under them."""
    colour = style.path_colour(path)
    canvas.shadow(box)
    canvas.panel(box, theme.PANEL, colour, 14)
    picture, body = box.inset(8).cut_top(138, 4)
    canvas.picture(f"paths/{path}", picture, 10)
    canvas.fill(picture.cut_bottom(100)[0], theme.faded(theme.NIGHT, 0), theme.faded(theme.NIGHT, 240), 10)
    title = picture.inset(12, 6).cut_bottom(46)[0]
    canvas.text(f"{style.glyph(path)} {path_title(path)}", title, 34, colour, bold=True, shadow=True)
    canvas.target(Target(f"banner.{path}", picture, tip=partial(Tip, path_title(path), [say("new_game.explain")])))
    return body.inset(10, 0)
