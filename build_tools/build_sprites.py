"""Rasterise the SVG sources into sprite sheets: build_sprites.py [SHEET...]

`assets/source/SHEET/NAME.svg` becomes the sprite `SHEET/NAME`, at the size that the SVG states. A folder's
`_defs.svg` holds gradients, filters and parts that all its drawings can refer to. The sheets are committed,
because pygame's own SVG loader drops filters, clips and masks.
"""

import io
import json
import re
import sys
from pathlib import Path

import pygame
import resvg_py

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SOURCE = ASSETS / "source"
SHEETS = ASSETS / "sheets"
PAGE = 2048
GAP = 2
OWN_PAGE = 1024  # A wider picture gets a page to itself, so it is loaded only when shown.
OPENING_TAG = re.compile(r"<svg\b[^>]*>")

Page = dict[str, pygame.Rect]


def shared_defs(folder: Path) -> str:
    file = folder / "_defs.svg"
    if not file.exists():
        return ""
    return OPENING_TAG.sub("", file.read_text(encoding="utf-8"), count=1).rpartition("</svg>")[0]


def rasterise(file: Path, defs: str) -> pygame.Surface:
    svg = OPENING_TAG.sub(lambda tag: tag[0] + defs, file.read_text(encoding="utf-8"), count=1)
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return pygame.image.load(io.BytesIO(bytes(png)), "png")


def pack(images: dict[str, pygame.Surface]) -> list[Page]:
    """Lay the images out in shelves, tallest first."""
    pages = [{name: image.get_rect()} for name, image in images.items() if image.width > OWN_PAGE]
    page: Page = {}
    x = y = shelf = 0
    for name in sorted((n for n in images if images[n].width <= OWN_PAGE), key=lambda n: (-images[n].height, n)):
        width, height = images[name].size
        if x + width > PAGE:
            x, y, shelf = 0, y + shelf + GAP, 0
        if y + height > PAGE:
            pages.append(page)
            page, x, y, shelf = {}, 0, 0, 0
        page[name] = pygame.Rect(x, y, width, height)
        x, shelf = x + width + GAP, max(shelf, height)
    return [*pages, page] if page else pages


def build(folder: Path) -> None:
    defs = shared_defs(folder)
    images = {file.stem: rasterise(file, defs) for file in sorted(folder.glob("[!_]*.svg"))}
    for old in SHEETS.glob(f"{folder.name}-*"):
        old.unlink()
    atlas = {}
    for number, page in enumerate(pack(images), 1):
        rects = list(page.values())
        sheet = pygame.Surface(rects[0].unionall(rects).size, pygame.SRCALPHA)
        for name, rect in page.items():
            sheet.blit(images[name], rect)
        opaque = pygame.mask.from_surface(sheet, 250).count() == sheet.width * sheet.height
        file = f"{folder.name}-{number}.{'jpg' if opaque and len(page) == 1 else 'png'}"
        pygame.image.save(sheet, SHEETS / file)
        atlas.update({name: [file, *rect] for name, rect in page.items()})
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(atlas[name])}" for name in sorted(atlas))
    (SHEETS / f"{folder.name}.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    print(f"{folder.name}: {len(atlas)} sprites")


def main(names: list[str]) -> int:
    known = sorted(folder.name for folder in SOURCE.iterdir() if folder.is_dir())
    if unknown := [name for name in names if name not in known]:
        print(f"No sheet is called {unknown[0]}. The sheets are {', '.join(known)}.", file=sys.stderr)
        return 2
    SHEETS.mkdir(exist_ok=True)
    for name in names or known:
        build(SOURCE / name)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
