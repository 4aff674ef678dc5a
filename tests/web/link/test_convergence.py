"""Cabinets agree in the end, whatever happens between them. The broker is a pretend one."""

from collections import deque
from functools import lru_cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from paho.mqtt.client import topic_matches_sub

from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.ids import event_id
from kiosk.protocol.link_format import ROOT, About
from kiosk.storage.contest_rows import Forgetting, GuestGo
from kiosk.web.link import session
from kiosk.web.link.replica import Replica
from kiosk.web.link.session import AWAY_AFTER, NOTICE_LASTS, TICK, Session
from tests.support.contest import go, guest, played

QUEUE = 1000
"""The most messages that Mosquitto queues for a client."""


def matches(patterns, topic):
    return any(_matches(pattern, topic) for pattern in patterns)


_matches = lru_cache(10_000)(topic_matches_sub)


class Broker:
    def __init__(self):
        self.retained, self.history, self.nodes, self.now = {}, [], [], 0.0

    def publish(self, topic, payload, retain=True):
        self.history.append((topic, payload))
        if retain:
            self.retained[topic] = payload
        for node in self.nodes:
            if node.wants(topic):
                node.inbox.append((topic, payload, False))

    def restart(self):
        for node in self.nodes:
            node.cut(will=False)
        self.retained.clear()

    def tick(self):
        self.now += TICK
        for node in self.nodes:
            node.step()

    def settle(self):
        """Run until nothing but heartbeats is published, which must be soon."""
        for _attempt in range(10):
            self.history, before = [], self.history
            for _tick in range(4):
                self.tick()
            busy = any(not topic.endswith("/status") for topic, _payload in self.history)
            self.history = before + self.history
            if not busy:
                return
        raise AssertionError("the cabinets keep on publishing")

    def has(self, name):
        return any(name.encode() in payload for payload in self.retained.values())


class Node:
    """A cabinet's web process. Its `rows` stand for its store."""

    def __init__(self, broker, name, rows=(), event="Gala"):
        self.broker, self.name, self.replica = broker, name, None
        self.rows, self.inbox, self.patterns = [], deque(), []
        broker.nodes.append(self)
        self.restart(event=event)
        self.write(*rows)
        self.connect()

    def restart(self, *, cache=True, event="Gala"):
        if old := self.replica:
            self.cut()
        self.replica = Replica(event, f"{self.name}_00000000")
        if old and cache:
            self.replica.forget(old.forgettings)
            for name in old.others():
                self.replica.receive(name, old.payload(name))
        self.session = Session(self.replica, self, Random(0))
        self.write()

    def write(self, *rows):
        written = {row.id: replace(row, cabinet=self.name) for row in rows}
        self.rows = [row for row in self.rows if row.id not in written] + [*written.values()]
        self.replica.offer_rows(self.rows)

    def connect(self):
        self.cut()
        self.session.change("connected", self.broker.now)

    def cut(self, *, will=True):
        connected, self.patterns = self.patterns, []
        self.inbox.clear()
        self.session.change("lost", self.broker.now)
        if connected and will:
            self.broker.publish(*session.will(self.replica))

    def wants(self, topic):
        return matches(self.patterns, topic)

    def subscribe(self, patterns):
        retained = [(*it, True) for it in self.broker.retained.items() if matches(patterns, it[0])]
        self.inbox += retained[:QUEUE]
        self.patterns = tuple(dict.fromkeys((*self.patterns, *patterns)))

    def publish(self, topic, payload, *, retain=True):
        self.broker.publish(topic, payload, retain)

    def step(self, most=None):
        for _each in range(min(len(self.inbox), most or len(self.inbox))):
            topic, payload, retained = self.inbox.popleft()
            self.session.receive(topic, payload, self.broker.now, retained=retained)
        self.session.tick(self.broker.now)
        self.replica.offer_about(About())
        self.session.publish(None, self.broker.now)

    def contest(self):
        messages = filter(None, map(self.replica.counted, self.replica.others()))
        return NO_CONTEST.after([*self.rows, *(row for each in messages for row in each.rows)])

    def points(self):
        return sorted(row.points for row in self.contest().rows() if isinstance(row, GuestGo))


@pytest.fixture
def broker():
    return Broker()


def upset(broker, random):
    """Make one thing happen."""
    node = random.choice(broker.nodes)
    goes = [row for row in node.rows if isinstance(row, GuestGo)]
    match random.randrange(12):
        case 0 | 1:
            node.write(*played({random.choice(["Ace", "Deuce"]): [random.randrange(99)]}))
        case 2 if goes:
            node.write(replace(random.choice(goes), points=None, at=go("Ace", 0).at))
        case 3:
            node.rows = [row for row in node.rows if row not in goes]
            node.write()
        case 4:
            node.cut(will=random.random() < 0.5)
        case 5:
            node.restart(cache=random.random() < 0.5)
        case 6:
            broker.restart()
        case 7 if broker.history:
            for topic, payload in random.choices(broker.history, k=20):
                broker.publish(topic, random.choice([payload, payload, payload[:-9], b""]))
        case 8:
            latest = go("Ace", 0)
            node.write(Forgetting(id=latest.id, at=latest.at, cabinets=("A", "B")))
        case 9:
            broker.tick()
        case _:
            node.connect()
            node.step()
            node.step(random.randrange(1, 30))


