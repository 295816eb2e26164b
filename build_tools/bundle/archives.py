"""Packs the app into one file, in a form that keeps what each system needs: modes on Linux, links on macOS."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

SYSTEMS = {"win32": "windows", "darwin": "macos"}


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """The builder's name and umask are no business of the player's."""
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def pack(app: Path, version: str) -> Path:
    """Pack the app in this system's usual kind of archive, and return its path."""
    stem = app.with_name(f"anachrony-{version}-{SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}")
    archive = Path(f"{stem}.{'zip' if sys.platform in SYSTEMS else 'tar.gz'}")
    archive.unlink(missing_ok=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(stem), "zip", app.parent, app.name)
    else:
        with tarfile.open(archive, "w:gz") as file:
            file.add(app, app.name, filter=_anonymous)
    return archive


def unpack(archive: Path, folder: Path) -> Path:
    """Returns the app's folder."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
    elif sys.platform == "win32":
        shutil.unpack_archive(archive, folder)
    else:
        subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    return folder / "anachrony"
