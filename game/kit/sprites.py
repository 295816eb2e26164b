"""Sprites by name, `SHEET/NAME`, from the sheets and their atlases."""

import json
from functools import cache
from pathlib import Path

import pygame

from game.kit.surface_cache import SurfaceCache

LARGE_BYTES = 10_000_000  # Large copies are kept a while, as a piece in motion is scaled again and again.


class Sprites:
    def __init__(self, *folders: Path) -> None:
        self._pages: dict[Path, pygame.Surface] = {}
        self._large: SurfaceCache[None] = SurfaceCache(LARGE_BYTES)
        self.atlas: dict[str, tuple[Path, pygame.Rect]] = {}
        for file in (file for folder in folders for file in folder.glob("*.json")):
            sheet, path_of = file.stem, cache(file.with_name)  # Many sprites share a page, and a path is slow to make.
            for name, (page, *rect) in json.loads(file.read_bytes()).items():
                self.atlas[f"{sheet}/{name}"] = path_of(page), pygame.Rect(rect)

    def original(self, name: str) -> pygame.Surface:
        """A sprite at the size it has on its sheet."""
        page, rect = self.atlas[name]
        sheet = self._pages.get(page)
        if sheet is None:
            sheet = pygame.image.load(page)
            if rect.size != sheet.size:  # A backdrop has its own page, and only its scaled copy is worth keeping.
                self._pages[page] = sheet = _standard(sheet)
        return sheet.subsurface(rect)

    def _sharpest(self, name: str, enlarged: bool) -> pygame.Surface:
        """The large copy, if there is one, is read only when the original would have to be enlarged."""
        if enlarged:
            folder = self.atlas[name][0].parent / "large"
            if (file := folder / f"{name}.jpg").exists():
                return pygame.image.load(file)
            if kept := self._large.get(name):
                return kept[0]
            if (file := folder / f"{name}.png").exists():
                return self._large.put(name, _standard(pygame.image.load(file)), None)[0]
        return self.original(name)

    def fitted(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """As large as fits inside `size`."""
        width, height = self.atlas[name][1].size
        scale = min(size[0] / width, size[1] / height)
        image = self._sharpest(name, scale > 1)
        if image.get_bitsize() != 32:  # A JPEG has no alpha to fade.
            image = _standard(image)
        return pygame.transform.smoothscale(image, (max(1, round(width * scale)), max(1, round(height * scale))))

    def cropped(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """A sprite scaled to cover a size, with the overhang cut off."""
        return _scaled(_standard(self._crop(name, size)), size)

    def backdrop(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """As `cropped`, in whatever pixel format it has: quicker to make, and slower to draw."""
        return _scaled(self._crop(name, size), size)

    def _crop(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """To the shape of `size`, round the centre."""
        width, height = self.atlas[name][1].size
        image = self._sharpest(name, size[0] > width or size[1] > height)
        return image.subsurface(pygame.Rect((0, 0), size).fit(image.get_rect()).clip(image.get_rect()))


def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def _standard(image: pygame.Surface) -> pygame.Surface:
    """In the pixel format that blits fastest. `convert_alpha` would need a window."""
    copy = pygame.Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy
