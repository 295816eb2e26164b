"""A disk that can fill up, and files that can be made unreadable, for any user and on any system."""

import errno
from pathlib import Path


class Disk:
    def __init__(self, monkeypatch):
        self.full = set()  # Nothing can be written in these folders.
        self.unreadable = set()
        real_open = Path.open

        def guarded(path, mode="r", *args, **keywords):
            if "w" in mode and not self.full.isdisjoint(path.parents):
                raise OSError(errno.ENOSPC, "No space left on device")
            if "r" in mode and path in self.unreadable:
                raise PermissionError(errno.EACCES, "Permission denied")
            return real_open(path, mode, *args, **keywords)

        monkeypatch.setattr(Path, "open", guarded)
