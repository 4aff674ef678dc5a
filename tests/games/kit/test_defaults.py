"""What a game gets without asking: leaving, the ending, the pictures and the podium."""

from functools import cached_property

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.games.api import Game, Outcome, Player, Plugin, replace
from kiosk.games.outcome import by_score
from tests.booth import words
from tests.games.kit.games import OneDie, draw


class OwnOutcome(OneDie, frozen=True, kw_only=True):
    @cached_property
    def outcome(self):
        return Outcome(ending="ten", banks=self.scores) if self.scores[1] >= 10 else None


@pytest.mark.parametrize("game", [OneDie, OwnOutcome])
def test_a_leaver_keeps_their_score_and_the_last_to_leave_ends_the_game(booth, install, game):
    install(Plugin(game=game, draw=draw))
    booth.start(game.NAME, 2)
    booth.throw(4, 4)
    booth.ask_to_leave(1)
    assert booth.warning == "You keep your score."
    booth.press("p1.red")
    assert (booth.screen, booth.playing.playing) == ("play", (2,))
    booth.ask_to_leave(2)
    booth.press("p2.red")
    assert (booth.headline, booth.playing.outcome.ending) == ("Bear is top with $4", "left")
    assert {"BEAR", "RABBIT", "$4", "$0"} <= set(words(booth))


def test_a_game_with_the_default_leave_still_ends_by_its_own_outcome(booth, install):
    install(Plugin(game=OwnOutcome, draw=draw))
    booth.start(OwnOutcome.NAME)
    booth.throw(5, 5)
    booth.throw(5, 5)
    assert (booth.playing.outcome.ending, "$10" in words(booth)) == ("ten", True)


def test_nobody_can_leave_with_the_dice_in_the_air_and_a_time_out_keeps_the_score(booth, install):
    install(Plugin(game=OneDie, draw=draw))
    booth.start(OneDie.NAME)
    booth.start_throw(4, 4)
    assert not booth.playing.may_leave(1)
    booth.wait(120)
    assert (booth.screen, [score for _, score in booth.high_scores(OneDie.NAME)]) == (
        "attract",
        [4],
    )


@pytest.mark.parametrize("name", ["over-under", "craps", "split-or-steal"])
def test_a_game_that_ends_in_its_own_way_stores_no_end_state(booth, name):
    booth.start(name)
    booth.ask_to_leave()
    booth.press("p1.red")
    assert "end_state" not in msgspec.to_builtins(booth.playing)


def test_a_game_must_say_who_plays():
    class Nobody(Game, frozen=True):
        NAME = TITLE = BLURB = "nobody"

    with pytest.raises(TypeError, match=r"Nobody must define scores \(or occupied\), controls"):
        Plugin(game=Nobody, draw=draw)


@given(st.lists(st.tuples(st.integers(-3, 5), st.booleans()), min_size=1, max_size=4))
def test_the_winners_are_the_people_with_the_highest_score_above_nothing(seats):
    players = [Player(seat, computer) for seat, (_score, computer) in enumerate(seats, 1)]
    scores = {seat: score for seat, (score, _computer) in enumerate(seats, 1)}
    outcome, best = by_score("finished", players, scores), max(1, *scores.values())
    people = [player.seat for player in players if not player.computer]
    assert list(outcome.winners) == [seat for seat in people if scores[seat] == best]
    assert [result.score for result in outcome.results] == sorted(scores.values(), reverse=True)


def test_an_outcome_that_is_a_field_is_stored_and_leaving_still_ends_the_game(booth, install):
    class Stored(OneDie, frozen=True, kw_only=True):
        outcome: Outcome | None = None

    install(Plugin(game=Stored, draw=draw))
    booth.start(Stored.NAME)
    ended = replace(booth.playing, outcome=Outcome(ending="own"))
    assert msgspec.json.decode(msgspec.json.encode(ended), type=Stored).outcome.ending == "own"
    booth.ask_to_leave()
    booth.press("p1.red")
    assert booth.playing.outcome.ending == "left"
