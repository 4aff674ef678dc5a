"""Loading `guests.csv` into a kiosk, from beside the settings or from a stick."""

import re

import pytest

from kiosk.contest import ids
from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.names import named
from kiosk.operator import actions, enrolling, guest_list, guests
from kiosk.storage.books import Books
from kiosk.storage.contest_rows import Card, Guest
from tests.booth import words
from tests.support.contest import guest
from tests.support.pictures import Stall

LIST = "name,card\nLucky Duck,1001\nTop Hat,1002\nBoxcars,1003\nAce,\n"
EVERYONE = {"Lucky Duck", "Top Hat", "Boxcars", "Ace"}


class Party(Stall):
    """A booth with a `guests.csv`."""

    @property
    def contest(self):
        return self.app.new_update().contest

    @property
    def names(self):
        return {each.name for each in self.contest.guests if not each.hidden}

    def holder(self, number):
        return self.contest.holder(ids.card_id(number)).name

    def guest(self, name):
        return named(name, self.contest)

    def write(self, text, place="boot"):
        (self._options["root"] / place / "guests.csv").write_text(text, encoding="utf-8")

    def use_stick(self, item):
        while self.screen == "service":
            self.press("service")
        self.press("service")
        self.choose("stick", item)


@pytest.fixture
def start(tmp_path):
    booths = []

    def make(text=None, *, enabled=True):
        if text:
            (tmp_path / "boot").mkdir()
            (tmp_path / "boot" / "guests.csv").write_text(text, encoding="utf-8")
        booths.append(Party(tmp_path, guests={"enabled": enabled}))
        return booths[-1]

    yield make
    for booth in booths:
        booth.close()


def test_the_list_waits_until_guests_are_switched_on(start):
    booth = start(LIST, enabled=False)
    assert not booth.names
    booth.change(guests={"enabled": True})
    booth.wait(0.1)
    assert (booth.names, booth.holder("0001002"), booth.notices) == (EVERYONE, "Top Hat", [])


def test_an_edited_list_adds_guests_and_cards_and_undoes_nothing(start):
    booth = start(LIST)
    booth.app.act(lambda update: guests.rename(booth.guest("Lucky Duck"), "Duck", update))
    booth.app.act(lambda update: guests.hide(booth.guest("Top Hat"), update))
    booth.app.act(lambda update: guests.merge(booth.guest("Boxcars"), booth.guest("Ace"), update))
    booth.write(LIST.replace("Ace,\n", "Snake Eyes,1004\n").replace("1001", "2001"))
    booth.restart()
    assert booth.names == {"Duck", "Ace", "Snake Eyes"}
    holders = [booth.holder(number) for number in ("1001", "2001", "1003", "1004")]
    assert holders == ["Duck", "Duck", "Ace", "Snake Eyes"]


@pytest.mark.slow
def test_a_fob_goes_to_whoever_the_list_now_gives_it_to(start):
    booth = start(LIST)
    for text, holder in ((LIST.replace("Top Hat", "Croupier"), "Croupier"), (LIST, "Top Hat")):
        booth.write(text)
        booth.restart()
        assert booth.holder("1002") == holder


@pytest.mark.slow
def test_forgotten_guests_stay_forgotten_until_the_list_is_edited(start):
    booth = start(LIST + "ACE,\n")
    booth.app.act(guests.forget_all)
    assert booth.notices == ["guests.csv still holds names"]
    booth.app.act(lambda update: actions.start_event(update, keep_credits=False))
    booth.write(LIST.replace(",", ";"))
    booth.restart()
    assert (booth.names, booth.notices) == (set(), ["guests.csv still holds names"])
    booth.write(LIST + "Croupier,\n")
    booth.restart()
    assert (booth.names, booth.notices) == (EVERYONE | {"Croupier"}, [])
    booth.restart()
    assert booth.holder("1001") == "Lucky Duck"


