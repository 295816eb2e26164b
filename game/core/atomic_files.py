"""Writes files so that a crash or a power cut leaves the old content or the new, never a part of either."""

import errno
import json
import os
import re
import secrets
import sys
import time
from contextlib import suppress
from pathlib import Path

from game.core.documents import MOST_BYTES
from game.core.text import say

DRAFT = re.compile(r"\.[0-9a-f]{16}\.tmp")
STALE_AFTER = 3600  # Seconds. A younger draft may be another window's write in progress.
BUSY_WAITS = (0.01, 0.05, 0.25) if sys.platform == "win32" else ()


def previous_path(path: Path) -> Path:
    """Where the version before the last write is kept."""
    return path.with_name(f"{path.name}.previous")


def write_file(path: Path, data: bytes, *, keep_previous: bool = False, modified_ns: int | None = None) -> None:
    """Write, sync, rename, and sync the folder, which holds the new name."""
    path = Path(os.path.realpath(path))  # Renaming onto a link or a device would replace it.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, say("bad.not_a_file"))
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if modified_ns is not None:
            os.utime(draft, ns=(modified_ns, modified_ns))
        if keep_previous:
            _keep_previous(path, data)
        _replace(draft, path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def _keep_previous(path: Path, data: bytes) -> None:
    """A copy, so that the save's own name is never missing. Failing at it must not cost the new move."""
    with suppress(OSError):
        status = path.stat()
        if 0 < status.st_size <= MOST_BYTES and (old := path.read_bytes()) != data:
            write_file(previous_path(path), old, modified_ns=status.st_mtime_ns)


def _replace(draft: Path, path: Path) -> None:
    for wait in BUSY_WAITS:  # Windows refuses while a reader or a virus scanner has the file open.
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def sync_folder(folder: Path) -> None:
    """Make a rename in the folder survive a power cut."""
    with suppress(OSError):  # Windows and some network drives cannot.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def set_aside(path: Path, replacement: Path | None = None) -> Path:
    """Move a damaged file to a name that nothing else uses. Neither this nor replacing it needs room on the disk."""
    number = path.stat().st_mtime_ns
    while (aside := path.with_name(f"{path.stem}.{number}.damaged")).exists():
        number += 1
    try:
        aside.hardlink_to(path)  # So that a crash just now cannot leave the name missing.
    except OSError:
        path.replace(aside)
    if replacement:
        replacement.replace(path)
    else:
        path.unlink(missing_ok=True)
    sync_folder(path.parent)
    return aside


def sweep_drafts(folder: Path) -> None:
    """Remove what killed writes left behind."""
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime > STALE_AFTER:
                    path.unlink()


def dump(value: object) -> bytes:
    """A value as compact JSON."""
    return json.dumps(value, separators=(",", ":")).encode()


def write_json(path: Path, value: object, *, keep_previous: bool = False) -> None:
    """Write a value as JSON, whole or not at all."""
    write_file(path, dump(value), keep_previous=keep_previous)
