"""What a guest's go scores, when it is recorded, and what they are told that they need."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.goal import goal, standing_of
from kiosk.contest.ids import guest_id
from kiosk.games.game import Party
from kiosk.games.party.rules import points_for_place
from kiosk.screens.session.screen import Session
from kiosk.storage.contest_rows import Final, Guest
from tests.booth import settings_with, words
from tests.support.contest import go, guest, played
from tests.support.guests import scores, seat_names, show, steer, tap_both


def seated(booth, game, *names):
    booth.start(game, len(names))
    show(booth, *names)
    return booth


def test_a_cash_out_counts_at_once_and_can_be_taken_back(cabinet):
    booth = seated(cabinet(*played({"Top Hat": [105]})), "over-under", "Ace")
    booth.throw(1, 2)
    assert "Ace" not in scores(booth)
    booth.press("p1.red")
    assert (booth.screen, scores(booth)["Ace"]) == ("summary", [110])
    assert booth.guest_notes == ["Ace: Place 1 of 2, with 110 points"]
    assert "PLACE 1 OF 2" in words(booth)
    booth.press("p1.blue")
    assert "Ace" not in scores(booth)
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    assert scores(booth)["Ace"] == [100]


def test_a_guest_is_not_asked_for_initials_but_the_others_are(cabinet):
    booth = cabinet()
    booth.start("over-under", 2)
    show(booth, "Lucky Duck")
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red", "roll")
    assert (booth.screen, booth.stations) == ("initials", [2])
    booth.sign("AAA")
    assert sorted(booth.high_scores()) == [("AAA", 110), ("LD", 110)]


def test_a_bust_and_a_leaver_count_while_the_others_play_on(cabinet):
    booth = seated(cabinet(stations=3), "over-under", "Ace", "Top Hat", "Boxcars")
    booth.bet("under", 100)
    booth.wait(3)
    booth.start_throw(6, 6)
    booth.wait_for("landing")
    assert scores(booth) == {}
    booth.settle()
    assert scores(booth) == {"Ace": [0]}
    booth.ask_to_leave(2)
    booth.press("p2.red")
    assert scores(booth) == {"Ace": [0], "Top Hat": [90]}
    booth.wait(100)
    assert scores(booth) == {"Ace": [0], "Top Hat": [90], "Boxcars": [90]}


@pytest.mark.parametrize("ending", ["time-out", "leave", "operator"])
def test_a_go_with_no_throw_or_that_is_given_back_does_not_count(cabinet, ending):
    booth = seated(cabinet(timeouts={"idle": 20}), "over-under", "Ace")
    if ending == "leave":
        booth.ask_to_leave()
        booth.press("p1.red")
    elif ending == "operator":
        booth.throw(6, 6)
        booth.app.act(booth.app.manager.end_game)
    booth.wait(30)
    assert (booth.screen, scores(booth)) == ("attract", {})


@pytest.mark.slow
def test_a_power_cut_at_any_point_leaves_one_go(cabinet, tmp_path):
    booth = seated(cabinet(folder=tmp_path), "over-under", "Ace")
    booth.restart()
    booth.start_throw(1, 2)
    for button in ("p1.red", "p1.blue", "p1.red", "roll"):
        booth.restart()
        booth.settle()
        assert seat_names(booth) == {1: "Ace"}
        booth.press(button)
    booth.restart()
    seated(booth, "over-under", "Ace").throw(6, 6)
    booth.press("p1.red")
    assert scores(booth) == {"Ace": [110, 90]}


def test_a_gos_id_does_not_come_from_the_seed(cabinet):
    ids = set()
    for _ in range(2):
        booth = seated(cabinet(), "over-under", "Ace")
        booth.throw(1, 2)
        booth.press("p1.red")
        ids |= {each.id for each in booth.app.new_update().contest.goes[guest_id("Ace")]}
    assert len(ids) == 2


def test_the_store_keeps_a_copy_of_another_cabinets_guest(cabinet):
    booth = cabinet()
    rows = guest("Big Six", cabinet="bar"), guest("Ace", cabinet="bar", same_as=guest_id("Big Six"))
    booth.start("over-under")
    show(booth, "Ace")
    booth.throw(1, 2)
    booth.app.sources.replace("bar", rows)
    booth.press("p1.red")
    alone = NO_CONTEST.after(booth.books.contest_rows)
    assert [row.guest.name for row in alone.standings(booth.settings)] == ["Big Six"]
    assert {*rows} <= {row for row in alone.rows() if isinstance(row, Guest)}


@pytest.mark.parametrize(
    ("stars", "points"),
    [
        ((9, 7, 5, 3), [200, 150, 100, 50]),
        ((9, 9, 5, 5), [175, 175, 75, 75]),
        ((1, 9, 1, 1), [100, 200, 100, 100]),
        ((0, 0, 0, 0), [125] * 4),
    ],
)
def test_tied_places_in_a_party_share_their_points(stars, points):
    by_seat = dict(enumerate(stars, start=1))
    assert [points_for_place(by_seat, seat, 100) for seat in by_seat] == points


def play_party(booth, until):
    for _ in range(200):
        if until():
            return
        picking = booth.playing.picks.waiting_for if booth.phase == "picking" else ()
        booth.press(*[f"p{station}.red" for station in picking] or ["roll"])
    raise AssertionError(booth.state())


@pytest.mark.slow
def test_a_party_scores_by_place_with_a_leaver_last_and_nothing_for_a_late_joiner(cabinet):
    booth = seated(cabinet(stations=3), "party", "Ace", "Top Hat")
    play_party(booth, lambda: booth.act == 2 and booth.phase == "picking")
    booth.tap("p3.red")
    show(booth, "Boxcars")
    assert booth.told == "Hello, Boxcars! This game does not count for the standings."
    booth.ask_to_leave(2)
    booth.press("p2.red")
    assert scores(booth) == {}
    play_party(booth, lambda: booth.screen == "summary")
    expected = points_for_place(booth.playing.scores, 1, 100)
    assert scores(booth) == {"Ace": [expected], "Top Hat": [50]}


@pytest.mark.slow
def test_walking_away_from_a_party_takes_the_last_place(cabinet):
    booth = seated(cabinet(), "party", "Ace")
    play_party(booth, lambda: booth.rounds)
    booth.wait(120)
    assert (booth.screen, scores(booth)) == ("attract", {"Ace": [50]})


def test_split_or_steal_does_not_count(cabinet):
    booth = seated(cabinet(booth={"round_limit": 1}), "split-or-steal", "Ace", "Top Hat")
    booth.settle()
    booth.pick("steal", "split")
    assert (booth.headline, scores(booth)) == ("Ace wins", {})


def test_a_game_that_is_not_counted_has_fixed_names_and_scores_nothing(cabinet):
    booth = cabinet()

    def start(update):
        guests = {1: guest_id("Ace")}
        session = Session.start("over-under", Party((1, 2)), update, guests=guests, counted=False)
        booth.app.manager.jump_to(session, update)

    booth.app.act(start)
    show(booth, "Top Hat")
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red")
    assert (booth.screen, seat_names(booth), scores(booth)) == ("summary", {1: "Ace"}, {})


@pytest.mark.parametrize(
    ("goes", "told"),
    [
        ({"Top Hat": [90], "Boxcars": [300]}, "Go 1 of 5. Beat 90 to pass Top Hat"),
        ({"Ace": [100], "Top Hat": [150, 200]}, "Go 2 of 5. Beat 250 to pass Top Hat"),
        ({"Ace": [50, 200, 100], "Top Hat": [920]}, "Go 4 of 5. Beat 620 to pass Top Hat"),
        ({"Ace": [50, 200, 100], "Top Hat": [350]}, "Go 4 of 5. Beat 50 to pass Top Hat"),
        ({"Ace": [90], "Top Hat": [90]}, "Go 2 of 5. Any point passes Top Hat"),
        ({"Ace": [200], "Top Hat": [90]}, "Go 2 of 5. You lead! Every point adds to your 200"),
        ({"Ace": [70, 80, 90]}, "Go 4 of 5. You lead! Beat 70 to pull further ahead"),
        ({"Ace": [1] * 6, "Top Hat": [9]}, "No more goes count. Place 2 of 2, with 3 points"),
    ],
)
def test_a_guest_is_told_what_they_need(cabinet, goes, told):
    booth = cabinet(*played(goes))
    booth.start("craps")
    tap_both(booth)
    steer(booth, "Ace")
    booth.tap("p1.blue")
    assert (booth.told, booth.guest_notes) == (f"Hello, Ace! {told}", [f"Ace: {told}"])


@pytest.mark.parametrize(
    ("goes", "told"),
    [
        ({}, "A win here scores 200 points"),
        ({"Top Hat": [49]}, "Any place passes Top Hat"),
        ({"Top Hat": [100]}, "Make the top 2 to pass Top Hat"),
        ({"Top Hat": [199]}, "Win to pass Top Hat"),
        ({"Top Hat": [200]}, "A win here scores 200 points"),
        ({"Ace": [9]}, "You lead! A win here scores 200 points"),
    ],
)
def test_in_a_party_they_are_told_the_place_that_they_need(cabinet, goes, told):
    booth = seated(cabinet(*played(goes)), "party", "Ace")
    assert booth.told.endswith(f"of 5. {told}")
    assert booth.guest_notes[0].endswith(told)


def test_or_that_the_standings_are_closed(cabinet):
    booth = seated(cabinet(*played({"Ace": [7]}), Final(closed=10**9, at=1)), "craps", "Ace")
    assert booth.told == "Hello, Ace! The standings are closed. Place 1 of 1, with 7 points"


_GOES = st.lists(st.integers(0, 6), max_size=4)


@pytest.mark.slow
@given(_GOES, _GOES, _GOES, st.integers(1, 3))
def test_beating_the_score_passes_the_rival_and_matching_it_does_not(own, second, third, best):
    settings = settings_with(guests={"best": best, "goes": 5})
    contest = NO_CONTEST.after(played({"Ace": own, "Top Hat": second, "Boxcars": third}))
    standings = contest.standings(settings)
    row = standing_of(guest_id("Ace"), standings)
    aim = goal(row, standings, contest.counting(settings), 100)
    target = aim.rival or row
    for more in (0, 1) if target else ():
        after = contest.after([go("Ace", aim.beat + more)]).standings(settings)
        assert standing_of(guest_id("Ace"), after).points == target.points + more
