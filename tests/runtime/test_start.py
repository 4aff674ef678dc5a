"""The order of a start: the title, the inputs, and then the rest."""

import json
import os
import subprocess
from pathlib import Path

import pygame
import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hardware.edges import Edge, Motion
from hardware.panel import Panel
from kiosk.cli import play
from kiosk.graphics.display import Display
from kiosk.host import splash
from kiosk.host.window import Window
from kiosk.runtime.drawing.splash import LiveSplash
from kiosk.runtime.early_inputs import EarlyInputs
from kiosk.runtime.header import LiveHeader, input_plan
from kiosk.runtime.outputs import animator
from kiosk.settings.load import parse
from kiosk.storage.folder import NEW_CARD_MARKER, WIRING_FILE
from tests.booth import settings_with
from tests.support.processes import HANG_TIMEOUT, ROOT, command

WIRED = """
[cabinet]
input = "gpio"
[credits]
price = "50p"
pin = 4
inhibit_pin = 11
"""

WATCHED = """
import sys, time
from tests.benchmark.probes.taps import after, tap

seen = {}
def note(stage):
    seen.setdefault(stage, [*sys.modules])

def press_and_pay(_inputs, plan):
    if not plan:
        return
    note("inputs")
    from gpiozero import Device
    for pin in map(Device.pin_factory.pin, (17, 4)):
        for drive in (pin.drive_low, pin.drive_high):
            drive()
            time.sleep(0.03)

def presented(_window):
    note("answer" if "inputs" in seen else "title")

def stop(_wait, loop):
    import json
    print(json.dumps(seen | loop._app.state()))
    loop.stop()
    return loop._panel.wait(0)

after("kiosk.host.window", "Window.present", presented)
after("kiosk.runtime.early_inputs", "EarlyInputs.__init__", press_and_pay)
tap("kiosk.runtime.loop", "Loop._wait", stop)
"""

BEFORE_THE_TITLE = {
    *("hardware", "hardware.board", "kiosk", "kiosk.errors", "kiosk.cli", "kiosk.cli.play"),
    *("kiosk.host", "kiosk.host.memory"),
    *("kiosk.host.modes", "kiosk.host.splash", "kiosk.host.window"),
    *("kiosk.settings", "kiosk.settings.errors", "kiosk.storage", "kiosk.storage.folder"),
}
MOST_BEFORE_THE_ANSWER = 400
"""A limit on how many of our modules a lone cabinet imports. Each takes about 0.3 ms."""


def _start(folder):
    """Start the kiosk, press Roll and pay once its inputs are open, and return what was seen."""
    arguments = "--config", folder / "kiosk.toml", "--data-dir", folder, "--size", "480x360"
    output = subprocess.check_output(
        command(*arguments, prelude=WATCHED),
        cwd=ROOT,
        env=os.environ
        | {"GPIOZERO_PIN_FACTORY": "mock", "PYTHONWARNINGS": "error::RuntimeWarning"},
        timeout=HANG_TIMEOUT,
    )
    return json.loads(output)


@pytest.fixture(scope="module")
def starts(tmp_path_factory):
    """A first start, and a second that has the ready picture."""
    folder = tmp_path_factory.mktemp("cabinet")
    (folder / "kiosk.toml").write_text(WIRED)
    return _start(folder), _start(folder)


def _under(modules, *packages):
    return {name for name in modules if f"{name}.".startswith(tuple(f"{it}." for it in packages))}


def test_a_press_and_a_coin_during_the_start_each_count_once(starts):
    # The coin opens the menu, and so Roll chooses a game.
    assert (starts[1]["screen"], starts[1]["credits"]) == ("rules", 1)


def test_the_ready_title_needs_no_settings_and_no_drawing(starts):
    loaded = starts[1]["title"]
    assert _under(loaded, "kiosk", "hardware") == BEFORE_THE_TITLE
    assert not _under(loaded, "msgspec", "tomllib", "gpiozero", "importlib.metadata", "inspect")


def test_the_inputs_need_no_settings_no_drawing_no_game_and_no_records(starts):
    late = "msgspec", "tomllib", "kiosk.graphics", "kiosk.core", "kiosk.games", "sqlite3"
    assert not _under(starts[1]["inputs"], *late)


def test_the_first_answer_needs_no_view_no_service_page_and_no_network(starts):
    loaded = starts[1]["answer"]
    libraries = "aiohttp", "asyncio", "ssl", "jinja2", "PIL", "numpy", "bidi", "segno"
    assert not _under(
        loaded, *libraries, "kiosk.web", "kiosk.reports", "kiosk.runtime.drawing.preload"
    )
    assert not [name for name in loaded if name.endswith(".view") or ".views." in name]
    assert _under(loaded, "kiosk.screens.service") == {
        "kiosk.screens.service",
        "kiosk.screens.service.page",
    }
    assert len(_under(loaded, "kiosk", "hardware")) <= MOST_BEFORE_THE_ANSWER


@pytest.fixture
def pins(monkeypatch):
    """Return a function that lists the mock pins that have been claimed."""
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(Device, "pin_factory", MockFactory())
    return lambda: {int(info.name[4:]): pin for info, pin in Device.pin_factory.pins.items()}


def _plan(text, folder):
    return input_plan(parse(text, Path("kiosk.toml")), folder, pi=False)


