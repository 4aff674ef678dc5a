"""The soak's measure of memory."""

import ctypes
import gc
import sys

import pytest

from tests.soak.memory import allocated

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
