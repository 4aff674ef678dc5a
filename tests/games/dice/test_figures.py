"""The counts of each bet's wins and losses, and the chances that they are charted against."""

from fractions import Fraction

import pytest

from kiosk.games.craps import figures as craps
from kiosk.games.craps import rules, spots
from kiosk.games.over_under import figures as over_under


def bars(game, booth, chart=0):
    return {bar.label: bar[1:] for bar in game.figures(booth.books.event).charts[chart].bars}


def test_each_over_under_bet_counts_once_even_across_a_restart(build, tmp_path):
    booth = build(folder=tmp_path)
    booth.start("over-under")
    booth.bet("under", 10)
    booth.throw(1, 2)
    booth.press("roll")
    booth.bet("seven", 10)
    booth.land(6, 6)
    booth.restart()
    booth.settle()
    assert bars(over_under, booth) == {
        "Under": (1, 1, Fraction(15, 36)),
        "Seven": (0, 1, Fraction(6, 36)),
    }


def test_craps_bets_count_by_kind_and_number(booth):
    booth.start("craps")
    booth.throw(2, 2)
    for spot, amount in (("odds", 10), ("come", 10), ("field", 10), ("place-6", 12)):
        booth.bet(spot, amount)
    booth.throw(3, 3)
    booth.throw(3, 4)
    assert bars(craps, booth) == {
        "Pass line": (0, 1, Fraction(244, 495)),
        "Come": (0, 1, Fraction(244, 495)),
        "Field": (0, 1, Fraction(16, 36)),
        "Place 6": (1, 2, Fraction(5, 11)),
        "Odds on 4": (0, 1, Fraction(1, 3)),
    }
    assert bars(craps, booth, 1) == {
        "Pass line, point 4": (0, 1, Fraction(1, 3)),
        "Come, point 6": (0, 1, Fraction(5, 11)),
    }


def test_a_push_is_left_out_and_odds_against_a_point_have_their_own_chance(booth):
    booth.start("craps")
    booth.bet("dont-pass", 10)
    booth.throw(6, 6)
    assert not craps.figures(booth.books.event).charts
    booth.throw(5, 5)
    booth.bet("odds", 10)
    booth.throw(3, 4)
    assert bars(craps, booth) == {
        "Don’t Pass": (1, 1, Fraction(949, 1925)),
        "Odds against 10": (1, 1, Fraction(2, 3)),
    }


def test_a_hardway_is_counted_by_its_faces(build):
    booth = build(table={"craps": "full"})
    booth.start("craps")
    booth.bet("hard-6", 1)
    booth.throw(3, 3)
    booth.throw(4, 2)
    name = "hard-6 wins on 3+3 and loses on 1+5 2+4 7"
    rows = set(craps.figures(booth.books.event).rows)
    assert {("bets won", "craps", name, 1), ("bets lost", "craps", name, 1)} <= rows
    assert ("bets won", "craps", "pass wins on 6 and loses on 7", 1) in rows
    assert bars(craps, booth, 2) == {"Hard 6": (1, 2, Fraction(1, 11))}


def test_the_full_tables_other_bets_are_charted(build):
    booth = build(table={"craps": "full", "starting_bank": 1000})
    booth.start("craps")
    booth.throw(2, 2)
    booth.bet("come", 10)
    booth.bet("dont-come", 10)
    booth.throw(4, 5)
    bets = {"come-odds-9": 10, "dont-come-odds-9": 12, "hard-10": 1, "any-seven": 1, "yo": 1}
    for spot, amount in (bets | {"buy-5": 20, "lay-8": 24}).items():
        booth.bet(spot, amount)
    booth.throw(3, 4)
    assert bars(craps, booth)["Don’t Come"] == (1, 1, Fraction(949, 1925))
    assert bars(craps, booth, 1)["Don’t Come, point 9"] == (1, 1, Fraction(3, 5))
    assert bars(craps, booth, 2) == {
        "Come odds 9": (0, 1, Fraction(2, 5)),
        "Don’t Come odds 9": (1, 1, Fraction(3, 5)),
        "Buy 5": (0, 1, Fraction(2, 5)),
        "Lay 8": (1, 1, Fraction(6, 11)),
        "Hard 10": (0, 1, Fraction(1, 9)),
        "Any seven": (1, 1, Fraction(1, 6)),
        "Yo": (0, 1, Fraction(1, 18)),
    }


@pytest.mark.parametrize("spot", spots.LINE)
def test_the_lines_chances_are_those_of_the_rules(spot):
    def chance(point):
        won = lost = Fraction()
        for total in (first + second for first in range(1, 7) for second in range(1, 7)):
            if decisions := rules.decide({spot: 1}, total, point):
                won, lost = won + (decisions[0].won > 0), lost + (decisions[0].won < 0)
            elif point is None:
                won, lost = won + chance(total), lost + 1 - chance(total)
        return won / (won + lost)

    assert craps._LINES[spot][1] == chance(None)
