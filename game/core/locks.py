"""Keeps two windows from writing one save. The locks are the operating system's, so they end with their process."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.core.folders import data_folder, new_save_path

if TYPE_CHECKING:
    from filelock import BaseFileLock


class SaveLock:
    """The right to write the save at `path`, until it is released."""

    def __init__(self, path: Path, lock: "BaseFileLock | None" = None) -> None:
        self.path = path
        self._lock = lock

    @property
    def locked(self) -> bool:
        """False once released, or on a disk that does not support locks."""
        return self._lock is not None

    def release(self) -> None:
        """Unlock the save and remove the lock file. A second call does nothing."""
        lock, self._lock = self._lock, None
        if lock:
            with suppress(OSError):  # Windows cannot remove an open file; there filelock does it on release.
                Path(lock.lock_file).unlink()
            lock.release()


def lock_save(path: Path) -> SaveLock:
    """Lock this save, or a new one if it is in use. Without lock support, any existing save counts as in use."""
    held = try_lock(path)
    if held and (held.locked or not os.path.lexists(path)):
        return held
    fresh = new_save_path()
    return try_lock(fresh) or SaveLock(fresh)


def try_lock(path: Path, seconds: float = 0) -> SaveLock | None:
    """Lock this file, or return None if it stays locked so long. Without lock support, the result is not `locked`."""
    import filelock  # It is slow to import, and the menu does not need it.

    try:
        name = hashlib.sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:32]
        # A soft lock is only a marker file, which a crash could leave behind.
        lock = filelock.FileLock(data_folder() / "locks" / f"{name}.lock", thread_local=False, fallback_to_soft=False)
        lock.acquire(timeout=seconds)
    except filelock.Timeout:
        return None
    except (OSError, ValueError):  # A NUL in the name is a ValueError.
        return SaveLock(path)
    return SaveLock(path, lock)
