"""Who is called to the final, and who wins it."""

from hypothesis import given
from hypothesis import strategies as st

from kiosk.contest import final as finals
from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.ids import guest_id
from kiosk.settings.schema import Settings
from kiosk.storage.contest_rows import Final
from tests.support.contest import guest, played

NAMES = "Ace", "Boxcars", "Chips", "Deuce", "Easy Six", "Fever"
ROWS = played({name: [600 - 100 * at] for at, name in enumerate(NAMES)})
SETTINGS = Settings()


def closed(*rows, absent=(), players=(), **fields):
    ids = {
        "absent": tuple(map(guest_id, absent)),
        "players": tuple(it and guest_id(it) for it in players),
    }
    return NO_CONTEST.after([*ROWS, *rows, Final(**{"closed": 10**9, "seats": 3} | ids | fields)])


def called(contest):
    return {each.seat: each.guest.name for each in finals.finalists(contest, SETTINGS)}


def test_a_replacement_takes_the_absentees_seat_and_nobody_else_moves():
    assert called(closed(absent=["Chips"])) == {1: "Ace", 2: "Boxcars", 3: "Deuce"}
    assert called(closed(absent=["Chips", "Ace"])) == {1: "Easy Six", 2: "Boxcars", 3: "Deuce"}
    assert called(closed(absent=NAMES[:5])) == {3: "Fever"}


def test_a_guest_who_is_sitting_keeps_the_seat_when_the_standings_change():
    contest = closed(*played({"Yo-Yo": [900]}), players=["Ace", "", "Chips"])
    assert called(contest) == {1: "Ace", 2: "Yo-Yo", 3: "Boxcars"}
    assert [each.seated for each in finals.finalists(contest, SETTINGS)] == [True, False, False]


def test_of_guests_who_are_level_on_the_last_place_the_earlier_is_called():
    contest = closed(*played({"Yo-Yo": [400]}))
    assert (called(contest)[3], finals.reserves(contest, SETTINGS)[0].guest.name) == (
        "Chips",
        "Yo-Yo",
    )


def test_those_who_stayed_come_first_and_then_stars_and_then_the_standings():
    contest = closed(players=["Chips", "Ace", "Boxcars"], started=True)
    stars = {1: 40, 2: 40, 3: 50, 4: 90}
    assert finals.ranking(contest, SETTINGS, stars, stayed=(1, 2, 3)) == (3, 2, 1)
    assert finals.ranking(contest, SETTINGS, stars, stayed=(1, 2)) == (2, 1, 3)


def test_the_title_follows_a_rename_or_a_merge_and_passes_on_if_its_holder_is_hidden():
    def results(*rows):
        decided = closed(
            *rows, players=NAMES[:3], started=True, stars=(1, 2, 3, 0), ranking=(3, 2, 1)
        )
        return [(each.guest.name, each.stars) for each in finals.results(decided, SETTINGS)]

    assert results(guest("Fish", id=guest_id("Chips")))[0] == ("Fish", 3)
    assert results(guest("Chips", same_as=guest_id("Ace"))) == [("Ace", 3), ("Boxcars", 2)]
    assert results(guest("Chips", hidden=True)) == [("Boxcars", 2), ("Ace", 1)]


some = st.lists(st.sampled_from([*NAMES, "Nobody", ""]), max_size=4)


@given(absent=some, players=some, seats=st.integers(0, 4), hidden=some)
def test_whatever_the_rows_say_the_best_who_are_present_are_each_called_once(
    absent, players, seats, hidden
):
    rows = [guest(name, hidden=True) for name in hidden if name]
    seated = called(closed(*rows, absent=absent, players=players, seats=seats))
    best = [name for name in NAMES if name not in (*absent, *hidden)][:seats]
    assert sorted(seated.values()) == sorted(best)
    assert {*seated} <= {*range(1, seats + 1)}
