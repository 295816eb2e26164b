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


def tick_card(canvas: Canvas, box: Box, spec: Button, chosen: bool, about: str) -> None:
    """Draw an option that is ticked on and off. One that is refused is greyed out, and says why."""
    if spec.refusal:
        canvas.panel(box, theme.WELL, theme.RAISED, 8)
    elif chosen:
        canvas.panel(box, theme.mix(theme.PANEL, theme.GLOW, 0.3), theme.GLOW, 8)
        canvas.outline(box, theme.GLOW, 3.4)
    else:
        canvas.panel(box, theme.RAISED, theme.mix(theme.EDGE, theme.TEXT, 0.12), 8)
    head, words = box.inset(12, 6).cut_top(30)
    tick, title = head.cut_right(26, 6)
    if not spec.refusal:
        canvas.panel(tick.middle(24), theme.NIGHT, theme.GLOW if chosen else theme.MUTED, 5)
    if chosen:
        canvas.sprite("icons/check", tick.middle(18))
    colour = theme.mix(theme.MUTED, theme.WELL, 0.25) if spec.refusal else theme.TEXT
    canvas.text(spec.label, title, theme.HEADING, colour, bold=True)
    canvas.text(spec.refusal or about, words, 18, colour, down=0)
    tip = partial(Tip, spec.label, [about], warning=spec.refusal) if spec.refusal else None
    canvas.target(Target(spec.name, box, None if spec.refusal else spec.action, tip, spec.refusal))
