"""What a child process does first."""

import multiprocessing
import os
import signal
import threading


def follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end when it does, even if it is killed in the middle of our work."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, name="parent", daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
