"""Keeps two windows from writing one save. The locks are the system's, so they end with their process."""

import errno
import hashlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.session.folders import data_folder, new_save_path

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Unlike lockf, it also holds within one process.


class Claim:
    """The right to write the save at `path`, until it is released or dropped."""

    def __init__(self, path: Path, lock: BinaryIO | None = None) -> None:
        self.path = path
        self._lock = lock

    @property
    def locked(self) -> bool:
        return self._lock is not None

    def release(self) -> None:
        lock, self._lock = self._lock, None
        if lock is None:
            return
        if sys.platform == "win32":  # An open file cannot be removed there, by us or from under its next holder.
            lock.close()
        with suppress(OSError):
            Path(lock.name).unlink()
        lock.close()


def claim(path: Path) -> Claim:
    """This save, or a new one if it is in use. Where no lock can be had, any save that exists may be in use."""
    held = try_claim(path)
    if held and (held.locked or not os.path.lexists(path)):
        return held
    fresh = new_save_path()
    return try_claim(fresh) or Claim(fresh)


def try_claim(path: Path) -> Claim | None:
    """None if another claim holds it. On a disk that takes no lock, the claim is not `locked`."""
    try:
        name = hashlib.sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:32]
        marker = data_folder() / "locks" / f"{name}.lock"
        marker.parent.mkdir(parents=True, exist_ok=True)
        while True:
            file = marker.open("ab")
            try:
                _lock(file)
            except OSError as error:
                file.close()
                return None if error.errno in (errno.EAGAIN, errno.EACCES) else Claim(path)
            with suppress(FileNotFoundError):  # Its last holder may have removed the file since we opened it.
                if os.path.samestat(os.fstat(file.fileno()), marker.stat()):
                    return Claim(path, file)
            file.close()
    except (OSError, ValueError):  # A NUL in the name is a ValueError.
        return Claim(path)
