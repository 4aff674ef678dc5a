"""Which seat a card goes to, how long a name stays, and what its guest is told."""

import io
import json
from random import Random

import pytest

from kiosk.cli.replay import replay
from kiosk.contest.ids import card_id
from kiosk.errors import BadLine
from kiosk.operator import guests as actions
from kiosk.testing.install import installed
from tests.booth import NAMES, words
from tests.support.contest import played
from tests.support.guests import scores, seat_names, show, spell, steer, tap_both


def to_rules(booth, *joining):
    booth.press("roll", "roll", *(f"p{station}.red" for station in joining))


def test_a_card_goes_to_the_unnamed_seat_that_pressed_last(cabinet):
    booth = cabinet(stations=3)
    to_rules(booth, 1, 3, 2)
    show(booth, "Ace", "Top Hat", "Ace", "Boxcars", "Lucky Duck")
    assert seat_names(booth) == {2: "Ace", 3: "Top Hat", 1: "Boxcars"}
    assert "Every seat has a name" in booth.told
    booth.press("roll")
    assert seat_names(booth) == {2: "Ace", 3: "Top Hat", 1: "Boxcars"}


@pytest.mark.parametrize("game", NAMES)
def test_with_no_press_it_goes_to_the_first_seat_in_every_game(cabinet, game):
    booth = cabinet()
    booth.start(game, 2)
    booth.card("12345678")  # The leading zeros make no difference.
    assert [seat["name"] for seat in booth.seats][:2] == ["Lucky Duck", None]


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_the_name_is_drawn_on_its_seat(cabinet, game):
    booth = cabinet()
    booth.start(game, 2)
    booth.wait(8)
    assert "rabbit" in map(str.lower, words(booth))
    show(booth, "Ace", "Top Hat")
    assert {"top hat", "rabbit"} & {*map(str.lower, words(booth))} == {"top hat"}


def test_a_card_wakes_the_kiosk_and_follows_its_guest_to_their_station(cabinet):
    booth = cabinet()
    show(booth, "Ace")
    assert (booth.screen, booth.told) == ("menu", "Hello, Ace! Go 1 of 5. Set the score to beat")
    booth.press("roll")
    assert seat_names(booth) == {1: "Ace"}
    booth.press("p2.red")
    assert seat_names(booth) == {2: "Ace"}


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("stations", [(1, 2), (2, 1)])
def test_two_cards_get_the_same_seats_whoever_joins_first(cabinet, quick, stations):
    booth = cabinet(booth={"quick": quick})
    to_rules(booth)
    show(booth, "Ace", "Top Hat")
    assert "Press a button at a free seat" in booth.told
    booth.press(*(f"p{station}.red" for station in stations))
    assert seat_names(booth) == {1: "Ace", 2: "Top Hat"}


@pytest.mark.parametrize(("pauses", "names"), [((31,), {}), ((25, 25, 25), {1: "Ace"})])
def test_a_card_on_the_menu_waits_only_while_someone_is_choosing(cabinet, pauses, names):
    booth = cabinet()
    show(booth, "Ace")
    for pause in pauses:
        booth.wait(pause)
        booth.tap("p1.blue")
    booth.tap("roll")
    assert (booth.screen, seat_names(booth)) == ("rules", names)


@pytest.mark.parametrize("presses", [0, 1])
def test_a_name_does_not_pass_to_the_next_people(cabinet, presses):
    booth = cabinet(timeouts={"idle": 20})
    show(booth, "Ace")
    booth.press(*["roll"] * presses)
    booth.wait(21)
    to_rules(booth, 1)
    assert (booth.screen, seat_names(booth)) == ("rules", {})


def test_a_card_stops_waiting_for_a_seat(cabinet):
    booth = cabinet()
    to_rules(booth, 1)
    show(booth, "Ace", "Top Hat")
    booth.wait(21)
    booth.press("p2.red")
    assert seat_names(booth) == {1: "Ace"}


