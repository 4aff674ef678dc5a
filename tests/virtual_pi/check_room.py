"""The web pages, the link and Wi-Fi, with simulated radios. Each check goes on from the last."""

import subprocess
import tomllib

import pytest

from tests.virtual_pi import room
from tests.virtual_pi.booth import A_WIN, CURRENT, SETTINGS
from tests.virtual_pi.machine import until
from tests.virtual_pi.room import OtherRadio, board, is_active, listeners

STATE = "/var/lib/red-blue-roll"
JOIN_FILE = "red-blue-roll-join.toml"
OTHER_HOST = """\
[link]
host = true
broker = "localhost:18830"
event = "gala"
password = "open-sesame"
name = "Bar"
"""
STALE_JOIN_FILE = """\
[link]
broker = "10.77.0.9:18830"
event = "gala"
password = "open-sesame"
[wifi]
mode = "join"
name = "Hall; é"
key = "hall-key-1"
country = "DE"
"""


@pytest.fixture(autouse=True)
def journal(powered, request):
    yield
    if not powered.is_off():
        (powered.folder / f"{request.node.name}.log").write_text(powered.run("journalctl -b"))


def use(booth, *items):
    """Open the network's menu from attract, and choose these entries."""
    booth.back_to_attract()
    booth.tap("service")
    booth.follow("network", *items)


def web_pid(booth):
    return booth.run("systemctl show --value --property MainPID kiosk-web")


def saved(booth):
    """Return the join file on the stick."""
    read = ["mtype", "-i", booth.folder / "stick.img", f"::{JOIN_FILE}"]
    return tomllib.loads(subprocess.check_output(read, text=True))


def wifi_is_up(booth):
    return booth.attempt("cat /run/red-blue-roll-wifi/phase")[1] == "up"


def test_by_default_nothing_listens_and_none_of_it_runs(powered):
    assert listeners(powered) == []
    assert not any(is_active(powered, it) for it in ("kiosk-web", "kiosk-wifi", "mosquitto"))
    assert powered.attempt("systemctl is-enabled mosquitto")[1] == "disabled"
    assert powered.attempt(f"ls {STATE}/network")[0] != 0


def test_the_web_unit_serves_the_board_and_reaches_the_kiosk_as_its_own_user(powered):
    room.hurry_the_web_process(powered)
    use(powered, "web", "on")
    assert board(powered)["standings"] == []
    until(lambda: powered.state()["address"].endswith(":8080/board"), "the address", pause=3)
    powered.look("board-address")
    pid = web_pid(powered)
    assert powered.run(f"ps -o user:20=,ni= {pid}").split() == ["red-blue-roll-web", "10"]
    assert powered.run(f"grep CapEff /proc/{pid}/status").split()[1] == "0" * 16
    for folder, mode in (STATE, "ro"), (f"{STATE}/web", "rw"):
        assert powered.run(f"findmnt -N {pid} -no VFS-OPTIONS -T {folder}").startswith(mode)
    assert all(":8080" in line for line in listeners(powered))
    assert powered.unit("IPAddressDeny") != ""


def test_the_kiosk_plays_on_when_the_web_process_is_killed(booth):
    kiosk, web = booth.unit("MainPID"), web_pid(booth)
    booth.start("over-under")
    booth.run(f"kill -KILL {web}")
    assert booth.throw()["dice"]
    assert board(booth)
    assert web_pid(booth) != web
    assert booth.unit("MainPID") == kiosk
    booth.back_to_attract()


def test_the_board_reads_the_store_with_no_kiosk_even_after_a_kill(powered):
    def scores():
        return board(powered)["high_scores"].get("over-under", [])

    powered.run("systemctl stop kiosk")
    before = len(scores())
    script = f"{A_WIN}\nwait 3601"  # These settings wait an hour for a player who has left.
    powered.run(f"echo '{script}' | kiosk replay --config {SETTINGS} --data-dir {STATE} -")
    until(lambda: len(scores()) > before, "the new score", pause=3)
    powered.restart()
    powered.run("systemctl kill --signal KILL kiosk; systemctl stop kiosk")
    powered.run(f"test -e {STATE}/records.db-wal && systemctl restart kiosk-web")
    assert len(scores()) > before
    powered.restart()
    until(powered.pins_are_taken, "the buttons", pause=3)


def test_the_broker_starts_for_a_host_and_wants_its_password(powered):
    room.add_radios(powered)
    OtherRadio(powered)
    powered.run("nmcli radio wifi off")  # As on a new card.
    powered.insert_empty_stick()
    assert powered.attempt("pgrep mosquitto")[0] == 1
    use(powered, "link", "host", "hotspot", "GB", "new")
    until(lambda: powered.state().get("files"), "the join file", pause=3)
    until(lambda: any(":18830" in it and "mosq" in it for it in listeners(powered)), "the broker")
    password = saved(powered)["link"]["password"]
    accepted = [room.broker_accepts(powered, each) for each in (password, "wrong", "")]
    assert accepted == [True, False, False]
    until(lambda: powered.attempt(f"test -e {STATE}/web/link/index.json")[0] == 0, "the cache")
    as_a_sudoer = "setpriv --reuid nobody --regid nogroup --groups sudo"
    powered.run(f"{as_a_sudoer} cat {STATE}/web/link/index.json && {as_a_sudoer} kiosk stats")
    assert powered.run("ps -o user:20= -C mosquitto") == "red-blue-roll-web"


