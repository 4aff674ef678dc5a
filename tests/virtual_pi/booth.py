"""The installed kiosk as a guest or an operator meets it: buttons, lamps, picture and sound."""

import json
import re
import shlex
import subprocess
import time
from array import array
from collections.abc import Iterator
from functools import partial
from itertools import count, takewhile
from pathlib import Path

from tests.virtual_pi.machine import Machine, until
from tests.virtual_pi.shots import Shot

BUTTONS = {"roll": 17, "p1.red": 5, "p1.blue": 6, "p2.red": 26, "p2.blue": 27, "service": 16}
LAMPS = {"roll": 22, "p1.red": 12, "p1.blue": 13, "p2.red": 23, "p2.blue": 24}
LINE = "/sys/devices/platform/gpio-sim/gpiochip0/sim_gpio{}"
SETTINGS = "/boot/firmware/kiosk.toml"
NEW_CARD = "/var/lib/red-blue-roll/new-card"
TRACING = "/sys/kernel/tracing"
PROCESSES = "/sys/fs/cgroup/system.slice/kiosk.service/cgroup.procs"
CURRENT = "/opt/red-blue-roll/current"
_LEFT_UNCLAIMED = "game over-under\ndice 1 2\ntap roll\nsettle\nwait 3601"
A_WIN = "game over-under\ndice 1 2\ntap roll\nsettle\nwait 61"
_WAV_HEADER = 44
PATIENT = """\
[timeouts]
idle = 3600
rest = 0
[display]
reduced_motion = true
[sound]
music = false
"""
"""Settings that spare the emulator, and do not take its slowness for a player who has left."""


