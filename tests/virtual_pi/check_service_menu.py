"""The service menu, worked with the cabinet's own buttons."""

from tests.virtual_pi.booth import LAMPS
from tests.virtual_pi.machine import until


def test_f2_opens_the_menu(booth):
    booth.type_key("f2")
    booth.wait_for("service")
    booth.look("menu")


def test_the_wiring_test_shows_each_button_and_lights_each_lamp(booth):
    booth.tap("service")
    booth.wait_for("service")
    booth.choose("wiring")
    booth.wait_for("wiring")
    walked = set()
    until(lambda: walked.update(booth.lit()) or walked == set(LAMPS), "every lamp in turn")
    for button in LAMPS.keys() - {"roll"}:  # Holding Roll leaves the test.
        booth.hold(button)
        until(lambda: booth.state()["readings"][button]["down"], button)  # noqa: B023
        assert booth.lit() == {button}
        booth.look("wiring")
        booth.let_go(button)
    booth.tap("service")
    booth.wait_for("service")


def test_shut_down_powers_the_machine_off(booth):
    booth.tap("service")
    booth.wait_for("service")
    booth.choose("shut-down")
    booth.tap("p1.blue")
    booth.wait_for_item("yes")
    booth.look("shut-down")
    booth.tap("roll")
    booth.wait_until_off()
    assert "Power down" in (booth.folder / "serial.log").read_text(errors="replace")
