"""What is heard in Split or Steal."""

import pytest

from kiosk.core import cues
from kiosk.games.split_or_steal import sounds
from kiosk.resources.assets import LINES
from tests.games.split_or_steal.moves import BOTH_SPLIT, BOTH_STEAL, arrange, play_until


def lines_in(heard):
    return [name for name in heard if name in {line.name for line in LINES}]


@pytest.mark.parametrize(("stations", "players"), [(2, 2), (1, 2), (2, 1)])
def test_the_host_neither_runs_dry_nor_soon_repeats_himself_in_a_long_game(
    build, stations, players
):
    booth = build(cabinet={"stations": stations})
    booth.start("split-or-steal", players)
    said = []
    for pick in ["split", "steal"] * 12:
        if players == 1:
            arrange(booth, picks=(None, pick))
        colour = "red" if pick == "steal" else "blue"
        booth.press(*[f"p1.{colour}", f"p{stations}.{colour}"][:players])
        this_round = lines_in(booth.heard())
        assert len(this_round) >= 2
        assert not {*this_round} & {*said[-12:]}
        said += this_round
    assert booth.rounds == 24


def test_the_host_names_the_thief_and_the_winner(booth):
    booth.start("split-or-steal", 2)
    for _ in range(5):
        booth.pick("split", "steal")
    assert [name for name in booth.said() if "rabbit" in name] == [
        "gets-ahead-rabbit",
        "steals-rabbit",
        "steals-rabbit-2",
        "one-more-step-rabbit",
        "at-the-flag-rabbit",
        "wins-the-match-rabbit",
    ]


def test_the_next_game_opens_with_another_line(booth):
    openings = set()
    for _ in range(2):
        booth.start("split-or-steal", 2)
        openings.add(lines_in(booth.heard())[0])
        booth.wait(61)
        booth.heard()
    assert len(openings) == 2


@pytest.mark.parametrize("character", sounds.HOUSE_LINES)
def test_the_house_opens_a_round_in_character_without_naming_itself(booth, character):
    booth.start("split-or-steal")
    arrange(booth, house=character)
    booth.pick("split")
    state = booth.state()
    assert state["sounds"][-1] in {line.name for line in sounds.HOUSE_LINES[character]}
    assert character not in str(state)


def test_staying_after_a_hold_does_not_bring_a_line_back(booth):
    booth.start("split-or-steal")
    play_until(booth, ["split"], "result")
    booth.wait(0.5)
    booth.ask_to_leave()
    booth.press("p1.blue")
    said = lines_in(booth.heard())
    assert len(said) == len(set(said)) > 3


def test_only_the_last_round_is_announced(build):
    booth = build(booth={"round_limit": 3})
    booth.start("split-or-steal", 2)
    booth.pick(*BOTH_SPLIT)
    assert cues.BELL.name not in booth.heard()
    booth.pick(*BOTH_STEAL)
    assert booth.heard()[-2:] == [cues.BELL.name, cues.LAST_ROUND.name]


@pytest.mark.parametrize(
    ("history", "picks", "won"),
    [
        ((), BOTH_SPLIT, True),
        ((), ("steal", "split"), True),
        ((), ("split", "steal"), False),
        ((), BOTH_STEAL, False),
        ((("split", "steal"),) * 4, BOTH_SPLIT, False),
    ],
)
def test_a_round_sounds_like_a_win_only_if_the_lone_player_did_well(booth, history, picks, won):
    booth.start("split-or-steal")
    arrange(booth, history=history, picks=(None, picks[1]))
    play_until(booth, picks[:1], "result")
    heard = booth.heard()
    assert ("win" in heard, "lose" in heard) == (won, not won)


def test_big_winners_take_over_the_music_until_the_podium(booth):
    booth.start("split-or-steal", 2)
    arrange(booth, history=(BOTH_SPLIT,) * 4)
    play_until(booth, BOTH_SPLIT, "opening")
    music = []
    for phase in ("opening", "result", "over"):
        booth.wait_for(phase)
        music.append(booth.app.manager.screen.music)
    assert music == [sounds.MUSIC, cues.CELEBRATION, sounds.MUSIC]
