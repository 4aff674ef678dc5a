"""A Party from its first lesson to its podium."""

import pytest

from kiosk.games.party import figures, sounds
from kiosk.games.party.plugin import PLUGIN
from kiosk.games.registry import on_menu
from kiosk.testing import check_game
from tests.booth import Booth, words
from tests.support.party import OVER, SEVEN, UNDER, finale_round, pick, pot_round, to_act

PRIZES = {"name": ("Sweet", "Teddy"), "stock": (5, 5), "cash_out": (150, 200)}


def test_cats_fill_the_empty_seats_and_everyone_starts_with_nothing(party):
    booth = party(people=2)
    assert (booth.act, booth.phase, booth.pot, booth.pairs) == (1, "picking", 12, None)
    assert booth.seats == [{"seat": at, "score": 0, "computer": at > 2} for at in (1, 2, 3, 4)]


def test_those_who_are_right_share_the_pot_and_a_seven_carries_it_over(party):
    booth = party()
    pot_round(booth, UNDER, "red", "red", "red", "blue")
    assert (booth.points, booth.pot) == ((4, 4, 4, 0), 12)
    pot_round(booth, SEVEN, "red", "red", "red", "blue")
    pot_round(booth, UNDER, *["blue"] * 4)
    assert (booth.points, booth.pot) == ((4, 4, 4, 0), 36)
    pot_round(booth, OVER, "red", "red", "red", "blue")
    assert (booth.points, booth.pot, booth.act) == ((4, 4, 4, 36), 12, 2)


def test_roll_lights_once_everyone_has_picked_and_a_pick_can_change_until_then(party):
    booth = party()
    pick(booth, "red", "red", "red")
    booth.press("roll")
    assert (booth.phase, "roll" in booth.lit) == ("picking", False)
    pick(booth, "blue", None, None, "red")
    assert "roll" in booth.lit
    booth.throw(*OVER)
    assert booth.points == (12, 0, 0, 0)


def test_the_picks_are_shown_before_the_dice_are_thrown(party):
    booth = party()
    pick(booth, "red", "red", "blue", "red")
    booth.tap("roll")
    booth.wait(1)
    assert (booth.phase, booth.headline, booth.dice) == ("called", "Frog stands alone!", None)
    assert words(booth).count("UNDER") == 4  # Three paddles, and the key.


def test_the_fewest_stars_shoot_first_and_the_shooter_is_with(party):
    booth, shooters = party(2), []
    assert (booth.points, booth.shooter) == ((12, 0, 12, 24), 2)
    assert not {"p2.red", "p2.blue"} & booth.lit
    pot_round(booth, (2, 2), *["red"] * 4)
    booth.throw(6, 6)
    assert (booth.point, booth.phase, booth.points) == (4, "point", (12, 0, 12, 24))
    booth.throw(1, 3)
    assert (booth.point, booth.points) == (None, (12, 12, 12, 24))
    while booth.act == 2:
        shooters.append(booth.shooter)
        pot_round(booth, (6, 6), *["blue"] * 4)
    assert (shooters, booth.points, booth.pot) == ([1, 3, 4], (12, 12, 12, 24), 0)


def test_a_pot_that_nobody_won_in_act_1_goes_into_act_2(party):
    booth = party()
    for _ in range(4):
        pot_round(booth, SEVEN, *["red"] * 4)
    assert (booth.act, booth.pot) == (2, 60)


def test_a_cat_throws_for_itself_however_short_the_time_out(party):
    booth = party(2, people=1, timeouts={"idle": 15})
    while booth.shooter == 1:
        pot_round(booth, SEVEN, "blue")
    played, throws = booth.rounds, [(2, 2), *[(5, 6)] * 20, (3, 4)]
    booth.rng.roll_dice = iter(throws).__next__
    booth.press("p1.red", "roll")
    assert (booth.screen, booth.rounds) == ("play", played + 1)


def test_the_throws_quicken_after_five(party):
    booth, seconds = party(2), []
    pot_round(booth, (2, 2), *["red"] * 4)
    for _ in range(6):
        booth.start_throw(5, 6)
        started = booth.now
        booth.wait_for("point")
        seconds.append(round(booth.now - started, 1))
    assert seconds == [1.9] * 4 + [1.0] * 2


def test_everyone_meets_everyone_by_seed_and_the_last_round_counts_double(party):
    booth = party(3)
    assert (booth.points, booth.pairs) == ((24, 12, 24, 36), [[4, 2], [1, 3]])
    finale_round(booth, "blue", "red", "red", "red")
    assert (booth.points, booth.pairs) == ((24, 2, 34, 26), [[4, 3], [1, 2]])
    finale_round(booth, "red", "red", "blue", "blue")
    assert (booth.points, booth.pairs) == ((14, 0, 44, 36), [[4, 1], [3, 2]])
    finale_round(booth, "blue", "blue", "blue", "red")
    assert (booth.screen, booth.headline, booth.points) == (
        "summary",
        "Frog wins!",
        (14, 20, 64, 56),
    )


