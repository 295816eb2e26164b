"""Draws a text field."""

import pygame

from game.core.text import say
from game.kit import theme
from game.kit.canvas import Canvas, Target, Tip, Written
from game.kit.fonts import is_right_to_left
from game.kit.geometry import Box
from game.kit.text_field import TextField

SELECTED = theme.faded(theme.GLOW, 90)


def draw(
    canvas: Canvas,
    box: Box,
    name: str,
    field: TextField,
    focused: bool,
    placeholder: str = "",
    hint: str = "",
    primary: bool = False,
) -> None:
    """Draw a field, and make it the target of this name. It has no tip while it is being typed in."""
    canvas.panel(box, theme.WELL, theme.GLOW if focused else theme.EDGE, 8)
    inner = box.inset(12, 2)
    if not (field.text or field.composition):
        canvas.text(placeholder, inner.inset(4 * focused, 0), theme.HEADING, theme.MUTED, elide=True)
    _line(canvas, inner, field, focused)
    tip = (lambda: Tip(hint)) if hint and not focused else None
    canvas.target(Target(name, box, field.on_enter or field.select_all, tip, primary=primary))


def _line(canvas: Canvas, box: Box, field: TextField, focused: bool) -> None:
    """It slides sideways to keep the caret in view."""
    fonts, rect, scale = canvas.typesetter.fonts, canvas.rect(box), canvas.scale
    size, thin = canvas.pixels(theme.HEADING * canvas.text_size), canvas.pixels(2)
    text, start, stop, caret = field.text, field.selection.start, field.selection.stop, field.caret
    if field.composition:
        text = text[:start] + field.composition + text[stop:]
        stop, caret = start + len(field.composition), start + field.composition_caret

    width = fonts.width(text, size, False)

    def reach(offset: int) -> int:
        before = fonts.width(text[:offset], size, False)
        return width - before if is_right_to_left(text) else before

    room = rect.w - thin
    scroll = min(max(field.scroll, reach(caret) - room), reach(caret), max(0, width - room))
    field.scroll = scroll if focused else 0
    left = rect.x - field.scroll
    field.offset_at = lambda x: min(range(len(field.text) + 1), key=lambda at: abs(left + reach(at) - x * scale))
    field.caret_box = Box((left + reach(caret)) / scale, box.y + 8, 2, box.h - 16)
    outer = canvas.surface.get_clip()
    canvas.surface.set_clip(rect)
    if focused and start != stop:
        low, high = sorted((reach(start), reach(stop)))
        span = field.caret_box._replace(x=(left + low) / scale, w=(high - low) / scale)
        if field.composition:
            canvas.fill(span.cut_bottom(2)[0], theme.TEXT)
        else:
            canvas.fill(span, SELECTED)
    if width:
        top = rect.centery - fonts.height(size) // 2
        canvas.surface.blit(fonts.render(text, size, False, theme.TEXT), (left, top))
        drawn = pygame.Rect(left, top, width, fonts.height(size))
        canvas.written.append(Written(text, drawn.clip(rect), False, size))
    if focused:
        canvas.fill(field.caret_box, theme.GLOW)
    canvas.surface.set_clip(outer)


def font_warning(canvas: Canvas, text: str) -> str:
    """What to tell a player whose text would be drawn with boxes, or nothing."""
    missing = canvas.typesetter.fonts.missing(text)
    return say("field.no_font", count=len(missing)) if missing else ""
