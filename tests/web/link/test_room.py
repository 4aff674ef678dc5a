"""Real web processes and kiosks, linked through a stock Mosquitto."""

import csv
import json
import shutil
import sys

import pytest

from kiosk.protocol.link_format import LARGEST
from kiosk.storage.changes import NEW_EVENT
from kiosk.storage.contest_rows import Forgetting
from tests.support.broker import Mosquitto, Proxy, free_port, needs_mosquitto
from tests.support.contest import go, played
from tests.support.processes import kiosk, needs_signals
from tests.support.room import Room, kill, peak_memory, stop
from tests.support.scoring import score
from tests.support.web import eventually

pytestmark = [pytest.mark.slow, needs_mosquitto]

ONE_GO = """game over-under
card {card}
tap p1.red
dice {dice}
tap roll
settle
tap p1.red
settle
tap roll
settle
"""


@pytest.fixture
def room(tmp_path):
    with Room(tmp_path) as room:
        yield room


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path) as broker:
        yield broker


def standings(text):
    rows = csv.reader(text.splitlines())
    return {row[3]: int(row[4]) for row in rows if row[1] == "standing"}


def files_with(name, folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    try:
        return [path for path in paths if name.encode() in path.read_bytes()]
    except FileNotFoundError:
        return ["a draft, which has just been renamed"]


def test_two_folders_share_a_board_and_later_commands_know_both(room, broker, tmp_path):
    bar, door = (room.cabinet(name).link(broker.address) for name in ("bar", "door"))
    for cabinet, name, dice in ((bar, "Ace", "1 2"), (door, "Deuce", "6 5")):
        cabinet.config.with_name("guests.csv").write_text(f"name,card\n{name},001234567{dice[0]}\n")
        cabinet.run("replay", "-", script=ONE_GO.format(card=f"001234567{dice[0]}", dice=dice))
        cabinet.start_web()
    for cabinet in (bar, door):
        cabinet.shows(Ace=125, Deuce=75)
    eventually(lambda: bar.web.board() == door.web.board())
    assert door.web.board()["high_scores"]["over-under"][0]["score"] == 125
    for cabinet in (bar, door):
        stop(cabinet.web)

    script = "wait 7\nstate\n" * 10
    assert "Deuce" in bar.run("replay", "-", script=script)
    state = bar.run("replay", "-", script="game over-under\ncard 0012345676\nstate\n")
    assert json.loads(state)["seats"][0]["name"] == "Deuce"
    assert "This event, on 2 cabinets" in (text := bar.run("stats"))
    assert "Games: 2" in text
    for cabinet in (bar, door):
        cabinet.run("stats", "--report", tmp_path / "stick")
    assert "Deuce" in next((tmp_path / "stick").glob("*.html")).read_text(encoding="utf-8")
    assert standings(bar.run("stats", "--csv", "-")) == {"Ace": 125, "Deuce": 75}
    assert "Games: 2" in kiosk("stats", "--merge", tmp_path / "stick").stdout

    bar.link("")
    assert standings(bar.run("stats", "--csv", "-")) == {"Ace": 125}


@needs_signals
def test_three_kiosks_lose_and_double_nothing(room, broker, tmp_path):
    proxy = room.enter_context(Proxy(broker))
    bar, door, hall = cabinets = [room.cabinet(name) for name in ("bar", "door", "hall")]
    for cabinet, way in zip(cabinets, (broker, broker, proxy), strict=True):
        cabinet.link(
            way.address, more="[display]\nreduced_motion = true\n"
        ).start_kiosk().start_web()
        score(cabinet.kiosk, "Ace", 1)
    for cabinet in cabinets:
        cabinet.shows(Ace=3)
    bar.kiosk.until(lambda state: not state["notices"])
    old_messages = broker.retained()

    proxy.cut = True
    score(hall.kiosk, "Deuce", 20)
    score(bar.kiosk, "Trey", 30)
    hall.kiosk.until(lambda state: state["notices"])
    hall.shows(Ace=3, Deuce=20)
    door.shows(Ace=3, Trey=30)
    kill(door.web)
    score(door.kiosk, "Trey", 5)
    kill(bar.kiosk)
    broker.kill()
    broker.start()
    proxy.cut = False
    bar.start_kiosk()
    door.start_web()
    for cabinet in cabinets:
        cabinet.shows(Ace=3, Deuce=20, Trey=35)
    hall.kiosk.until(lambda state: not state["notices"])

    kill(hall.web)  # It goes home.
    broker.publish([*old_messages.items()] * 20)
    score(bar.kiosk, "Deuce", 1)
    door.shows(Ace=3, Deuce=21, Trey=35)

    new_host = room.enter_context(Mosquitto(tmp_path, password="open sesame"))
    laptop = room.cabinet("laptop")
    for cabinet in (bar, door, laptop):
        cabinet.link(new_host.address, password="open sesame")
    laptop.start_web().shows(Ace=3, Deuce=21, Trey=35)
    eventually(lambda: len(laptop.web.board()["cabinets"]) == 2)
    assert not (laptop.data / "cabinet.json").exists()
    for cabinet in (bar, door):
        assert "Traceback" not in "".join(cabinet.kiosk.log + cabinet.web.log)


def test_each_wrong_setting_is_named_and_can_be_put_right_while_it_runs(room, tmp_path):
    broker = room.enter_context(Mosquitto(tmp_path, password="right"))
    bar = room.cabinet("bar").link("127.0.0.1:port").start_web()
    bar.until(lambda state: state.phase == "bad-broker")
    for phase, address, link in (
        ("no-event", broker.address, {"event": " "}),
        ("unreachable", f"127.0.0.1:{free_port()}", {}),
        ("wrong-password", broker.address, {"password": "wrong"}),
        ("connected", broker.address, {"password": "right"}),
        ("wrong-password", broker.address, {}),
    ):
        bar.link(address, **link).until(lambda state, phase=phase: state.phase == phase)
    assert "refuses link.password" in "".join(bar.web.log)
    state = json.loads(bar.run("replay", "-", script="state\n"))
    assert state["notices"] == ["The link’s password is wrong"]


def test_bad_messages_are_set_aside_and_the_broker_is_mended(room, broker):
    bar = room.cabinet("bar").link(broker.address)
    bar.record(rows=played({"Ace": [10]}))
    bar.start_web().until(lambda state: state.connected)
    good = eventually(broker.retained, lambda found: len(found) == 24)
    topics = sorted(topic for topic in good if "/goes-" in topic)
    newer = good[topics[0]].replace(b'"version":1', b'"version":2')
    broker.publish(zip(topics, (newer, b"\xff", b"x" * 60 * LARGEST), strict=False))
    bar.until(lambda state: dict(state.set_aside) == {"newer": 1, "malformed": 1, "too-large": 1})
    eventually(lambda: broker.retained() == good)
    bar.shows(Ace=10)
    assert sys.platform != "linux" or peak_memory(bar.web) < 80


def test_a_copied_folder_and_other_scoring_get_notices_and_lose_nothing(room, broker):
    bar = room.cabinet("bar").link(broker.address)
    copy = room.cabinet("copy").link(broker.address, more="[guests]\nbest = 4\n")
    bar.record(rows=played({"Ace": [1]}))
    shutil.copytree(bar.data, copy.data, dirs_exist_ok=True)
    for cabinet, points in ((bar, 10), (copy, 100)):
        cabinet.record(rows=[go("Ace", points)])
        cabinet.start_web()
    for cabinet in (bar, copy):
        cabinet.shows(Ace=111)
        cabinet.until(lambda state: state.twin and state.peers[0].differs)


def test_new_events_unlinking_and_forgetting(room, broker):
    bar, door, away = cabinets = [room.cabinet(name) for name in ("bar", "door", "away")]
    ids = []
    for cabinet, name in zip(cabinets, ("Boxcars", "Deuce", "Trey"), strict=True):
        ids.append(cabinet.record(rows=played({name: [5]})))
        cabinet.link(broker.address, event="Rehearsal").start_web()
    for event in ("Rehearsal", "Gala"):
        for cabinet in cabinets:
            cabinet.link(broker.address, event=event)
        eventually(broker.retained, lambda found, n=72 + 72 * (event == "Gala"): len(found) == n)
    bar.shows(Boxcars=5, Deuce=5, Trey=5)
    stop(away.web)
    bar.until(lambda state: sorted(peer.present for peer in state.peers) == [False, True])

    bar.record(NEW_EVENT)
    for cabinet in (bar, door):
        cabinet.shows(Deuce=5)
    door.link("").shows(Deuce=5)
    bar.record(rows=[go("Trey", 7)])
    bar.shows(Deuce=5, Trey=7)
    door.shows(Deuce=5)
    door.link(broker.address, event="Gala").shows(Deuce=5, Trey=7)

    bar.record(rows=[Forgetting(id="f", at=go("Ace", 0).at, cabinets=tuple(ids))])
    door.shows()
    away.start_web().shows()
    for name in ("Boxcars", "Deuce", "Trey"):
        eventually(lambda name=name: name.encode() not in b"".join(broker.retained().values()))
        for cabinet in cabinets:
            eventually(lambda it=(name, cabinet.data / "web"): not files_with(*it))
