"""What a change in the service menu does to the game that waits behind it."""

from tests.booth import words
from tests.support.guests import guest_booth, scores, show

TEDDY = {"stock": 1, "name": "Teddy", "cash_out": 150}


def choose(booth, *path):
    booth.press("service")
    booth.choose(*path)
    while booth.screen == "service":
        booth.press("service")


def test_a_new_event_has_a_paid_game_ended_first_so_that_its_counts_are_true(build):
    (booth := build(credits={"price": "50p"}, prizes=TEDDY)).press("credit", "credit")
    booth.start("over-under")
    booth.bet("under", 100)
    booth.throw(1, 2)
    booth.press("service")
    booth.choose("new-event")
    assert [*booth.rows] == ["back", "end-game"]
    booth.choose("end-game")
    assert booth.item == "back"
    assert "releases: 1" in " ".join(words(booth))
    assert booth.rows["keep"] == str(len(booth.books.waiting))


def test_a_quick_go_keeps_its_five_throws_when_quick_goes_are_switched_off(build):
    booth = build(booth={"games": ("over-under",)})
    choose(booth, "stall", "quick", "True")
    booth.press("roll")
    booth.wait(1)
    booth.throw(1, 2)
    choose(booth, "stall", "quick", "False")
    for _throw in range(4):
        assert booth.screen == "play"
        booth.throw(1, 2)
    assert booth.screen == "summary"


def test_a_partys_points_are_in_the_starting_bank_that_it_began_with(build):
    (booth := guest_booth(build=build)).start("party")
    show(booth, "Ace")
    booth.settle()
    choose(booth, "stall", "bank", "1000")
    while booth.screen == "play":
        booth.press("roll" if "roll" in booth.controls else "p1.blue")
    assert 50 <= scores(booth)["Ace"][0] <= 200


def test_the_round_is_never_past_a_limit_that_has_been_lowered(build):
    (booth := build()).start("split-or-steal", 2)
    booth.settle()
    for picks in [("steal", "split"), ("split", "steal")] * 2:
        booth.pick(*picks)
    choose(booth, "stall", "round-limit", "3")
    assert "Round 3 of 3" in words(booth)


def test_changing_the_starting_bank_after_a_go_advises_a_new_event(build):
    (booth := build()).win()
    booth.wait(130)
    booth.press("service")
    booth.choose("stall", "bank")
    assert "new event" in booth.note
    booth.choose("back", "preset", "casino-night")
    assert "new event" in booth.note
