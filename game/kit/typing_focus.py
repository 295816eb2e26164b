"""Decides which field has the typing, and hands it its keys, text and clicks."""

from typing import TYPE_CHECKING

import pygame

from game.kit.canvas import Target
from game.kit.keyboard import Press
from game.kit.text_field import CARET_KEYS, TextField

if TYPE_CHECKING:
    from game.kit.stage import Stage


class TypingFocus:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._selecting = False

    @property
    def name(self) -> str:
        return self._stage.scenes[-1].typing_in

    @property
    def field(self) -> TextField | None:
        return self._stage.scenes[-1].fields.get(self.name)

    @property
    def target(self) -> Target | None:
        return next((target for target in self._stage.targets() if self.field and target.name == self.name), None)

    def move_to(self, target: Target | None) -> bool:
        """Give the typing to a target if it is a field, or else take it away. True if another field now has it."""
        scene, name = self._stage.scenes[-1], target.name if target else ""
        name = name if name in scene.fields else scene.home_field
        if name == self.name:
            return False
        self.settle()
        scene.typing_in = name
        self._stage.redraw()
        return self.field is not None

    def settle(self) -> None:
        """End any composition, and any selecting with the pointer."""
        self._selecting = False
        if self.field and self.field.composition:
            self.field.settle()
            self._stage.redraw()

    def press(self, target: Target | None, double: bool) -> bool:
        """The left button went down. True if that was in a field."""
        self.settle()
        entered = self.move_to(target)
        field = self.field
        if not (field and target and target.name == self.name):
            return False
        extends = not entered and pygame.display.get_init() and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        field.move(field.offset_at(self._stage.pointer[0]), extends)
        if double:
            field.select_word()
        self._selecting = not double
        self._stage.redraw()
        return True

    def drag(self) -> None:
        """The pointer moved."""
        if self._selecting and self.field:
            self.field.move(self.field.offset_at(self._stage.pointer[0]), selecting=True)
            self._stage.redraw()

    def text(self, event: pygame.Event) -> None:
        """A TEXTINPUT or TEXTEDITING event."""
        if field := self.field:
            if event.text and self._is_elsewhere():
                self._stage.focus(self.target)
            field.insert(event.text) if event.type == pygame.TEXTINPUT else field.compose(event.text, event.start)
            self._stage.redraw()

    def _is_elsewhere(self) -> bool:
        """A scene's home field keeps the typing while the keyboard's focus visits other things."""
        return bool(self._stage.keyboard and self._stage.hovered and self._stage.hovered.name != self.name)

    def key(self, press: Press) -> bool:
        """True if the field took the key."""
        field = self.field
        if not field:
            return False
        if field.composition:  # The input method is using the keys.
            if press.key == pygame.K_TAB:
                self.settle()
                return False
            if press.key == pygame.K_ESCAPE:
                field.compose("", 0)
        elif (self._is_elsewhere() and press.key in (*CARET_KEYS, pygame.K_RETURN)) or (
            not field.text and press.key in self._stage.scenes[-1].keys_when_empty
        ):
            return False
        elif press.key == pygame.K_RETURN and field.on_enter:
            field.on_enter()
        elif not field.key(press):
            return False
        self._stage.redraw()
        return True