def test_outputs_are_not_touched_until_the_panel_opens(pins, tmp_path):
    settings = parse(WIRED + "[tickets]\nenable_pin = 9\nnotch_pin = 10", Path("kiosk.toml"))
    inputs = EarlyInputs(plan := input_plan(settings, tmp_path, pi=False))
    assert pins().keys() == {*settings.button_pins.values(), 4}
    assert {pin.function for pin in pins().values()} == {"input"}
    pins()[17].drive_low()
    gpio = inputs.gpio_if_right(plan)
    LiveHeader(gpio, settings, tmp_path, wake=lambda: None)
    panel = Panel([gpio])
    assert pins()[11].function == pins()[22].function == "output"
    assert [edge[:2] for edge in panel.wait(HANG_TIMEOUT)] == [("roll", Motion.DOWN)]
    panel.close()


@pytest.mark.parametrize("plan", ["", "(False, {'buttons': {'roll", "7", "(False, {'what': 17})"])
def test_no_pin_is_touched_without_a_whole_plan(pins, plan):
    assert EarlyInputs(plan).gpio_if_right(plan) is None
    assert not pins()


def test_no_pin_is_touched_early_on_a_new_card(pins, tmp_path):
    (tmp_path / NEW_CARD_MARKER).touch()
    EarlyInputs(_plan(WIRED, tmp_path))
    assert not pins()


def test_no_pin_is_touched_early_once_the_settings_have_changed(tmp_path):
    (config := tmp_path / "kiosk.toml").write_text(WIRED)
    _start(tmp_path)
    config.write_text(WIRED.replace("pin = 4", "pin = 9"))
    assert "inputs" not in _start(tmp_path)


def test_the_pins_are_released_if_the_full_check_disagrees(pins, tmp_path):
    inputs = EarlyInputs(_plan(WIRED, tmp_path))
    assert inputs.gpio_if_right(_plan(WIRED + "[pins]\nroll = 25", tmp_path)) is None
    assert not any(pin.when_changed for pin in pins().values())


def test_presses_at_the_title_do_not_play_a_resumed_game(booth):
    queued = [Edge(button, Motion.DOWN, 0) for button in ("roll", "coin", "service")]
    assert booth.app.first_edges(queued) == queued
    booth.start("over-under")
    motions = [edge.motion for edge in booth.app.first_edges(queued)]
    assert motions == [Motion.LOST, Motion.DOWN, Motion.DOWN]


def _store_splash(booth, folder):
    booth.frame()
    keeper, app = LiveSplash(folder, "stamp", "", None), booth.app
    ctx = app.new_update()
    keeper.present(booth.presenter, app.manager, app.outputs.status, ctx, animator(ctx))
    keeper.close()
    booth.presenter.display.close()
    return splash.read(folder)


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_ready_picture_has_the_title_in_force(build, tmp_path, monkeypatch, rotation):
    booth = build(size=(480, 320), display={"rotation": rotation})
    booth.change(booth={"title": "From a stick"})
    kept = _store_splash(booth, tmp_path)
    assert (kept.title, kept.title_in_file) == ("From a stick", "Red Blue Roll")

    shown, window = [], Window((480, 320))
    monkeypatch.setattr(window, "present", lambda: shown.append(window.renderer.to_surface()))
    assert kept.show(window)
    display = Display(booth.settings, (480, 320))
    display.open(window)
    painted = display.title_screenshot("From a stick")
    display.close()
    assert pygame.image.tobytes(shown[0], "RGB") == pygame.image.tobytes(painted, "RGB")


@pytest.mark.parametrize(("in_file", "title"), [("Fair", "From a stick"), ("Old", "Fair")])
def test_a_painted_title_is_the_sticks_unless_the_files_has_changed(monkeypatch, in_file, title):
    painted, options = [], play.Options(None, None, (320, 240), None, False, False)
    monkeypatch.setattr(Display, "splash", lambda _display, title: painted.append(title))
    stale = splash.Splash("", "", "From a stick", in_file, "", (1, 1), (0, 0, 0), (0, 0, 1, 1), b"")
    play._display_with_title(settings_with(booth={"title": "Fair"}), options, None, stale).close()
    assert painted == [title]


def test_a_damaged_picture_or_one_of_another_size_is_not_shown(build, tmp_path):
    kept, window = _store_splash(build(size=(320, 240)), tmp_path), Window((320, 240))
    assert not kept._replace(window=(640, 480)).show(window)
    whole = kept.encoded()
    for damaged in (b"", b"\xff\n", b"7\n", b"[1,2,3,4,5,6,7,8]\n", whole[:50], whole[:-9]):
        (tmp_path / splash.FILE).write_bytes(damaged)
        assert not ((found := splash.read(tmp_path)) and found.show(window))
    window.close()


def test_the_stamp_changes_with_the_settings_file_the_wiring_and_the_input(tmp_path):
    config = tmp_path / "kiosk.toml"
    options = play.Options(config, tmp_path, None, None, False, False)
    stamps = [play._stamp(each, tmp_path) for each in (options._replace(input="usb"), options)]
    for file in (config, tmp_path / NEW_CARD_MARKER, tmp_path / WIRING_FILE):
        for text in ("", "17", "27"):
            file.write_text(text)
            os.utime(file, (0, 0))
            stamps.append(play._stamp(options, tmp_path))
    assert len(set(stamps)) == len(stamps)
