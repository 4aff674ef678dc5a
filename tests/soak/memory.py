"""Measures the memory that this process has allocated and not freed. It needs glibc 2.33.

The resident size is too rough to show a leak. It moves by several MiB with the holes in the heap.
"""

import ctypes
import gc
import sys
from functools import cache

_BLOCK = 64
"""The bytes in a typical one of Python's small objects, which malloc does not count."""
_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
_Cached = type(cache(int))


class _MallocInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _FIELDS.split()]


def empty_caches(*owners):
    """Empty the owners' caches that have a size limit, and Python's lists of freed objects.

    They take many minutes to fill, which would look like a leak. A cache with no limit is left.
    """
    for owner in owners:
        for value in [*vars(owner).values()]:
            if isinstance(value, _Cached) and value.cache_info().maxsize:
                value.cache_clear()
    gc.collect()  # Only a full collection empties those lists.


def allocated():
    """Return the MiB in the heap's blocks, in mapped blocks and in Python's small objects."""
    heap = ctypes.CFUNCTYPE(_MallocInfo)(("mallinfo2", ctypes.CDLL(None)))()
    return (heap.uordblks + heap.hblkhd + _BLOCK * sys.getallocatedblocks()) / 2**20
