"""Selling, undoing, handing over and restocking from a phone, each exactly once."""

from collections import Counter
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.core import replace
from kiosk.operator import actions
from kiosk.protocol.requests import HandOver, Restock, Sell, UndoSale
from kiosk.stall import prizes
from kiosk.stall.prizes import Win
from kiosk.storage.changes import MOST_RECEIPTS, Changes, Receipt
from tests.booth import Booth
from tests.support.disk import failing_writes, stalled_writes
from tests.support.phone import Caller

ONE, THREE = Sell("50p"), Sell("£1", 3)
PAID = {"credits": {"price": "50p", "bundle": "3 for £1"}}
PRIZED = {"prizes": {"stock": 5, "name": "Teddy", "cash_out": 105}}
TEDDY = Win("over-under", 2, 110, 0, "Teddy")


def leave_a_prize(booth):
    booth.app.act(lambda update: prizes.award(TEDDY, update))


@pytest.mark.parametrize(("sale", "button"), [(ONE, "credit"), (THREE, "bundle")])
def test_a_sale_shows_and_sounds_as_the_attendants_button_does(build, sale, button):
    by_button, by_phone = build(**PAID), build(**PAID)
    by_button.tap(button)
    assert Caller(by_phone).ask(sale).done
    by_phone.wait(by_button.clock)
    assert by_phone.state() == by_button.state()
    assert by_phone.app.manager.till.message == by_button.app.manager.till.message


def test_undoing_takes_back_the_whole_of_the_last_sale_and_no_other(build):
    caller = Caller(booth := build(**PAID))
    caller.ask(ONE)
    earlier = UndoSale(caller.sees.last_sale.credit)
    caller.ask(THREE)
    booth.app.act(lambda update: actions.add_credit(update, paid=False))
    assert not caller.ask(earlier).done
    assert caller.sees.takings == "£1.50"
    last = UndoSale(caller.sees.last_sale.credit)
    assert caller.ask(last).text == "Undone. Hand back £1."
    assert not caller.ask(last).done
    assert (caller.sees.takings, caller.sees.credits) == ("£0.50", 2)


def test_nothing_is_sold_at_an_old_price_or_for_an_unpaired_phone(build):
    caller = Caller(booth := build(**PAID))
    assert caller.ask(Sell("20p")).text == "Not sold: the prices have changed."
    assert not caller.send(caller.request(ONE, phone="another key")).done
    caller.requests.take(caller.request(ONE))
    booth.app.act(actions.unpair_phones)
    assert [answer.text for answer in caller.answers()] == ["This phone is not paired."]
    assert not booth.books.waiting


def test_receipts_are_bounded_and_a_request_that_may_have_lost_its_own_is_refused(build):
    caller = Caller(booth := build(**PAID))
    caller.send(sale := caller.request(ONE))
    others = [Receipt(number + 2, f"other-{number}", True, "") for number in range(MOST_RECEIPTS)]
    booth.store.record(Changes(receipts=tuple(others[:-1])))
    assert caller.send(sale).done
    booth.store.record(Changes(receipts=(others[-1],)))
    assert "too old" in caller.send(sale).text
    assert (len(booth.books.changes.receipts), len(booth.books.waiting)) == (MOST_RECEIPTS, 1)


@pytest.mark.slow
@settings(max_examples=20)
@given(st.lists(st.lists(st.integers(0, 5), min_size=1, max_size=4), max_size=5))
def test_each_request_has_one_effect_however_often_it_arrives(bursts):
    booth = Booth(**PAID, **PRIZED)
    caller = Caller(booth)
    requests = [caller.request(action) for action in (ONE, THREE, Restock(0, "Teddy", 4)) * 2]
    for burst in bursts:
        for index in burst:
            caller.requests.take(requests[index])
        assert [answer.done for answer in caller.answers()] == [True] * len({*burst})
    kinds = Counter(index % 3 for index in {index for burst in bursts for index in burst})
    assert caller.sees.credits == kinds[0] + 3 * kinds[1]
    assert caller.sees.stock[0].left == 5 + 4 * kinds[2]
    booth.close()


