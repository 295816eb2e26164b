"""Has a child process think, so that the window never waits. If the child fails, the answer still comes."""

import multiprocessing
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from game.core.children import follow_parent
from game.core.history import AnyGame

T = TypeVar("T")
G = TypeVar("G", bound=AnyGame)
TRIES = 2
PATIENCE = 60  # Seconds, after which a child is taken to have hung.


def _serve(line: Connection) -> None:
    """The child's whole life."""
    follow_parent()
    with suppress(Exception):  # The parent meets the same fault when it does the work itself, and reports it.
        while True:
            task, kind, stored = line.recv()
            line.send(task(kind.from_save_data(kind.decode(stored))))


class ThinkingJob(Generic[T]):
    def __init__(self) -> None:
        self.done, self.cancelled = threading.Event(), False
        self.answer: T | None = None
        self.error: Exception | None = None


class Thinker:
    """One thought at a time. The child starts with the first, and stays for the next."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._child: tuple[BaseProcess, Connection] | None = None
        self._job: ThinkingJob[Any] | None = None

    def think(self, task: Callable[[G], T], view: G) -> ThinkingJob[T]:
        """`task` is sent by its name, so it must be a plain function, or a `partial` of one."""
        self.cancel()
        self._job = job = ThinkingJob[T]()
        threading.Thread(target=self._see_to, args=(job, task, view), name="thinker", daemon=True).start()
        return job

    def cancel(self) -> None:
        """Stop any thinking that is under way."""
        if self._job and not self._job.done.is_set():
            self.close()

    def close(self) -> None:
        """End the child. Another starts if there is more to think about."""
        with self._lock:
            if self._job:
                self._job.cancelled, self._job = True, None
            self._end_child()

    def _end_child(self) -> None:
        if self._child:
            self._child[0].kill()
            self._child[0].join()
        self._child = None

    def _line(self, job: ThinkingJob[T], fresh: bool) -> Connection | None:
        with self._lock:
            if job.cancelled:
                return None
            if fresh:
                self._end_child()
            if self._child is None:
                context = multiprocessing.get_context("spawn")  # A fork would copy the window and its threads.
                ours, theirs = context.Pipe()
                child = context.Process(target=_serve, args=(theirs,), daemon=True)
                child.start()
                theirs.close()
                self._child = child, ours
            return self._child[1]

    def _ask_child(self, job: ThinkingJob[T], task: Callable[[G], T], view: G) -> T | None:
        for attempt in range(TRIES):
            with suppress(OSError, EOFError):
                if line := self._line(job, fresh=attempt > 0):
                    line.send((task, type(view), view.encode(view.save_data())))
                    if line.poll(PATIENCE):
                        answer: T = line.recv()
                        return answer
        with self._lock:
            if not job.cancelled:
                self._end_child()
        return None

    def _see_to(self, job: ThinkingJob[T], task: Callable[[G], T], view: G) -> None:
        try:
            job.answer = self._ask_child(job, task, view)
            if job.answer is None and not job.cancelled:
                job.answer = task(view)  # The window may stutter, but the game goes on.
        except Exception as error:
            job.error = error
        job.done.set()
