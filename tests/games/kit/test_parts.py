"""The throw, the picks and the pay-off, held by games that leave the rest to the defaults."""

import pytest

from kiosk.games.api import NEVER, Party, replace
from kiosk.games.kit.throw import FACES_THROWN, Throw
from kiosk.stall.measures import DICE_TOTALS
from tests.booth import words
from tests.games.kit.games import PLUGINS, Odd


@pytest.fixture
def start(build, install):
    """Return a function that starts one of the test games on a cabinet with four stations."""
    for plugin in PLUGINS:
        install(plugin)

    def begin(name, players=1, **options):
        booth = build(size=(480, 270), cabinet={"stations": 4}, **options)
        booth.start(name, players)
        return booth

    return begin


def pixels(booth):
    return booth.shot().get_buffer().raw


@pytest.mark.parametrize(
    ("name", "dice", "measure"),
    [("one-die", (3,), FACES_THROWN), ("two-dice", (3, 5), DICE_TOTALS)],
)
def test_a_throw_is_shaken_recorded_rocked_and_then_scored(start, name, dice, measure):
    booth = start(name)
    booth.rng.fix_next_dice((3, 5))
    booth.edge("roll", down=True)
    booth.wait(0.7)
    assert booth.controls == {"roll": "Let go to throw"}
    booth.edge("roll", down=False)
    booth.wait(1.5)
    assert booth.books.event[measure] == {str(sum(dice)): 1}
    assert (booth.playing.throw.phase, booth.playing.scores) == ("landing", {1: 0})
    assert booth.heard()[-5:] == [*["dice-shake"] * 3, "dice-throw", "suspense"]
    booth.settle()
    assert (booth.playing.throw.dice, booth.playing.scores) == (dice, {1: sum(dice)})
    assert list(booth.controls) == ["roll"]


def test_open_picks_hold_up_a_throw(booth):
    class Both(Odd, frozen=True, kw_only=True):
        throw: Throw = Throw()

    update = booth.app.new_update().game_update()
    game = Both.start(Party((1,)), update)
    assert game.picks.open
    assert set(game.controls(update)) == {"p1.red", "p1.blue"}


def test_a_throw_and_a_reveal_wait_for_the_disk(start):
    dice, picks = start("one-die"), start("odd")
    dice.tap("roll")
    picks.tap("p1.red")
    picks.wait(2.05)
    for booth in (dice, picks):
        update = booth.app.new_update()
        assert booth.playing.due(update) < NEVER
        update.writing = True
        assert booth.playing.due(update) == NEVER


@pytest.mark.parametrize("name", ["one-die", "two-dice"])
def test_the_rocking_die_gives_nothing_away(start, name):
    def film(face):
        booth = start(name)
        booth.start_throw(face if name == "one-die" else 2, face)
        return [(booth.wait(0.2), pixels(booth), booth.heard()) for _frame in range(8)]

    assert film(1) == film(6)


def test_a_shake_that_the_service_menu_interrupts_throws_nothing(start):
    booth = start("one-die")
    booth.edge("roll", down=True)
    booth.press("service")
    booth.edge("roll", down=False)
    booth.press("service")
    assert (booth.screen, booth.playing.throw.dice, booth.playing.busy) == ("play", (), False)


@pytest.mark.parametrize(("name", "button"), [("one-die", "roll"), ("odd", "p1.blue")])
def test_a_go_begins_with_its_first_throw_or_reveal(start, name, button):
    booth = start(name)
    assert [go.state for go in booth.books.in_play] == ["seated"]
    booth.tap(button)
    booth.wait(2.1)
    assert [go.state != "seated" for go in booth.books.in_play] == [True]


@pytest.mark.parametrize("seconds", [0.1, 1.0, 2.1, 2.6, 4.0])
@pytest.mark.parametrize(("name", "button"), [("one-die", "roll"), ("odd", "p1.blue")])
def test_a_restart_at_any_moment_leads_to_the_same_podium(start, tmp_path, name, button, seconds):
    booth = start(name, folder=tmp_path)
    booth.rng.fix_next_dice((6, 6))
    booth.tap(button)
    booth.wait(seconds)
    booth.restart()
    booth.settle()
    assert (booth.screen, booth.playing.outcome.banks) == (
        "summary",
        {1: 2 if name == "odd" else 6},
    )


def test_a_jackpot_takes_the_screen_until_roll_skips_it(start):
    booth = start("two-dice")
    booth.start_throw(2, 4)
    booth.wait(5.5)
    assert {"JACKPOT!", "+$6", "Won $6"} <= set(words(booth))
    assert (booth.playing.celebrating, "jackpot" in booth.heard()) == (True, True)
    booth.tap("roll")
    assert (booth.screen, booth.headline) == ("summary", "You win $6")


def test_picks_look_and_sound_the_same_until_they_are_shown(start):
    def film(colour):
        booth = start("odd", 2)
        booth.tap(f"p1.{colour}")
        booth.tap("p2.red")
        frames = [(booth.wait(0.3), pixels(booth), booth.state()) for _frame in range(10)]
        picks = booth.playing.picks
        assert (picks.phase, picks.shown(4), picks.shown(1)) == ("opening", "red", None)
        return frames

    assert film("red") == film("blue")


def test_a_pick_can_be_changed_until_it_locks_and_the_house_has_no_buttons(start):
    booth = start("odd")
    assert booth.controls == {"p1.red": "No", "p1.blue": "Yes"}
    booth.tap("p1.red")
    booth.tap("p1.blue")
    booth.wait(2)
    booth.press("p1.red")
    assert (booth.playing.outcome.winners, booth.playing.secret) == ((1,), False)


def test_picks_without_a_countdown_wait_to_be_locked(start):
    booth = start("odd", 2)
    update = booth.app.new_update()
    picks = replace(booth.playing.picks, countdown=None, first=()).pick(1, "blue", update)
    assert (picks.waiting_for, picks.due(update)) == ((2,), NEVER)
    shown = picks.lock(update).tick(update)
    assert (shown.shown(1), shown.shown(2), update.revealed) == ("blue", None, True)


def test_the_others_do_not_wait_for_the_pick_of_one_who_has_left(start):
    booth = start("odd", 3)
    booth.tap("p1.blue")
    booth.ask_to_leave(2)
    booth.tap("p2.red")
    assert (booth.playing.playing, "p2.red" in booth.controls) == ((1, 3), False)
    booth.press("p3.red")
    assert booth.headline == "Bear is top with $2"


def test_the_house_can_top_the_podium_and_then_nobody_has_won(start):
    booth = start("odd", 2)
    booth.tap("p1.red")
    booth.press("p2.red")
    outcome = booth.playing.outcome
    assert (outcome.winners, outcome.banks) == ((), {1: 0, 2: 0})
    assert [(it.player.seat, it.place) for it in outcome.results] == [(4, 1), (1, 2), (2, 2)]
    assert {"THE HOUSE", "BEAR", "RABBIT"} <= set(words(booth))
