"""A player who has run out of money guesses each throw."""

import pytest

from tests.booth import words


@pytest.fixture
def bust(booth):
    """A game at "Play again?", in which station 2 has just lost everything."""
    booth.start("over-under", 2)
    booth.bet("over", 100, 2)
    booth.throw(1, 2)
    return booth


def test_the_card_and_the_hint_bar_say_what_to_press(bust):
    assert (bust.controls["p2.red"], bust.controls["p2.blue"]) == ("Guess low", "Guess high")
    assert "Guess the dice!" in words(bust)


@pytest.mark.parametrize(
    ("button", "dice", "right"),
    [("red", (3, 3), 1), ("red", (3, 4), 0), ("blue", (3, 4), 0), ("blue", (4, 4), 1)],
)
def test_a_guess_is_marked_and_moves_no_money(bust, button, dice, right):
    bust.press(f"p2.{button}")
    bust.throw(*dice)
    assert bust.guesses == [{"seat": 2, "guess": None, "right": right, "made": 1}]
    assert bust.playing.scores[2] == 0


def test_there_is_one_guess_a_throw(bust):
    bust.press("p2.red", "p2.blue")
    assert (bust.screen, bust.lit & {"p2.red", "p2.blue"}) == ("again", set())
    assert bust.guesses[0]["guess"] == "low"


def test_guesses_close_as_the_dice_leave_the_hand(bust):
    bust.press("roll")
    bust.edge("roll", down=True)
    assert "p2.red" in bust.controls
    bust.edge("roll", down=False)
    bust.tap("p2.red")
    bust.settle()
    assert bust.guesses[0]["made"] == 0


def test_a_guess_holds_up_neither_the_next_round_nor_the_throw(bust):
    bust.press("p1.blue")
    bust.tap("p2.red")
    bust.tap("roll")
    assert bust.phase == "flying"


def test_a_game_that_only_a_guesser_attends_times_out(bust):
    bust.press("p2.red")
    bust.wait(61)
    assert bust.screen == "attract"
