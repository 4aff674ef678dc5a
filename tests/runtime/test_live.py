"""The live kiosk, in real time."""

import os
import signal
import subprocess

import pytest

from kiosk.runtime.live import gpio_for
from kiosk.settings import fallback
from tests.booth import settings_with
from tests.support.processes import live, needs_signals

pytestmark = needs_signals

LEAPING_CLOCK = """
import itertools, time
leaps = itertools.cycle([4e9, 0, 2e9])
time.time = lambda: next(leaps)
time.time_ns = lambda: int(time.time() * 1e9)
"""


@pytest.mark.slow
def test_a_whole_game_in_a_real_window_with_real_keys(x_display, tmp_path):
    def press(key, button, screen):
        kiosk.until(lambda state: button in state["controls"])
        subprocess.run(["xdotool", "key", key], env=os.environ | window, check=True)
        return kiosk.until_screen(screen)

    window = {"DISPLAY": x_display, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software"}
    with live("--input", "keyboard", "--data-dir", tmp_path, **window) as kiosk:
        for screen in ("menu", "rules", "play"):
            press("space", "roll", screen)
        press("a", "p1.red", "play")
        total = sum(press("space", "roll", "again")["dice"])
        [seat] = press("a", "p1.red", "summary")["seats"]
        assert seat["bank"] == (125 if total < 7 else 75)
        press("space", "roll", "initials" if total < 7 else "menu")
        press("F2", "roll", "service")
        assert kiosk.stop() == 0


@pytest.mark.slow
def test_a_wall_clock_that_jumps_is_not_noticed(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.start("over-under")
    booth.start_throw(1, 2)
    booth.close()
    with live("--input", "keyboard", "--data-dir", tmp_path, prelude=LEAPING_CLOCK) as kiosk:
        state = kiosk.until(lambda state: state["screen"] == "again" and state["controls"])
        assert (state["seats"][0]["bank"], state["trouble"]) == (110, None)


def test_at_a_booth_a_settings_mistake_is_shown_and_nothing_is_touched(tmp_path):
    (config := tmp_path / "kiosk.toml").write_text("[pins]\nroll = 5\n")
    records = tmp_path / "records"
    with live("--booth", "--input", "gpio", "--config", config, "--data-dir", records) as kiosk:
        state = kiosk.until_screen("mistake")
        assert "both use pin 5" in state["message"]
        assert state["trouble"] is None  # Trying the pins would have failed, away from a Pi.
        assert not any(state["lamps"].values())
        assert kiosk.stop() == 0
    assert not records.exists()
    assert "Traceback" not in "".join(kiosk.log)


PRESS_ROLL_ON_SIGUSR2 = """
import signal, time, pygame
def press(*_):
    from gpiozero import Device
    driven = [pin for pin in Device.pin_factory.pins.values() if pin.function == "output"]
    assert not driven
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_SPACE))
signal.signal(signal.SIGUSR2, press)
"""


@pytest.mark.slow
def test_a_booth_offers_to_play_on_with_the_last_settings_that_worked(tmp_path):
    config = tmp_path / "kiosk.toml"
    arguments = "--booth", "--input", "gpio", "--config", config, "--data-dir", tmp_path / "data"
    options = {"prelude": PRESS_ROLL_ON_SIGUSR2, "GPIOZERO_PIN_FACTORY": "mock"}
    config.write_text('[booth]\ntitle = "Spring Fair"\n')
    with live(*arguments, **options) as kiosk:
        kiosk.until(lambda _state: (tmp_path / "data" / fallback.NAME).exists())
    assert f"INFO: Settings: {config}\n" in kiosk.log

    config.write_text('[booth]\ntitle = "Summer Fair\nrond_limit = 3\n')
    with live(*arguments, **options) as kiosk:
        assert "line 3" in kiosk.until_screen("mistake")["message"]
        kiosk.process.send_signal(signal.SIGUSR2)
        state = kiosk.until_screen("attract")
        assert kiosk.stop() == 0
    assert state["headline"] == "Spring Fair"
    assert state["notices"] == ["The last settings that worked are in use"]
    assert "Spring" in (tmp_path / "data" / fallback.NAME).read_text()


COIN_ON_SIGUSR2 = """
import os, signal, threading, time
def send():
    from gpiozero import Device
    pin = Device.pin_factory.pin(4)
    for pulse in range(10):
        for drive in (pin.drive_low, pin.drive_high):
            drive()
            time.sleep(0.03)
        if pulse == 2:
            os.kill(os.getpid(), signal.SIGTERM)
signal.signal(signal.SIGUSR2, lambda *_: threading.Thread(target=send).start())
"""


@pytest.mark.slow
@pytest.mark.parametrize(("typo", "screen"), [("", "attract"), ("prise = 1", "mistake")])
def test_a_coin_that_drops_as_the_kiosk_is_stopped_is_there_at_the_next_start(
    tmp_path, typo, screen
):
    config, text = tmp_path / "kiosk.toml", '[credits]\nprice = "50p"\npin = 4\npulses = 5\n'
    fallback.remember(text, tmp_path)
    config.write_text(text + typo)
    arguments = "--booth", "--input", "gpio", "--config", config, "--data-dir", tmp_path
    with live(*arguments, prelude=COIN_ON_SIGUSR2, GPIOZERO_PIN_FACTORY="mock") as kiosk:
        kiosk.until_screen(screen)
        kiosk.process.send_signal(signal.SIGUSR2)
        assert kiosk.process.wait(30) == 0
    config.write_text(text)
    with live(*arguments, GPIOZERO_PIN_FACTORY="mock") as kiosk:
        assert kiosk.until_screen("attract")["credits"] == 2


SIGTERM_BETWEEN_THE_TWO_LOOPS = """
from kiosk.runtime import live
def show_mistakes(*arguments, show=live.show_mistakes):
    chosen = show(*arguments)
    signal.raise_signal(signal.SIGTERM)
    return chosen
live.show_mistakes = show_mistakes
"""


def test_a_stop_that_comes_just_after_playing_on_is_obeyed(tmp_path):
    config = tmp_path / "kiosk.toml"
    config.write_text("[booth]\nrond_limit = 3\n")
    fallback.remember("", tmp_path)
    arguments = "--booth", "--input", "gpio", "--config", config, "--data-dir", tmp_path
    prelude = PRESS_ROLL_ON_SIGUSR2 + SIGTERM_BETWEEN_THE_TWO_LOOPS
    with live(*arguments, prelude=prelude, GPIOZERO_PIN_FACTORY="mock") as kiosk:
        kiosk.until_screen("mistake")
        kiosk.process.send_signal(signal.SIGUSR2)
        assert kiosk.process.wait(30) == 0


def test_garbage_collection_is_on_again_once_the_kiosk_has_started(tmp_path):
    prelude = (
        "import gc; from kiosk.runtime.app import App\n"
        "App.state_to_log = lambda _app: {'screen': 'any', 'collecting': gc.isenabled()}"
    )
    with live("--input", "keyboard", "--data-dir", tmp_path, prelude=prelude) as kiosk:
        assert kiosk.until_screen("any")["collecting"]


def test_frames_are_paced_by_a_clock_that_is_fine_on_windows_too(tmp_path):
    stopped = "import time; time.monotonic = lambda: 0.0"
    with live("--input", "keyboard", "--data-dir", tmp_path, prelude=stopped) as kiosk:
        lamps = kiosk.until_screen("attract")["lamps"]
        assert kiosk.until(lambda state: state["lamps"] != lamps)


@pytest.mark.parametrize(
    ("device", "pi", "buttons"),
    [
        ("auto", True, 6),
        ("auto", False, 0),
        ("keyboard", True, 0),
        ("usb", True, 1),
        ("usb", False, 0),
        ("gpio", False, 6),
    ],
)
def test_which_buttons_are_on_pins(device, pi, buttons):
    gpio = gpio_for(settings_with(cabinet={"input": device}), pi=pi)
    assert len(gpio.sources if gpio else {}) == buttons


def test_beside_a_keyboard_only_the_pins_for_payments_are_used():
    settings = settings_with(cabinet={"input": "keyboard"}, credits={"pin": 4}, prizes={"pin": 25})
    assert gpio_for(settings, pi=True).pins == [4]
    assert gpio_for(settings, pi=False) is None