def test_a_problem_has_names_on_the_screen_and_only_lines_in_the_log(start, caplog):
    booth = start(LIST + "Croupier,1002\n幸,\n")
    booth.press("service")
    booth.choose("notices")
    problem = "guests.csv line 6: {}Loaded without a card: {}, on line 3, has the same one."
    assert problem.format("Croupier: ", "Top Hat") in words(booth)
    assert caplog.text.count(problem.format("", "…")) == 1
    assert "guests.csv line 7: The screen cannot draw" in caplog.text
    assert not re.search("Croupier|Top Hat|幸|5E78", caplog.text + str(booth.app.state_to_log()))


def test_a_sticks_preview_has_names_on_the_screen_and_none_in_the_log(start):
    booth = start(LIST)
    booth.write("name,card\nCroupier,1002\nDeuce,1002\n", "stick")
    booth.use_stick("load")
    shown = logged = ""
    for _row in booth.rows:
        shown, logged = shown + str(words(booth)), logged + str(booth.app.state_to_log())
        booth.press("p1.blue")
    for name in ("Croupier", "Deuce"):
        assert (name in shown, name in logged) == (True, False)


def test_a_list_that_is_loaded_late_at_another_cabinet_does_not_undo_a_rename():
    renamed = guest("Duck", id=ids.guest_id("Lucky Duck"), at=2, cabinet="A")
    rows = enrolling.enrolment(guest_list.read(LIST.encode()), Books(), NO_CONTEST).rows
    assert NO_CONTEST.after([renamed, *rows]).holder(ids.card_id("1001")) == renamed


def test_a_guest_who_gave_their_name_at_the_kiosk_is_not_enrolled_twice():
    card = ids.card_id("1002")
    walk_in = Guest(id=ids.holder_id(card, ""), name="TOP HAT", at=50)
    contest = NO_CONTEST.after([walk_in, Card(id=card, guest=walk_in.id, at=50)])
    done = enrolling.enrolment(guest_list.read(LIST.encode()), Books(), contest)
    assert (done.guests, done.cards, done.moved) == (3, 2, [])
    assert contest.after(done.rows).guest(ids.guest_id("Top Hat")) == walk_in


def test_a_card_that_was_shown_before_the_list_was_loaded_leaves_no_stand_in(start):
    booth = start()
    booth.card("0001002")
    [stand_in] = booth.contest.guests
    booth.app.act(lambda update: enrolling.enrol(guest_list.read(LIST.encode()), update))
    assert (booth.names, booth.contest.guest(stand_in.id).name) == (EVERYONE, "Top Hat")


@pytest.mark.slow
def test_a_stick_shows_what_it_would_add_and_asks_again_after_forgetting(start):
    booth = start()
    booth.write(LIST + "ace,7\n", "stick")
    booth.use_stick("load")
    changes = {"new-guests": "4", "new-cards": "3", "guest-problem-1": "Check it"}
    assert (booth.rows, booth.names) == ({"back": "", "yes": ""} | changes, set())
    booth.choose("yes")
    assert (booth.names, booth.notices) == (EVERYONE, ["Check guests.csv"])
    booth.app.act(guests.forget_all)
    booth.use_stick("load")
    assert (booth.rows, booth.notices) == ({"back": "", "forgotten-guests": "Forgotten"}, [])
    booth.choose("forgotten-guests", "yes")
    assert booth.names == EVERYONE


def test_a_stick_loads_guests_that_are_off_and_says_so(start):
    booth = start(enabled=False)
    booth.write(LIST, "stick")
    booth.use_stick("load")
    booth.choose("yes")
    assert (booth.names, "switch guests on" in booth.message) == (EVERYONE, True)


@pytest.mark.slow
def test_the_badges_are_saved_on_the_stick_once_there_are_guests(start, tmp_path):
    booth = start()
    booth.use_stick("badges")
    assert "no guests yet" in booth.message
    booth.app.act(lambda update: guests.add("Ace", update))
    booth.use_stick("badges")
    assert "badges.html" in words(booth)
    assert "<bdi>Ace</bdi>" in (tmp_path / "stick" / "badges.html").read_text(encoding="utf-8")
