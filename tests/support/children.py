"""The process in which the computer thinks."""

import multiprocessing
import time


def child_id():
    """Waits for it to start."""
    deadline = time.monotonic() + 60
    while not (children := multiprocessing.active_children()):
        assert time.monotonic() < deadline
        time.sleep(0.001)
    return children[0].pid
