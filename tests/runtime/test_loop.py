"""The live loop, with the booth's virtual clock in place of sleeping."""

from types import SimpleNamespace

import pygame
import pytest

from hardware.backend import Backend
from hardware.keyboard import Keyboard
from kiosk.audio.player import AudioPlayer
from kiosk.runtime import loop as loop_module
from kiosk.runtime.loop import Loop
from kiosk.runtime.payments import take_last_payments


class Fragile(Backend):
    alive = True


@pytest.fixture
def run(monkeypatch):
    def run(booth, seconds, *, unattended=True, preload=lambda _update: False):
        """Run the loop, and return the times at which the watchdog was fed."""
        fed, until, collect = [], booth.now + seconds, booth.panel.wait
        watchdog = SimpleNamespace(
            ready=lambda: None, heartbeat=lambda _status: fed.append(booth.now)
        )
        loop = Loop(
            booth.app,
            booth.presenter,
            AudioPlayer(),
            watchdog,
            keys_played=False,
            unattended=unattended,
        )

        def sleep(timeout):
            booth.now += max(timeout, 1e-4)
            if booth.now >= until:
                loop.stop()
            return collect(0)

        with monkeypatch.context() as patch:
            clock = SimpleNamespace(perf_counter=lambda: booth.now, sleep=lambda _seconds: None)
            patch.setattr(loop_module, "time", clock)
            patch.setattr(booth.panel, "wait", sleep)
            patch.setattr(booth.presenter, "preload", preload)
            loop.run()
        return fed

    return run


def test_a_still_screen_takes_about_one_update_a_second_and_feeds_the_watchdog(booth, run):
    booth.change(access={"read_aloud": False})
    booth.start("craps")
    booth.settle()
    assert 20 <= len(run(booth, 20)) <= 24


def test_the_watchdog_starves_once_the_gpio_thread_has_died(build, run):
    pins = Fragile()
    booth = build(backends=[pins])
    assert run(booth, 3)
    pins.alive = False
    assert run(booth, 3) == []


def test_with_no_display_the_game_waits_where_it_was(booth, run, monkeypatch):
    booth.start("craps")
    booth.throw(2, 2)
    booth.edge("roll", down=True)
    monkeypatch.setenv("SDL_VIDEODRIVER", "unplugged")
    pygame.display.quit()
    booth.panel.push("roll", False)
    booth.panel.push("p1.red", True)
    assert run(booth, 600)

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    run(booth, 3)
    assert (booth.phase, booth.point, booth.bets()) == ("betting", 4, {"pass": 10})
    run(booth, 60)
    assert booth.screen == "attract"


@pytest.mark.parametrize("unattended", [False, True])
def test_escape_closes_a_window_but_not_a_booth(booth, run, unattended):
    booth.frame()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    run(booth, 5, unattended=unattended)
    assert (booth.now >= 5) == unattended


def test_starts_with_no_display_do_not_count_against_the_saved_game(
    build, run, tmp_path, monkeypatch
):
    booth = build(folder=tmp_path)
    booth.start("craps")
    booth.throw(2, 2)
    monkeypatch.setenv("SDL_VIDEODRIVER", "unplugged")
    pygame.display.quit()
    for _ in range(8):
        booth.restart()
        run(booth, 2)
    assert booth.point == 4


def test_a_moment_of_under_voltage_is_remembered(booth, run, monkeypatch):
    monkeypatch.setattr("kiosk.runtime.sensors.under_voltage", lambda: 3 < booth.now < 5)
    monkeypatch.setattr("kiosk.runtime.sensors.note_under_voltage", lambda: None)
    run(booth, 20)
    assert booth.notices == ["The power supply has been too weak"]
    booth.press("service")
    booth.choose("health")
    assert "Too weak" in booth.rows["power"]


def test_f11_fills_the_screen_and_goes_back(booth, run):
    booth.frame()
    sizes = []
    for _ in range(2):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11))
        run(booth, 1)
        sizes.append(booth.shot().get_size())
    assert sizes == [pygame.display.get_desktop_sizes()[0], (1280, 720)]


def test_health_shows_the_time_from_a_press_to_its_frame(booth, run):
    booth.frame()

    def slow_draw(*_):
        booth.now += 0.012 * (booth.screen == "service")

    booth.app.services.draw = slow_draw
    booth.panel.push("service", True)
    run(booth, 1)
    booth.choose("health")
    assert booth.rows["delay"] == "12.1 / 12.1 ms"  # The fixture's shortest sleep is 0.1 ms.


