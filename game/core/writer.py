"""The one background writer, so that a slow disk never stalls the table."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.core.atomic_files import dump, sweep_drafts, write_file

RETRY_SECONDS = 2.0
Job = Callable[[], None]


class Writer:
    """Keeps only the newest content for each file, and tries a failed write again until it works."""

    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}  # Why a file's latest write failed.
        self._waiting: dict[Path, Job] = {}
        self._failed: dict[Path, Job] = {}
        self._swept: set[Path] = set()
        self._busy = self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, path: Path, content: Callable[[], object], *, keep_previous: bool = False) -> None:
        """Queue `content()` to be written as JSON."""
        self.queue(path, lambda: self._write(path, dump(content()), keep_previous))

    def write_bytes(self, path: Path, content: Callable[[], bytes]) -> None:
        """Queue a write. `content` is called on the writer's thread."""
        self.queue(path, lambda: self._write(path, content(), False))

    def queue(self, path: Path, job: Job) -> None:
        """Queue a function that writes this file in its own way."""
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

    def retry(self) -> None:
        """Try every failed write again now, and wait for the outcome."""
        with self._changed:
            self.flush()
            if not self._closed:
                self._queue_failed()
                self.flush()

    def give_up(self, *paths: Path) -> None:
        """Stop trying to write these files."""
        with self._changed:
            self.flush()
            for path in paths:
                self._failed.pop(path, None)
                self.failures.pop(path, None)

    def close(self) -> None:
        """Give every write a last try, and end the thread."""
        with self._changed:
            self.retry()
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _queue_failed(self) -> None:
        self._waiting, self._failed = self._failed | self._waiting, {}
        self._changed.notify_all()

    def _write(self, path: Path, data: bytes, keep_previous: bool) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.parent not in self._swept:
                self._swept.add(path.parent)
                sweep_drafts(path.parent)
            write_file(path, data, keep_previous=keep_previous)
        except OSError:
            with suppress(OSError):
                if path.is_file() and path.read_bytes() == data:  # There was nothing new to write.
                    return
            raise

    def _work(self) -> None:
        while True:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
                while not (self._waiting or self._closed):
                    if not self._changed.wait(RETRY_SECONDS if self._failed else None):
                        self._queue_failed()
                if not self._waiting:
                    return
                path = next(iter(self._waiting))  # Oldest first, so that no file waits for ever.
                job = self._waiting.pop(path)
                self._failed.pop(path, None)
                self._busy = True
            try:
                job()
                self.failures.pop(path, None)
            except Exception as error:  # The thread must outlive any one bad write.
                with self._changed:
                    self._failed[path] = job
                    self.failures[path] = getattr(error, "strerror", None) or str(error)
