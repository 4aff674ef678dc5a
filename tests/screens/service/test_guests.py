"""The Guests pages, and the standings in attract, at the winners' ceremony and for leftovers."""

import pytest

from kiosk.operator import guests
from kiosk.stall import prizes
from tests.booth import words
from tests.support.contest import guest
from tests.support.final import act, contest, decide, evening, named, start_final
from tests.support.guests import enrol, nicknames, spell, steer

PRIZES = {"stock": (2, 1), "name": ("Toy", "Teddy"), "cash_out": (150, 200)}


def opened(*items, **options):
    booth = evening(**options)
    booth.press("service")
    booth.choose(*items)
    return booth


def leaders(booth):
    update = booth.app.new_update()
    return [(it.guest.name, it.points) for it in update.contest.standings(update.settings)[:2]]


def test_guests_can_be_switched_off_and_both_numbers_changed():
    booth = opened("guests", "best", "1", "back")
    assert leaders(booth) == [("Big Red", 1200), ("Top Hat", 1010)]
    booth.choose("best", "7", "back", "enabled", "False", "back")
    assert (booth.rows["best"], booth.rows["goes"], booth.rows["enabled"]) == ("7", "7", "Off")
    booth.choose("goes", "2", "back")
    assert (booth.rows["best"], booth.rows["goes"]) == ("2", "2")


def test_a_guest_is_hidden_found_again_and_merged():
    booth = opened("guests", "find")
    steer(booth, "Lucky Duck", station=2)
    booth.choose("hide", "back", "find")
    assert leaders(booth)[0] == ("Top Hat", 2200)
    steer(booth, "Lucky Duck")
    booth.choose("hide", "merge")
    steer(booth, "Big Red")
    booth.choose("yes")
    assert booth.note == "Big Red. Place: 1. Points: 2,920. Goes: 5."


def test_a_guest_is_added_and_renamed_but_not_to_a_name_that_is_taken():
    booth = opened("guests", "add")
    spell(booth, "ZED")
    booth.press("roll")
    booth.choose("find")
    steer(booth, "Zed")
    for keys in ("ACE", "YO"):
        booth.choose("rename")
        spell(booth, keys)
        booth.press("roll")
        if keys == "ACE":
            assert booth.note == "That name is taken. Try another."
            booth.press("roll")
    assert booth.note == "Yo has no score yet."


@pytest.mark.slow
def test_any_of_a_thousand_guests_is_within_ten_presses():
    booth = opened("guests")
    enrol(booth, *map(guest, names := nicknames(1000)))
    for name in names[::111]:
        booth.choose("find")
        assert steer(booth, name) <= 10
        assert booth.note.startswith(name)
        booth.press("service")


def test_the_pages_outlast_a_guest_who_is_forgotten_from_a_phone():
    booth = opened("guests", "find")
    steer(booth, "Ace")
    booth.choose("merge")
    act(booth, guests.forget_all)
    booth.press("p1.red", "p1.red", "p1.red", "roll", "roll", "roll")
    assert (booth.screen, contest(booth).guests) == ("service", [])


def test_a_new_event_says_that_it_keeps_the_guests_and_not_the_standings():
    booth = opened("new-event")
    assert (booth.rows["guests"], booth.rows["standings"]) == ("Kept", "Start afresh")
    booth.choose("standings", "yes")
    assert (len(contest(booth).guests), leaders(booth)) == (6, [])


def test_attract_shows_the_leaders_and_then_the_rest():
    booth = evening({name: [100 - at] for at, name in enumerate(nicknames(8))})
    pages = [booth.wait(7.1) or [row["place"] for row in booth.standings] for _page in range(2)]
    assert pages == [[1, 2, 3, 4, 5, 6], [7, 8]]
    act(booth, guests.forget_all)
    assert booth.showing == "title"


def test_the_winners_are_the_standings_leaders_each_once():
    booth = opened("winners", scores={"Ace": [900, 800, 700], "Deuce": [5], "Trey": [5], "Yo": [1]})
    booth.press("roll", "roll")
    assert booth.podium == [
        {"place": 2, "amount": 5, "names": ("Deuce", "Trey")},
        {"place": 1, "amount": 2400, "names": ("Ace",)},
    ]
    act(booth, guests.hide, named(booth, "Deuce"))
    act(booth, guests.forget_all)
    assert booth.headline == "No scores yet"


def test_after_a_final_the_champion_is_the_winner_and_has_the_best_leftover():
    start_final(booth := evening(prizes=PRIZES))
    decide(booth, 1, 2, 3, 4)
    booth.press("service")
    booth.choose("winners")
    booth.press("roll", "roll")
    assert [step["names"] for step in booth.podium] == [("Lucky Duck",), ("Top Hat",)]
    booth.press("roll")
    offers = [(each["name"], each["prize"]) for each in booth.offers]
    assert offers == [("Top Hat", "Teddy"), ("Lucky Duck", "Toy"), ("Boxcars", "Toy")]
    assert {"2★ • The final", "1★ • The final"} <= {*words(booth)}
    booth.tap("p1.blue")
    assert booth.offers[0]["name"] == "Top Hat"
    assert "Top Hat" not in str(booth.app.state_to_log())


def test_a_guest_has_one_leftover_even_after_a_merge():
    booth = opened("winners", prizes=PRIZES)
    booth.press("roll", "roll", "roll", "roll", "p1.blue")
    act(booth, guests.merge, named(booth, "Lucky Duck"), named(booth, "Ace"))
    assert [each["name"] for each in booth.offers] == ["Top Hat", "Boxcars"]
    assert prizes.given_by_name(booth.books.event) == {"Teddy": 1}
    booth.press("roll", "service")
    booth.choose("prizes")
    assert booth.rows["prize-1"] == "Ace"
