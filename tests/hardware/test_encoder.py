"""The encoder back end, on SDL's own virtual joysticks."""

import ctypes
import sys

import pygame
import pytest

from hardware import encoder
from hardware.edges import Motion
from hardware.encoder import Encoder
from tests.hardware.bench import Bench

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL through ctypes")

DOWN, UP, LOST = Motion.DOWN, Motion.UP, Motion.LOST


class Hub(Bench):
    """A bench with virtual joysticks, known by SDL's index, which counts those plugged in."""

    def __init__(self):
        super().__init__()
        self.sdl = ctypes.CDLL(pygame.joystick.__file__)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.ports = []
        self.encoder = Encoder({})
        self.start(self.encoder)

    def pump(self, ms=0):
        """Advance the clock, and pass SDL's events to the panel."""
        self.skip(ms)
        for event in pygame.event.get():
            self.panel.handle(event)
        self.run()

    def plug(self, port=None):
        self.ports.append(port)
        self.sdl.SDL_JoystickAttachVirtual(0, 0, 12, 0)
        self.pump()

    def unplug(self, index=0):
        del self.ports[index]
        self.sdl.SDL_JoystickDetachVirtual(index)
        self.pump()

    def set(self, number, down, index=0, ms=50):
        """Press or release a joystick button, then let `ms` pass."""
        joystick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.sdl.SDL_JoystickSetVirtualButton(joystick, number, int(down))
        self.sdl.SDL_JoystickClose(joystick)
        self.pump()
        self.run(ms)

    def tap(self, number, index=0, ms=60):
        self.set(number, True, index, ms)
        self.set(number, False, index, ms)

    def pressed(self):
        """Return the button of each press so far."""
        return [edge.button for edge in self.edges if edge.motion is DOWN]


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    had_display = pygame.display.get_init()
    pygame.display.init()
    hub = Hub()
    if hub.encoder.polled:
        pytest.skip("a real joystick is plugged in")
    monkeypatch.setattr(encoder, "usb_port", lambda index: hub.ports[index])
    yield hub
    while hub.ports:
        hub.unplug()
    hub.panel.close()
    pygame.joystick.quit()
    if not had_display:
        pygame.display.quit()


def test_joysticks_are_not_started_until_a_panel_uses_them():
    pygame.joystick.quit()
    Encoder({})
    assert not pygame.joystick.get_init()


def test_by_default_the_first_encoder_has_every_button_but_service(hub):
    hub.plug("1-1.2")
    hub.plug("1-1.3")
    for number in range(12):
        hub.tap(number)
    hub.tap(0, index=1)
    assert hub.pressed() == ["roll"] + [f"p{n}.{c}" for n in "1234" for c in ("red", "blue")]


def test_unplugging_loses_a_held_button_and_plugging_in_brings_it_back(hub):
    hub.plug()
    hub.set(0, True)
    hub.unplug()
    assert not hub.panel.polled
    assert "Plug it in" in hub.panel.trouble
    hub.plug()
    assert (hub.panel.polled, hub.panel.trouble) == (True, None)
    hub.tap(0)
    assert hub.motions() == [DOWN, LOST, DOWN, UP]


def test_an_encoder_already_plugged_in_is_found_with_no_event(hub):
    hub.plug()
    second = Encoder({})
    Bench().start(second)
    assert second.polled


def test_a_press_counts_at_once_and_its_bounce_does_not(hub):
    hub.plug()
    hub.set(0, True, ms=0)
    assert hub.motions() == [DOWN]
    hub.set(0, False, ms=8)
    hub.set(0, True)
    assert hub.motions() == [DOWN]


def test_learning_swallows_one_press(hub):
    hub.plug("1-1.2")
    hub.encoder.learn()
    assert hub.encoder.learned is None
    hub.tap(3)
    assert (hub.encoder.learned, hub.edges) == ("1-1.2:3", [])
    hub.encoder.remap({"roll": hub.encoder.learned})
    hub.tap(3)
    assert hub.motions() == [DOWN, UP]
    assert hub.panel.readings()["roll"].source == "USB 1-1.2:3"


def test_a_bouncing_button_is_learned_once(hub):
    hub.plug()
    hub.encoder.learn()
    hub.tap(3, ms=8)
    assert hub.encoder.learned == "#1:3"
    hub.encoder.learn()
    hub.tap(3, ms=8)
    assert hub.encoder.learned is None


def test_the_press_that_starts_learning_is_not_learned(hub):
    hub.plug()
    hub.set(0, True, ms=0)
    hub.encoder.learn()
    hub.set(0, False, ms=8)
    hub.tap(0)
    assert (hub.encoder.learned, hub.motions()) == (None, [DOWN, UP])


def test_learning_can_be_stopped(hub):
    hub.plug()
    hub.encoder.learn()
    hub.encoder.stop_learning()
    hub.tap(0)
    assert (hub.encoder.learned, hub.pressed()) == (None, ["roll"])


def test_remapping_loses_held_buttons(hub):
    hub.plug()
    hub.set(0, True)
    hub.encoder.remap({"roll": "#1:5"})
    assert hub.motions() == [DOWN, LOST]


@pytest.mark.parametrize("ports", [("1-1.2", "1-1.3"), ("1-1.3", "1-1.2")])
def test_identical_encoders_keep_their_buttons_in_either_order(hub, ports):
    hub.encoder.remap({"p1.red": "1-1.2:0", "p2.red": "1-1.3:0"})
    for port in ports:
        hub.plug(port)
    hub.tap(0, ports.index("1-1.3"))
    assert hub.pressed() == ["p2.red"]


def test_the_halves_of_a_two_player_board_are_told_apart(hub):
    hub.plug("1-2")
    hub.plug("1-2")
    hub.encoder.learn()
    hub.tap(0, index=1)
    assert hub.encoder.learned == "1-2+:0"


def test_an_encoder_in_the_wrong_socket_is_reported(hub):
    hub.encoder.remap({"roll": "1-1.2:0"})
    hub.plug("1-1.4")
    assert "Move it back" in hub.panel.trouble


def test_one_of_two_encoders_in_the_wrong_socket_is_reported(hub):
    hub.encoder.remap({"roll": "1-1.2:0", "p2.red": "1-1.3:0"})
    hub.plug("1-1.2")
    hub.plug("1-1.4")
    assert "Move it back" in hub.panel.trouble
    hub.plug("1-1.3")
    assert hub.panel.trouble is None
