"""The files in systemd/ agree with each other and with the package. None of them is run here."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from kiosk.cli import doctor, doctor_network
from kiosk.host import wifi
from kiosk.host.power import TIMEOUT
from kiosk.host.systemd import HEARTBEAT
from kiosk.protocol.network import web_request_path, wifi_request_path
from kiosk.protocol.paths import web_folder

ROOT = Path(__file__).parents[2]


def text(name):
    return (ROOT / "systemd" / name).read_text(encoding="utf-8")


def assignments(name):
    """Return the `NAME=value` lines of a file in systemd/."""
    return dict(re.findall(r"^(\w+)=(.*)", text(name).replace("\\\n", ""), re.MULTILINE))


UNIT, LAYOUT = assignments("kiosk.service"), assignments("layout.sh")


def dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], *project["optional-dependencies"]["pi"]]


@pytest.mark.parametrize("dependency", dependencies())
def test_every_dependency_is_pinned_to_a_version_that_the_package_allows(dependency):
    pins = dict(re.findall(r"^([\w-]+)==(\S+)$", text("constraints.txt"), re.MULTILINE))
    requirement = Requirement(dependency)
    assert pins[requirement.name] in requirement.specifier


def test_the_unit_runs_what_the_installer_lays_out():
    assert f"exec {LAYOUT['PREFIX']}/current/bin/kiosk --booth" in UNIT["ExecStart"]
    assert f"--config {LAYOUT['SETTINGS']} --data-dir {LAYOUT['STATE']}" in UNIT["ExecStart"]
    assert f"/var/lib/{UNIT['StateDirectory']}" == LAYOUT["STATE"]
    assert f"/var/cache/{UNIT['CacheDirectory']}" == LAYOUT["CACHE"]


def test_one_user_owns_the_service_the_command_and_the_right_to_shut_down():
    user = UNIT["User"]
    assert user == LAYOUT["ACCOUNT"] != "root"
    assert f"\nu {user} " in text("kiosk.sysusers")
    assert f"--reuid {user} " in text("kiosk.sh")
    assert f'subject.user === "{user}"' in text("kiosk.rules")


def test_the_doctor_looks_where_the_installer_puts_things():
    assert doctor.BOOTH_SETTINGS.as_posix() == LAYOUT["SETTINGS"]
    assert doctor.SERVICE_FOLDER.as_posix() == f"/run/{UNIT['RuntimeDirectory']}"
    joined = re.findall(r"^m \S+ (\S+)", text("kiosk.sysusers"), re.MULTILINE)
    assert set(doctor.GROUPS.values()) == set(joined)


def test_the_watchdog_timeout_is_longer_than_a_slow_answer_from_logind():
    assert int(UNIT["WatchdogSec"]) > TIMEOUT + HEARTBEAT


def test_the_outputs_are_switched_off_however_the_service_stops():
    assert UNIT["ExecStopPost"] == f"{LAYOUT['PREFIX']}/current/bin/python -m hardware.outputs_off"


def test_the_journal_is_kept_on_the_card_and_capped():
    journal = assignments("journald.conf")
    assert (journal["Storage"], journal["SystemMaxUse"]) == ("persistent", "20M")


def test_the_service_may_mount_usb_drives_and_do_nothing_else_through_udisks():
    rules = text("kiosk.rules")
    assert "udisks2" in text("packages.txt").split()
    assert 'action.lookup("drive.removable.bus") === "usb" &&' in rules
    allowed = re.findall(r'"org\.freedesktop\.udisks2\.([\w-]+)"', rules)
    assert allowed == ["filesystem-mount", "filesystem-mount-other-seat"]


def test_the_boot_disk_is_marked_as_the_systems_until_the_kiosk_is_removed():
    assert '=="@DISK@", ENV{UDISKS_SYSTEM}="1"' in text("boot-disk.rules")
    assert 'sed "s/@DISK@/$disk/" "$HERE/boot-disk.rules"' in text("install.sh")
    assert "$UDEV_RULE" in text("uninstall.sh")


def test_the_uninstall_removes_every_system_file_that_is_laid_out():
    kept = {"ACCOUNT", "WEB_ACCOUNT", "STATE", "SETTINGS", "NEW_CARD"}
    removing = text("uninstall.sh").partition("daemon-reload")[0]
    assert set(re.findall(r"\$([A-Z_]+)", removing)) == LAYOUT.keys() - kept


def test_the_cards_units_name_what_make_image_lays_out():
    assert assignments("card/first-boot.service")["ExecStart"] == LAYOUT["FIRST_BOOT"]
    assert Path(LAYOUT["FIRST_BOOT_UNIT"]).name in text("card/first-boot.sh")
    assert assignments("card/early-start.conf")["Wants"] == Path(LAYOUT["DEVICES_UNIT"]).name


def test_only_make_image_marks_a_card_as_new():
    assert "$NEW_CARD" in text("card/build.sh")
    assert "NEW_CARD" not in text("install.sh")


def test_an_installed_kiosk_never_rewrites_the_bootloader():
    assert "systemctl -q mask rpi-eeprom-update.service" in text("install.sh")
    assert "systemctl -q unmask rpi-eeprom-update.service" in text("uninstall.sh")


def test_the_first_boot_grows_the_root_alone_and_before_any_swap_file():
    def ordered(word):
        lines = re.findall(rf"^{word}=(.*)", text("card/first-boot.service"), re.MULTILINE)
        return set(" ".join(lines).split())

    assert "systemctl -q mask resize2fs_once.service" in text("card/build.sh")
    assert "systemd-growfs-root.service" in ordered("After")
    assert "dphys-swapfile.service" in ordered("Before")
    assert assignments("card/swap.conf") == {"Mechanism": "zram"}
    assert '"$HERE/swap.conf" "$root$SWAP"' in text("card/build.sh")
    assert "SWAP=/etc/rpi/swap.conf.d/" in text("layout.sh")


def test_a_card_resets_itself_if_linux_hangs():
    assert assignments("watchdog.conf") == {"RuntimeWatchdogSec": "15"}
    assert '"$HERE/watchdog.conf" $WATCHDOG' in text("install.sh")


def test_the_kiosk_has_no_ip_and_waits_for_neither_of_the_networks_services():
    assert UNIT["IPAddressDeny"] == "any"
    assert UNIT["RestrictAddressFamilies"] == "AF_UNIX AF_NETLINK"
    assert not {"After", "Wants", "Requires", "BindsTo", "PartOf"} & UNIT.keys()


@pytest.mark.parametrize(
    ("name", "path"), [("kiosk-web", web_request_path), ("kiosk-wifi", wifi_request_path)]
)
def test_only_the_kiosks_request_starts_a_service(name, path):
    assert f"\nPathExists={path(Path(LAYOUT['STATE'])).as_posix()}\n" in text(f"{name}.path")
    assert "[Install]" not in text(f"{name}.service")


def test_the_web_process_has_its_own_user_who_writes_only_its_folder():
    web = assignments("kiosk-web.service")
    assert (web["User"], web["Group"]) == (LAYOUT["WEB_ACCOUNT"], LAYOUT["ACCOUNT"])
    assert f"\nu {web['User']} -:{web['Group']} " in text("kiosk.sysusers")
    assert web["ProtectSystem"] == "strict"
    assert web["ReadWritePaths"] == web_folder(Path(LAYOUT["STATE"])).as_posix()
    assert f"--config {LAYOUT['SETTINGS']} --data-dir {LAYOUT['STATE']}" in web["ExecStart"]


def test_the_wifi_service_keeps_its_files_where_they_are_looked_for():
    service = assignments("kiosk-wifi.service")
    watched = re.findall(r"^PathExists=(.*)", text("kiosk-wifi.path"), re.MULTILINE)
    assert service["ExecStart"].split()[-2:] == watched
    assert f"/var/lib/{service['StateDirectory']}" == LAYOUT["WIFI_STATE"]
    assert f"/run/{service['RuntimeDirectory']}" == wifi.PHASE_FILE.parent.as_posix()
    assert doctor_network.WIFI_UNIT.as_posix() == LAYOUT["WIFI_UNIT"]
