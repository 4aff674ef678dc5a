"""Making the C library give large blocks of memory back to the system."""

import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE = 256 * 1024


def return_large_blocks() -> None:
    """Have glibc map each large block by itself from now on, so that freeing one releases it.

    Left alone, it keeps the several megabytes that each slide needs for a moment.
    """
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Only glibc has it.
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
