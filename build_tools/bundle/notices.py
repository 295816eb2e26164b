"""The licence notices for what PyInstaller gathered. Anything that has none stops the build."""

import platform
import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from build_tools.bundle.layout import ROOT, Unfit

LICENCES = Path(__file__).with_name("licences")
LGPL = "lgpl-2.1"
# Each native library: how its file's name starts, after any "lib", and its texts in `licences`.
LIBRARIES: dict[str, tuple[str, tuple[str, ...]]] = {
    "Python, with the libraries that it incorporates": ("python|ffi|expat|mpdec|ssl|crypto", ("python",)),
    "SDL": ("sdl2[-.]", ("sdl2",)),
    "SDL_image": ("sdl2_image", ("sdl2_image",)),
    "SDL_mixer": ("sdl2_mixer", ("sdl2_mixer",)),
    "SDL_ttf": ("sdl2_ttf", ("sdl2_ttf", "freetype", "harfbuzz")),  # Linked in on Windows.
    "Brotli": ("brotli", ("brotli",)),
    "FLAC": ("flac", ("flac",)),
    "FluidSynth (source: https://github.com/FluidSynth/fluidsynth)": ("fluidsynth", (LGPL,)),
    "FreeType": ("freetype", ("freetype",)),
    "HarfBuzz": ("harfbuzz", ("harfbuzz",)),
    "libjpeg": ("jpeg", ("jpeg",)),
    "libpng": ("png", ("png", "zlib")),
    "libsndfile (source: https://github.com/libsndfile/libsndfile)": ("sndfile", ("sndfile", LGPL)),
    "libtiff": ("tiff", ("tiff",)),
    "libwebp": ("webp|sharpyuv", ("webp",)),
    "libxmp (source: https://github.com/libxmp/libxmp)": ("xmp", ("xmp", LGPL)),
    "LibYAML": ("yaml", ("libyaml",)),
    "mpg123 (source: https://www.mpg123.de)": ("mpg123", ("mpg123",)),
    "Ogg and Vorbis": ("ogg|vorbis", ("ogg-vorbis",)),
    "Opus": ("opus[-.]", ("opus",)),
    "Opusfile": ("opusfile", ("opusfile",)),
    "PortMidi": ("portmidi", ("portmidi",)),
    "WavPack": ("wavpack", ("wavpack",)),
    "zlib": (r"z[-.]|zlib", ("zlib",)),
    "Microsoft C runtime, (c) Microsoft, as redistributed with Python": ("vcruntime|msvcp|ucrtbase|api-ms-win", ()),
}
# Each Python package: its distribution, and the texts that its wheel lacks.
PACKAGES = {
    "pygame": ("pygame-ce", (LGPL, "sdl_gfx", "sse2neon-h")),
    "yaml": ("PyYAML", ("libyaml",)),
    "platformdirs": ("platformdirs", ()),
    "filelock": ("filelock", ()),
    "typing_extensions": ("typing_extensions", ()),  # Gathered where it is installed, as beside the development tools.
    "PyInstaller": ("pyinstaller", ()),
}
OWN_MODULES = re.compile(r"game|_yaml|_pyi_rth_utils|_sysconfigdata.*")
INTRODUCTION = """\
Anachrony for the desktop is an unofficial fan adaptation of Mindclash Games' board game.
It includes the following, each under the licence texts named in brackets and given below.

Portions of this software are copyright (c) The FreeType Project (https://freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.
pygame-ce (source: https://github.com/pygame-community/pygame-ce) and the other libraries under the LGPL are
unmodified. Their native code is in separate files, which you may replace with builds of your own.
"""


def library(file: str) -> str:
    """The project that a shared library comes from."""
    name = PurePath(file).name.lower().removeprefix("lib")
    for title, (start, _) in LIBRARIES.items():
        if re.match(start, name):
            return title
    raise Unfit(f"{file} has no licence notice. Add it to LIBRARIES in notices.py, or leave it out in anachrony.spec.")


def packages(modules: Iterable[str]) -> list[str]:
    """The third-party packages among the modules. Raises Unfit for one with no known licence."""
    tops = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    foreign = sorted(top for top in tops if not OWN_MODULES.fullmatch(top))
    if unknown := ", ".join(top for top in foreign if top not in PACKAGES):
        raise Unfit(
            f"{unknown} has no licence notice. Add it to PACKAGES in notices.py, or leave it out in anachrony.spec."
        )
    return foreign


def notices(libraries: Iterable[str], modules: Iterable[str]) -> str:
    """The licence notices for everything that the app ships."""
    # Some Pythons are linked into the program, so Python is listed whatever files there are.
    users = {title: list(LIBRARIES[title][1]) for title in sorted({library("python"), *map(library, libraries)})}
    texts = {"ofl": (ROOT / "assets" / "fonts" / "OFL.txt").read_bytes()}
    texts["ofl-noto"] = (ROOT / "assets" / "fonts" / "OFL-Noto.txt").read_bytes()
    users |= {"Fira Sans Condensed": ["ofl"], "Noto Sans CJK KR": ["ofl-noto"]}
    for package in packages(modules):
        name, lacking = PACKAGES[package]
        files = [file for file in metadata.files(name) or () if re.search(r"-info/(licen|copying)", str(file), re.I)]
        own = {f"{name}/{file.name}": file.read_binary() for file in files}
        if not own and LGPL not in lacking:
            raise Unfit(f"{name} was installed without its licence. Add the text to PACKAGES in notices.py.")
        texts |= own
        users[f"{name} {metadata.version(name)}"] = [*own, *lacking]
    parts = [INTRODUCTION, *(f"- {title} [{', '.join(keys)}]".removesuffix(" []") for title, keys in users.items())]
    for key in sorted({key for keys in users.values() for key in keys}, key=str.lower):
        text = texts.get(key) or (LICENCES / f"{key}.txt").read_bytes()
        parts += [
            "",
            "=" * 79,
            f"[{key}]",
            "=" * 79,
            "",
            *text.decode().replace("|release|", platform.python_version()).splitlines(),
        ]
    return "\n".join(parts) + "\n"
