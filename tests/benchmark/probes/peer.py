"""Drives pibooth, in its own environment, with the stopwatch that times the kiosk."""

import os
import time
from functools import partial
from queue import SimpleQueue

from tests.benchmark.probes.camera import lend_camera
from tests.benchmark.probes.driver import (
    Errands,
    Stopwatch,
    busy_share,
    drive,
    expect,
    move_pin,
    resource_usage,
)
from tests.benchmark.probes.taps import after, tap

SCREENS = ("wait", "choose")
"""pibooth's screens that take a press before the camera is needed."""


class Peer:
    def __init__(self):
        self._watch, self._errands, self._started = Stopwatch(), Errands(), SimpleQueue()
        self._machine = self._change_began = None
        self._changes = []
        tap("pibooth.states", "StateMachine.process", self._process)
        after("pygame", "display.update", self._updated)

    def play(self, presses, seconds):
        expect(self._started, "pibooth's first step", 60)
        time.sleep(0.5)
        share = busy_share(seconds)
        times = []
        while len(times) < presses:
            times += [self._press(screen) for screen in SCREENS]
            self._errands.ask(partial(self._machine.set_state, SCREENS[0]))
        return {"times": times, "frames": self._changes, "share": share, **resource_usage()}

    def _press(self, screen):
        assert self._machine.active_state == screen
        pin = self._machine.app.buttons.capture.pin
        seconds = self._watch.time(partial(move_pin, pin, True))
        move_pin(pin, False, time.monotonic())
        return seconds

    def _process(self, process, machine, events):
        if not self._machine:
            self._machine = machine
            self._started.put(True)
        self._errands.run()
        screen, began = machine.active_state, time.thread_time()
        process(machine, events)
        if machine.active_state != screen:
            self._change_began = began
            self._watch.taken()

    def _updated(self, *_):
        if self._change_began is not None:
            self._changes.append(time.thread_time() - self._change_began)
            self._change_began = None
        self._watch.presented()


def pibooth(_began):
    lend_camera()
    drive(Peer().play, stop=lambda: os._exit(0))
    from pibooth.booth import main

    main()
