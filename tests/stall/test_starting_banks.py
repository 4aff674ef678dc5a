"""Scores and points that were made from different starting banks compare as multiples of those."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.contest.contest import NO_CONTEST
from kiosk.games.registry import game_named
from kiosk.operator.leftovers import leftovers
from kiosk.reports import csv_file, merge, page, report
from kiosk.storage.books import ranked
from kiosk.storage.changes import NEW_EVENT, Score, put_score
from kiosk.storage.tables import SCORES_READ
from kiosk.web.board.parts import Parts
from kiosk.web.hub import Hub
from tests.booth import FIGURES, settings_with, words
from tests.support.contest import go, guest
from tests.support.guests import guest_booth, show

BANKS = st.sampled_from([1, 20, 50, 100, 200, 500]) | st.integers(1, 10**6)


def win(booth, bank, profit, name=None):
    """Play a go from this bank to its end, and wait for attract."""
    booth.change(table={"starting_bank": bank})
    booth.start("over-under")
    if name:
        show(booth, name)
    booth.bet("under", profit)
    booth.throw(1, 2)
    booth.press("p1.red")
    booth.wait(200)


def amounts(booth):
    return [amount for _initials, amount in booth.high_scores()]


def points(contest):
    return [(it.place, it.guest.name, it.points) for it in contest.standings(settings_with())]


@pytest.mark.parametrize("order", [1, -1])
def test_a_small_bank_that_grew_more_is_ahead_in_the_table_and_the_standings(
    build, tmp_path, order
):
    booth = guest_booth(build=build, folder=tmp_path)
    for each in [(100, 50, "Ace"), (500, 100, "Top Hat")][::order]:
        win(booth, *each)
    for _start in range(2):
        assert amounts(booth) == [750, 600]
        assert points(booth.app.new_update().contest) == [(1, "Ace", 750), (2, "Top Hat", 600)]
        booth.restart()


def test_scores_from_one_bank_stay_as_they_were_made_whatever_the_setting(build):
    win(booth := build(), 100, 50)
    booth.change(table={"starting_bank": 500})
    assert amounts(booth) == [150]


def test_what_there_is_to_beat_is_in_the_players_own_bank(build):
    win(booth := guest_booth(build=build), 500, 100, "Top Hat")
    booth.change(table={"starting_bank": 100})
    booth.press("service", "service")
    assert any("$120" in text for text in words(booth))
    booth.start("over-under")
    show(booth, "Ace")
    assert "Beat 120 to pass Top Hat" in booth.told
    booth.change(table={"starting_bank": 1000})
    assert "To beat: $120" in words(booth)


def test_a_small_bank_can_make_a_full_table_which_then_says_what_it_is_scaled_to(build):
    booth = build()
    booth.store.record(*(put_score(Score(str(at), "over-under", 600, "", 500)) for at in range(10)))
    booth.win(25)
    booth.press("roll")
    booth.sign("ANN")
    assert booth.scores[0] == ["ANN", 625]
    assert "As if everyone had started with $500" in words(booth)


def test_the_table_of_all_time_is_in_this_events_bank(build):
    win(booth := build(), 500, 100)
    booth.app.act(lambda update: update.record(NEW_EVENT))
    booth.change(table={"starting_bank": 100})
    booth.win(10)
    booth.press("roll")
    booth.sign("ANN")
    assert [text for text in words(booth) if text.startswith("$")] == ["$110", "$120", "$110"]
    booth.press("service")
    booth.choose("remove-score")
    assert [value for value in booth.rows.values() if "$" in value] == ["$110", "$120"]


def test_the_scores_of_a_game_that_has_no_bank_are_not_scaled(build, monkeypatch):
    monkeypatch.setattr(game_named("over-under"), "has_bank", classmethod(lambda _cls: False))
    win(booth := build(), 100, 50)
    win(booth, 500, 100)
    assert amounts(booth) == [600, 150]


def test_a_dice_game_with_its_own_way_to_a_prize_is_scaled_too(build, monkeypatch):
    monkeypatch.setattr(game_named("over-under"), "earns_prize", lambda *_arguments: False)
    win(booth := build(), 100, 50)
    win(booth, 500, 100)
    assert amounts(booth) == [750, 600]


def test_a_score_that_passes_those_of_an_earlier_version_is_signed(build):
    booth = build()
    old = (Score(str(at), "over-under", 600) for at in range(10))
    booth.store.record(*map(put_score, old), put_score(Score("new", "over-under", 510, "", 500)))
    booth.start("over-under")
    assert "To beat: $120" in words(booth)
    booth.win(25)
    booth.press("roll")
    assert (booth.screen, amounts(booth)[:2]) == ("initials", [625, 600])


def test_a_leftover_prize_shows_the_score_that_the_winners_podium_did(build):
    win(booth := build(prizes={"stock": 1, "cash_out": 1000}), 100, 50)
    booth.app.sources.replace("other", (), (Score("theirs", "over-under", 600, "", 500),))
    assert [each.score.amount for each in leftovers(booth.app.new_update())] == [750]


def test_the_best_score_is_read_back_though_many_are_larger(build, tmp_path):
    booth = build(folder=tmp_path)
    larger = (Score(str(at), "over-under", 600, "", 500) for at in range(SCORES_READ))
    booth.store.record(
        *map(put_score, larger), put_score(Score("best", "over-under", 150, "", 100))
    )
    booth.restart()
    assert amounts(booth)[:2] == [750, 600]


def test_linked_and_merged_cabinets_with_different_banks_agree(build, tmp_path):
    booths, files = [], []
    for each in [(100, 50, "Ace"), (500, 100, "Top Hat")]:
        booths.append(booth := guest_booth(build=build, folder=tmp_path / each[2]))
        win(booth, *each)
        booth.store.flush(30)
        files.append(tmp_path / f"{each[2]}.csv")
        files[-1].write_bytes(csv_file.file_bytes(report.read(tmp_path / each[2], FIGURES)))
    for booth, other in (booths, booths[::-1]):
        booth.app.sources.replace("other", other.books.contest_rows, other.books.event.scores)
        ctx = booth.app.new_update()
        assert [score.amount for score in ctx.whole_event.scores] == [750, 600]
        assert points(ctx.contest) == [(1, "Ace", 750), (2, "Top Hat", 600)]
    [merged] = merge.merge(files, FIGURES).events
    assert [entry.amount for entry in merged.scores["over-under"]] == [750, 600]
    assert [row.points for row in merged.guests.standings] == [750, 600]


@pytest.mark.parametrize("guests", [False, True])
@pytest.mark.parametrize("first", [100, 500])
def test_the_board_and_the_report_say_so_if_they_are_scaled(build, tmp_path, first, guests):
    booth = guest_booth(build=build, folder=tmp_path) if guests else build(folder=tmp_path)
    for bank, name in [(first, "Ace"), (500, "Top Hat")]:
        win(booth, bank, 50, guests and name)
    booth.store.flush(30)
    (hub := Hub(tmp_path, None)).books = booth.books
    hub.sources.follow(booth.books)
    heading = Parts(hub).current()["heading"].html
    assert ("As if everyone had started with $500" in heading) == (first == 100)
    own = report.read(tmp_path, FIGURES)
    (file := tmp_path / "own.csv").write_bytes(csv_file.file_bytes(own))
    for each in (own, merge.merge([file], FIGURES)):
        notes = page.html(each, booth.settings.booth).count("As if everyone had started with 500")
        assert notes == (first == 100) * (1 + guests)


@given(st.lists(st.lists(st.integers(0, 9), min_size=1, max_size=5), max_size=6), BANKS, BANKS)
def test_a_go_from_another_bank_leaves_the_others_in_their_places(goes, first, second):
    rows = [guest(f"Guest {at}") for at in range(len(goes))]
    rows += [go(f"Guest {at}", it, start=first) for at, own in enumerate(goes) for it in own]
    before = NO_CONTEST.after(rows)
    after = before.after([guest("Late"), go("Late", 0, start=second)])
    standings = after.standings(settings_with())
    assert [row[:2] for row in points(after)[:-1]] == [row[:2] for row in points(before)]
    assert all(sum(row.best) == row.points for row in standings)


@given(st.integers(0, 10**7), BANKS, BANKS)
def test_beating_a_scaled_score_beats_it_in_the_table_and_matching_it_does_not(amount, start, own):
    top = Score("top", "craps", amount, "", start)
    beat = top.scaled_to(own).amount
    for more, first in enumerate(["top", "new"]):
        assert ranked([top, Score("new", "craps", beat + more, "", own)])[0].id == first


def test_an_earlier_versions_go_is_not_scaled_with_its_guests_later_one():
    rows = guest("Ace"), guest("Top Hat"), go("Ace", 900), go("Ace", 120, start=100)
    before = NO_CONTEST.after(rows)
    assert points(before) == [(1, "Ace", 1020)]
    after = before.after([late := go("Top Hat", 600, start=500)])
    assert points(after) == [(1, "Ace", 1500), (2, "Top Hat", 600)]
    assert points(after.after([], less=[late])) == points(before)
