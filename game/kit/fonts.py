"""Our font and its companion for Hangul, with the system's fonts for the letters that they lack."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from game.kit.theme import Colour

NO_LETTER = "\uffff"  # No font has it, so each draws its box.
PROBE_SIZE = 64
HANGUL_SIZE = 0.94  # At full size its syllables stand taller than our capitals.
# Tried first, as they look well beside ours: those of Windows, macOS and Linux. Any other installed font follows.
FAVOURITES = (
    "segoeui", "microsoftyahei", "malgungothic", "yugothic", "nirmalaui", "leelawadeeui", "segoeuiemoji",
    "pingfangsc", "hiraginosans", "applesdgothicneo", "geezapro", "thonburi", "applecoloremoji", "arialunicodems",
    "notosans", "notosanscjksc", "notocoloremoji", "dejavusans", "droidsansfallback",
)  # fmt: skip
# The scripts whose letters change shape beside each other, by the first word of a letter's Unicode name.
SHAPED = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru",
    "GUJARATI": "Gujr", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym",
    "SINHALA": "Sinh", "THAI": "Thai", "LAO": "Laoo", "KHMER": "Khmr", "MYANMAR": "Mymr",
}  # fmt: skip
RIGHT_TO_LEFT = ("Arab", "Hebr")


class Face(NamedTuple):
    """What a stretch of text is drawn with."""

    file: str = ""  # Empty for our own font.
    script: str = ""


HANGUL = Face(script="Hang")


class Fonts:
    def __init__(self, regular: Path, bold: Path, hangul: tuple[Path, Path] | None = None) -> None:
        self._files, self._hangul_files = {False: regular, True: bold}, hangul
        self._hangul = lru_cache(64)(self._open_hangul)
        self.own = lru_cache(64)(self._open_own)
        self._system = lru_cache(32)(_open_system)
        self._face = lru_cache(4096)(self._face_for)
        self._useful: dict[str, pygame.Font] = {}  # The system's fonts that have served, which are tried first.

    def _open_own(self, size: int, bold: bool) -> pygame.Font:
        return pygame.Font(self._files[bold], max(size, 4))

    def _open_hangul(self, size: int, bold: bool) -> pygame.Font:
        assert self._hangul_files
        return pygame.Font(self._hangul_files[bold], max(round(size * HANGUL_SIZE), 4))

    def height(self, size: int) -> int:
        """Of a line in our font. What `render` gives has its baseline where our font has."""
        return self.own(size, False).get_height()

    def missing(self, text: str) -> list[str]:
        """The letters that no font here can draw."""
        return [letter for letter in dict.fromkeys(text) if self._face(letter) is None]

    def borrowed(self, text: str) -> list[str]:
        """The letters that the shipped fonts lack."""
        return [letter for letter in dict.fromkeys(text) if self._face(letter) not in (Face(), HANGUL)]

    def width(self, text: str, size: int, bold: bool) -> int:
        """In pixels."""
        if text.isascii():
            return self.own(size, bold).size(text)[0]
        return sum(round(font.size(part)[0] * scale) for part, font, scale in self._parts(text, size, bold))

    def render(self, text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
        """An image of a text that has some width."""
        own, parts = self.own(size, bold), self._parts(text, size, bold)
        if [font for _, font, _ in parts] == [own]:
            return own.render(text, True, colour)
        image, x = pygame.Surface((self.width(text, size, bold), own.get_height()), pygame.SRCALPHA), 0
        for part, font, scale in parts:
            if width := round(font.size(part)[0] * scale):
                piece = font.render(part, True, colour)
                if scale != 1:
                    piece = pygame.transform.smoothscale(piece, (width, round(piece.height * scale)))
                image.blit(piece, (x, own.get_ascent() - round(font.get_ascent() * scale)))
                x += width
        return image

    def _parts(self, text: str, size: int, bold: bool) -> list[tuple[str, pygame.Font, float]]:
        """Each stretch that one font draws, with how much to scale it."""
        parts: list[tuple[str, pygame.Font, float]] = []
        for face, letters in groupby(zip(self._faces(text), text, strict=True), lambda pair: pair[0]):
            ours = self._hangul if face == HANGUL else self.own
            font = self._system(face, size, bold) if face.file else ours(size, bold)
            scale = size * 1.1 / font.get_height() if face.file and _is_oversized(font, size) else 1
            parts.append(("".join(letter for _, letter in letters), font, scale))
        return parts

    def _faces(self, text: str) -> Iterator[Face]:
        """An accent goes with its letter, and a space with the right-to-left words round it."""
        face = Face()
        for letter in text:
            follows = unicodedata.category(letter)[0] == "M" or (letter == " " and face.script in RIGHT_TO_LEFT)
            face = face if follows else self._face(letter) or Face()
            yield face

    def _face_for(self, letter: str) -> Face | None:
        if self._hangul_files and is_hangul(letter):
            return HANGUL
        if letter.isascii() or letter.isspace() or _can_draw(self.own(PROBE_SIZE, False), letter):
            return Face()
        for file, font in self._system_fonts():
            if _can_draw(font, letter):
                self._useful[file] = font
                return Face(file, SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], ""))
        return None

    def _system_fonts(self) -> Iterator[tuple[str, pygame.Font]]:
        yield from [*self._useful.items()]
        for file in system_font_files():
            with suppress(pygame.error, OSError):
                pygame.set_error("")
                font = pygame.Font(file, PROBE_SIZE)
                if not pygame.get_error():  # pygame does not raise for a font that it cannot load, and crashes on use.
                    yield file, font


def system_font_files() -> list[str]:
    """The installed fonts, best first. They are listed only once a letter needs them, as that can take a moment."""
    installed = pygame.font.get_fonts()
    names = [*(name for name in FAVOURITES if name in installed), *sorted(set(installed) - set(FAVOURITES))]
    return [file for name in names if name != "lastresort" and (file := pygame.font.match_font(name))]


def is_hangul(letter: str) -> bool:
    """Whether it is a Korean syllable, or one of the letters that show while a syllable is typed."""
    return "가" <= letter <= "힣" or "ㄱ" <= letter <= "ㅣ"


def is_right_to_left(text: str) -> bool:
    """Whether a word starts with a letter that is written from the right."""
    return not text.isascii() and unicodedata.bidirectional(text[0]) in ("R", "AL")


def _open_system(face: Face, size: int, bold: bool) -> pygame.Font:
    font = pygame.Font(face.file, max(size, 4))
    font.bold = bold and not _is_oversized(font, size)
    if face.script:
        font.set_script(face.script)
    if face.script in RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _is_oversized(font: pygame.Font, size: int) -> bool:
    """A font of emoji has only its own sizes."""
    return font.get_height() > 2.2 * size


def _can_draw(font: pygame.Font, letter: str) -> bool:
    """A font does not say what it lacks, and SDL cannot draw every kind of font, so the letter is tried."""
    try:
        if font.size(letter)[0] == 0 < font.size(NO_LETTER)[0]:  # It needs no drawing.
            return True
        if font.metrics(letter) == font.metrics(NO_LETTER):
            return False
        return bool(font.render(letter, True, "white").get_bounding_rect())
    except pygame.error:
        return False
