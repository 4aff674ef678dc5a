"""Whole games, and payments, through gpiozero's mock pins."""

from contextlib import closing, nullcontext
from unittest.mock import patch

import pytest
from gpiozero.pins.mock import MockFactory

from kiosk.runtime.live import gpio_for
from kiosk.runtime.payments import LONGEST_FINISH, MistakesApp, take_last_payments
from kiosk.screens.errors.screen import SettingsErrorScreen
from kiosk.settings.choices import choose
from tests.booth import Booth, settings_with, words
from tests.hardware.bench import fake_timers

PRIZE_PIN, COIN_PIN = 25, 4
PAID = {"price": "50p", "pin": COIN_PIN, "pulses": 5}


class WiredBooth(Booth):
    """A booth whose buttons are pressed, and whose lamps are read, at mock pins."""

    def __init__(self, **tables):
        self.now, self.factory = 0.0, MockFactory()
        with (
            self._virtual_pin_clock(),
            patch("hardware.gpio.pin_factory", lambda _: nullcontext(self.factory)),
        ):
            super().__init__(backends=[gpio_for(settings_with(**tables), pi=True)], **tables)

    def edge(self, button, *, down):
        pin = self.factory.pin(self.settings.button_pins.get(button, COIN_PIN))
        with self._virtual_pin_clock():
            (pin.drive_low if down else pin.drive_high)()

    def send(self, pulses, button="coin"):
        """Send a train of 20 ms pulses and gaps, with the loop too busy to step."""
        for down in (True, False) * pulses:
            self.edge(button, down=down)
            self.now += 0.02

    def _step(self):
        with self._virtual_pin_clock():
            super()._step()

    def _virtual_pin_clock(self):
        return patch("gpiozero.pins.mock.monotonic", lambda: self.now)

    @property
    def lit(self):
        return {
            lamp for lamp, pin in self.settings.lamp_pins.items() if self.factory.pin(pin).state
        }


@pytest.fixture
def booth():
    booth = WiredBooth(prizes={"cash_out": 125, "stock": 1, "pin": PRIZE_PIN})
    booth.press("p1.red")
    yield booth
    booth.close()


def test_over_under(booth):
    booth.choose("over-under")
    booth.press("p1.red", "roll")
    booth.bet("over", 25)
    booth.throw(4, 5)
    booth.press("p1.red")
    assert (booth.screen, booth.worth()) == ("summary", 125)
    booth.wait(2)
    assert booth.lit == {"roll", "p1.red", "p1.blue"}

    booth.press("roll")
    with fake_timers() as timers:
        booth.tap("roll")
        assert timers.run_out(booth.factory.pin(PRIZE_PIN)) == [(True, 0.5), (False, 0.1)]


def test_craps(booth):
    booth.choose("craps")
    booth.press("p1.red", "p2.red", "roll")
    booth.throw(3, 3)
    booth.bet("odds", 30, station=2)
    booth.throw(4, 2)
    booth.press("p1.red", "p2.red")
    assert (booth.screen, booth.worth(1), booth.worth(2)) == ("summary", 110, 146)


def test_split_or_steal(booth):
    booth.choose("split-or-steal")
    booth.press("p1.red", "p2.red", "roll")
    assert booth.lit == {"p1.red", "p1.blue", "p2.red", "p2.blue"}
    for _ in range(5):
        booth.pick("split", "steal")
    assert (booth.screen, booth.headline) == ("summary", "Rabbit wins")


@pytest.mark.parametrize("device", ["gpio", "usb", "keyboard"])
def test_coins_and_the_attendant_add_credits_whatever_the_guests_press(device):
    tables = {"cabinet": {"input": device}, "credits": PAID, "pins": {"credit": 2}}
    with closing(WiredBooth(**tables)) as booth:
        booth.send(203)
        booth.wait(1)
        assert (booth.credits, booth.set_aside) == (40, [])
        booth.send(2)
        booth.send(3, "credit")
        booth.wait(1)
        assert booth.credits == 44


def test_coins_count_once_the_service_menu_has_set_a_price():
    with closing(WiredBooth(credits={"pin": COIN_PIN})) as booth:
        price = choose(booth.settings, "credits.price", "50p")
        booth.app.act(lambda update: update.record(price))
        booth.send(2)
        booth.wait(1)
        assert booth.credits == 2


def test_a_held_coin_line_gives_no_credit_and_is_named():
    with closing(WiredBooth(credits=PAID | {"pulses": 1})) as booth:
        booth.edge("coin", down=True)
        booth.wait(3)
        assert "Button stuck or faulty: Coin acceptor" in words(booth)
        booth.edge("coin", down=False)
        booth.wait(3)
        assert (booth.credits, booth.set_aside) == (0, [])


def stop_during_a_train(booth, pulses):
    """Stop as the loop does, with one pulse collected but not handled, and these still to come."""
    wait, levels = booth.panel.wait, iter((True, False) * pulses)

    def wait_for_an_edge(seconds):
        if (down := next(levels, None)) is not None:
            booth.edge("coin", down=down)
        booth.now += 0.05
        return wait(0)

    booth.send(1)
    booth.now += 0.01
    assert wait(0)
    with patch.object(booth.panel, "wait", wait_for_an_edge):
        take_last_payments(booth.app)


def test_stopping_waits_for_the_rest_of_a_train():
    with closing(WiredBooth(credits=PAID)) as booth:
        stop_during_a_train(booth, 9)
        assert booth.credits == 2
        assert booth.now < 2


def test_a_line_that_never_rests_cannot_hold_up_stopping():
    with closing(WiredBooth(credits=PAID)) as booth:
        stop_during_a_train(booth, 10_000)
        assert booth.now == pytest.approx(LONGEST_FINISH, abs=0.2)


@pytest.fixture
def mistaken(open_store):
    """Yield a booth on the screen of mistakes, and records with a price and a paid game in play."""
    records = open_store()
    with closing(WiredBooth(credits=PAID)) as earlier:
        earlier.send(5)
        earlier.wait(1)
        earlier.choose("over-under")
        earlier.press("p1.red", "roll")
        assert (earlier.screen, earlier.credits) == ("play", 0)
        records.record(earlier.books.changes)
    with closing(WiredBooth(credits={"pin": COIN_PIN})) as booth:
        records.record(choose(booth.settings, "credits.price", "50p"))
        screen = SettingsErrorScreen(("line 3",), offering=True)
        booth.app = MistakesApp(booth.app.services, screen, records)
        yield booth, records


def test_the_screen_of_mistakes_stores_and_shows_coins_and_keeps_the_saved_game(mistaken):
    booth, records = mistaken
    saved_game = records.books.checkpoint
    booth.send(2)
    booth.wait(0.1)
    records.flush()
    booth.wait(0.5)
    assert (booth.screen, booth.credits) == ("mistake", 2)
    assert "Credit added. Credits: 2" in words(booth)
    assert saved_game
    assert records.books.checkpoint == saved_game


def test_the_service_menu_is_no_way_past_the_screen_of_mistakes(mistaken):
    booth, _records = mistaken
    booth.press("service")
    assert booth.screen == "service"
    booth.press("service")
    assert booth.screen == "mistake"
