"""Pictures that are kept within a budget of memory."""

from collections.abc import Hashable
from typing import Generic, TypeVar

import pygame

T = TypeVar("T")


class SurfaceCache(Generic[T]):
    """Drops whatever was used least recently. Each picture has a note beside it."""

    def __init__(self, budget: int) -> None:
        self.budget = budget  # In bytes.
        self._entries: dict[Hashable, tuple[pygame.Surface, T]] = {}
        self._bytes = 0

    def get(self, key: Hashable) -> tuple[pygame.Surface, T] | None:
        """The image and note under a key, which becomes the most recently used."""
        entry = self._entries.pop(key, None)
        if entry:
            self._entries[key] = entry
        return entry

    def put(self, key: Hashable, image: pygame.Surface, note: T) -> tuple[pygame.Surface, T]:
        """Store an image, dropping the least recently used to stay within the budget."""
        self.drop(key)
        self._bytes += _weight(image)
        while self._entries and self._bytes > self.budget:
            self.drop(next(iter(self._entries)))
        self._entries[key] = image, note
        return image, note

    def clear(self) -> None:
        """Forget everything."""
        self._entries, self._bytes = {}, 0

    def drop(self, key: Hashable) -> None:
        """Forget a key, if it is there."""
        if entry := self._entries.pop(key, None):
            self._bytes -= _weight(entry[0])


def _weight(image: pygame.Surface) -> int:
    return image.width * image.height * 4
