"""A game that cannot win a prize says so before the credit is spent."""

import pytest

from tests.booth import words

PRIZES = {"stock": 5, "cash_out": 150, "consolation": "Sticker"}
NONE = "No prize in this game"


def test_the_card_and_the_rules_page_say_so_all_the_time(build):
    booth = build(prizes=PRIZES, credits={"price": "50p"})
    booth.press("credit")
    assert (booth.no_prize, words(booth).count(NONE)) == ("", 1)
    booth.choose("split-or-steal")
    for _second in range(8):
        assert {NONE, "Every go wins: Sticker"} <= set(words(booth))
        booth.wait(1)
    assert (booth.no_prize, booth.credits) == (NONE, 1)


@pytest.mark.parametrize("prizes", [{}, {"consolation": "Sticker"}])
def test_a_stall_with_no_prizes_says_nothing(build, prizes):
    booth = build(prizes=prizes)
    booth.press("roll")
    assert not [text for text in words(booth) if "prize" in text]


def test_two_friends_are_told_that_only_the_house_has_a_prize_to_lose(build):
    booth = build(prizes=PRIZES | {"beat_the_house": True})
    booth.press("roll")
    booth.choose("split-or-steal")
    assert booth.no_prize == ""
    booth.press("p2.red")
    assert booth.no_prize == "No prize when friends play each other"
    assert booth.no_prize in words(booth)


def test_a_third_person_plays_the_house_for_a_prize_until_a_fourth_joins(build):
    booth = build(cabinet={"stations": 4}, prizes=PRIZES | {"beat_the_house": True})
    booth.press("roll")
    booth.choose("split-or-steal")
    booth.press("p2.red", "p3.red")
    assert booth.no_prize == ""
    booth.press("p4.red")
    assert booth.no_prize == "No prize when friends play each other"
