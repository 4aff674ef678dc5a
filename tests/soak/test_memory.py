"""The soak's measure of memory."""

import ctypes
import gc
import sys
from functools import lru_cache
from types import SimpleNamespace

import pytest

from tests.soak.memory import allocated, empty_caches

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not hasattr(ctypes.CDLL(None), "mallinfo2"),
    reason="needs glibc 2.33",
)


@pytest.mark.parametrize("size", [30, 10_000, 4_000_000])
def test_objects_of_any_size_count_until_they_are_freed(size):
    gc.collect()
    before, count = allocated(), 16 * 2**20 // sys.getsizeof(bytes(size))
    kept = [bytes(size) for _ in range(count)]
    assert 14 < allocated() - before < 20
    kept.clear()
    assert allocated() - before < 2


@pytest.mark.parametrize(("limit", "grows"), [(16, False), (None, True)])
def test_a_cache_counts_as_growth_only_if_it_has_no_limit(limit, grows):
    owner = SimpleNamespace(mebibyte=lru_cache(limit)(lambda _key: bytes(2**20)))
    empty_caches(owner)
    before = allocated()
    for key in range(16):
        owner.mebibyte(key)
    empty_caches(owner)
    assert (allocated() - before > 2) == grows


def test_freed_tuples_that_python_keeps_for_reuse_are_not_growth():
    empty_caches()
    before = allocated()
    tuples = [(None,) * length for length in range(1, 20) for _ in range(2000)]
    tuples.clear()
    assert allocated() - before > 2
    empty_caches()
    assert allocated() - before < 0.5
