"""Paying tickets, as guests and the operator meet it, through mock pins."""

import random
from unittest.mock import PropertyMock, patch

import pytest

from kiosk.reports import csv_file, plain_text, report
from kiosk.runtime.payout import AHEAD, DISK_PATIENCE
from kiosk.stall import tickets
from kiosk.storage.store import Store
from tests.booth import FIGURES, Booth, words
from tests.support.dispenser import ENABLE, NOTCH, WIRES, Mechanism, TicketBooth


@pytest.fixture
def open_booth(tmp_path):
    booths = []

    def start(**options):
        booths.append(TicketBooth(folder=tmp_path, **options))
        return booths[-1]

    yield start
    booths[-1].close()


def claim(booth):
    booth.reach_the_claim()
    booth.tap("roll")


def run_dry(open_booth):
    """Return a booth whose stack ran out two tickets into a prize of five."""
    booth = open_booth(mechanism=Mechanism(stack=2))
    claim(booth)
    booth.wait(5)
    return booth


def owe(booth, count):
    booth.app.act(lambda update: tickets.earn(count, update))
    booth.store.flush()


def tally(booth):
    return tickets.tally(booth.books.event)


def cut_the_power(booth):
    """Restart, losing whatever has not been passed to the disk."""
    with patch.object(Store, "record"):
        booth.close()
    booth.__init__(**booth._options)


def test_a_claim_pays_its_tickets_and_tells_the_winner(open_booth):
    booth = open_booth()
    booth.reach_the_claim()
    assert "Press Roll for your tickets: 5" in words(booth)
    assert booth.mechanism.out == 0
    booth.tap("roll")
    booth.wait(0.55)
    assert "Here come your tickets: 2 of 5" in words(booth)
    booth.wait(4)
    assert "Take your tickets: 5" in words(booth)
    assert (booth.mechanism.out, booth.tickets_owed, booth.notices) == (5, 0, [])
    assert not booth.running


def test_the_next_claim_waits_until_the_tickets_are_out(open_booth):
    booth = open_booth(tickets=WIRES | {"per_prize": 24})
    claim(booth)
    booth.wait(5)
    assert booth.controls == {}
    booth.wait(2)
    assert (booth.mechanism.out, list(booth.controls)) == (24, ["roll"])


@pytest.mark.parametrize(("bet", "paid"), [(1, 2), (10, 0), (50, 7), (0, 1)])
def test_each_size_and_the_consolation_pay_their_own_number(open_booth, bet, paid):
    booth = open_booth(
        prizes={"cash_out": (101, 110, 150), "stock": (5, 5, 5), "consolation": "Ticket"},
        tickets=WIRES | {"per_prize": (2, 0, 7), "per_consolation": 1},
    )
    booth.start("over-under")
    booth.bet("under", bet or 5)
    booth.throw(*(1, 2) if bet else (6, 5))
    booth.press("p1.red")
    while booth.screen != "prize":
        booth.press("roll")
    booth.press("roll")
    booth.wait(3)
    assert (booth.mechanism.out, booth.tickets_owed) == (paid, 0)


def test_an_empty_stack_leaves_tickets_owed_until_the_operator_has_refilled_it(open_booth):
    booth = run_dry(open_booth)
    assert (booth.tickets_owed, booth.notices, booth.running) == (3, ["Tickets owed: 3"], False)
    assert "Tickets still to come: 3. Call the attendant." in words(booth)
    assert "roll" in booth.controls
    booth.mechanism.refill()
    booth.restart()
    booth.wait(3)
    assert (booth.mechanism.out, booth.tickets_owed) == (2, 3)
    booth.press("service")
    booth.choose("tickets")
    assert "empty" in booth.note
    booth.choose("pay")
    booth.wait(2)
    assert (booth.mechanism.out, tally(booth), booth.notices) == (5, (5, 0, 0, 0), [])


def test_a_later_winner_is_owed_theirs_and_is_not_paid_anothers(open_booth):
    booth = run_dry(open_booth)
    booth.mechanism.refill()
    claim(booth)
    booth.wait(3)
    assert (booth.mechanism.out, booth.tickets_owed) == (2, 8)
    assert "Tickets still to come: 5. Call the attendant." in words(booth)


def test_a_test_ticket_pays_nothing_that_is_owed(open_booth):
    booth = run_dry(open_booth)
    booth.mechanism.refill()
    booth.press("service")
    booth.choose("tickets", "test")
    booth.wait(2)
    assert (booth.mechanism.out, tally(booth)) == (3, (2, 3, 0, 1))


def test_a_failed_test_is_a_notice_but_the_next_prize_is_still_tried(open_booth):
    booth = open_booth()
    booth.mechanism.unplugged = True
    booth.press("service")
    booth.choose("tickets", "test")
    booth.wait(2)
    assert "jam" in booth.note
    assert (booth.notices, booth.running) == (["The ticket dispenser has stopped"], False)
    booth.mechanism.unplugged = False
    claim(booth)
    booth.wait(2)
    assert (tally(booth), booth.notices) == ((5, 0, 0, 0), [])


