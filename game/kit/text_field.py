"""One line of text being edited: its caret, selection, clipboard, undo and composition."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.core.text import printable
from game.kit import keyboard
from game.kit.geometry import Box
from game.kit.keyboard import ALT, COMMAND, SHIFT, Press

WORD = re.compile(r"\w+")
OLD_CLIPBOARD_KEYS = {
    Press(pygame.K_INSERT, SHIFT): Press(pygame.K_v, COMMAND),
    Press(pygame.K_INSERT, COMMAND): Press(pygame.K_c, COMMAND),
    Press(pygame.K_DELETE, SHIFT): Press(pygame.K_x, COMMAND),
}
CARET_KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
BACKWARDS = (pygame.K_LEFT, pygame.K_HOME, pygame.K_BACKSPACE)


class TextField:
    def __init__(
        self,
        text: str,
        longest: int,
        on_change: Callable[[str], None] = lambda _: None,
        on_enter: Callable[[], None] | None = None,
        *,
        only: Callable[[str], str] = str,
    ) -> None:
        """`only` gives the part of some typing that the field can take."""
        self._longest, self._on_change, self.on_enter, self._only = longest, on_change, on_enter, only
        self.text = ""
        self.caret = self.anchor = 0  # The selection lies between them.
        self.composition, self.composition_caret = "", 0  # What an input method has not yet settled.
        self.interruptions = 0  # How often a composition was settled here, after which the input method must restart.
        self._undone: list[str] = []
        self._done: list[str] = []
        # As it was last drawn:
        self.scroll = 0
        self.caret_box = Box(0, 0, 0, 0)
        self.offset_at: Callable[[float], int] = lambda _: len(self.text)
        self.set(text)

    def set(self, text: str) -> None:
        """Show another text, with the caret at its end."""
        if text != self.text:
            self.text = printable(text)
            self.move(len(self.text))

    @property
    def selection(self) -> slice:
        return slice(min(self.caret, self.anchor), max(self.caret, self.anchor))

    def move(self, offset: int, selecting: bool = False) -> None:
        """Put the caret somewhere, but never between a letter and its accent."""
        while 0 < offset < len(self.text) and _is_mark(self.text[offset]):
            offset += 1
        self.caret = offset
        if not selecting:
            self.anchor = offset

    def select_all(self) -> None:
        """Select the whole text."""
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        """Select the word at the caret."""
        for word in WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()

    def insert(self, typed: str) -> None:
        """Put text in place of the selection, as much of it as fits."""
        self.composition = ""
        usable = self._only(printable(unicodedata.normalize("NFC", re.sub(r"\s", " ", typed))))
        if usable := usable if self.selection.start else usable.lstrip():
            self._replace(usable)

    def _replace(self, new: str) -> None:
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        before += new[: max(0, self._longest - len(before + after))]
        if before + after != self.text:
            self._done.append(self.text)
            self._undone.clear()
        self._change(before + after, len(before))

    def _change(self, text: str, caret: int) -> None:
        changed, self.text = text != self.text, text
        self.move(caret)
        if changed:
            self._on_change(text)

    def compose(self, text: str, caret: int) -> None:
        """Show what an input method is putting together."""
        self.composition = printable(text)
        self.composition_caret = min(max(caret, 0), len(self.composition))

    def settle(self) -> None:
        """Keep a composition as it stands. A Korean name's last syllable is still one when the player clicks away."""
        if self.composition:
            self.interruptions += 1
            self.insert(self.composition)

    def key(self, press: Press) -> bool:
        """Carry out a key. False if it is not one for a field."""
        key, modifiers = OLD_CLIPBOARD_KEYS.get(press, press)
        if key in CARET_KEYS:
            collapses = self.caret != self.anchor and not modifiers and key in (pygame.K_LEFT, pygame.K_RIGHT)
            edge = self.selection.start if key in BACKWARDS else self.selection.stop
            self.move(edge if collapses else self._reach(key, modifiers), bool(modifiers & SHIFT))
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.caret == self.anchor:
                self.move(self._reach(key, modifiers), selecting=True)
            self._replace("")
        elif modifiers & COMMAND:
            return self._command(key, bool(modifiers & SHIFT))
        else:
            return False
        return True

    def _reach(self, key: int, modifiers: int) -> int:
        """Where a key goes from the caret: by a letter, a word or the whole line."""
        back, end = key in BACKWARDS, len(self.text)
        if key in (pygame.K_HOME, pygame.K_END) or (keyboard.is_mac() and modifiers & COMMAND):
            stops = []
        elif modifiers & (ALT if keyboard.is_mac() else COMMAND):
            stops = [word.start() if back else word.end() for word in WORD.finditer(self.text)]
        else:
            stops = [at for at, letter in enumerate(self.text) if not _is_mark(letter)]
        if back:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=end)

    def _command(self, key: int, shift: bool) -> bool:
        if key == pygame.K_a:
            self.select_all()
        elif key in (pygame.K_c, pygame.K_x) and self.caret != self.anchor:
            with suppress(pygame.error):  # Another program may be holding the clipboard.
                pygame.scrap.put_text(self.text[self.selection])
                if key == pygame.K_x:
                    self._replace("")
        elif key == pygame.K_v:
            with suppress(pygame.error, UnicodeError):
                self.insert(pygame.scrap.get_text().strip())
        elif key in (pygame.K_z, pygame.K_y):
            source, other = (self._undone, self._done) if shift or key == pygame.K_y else (self._done, self._undone)
            if source:
                other.append(self.text)
                self._change(source[-1], len(source.pop()))
        else:
            return False
        return True


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter) in ("Mn", "Me", "Mc")
