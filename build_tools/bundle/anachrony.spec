# PyInstaller's recipe. build.py runs it, after writing the icons.
import sys
from pathlib import Path

from build_tools.bundle.layout import MAC_APP, NOTICES, ROOT, SHIPPED, WORK, Unfit, game_modules, package_files
from build_tools.bundle.notices import notices
from game.core.version import VERSION

# Optional imports that the game never reaches. None may be one that setuptools carries a copy of, such as
# typing_extensions: PyInstaller then fails on Python 3.11.
# hashlib has its own digests without OpenSSL's _hashlib.
UNUSED = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "readline", "curses", "sqlite3"),
    *("tkinter", "numpy", "setuptools", "pkg_resources", "pygame.docs", "pygame.tests"),
]
# Every Linux has these, and an older copy of them keeps a newer system's graphics drivers from loading.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=game_modules(),  # Scenes and the modules' parts are imported by name.
    datas=[*((str(ROOT / folder), f"game/{folder}") for folder in SHIPPED), *package_files()],
    excludes=UNUSED,
)
binaries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)]
datas = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]  # pygame's font is not used.

try:
    libraries = [name for name, _, kind in binaries if kind == "BINARY"]
    text = notices(libraries, ["PyInstaller", *(entry[0] for entry in found.pure)])
except Unfit as error:
    sys.exit(str(error))
(WORK / NOTICES).write_text(text, encoding="utf-8")
if sys.platform == "darwin":  # The .app is usually moved out of its folder.
    datas.append((NOTICES, str(WORK / NOTICES), "DATA"))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name="anachrony",
    console=sys.platform == "linux",
    icon=str(WORK / "anachrony.ico") if sys.platform == "win32" else None,
    upx=False,
)
folder = COLLECT(program, binaries, datas, name="anachrony", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=MAC_APP,
        icon=str(WORK / "anachrony.icns"),
        bundle_identifier="unofficial.anachrony",
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
