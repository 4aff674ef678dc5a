"""Each measure runs its probes, prints its tables, and returns its rows for the table of goals.

The first setup is the one that is held against the goals. `peer` is pibooth's figures, if any.
"""

from collections import defaultdict
from functools import partial
from itertools import chain, product
from operator import add, or_
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from kiosk.settings.schema import Settings
from tests.benchmark import gpu
from tests.benchmark.figures import against, ms, number, table, times_faster
from tests.benchmark.linked import linked
from tests.benchmark.scenes import STILL, by_settings

_PROBES = "tests.benchmark.probes"
_NAMED = 6
_RIVALS = 4
"""The busy processes that share the kiosk's core, to limit it."""


def measure_peer(pibooth, plan):
    start = _starts(lambda: pibooth.probe(f"{_PROBES}.start:pibooth"), plan.starts)
    run, _ = pibooth.probe(f"{_PROBES}.peer:pibooth", presses=plan.presses, seconds=plan.seconds)
    return {
        "start": start,
        "p50": ms(run["times"], 50),
        "p99": ms(run["times"], 99),
        "idle": run["share"],
        "frame": ms(run["frames"], 50),
        "memory": run["memory"],
    }


def presses(kiosk, plan, peer):
    runs = {}
    for setup in plan.setups:
        count = max(1, plan.presses // 20) if runs else plan.presses
        runs[setup] = _on_screens(kiosk, "presses", setup, plan.screens, presses=count)
    first, floors = (runs[plan.setups[0]][key] for key in ("times", "floors"))
    rows = [(name, len(it), *_spread(it), *_spread(floors[name])[:2]) for name, it in first.items()]
    heads = ["Presses", "p50", "p99", "Most"]
    title = f"Edge to frame in ms, by screen: {plan.setups[0]}"
    print(table(title, ["Screen", *heads, "Floor: the debounce and SDL alone", "p99"], rows))
    rows = []
    for setup, run in runs.items():
        pooled = list(chain(*run["times"].values()))
        name, slowest = _worst(run["times"], 50)
        slowest = f"{name} {number(slowest)}"
        rows.append((setup, len(pooled), *_spread(pooled), slowest, run["peak"]))
    heads = ["Setup", *heads, "Slowest screen, p50", "Peak memory, MiB"]
    print(table("Edge to frame in ms, by setup", heads, rows))
    (slow, p50), (late, p99) = _worst(first, 50), _worst(first, 99)
    label = "Edge to frame, {} ({}), ms".format
    goals = [
        times_faster(label("p50 of the worst screen", slow), p50, peer.get("p50"), 5),
        times_faster(label("p99 of the worst screen", late), p99, peer.get("p99"), 5),
    ]
    if "menu" in first:
        goals.append(times_faster(label("p50", "menu"), ms(first["menu"], 50), peer.get("p50"), 8))
    for inputs in plan.inputs[1:]:
        setup = plan.setups[0]._replace(inputs=inputs)
        run = _on_screens(kiosk, "presses", setup, [slow], presses=plan.presses)
        p50_there = ms(run["times"][slow], 50)
        goals.append(against(label(f"p50 on {inputs}", slow), p50_there, None, round(p50 + 1, 1)))
    return goals


def start(kiosk, plan, peer):
    """Time later starts of one cabinet, as pibooth's are, and also first starts and the floor."""
    entry, first = f"{_PROBES}.start:kiosk", plan.setups[0]
    wired = {name: getattr(Settings(), name) for name in ("buttons", "button_pins", "key_names")}
    launches = {setup: partial(kiosk.cabinet(setup), entry, **wired) for setup in plan.setups}
    launches[f"{first}, with no ready picture"] = partial(kiosk.probe, entry, first, **wired)
    launches["The floor: Python, pygame and gpiozero alone"] = partial(
        kiosk.floor, f"{_PROBES}.start:floor", first
    )
    times = {name: _starts(launch, plan.starts) for name, launch in launches.items()}
    theirs = peer.get("start", [None] * 4)
    rows = [(name, *each) for name, each in times.items()] + [("pibooth", *theirs)] * bool(peer)
    heads = ["Setup", "Title", "Taking presses", "First press answered", "Next screen"]
    print(table(f"Start in ms, median of {plan.starts}", heads, rows))
    names = "the title", "taking presses", "the first press answered on screen"
    labels = (f"Start to {name}, ms" for name in names)
    return list(map(times_faster, labels, times[first], theirs, (3, 2, 1.2)))


def idle(kiosk, plan, peer):
    first, rows, goals = plan.setups[0], [], []
    for inputs, (name, reduced, music, goal, speech) in product(plan.inputs, STILL):
        more = f"[display]\nreduced_motion = {reduced}\n[sound]\nmusic = {music}\n"
        more = f"{more}[access]\nread_aloud = {speech}\n".lower()
        setup, job = first._replace(inputs=inputs), {"screen": name, "seconds": plan.seconds}
        load, _ = kiosk.probe(f"{_PROBES}.idle:kiosk", setup, more=more, **job)
        screen = name + ", reduced motion" * reduced + ", no music" * (not music)
        screen += ", no speech" * (not speech)
        rows.append((screen, inputs, load["share"], load["floor"], load["rate"]))
        if goal and inputs == first.inputs:
            goals.append(against(f"{screen}, % of a core", load["share"], peer.get("idle"), goal))
    heads = ["Screen", "Input", "% of a core", "Floor: sound and SDL alone", "Frames a second"]
    print(table(f"Nobody pressing: {first.size}", heads, rows))
    return goals


def frames(kiosk, plan, peer):
    """Time the frames of each screen, with the fullest store, which has the most to show."""
    runs = []
    for size in plan.sizes:
        setup = plan.setups[0]._replace(size=size, store=plan.stores[-1])
        run = _on_screens(kiosk, "frames", setup, plan.screens)
        runs.append(run)
        later = [frame for each in run["frames"].values() for frame in each[1:]]
        scenes = run["frames"] | {
            "all": list(chain(*run["frames"].values())),
            "all but first": later,
        }
        heads = ["Screen", "Frames", "First", "p50", "p99", "Most", "Python p50", "p99", "Most"]
        heads += ["Floor: with no view", "p99"]
        rows = [_frame_row(name, each) for name, each in scenes.items()]
        print(table(f"CPU for a frame in ms: {setup}", heads, rows))
    run = runs[0]
    print(_late_work(run["late"]))
    _whole, python, _floor = zip(*chain(*run["frames"].values()), strict=True)
    return [
        against("Python's share of a frame, p99, ms", ms(python, 99), None, 1.5),
        against("Peak memory, through every screen, MiB", run["peak"], peer.get("memory"), 150),
    ]


def gpu_work(_kiosk, plan, _peer):
    """Count what each screen asks of a GPU at 1080p. This needs no display, and reads no clock."""
    with TemporaryDirectory() as folder:
        costs, longest_side, most_bytes = gpu.scene_costs(Path(folder), plan.screens)
    heads = ["Screens of pixels", "Draw calls", "Uploads in an animation"]
    rows = [(name, *cost) for name, cost in costs.items()]
    print(table("The most that a frame asks of the GPU", ["Screen", *heads], rows))
    most = map(max, zip(*costs.values(), strict=True))
    return [
        *map(against, heads, most, [None] * len(heads), gpu.BUDGET),
        against("The longest side of a texture", longest_side, None, gpu.LONGEST_SIDE),
        against("All textures, MiB", most_bytes / 2**20, None, gpu.MOST_MIB),
    ]


def limited(kiosk, plan, _peer):
    run, _ = kiosk.probe(f"{_PROBES}.limited:kiosk", plan.setups[0], rivals=_RIVALS)
    rows = [(name, *result) for name, result in run.items()]
    print(table("The jackpot under a CPU limit", ["With", "Frames a second", "Detail"], rows))
    return []


MEASURES = {
    "presses": presses,
    "start": start,
    "idle": idle,
    "frames": frames,
    "gpu": gpu_work,
    "limited": limited,
    "linked": linked,
}


def _on_screens(kiosk, probe, setup, screens, **job):
    """Run a probe on these screens, in a kiosk for each of their settings, and pool the runs."""
    pooled = {}
    for more, names in by_settings(screens).items():
        run, _ = kiosk.probe(f"{_PROBES}.{probe}:kiosk", setup, more=more, screens=names, **job)
        for key, value in run.items():
            pool = {dict: or_, list: add}.get(type(value), max)
            pooled[key] = pool(pooled[key], value) if key in pooled else value
    return pooled


def _starts(launch, times):
    """Return the milliseconds to each mark of a start probe, after one warm-up start."""
    launch()
    runs = [launch() for _ in range(times)]
    return [1000 * median(marks[at] - started for marks, started in runs) for at in range(4)]


def _spread(seconds):
    return ms(seconds, 50), ms(seconds, 99), ms(seconds, 100)


def _worst(times, share):
    name = max(times, key=lambda name: ms(times[name], share))
    return name, ms(times[name], share)


def _frame_row(name, times):
    whole, python, floor = zip(*times, strict=True)
    spreads = *_spread(whole), *_spread(python), *_spread(floor)[:2]
    return name, len(times), 1000 * whole[0], *spreads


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
