"""A picture that is pasted together again and again, of which only what has changed is really drawn."""

import pygame

Area = tuple[int, int, int, int]
Paste = tuple[pygame.Surface, Area, Area]  # An image that never changes, where it goes, and which part of it.
MOST_PATCHES = 24


class Collage:
    """Each picture must cover the whole surface."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size)  # To be read. Whoever draws on it calls `expose`.
        self._shown: list[Paste] = []

    def expose(self) -> pygame.Surface:
        """The surface, to be drawn on directly. The next picture is then drawn whole."""
        self._shown = []
        return self.surface

    def show(self, pastes: list[Paste]) -> None:
        """Make the surface look as if these had been drawn in order."""
        places = [place for _, place, _ in pastes]
        for patch in self._patches(pastes):
            self.surface.set_clip(patch)
            self.surface.blits([pastes[index] for index in patch.collidelistall(places)], False)
        self.surface.set_clip(None)
        self._shown = pastes

    def _patches(self, pastes: list[Paste]) -> list[pygame.Rect]:
        """Rectangles that do not overlap, and hold all that differs from the last picture."""
        changed, whole = set(pastes) ^ set(self._shown), [self.surface.get_rect()]
        if [old for old in self._shown if old not in changed] != [new for new in pastes if new not in changed]:
            return whole  # What stays lies in another order.
        patches: list[pygame.Rect] = []
        for _, place, _ in changed:
            patch = pygame.Rect(place)
            while (index := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
        return patches if self._shown and len(patches) <= MOST_PATCHES else whole