def test_names_stay_for_a_rematch_and_no_longer(cabinet):
    booth = cabinet()
    booth.start("over-under", 2)
    show(booth, "Ace", "Top Hat")
    for then in ("p1.red", "roll"):
        assert seat_names(booth) == {1: "Ace", 2: "Top Hat"}
        booth.throw(6, 6)
        booth.press("p1.red", "p2.red")
        booth.press(then)
    booth.press("roll", "p1.red", "roll")
    assert (booth.screen, seat_names(booth)) == ("play", {})
    assert scores(booth) == {"Ace": [90, 90], "Top Hat": [90, 90]}


@pytest.mark.parametrize(("asker", "names"), [(1, {1: "Ace"}), (2, {1: "Ace", 2: "Top Hat"})])
def test_a_guest_who_left_early_is_in_a_free_rematch_only_by_asking(cabinet, asker, names):
    booth = cabinet()
    booth.start("over-under", 2)
    show(booth, "Ace", "Top Hat")
    booth.throw(6, 6)
    booth.press("p2.red", "roll")
    booth.throw(6, 6)
    booth.press("p1.red", f"p{asker}.red")
    assert (booth.screen, seat_names(booth)) == ("play", names)


def test_after_the_first_throw_only_a_newcomer_can_be_named(cabinet):
    booth = cabinet()
    booth.start("over-under")
    booth.start_throw(1, 2)
    show(booth, "Ace")
    assert "This game has begun" in booth.told
    booth.settle()
    booth.press("roll")
    tap_both(booth)
    assert (booth.screen, seat_names(booth)) == ("play", {})
    booth.press("p2.red")
    show(booth, "Top Hat")
    assert seat_names(booth) == {2: "Top Hat"}


def test_a_quick_go_takes_the_names_from_its_open_table(cabinet):
    booth = cabinet(booth={"quick": True, "round_limit": 1, "games": ("over-under",)})
    show(booth, "Ace")
    booth.press("p2.red")
    assert (booth.screen, seat_names(booth)) == ("rules", {2: "Ace"})
    booth.throw(1, 2)
    booth.press("roll")
    assert (booth.screen, seat_names(booth), scores(booth)) == ("rules", {}, {"Ace": [110]})


def test_a_seat_that_is_given_back_loses_its_name(cabinet):
    booth = cabinet(credits={"price": "50p"})
    booth.press("credit", "credit", "roll", "p1.red", "p2.red", "roll")
    show(booth, "Ace", "Top Hat")
    booth.ask_to_leave(2)
    booth.press("p2.red")
    assert list(booth.app.manager.seated_guests) == [1]


def test_a_card_gives_no_pick_away(cabinet):
    states = []
    for pick in ("red", "blue"):
        booth = cabinet()
        booth.start("split-or-steal", 2)
        booth.tap(f"p2.{pick}")
        show(booth, "Ace")
        states.append(booth.state())
    assert states[0] == states[1]
    assert states[0]["told"] == "Hello, Ace! This game does not count for the standings."


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_taps_do_the_same_with_guests_on(cabinet, build, seed):
    rng, booths = Random(seed), (cabinet(seed=seed), build(seed=seed))
    for _ in range(60):
        button, pause = rng.choice(booths[0].settings.buttons), rng.choice([0, 0, 0.5, 4])
        seen = []
        for booth in booths:
            booth.tap(button)
            booth.wait(pause)
            seen.append([booth.app.state()[field] for field in ("screen", "controls", "headline")])
        assert seen[0] == seen[1]


def test_without_guests_a_card_does_nothing(booth):
    booth.card("1")
    assert (booth.screen, list(booth.books.contest_rows)) == ("attract", [])


def play_with_an_unknown_card(booth):
    booth.start("over-under")
    booth.card("987")
    booth.throw(1, 2)
    booth.press("p1.red", "roll")


