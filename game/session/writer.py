"""The one background writer, so that a slow disk never stalls the table."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.session.saves import write_json


class Writer:
    """Keeps only the newest content for each file. `close` writes whatever is still waiting."""

    def __init__(self) -> None:
        self.failures: dict[Path, str] = {}  # Why a file's latest write failed.
        self._waiting: dict[Path, Callable[[], object]] = {}
        self._busy = self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)
        self._thread.start()

    def write(self, path: Path, content: Callable[[], object]) -> None:
        with self._changed:
            self._waiting[path] = content
            self._changed.notify_all()
            closed = self._closed
        if closed:  # The thread has gone, and a late write must not be lost.
            self._thread.join()
            self._work()

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._waiting or self._busy))

    def close(self) -> None:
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
                path, content = self._waiting.popitem()
                self._busy = True
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_json(path, content())
                self.failures.pop(path, None)
            except Exception as error:  # The thread must outlive any one bad write.
                self.failures[path] = getattr(error, "strerror", None) or str(error)
