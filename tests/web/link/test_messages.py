"""What is set aside, the broker's address, and the limits on memory and on writes."""

import json

import pytest
from msgspec import json as fast_json

from kiosk.protocol.link_format import LARGEST, SetAside, part_of
from kiosk.settings.broker import parse_address
from kiosk.storage.changes import Score
from kiosk.web.link import replica
from kiosk.web.link.replica import Replica
from kiosk.web.link.token_bucket import TokenBucket
from tests.support.contest import guest

ACE = guest("Ace")
THEIRS = Replica("Gala", "B_00000000")
PAGE = THEIRS.own(part_of(ACE), rows=(ACE,))
ROW = json.loads(fast_json.encode(ACE))


def changed(**fields):
    return json.dumps(json.loads(fast_json.encode(PAGE)) | fields).encode()


@pytest.mark.parametrize(
    ("payload", "reason"),
    [
        (b"\xff\xfe", "malformed"),
        (b"[]", "malformed"),
        (b'{"version": 1, "other": ' + b"[" * 100_000, "malformed"),
        (changed()[:-5], "malformed"),
        (changed(version=0), "malformed"),
        (changed(source="../../records"), "malformed"),
        (changed(source="C_00000000"), "malformed"),
        (changed(part="goes-0"), "malformed"),
        (changed(revision=-1), "malformed"),
        (changed(rows=[ROW | {"name": "A\0e"}]), "malformed"),
        (changed(rows=[ROW | {"name": "\ud800"}]), "malformed"),
        (changed(rows=[ROW | {"at": 2**53}]), "malformed"),
        (changed(rows=[ROW | {"type": "unheard-of"}]), "malformed"),
        (changed(scores=[json.loads(fast_json.encode(Score("", "craps", 10**30)))]), "malformed"),
        (changed(version=2, rows="of another kind"), "newer"),
        (changed(event="Fair"), "other-event"),
        (changed(export="x" * LARGEST), "too-large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_message_is_set_aside_and_changes_nothing(payload, reason):
    ours = Replica("Gala", "A_00000000")
    with pytest.raises(SetAside) as raised:
        ours.receive(PAGE.name, payload)
    assert (raised.value.reason, ours.others()) == (reason, [])


def test_an_unknown_field_and_the_case_of_the_events_name_do_no_harm():
    ours = Replica(" gala", "A_00000000")
    ours.receive(PAGE.name, changed(added_later=1))
    assert ours.counted(PAGE.name).rows == (ACE,)


@pytest.mark.parametrize(("padding", "kept"), [(0, replica.MOST_SOURCES), (LARGEST - 1000, 8)])
def test_only_so_many_cabinets_and_bytes_are_kept(padding, kept):
    ours = Replica("Gala", "A_00000000")

    def send(number):
        source = f"B_{number:08}"
        ours.receive(f"{source}/{PAGE.part}", changed(source=source, export="x" * padding))

    for number in range(kept):
        send(number)
    with pytest.raises(SetAside, match="too-many"):
        send(kept)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("10.42.0.1:1884", ("10.42.0.1", 1884, "kiosk")),
        (" bar.local ", ("bar.local", 1883, "kiosk")),
        ("mqtt://hall@[::1]:99/", ("::1", 99, "hall")),
        *((text, None) for text in ("a:b", "a:0", "a:70000", ":1883", "a b", "a..b", "http://a")),
    ],
)
def test_a_brokers_address(text, address):
    assert parse_address(text) == address


def test_a_token_bucket_allows_a_burst_and_then_a_steady_rate():
    bucket = TokenBucket(2, every=10)
    assert [now for now in (0, 1, 2, 9, 10, 11, 20, 99, 99, 99) if bucket.take(now)] == [
        *(0, 1, 10, 20, 99, 99)
    ]
