"""Making the C library give free memory back to the system."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE = 128 * 1024


def return_free_memory() -> None:
    """Have glibc release what has been freed and, from now on, each large block as it is freed.

    Left alone, it keeps the several megabytes that a slide or a large sprite needs for a moment.
    """
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Only glibc has it.
            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
            libc.malloc_trim(0)
