"""Measures the memory that this process has allocated and not freed. It needs glibc 2.33.

The resident size is too rough to show a leak. It moves by several MiB with the holes in the heap.
"""

import ctypes
import sys

_BLOCK = 64
"""The bytes in a typical one of Python's small objects, which malloc does not count."""
_FIELDS = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"


class _MallocInfo(ctypes.Structure):
    _fields_ = [(name, ctypes.c_size_t) for name in _FIELDS.split()]


def allocated():
    """Return the MiB in the heap's blocks, in mapped blocks and in Python's small objects."""
    heap = ctypes.CFUNCTYPE(_MallocInfo)(("mallinfo2", ctypes.CDLL(None)))()
    return (heap.uordblks + heap.hblkhd + _BLOCK * sys.getallocatedblocks()) / 2**20
