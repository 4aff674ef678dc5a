"""The service pages that connect the room, with a folder for the stick."""

import json
import os
import shutil
import subprocess
import tomllib

import pygame
import pytest

from kiosk.host.drives import NO_STICK
from kiosk.host.wifi import decode_request
from kiosk.operator import join_file, network
from kiosk.operator.network_notices import FAULTS
from kiosk.operator.notices import notices
from kiosk.operator.stick import Stick
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import LinkState, Peer
from kiosk.protocol.network import NetworkState
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse
from kiosk.settings.room import WifiSettings
from kiosk.storage.changes import Score, put_score
from tests.booth import Booth, words


class Cabinet(Booth):
    @property
    def in_force(self):
        return self.app.services.autosave.settings


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def cabinet(stick):
    """Return a function that makes a cabinet. They all share one stick."""
    made = []

    def make(**options):
        made.append(booth := Cabinet(**options))
        booth.files._stick = Stick(stick)
        return booth

    yield make
    for booth in made:
        booth.close()


def use(booth, *items):
    """Open the network's menu afresh, and choose these items."""
    while booth.screen == "service":
        booth.press("service")
    booth.press("service")
    for item in "network", *items:
        booth.choose(item)
        booth.wait(0.1)  # Work on the stick ends at the next step.
    return booth


def test_a_cabinet_joins_a_host_and_its_hotspot_with_the_stick(cabinet):
    host = use(cabinet(), "link", "host", "hotspot", "IE")
    assert list(host.state()["files"]) == [join_file.NAME]
    other = use(cabinet(), "link", "join", "yes")
    ours, theirs = host.in_force, other.in_force
    assert (ours.link.host, ours.wifi.mode, ours.wifi.country) == (True, "hotspot", "IE")
    assert (theirs.link.host, theirs.link.broker) == (False, "10.42.0.1:18830")
    assert (theirs.link.event, theirs.link.password) == (ours.link.event, ours.link.password)
    assert theirs.wifi == WifiSettings("join", ours.wifi.name, ours.wifi.key, "IE")
    assert not (ours.web.enabled or theirs.web.enabled)
    request = {name: getattr(ours.wifi, name) for name in ours.wifi.__struct_fields__}
    assert decode_request(json.dumps(request).encode())


def test_each_hosting_has_its_own_event_password_and_key():
    made = [network.host() | network.hotspot(WifiSettings(), "GB") for _ in range(20)]
    for key in "link.event", "link.password", "wifi.key":
        assert len({values[key] for values in made}) == 20


def test_on_a_router_the_join_file_waits_for_the_hosts_address(cabinet, stick):
    host = cabinet()
    host.app.network = NetworkState(hosts=None)
    assert use(host, "link", "host", "yes").message == "Starting. Wait a moment."
    host.app.network = NetworkState(hosts=())
    host.wait(1)
    assert host.message.startswith("This cabinet is on no network")
    host.app.network = NetworkState(hosts=("192.168.1.20",))
    host.wait(1)
    saved = tomllib.loads((stick / join_file.NAME).read_text(encoding="utf-8"))
    assert (saved["link"]["broker"], saved["wifi"]["mode"]) == ("192.168.1.20:18830", "off")


def test_a_host_with_no_stick_can_save_the_file_later(cabinet, stick):
    stick.rmdir()
    host = use(cabinet(), "link", "host", "yes")
    assert (host.message, host.in_force.link.host) == (NO_STICK, True)
    stick.mkdir()
    host.press("roll")
    host.choose("save")
    assert (stick / join_file.NAME).exists()


@pytest.mark.parametrize(("answer", "event"), [("new", 2), ("keep", 1)])
def test_a_cabinet_with_results_is_offered_a_new_event(cabinet, answer, event):
    use(cabinet(), "link", "host", "yes")
    other = cabinet()
    other.store.record(put_score(Score("1", "craps", 500, "AAA")))
    use(other, "link", "join", "yes")
    assert not other.in_force.link.on
    other.choose(answer)
    assert (other.books.event_number, other.in_force.link.on) == (event, True)
    other.store.record(put_score(Score("2", "craps", 500, "AAA")))
    assert "leave" in use(other, "link", "join", "yes").rows  # The same event needs no offer.


def test_that_offer_has_a_game_with_a_prize_ended_first_and_counts_the_prize(cabinet):
    use(cabinet(), "link", "host", "yes")
    other = cabinet(prizes={"stock": 3, "cash_out": 150})
    other.store.record(put_score(Score("1", "craps", 500, "AAA")))
    other.start("over-under")
    other.bet("under", 100)
    other.throw(1, 2)
    assert "new" not in use(other, "link", "join", "yes").rows
    other.choose("end-game")
    assert (other.item, "new" in other.rows, "releases: 1" in other.note) == ("back", True, True)


def test_a_new_host_keeps_the_event_the_password_and_the_hotspot(cabinet):
    host = use(cabinet(), "link", "host", "hotspot", "GB")
    other = use(use(cabinet(), "link", "join", "yes"), "link", "host", "yes")
    assert (other.in_force.link, other.in_force.wifi) == (host.in_force.link, host.in_force.wifi)


def test_leaving_forgets_the_password_and_the_hosts_wifi(cabinet):
    use(cabinet(), "link", "host", "hotspot", "GB")
    other = use(use(cabinet(), "link", "join", "yes"), "link", "leave", "yes")
    assert not other.in_force.networked
    assert other.in_force.link.password == other.in_force.wifi.key == ""


