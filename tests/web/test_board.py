"""The board's data and news, without a browser."""

import json
import re
import urllib.error
import urllib.request

import pytest

from kiosk.contest.ids import guest_id
from kiosk.operator.pictures.shown import COPIES, Shown
from kiosk.protocol.status import Seat, Status
from kiosk.storage.changes import Score, put_score
from kiosk.storage.contest_rows import Final, Forgetting
from kiosk.web.board import contents
from kiosk.web.board.parts import Parts
from tests.support.board import casino_night, served
from tests.support.contest import go, guest


@pytest.fixture
def hub(tmp_path):
    return casino_night(tmp_path)


def after(parts, hub, *rows):
    """Return the HTML of each part, once these rows have arrived."""
    hub.sources.replace(rows, rows)
    hub.changed()
    return {name: part.html for name, part in parts.current().items()}


def test_a_part_is_made_again_only_when_it_changes(hub):
    parts = Parts(hub)
    before = dict(parts.current())
    hub.others["C"] = Status("Porch", 2, "party")
    hub.changed()
    assert [name for name, it in parts.current().items() if it is not before[name]] == ["cabinets"]


@pytest.mark.parametrize(
    ("points", "words"),
    [(880, "climbs to number 3!"), (2000, "takes the lead!"), (1, "is number 7")],
)
def test_a_go_that_adds_points_is_news(hub, points, words):
    news = after(Parts(hub), hub, go("Boxcars", points))["news"]
    assert f"Boxcars: {points:,}" in news
    assert words in news


def test_a_go_that_adds_nothing_is_not(hub):
    assert "Lucky Duck" not in after(Parts(hub), hub, go("Lucky Duck", 5))["news"]


def test_the_final_has_its_cabinets_stars_and_leaves_no_news(hub):
    parts, players = Parts(hub), (guest_id("Lucky Duck"), guest_id("Top Hat"))
    seats = Seat("bear", players[0], 18), Seat("rabbit", players[1], 0)
    hub.others["C"] = Status("Porch", 2, "party", seats=seats, jackpot=True)
    match = Final(at=10**9, closed=10**9, host="C", seats=2, started=True, players=players)
    assert re.findall(r"\d+★", after(parts, hub, match)["final"]) == ["18★", "0★"]
    left = Seat("cat", "", 30), seats[1]
    hub.others["C"] = Status("Porch", 2, "party", seats=left, jackpot=True)
    assert re.findall(r"\d+★", after(parts, hub)["final"]) == ["0★"]
    forgetting = Forgetting(id="f", at=10**9 + 1, cabinets=("",))
    assert "Come and play!" in after(parts, hub, forgetting)["news"]


def test_a_jackpot_is_news(hub):
    parts = Parts(hub)
    hub.others["C"] = Status("Porch", 2, "craps", jackpot=True)
    assert "Porch · Craps" in after(parts, hub)["news"]


@pytest.mark.parametrize(
    "removal",
    [guest("Ace", hidden=True, at=10**9), Forgetting(id="f", at=10**9, cabinets=("",))],
)
def test_a_hidden_or_forgotten_guest_leaves_every_part(hub, removal):
    parts = Parts(hub)
    shown = after(parts, hub, go("Ace", 900))
    assert {name for name in shown if "Ace" in shown[name]} == {"leaders", "cabinets", "news"}
    assert "Ace" not in "".join(after(parts, hub, removal).values())


def test_the_cabinet_that_calls_the_finalists_is_not_shown_as_free(hub):
    parts = Parts(hub)
    assert "Nobody is playing" in after(parts, hub)["cabinets"]
    calling = Final(at=10**9, closed=10**9, host="C", seats=2)
    assert "Nobody is playing" not in after(parts, hub, calling)["cabinets"]


def test_the_data_has_names_and_no_ids(hub):
    with served(hub) as server, urllib.request.urlopen(f"{server.url}/board.json") as response:
        text = response.read().decode()
    leader = {"name": "Lucky Duck", "points": 2315, "place": 1, "best": [940, 720, 655]}
    assert json.loads(text)["standings"][0] == leader
    assert guest_id("Ace") not in text + "".join(after(Parts(hub), hub).values())


def test_without_guests_it_has_every_cabinets_high_scores(hub):
    with served(hub) as server:
        server.without_guests()
        hub.sources.replace("B", (), (Score("1", "craps", 300, "ACE"),))
        hub.sources.replace("C", (), (Score("2", "craps", 400, "TOP"),))
        with urllib.request.urlopen(f"{server.url}/board.json") as response:
            data = json.load(response)
    assert data["standings"] == []
    assert [row["initials"] for row in data["high_scores"]["craps"]] == ["TOP", "ACE"]


def test_equal_scores_are_in_the_cabinets_order(hub):
    tied = [Score(str(99 - at), "craps", 200, letter) for at, letter in enumerate("ABCDEFGHIJK")]
    hub.books = hub.books.after(*map(put_score, [*tied, Score("best", "craps", 300, "TOP")]))
    rows = [(row.place, row.initials) for row in contents.high_scores(hub)["craps"]]
    assert rows == [(1, "TOP"), *((2, letter) for letter in "ABCDEFGHI")]


def test_a_score_that_only_equals_the_best_is_not_news(hub, monkeypatch):
    monkeypatch.setattr(contents, "has_standings", lambda _hub: False)
    hub.books = hub.books.after(put_score(Score("first", "craps", 200)))
    parts = Parts(hub)
    for amount, news in ((200, False), (201, True)):
        hub.books = hub.books.after(put_score(Score(str(amount), "craps", amount)))
        assert ("New high score!" in after(parts, hub)["news"]) == news


def test_only_the_pictures_in_use_are_served(hub):
    (hub.folder / COPIES).mkdir()
    for name in ("logo.png", "old.png"):
        (hub.folder / COPIES / name).write_bytes(b"picture")
    hub.pictures = Shown("logo.png")
    with served(hub) as server:
        with urllib.request.urlopen(f"{server.url}/board/pictures/logo.png") as response:
            assert response.read() == b"picture"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(f"{server.url}/board/pictures/old.png")
