"""Keeps the process small, by giving back free memory and leaving out large libraries."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 1024 * 1024
"""SDL scales each sprite in a smaller block than this, which is slow to fetch for every frame."""


def return_free_memory() -> None:
    """Have glibc release what has been freed and, from now on, each large block as it is freed.

    Left alone, it keeps the several megabytes that a slide or a large sprite needs for a moment.
    """
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, 2 * _LARGE)
    _call_glibc("malloc_trim", 0)


def share_one_heap() -> None:
    """Have the threads that start from now on share one heap, which saves about 3 MiB."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def _call_glibc(function: str, *arguments: int) -> None:
    """Call a function of the C library, if that is glibc."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(_c_library(), function)(*arguments)


@cache  # Each one that is made leaves a class for the garbage collector.
def _c_library() -> object:
    import ctypes

    return ctypes.CDLL(None)


def leave_out_openssl() -> None:
    """Have `hashlib` use Python's own hashes, if it has them, as loading OpenSSL takes 3.5 MiB."""
    if find_spec("_sha2") or find_spec("_sha256"):
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


@contextmanager
def without(*modules: str) -> Iterator[None]:
    """Import a library in a `with` block as if these modules, which it can do without, were absent.

    An `import` statement can still load them afterwards.
    """
    skipped = {*modules} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(skipped))  # type: ignore[arg-type]  # None blocks an import.
    try:
        yield
    finally:
        for name in skipped:
            del sys.modules[name]
