"""The arithmetic of the benchmark, and its tables."""

import math


def percentile(values, share):
    """Return a percentile by nearest rank. Of under 100 values, p99 is the largest."""
    ordered = sorted(values)
    return ordered[max(1, math.ceil(len(ordered) * share / 100)) - 1]


def ms(seconds, share):
    """Return a percentile of these times, in milliseconds."""
    return 1000 * percentile(seconds, share)


def number(value):
    if value is None:
        return ""
    return str(value) if isinstance(value, int) else f"{value:.{2 if value < 2 else 1}f}"


def against(name, ours, theirs, goal):
    """Return a row that compares a figure with pibooth's and the goal. Less is better."""
    ratio = f"{theirs / ours:.1f}×" if theirs and ours else ""
    verdict = "met" if ours <= goal else "**short**"
    return name, number(ours), number(theirs), ratio, f"{goal:g}", verdict


def times_faster(name, ours, theirs, times):
    """Return the row for a goal of being this many times faster than pibooth, if that was run."""
    if not theirs:
        return name, number(ours), "", "", f"{times}×", ""
    *figures, _goal, verdict = against(name, ours, theirs, theirs / times)
    return *figures, f"{times}×", verdict


def table(title, heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    cells = ([number(cell) if isinstance(cell, float) else str(cell) for cell in r] for r in lines)
    return f"### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in cells)