def test_a_pick_can_be_changed_in_the_finales_countdown(party):
    booth = party(3)
    pick(booth, *["blue"] * 4)
    booth.wait(1)
    assert booth.phase == "picking"
    booth.press("p1.red")
    assert booth.points == (34, 22, 24, 46)


def to_the_last_ball(booth, *colours):
    for _ in range(2):
        finale_round(booth, *["blue"] * 4)
    pick(booth, *colours)
    while not booth.playing.last_to_open:
        booth.wait(0.05)
    started = booth.now
    shown = words(booth)
    booth.wait_for("result")
    return shown, booth.now - started


def test_the_last_ball_keeps_the_room_waiting_only_if_it_decides_the_match(party):
    shown, waited = to_the_last_ball(party(3), "red", "blue", "blue", "red")
    assert "If Bear steals, Frog wins!" in shown
    assert waited > 3
    shown, waited = to_the_last_ball(party(3), "blue", "red", "red", "blue")
    assert "If Bear steals, Bear wins!" in shown


def test_a_match_that_is_settled_before_the_last_ball_says_so(party):
    booth = party(3)
    finale_round(booth, "red", "blue", "red", "red")
    finale_round(booth, "red", "red", "blue", "red")
    pick(booth, *["blue"] * 4)
    booth.wait_for("locked")
    booth.wait(2.3)
    assert "Nobody can catch Pig!" in words(booth)
    booth.wait(1)
    assert booth.phase == "result"


@pytest.mark.parametrize(
    ("last_round", "headline", "prizes"),
    [
        (("blue",) * 4, "Pig wins!", [4]),
        (("red", "blue", "blue", "blue"), "The crown is shared!", []),
    ],
)
def test_only_an_outright_winner_takes_a_prize_which_is_the_smallest(
    party, last_round, headline, prizes
):
    booth = party(3, prizes=PRIZES)
    for colours in (("blue",) * 4, ("blue",) * 4, last_round):
        finale_round(booth, *colours)
    assert booth.headline == headline
    booth.press("roll")
    assert [seat for seat, _bank in booth.unclaimed] == prizes
    assert booth.state().get("prize") == ("Sweet" if prizes else None)


def test_the_music_follows_the_acts(party):
    assert [party(act).app.manager.screen.music for act in (1, 2, 3)] == [*sounds.MUSIC.values()]


def test_a_whole_match_is_in_the_figures(party):
    booth = party(3)
    for _ in range(3):
        finale_round(booth, "blue", "blue", "blue", "red")
    found = figures.figures(booth.books.event)
    assert set(found.rows) == {
        ("pots", "party", "1", 4),
        ("pots", "party", "4", 4),
        ("finale picks", "party", "split", 9),
        ("finale picks", "party", "steal", 3),
        ("winning seeds", "party", "1", 1),
    }
    assert found.lines == ["Party finales: people split in 75% of 12 picks"]
    assert [bar.times for bar in found.charts[0].bars] == [0, 4, 0, 0, 4]


def test_a_power_cut_at_any_moment_changes_nothing(tmp_path):
    booth = Booth(folder=tmp_path, cabinet={"stations": 4})
    to_act(booth, 2)
    pick(booth, "red", None, "blue")
    booth.restart()
    pick(booth, None, None, None, "red")
    booth.start_throw(1, 1)
    booth.wait_for("flying")
    booth.restart()
    booth.settle()
    assert (booth.points, booth.shooter) == ((18, 0, 12, 30), 1)
    booth.close()


def test_it_is_last_on_the_menu_and_first_in_the_party_preset():
    booth = Booth()
    assert on_menu(booth.settings)[3] == "party"
    for preset, first in (("party", "party"), ("casino-night", "over-under")):
        booth.press("service")
        booth.choose("stall", "preset", preset, "yes")
        assert on_menu(booth.app.new_update().settings)[0] == first
        booth.press("service", "service")
    booth.close()


def test_attract_shows_an_underdog_winning_the_last_round():
    booth = Booth(booth={"games": ("party",)})
    booth.wait(7 + 9)
    game = booth.app.manager.screen.showing.game
    assert (game.champions, game.celebrating) == ((1,), True)
    booth.close()


@pytest.mark.slow
def test_it_keeps_the_rules_for_any_game():
    check_game(PLUGIN)
