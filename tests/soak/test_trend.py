"""The soak test's leak detection."""

from tests.soak.trend import SAMPLES, is_flat, levels


def test_growth_during_the_warm_up_is_flat():
    samples = [min(at, SAMPLES // 3) * 10 for at in range(SAMPLES)]
    assert levels(samples) == (200, 200)
    assert is_flat("textures", samples)


def test_a_file_that_is_open_briefly_is_flat():
    assert is_flat("handles", [20] * (SAMPLES - 1) + [23])


def test_a_slow_leak_is_not_flat():
    assert not is_flat("memory", [100 + at / 10 for at in range(SAMPLES)])
    assert not is_flat("handles", [20 + at // 45 for at in range(SAMPLES)])
