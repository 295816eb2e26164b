"""The fixed place for the enlarged piece and its words, so that help never covers anything to be clicked."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.kit import theme, widgets
from game.kit.canvas import CENTRE, Canvas, Target, Tip
from game.kit.geometry import Box
from game.kit.text import tinted
from game.kit.theme import Colour
from game.ui import style
from game.ui.table.board.render_cache import PartView, prepare_opaque, show_opaque

PICTURE, SMALLEST_PICTURE = 186, 82
ICONS_SIZE = 24
FRAMED = ("buildings/", "experiments/", "leaders/", "pieces/anomaly")  # Square, with a background of their own.
WIDE = ("superprojects/", "paths/", "cards/")
GROUND = theme.mix(style.DUSK, (120, 100, 190), 0.12)
REFUSED = (84, 24, 30)


class Room(NamedTuple):
    """Where help may go on the table as it was last drawn."""

    usual: Box
    most: Box  # For a long tip. It takes in the recap's lines or the log, which are only read.
    spare: Box  # Under what the inspector shows at rest, for the tips of that and for short ones.
    sentence: Box  # For a refusal.
    sky: Box  # For one that is too long.


class WordsView(NamedTuple):
    title: str
    icons: str
    lines: tuple[str, ...]

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.surface.fill(GROUND)
        room = box.inset(12, 8)
        title, room = room.cut_top(self._title_height(canvas, room.w), 2)
        canvas.text(self.title, title, theme.HEADING, theme.GOLD, bold=True, elide=True)
        if self.icons:
            icons, room = room.cut_top(canvas.measure(self.icons, ICONS_SIZE, room.w, bold=True)[1], 4)
            canvas.text(self.icons, icons, ICONS_SIZE, bold=True)
        lines, smallest = self.lines, math.ceil(theme.SMALL / canvas.text_size)
        while lines[1:] and widgets.paragraphs_height(canvas, room.w, lines, smallest) > room.h + 6:
            lines = (f"{lines[0]} {lines[1]}", *lines[2:])  # Paragraphs that run on take fewer rows.
        widgets.paragraphs(canvas, room, lines)

    def height(self, canvas: Canvas, width: float, size: float) -> float:
        """What its words need."""
        icons = canvas.measure(self.icons, ICONS_SIZE, width, bold=True)[1] + 4 if self.icons else 0
        return self._title_height(canvas, width) + icons + widgets.paragraphs_height(canvas, width, self.lines, size)

    def _title_height(self, canvas: Canvas, width: float) -> float:
        return canvas.measure(self.title, theme.HEADING, width, bold=True)[1]


class PictureView(NamedTuple):
    sprite: str

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.surface.fill(GROUND)
        sprite, box = self.sprite, box.inset(12, 0).cut_top(10)[1]
        if sprite.startswith(WIDE):
            canvas.picture(sprite, box, 10)
            return
        canvas.fill(box, (38, 30, 72), (92, 54, 88), 10)
        if sprite.startswith(FRAMED):
            canvas.picture(sprite, box.middle(min(box.w, box.h * 1.2), box.h), 10)
        else:
            canvas.sprite(sprite, box.middle(box.h * 0.6) if sprite.startswith("icons/") else box.inset(4))


def _parts(canvas: Canvas, room: Room, tip: Tip, target: Target) -> list[tuple[Box, PartView]]:
    """The picture, if there is room for it, above the words."""
    lines = (*[tinted(tip.warning, theme.LOSS)] * bool(tip.warning), *tip.lines)
    words, box = WordsView(tip.title, tip.icons.replace("\n", " "), lines), room.usual
    needed = words.height(canvas, box.w - 24, theme.BODY) + 18
    if box.holds(target.box.centre) or needed <= room.spare.h:
        box = room.spare
    elif needed > box.h and not room.most.holds(target.box.centre):
        box = room.most.cut_bottom(min(room.most.h, needed + 4))[0]
    height = min(PICTURE, box.h - needed)
    if tip.picture and height >= SMALLEST_PICTURE:
        above = box.cut_top(height + 1)[0]  # They overlap, so that rounding leaves no gap.
        return [(above, PictureView(tip.picture)), (box.cut_top(height)[1], words)]
    return [(box, words)] if box.h > SMALLEST_PICTURE else []


def prepare_tip(canvas: Canvas, room: Room, target: Target) -> Iterator[None]:
    """Lay out a target's tip and paint its parts, a step at a time."""
    yield  # Most targets are only crossed.
    for box, part in _parts(canvas, room, target.tip(), target) if target.tip else ():
        yield
        prepare_opaque(canvas, box, part)


def draw_tip(canvas: Canvas, room: Room, tip: Tip, target: Target, targets: Sequence[Target]) -> None:
    """Show a tip in the inspector, and ring what it tells of."""
    parts = _parts(canvas, room, tip, target)
    for box, part in parts:
        show_opaque(canvas, box, part)
    if parts:
        canvas.fill(parts[0][0].cut_top(1.5)[0], theme.mix(GROUND, theme.GOLD, 0.5))
    places = {other.name: other for other in targets} if tip.marks else {}
    if marked := next((places[name] for name in tip.marks if name in places), None):
        _ring(canvas, marked, theme.GOLD)


def _ring(canvas: Canvas, target: Target, colour: Colour) -> None:
    if target.hexagon:
        canvas.hexagon(target.hexagon.inset(-5), colour, 5)
    else:
        canvas.halo(target.box.inset(-2), theme.faded(colour, 200), 12, 12)
        canvas.outline(target.box.inset(-2), colour, 3, 12)


def draw_notice(canvas: Canvas, room: Room, text: str, near: Box, targets: Sequence[Target]) -> None:
    """Show a refusal in place of the prompt's sentence, and ring what was refused."""
    box = room.sentence
    if canvas.measure(text, theme.SMALL / canvas.text_size, box.w - 20, bold=True)[1] > box.h:
        box = room.sky.inset(6)
    if near.w:
        _ring(canvas, next((target for target in targets if target.box == near), Target("", near)), theme.LOSS)
    canvas.panel(box, REFUSED, theme.LOSS, 8)
    canvas.text(text, box.inset(10, 0), theme.HEADING, bold=True, align=CENTRE, elide=True)