def test_a_phone_joins_the_hotspot_and_sees_the_board_but_not_the_cable(powered):
    until(lambda: wifi_is_up(powered), "the hotspot", pause=3)
    assert "country GB" in powered.run("iw reg get")
    room.plug_in_cable(powered)
    phone, wifi = OtherRadio(powered), saved(powered)["wifi"]
    assert phone.join(wifi["name"], wifi["key"]).startswith("10.42.0.")
    assert "standings" in board(powered, "10.42.0.1", phone.inside)
    beacon = phone.run("iw wlan1 scan dump")
    assert "RSN:" in beacon
    assert not any(word in beacon for word in ("WPA:", "TKIP", "MFP-"))
    assert not phone.reaches(room.ON_THE_CABLE)
    powered.run("ip rule del priority 100")
    assert phone.reaches(room.ON_THE_CABLE), "The rule is not what kept the phone off the cable."


def test_the_secrets_are_in_no_log_and_no_file_that_everyone_can_read(powered):
    report = room.doctor_once_hosting(powered)
    (powered.folder / "doctor.log").write_text(report)
    assert "FAIL" not in report
    seen = report + powered.run("journalctl -b; ps -eww -o args=")
    as_nobody = "setpriv --reuid nobody --regid nogroup --clear-groups"
    for secret in saved(powered)["link"]["password"], saved(powered)["wifi"]["key"]:
        assert secret not in seen
        search = f"{as_nobody} grep -rlsF -D skip {secret} /etc /run /tmp {STATE}*"
        assert powered.attempt(search)[1] == ""


def test_it_all_comes_back_after_a_power_cut(powered):
    wifi = saved(powered)["wifi"]
    powered.run("sync /etc/modules-load.d/radios.conf")
    powered.pull_the_plug()
    powered.switch_on()
    until(lambda: wifi_is_up(powered), "the hotspot", pause=3)
    (phone := OtherRadio(powered)).join(wifi["name"], wifi["key"])
    assert "standings" in board(powered, "10.42.0.1", phone.inside)
    assert room.broker_accepts(powered, saved(powered)["link"]["password"])
    assert "prohibit" in powered.run("ip rule")
    assert "ordering cycle" not in powered.run("journalctl --boot --output cat _PID=1")


def test_switching_it_off_undoes_everything(powered):
    use(powered, "link", "leave", "yes", "back", "web", "off", "back", "wifi", "off")
    units = "kiosk-web", "kiosk-wifi"
    until(lambda: not any(is_active(powered, it) for it in units), "the services to end", pause=3)
    assert listeners(powered) == []
    assert powered.run("nmcli radio wifi") == "disabled"
    assert "red-blue-roll" not in powered.run("nmcli connection")
    assert "prohibit" not in powered.run("ip rule")
    assert powered.run("systemctl --failed --plain --no-legend") == ""


def test_a_cabinet_joins_wifi_and_finds_a_host_whose_address_has_changed(powered):
    powered.run("nmcli radio wifi on")
    (router := OtherRadio(powered)).make_network("Hall; é", "hall-key-1", "10.77.0.1")
    owners = "wifi-sec.key-mgmt wpa-psk wifi-sec.psk hall-key-1"
    powered.run(f"nmcli connection add type wifi con-name owners ssid 'Hall; é' {owners}")
    powered.run(f"mkdir /run/host && echo '{OTHER_HOST}' >/run/host/kiosk.toml")
    options = "--config /run/host/kiosk.toml --data-dir /run/host/data"
    powered.run(f"echo '{A_WIN}' | {CURRENT}/bin/kiosk replay {options} -")
    router.start("other-web", f"{CURRENT}/bin/kiosk web {options}")

    stick = powered.folder / "stale.img"
    subprocess.run(["mkfs.vfat", "-C", stick, "8192"], check=True, capture_output=True)
    copy = ["mcopy", "-i", stick, "-", f"::{JOIN_FILE}"]
    subprocess.run(copy, input=STALE_JOIN_FILE.encode(), check=True)
    powered.insert_stick(stick)
    until(lambda: "vfat" in powered.attempt("lsblk -no FSTYPE /dev/sda")[1], "the stick", pause=3)
    use(powered, "link", "join", "yes")
    until(lambda: "Linked" in powered.state()["rows"].values(), "the host", pause=5)
    powered.look("linked")
    assert "red-blue-roll" in powered.run("nmcli connection show --active")
    assert listeners(powered) == []


def test_leaving_the_wifi_brings_the_owners_back(powered):
    use(powered, "link", "leave", "yes", "back", "wifi", "off")
    until(lambda: not is_active(powered, "kiosk-wifi"), "the service to end", pause=3)
    until(lambda: "owners" in powered.run("nmcli connection show --active"), "it", pause=3)
