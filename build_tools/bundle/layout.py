"""What the app holds, and where."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "bundle"
APP = ROOT / "dist" / "anachrony"
SHIPPED = ("data", "assets/sheets", "assets/fonts", "assets/sounds")
NOTICES = "THIRD-PARTY-NOTICES.txt"
MAC_APP = "Anachrony.app"
MOST_BYTES = 100_000_000


class Unfit(Exception):
    """The app must not be handed out. The message says why."""


def program(app: Path) -> Path:
    """The executable inside the app's folder."""
    names = {"win32": "anachrony.exe", "darwin": f"{MAC_APP}/Contents/MacOS/anachrony"}
    return app / names.get(sys.platform, "anachrony")


def checked_size(app: Path) -> int:
    """The app's size in bytes. Raises Unfit if it is too large."""
    size = sum(file.lstat().st_size for file in app.rglob("*") if not file.is_dir())
    if size >= MOST_BYTES:
        raise Unfit(f"The app takes {size / 1e6:.1f} MB, and must stay under {MOST_BYTES / 1e6:.0f} MB.")
    return size


def game_modules() -> list[str]:
    """The name of every Python module of the game."""
    files = (file.relative_to(ROOT).with_suffix("") for file in sorted((ROOT / "game").rglob("*.py")))
    return [".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__"]


def package_files() -> list[tuple[str, str]]:
    """The data, text and sheets in the modules' packages, each with the folder that it goes to."""
    files = sorted((ROOT / "game" / "rules").rglob("*.*"))
    return [(str(file), str(file.parent.relative_to(ROOT))) for file in files if file.suffix not in (".py", ".pyc")]