def test_the_operator_can_stop_a_payment_and_write_off_the_rest(open_booth):
    booth = open_booth()
    booth.press("service")
    booth.choose("tickets")
    owe(booth, 50)
    booth.wait(1)
    booth.choose("pay")
    paid = booth.mechanism.out
    assert not booth.running
    booth.choose("write-off", "yes")
    assert (tally(booth), booth.notices) == ((paid, 0, 50 - paid, 0), [])


def test_tickets_owed_are_carried_into_a_new_event_and_reported(open_booth, tmp_path):
    booth = run_dry(open_booth)
    booth.press("service")
    booth.choose("new-event", "end-game", "yes")
    booth.wait(2)
    assert (booth.tickets_owed, tickets.stopped(booth.books)) == (3, "empty")
    found = report.read(tmp_path, FIGURES)
    rows = [row for row in csv_file.write(found).splitlines() if "ticket" in row]
    assert rows == ["1,tickets paid,,,2", "2,tickets owed,,,3"]
    assert "Tickets paid: 2\nTickets owed: 3" in plain_text.text(found)


@pytest.mark.parametrize("seed", range(3))
def test_a_power_cut_never_costs_a_ticket_and_repeats_only_a_few(open_booth, seed):
    booth, rng = open_booth(), random.Random(seed)
    owe(booth, 10)
    booth.wait(rng.uniform(0.3, 1.5))
    with (
        patch.object(Store, "pending", PropertyMock(return_value=True), create=True),
        patch.object(Store, "flush"),
        patch.object(Store, "record"),
    ):
        booth.wait(rng.uniform(0.2, 1.5))
    cut_the_power(booth)
    booth.wait(4)
    assert 10 < booth.mechanism.out <= 10 + AHEAD
    assert booth.tickets_owed == 0


def test_a_kiosk_that_keeps_dying_stops_paying_by_itself(open_booth):
    booth = open_booth()
    owe(booth, 100)
    for _ in range(tickets.MOST_RESUMES + 1):
        booth.wait(0.3)
        assert booth.running
        cut_the_power(booth)
    booth.wait(1)
    assert (booth.running, tickets.stopped(booth.books)) == (False, "held")


def test_a_hung_loop_lets_only_a_few_tickets_out(open_booth):
    booth = open_booth()
    owe(booth, 100)
    booth.app.step()
    for _ in range(500):
        booth.now += 0.01
        booth.mechanism.run(booth.board, 10)
    assert (booth.mechanism.out, booth.running) == (AHEAD, False)


def test_nothing_is_paid_that_the_disk_cannot_record(open_booth):
    booth = open_booth()
    with patch.object(Store, "trouble", PropertyMock(return_value="full"), create=True):
        claim(booth)
        booth.wait(2)
    assert (booth.mechanism.out, booth.tickets_owed) == (0, 5)
    assert tickets.stopped(booth.books) == "disk"


@pytest.mark.parametrize(("seconds", "paid"), [(10, 5), (DISK_PATIENCE + 2, 0)])
def test_a_slow_disk_only_delays_the_tickets_unless_it_goes_on(open_booth, seconds, paid):
    booth = open_booth()
    with patch.object(Store, "trouble", PropertyMock(return_value="failed"), create=True):
        owe(booth, 5)
        booth.wait(seconds)
        assert booth.mechanism.out == 0
    booth.wait(3)
    assert (booth.mechanism.out, booth.tickets_owed) == (paid, 5 - paid)


def test_learning_the_wiring_stops_the_motor_and_pulls_up_no_enable_line(open_booth):
    booth = open_booth()
    booth.press("service")
    booth.choose("learn-wiring")
    owe(booth, 100)
    booth.wait(0.5)
    booth.choose("buttons")
    paid = booth.mechanism.out
    booth.wait(3)
    assert (booth.running, booth.mechanism.out) == (False, paid)
    assert ENABLE not in booth.board.pulled_up
    assert tickets.stopped(booth.books) == "held"


def test_a_new_card_drives_no_motor_until_its_outputs_are_confirmed(open_booth, tmp_path):
    (tmp_path / "new-card").touch()
    booth = open_booth()
    owe(booth, 3)
    booth.wait(1)
    assert not {ENABLE, NOTCH} & (booth.board.driven | booth.board.pulled_up)
    assert (booth.tickets_owed, tickets.stopped(booth.books)) == (3, "absent")


@pytest.mark.parametrize(("wires", "owed"), [(WIRES, 4), ({}, 0)])
def test_with_no_pins_tickets_are_owed_only_if_a_dispenser_is_set(wires, owed):
    booth = Booth(prizes={"cash_out": 101, "stock": 5}, tickets=wires | {"per_prize": 4})
    TicketBooth.reach_the_claim(booth)
    booth.press("roll")
    assert (booth.tickets_owed, list(booth.controls)) == (owed, ["roll"])
    booth.close()
