"""Buttons and tooltips."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.kit import theme
from game.kit.canvas import CENTRE, Canvas, Target, Tip
from game.kit.geometry import Box

TIP_WIDTH = 430
TIP_PICTURE = 104
MARGIN = 8
HIGHLIGHT = (255, 255, 255, 28)


@dataclass(frozen=True)
class Button:
    name: str
    label: str
    action: Callable[[], None] | None  # None disables it.
    primary: bool = False
    hint: str = ""
    refusal: str = ""


def button(canvas: Canvas, box: Box, spec: Button, size: float = theme.BODY, chosen: bool = False) -> None:
    """Draw a button and make it a target. One with no action is greyed out."""
    ink: theme.Colour = theme.TEXT
    face, edge, disabled = canvas.button_colours
    if spec.action is None:
        canvas.panel(box, disabled, face, 8)
        ink = theme.mix(theme.MUTED, theme.WELL, 0.25)
    elif spec.primary:
        canvas.fill(box, theme.mix(theme.GOLD, theme.TEXT, 0.25), theme.mix(theme.GOLD, theme.INK, 0.12), 8)
        ink = theme.INK
    elif chosen:
        canvas.panel(box, theme.mix(theme.PANEL, theme.GLOW, 0.3), theme.GLOW, 8)
        canvas.outline(box, theme.GLOW, 3.4)
    else:
        canvas.panel(box, face, edge, 8)
    canvas.text(spec.label, box.inset(6, 2), size, ink, bold=True, align=CENTRE)
    refusal = "" if spec.action else spec.refusal
    tip = Tip(spec.label, [spec.hint] if spec.hint else [], warning=refusal)
    canvas.target(
        Target(
            spec.name, box, spec.action, (lambda: tip) if spec.hint or refusal else None, refusal, primary=spec.primary
        )
    )


def button_width(canvas: Canvas, spec: Button, size: float = theme.BODY) -> float:
    """The width that a button's label needs."""
    return max(52, canvas.measure(spec.label, size, bold=True)[0] + 36)


def segments(canvas: Canvas, box: Box, specs: Sequence[Button], chosen: int, size: float = theme.BODY) -> None:
    """A row of alternatives, one of which is chosen."""
    for index, (cell, spec) in enumerate(zip(box.columns(len(specs), 6), specs, strict=True)):
        button(canvas, cell, spec, size, chosen=index == chosen)


def button_row(canvas: Canvas, box: Box, specs: Sequence[Button], width: float, gap: float, size: float) -> None:
    """Buttons of one width, centred."""
    for spec, cell in zip(specs, box.spread(len(specs), width, box.h, gap), strict=True):
        button(canvas, cell, spec, size)


def highlight(canvas: Canvas, target: Target) -> None:
    """Lighten the target under the pointer."""
    if target.hexagon:
        canvas.hexagon(target.hexagon, HIGHLIGHT)
    else:
        canvas.fill(target.box, HIGHLIGHT, radius=target.radius)


def focus_ring(canvas: Canvas, target: Target) -> None:
    """Light on dark, so that it shows on any ground."""
    for colour, reach, width in ((theme.NIGHT, 7, 8), (theme.TEXT, 5, 4)):
        if box := target.hexagon:
            canvas.hexagon(box.inset(-reach * box.w / box.h, -reach), colour, width)
        else:
            canvas.outline(target.box.inset(-reach), colour, width, target.radius + reach)


def caption(canvas: Canvas, box: Box, text: str, align: float = 0) -> None:
    """Draw a small heading in capitals."""
    canvas.text(text.upper(), box, theme.SMALL, theme.MUTED, bold=True, align=align)


def paragraphs(canvas: Canvas, box: Box, texts: Sequence[str], size: float = theme.BODY, gap: float = 6) -> None:
    """Draw texts one under another, in smaller type if they would not fit."""
    while (size - 1) * canvas.text_size >= theme.SMALLEST and paragraphs_height(
        canvas, box.w, texts, size, gap
    ) > box.h + gap + 1:
        size -= 1
    for text in texts:
        cell, box = box.cut_top(canvas.measure(text, size, box.w)[1], gap)
        canvas.text(text, cell, size)


def paragraphs_height(
    canvas: Canvas, width: float, texts: Sequence[str], size: float = theme.BODY, gap: float = 6
) -> float:
    """The height that `paragraphs` needs at a size."""
    return sum(canvas.measure(text, size, width)[1] + gap for text in texts)


def tooltip(canvas: Canvas, tip: Tip, beside: Box, region: Box | None = None) -> None:
    """Draw a tip beside a box, within the window."""
    texts, widest = [tip.warning] if tip.warning else [], TIP_WIDTH * canvas.text_size
    width = widest if tip.picture else _tip_width(canvas, tip, widest)
    head = TIP_PICTURE if tip.picture else canvas.measure(tip.title, theme.HEADING, width, bold=True)[1]
    body, warning = (paragraphs_height(canvas, width, part) for part in (tip.lines, texts))
    box = _beside(
        canvas.box.inset(MARGIN),
        beside,
        width + 28,
        head + body + warning + (28 if tip.lines or texts else 22) + 4 * len(texts),
        region,
    )
    canvas.shadow(box)
    canvas.panel(box, theme.mix(theme.PANEL, theme.RAISED, 0.4), theme.mix(theme.GLOW, theme.EDGE, 0.4))
    top, rest = box.inset(14, 11).cut_top(head, 8)
    if tip.picture:
        picture, top = top.cut_left(TIP_PICTURE, 12)
        canvas.picture(tip.picture, picture, 8)
    if tip.icons:
        top, icons = top.cut_top(30)
        canvas.text(tip.icons, icons, 27, bold=True)
    canvas.text(tip.title, top, theme.HEADING, theme.GOLD, bold=True, elide=True)
    paragraphs(canvas, rest, tip.lines)
    if tip.warning:
        canvas.text(tip.warning, rest.cut_bottom(warning - 4)[0], colour=theme.LOSS)


def _tip_width(canvas: Canvas, tip: Tip, widest: float) -> float:
    width = canvas.measure(tip.title, theme.HEADING, bold=True)[0] + 2
    for text in sorted((*tip.lines, tip.warning), key=len, reverse=True):
        if width < widest:
            width = max(width, canvas.measure(text, theme.BODY)[0] + 2)
    return min(width, widest)


def _beside(screen: Box, anchor: Box, w: float, h: float, region: Box | None = None) -> Box:
    """In line with the anchor, clear of its region if there is room, and always in view."""
    x = min(max(anchor.centre[0] - w / 2, screen.x), screen.right - w)
    y = min(max(anchor.centre[1] - h / 2, screen.y), screen.bottom - h)
    for kept in filter(None, (region, anchor)):
        above, below = Box(x, kept.y - h - MARGIN, w, h), Box(x, kept.bottom + MARGIN, w, h)
        left, right = Box(kept.x - w - MARGIN, y, w, h), Box(kept.right + MARGIN, y, w, h)
        for box in (above, left, right, below) if kept is region else (above, below, right, left):
            if screen.contains(box):
                return box
    return Box(x, y, w, h)


def notice(canvas: Canvas, text: str, near: Box) -> None:
    """Draw a refusal in a red panel beside a box."""
    w, h = canvas.measure(text, theme.HEADING, 720, bold=True)
    box = _beside(canvas.box.inset(MARGIN), near, w + 36, h + 22)
    canvas.shadow(box)
    canvas.panel(box, (78, 26, 30), theme.LOSS)
    canvas.text(text, box.inset(17, 10), theme.HEADING, bold=True, align=CENTRE)
