"""The parts of the app's build that need no PyInstaller."""

import os
import struct
import tomllib
from io import BytesIO

import pygame
import pytest

from build_tools.bundle import archives, icons, layout, notices
from build_tools.bundle.layout import ROOT, SHIPPED, Unfit

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
# What pygame-ce's wheels and Python bring on the systems that the workflow builds for.
WINDOWS = """SDL2.dll SDL2_image.dll libtiff-5.dll libwebp-7.dll libwebpdemux-2.dll libjpeg-62.dll libpng16-16.dll
    SDL2_mixer.dll libogg-0.dll libopus-0.dll libopusfile-0.dll libwavpack-1.dll libxmp.dll SDL2_ttf.dll freetype.dll
    portmidi.dll python311.dll libffi-8.dll VCRUNTIME140.dll ucrtbase.dll api-ms-win-crt-math-l1-1-0.dll"""
MACOS = """libwebp.7.2.0.dylib libmpg123.0.dylib libxmp.4.7.2.dylib libogg.0.8.6.dylib libbrotlidec.1.2.0.dylib
    libvorbisenc.2.0.12.dylib libpng16.16.58.0.dylib libtiff.6.3.0.dylib libSDL2-2.0.0.dylib libportmidi.2.0.7.dylib
    libjpeg.62.4.0.dylib libfreetype.6.dylib libSDL2_mixer-2.0.0.800.2.dylib libFLAC.14.0.0.dylib libharfbuzz.0.dylib
    libSDL2_ttf-2.0.0.2400.0.dylib libz.1.3.1.zlib-ng.dylib libSDL2_image-2.0.0.800.12.dylib libwavpack.1.dylib
    libsndfile.1.0.37.dylib libopusfile.0.dylib libfluidsynth.3.5.6.dylib libopus.0.dylib libsharpyuv.0.1.2.dylib
    Python.framework/Versions/3.11/Python"""


def test_the_app_and_the_wheel_ship_everything_but_the_art_sources():
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    assets = {f"assets/{folder.name}" for folder in (ROOT / "assets").iterdir() if folder.is_dir()}
    assert set(SHIPPED) == set(wheel) == {"data", *assets} - {"assets/source"}


def test_pyinstaller_is_only_in_its_own_extra():
    groups = {"": PROJECT["project"]["dependencies"], **PROJECT["project"]["optional-dependencies"]}
    assert [name for name, group in groups.items() if "pyinstaller" in str(group)] == ["bundle"]


def test_the_windows_icon_has_each_size_where_its_directory_says():
    ico = icons.ico()
    assert struct.unpack_from("<3H", ico) == (0, 1, len(icons.ICO_SIDES))
    for index, side in enumerate(icons.ICO_SIDES):
        width, *_, length, offset = struct.unpack_from("<4B2H2I", ico, 6 + 16 * index)
        image = pygame.image.load(BytesIO(ico[offset : offset + length]))
        assert image.size == (width or 256,) * 2 == (side, side)
        assert image.get_at((0, 0)).a < 128 < image.get_at((side // 2, side // 2)).a


def test_the_mac_icon_is_a_whole_run_of_chunks():
    icns, offset, sides = icons.icns(), 8, {}
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    while offset < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, offset)
        sides[kind] = pygame.image.load(BytesIO(icns[offset + 8 : offset + length])).width
        offset += length
    assert sides == icons.ICNS_SIDES


@pytest.mark.parametrize("files", [WINDOWS, MACOS], ids=["windows", "macos"])
def test_the_notices_cover_the_other_systems(files):
    text = notices.notices(files.split(), ["game.cli", "json.decoder", "pygame.font", "yaml", "platformdirs.unix"])
    for words in ("LESSER GENERAL PUBLIC", "SIL OPEN FONT", "PSF LICENSE", "Kirill Simonov", "[platformdirs/LICENSE]"):
        assert words in text


def test_every_licence_text_is_there_and_used():
    named = {key for _, keys in (*notices.LIBRARIES.values(), *notices.PACKAGES.values()) for key in keys}
    assert named == {file.stem for file in notices.LICENCES.glob("*.txt")}


@pytest.mark.parametrize(("files", "modules"), [(["libzmq.so.5"], []), ([], ["zmq.sugar"])])
def test_anything_without_a_notice_stops_the_build(files, modules):
    with pytest.raises(Unfit, match=r"zmq.* has no licence notice"):
        notices.notices(files, modules)


def test_an_app_that_is_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "MOST_BYTES", 10)
    (tmp_path / "one").write_bytes(bytes(9))
    assert layout.checked_size(tmp_path) == 9
    (tmp_path / "two").write_bytes(bytes(1))
    with pytest.raises(Unfit):
        layout.checked_size(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="needs modes and links")
def test_the_archive_keeps_links_and_the_program_runnable(tmp_path):
    app = tmp_path / "anachrony"
    app.mkdir()
    (app / "program").touch(0o700)
    (app / "link").symlink_to("program")
    archive = archives.pack(app, "1.2.3")
    unpacked = archives.unpack(archive, tmp_path / "moje gry 游戏")
    assert archive.name.startswith("anachrony-1.2.3-")
    assert os.access(unpacked / "program", os.X_OK) and (unpacked / "link").is_symlink()


@pytest.mark.parametrize("tool", ["numpy", "catanatron", "networkx"])
def test_a_development_tool_in_the_app_fails_the_build(tool):
    with pytest.raises(Unfit, match=tool):
        notices.packages(["game.ai", f"{tool}.core"])


def test_typing_extensions_is_neither_excluded_nor_refused():
    """Excluding it stops PyInstaller on a current Python 3.11, and the development tools install it."""
    spec = (layout.ROOT / "build_tools" / "bundle" / "anachrony.spec").read_text(encoding="utf-8")
    assert '"typing_extensions"' not in spec
    assert "- typing_extensions " in notices.notices([], ["typing_extensions"])
