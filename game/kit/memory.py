"""Keeps the process from growing over a long evening, and the garbage collector from dropping frames."""

import ctypes
import gc
import sys
from contextlib import suppress

M_MMAP_THRESHOLD = -3
LARGE = 128 * 1024
YOUNG = 20_000  # Objects. One picture of the table makes a few thousand, and frees as many.


def return_large_blocks() -> None:
    """Left alone, glibc soon takes window-sized pictures from its heap, which then fragments and never shrinks."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # Another C library.
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE)


def collect_seldom() -> None:
    """By default every picture's objects grow old, which brings on full collections that take several frames."""
    gc.set_threshold(YOUNG)