@pytest.mark.parametrize("moving", [False, True])
def test_preloading_waits_for_an_animation_to_end(booth, run, moving):
    booth.frame()
    booth.presenter.pace.moving, steps = moving, []
    run(booth, 1, preload=lambda update: steps.append(update))
    assert bool(steps) != moving


def test_a_press_cuts_short_the_frame_of_an_animation_that_it_comes_in(build, run, monkeypatch):
    booth = build(size=(480, 320))
    booth.start("over-under")
    booth.start_throw(1, 2)
    presenter, events = booth.presenter, []
    booth.frame()
    compose, show = presenter.compose, presenter.display.show

    def composing(manager, status, ctx, anim):
        events.append((manager.last_press.buttons == ("p1.red",), anim.moved))
        if len(events) == 9:
            booth.panel.push("p1.red", True)
        return compose(manager, status, ctx, anim)

    monkeypatch.setattr(presenter, "compose", composing)
    monkeypatch.setattr(presenter.display, "show", lambda it: events.append("shown") or show(it))
    booth.app.services.draw = presenter.present
    run(booth, 0.2)
    last, _shown, dropped, press, shown, following = events[6:12]
    assert (dropped[0], press, shown) == (False, (True, last[1]), "shown")
    assert following[1] > dropped[1] > last[1]


class Acceptor(Backend):
    accepting = None

    def accept_coins(self, accept):
        self.accepting = accept


@pytest.mark.parametrize(("price", "accepting"), [("", False), ("0.50", True)])
def test_coins_are_accepted_only_when_a_go_has_a_price(build, run, price, accepting):
    acceptor = Acceptor()
    booth = build(credits={"price": price}, backends=[acceptor])
    run(booth, 2)
    assert acceptor.accepting is accepting


def test_the_wiring_test_accepts_coins_in_free_play(build, run):
    acceptor = Acceptor()
    booth = build(backends=[acceptor])
    booth.press("service")
    booth.choose("wiring")
    run(booth, 2)
    assert acceptor.accepting


@pytest.mark.parametrize("fault", ["disk", "display", "stopping"])
def test_coins_are_refused_when_they_could_not_be_credited(build, run, monkeypatch, fault):
    acceptor = Acceptor()
    booth = build(credits={"price": "0.50"}, backends=[acceptor])
    if fault == "disk":
        monkeypatch.setattr(booth.app.services.autosave, "disk", lambda _now: (False, "full"))
    if fault == "display":
        monkeypatch.setenv("SDL_VIDEODRIVER", "unplugged")
        pygame.display.quit()
    run(booth, 2)
    if fault == "stopping":
        take_last_payments(booth.app)
    assert acceptor.accepting is False


def test_a_card_is_read_promptly_when_only_the_pins_are_played(build, run, monkeypatch):
    booth, read = build(backends=[Keyboard({})], guests={"enabled": True}), []
    booth.start("craps")
    booth.settle()
    booth.frame()
    shown = booth.now + 2.13
    keys = [*[pygame.KSCAN_7] * 8, pygame.KSCAN_RETURN]
    queue = [pygame.Event(pygame.KEYDOWN, key=0, scancode=each) for each in keys]

    def events():
        while queue and booth.now >= shown - 0.004 * (len(queue) - 1):
            yield queue.pop(0)

    monkeypatch.setattr(booth.presenter.display, "events", events)

    def step(_edges, step=booth.app.step):
        stepped.append(booth.now)
        step()

    stepped = []
    monkeypatch.setattr(booth.app, "step", step)
    monkeypatch.setattr(booth.app, "card", lambda number: read.append((number, booth.now)))
    run(booth, 3)
    assert read == [("77777777", pytest.approx(shown, abs=0.003))]
    assert read[0][1] not in stepped, "Another step's frame came first."


def test_a_throw_draws_every_frame_with_few_steps_and_lands_on_time(booth, run, monkeypatch):
    def draw(manager, _status, _ctx, anim):
        anim.loop()
        frames.append((booth.now, manager.screen.game.phase))

    frames = []
    booth.start("over-under")
    booth.start_throw(3, 4)
    lands = booth.app.due
    monkeypatch.setattr(booth.app.services, "draw", draw)
    steps = run(booth, lands - booth.now + 0.1)
    assert len(frames) > 60 * (lands - frames[0][0]) > 5 * len(steps)
    assert all((phase == "flying") == (at < lands) for at, phase in frames)
