"""Selling bundles by button and by coin, taking them back, and what the books then say."""

import pytest

from kiosk.operator.notices import notices
from kiosk.reports.merge import merge
from kiosk.storage.errors import RecordsError
from tests.booth import FIGURES, words
from tests.stall.fair import export, operate, pay, report, save_report, start, takings
from tests.support.balance import imbalances


@pytest.fixture
def stall(build, tmp_path):
    def made(price="50p", bundle="3 for £1", pulses=5, folder=tmp_path / "data", **tables):
        credits = {"price": price, "bundle": bundle, "pulses": pulses}
        return build(folder=folder, credits=credits, **tables)

    return made


def till(booth):
    """Return the credits that are waiting, and this event's takings."""
    assert not imbalances(booth.books, booth.app.new_update().settings)
    return booth.credits, takings(booth.books.event)


def insert(booth, pulses):
    booth.press(*["coin"] * pulses)


def play(booth):
    start(booth)
    booth.throw(6, 6)
    booth.wait(70)


def take_back(booth, row="take-back"):
    """Take credits back, and return the money that the row said to hand back."""
    booth.press("service")
    booth.choose("credits")
    money = booth.rows[row]
    booth.choose(row)
    booth.press("service", "service")
    return money


@pytest.mark.parametrize(
    ("language", "signs"), [("en", {"50p a go", "3 for £1"}), ("de", {"3 für £1"})]
)
def test_the_sign_shows_both_prices(stall, language, signs):
    assert signs <= set(words(stall(bundle="3/£1", booth={"language": language})))


def test_the_attendant_sells_a_bundle_and_single_goes_never_make_one(stall):
    booth = stall()
    booth.press("bundle")
    assert (till(booth), booth.told) == ((3, "£1"), "Bundle added. Credits: 3")
    pay(booth, 2)
    assert (till(booth), booth.told) == ((5, "£2.00"), "Credit added. Credits: 5")
    operate(booth, "credits", "add-bundle")
    assert till(booth) == (8, "£3.00")


def test_without_a_bundle_its_button_says_so_and_books_nothing(stall):
    booth = stall(bundle="")
    booth.press("bundle")
    assert (till(booth), booth.told) == ((0, ""), "No bundle is on sale")


def test_coins_add_up_to_bundles_with_the_rest_left_over(stall):
    booth = stall()
    insert(booth, 5)
    assert (till(booth), booth.told) == ((1, "£0.50"), "Credits: 1. Add 50p to get 3 for £1!")
    insert(booth, 2)
    booth.restart()
    insert(booth, 3)
    assert (till(booth), booth.told) == ((3, "£1"), "Bundle added. Credits: 3")
    insert(booth, 17)
    assert till(booth) == (7, "£2.50")
    insert(booth, 3)
    assert till(booth) == (9, "£3")


def test_coins_reach_a_bundle_that_is_no_whole_number_of_goes(stall):
    booth = stall("30p", "4 for £1", pulses=3)
    insert(booth, 9)
    assert till(booth) == (3, "£0.90")
    insert(booth, 1)
    assert till(booth) == (4, "£1")


def test_coins_from_before_play_started_stay_single_goes(stall):
    booth = stall("50p", "5 for £1.50")
    insert(booth, 10)
    start(booth)
    insert(booth, 10)
    assert till(booth) == (3, "£2.00")
    insert(booth, 5)
    assert till(booth) == (6, "£2.50")


@pytest.mark.parametrize("between", ["the attendant", "a new event", "another price"])
def test_coins_make_a_bundle_only_with_coins_of_the_same_price_and_event(stall, between):
    booth = stall()
    if between == "the attendant":
        pay(booth, 1)
    elif between == "a new event":
        insert(booth, 5)
        operate(booth, "new-event", "keep")
    else:
        booth.change(credits={"price": "40p", "pulses": 4})
        insert(booth, 4)
        booth.change(credits={"price": "50p", "pulses": 5})
    insert(booth, 5)
    assert booth.credits == 2


def test_a_cheaper_bundle_takes_only_its_price_from_the_coins_that_are_in(stall):
    booth = stall(bundle="12 for £5")
    insert(booth, 27)
    booth.change(credits={"bundle": "3 for £1"})
    insert(booth, 1)
    assert till(booth) == (7, "£2.50")
    insert(booth, 2)
    assert till(booth) == (9, "£3")


@pytest.mark.parametrize(
    ("price", "bundle", "handed_back", "left"),
    [
        ("50p", "3 for £1", ["0p", "50p", "50p"], ["£1.00", "£0.50", ""]),
        ("40p", "3 for £1", ["20p", "40p", "40p"], ["£0.80", "£0.40", ""]),
        ("50p", "4 for 70p", ["0p", "0p", "20p", "50p"], ["£0.70", "£0.70", "£0.50", ""]),
        ("2 €", "3 für 5 €", ["1 €", "2 €", "2 €"], ["4 €", "2 €", ""]),
        ("1 ticket", "3 for 2 tickets", ["0 tickets", "1 ticket", "1 ticket"], ["", "", ""]),
    ],
)
def test_the_rest_of_a_bundle_costs_the_single_price_up_to_its_own(
    stall, price, bundle, handed_back, left
):
    booth = stall(price, bundle)
    booth.press("bundle")
    found = [(take_back(booth), till(booth)[1]) for _credit in left]
    assert found == list(zip(handed_back, left, strict=True))


