"""A day of mashing on virtual time, with a real store, and frames drawn at 1080p."""

import json
import os
import random
from contextlib import closing
from pathlib import Path

from kiosk.contest import final
from kiosk.games.registry import installed
from kiosk.operator import final as actions
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.screens.service.page import ServicePage
from kiosk.settings.load import load
from kiosk.settings.source import Source
from kiosk.storage.changes import put_choice
from tests.soak.guests import CARD
from tests.soak.mashing import mash
from tests.soak.trend import SAMPLES
from tests.soak.watch import Watch
from tests.support.balance import money_in

_STEP = 1.0
"""Seconds of edges that are handled in one update, each with its own timestamp."""
_FRAME_EVERY = 10.0
"""Virtual seconds between drawn frames."""
_FIRST_PRESS = 21.0
"""Seconds before the mashing starts, in which attract shows its first slide."""
_FINAL_EVERY, _FIRST_FINAL = 3600.0, 300.0
"""Seconds between closings of the standings, and until the first."""
_STALL = "credits.", "prizes.", "table.", "booth.", "guests.", "access.large_text"
"""The starts of the settings that are put back if the mashing changes them in the service menu.

Other words or larger text would have every texture made again, which would look like a leak.
"""


def run():
    """Run the job in `PROBE_JOB`, and print its results as JSON."""
    job = json.loads(os.environ["PROBE_JOB"])
    config, folder, seed = Path(job["config"]), Path(job["folder"]), job["seed"]
    installed()
    settings, watch = load(config), Watch()
    kiosk = VirtualKiosk(
        settings, size=(1920, 1080), folder=folder, seed=seed, source=Source(config)
    )
    with closing(kiosk):
        edges = mash(
            random.Random(seed),
            settings,
            look=kiosk.app.state,
            longest_idle=1200,
            in_service=lambda: _in_service(kiosk),
            start=_FIRST_PRESS,
        )
        _play(kiosk, edges, job["seconds"], watch)
        print(json.dumps(watch.result(kiosk.app, settings)))


def _in_service(kiosk):
    return isinstance(kiosk.app.manager.screen, ServicePage)


def _play(kiosk, edges, seconds, watch):
    at, button, down = next(edges)
    next_frame, next_final = 0.0, _FIRST_FINAL
    while kiosk.now < seconds:
        step_ends = kiosk.now + _STEP
        while at < step_ends:
            kiosk.now = at
            _move(kiosk, button, down, watch)
            at, button, down = next(edges)
        _step(kiosk, step_ends - kiosk.now, watch)
        if kiosk.now >= next_final:
            next_final += _FINAL_EVERY
            kiosk.app.act(_close_the_standings)
        if kiosk.now >= next_frame:
            _reopen_after_the_final(kiosk.app)
            next_frame += _FRAME_EVERY
            watch.screens[kiosk.app.manager.screen.name] += 1
            _draw(kiosk)
        if kiosk.now >= (len(watch.samples) + 1) * seconds / SAMPLES:
            watch.sample(kiosk.presenter.display)


def _move(kiosk, button, down, watch):
    """Queue an edge. Anything else first has the queue handled, as it depends on the screen."""
    if button and not button.startswith(CARD):
        kiosk.panel.push(button, down)
        watch.presses[button] += down
        return
    _step(kiosk, 1e-6, watch)
    if button:
        kiosk.card(button.removeprefix(CARD))


def _close_the_standings(update):
    if not actions.why_not_here(update):
        actions.close_standings(update)


def _reopen_after_the_final(app):
    if final.phase(app.sources.contest) == "decided" and app.manager.playing:
        app.act(actions.open_standings)


def _step(kiosk, seconds, watch):
    """Handle the waiting edges. Note the service menu's sales, and undo its `_STALL` choices."""
    in_service, before = _in_service(kiosk), kiosk.store.books
    kiosk.wait(seconds)
    kiosk.sounds.clear()
    if in_service:
        books = kiosk.store.books
        watch.from_the_menu += money_in(books) - money_in(before)
        if undoing := [put_choice(key, None) for key in books.choices if key.startswith(_STALL)]:
            kiosk.app.act(lambda update: update.record(*undoing))


def _draw(kiosk):
    """Draw a frame and then preload, as the live loop does between frames."""
    frame = kiosk.frame()
    kiosk.presenter.display.show(frame)
    while kiosk.presenter.preload(kiosk.app.new_update()):
        pass