@settings(max_examples=8)
@given(st.integers())
def test_every_cabinet_ends_with_the_union_of_the_stores(seed):
    converge(seed)


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 50])
def test_that_holds_for_many_more_seeds(first):
    for seed in range(first, first + 50):
        converge(seed)


def converge(seed):
    random, broker = Random(seed), Broker()
    nodes = [Node(broker, name) for name in "ABC"]
    broker.settle()
    for _each in range(40):
        upset(broker, random)
    for node in nodes:
        if not node.patterns:
            node.connect()
    broker.settle()
    union = NO_CONTEST.after(row for node in nodes for row in node.rows)
    for node in nodes:
        node.cut()
    newcomer = Node(broker, "D")
    broker.settle()
    for node in (*nodes, newcomer):
        assert {*node.contest().rows()} == {*union.rows()}, seed


def test_a_cabinet_that_is_away_is_relayed_to_a_new_broker(broker):
    gone, _staying = Node(broker, "A", played({"Ace": [10]})), Node(broker, "B")
    broker.settle()
    broker.restart()
    broker.nodes.remove(gone)
    broker.nodes[0].connect()
    newcomer = Node(broker, "C")
    broker.settle()
    assert newcomer.points() == [10]


def test_a_new_event_retires_those_who_are_away_until_they_are_seen(broker):
    ours, there, away = (Node(broker, it, played({it: [n]})) for n, it in enumerate("ABC"))
    broker.settle()
    away.cut()
    broker.settle()
    ours.replica.begin_event(ours.session.present)
    newcomer = Node(broker, "D")
    broker.settle()
    assert ours.points() == there.points() == newcomer.points() == [0, 1]
    assert len(newcomer.contest().guests) == 3
    away.connect()
    broker.settle()
    away.cut()
    broker.settle()
    assert ours.points() == newcomer.points() == [0, 1, 2]


def test_a_cabinet_that_comes_back_never_publishes_a_forgotten_name(broker):
    ours, away = Node(broker, "A"), Node(broker, "B", played({"Boxcars": [10]}))
    broker.settle()
    away.cut()
    ours.write(Forgetting(id="f", at=go("Ace", 0).at, cabinets=("A", "B")))
    broker.settle()
    assert not broker.has("Boxcars")
    broker.history.clear()
    away.restart()
    away.connect()
    broker.settle()
    assert not any(b"Boxcars" in payload for _topic, payload in broker.history)


def test_only_the_pages_of_guests_have_names(broker):
    Node(broker, "A", played({"Boxcars": [10]}))
    broker.settle()
    [topic] = (topic for topic, payload in broker.retained.items() if b"Boxcars" in payload)
    assert "/guests-" in topic


def test_a_result_is_one_message(broker):
    ours = Node(broker, "A", [guest("Ace")])
    broker.settle()
    broker.history.clear()
    ours.write(go("Ace", 5))
    broker.settle()
    assert len([topic for topic, _payload in broker.history if "/status" not in topic]) == 1


def test_a_cabinet_that_falls_silent_counts_as_away(broker):
    ours, silent = Node(broker, "A"), Node(broker, "B")
    broker.settle()
    assert ours.session.present
    silent.cut(will=False)
    broker.now += AWAY_AFTER
    broker.tick()
    assert not ours.session.present


def test_a_cabinet_in_another_event_is_noticed_while_it_is_there(broker):
    ours, stranger = Node(broker, "A"), Node(broker, "B", played({"Ace": [1]}), event="Fair")
    broker.settle()
    assert (ours.session.set_aside, ours.points()) == ((("other-event", 1),), [])
    stranger.cut()
    broker.settle()
    assert ours.session.set_aside == ()


def test_a_newer_cabinets_message_is_not_overwritten_by_a_relay(broker):
    ours, upgraded = Node(broker, "A"), Node(broker, "B")
    broker.settle()
    upgraded.cut()
    broker.publish(topic := f"{ROOT}/{ours.replica.key}/B_00000000/goes-0", b'{"version": 2}')
    broker.settle()
    assert (ours.session.set_aside, broker.retained[topic]) == ((("newer", 1),), b'{"version": 2}')
    broker.now += NOTICE_LASTS
    broker.tick()
    assert ours.session.set_aside == ()


def test_what_the_broker_drops_in_a_flood_is_fetched_afterwards(broker):
    ours, other = Node(broker, "A"), Node(broker, "B")
    broker.settle()
    for _each in range(QUEUE):
        broker.publish(*broker.history[-1])
    other.write(*played({"Ace": [10]}))
    other.step()
    ours.inbox = deque(list(ours.inbox)[:QUEUE])
    broker.settle()
    assert ours.points() == [10]


def test_a_broker_that_forbids_the_topics_is_reported(broker):
    broker.publish = lambda *_message: None
    ours = Node(broker, "A")
    for _each in range(40):
        broker.tick()
    assert ours.session.phase == "refused"


def test_stray_topics_that_fill_the_brokers_queue_hide_no_result(broker):
    for number in range(QUEUE):
        broker.publish(f"{ROOT}/{event_id('Gala')}/stray/{number}", b"?")
    gone = Node(broker, "A", played({"Ace": [10]}))
    broker.settle()
    gone.cut()
    newcomer = Node(broker, "B")
    broker.settle()
    assert newcomer.points() == [10]
