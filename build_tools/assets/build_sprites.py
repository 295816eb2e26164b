"""Rasterise the SVG sources into sprite sheets: build_sprites.py [SHEET...]

`assets/source/SHEET/NAME.svg` becomes the sprite `SHEET/NAME`, at the size that the SVG states. A folder's
`_defs.svg` holds gradients, filters and parts that all its drawings can refer to. The sheets are committed,
because pygame's own SVG loader drops filters, clips and masks.

An SVG with `data-large="2"` also gets a copy of twice the size in `sheets/large/SHEET/`, for large windows.
"""

import io
import json
import re
import shutil
import sys
from pathlib import Path

import pygame
import resvg_py

ASSETS = Path(__file__).resolve().parents[2] / "assets"
SOURCE = ASSETS / "source"
SHEETS = ASSETS / "sheets"
PAGE = 2048
GAP = 2
OWN_PAGE = 1024  # A wider picture gets a page to itself, so it is loaded only when shown.
PAINTINGS = ("adventures", "experiments", "loops")  # These sheets are JPEG, to keep the app under its limit.
OPENING_TAG = re.compile(r"<svg\b[^>]*>")
LARGE = re.compile(r'<svg\b[^>]*\bdata-large="([\d.]+)"')
RELIEF = re.compile(r'(?<=surfaceScale=")[\d.]+')

Page = dict[str, pygame.Rect]


def shared_defs(folder: Path) -> str:
    """The SVG definitions that a folder's drawings share."""
    file = folder / "_defs.svg"
    if not file.exists():
        return ""
    return OPENING_TAG.sub("", file.read_text(encoding="utf-8"), count=1).rpartition("</svg>")[0]


def rasterise(file: Path, defs: str, zoom: float = 1) -> pygame.Surface:
    """Render a drawing, with the shared definitions put in."""
    svg = OPENING_TAG.sub(lambda tag: tag[0] + defs, file.read_text(encoding="utf-8"), count=1)
    # Lighting takes its slopes from pixel to pixel, so a zoom would flatten it.
    svg = RELIEF.sub(lambda height: str(float(height[0]) * zoom), svg)
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, zoom=zoom)
    return pygame.image.load(io.BytesIO(bytes(png)), "png")


def is_opaque(image: pygame.Surface) -> bool:
    """Whether an image has no transparent pixel."""
    return pygame.mask.from_surface(image, 250).count() == image.width * image.height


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


def build_large(files: list[Path], defs: str, folder: Path) -> None:
    """Write the larger copies of the drawings that ask for one."""
    zooms = {file: float(found[1]) for file in files if (found := LARGE.search(file.read_text(encoding="utf-8")))}
    images = {file.stem: rasterise(file, defs, zoom) for file, zoom in zooms.items()}
    shutil.rmtree(folder, ignore_errors=True)
    for name, image in images.items():
        folder.mkdir(parents=True, exist_ok=True)
        pygame.image.save(image, folder / f"{name}.{'jpg' if is_opaque(image) else 'png'}")


def build(folder: Path) -> None:
    """Build one folder's sprite sheets and atlas."""
    defs, files = shared_defs(folder), sorted(folder.glob("[!_]*.svg"))
    images = {file.stem: rasterise(file, defs) for file in files}
    build_large(files, defs, SHEETS / "large" / folder.name)
    for old in SHEETS.glob(f"{folder.name}-*"):
        old.unlink()
    atlas = {}
    for number, page in enumerate(pack(images), 1):
        rects = list(page.values())
        sheet = pygame.Surface(rects[0].unionall(rects).size, pygame.SRCALPHA)
        is_jpeg = (len(page) == 1 or folder.name in PAINTINGS) and all(is_opaque(images[name]) for name in page)
        for name, rect in page.items() if is_jpeg else ():  # Or the black of the gaps would seep into its edges.
            sheet.blit(pygame.transform.scale(images[name], rect.inflate(GAP, GAP).size), rect.inflate(GAP, GAP))
        for name, rect in page.items():
            sheet.blit(images[name], rect)
        file = f"{folder.name}-{number}.{'jpg' if is_jpeg else 'png'}"
        pygame.image.save(sheet, SHEETS / file)
        atlas.update({name: [file, *rect] for name, rect in page.items()})
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(atlas[name])}" for name in sorted(atlas))
    (SHEETS / f"{folder.name}.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
    print(f"{folder.name}: {len(atlas)} sprites")


def main(names: list[str]) -> int:
    """Build the named sheets, or all of them."""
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
