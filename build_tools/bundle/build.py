"""Builds the app for this system in dist/anachrony, and its archive. Run by `bootstrap.py bundle`."""

import shutil
import subprocess
import sys
from pathlib import Path

from build_tools.bundle.archives import pack
from build_tools.bundle.icons import write_icons
from build_tools.bundle.layout import APP, MAC_APP, NOTICES, ROOT, WORK, Unfit, checked_size, program
from game.core.version import VERSION

FROZEN = WORK / "frozen"


def freeze() -> None:
    """Run PyInstaller."""
    spec = Path(__file__).with_name("anachrony.spec")
    options: list[str | Path] = ["--log-level", "WARN", "--workpath", WORK / "analysis", "--distpath", FROZEN]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, spec], cwd=ROOT):
        raise Unfit("PyInstaller failed; its reason is above.")


def strip() -> None:
    """Only Python's own files: debug symbols are most of their size, and stripping can break a wheel's libraries."""
    inside = APP / "_internal"
    files = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
    if files and shutil.which("strip"):
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def assemble() -> None:
    """Put the frozen program and the files that go with it in the app's folder."""
    if sys.platform == "darwin":
        APP.mkdir(parents=True)
        shutil.move(FROZEN / MAC_APP, APP)
    else:
        APP.parent.mkdir(exist_ok=True)
        shutil.move(FROZEN / "anachrony", APP)
    shutil.copy(WORK / NOTICES, APP)
    if sys.platform == "linux":
        strip()
        for file in (WORK / "anachrony.png", ROOT / "launchers" / "add-to-menu.sh"):
            shutil.copy(file, APP)


def main() -> int:
    """Build, check and pack the app."""
    print("Building the app, which takes about a minute ...", file=sys.stderr, flush=True)
    try:
        for folder in (WORK, APP):
            if folder.exists():
                shutil.rmtree(folder)
        WORK.mkdir(parents=True)
        write_icons(WORK)
        freeze()
        assemble()
        size = checked_size(APP)
        archive = pack(APP, VERSION)
    except (Unfit, OSError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"App: {program(APP).relative_to(ROOT)} ({size / 1e6:.1f} MB with its folder)")
    print(f"Archive: {archive.relative_to(ROOT)} ({archive.stat().st_size / 1e6:.1f} MB)")
    return 0


if __name__ == "__main__":
    sys.exit(main())