@pytest.mark.slow
def test_a_repeat_after_a_restart_gets_the_same_answer_and_does_nothing(build, tmp_path):
    caller = Caller(booth := build(folder=tmp_path, **PAID, **PRIZED))
    for _twice in range(2):
        caller.ask(ONE)
        leave_a_prize(booth)
    undo, hand_over = UndoSale(caller.sees.last_sale.credit), HandOver(caller.sees.unclaimed[0].id)
    requests = [*map(caller.request, (undo, THREE, hand_over, Restock(0, "Teddy", 10)))]
    texts, before = [caller.send(request).text for request in requests], caller.sees
    booth.restart()
    caller = Caller(booth)
    assert [caller.send(request).text for request in requests] == texts
    assert caller.sees == before
    assert (before.credits, before.stock[0].left, before.given) == (4, 13, ((1, "Teddy"),))


@pytest.mark.slow
def test_a_sale_is_answered_once_it_is_on_the_disk_with_its_receipt(build, tmp_path):
    caller = Caller(booth := build(folder=tmp_path, **PAID))
    with (
        stalled_writes(booth),
        patch.object(booth.store, "record", wraps=booth.store.record) as spy,
    ):
        caller.requests.take(sale := caller.request(ONE))
        assert caller.answers() == []
        caller.requests.take(sale)
        assert caller.answers() == []
    [together] = (call.args for call in spy.call_args_list if any(it.rows for it in call.args))
    assert [receipt.id for each in together for receipt in each.receipts] == [sale.id]
    assert [answer.done for answer in caller.answers()] == [True]


@pytest.mark.slow
def test_a_full_disk_is_named_and_then_stops_sales(build, tmp_path):
    caller = Caller(build(folder=tmp_path, **PAID))
    caller.answers()
    with failing_writes():
        assert caller.ask(ONE).details == ("The records are not being saved: the disk is full.",)
        assert caller.ask(ONE).text == "Not sold: the disk is full."


def test_a_fault_after_a_sale_does_not_let_a_retry_sell_again(build, forgiving_kiosk):
    caller = Caller(booth := build(**PAID))
    sale = caller.request(ONE)
    with patch.object(booth.app.manager, "_reset_idle", side_effect=[KeyError, None, None, None]):
        assert not caller.send(sale).done
    caller.send(sale)
    assert len(booth.books.waiting) == 1


def test_two_phones_cannot_both_hand_over_one_of_two_equal_prizes(build):
    caller = Caller(booth := build(**PRIZED))
    for _twice in range(2):
        leave_a_prize(booth)
    first, second = (HandOver(prize.id) for prize in caller.sees.unclaimed)
    assert caller.ask(first).text == "Prize number 1"
    assert not caller.ask(first).done
    assert caller.ask(replace(second, release=True)).done
    assert (caller.sees.unclaimed, caller.sees.stock[0].left) == ((), 4)


@pytest.mark.slow
def test_a_prize_is_not_offered_while_its_winner_can_claim_it(build):
    caller = Caller(booth := build(**PRIZED))
    booth.win()
    booth.press("roll")
    assert (booth.screen, len(booth.unclaimed), caller.sees.unclaimed) == ("prize", 1, ())
    booth.wait(90)
    assert [(it.title, it.player) for it in caller.sees.unclaimed] == [("Teddy", "Bear")]


@pytest.mark.slow
def test_undoing_a_sale_under_shaken_dice_gives_no_free_go(build):
    caller = Caller(booth := build(booth={"quick": True, "games": ["over-under"]}, **PAID))
    caller.ask(ONE)
    booth.settle()
    booth.edge("roll", down=True)
    assert booth.phase == "shaking"
    assert caller.ask(UndoSale(caller.sees.last_sale.credit)).done
    booth.edge("roll", down=False)
    assert caller.sees.goes == 0