def test_a_laptop_joins_the_link_and_leaves_its_wifi_alone(cabinet):
    host, laptop = use(cabinet(), "link", "host", "hotspot", "GB"), cabinet()
    laptop.app.network = NetworkState(sets_wifi=False)
    use(laptop, "link", "join")
    assert host.in_force.wifi.name in laptop.note
    laptop.choose("yes")
    assert (laptop.in_force.link.on, laptop.in_force.wifi.mode) == (True, "off")
    assert list(use(laptop, "wifi").rows) == ["back"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, join_file.MISSING),
        (b"\xff\xfe[", join_file.DAMAGED),
        (b'[link]\nbroker = "a:1"', join_file.DAMAGED),
        (b'[link]\nbroker = "a b"\nevent = "e"', join_file.DAMAGED),
        (b'[link]\nbroker = "a:1"\nevent = "e"\npassword = "cut', join_file.DAMAGED),
    ],
)
def test_a_bad_join_file_changes_nothing(cabinet, stick, data, message):
    if data:
        (stick / join_file.NAME).write_bytes(data)
    booth = use(cabinet(), "link", "join")
    assert (booth.message, booth.books.choices) == (message, {})


def test_a_join_file_sets_only_what_joining_needs(cabinet, stick):
    text = '\ufeff[link]\r\nbroker = "a:1"\r\nevent = "e"\r\nhost = true\r\n[web]\r\nenabled = true'
    (stick / join_file.NAME.upper()).write_bytes(text.encode())
    settings = use(cabinet(), "link", "join", "yes").in_force
    assert (settings.link.event, settings.link.host, settings.web.enabled) == ("e", False, False)


def test_the_hotspot_keeps_its_key_until_a_new_one_is_asked_for(cabinet):
    booth = use(cabinet(), "wifi", "on", "other", "N", "L")
    first = booth.in_force.wifi
    assert first.country == "NL"
    booth.choose("off", "on", "NL")
    assert booth.in_force.wifi == first
    booth.choose("new-key", "yes")
    assert booth.in_force.wifi.key != first.key


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_a_scanner_reads_both_codes_from_the_smallest_screen(cabinet, tmp_path):
    def scanned():
        booth.wait(1)
        pygame.image.save(booth.shot(), shot := tmp_path / "shot.png")
        return subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", shot], text=True)

    booth = use(cabinet(size=(800, 480)), "wifi", "on", "GB")
    wifi = booth.in_force.wifi
    assert scanned() == f"WIFI:T:WPA;S:{wifi.name};P:{wifi.key};;\n"
    use(booth, "web").app.web = WebAddresses(8080, ("10.42.0.1",))
    assert scanned() == "http://10.42.0.1:8080/board\n"


def test_a_wifi_code_escapes_its_separators():
    code = network.wifi_code(WifiSettings("join", "a;b", 'c:d\\e,"'))
    assert code == 'WIFI:T:WPA;S:a\\;b;P:c\\:d\\\\e\\,\\";;'


def test_the_pages_are_switched_on_and_give_each_address(cabinet):
    booth = use(cabinet(), "web", "on")
    assert (booth.in_force.web.enabled, booth.note) == (True, "Starting. Wait a moment.")
    booth.app.web = WebAddresses(8080, ("10.42.0.1", "192.168.1.20"))
    assert booth.address == "http://10.42.0.1:8080/board"
    booth.choose("other")
    assert booth.address == "http://192.168.1.20:8080/board"
    booth.choose("off")
    assert not booth.in_force.web.enabled


def test_the_link_page_says_why_it_is_not_linked_and_who_is_there(cabinet):
    booth = use(cabinet(link={"broker": "a:1", "event": "e"}), "link")
    booth.app.link.state = LinkState("wrong-password")
    assert "password is wrong" in booth.note
    booth.app.network = NetworkState(wifi="not-found")
    assert booth.note == FAULTS["not-found"][1]
    assert "network-not-found" in [each.id for each in notices(booth.app.new_update())]
    booth.app.link.state = LinkState("connected", (Peer("A", "Bar", present=True), Peer("B")))
    assert (booth.rows["peer-A"], booth.rows["peer-B"]) == ("Linked", "Not linked")
    assert use(booth, "name").rows["Bar"] == "Another cabinet"
    booth.choose("Door")
    assert booth.in_force.link.name == "Door"


@pytest.mark.slow
def test_secrets_are_in_no_state_line_preview_report_or_public_file(cabinet, stick, tmp_path):
    booth = use(cabinet(folder=tmp_path / "data"), "link", "host", "hotspot", "GB")
    key, password = booth.in_force.wifi.key, booth.in_force.link.password
    assert key in words(use(booth, "wifi"))
    seen = json.dumps([use(booth, page).state() for page in ("wifi", "link")])
    (stick / "kiosk.toml").write_text('[link]\npassword = "hunter2"', encoding="utf-8")
    booth.press("service", "service")
    booth.choose("stick", "load", "link.password")
    seen += json.dumps(booth.state())
    booth.choose("back", "save")
    seen += "".join((stick / name).read_text(encoding="utf-8") for name in booth.state()["files"])
    assert not any(secret in seen for secret in (key, password, "hunter2"))
    if os.name == "posix":
        assert not any(
            it.stat().st_mode & 0o007 for it in (tmp_path / "data", stick / join_file.NAME)
        )


@pytest.mark.parametrize(
    "text",
    ["[link]\npassword = “hunter 2", f'[wifi]\nkey = "{"hunter" * 11}"', "[link]\nPassword hunter"],
)
def test_a_mistyped_secret_is_not_quoted(text, tmp_path):
    with pytest.raises(SettingsError) as raised:
        parse(text, tmp_path / "kiosk.toml")
    assert "hunter" not in str(raised.value)