def test_played_goes_are_repriced_as_they_were_sold_after_a_restart_and_a_new_event(stall):
    booth = stall()
    booth.press("bundle")
    play(booth)
    booth.change(credits={"price": "£2", "bundle": "3 for £5"})
    operate(booth, "new-event", "keep")
    booth.restart()
    assert take_back(booth, "take-back-bundle") == "50p • Event 1"
    booth.restart()
    assert (takings(booth.books.ledger(1)), till(booth)) == ("£0.50", (0, ""))


def test_a_go_that_is_given_back_returns_to_its_bundle(stall):
    booth = stall()
    pay(booth, 1)
    booth.press("bundle")
    play(booth)
    start(booth)
    booth.wait(70)
    assert till(booth) == (3, "£1.50")
    assert (take_back(booth, "take-back-bundle"), till(booth)) == ("£1", (0, "£0.50"))


def test_a_bundle_that_is_cleared_stays_in_its_event(stall):
    booth = stall()
    booth.press("bundle")
    play(booth)
    operate(booth, "new-event", "yes")
    assert (takings(booth.books.ledger(1)), till(booth)) == ("£1", (0, ""))


def test_a_bundle_cannot_be_spent_until_it_is_on_the_disk(stall):
    booth = stall()
    insert(booth, 9)
    booth.app.act(lambda update: booth.app.manager.pay(["coin"], update))
    assert booth.credits == 1
    booth.settle()
    assert booth.credits == 3


@pytest.mark.parametrize(
    ("price", "offered"),
    [
        ("50p", ["3 for £1", "4 for £1.50", "5 for £1.50", "5 for £2"]),
        ("$2", ["3 for $4", "3 for $5", "4 for $6", "5 for $6"]),
        ("0,50 €", ["3 for 1 €", "4 for 1,50 €", "5 for 1,50 €", "5 for 2 €"]),
        ("1 ticket", ["3 for 2 tickets", "4 for 3 tickets", "5 for 3 tickets", "5 for 4 tickets"]),
    ],
)
def test_the_buttons_offer_bundles_that_suit_the_price(stall, price, offered):
    booth = stall(price, "")
    booth.press("service")
    booth.choose("stall", "bundle")
    assert list(booth.labels.values())[:5] == ["None", *offered]
    booth.choose(offered[0])
    booth.restart()
    booth.press("bundle")
    assert booth.credits == 3


def test_the_files_bundle_is_offered_once_however_it_is_written(stall):
    booth = stall(bundle="3/100p")
    booth.press("service")
    booth.choose("stall", "bundle")
    assert list(booth.labels.values())[:3] == ["None", "3 for 100p", "4 for £1.50"]


@pytest.mark.parametrize("choice", [("price", "20p"), ("price", "$1"), ("preset", "party", "yes")])
def test_a_bundle_is_off_sale_while_it_does_not_suit_the_price(stall, choice):
    booth = stall()
    operate(booth, "stall", *choice)
    booth.press("bundle")
    assert (booth.credits, "3 for £1" in words(booth)) == (0, False)
    operate(booth, "stall", "preset", "school-fair", "yes")
    booth.press("bundle")
    assert till(booth) == (3, "£1")


def test_a_bundle_typed_as_the_price_gets_a_notice_and_is_never_booked_as_a_bundle(stall):
    booth = stall("3 for £1", "")
    [notice] = notices(booth.app.new_update())
    assert 'write bundle = "3 for £1", and set price to that of one go' in notice.details[0]
    pay(booth, 3)
    assert till(booth) == (3, "")
    assert "3 for £1 a go" not in words(booth)


def test_the_text_the_page_and_a_merge_agree(stall, tmp_path):
    exports = []
    for name in "ab":
        booth = stall(bundle="7 for £2", folder=tmp_path / name)
        pay(booth, 1)
        booth.press("bundle", "bundle")
        if name == "b":
            take_back(booth)
        exports.append(export(tmp_path / name, tmp_path / f"{name}.csv"))
    text = report(tmp_path / "a")
    assert "Paid credits: 15 (at 50p: 1, in bundles of 7 for £2: 14)" in text
    assert "Takings: £4.50" in text
    page = save_report(tmp_path / "b", tmp_path, FIGURES)[0].read_text(encoding="utf-8")
    assert all(f"Bundles of {goes} for £2: 1" in page for goes in (6, 7))
    assert "1,takings,,£,4.50" in exports[1].read_text(encoding="utf-8")
    assert merge(exports, FIGURES).events[0].takings == "£9.00"


def test_an_export_with_part_of_a_bundle_is_refused(stall, tmp_path):
    stall().press("bundle")
    path = export(tmp_path / "data", tmp_path / "a.csv")
    path.write_bytes(path.read_bytes().replace("£1,3".encode(), "£1,4".encode()))
    with pytest.raises(RecordsError, match="not a number of bundles"):
        merge([path], FIGURES)
