"""Each measure runs its probes, prints its tables, and returns its rows for the table of goals.

The first setup is the one that is held against the goals. `peer` is pibooth's figures, if any.
"""

from collections import defaultdict
from itertools import chain, product
from statistics import median

from tests.benchmark.figures import against, ms, number, table
from tests.benchmark.scenes import SCENES, STILL

_PROBES = "tests.benchmark.probes"
_NAMED = 6


def measure_peer(pibooth, plan):
    title, _presses = _starts(lambda: pibooth.probe(f"{_PROBES}.start:pibooth"), plan.starts)
    run, _ = pibooth.probe(f"{_PROBES}.peer:pibooth", presses=plan.presses, seconds=plan.seconds)
    return {
        "start": title,
        "p50": ms(run["times"], 50),
        "p99": ms(run["times"], 99),
        "idle": run["share"],
        "frame": ms(run["frames"], 50),
        "memory": run["memory"],
    }


def presses(kiosk, plan, peer):
    screens, runs = plan.screens or list(SCENES), {}
    for setup in plan.setups:
        count = max(1, plan.presses // 20) if runs else plan.presses
        runs[setup], _ = kiosk.probe(
            f"{_PROBES}.presses:kiosk", setup, screens=screens, presses=count
        )
    first = runs[plan.setups[0]]["times"]
    rows = [(name, len(each), *_spread(each)) for name, each in first.items()]
    heads = ["Presses", "p50", "p99", "Most"]
    print(table(f"Edge to frame in ms, by screen: {plan.setups[0]}", ["Screen", *heads], rows))
    rows = []
    for setup, run in runs.items():
        pooled = list(chain(*run["times"].values()))
        name, slowest = _worst(run["times"], 50)
        slowest = f"{name} {number(slowest)}"
        rows.append((setup, len(pooled), *_spread(pooled), slowest, run["memory"]))
    heads = ["Setup", *heads, "Slowest screen, p50", "Memory, MiB"]
    print(table("Edge to frame in ms, by setup", heads, rows))
    (slow, p50), (late, p99) = _worst(first, 50), _worst(first, 99)
    return [
        against(f"Edge to frame, p50 of the worst screen ({slow}), ms", p50, peer.get("p50"), 8),
        against(f"Edge to frame, p99 of the worst screen ({late}), ms", p99, peer.get("p99"), 13),
    ]


def start(kiosk, plan, peer):
    def starts(setup):
        return _starts(lambda: kiosk.probe(f"{_PROBES}.start:kiosk", setup), plan.starts)

    rows = [(setup, *starts(setup)) for setup in plan.setups]
    print(table(f"Start in ms, median of {plan.starts}", ["Setup", "Title", "Presses"], rows))
    _setup, title, taking = rows[0]
    return [
        against("Start to the title, ms", title, peer.get("start"), 104),
        against("Start to taking presses, ms", taking, peer.get("start"), 350),
    ]


def idle(kiosk, plan, peer):
    first, rows = plan.setups[0], []
    for inputs, music in product(plan.inputs, (True, False)):
        screens = plan.screens or (STILL if inputs == first.inputs else STILL[:1])
        setup = first._replace(inputs=inputs)
        run, _ = kiosk.probe(
            f"{_PROBES}.idle:kiosk", setup, music=music, screens=screens, seconds=plan.seconds
        )
        for name, load in run.items():
            rows.append((name, inputs, "on" if music else "off", load["share"], load["rate"]))
    heads = ["Screen", "Input", "Music", "% of a core", "Frames a second"]
    print(table(f"Nobody pressing: {first.size}", heads, rows))
    return [
        against(f"A still screen ({name}), music {music}, % of a core", load, peer.get("idle"), 0.5)
        for name, inputs, music, load, _rate in rows
        if (name, inputs) == rows[0][:2]
    ]


def frames(kiosk, plan, peer):
    """Time the frames of each screen, with the fullest store, which has the most to show."""
    runs = []
    for size in plan.sizes:
        setup = plan.setups[0]._replace(size=size, store=plan.stores[-1])
        run, _ = kiosk.probe(f"{_PROBES}.frames:kiosk", setup, screens=plan.screens or list(SCENES))
        runs.append(run)
        scenes = run["frames"] | {"all": list(chain(*run["frames"].values()))}
        heads = ["Screen", "Frames", "First", "p50", "p99", "Most", "Python p50", "p99", "Most"]
        rows = [_frame_row(name, each) for name, each in scenes.items()]
        print(table(f"CPU for a frame in ms: {setup}", heads, rows))
    run = runs[0]
    print(_late_work(run["late"]))
    whole, python = zip(*chain(*run["frames"].values()), strict=True)
    return [
        against("CPU for a frame, p99, ms", ms(whole, 99), peer.get("frame"), 8),
        against("CPU for a frame, most, ms", ms(whole, 100), None, 16),
        against("Python's share of a frame, p99, ms", ms(python, 99), None, 1.5),
        against("Glyphs, sprites and files made inside frames", len(run["late"]), None, 0),
        against("Resident memory after every screen, MiB", run["memory"], peer.get("memory"), 150),
    ]


MEASURES = {"presses": presses, "start": start, "idle": idle, "frames": frames}


def _starts(launch, times):
    """Return the milliseconds to the title and to taking presses, after one warm-up start."""
    launch()
    runs = [launch() for _ in range(times)]
    return [1000 * median(marks[at] - started for marks, started in runs) for at in (0, 1)]


def _spread(seconds):
    return ms(seconds, 50), ms(seconds, 99), ms(seconds, 100)


def _worst(times, share):
    name = max(times, key=lambda name: ms(times[name], share))
    return name, ms(times[name], share)


def _frame_row(name, times):
    whole, python = zip(*times, strict=True)
    return name, len(times), 1000 * whole[0], *_spread(whole), *_spread(python)


def _late_work(late):
    """Tabulate what was painted or opened in frames. A layer's time includes its sprites."""
    groups = defaultdict(list)
    for kind, name, screen, seconds in sorted(late, key=lambda work: -work[3]):
        groups[kind, screen].append((name, seconds))
    rows = []
    for (kind, screen), works in groups.items():
        names = [f"`{name}`" for name, _seconds in works]
        named = ", ".join(names[:_NAMED]) + (", …" if names[_NAMED:] else "")
        rows.append((kind, screen, len(works), 1000 * sum(took for _, took in works), named))
    return table("Made inside frames", ["Kind", "Screen", "Count", "ms", "Slowest first"], rows)
