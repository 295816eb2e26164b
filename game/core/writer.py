"""The one background writer, so that a slow disk never stalls the table."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.core.atomic_files import sweep_drafts, write_file, write_json


class Writer:
    """Keeps only the newest content for each file. `close` writes whatever is still waiting."""

    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}  # Why a file's latest write failed.
        self._waiting: dict[Path, Callable[[], None]] = {}
        self._swept: set[Path] = set()
        self._busy = self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, path: Path, content: Callable[[], object], *, keep_previous: bool = False) -> None:
        """Queue `content()` to be written as JSON."""
        self._queue(path, lambda: write_json(path, content(), keep_previous=keep_previous))

    def write_bytes(self, path: Path, content: Callable[[], bytes]) -> None:
        """Queue a write. `content` is called on the writer's thread."""
        self._queue(path, lambda: write_file(path, content()))

    def _queue(self, path: Path, job: Callable[[], None]) -> None:
        with self._changed:
            self._waiting[path] = job
            self._changed.notify_all()
            closed = self._closed
        if closed:  # The thread has gone, and a late write must not be lost.
            self._thread.join()
            self._work()

    def flush(self) -> None:
        """Wait until every queued write has been tried."""
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._busy))

    def close(self) -> None:
        """Finish the queued writes and end the thread."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._waiting or self._closed)
                if not self._waiting:
                    return
                path = next(iter(self._waiting))  # Oldest first, so that no file waits for ever.
                job = self._waiting.pop(path)
                self._busy = True
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                if path.parent not in self._swept:
                    self._swept.add(path.parent)
                    sweep_drafts(path.parent)
                job()
                self.failures.pop(path, None)
            except Exception as error:  # The thread must outlive any one bad write.
                self.failures[path] = getattr(error, "strerror", None) or str(error)
