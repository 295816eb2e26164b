"""Sprites by name, `SHEET/NAME`, from the sheets and their atlases."""

import json
from pathlib import Path

import pygame


class Sprites:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pages: dict[str, pygame.Surface] = {}
        self.atlas: dict[str, tuple[str, pygame.Rect]] = {
            f"{file.stem}/{name}": (page, pygame.Rect(rect))
            for file in folder.glob("*.json")
            for name, (page, *rect) in json.loads(file.read_bytes()).items()
        }

    def original(self, name: str) -> pygame.Surface:
        page, rect = self.atlas[name]
        sheet = self._pages.get(page)
        if sheet is None:
            sheet = pygame.image.load(self._folder / page)
            if rect.size != sheet.size:  # A backdrop has its own page, and only its scaled copy is worth keeping.
                self._pages[page] = sheet = _standard(sheet)
        return sheet.subsurface(rect)

    def fitted(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """As large as fits inside `size`."""
        image = self.original(name)
        scale = min(size[0] / image.width, size[1] / image.height)
        return pygame.transform.smoothscale(
            image, (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
        )

    def cropped(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        return _scaled(_standard(self._crop(name, size)), size)

    def backdrop(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """As `cropped`, in whatever pixel format it has: quicker to make, and slower to draw."""
        return _scaled(self._crop(name, size), size)

    def _crop(self, name: str, size: tuple[int, int]) -> pygame.Surface:
        """To the shape of `size`, round the centre."""
        image = self.original(name)
        return image.subsurface(pygame.Rect((0, 0), size).fit(image.get_rect()).clip(image.get_rect()))


def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return image if image.size == size else pygame.transform.smoothscale(image, size)


def _standard(image: pygame.Surface) -> pygame.Surface:
    """In the pixel format that blits fastest. `convert_alpha` would need a window."""
    copy = pygame.Surface(image.size, pygame.SRCALPHA)
    copy.blit(image)
    return copy
