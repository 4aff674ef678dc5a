"""The back end for USB arcade encoders, which SDL sees as joysticks.

A control is one input of an encoder, named by the encoder's location and a button number. The
location is a USB socket ("1-1.2:3"), which survives a restart, or failing that the order of
plugging in ("#1:3"), which may not.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

import pygame
from pygame.event import Event

from hardware.backend import Backend, Clock, Wake
from hardware.debounce import SAMPLED
from hardware.edges import BUTTONS, Button
from hardware.usb import usb_port

DEFAULT_MAPPING = {button: f"#1:{number}" for number, button in enumerate(BUTTONS)}

LEARNED_QUIET = 0.05
"""Seconds after its release for which a control just learned is ignored, as it may bounce."""


class _Board(NamedTuple):
    """One connected encoder."""

    joystick: pygame.joystick.JoystickType  # SDL sends events only while this object exists.
    locations: tuple[str, ...]  # Its names, with the one least likely to change first.


class Encoder(Backend):
    """The buttons of all connected USB encoders.

    `mapping` gives each button a control, as reported in `learned`. If it is empty, the default is
    used.
    """

    timing = SAMPLED

    def __init__(self, mapping: Mapping[Button, str]) -> None:
        super().__init__()
        self.mapping: dict[Button, str] = {}
        self.learned: str | None = None
        self._boards: dict[int, _Board] = {}
        self._buttons: dict[str, Button] = {}
        self._learning = False
        self._ignored_until: dict[str, float] = {}
        self.remap(mapping)

    @property
    def polled(self) -> bool:
        return bool(self._boards)

    def learn(self) -> None:
        """Capture the next press: it makes no edge, and its control is stored in `learned`."""
        self.learned = None
        self._learning = True

    def stop_learning(self) -> None:
        """Cancel `learn`, and clear `learned`."""
        self.learned = None
        self._learning = False

    def remap(self, mapping: Mapping[Button, str]) -> None:
        """Replace the whole mapping. Buttons that are held are LOST."""
        self._lose_all()
        self.mapping = dict(mapping or DEFAULT_MAPPING)
        self._buttons = {control: button for button, control in self.mapping.items()}
        self.sources = {button: f"USB {control}" for button, control in self.mapping.items()}
        self._update_trouble()

    def attach(self, clock: Clock, wake: Wake) -> None:
        super().attach(clock, wake)
        _start_joysticks()
        for index in range(pygame.joystick.get_count()):
            self._plug(index)

    def handle(self, event: Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._unplug(event.instance_id)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            board = self._boards.get(event.instance_id)
            if board:
                controls = [f"{location}:{event.button}" for location in board.locations]
                self._handle_control(controls, down=event.type == pygame.JOYBUTTONDOWN)

    def close(self) -> None:
        for instance in list(self._boards):
            self._unplug(instance)

    def _handle_control(self, controls: list[str], *, down: bool) -> None:
        """Handle a press or release of one control. `controls` lists all of its names."""
        now = self._clock()
        control = controls[0]
        button = next((self._buttons[name] for name in controls if name in self._buttons), None)
        if now < self._ignored_until.get(control, -inf):
            self._ignored_until[control] = inf if down else now + LEARNED_QUIET
        elif down and self._learning and not self._is_bouncing(button):
            self.learned = control
            self._learning = False
            self._ignored_until[control] = inf
        elif button:
            self._switch(button).feed(down, now)

    def _is_bouncing(self, button: Button | None) -> bool:
        """Return whether a button has only just changed.

        This stops a bounce of the press that started learning from being learned.
        """
        if button is None:
            return False
        return self._clock() < self._switch(button).contact.changed_at + SAMPLED.quiet

    def _plug(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:
            return  # It was unplugged before this event was handled.
        if joystick.get_instance_id() in self._boards:
            return
        taken = self._locations()
        locations = [next(f"#{n}" for n in count(1) if f"#{n}" not in taken)]
        if port := usb_port(index):
            while port in taken:  # A two-player board is two joysticks in one socket.
                port += "+"
            locations.insert(0, port)
        self._boards[joystick.get_instance_id()] = _Board(joystick, tuple(locations))
        self._update_trouble()

    def _unplug(self, instance: int) -> None:
        board = self._boards.pop(instance, None)
        if board is None:
            return
        board.joystick.quit()
        self._ignored_until.clear()
        for control, button in self._buttons.items():
            if _location(control) in board.locations:
                self._switch(button).lose(self._clock())
        self._update_trouble()

    def _locations(self) -> set[str]:
        return {location for board in self._boards.values() for location in board.locations}

    def _update_trouble(self) -> None:
        if not self._boards:
            self.trouble = (
                "No USB encoder was found. Plug it in; if it is in, add this user to the "
                "input group."
            )
        elif not self._locations().issuperset(map(_location, self._buttons)):
            self.trouble = (
                "A USB encoder is not in the socket where its buttons were learned. "
                "Move it back, or learn them again."
            )
        else:
            self.trouble = None


def open_joysticks() -> list[pygame.joystick.JoystickType]:
    """Open every joystick. SDL queues their presses for an `Encoder` while the list is kept."""
    _start_joysticks()
    joysticks = []
    for index in range(pygame.joystick.get_count()):
        with suppress(pygame.error):  # It has just been unplugged.
            joysticks.append(pygame.joystick.Joystick(index))
    return joysticks


def _start_joysticks() -> None:
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.joystick.init()


def _location(control: str) -> str:
    return control.rpartition(":")[0]
