"""Leak detection: whether the use of a resource stays flat over a run."""

from statistics import median_low

SAMPLES = 60
MOST_MEMORY = {"kiosk": 150, "web process": 80}
"""The most MiB that each process may ever hold."""
ALLOWED = {"memory": 2, "textures": 2, "threads": 0, "handles": 0}
"""How much each may grow. Memory is in MiB. A rare screen may first be drawn after the warm-up."""


def levels(samples):
    """Return the level just after the warm-up, which is the first third, and the level at the end.

    Each is the median of a sixth of the run, so a file that is open briefly is not a trend.
    """
    sixth = len(samples) // 6
    return median_low(samples[2 * sixth : 3 * sixth]), median_low(samples[-sixth:])


def is_flat(name, samples):
    """Return whether a resource grew by no more than is `ALLOWED`."""
    warm, end = levels(samples)
    return end - warm <= ALLOWED[name]