def test_an_unknown_card_counts_at_once_and_is_asked_for_a_name_once(cabinet):
    booth = cabinet()
    play_with_an_unknown_card(booth)
    assert (booth.screen, scores(booth)) == ("name", {"Guest 5": [110]})
    booth.press("roll")
    play_with_an_unknown_card(booth)
    assert (booth.screen, scores(booth)) == ("menu", {"Guest 5": [110, 110]})


def test_its_holder_can_spell_a_name_which_signs_their_high_score(cabinet):
    booth = cabinet()
    play_with_an_unknown_card(booth)
    steer(booth, "Spell a new name")
    spell(booth, "BIG SIX")
    booth.press("roll")
    assert (booth.screen, scores(booth)) == ("menu", {"Big Six": [110]})
    assert booth.high_scores() == [("BS", 110)]


def test_or_be_a_listed_guest_even_after_a_power_cut(cabinet, tmp_path):
    booth = cabinet(*played({"Ace": [50]}), folder=tmp_path)
    play_with_an_unknown_card(booth)
    steer(booth, "Spell a new name")
    spell(booth, "ZQ")
    assert b"Zq" not in booth.books.checkpoint
    booth.restart()
    steer(booth, "Ace")
    booth.press("p1.blue")
    assert scores(booth) == {"Ace": [50, 110]}
    booth.card("987")
    assert booth.told.startswith("Hello, Ace! Go 3 of 5.")


def test_no_name_is_saved_with_the_game_or_logged(cabinet, tmp_path):
    booth = cabinet(*played({"Top Hat": [50]}), folder=tmp_path)
    booth.start("over-under", 2)
    show(booth, "Lucky Duck")
    logged = [booth.app.state_to_log()]
    tap_both(booth, 2)
    logged.append(booth.app.state_to_log())
    steer(booth, "Spell a new name", 2)
    spell(booth, "TOP", 2)
    logged.append(booth.app.state_to_log())
    booth.restart()
    assert seat_names(booth) == {1: "Lucky Duck"}
    written = json.dumps(logged) + booth.books.checkpoint.decode()
    assert "Lucky" not in written
    assert "Top" not in written


def test_a_guest_who_is_forgotten_in_play_leaves_nothing_behind(cabinet):
    booth = cabinet()
    booth.start("over-under")
    show(booth, "Ace")
    booth.throw(1, 2)
    booth.app.act(actions.forget_all)
    booth.press("p1.red", "roll")
    assert (booth.screen, list(booth.app.new_update().contest.rows())[1:]) == ("initials", [])


def test_a_plug_in_shows_names_and_does_not_count(cabinet, plug_in):
    with installed(plug_in):
        booth = cabinet()
        booth.start(plug_in.game.NAME, 2)
        show(booth, "Ace")
        assert booth.seats == [{"seat": 1, "name": "Ace"}, {"seat": 2, "name": None}]
        assert "Ace" in words(booth)
        booth.press("p1.red")
        show(booth, "Top Hat")
        booth.press("roll")
        assert (booth.headline, scores(booth)) == ("Ace is top with $1", {})
        assert seat_names(booth) == {1: "Ace"}


def test_a_script_shows_a_card(cabinet):
    booth, out = cabinet(), io.StringIO()
    replay(io.StringIO("game craps\ncard 0012345678\nstate\n"), booth, out)
    assert json.loads(out.getvalue())["seats"][0]["name"] == "Lucky Duck"
    for line, error in ("card 12ab", "digits only"), ("card", "card NUMBER"), ("card ²", "digits"):
        with pytest.raises(BadLine, match=error):
            replay(io.StringIO(line), booth, out)


@pytest.mark.parametrize(("passwords", "same"), [(("", ""), False), ("aa", True), ("ab", False)])
def test_an_unknown_cards_guest_has_an_id_that_only_the_link_can_work_out(cabinet, passwords, same):
    def holder(password):
        booth = cabinet(link={"password": password})
        booth.card("987")
        return booth.app.new_update().contest.holder(card_id("987")).id

    assert (holder(passwords[0]) == holder(passwords[1])) == same
