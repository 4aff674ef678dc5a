"""Party's rules and awards, by example and over many seeded matches."""

from collections import Counter

import pytest

from kiosk.core.rng import Rng
from kiosk.games.party import awards, chances, rules
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER, SEATS, Round


@pytest.fixture(scope="module")
def matches():
    rng = Rng(seed=1)
    return [chances.simulate(4, rng) for _ in range(600)]


@pytest.mark.parametrize(
    ("act", "total", "point", "right"),
    [
        (OVER_UNDER, 6, None, "red"),
        (OVER_UNDER, 7, None, "nobody"),
        (OVER_UNDER, 8, None, "blue"),
        (CRAPS, 7, None, "blue"),
        (CRAPS, 12, None, "red"),
        (CRAPS, 4, None, "again"),
        (CRAPS, 11, 4, "again"),
        (CRAPS, 4, 4, "blue"),
        (CRAPS, 7, 4, "red"),
    ],
)
def test_what_a_throw_makes_right(act, total, point, right):
    assert rules.throw_result(act, total, point) == right


def test_the_finale_pays_five_times_the_classic_points_and_then_ten_times():
    picks = [("blue", "blue"), ("red", "blue"), ("blue", "red"), ("red", "red")]
    assert [rules.pay_off(*each, 1) for each in picks] == [10, 10, 0, -10]
    assert [rules.pay_off(*each, 2) for each in picks] == [20, 20, 0, -20]


def test_no_star_is_made_or_lost_before_the_finale_but_the_last_pot(matches):
    for history in matches:
        unwon = next((at for at, each in enumerate(history[7::-1]) if each.winners), 8)
        assert sum(rules.totals(history[:8]).values()) == 12 * (8 - unwon)


def test_nobody_ever_has_fewer_than_no_stars(matches):
    assert min(min(rules.totals(each[:end]).values()) for each in matches for end in range(12)) == 0


def test_everyone_shoots_once_and_meets_everyone(matches):
    for history in matches:
        assert sorted(each.shooter for each in history[4:8]) == [*SEATS]
        assert len({frozenset(pair) for each in history[8:] for pair in each.pairs}) == 6


def test_the_top_seed_is_the_favourite_but_any_seed_can_win(matches):
    seeds = Counter(
        rules.best_first(rules.totals(history[:8])).index(winner)
        for history in matches
        for winner in rules.leaders(rules.totals(history))
    )
    assert 0.7 * len(matches) > seeds[0] > seeds[1] > seeds[2] > seeds[3] > 10


def test_the_winners_are_always_among_those_that_were_called_possible(matches):
    for *before, last in matches:
        for known in ({}, {1: last.choices[1]}, last.choices):
            possible = rules.possible_winners(rules.totals(before), last.pairs, known)
            assert rules.leaders(rules.totals([*before, last])) in possible


@pytest.mark.parametrize(
    ("character", "opponent", "picks"),
    [
        ("copycat", ["red", "blue"], ["blue", "red", "blue"]),
        ("grudge", ["red", "blue"], ["blue", "red", "red"]),
        ("gambler", ["red", "blue"], ["blue", "red", "red"]),
        ("backstabber", ["blue", "blue"], ["blue", "blue", "red"]),
    ],
)
def test_a_cat_plays_the_finale_in_character(character, opponent, picks):
    history, made = [], []
    for theirs in [*opponent, "blue"]:
        cats, coins = dict.fromkeys(SEATS, character), dict.fromkeys(SEATS, "red")
        made.append(rules.cat_choices(cats, [(1, 2)], history, coins)[1])
        history.append(Round(FINALE, {1: made[-1], 2: theirs}, dict.fromkeys(SEATS, 0)))
    assert made == picks


def test_every_award_is_true_of_the_match(matches):
    seen = Counter()
    for history in matches:
        pots, finale = history[:8], history[8:]
        steals = Counter(seat for each in finale for seat in SEATS if each.choices[seat] == "red")
        calls = Counter(seat for each in pots for seat in each.winners)
        for seat, award in awards.awards(history, people=(1, 2)).items():
            seen[award] += 1
            places = [rules.place(seat, rules.totals(each)) for each in (pots, history)]
            won = [rules.totals(finale)[each] for each in SEATS]
            assert {
                "Comeback star": places[0] - places[1] >= 2,
                "Lone wolf": any(each.winners == (seat,) for each in pots),
                "Master thief": steals[seat] == max(steals.values(), default=-1),
                "Hot hand": any(seat == each.shooter in each.winners for each in pots),
                "Fortune teller": calls[seat] == max(calls.values(), default=-1),
                "Most trusting": steals[seat] == min(steals[each] for each in SEATS) < 3,
                "Most robbed": any(seat in each.robbed for each in finale),
                "Front runner": places[0] == 1,
                "Strong finish": won[seat - 1] == max(won) > 0,
                "Good friend": steals[seat] <= 1,
                "Bit of a rascal": steals[seat] >= 2,
            }[award]
    assert len(seen) == 11


def test_one_person_wins_less_often_than_one_of_four():
    assert 0.1 < chances.of_a_prize(1) < 0.5 < 0.85 < chances.of_a_prize(4) < 1
