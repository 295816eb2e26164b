"""Keeps the process from growing over a long evening."""

import ctypes
import sys
from contextlib import suppress

M_MMAP_THRESHOLD = -3
LARGE = 128 * 1024


def return_large_blocks() -> None:
    """Left alone, glibc soon takes window-sized pictures from its heap, which then fragments and never shrinks."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # Another C library.
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE)
