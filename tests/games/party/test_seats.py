"""People coming and going in a Party."""

from tests.booth import Booth, words
from tests.games.party.test_play import PRIZES
from tests.support.party import OVER, SEVEN, UNDER, finale_round, pick, pot_round


def cats(booth):
    return [seat["seat"] for seat in booth.seats if seat["computer"]]


def miss_a_pot(booth):
    pick(booth, "blue", "blue", "blue")
    booth.wait(10)
    booth.throw(*OVER)


def test_someone_who_has_not_picked_10_s_after_another_sits_the_pot_out(party):
    booth = party()
    booth.wait(30)
    booth.press("p1.blue")
    assert "roll" not in booth.lit
    pick(booth, None, "blue", "blue")
    booth.wait(9)
    assert "roll" not in booth.lit
    booth.wait(1)
    assert "Too late!" in words(booth)
    booth.throw(*OVER)
    assert (booth.points, cats(booth)) == ((4, 4, 4, 0), [])


def test_after_two_misses_a_cat_has_the_seat_until_any_press_takes_it_back(party):
    booth = party()
    miss_a_pot(booth)
    miss_a_pot(booth)
    assert (cats(booth), booth.points) == ([4], (8, 8, 8, 0))
    assert "Press to return" in words(booth)
    pick(booth, "blue", "blue", "blue", "red")
    assert (cats(booth), "roll" in booth.lit) == ([], False)
    booth.press("p4.red")
    booth.throw(*UNDER)
    assert booth.points == (8, 8, 8, 12)


def test_a_shooter_does_not_wait_for_ever_for_the_others(party):
    booth = party(2)
    booth.wait(20)
    booth.throw(*SEVEN)
    assert booth.points == (12, 12, 12, 24)


def test_one_miss_in_the_finale_gives_the_seat_to_a_cat(party):
    booth = party(3)
    pick(booth, "blue", "blue", "blue")
    booth.wait(19)
    assert cats(booth) == []
    booth.wait(1)
    booth.settle()
    assert (cats(booth), booth.rounds) == ([4], 9)


def test_the_service_menu_stops_the_wait(party):
    booth = party()
    booth.press("p1.red", "service")
    booth.wait(30)
    booth.press("service")
    assert "p2.red" in booth.lit


def test_the_question_of_leaving_stops_the_wait(party):
    booth = party()
    booth.press("p1.red")
    booth.ask_to_leave(2)
    booth.wait(30)
    booth.press("roll")
    assert {"p2.red", "p3.red"} <= booth.lit
    assert booth.playing.picks.waiting_for == (2, 3, 4)


def test_if_nobody_picks_the_time_out_ends_the_match_with_no_prize(party):
    booth = party(3, prizes=PRIZES)
    booth.wait(62)
    assert (booth.screen, booth.unclaimed) == ("attract", [])


def test_a_leaver_hands_over_to_a_cat_and_the_last_ends_the_match(party):
    booth = party(2, people=2)
    for station in (2, 1):
        booth.ask_to_leave(station)
        booth.press(f"p{station}.red")
    assert (booth.screen, booth.headline, cats(booth)) == (
        "summary",
        "The party is over",
        [2, 3, 4],
    )
    assert booth.playing.outcome.winners == ()


def test_nobody_is_hurried_by_the_pick_of_someone_who_has_left(party):
    booth = party(3, people=2)
    booth.press("p1.red")
    booth.wait(3)
    booth.ask_to_leave(1)
    booth.press("p1.red")
    booth.wait(30)
    assert (cats(booth), booth.rounds) == ([1, 3, 4], 8)


def play_out_with_the_rabbit_winning(booth):
    while booth.act < 3:
        dice = SEVEN if booth.shooter == 2 else (1, 1) if booth.shooter else OVER
        pot_round(
            booth,
            dice,
            *("red" if (seat == 2) == (dice == (1, 1)) else "blue" for seat in (1, 2, 3, 4)),
        )
    while booth.screen == "play":
        finale_round(booth, *["blue"] * 4)
    assert booth.headline == "Rabbit wins!"


def test_a_newcomer_can_take_over_a_cat_but_earns_a_prize_only_from_act_1():
    for rounds_missed, prizes in ((3, [2]), (4, [])):
        booth = Booth(cabinet={"stations": 4}, prizes=PRIZES)
        booth.start("party")
        booth.settle()
        for _ in range(rounds_missed):
            pot_round(booth, SEVEN, "red")
        booth.press("p2.red", "p3.red", "p4.red")
        assert cats(booth) == []
        play_out_with_the_rabbit_winning(booth)
        assert ("Too late for a prize" in words(booth)) == (not prizes)
        booth.press("roll")
        assert [seat for seat, _bank in booth.unclaimed] == prizes
        booth.close()


def test_taking_over_a_cat_at_the_standings_after_act_1_earns_no_prize():
    booth = Booth(cabinet={"stations": 4}, prizes=PRIZES)
    booth.start("party")
    booth.settle()
    for _ in range(3):
        pot_round(booth, SEVEN, "red")
    pick(booth, "red")
    booth.start_throw(*SEVEN)
    booth.wait_for("standings")
    booth.press("p2.red", "p3.red", "p4.red")
    play_out_with_the_rabbit_winning(booth)
    booth.press("roll")
    assert booth.unclaimed == []
    booth.close()


def test_nobody_new_joins_the_finale_or_a_paid_match_that_has_begun():
    for price, rounds in (("", 8), ("50p", 1)):
        booth = Booth(cabinet={"stations": 2}, credits={"price": price})
        booth.start("party")
        booth.press("credit")
        while booth.rounds < rounds:
            pot_round(booth, SEVEN, "red")
        booth.press("p2.red")
        assert cats(booth) == [2, 3, 4]
        booth.close()


def test_someone_who_starts_with_roll_alone_is_seated_where_they_first_pick():
    booth = Booth(cabinet={"stations": 4}, booth={"games": ("party",)})
    booth.press("roll", "roll", "roll", "p3.blue")
    assert cats(booth) == [1, 2, 4]
    booth.throw(*OVER)
    assert booth.points[2] > 0
    booth.close()
