"""Every text that asks for money asks for what is still owed."""

import pytest

from kiosk.screens.rematch.offer import TO_PAY
from kiosk.settings.price import parse
from kiosk.stall import asking
from tests.booth import words
from tests.screens.test_layout import faults_in, texts_of
from tests.screens.test_rematch import ONE_ROUND, to_podium
from tests.stall.fair import pay, start

ACCEPTOR = {"price": "50p", "pin": 4, "pulses": 5}
QUICK = {"quick": True, "games": ("over-under",)}


def coins(booth, count):
    booth.press(*["coin"] * count)


@pytest.mark.parametrize(
    ("credits", "pulses", "told"),
    [
        (ACCEPTOR, 0, "Insert £1 for 2 players"),
        (ACCEPTOR, 3, "Insert 70p more for 2 players"),
        (ACCEPTOR | {"bundle": "2 for 80p"}, 3, "Insert 50p more for 2 players"),
        (ACCEPTOR | {"price": "50 Rp."}, 0, "Insert CHF\xa01 for 2 players"),
        (
            ACCEPTOR | {"price": "80 Rp.", "pulses": 8, "bundle": "3 für Fr. 1.20"},
            3,
            "Insert 90\xa0Rp. more for 2 players",
        ),
        ({"price": "50p"}, 0, "Pay £1 to the attendant for 2 players"),
        ({"price": "50p", "bundle": "3 for 90p"}, 0, "Pay 90p to the attendant for 2 players"),
        ({"price": "1 ticket"}, 0, "Pay 2 tickets to the attendant for 2 players"),
        ({"price": "1 Marke"}, 0, "Pay 2 × 1 Marke to the attendant for 2 players"),
    ],
)
def test_two_players_are_asked_for_one_sum(build, credits, pulses, told):
    booth = build(credits=credits, cabinet={"stations": 1})
    booth.press("roll")
    coins(booth, pulses)
    booth.choose("split-or-steal")
    booth.tap("p1.blue")
    assert booth.told == told


def test_an_unpaid_rules_page_says_what_to_pay_before_anyone_presses(build):
    booth = build(credits=ACCEPTOR, size=(480, 320))
    booth.press("roll")
    booth.choose("over-under")
    booth.wait(5)
    assert "Insert 50p to play" in words(booth)
    coins(booth, 5)
    booth.wait(5)
    assert "Insert 50p to play" not in words(booth)


@pytest.mark.parametrize("offer", ["", "3 for £1", "2 for 60p", "4 for £1.30"])
@pytest.mark.parametrize("before", [0, 3, 5, 8, 12])
@pytest.mark.parametrize("lacking", [1, 2, 4])
def test_the_sum_is_the_fewest_coins_that_give_the_credits(build, offer, before, lacking):
    booth = build(credits=ACCEPTOR | {"bundle": offer})
    coins(booth, before)
    asked, wanted = asking.to_play(lacking, booth.app.new_update()), booth.credits + lacking
    pence = 0
    while booth.credits < wanted:
        booth.press("coin")
        pence += 10
    assert parse(asked.split()[1]).value * 100 == pence


def test_a_free_seat_asks_for_the_rest_on_the_rules_page_and_at_the_table(build):
    booth = build(credits=ACCEPTOR)
    coins(booth, 3)
    booth.choose("over-under")
    assert "20p more to join" in words(booth)
    coins(booth, 3)
    booth.press("p1.red", "roll")
    assert (booth.screen, "40p more to join" in words(booth)) == ("play", True)


def test_a_rematch_asks_for_the_rest(build):
    booth = build(booth=ONE_ROUND, credits=ACCEPTOR)
    pay(booth, 3)
    start(booth, seats=(1, 2))
    coins(booth, 3)
    to_podium(booth, winner=0)
    booth.tap("p1.red")
    booth.tap("p2.red")
    assert booth.told == "Insert 20p more to play"
    booth.tap("service")
    booth.choose("credits", "take-back")
    while booth.screen == "service":
        booth.tap("service")
    booth.wait(TO_PAY + 3)
    assert (booth.screen, "20p more to join" in words(booth)) == ("rematch", True)


def test_a_quick_table_shows_the_coins_and_asks_for_the_rest(build):
    booth = build(booth=QUICK, credits=ACCEPTOR)
    coins(booth, 3)
    assert {"30p paid", "Insert 20p more to play", "70p more for 2 players"} <= set(words(booth))


def test_the_coin_that_makes_a_credit_ends_the_request(build):
    booth = build(booth=QUICK, credits=ACCEPTOR)
    coins(booth, 4)
    booth.tap("roll")
    till, update = booth.app.manager.till, booth.app.new_update()
    till.take("coin", update)
    assert till.told(update) == ""


def test_words_after_the_price_are_not_repeated(build):
    booth = build(credits=ACCEPTOR | {"price": "£1 a go"})
    booth.press("roll", "roll", "roll")
    assert {"£1 a go", "£1 to join", "Insert £1 to play"} <= set(words(booth))


@pytest.mark.sweep
@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])
@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (720, 1280)])
@pytest.mark.parametrize("pin", [4, None])
@pytest.mark.parametrize("quick", [True, False])
def test_the_requests_fit(build, language, size, pin, quick):
    booth = build(
        size=size,
        booth={"language": language, "quick": quick},
        cabinet={"stations": 4},
        credits={"price": "CHF 12.50", "bundle": "3 for CHF 25", "pin": pin, "pulses": 5},
    )
    booth.press("coin")
    booth.choose("over-under")
    for button, pulses in (("roll", 0), ("p1.red", 5), ("p2.red", 0)):
        coins(booth, pulses)
        booth.tap(button)
        texts = texts_of(booth.frame(), overlay=False)
        assert list(faults_in(texts, booth.presenter.display.stage)) == []
