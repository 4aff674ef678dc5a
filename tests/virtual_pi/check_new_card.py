"""A new card whose power is cut three times before its first boot ends, and whose wiring is odd.

Each check goes on from the one before.
"""

import re

import pytest

from tests.virtual_pi.booth import BUTTONS, LAMPS, LINE, PATIENT, TRACING, Booth
from tests.virtual_pi.card import CHECKPOINT, SIZE
from tests.virtual_pi.machine import until

ODD_WIRING = {"roll": LAMPS["roll"], "p1.red": 4, "p1.blue": BUTTONS["roll"], "service": 21}


@pytest.fixture(scope="module")
def new(image, folder):
    with Booth(image, folder) as booth:
        booth.card.write("kiosk.toml", PATIENT)
        yield booth


def ever_made(booth, direction):
    """Return the GPIO numbers that have been set to "in" or to "out" since tracing began."""
    trace = booth.run(f"cat {TRACING}/trace")
    return {int(line) - 512 for line in re.findall(rf"gpio_direction: (\d+) +{direction}", trace)}


def test_power_cuts_do_not_spoil_the_first_boot(new):
    new.plug_in()
    until(new.card.root_is_in_use, "the first write to the root", pause=0.1)
    new.pull_the_plug()
    assert new.boot_to_title() == []
    new.pull_the_plug()
    new.plug_in()
    until(lambda: new.card.partition(2).stop == SIZE, "the partition to grow", pause=0.1)
    new.pull_the_plug()
    assert new.boot_to_title() == []
    assert new.finish_booting() == ""


def test_the_root_fills_the_card(new):
    assert int(new.run("findmnt -bno SIZE /")) > 0.95 * len(new.card.partition(2))
    assert new.attempt("systemctl is-enabled red-blue-roll-first-boot")[1] == "disabled"


def test_the_bootloader_is_left_alone(new):
    assert new.attempt("systemctl is-enabled rpi-eeprom-update")[1] == "masked"
    assert "pieeprom.upd" not in new.run("ls /boot/firmware").split()


def test_no_swap_file_is_made_before_the_root_has_grown(new, stand_in):
    assert ("swap" in new.run("ls /var").split()) == (stand_in.parent.name == "bookworm")


def test_nobody_can_log_in_and_no_wizard_asks(new):
    assert set(new.run("cut -d: -f2 /etc/shadow").split()) <= {"*", "!", "!*"}
    states = new.attempt("systemctl is-active ssh ssh.socket userconfig getty@tty1")[1]
    assert states.split() == ["inactive"] * 4
    assert new.run("cat /sys/class/tty/tty0/active") == "tty1"


def test_the_boot_disk_is_the_systems(new):
    assert "UDISKS_SYSTEM=1" in new.run("udevadm info /dev/vda2")


def test_it_shares_no_secret_with_another_card(new, frozen):
    new.run(CHECKPOINT)
    keys = [f"/etc/ssh/ssh_host_{kind}_key" for kind in ("rsa", "ecdsa", "ed25519")]
    for path in "/etc/machine-id", "/var/lib/systemd/random-seed", *keys:
        ours, theirs = (booth.card.inspect_root(f"cat {path}") for booth in (new, frozen))
        assert "" != ours != theirs != "", path


def test_the_offer_times_out_into_the_standard_buttons(new):
    new.run(f"echo 1 >{TRACING}/events/gpio/gpio_direction/enable")
    new.restart()
    assert new.unit("StatusText") == "wiring-offer"
    new.look("offer")
    until(lambda: new.unit("StatusText") == "attract", "the time-out", pause=3)
    new.tap("roll")
    new.wait_for("menu")
    assert ever_made(new, "out") == set()


def test_odd_wiring_is_learned_and_nothing_is_driven_before_the_lamps_are_confirmed(new):
    new.buttons = ODD_WIRING
    new.restart()
    until(
        lambda: f"gpio-{512 + 21} " in new.run("grep lg /sys/kernel/debug/gpio || :"), "listening"
    )
    for button, then in ("roll", "p1.red"), ("p1.red", "p1.blue"), ("p1.blue", "p2.red"):
        new.tap(button)
        until(lambda: new.state().get("asking") == then, then)  # noqa: B023
    new.tap("roll", "service")  # Roll says that there is no second player.
    assert new.wait_for("wiring-check")["found"] == ODD_WIRING
    new.tap("roll")
    new.wait_for("wiring-confirm")
    new.look("confirm")
    assert ever_made(new, "in") >= set(ODD_WIRING.values())
    assert ever_made(new, "out") == set()

    # The two lamps are crossed over. Each is lit for only 8 s, so the guest does the watching.
    new.tap("p1.blue")
    for lamp, button in ("p1.red", "p1.blue"), ("p1.blue", "p1.red"):
        is_lit = f"grep -q 1 {LINE.format(LAMPS[lamp])}/value"
        new.run(f"timeout 60 sh -c 'until {is_lit}; do sleep 0.5; done'")
        new.tap(button)
    new.wait_for("attract")
    assert ever_made(new, "out") == {LAMPS["p1.red"], LAMPS["p1.blue"]}


def test_the_learned_wiring_outlives_a_restart(new):
    new.restart()
    assert new.state()["screen"] == "attract"
    until(new.pins_are_taken, "the buttons")
    new.tap("service")
    new.wait_for("service")
    new.choose("wiring")
    new.wait_for("wiring")
    new.hold("p1.red")
    until(lambda: new.state()["readings"]["p1.red"]["down"], "the red button")
    # Red's lamp is on the standard pin of blue's. Roll's is a button's, which is pulled up.
    assert new.lit() - {"roll"} == {"p1.blue"}
    assert ODD_WIRING["roll"] not in ever_made(new, "out")
