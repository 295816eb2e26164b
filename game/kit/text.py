"""Text with icons and colours in it. The marks are private-use characters, which typed names never hold."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from string import punctuation
from typing import NamedTuple

import pygame

from game.kit.fonts import Fonts, is_hangul, is_right_to_left
from game.kit.sprites import Sprites
from game.kit.theme import INK, TEXT, Colour

ICON, LABEL, END, TINT, PLAIN = "\ue000", "\ue001", "\ue002", "\ue003", "\ue004"
BOUND = "\u00a0"  # A space that never breaks.
ATOM = re.compile(f"{ICON}[^{END}]*{END}|{TINT}.{{6}}|{PLAIN}|[ \n]|[^{ICON}{TINT}{PLAIN} \n]+")
LONGEST_WORD, LONGEST_KOREAN_WORD = 30, 6
LETTER = re.compile(r"[가-힣][.,:;!?”’)]*|.", re.DOTALL)
# Lines do not break before a Korean count or a noun that cannot stand alone, nor after a word that leans on the next:
# a Korean determiner, or a Polish or Russian preposition of one letter.
BOUND_NOUN = r"(?:\d+[개명장]|수|것|때|뿐|만큼|중|등)(?:[은는이가을를도만에의로와과]{0,2}|입니다)\b"
LEANING = "wziou" + "вксуиоа" + "그이한각새첫"
UNBROKEN = re.compile(rf" (?:(?<=[가-힣{END}] )(?={BOUND_NOUN})|(?<= [{LEANING}] ))")
LEADING = 1.24
ICON_SIZE = 1.2


def icon(sprite: str, label: object = "", light: bool = False) -> str:
    """`label` is written on the icon."""
    return f"{ICON}{sprite}{LABEL}{label}{LABEL}{'light' * light}{END}"


def tinted(text: str, colour: Colour) -> str:
    """The text with marks that have it drawn in a colour."""
    return f"{TINT}{bytes(colour[:3]).hex()}{text}{PLAIN}"


def unmarked(text: str) -> str:
    """The text without its icons and colour marks."""
    return "".join(atom for atom in ATOM.findall(text) if atom[0] not in (ICON, TINT, PLAIN)).replace(BOUND, " ")


def kept_together(text: str) -> str:
    """With the spaces bound at which a line should not break."""
    return UNBROKEN.sub(BOUND, text)


class Style(NamedTuple):
    size: int  # In pixels.
    colour: Colour
    bold: bool
    align: float


class Run(NamedTuple):
    text: str
    colour: Colour
    width: int


Line = list[Run]


class Typesetter:
    def __init__(self, regular: Path, bold: Path, sprites: Sprites, hangul: tuple[Path, Path] | None = None) -> None:
        self.fonts, self._sprites = Fonts(regular, bold, hangul), sprites
        self.icon = lru_cache(1024)(self._icon)
        self.lines = lru_cache(4096)(self._lines)
        self._word = lru_cache(512)(self.fonts.render)
        self._width = lru_cache(8192)(self.fonts.width)

    def _icon(self, atom: str, side: int) -> pygame.Surface:
        sprite, label, light = atom[1:-1].split(LABEL)
        image = self._sprites.fitted(sprite, (side, side))
        if label:
            size = round(side * (0.68 if len(label) < 2 else 0.58 if len(label) < 3 else 0.44))
            figure = self.fonts.own(size, True).render(label, True, TEXT if light else INK)
            ink = figure.get_bounding_rect()
            image.blit(
                figure,
                (round(image.width / 2 - ink.centerx), round(image.height * 0.44 - ink.centery)),
            )
        inked = image.get_bounding_rect(24)  # A narrow icon takes no more room than it needs.
        return image.subsurface(inked.x, 0, inked.w, image.height) if inked.w else image

    def _lines(self, text: str, style: Style, width: int | None) -> list[Line]:
        """Broken at spaces to fit `width`, if one is given."""
        measure, colour = partial(self.fonts.width, size=style.size, bold=style.bold), style.colour
        lines: list[Line] = [[]]
        word: Line = []
        used = 0  # By the last line.
        for atom in (*ATOM.findall(kept_together(text)), "\n"):
            if atom[0] in (TINT, PLAIN):
                colour = style.colour if atom == PLAIN else pygame.Color(f"#{atom[1:]}")[:3]  # type: ignore[assignment]
            elif atom[0] == ICON:
                word.append(Run(atom, colour, self.icon(atom, round(style.size * ICON_SIZE)).width + 2))
            elif atom not in " \n":
                *whole, rest = _broken(measure, atom, width)
                for part in whole:
                    lines += [[*word, Run(part, colour, measure(part))], []]
                    word, used = [], 0
                name = rest.rstrip(punctuation) if is_right_to_left(rest) else rest  # Our comma stays after the name.
                for part in filter(None, (name, rest[len(name) :])):
                    word.append(Run(part, colour, self._width(part, style.size, style.bold)))
            else:
                space = [Run(" ", colour, self._width(" ", style.size, style.bold))] if lines[-1] else []
                used += span(space + word)
                if space and width is not None and used > width:
                    lines.append(word)
                    used = span(word)
                else:
                    lines[-1] += space + word
                word = []
                if atom == "\n":
                    lines.append([])
                    used = 0
        return [line for line in lines[:-1] if line] or [[]]

    def render(self, lines: list[Line], style: Style) -> pygame.Surface:
        """An image of the lines."""
        font, leading = self.fonts.own(style.size, style.bold), line_height(style.size)
        width = max(1, *map(span, lines))
        image = pygame.Surface((width, leading * len(lines)), pygame.SRCALPHA)
        for row, line in enumerate(lines):
            x = round((width - span(line)) * style.align)
            for run in _as_read(line):
                if run.text != " " and run.width:
                    is_icon = run.text[0] == ICON
                    piece = (
                        self.icon(run.text, round(style.size * ICON_SIZE))
                        if is_icon
                        else self._word(run.text, style.size, style.bold, run.colour)
                    )
                    # A rendered word's height depends on its letters, so words are set by the font's own height.
                    height = piece.height if is_icon else font.get_height()
                    image.blit(piece, (x + (run.width - piece.width) // 2, row * leading + (leading - height + 1) // 2))
                x += run.width
        return image

    def shortened(self, line: Line, style: Style, width: int) -> Line:
        """A line cut to a width, ending in an ellipsis."""
        measure = partial(self.fonts.width, size=style.size, bold=style.bold)
        dots = Run("…", line[-1].colour if line else style.colour, measure("…"))
        line = list(line)
        while line and span(line) + dots.width > width:
            last = line.pop()
            if last.text[0] != ICON and len(last.text) > 1:
                line.append(Run(last.text[:-1], last.colour, measure(last.text[:-1])))
        return [*line, dots]


def _as_read(line: Line) -> Line:
    """The line from left to right, in which the words of an Arabic or Hebrew name change places."""
    shown, start = list(line), None
    for index, run in enumerate(line):
        if is_right_to_left(run.text):
            start = index if start is None else start
            shown[start : index + 1] = reversed(line[start : index + 1])
        elif run.text != " ":
            start = None
    return shown


def _broken(measure: Callable[[str], int], word: str, width: int | None) -> list[str]:
    """Something far longer than a word, such as a path, is broken in the middle if it is wider than the line.

    So is a Korean word of several syllables, though never before its punctuation.
    """
    longest = LONGEST_KOREAN_WORD if is_hangul(word[0]) else LONGEST_WORD
    if width is None or len(word) <= longest or measure(word) <= width:
        return [word]
    parts = [""]
    for letter in LETTER.findall(word):
        if parts[-1] and measure(parts[-1] + letter) > width:
            parts.append("")
        parts[-1] += letter
    return parts


def span(line: Line) -> int:
    """A line's width in pixels."""
    return sum([run.width for run in line])


def line_height(size: int) -> int:
    """The pixels from one line to the next, at a font size."""
    return round(size * LEADING)