class Booth(Machine):
    buttons = BUTTONS
    """The GPIO number to which each button is wired."""

    # The operator

    def copy_source(self) -> None:
        self.run(
            "mount -t 9p -o ro,trans=virtio,cache=loose share /mnt && cp -r /mnt/source /root/"
        )

    def install(self, game: str = "") -> tuple[int, str]:
        """Run the installer outside the agent's cgroup, whose CPU weight would starve the kiosk."""
        wheels = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/mnt/wheels"
        scope = "systemd-run --quiet --scope --property CPUWeight=300"
        return self.attempt(f"{wheels} {scope} /root/source/systemd/install.sh {game}")

    def write_settings(self, text: str) -> None:
        self.run(f"printf %s {shlex.quote(text)} >{SETTINGS} && sync")

    def unit(self, name: str) -> str:
        """Return one of systemd's properties of the service."""
        return self.run(f"systemctl show --value --property {name} kiosk")

    def journal(self) -> str:
        return self.run("journalctl --boot --unit 'kiosk*' --output short-monotonic")

    def switch_on(self) -> None:
        """Boot, and wait until the kiosk has the pins, since an earlier press would be lost."""
        self.plug_in()
        self.finish_booting()
        self.wait_until_running()
        until(self.pins_are_taken, "the buttons", pause=3)

    def first_boot(self) -> None:
        """Boot a new card as far as attract, with patient settings and the standard wiring."""
        self.card.write("kiosk.toml", PATIENT)
        self.switch_on()
        self.run(f"rm {NEW_CARD}")
        self.restart()
        until(self.pins_are_taken, "the buttons", pause=3)

    def restart(self) -> None:
        self.run("systemctl restart kiosk")
        self.wait_until_running()

    def wait_until_running(self) -> None:
        """Wait for the main loop. Watching the screen first spares the guest's one processor."""
        self.look("latest-start")
        until(lambda: self.unit("StatusText"), "the kiosk's main loop", pause=3)

    def leave_a_prize_unclaimed(self, settings: str) -> None:
        """Restart with these settings and an unclaimed prize, and open that prize's page."""
        self.run("systemctl stop kiosk")
        self.write_settings(settings)
        self.run(
            f"echo '{_LEFT_UNCLAIMED}' | kiosk replay --config {SETTINGS}"
            " --data-dir /var/lib/red-blue-roll -"
        )
        self.restart()
        until(self.pins_are_taken, "the buttons", pause=3)
        self.tap("service")
        self.wait_for_item("unclaimed")
        self.choose("unclaimed")
        self.wait_for_item("1")
        self.choose("1")
        self.wait_for_item("back")

    # What the kiosk is doing

    def start_tracing(self) -> None:
        self.run(f"echo 1 >{TRACING}/events/gpio/gpio_value/enable; echo >{TRACING}/trace")

    def driven(self) -> dict[int, list[tuple[float, int]]]:
        """Return the time and the level of each write since `start_tracing`, by GPIO number."""
        writes = {}
        trace = self.run(f"cat {TRACING}/trace")
        for at, line, level in re.findall(r"([\d.]+): gpio_value: (\d+) set (\d)", trace):
            writes.setdefault(int(line) - 512, []).append((float(at), int(level)))
        return writes

    def state(self) -> dict:
        """Return the kiosk's state line, which it logs on SIGUSR1."""
        line = self.run(
            # The signal would kill a process that does not catch it, such as a starting kiosk.
            f"for pid in $(<{PROCESSES}); do\n"
            "  read -ra stat </proc/$pid/stat && ((stat[3] == 1 && stat[33] & 512)) && main=$pid\n"
            "done\n"
            "[[ $main ]] || { echo The kiosk is not running.; exit 1; }\n"
            "asked=$EPOCHREALTIME; kill -USR1 $main || exit\n"
            "grep -om1 '{\"screen\".*' <(exec timeout 200 journalctl -fn all -u kiosk -o cat"
            " --since @$asked) || exit\n"
            "kill $! 2>/dev/null || true  # It may have ended already, on the closed pipe."
        )
        return json.loads(line)

    def wait_for(self, *screens: str) -> dict:
        return until(
            lambda: (state := self.state())["screen"] in screens and state, " or ".join(screens)
        )

    def wait_for_item(self, item: str) -> None:
        until(lambda: self.state().get("item") == item, item)

    def pins_are_taken(self) -> bool:
        return "(lg)" in self.run("cat /sys/kernel/debug/gpio")

    def lamps(self) -> dict[str, bool]:
        levels = self.run("cat " + " ".join(f"{LINE.format(pin)}/value" for pin in LAMPS.values()))
        return {lamp: level == "1" for lamp, level in zip(LAMPS, levels.split(), strict=True)}

    def lit(self) -> set[str]:
        return {lamp for lamp, on in self.lamps().items() if on}

    def has_picture(self, name: str) -> bool:
        """Save the screen, and say whether it is more than a console's handful of colours."""
        return Shot(self.screenshot(name)).is_picture

    def look(self, name: str) -> None:
        until(lambda: self.has_picture(name), f"a picture of {name}", pause=2)

    def watch_boot(self) -> Iterator[Shot]:
        """Plug in, and yield each new thing that the display shows. Each is saved by number."""
        self.plug_in()
        shot = Shot(self.screenshot("before-the-driver"))  # QEMU's own notice
        for number in count():
            last, name = shot, f"boot-{number}"
            until(lambda: Shot(self.screenshot(name)).pixels != last.pixels, "a change")  # noqa: B023
            yield (shot := Shot(self.folder / f"{name}.png"))

    def boot_to_title(self) -> list[str]:
        """Plug in, wait for the first picture, and name any screenshots of text before it."""
        before = takewhile(lambda shot: not shot.is_picture, self.watch_boot())
        return [shot.path.name for shot in before if not shot.is_blank]

    def answers_aloud(self) -> bool:
        """Press a button, and say whether the sound card then plays something audible."""
        recording = self.folder / "sound.wav"
        start = max(_WAV_HEADER, recording.stat().st_size // 2 * 2)
        self.tap("p1.blue")
        time.sleep(10)
        sound = recording.read_bytes()[start:]
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0) > 1000

    # The buttons

    def hold(self, button: str) -> None:
        self.run(self._pull(button, "down"))

    def let_go(self, button: str) -> None:
        self.run(self._pull(button, "up"))

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.run(
                f"{self._pull(button, 'down')}; sleep 0.05; {self._pull(button, 'up')}; sleep 0.1"
            )

    def choose(self, item: str) -> None:
        """Step through a menu to an entry, and choose it."""
        passed = []
        while (shown := self.state()["item"]) != item:
            assert shown not in passed, f"{item} is not among {passed}"
            passed.append(shown)
            self.tap("p1.blue")
            until(lambda: self.state()["item"] != shown, "the next entry")
        self.tap("roll")

    def follow(self, *items: str) -> None:
        """Choose these entries of service pages in turn, each by the shorter way round."""
        for item in items:
            until(partial(self._step_towards, item), item, pause=0)
            rows = self.state()["rows"].keys()
            self.tap("roll")
            until(lambda: self.state().get("rows", {}).keys() != rows, "the next page")  # noqa: B023

    def _step_towards(self, item: str) -> bool:
        """Return whether the cursor is on an entry, or else move it. Rows may come and go."""
        state = self.state()
        if item in (rows := list(state.get("rows", ()))) and state["item"] != item:
            ahead = (rows.index(item) - rows.index(state["item"])) % len(rows)
            self.tap("p1.blue" if ahead <= len(rows) / 2 else "p1.red")
            until(lambda: self.state()["item"] != state["item"], "the next entry")
        return state.get("item") == item

    def insert_empty_stick(self) -> Path:
        """Put in a new FAT stick, and return its image."""
        stick = self.folder / "stick.img"
        subprocess.run(["mkfs.vfat", "-C", stick, "8192"], check=True, capture_output=True)
        self.insert_stick(stick)
        until(lambda: "vfat" in self.attempt("lsblk -no FSTYPE /dev/sda")[1], "the stick", pause=3)
        return stick

    def start(self, game: str, players: int = 1) -> None:
        self.tap("roll")
        self.wait_for("menu")
        self.choose(game)
        self.wait_for("rules")
        self.tap(*(f"p{station + 1}.blue" for station in range(players)), "roll")
        self.wait_for("play")

    def throw(self) -> dict:
        """Throw the dice, and return the state once they have landed and the bets are paid."""
        self.hold("roll")
        try:
            until(lambda: self.state()["phase"] == "shaking", "the dice to rattle")
        finally:
            self.let_go("roll")  # A stuck Roll would fail the next check too.
        return until(lambda: _is_settled(state := self.state()) and state, "the pay-off")

    def back_to_attract(self) -> None:
        """Return to the attract screen, by way of the service menu."""
        while (state := self.state())["screen"] != "attract":
            if "end-game" in state.get("rows", ()):
                self.choose("end-game")
                self.wait_for_item("back")
                self.choose("yes")
            else:
                self.tap("service")
            until(lambda: self.state()["headline"] != state["headline"], "another screen")

    def _pull(self, button: str, way: str) -> str:
        return f"echo pull-{way} >{LINE.format(self.buttons[button])}/pull"


def _is_settled(state: dict) -> bool:
    """Return whether a throw is over. During the pay-off, Roll would only cut that short."""
    return state["dice"] and state["phase"] != "paying" and "roll" in state["controls"]
