"""The podium and the jackpot: who is shown, when, how large and in what mood."""

from itertools import pairwise
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from kiosk.animator import Animator
from kiosk.core.players import Player
from kiosk.games.kit import jackpot, layout, payoff, podium
from kiosk.games.outcome import rank
from kiosk.graphics import cast, scenery
from kiosk.graphics.display import Display
from kiosk.screens.session.state import FINALE
from kiosk.settings.schema import Settings
from tests.screens.test_layout import faults_in

BEAR, RABBIT, FROG, PIG = map(Player, (1, 2, 3, 4))
SCORES = {BEAR: 38, RABBIT: 0, FROG: 46, PIG: 35}
GAME = SimpleNamespace(outcome=None, score_text=lambda score, settings: f"{score}★")


@pytest.fixture(scope="module", params=[(640, 360), (480, 360), (360, 640)], ids=str)
def stage(request):
    display = Display(Settings(), request.param)
    display.open()
    yield display.stage
    display.close()


def drawn(stage, now, draw, *, reduced_motion=False):
    """Draw a frame, and return its texts and, by station, what each figure was drawn with."""
    stage.begin(Animator(now, reduced_motion=reduced_motion))
    with patch.object(cast, "figure", wraps=cast.figure) as figure:
        draw()
    figures = {
        call.args[1]: SimpleNamespace(size=call.args[3], mood=call.args[4], **call.kwargs)
        for call in figure.call_args_list
    }
    return [run for call in stage.calls for run in call.texts], figures


def podium_at(stage, now, entries, **options):
    def draw():
        box = scenery.theatre(stage).split_y(250 if stage.portrait else 140, 6)[1]
        podium.draw(stage, GAME, box, SimpleNamespace(settings=None), entries, since=0)

    return drawn(stage, now, draw, **options)


def entries_for(scores, winners):
    return [podium.Entry(result, "Most trusting") for result in rank(scores, winners)]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_podium_names_the_players_from_last_to_first(stage, reduced_motion):
    order, names = [], ["RABBIT", "PIG", "BEAR", "FROG"]
    for step in range(11):
        entries = entries_for(SCORES, [FROG])
        texts, _figures = podium_at(stage, step / 5 + 0.1, entries, reduced_motion=reduced_motion)
        new = [run.text for run in texts if run.text in names and run.text not in order]
        assert len(new) <= 1
        order += new
    assert order == names


def test_the_winner_is_the_star_and_nobody_else_grins(stage):
    texts, figures = podium_at(stage, FINALE, entries_for(SCORES, [FROG]))
    star = figures.pop(FROG.seat)
    assert (star.mood, star.crown) == ("cheer", True)
    assert {(each.mood, each.crown) for each in figures.values()} == {("sad", False)}
    assert star.size > 1.5 * max(each.size for each in figures.values())
    assert {"46★", "38★", "35★", "0★"} <= {run.text for run in texts}


def test_a_computer_wins_under_its_own_name_and_manner(stage):
    cat = Player(2, computer=True)
    first, second = rank({BEAR: 3, cat: 9}, [cat])
    entries = [podium.Entry(first, name="Copycat", manner="eager"), podium.Entry(second)]
    texts, figures = podium_at(stage, FINALE, entries)
    assert "COPYCAT" in {run.text for run in texts}
    assert (figures[0].manner, figures[0].crown) == ("eager", True)


@pytest.mark.parametrize("seed", range(15))
def test_any_podium_is_laid_out_clearly_and_has_come_to_rest_in_time(stage, seed):
    rng = Random(seed)
    scores = {player: rng.choice((0, 90, 1500)) for player in list(SCORES)[: rng.randint(1, 4)]}
    entries = [
        podium.Entry(result, rng.choice(("", "Best throw: 11 won $250")), 100, "Won $5", result.won)
        for result in rank(scores, [player for player in scores if scores[player] > 100])
    ]
    texts, figures = podium_at(stage, FINALE, entries)
    assert not list(faults_in(texts, stage))
    assert stage.anim.next_frame > FINALE
    crowned = {seat for seat, figure in figures.items() if figure.crown}
    assert crowned == {player.seat for player in scores if scores[player] == 1500}


def jackpot_at(stage, now, winners, **options):
    show = jackpot.Show(0, dict.fromkeys(winners, 400), "${}".format, (3, 4), verdict="Seven")
    cards = layout.lay_out(stage.body, 4)
    return drawn(stage, now, lambda: jackpot.show(stage, cards, show), **options)


def test_a_jackpots_winner_is_larger_than_the_host_and_grows_to_the_end(stage):
    end = payoff.SECONDS["jackpot"]
    with patch.object(cast, "host", wraps=cast.host) as host:
        sizes = [jackpot_at(stage, now, [PIG])[1][4].size for now in (1.5, 3, 5, 6, end - 0.05)]
    assert all(later > earlier for earlier, later in pairwise(sizes))
    assert all(1.5 * call.args[2] < sizes[0] for call in host.call_args_list)
    assert stage.anim.next_frame == stage.anim.now


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_jackpot_shows_every_winner_and_with_reduced_motion_stands_still(stage, count):
    winners = list(SCORES)[:count]
    texts, figures = jackpot_at(stage, 4, winners, reduced_motion=True)
    assert set(figures) == {winner.seat for winner in winners}
    assert [run.text for run in texts].count("+$400") == count
    assert not list(faults_in(texts, stage))
    assert stage.anim.next_frame > 4
