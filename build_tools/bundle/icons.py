"""The app's icon in each system's format. Both .ico and .icns can simply hold PNGs."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

from game.core.resources import resource
from game.kit.sprites import Sprites

ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256}


def png(side: int) -> bytes:
    """The app's icon at one size."""
    file = BytesIO()
    pygame.image.save(Sprites(resource("assets") / "sheets").fitted("scenery/app_icon", (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    """The icon in Windows' format."""
    header, images = struct.pack("<3H", 0, 1, len(ICO_SIDES)), b""
    for side in ICO_SIDES:
        image, offset = png(side), 6 + 16 * len(ICO_SIDES) + len(images)
        header += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return header + images


def icns() -> bytes:
    """The icon in macOS's format."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in ICNS_SIDES.items()))


def write_icons(folder: Path) -> None:
    """Write the icon in every system's format."""
    for suffix, content in {"png": png(256), "ico": ico(), "icns": icns()}.items():
        (folder / f"anachrony.{suffix}").write_bytes(content)
