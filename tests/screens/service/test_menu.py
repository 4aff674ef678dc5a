"""Getting into the service menu, and out again."""

from random import Random

import pytest

from kiosk.protocol.link import NO_LINK, LinkState
from kiosk.screens.service.menu import PAGES
from kiosk.screens.service.page import ServicePage
from kiosk.stall.measures import GAMES
from tests.support.rows import prize

CODE = ["p1.red", "p1.red", "p1.blue", "p1.red", "p2.blue", "p2.blue"]


def test_the_service_button_opens_it_and_backs_out_page_by_page(booth):
    booth.press("service")
    booth.choose("health")
    headlines = [booth.headline]
    for _ in range(2):
        booth.press("service")
        headlines.append(booth.headline)
    assert headlines == ["Health", "Service menu", "Red Blue Roll"]


def test_a_code_opens_it_whatever_came_before(build):
    booth = build(cabinet={"service_code": CODE})
    booth.press("roll", "p1.red", *CODE[:-1], "roll", CODE[-1])
    assert booth.screen != "service"
    booth.press(*CODE)
    assert booth.screen == "service"
    booth.choose("back")
    assert booth.screen == "attract"


@pytest.mark.slow
def test_by_default_no_guest_reaches_it_by_mashing(booth):
    random = Random(0)
    for _ in range(500):
        buttons = random.sample(booth.settings.buttons, random.randint(1, 5))
        booth.hold(*buttons, seconds=random.choice([0.05, 0.05, 0.5, 6]))
        assert not isinstance(booth.app.manager.screen, ServicePage)


def test_pages_that_do_not_apply_are_left_out(booth):
    booth.press("service")
    assert PAGES.keys() - booth.rows.keys() == {
        "end-game",
        "tickets",
        "notices",
        "credits",
        "restock",
        "unclaimed",
        "prizes",
        "learn",
        "learn-wiring",
    }


def set_link(booth, state):
    booth.app.link.state = state
    booth.app.step()


@pytest.mark.parametrize("lock", [[], CODE])
@pytest.mark.parametrize("moves", [0, 3])
def test_the_cursor_stays_on_its_item_as_a_notice_comes_and_goes(build, lock, moves):
    booth = build(cabinet={"service_lock": lock})
    for button in ("service", *lock, *["p1.blue"] * moves):
        booth.tap(button)
    item = booth.item
    for state in (LinkState("lost"), NO_LINK):
        set_link(booth, state)
        assert (booth.item, "notices" in booth.rows) == (item, state != NO_LINK)


def test_a_press_that_comes_with_a_notice_chooses_the_item_that_was_shown(booth):
    booth.press("service", "p1.red", "p1.red", "p1.red")
    booth.app.link.state = LinkState("lost")
    booth.press("roll")
    assert booth.headline == "Health"
    set_link(booth, NO_LINK)
    booth.press("roll")
    assert booth.item == "health"


def test_the_next_item_takes_the_cursor_from_one_that_goes(booth):
    set_link(booth, LinkState("lost"))
    booth.press("service")
    assert booth.item == "notices"
    for state in (NO_LINK, LinkState("lost")):
        set_link(booth, state)
        assert booth.item == "stall"


def test_it_opens_on_ending_a_game_that_is_in_progress(booth):
    booth.start("craps")
    booth.press("service")
    assert booth.item == "end-game"


NEED_PINS = "learn-wiring", "tickets"


@pytest.mark.sweep
@pytest.mark.parametrize("page", [page for page in PAGES if page not in NEED_PINS])
def test_every_page_draws_and_times_out(build, page):
    booth = build(
        size=(400, 300),
        cabinet={"input": "usb"},
        prizes={"cash_out": 150, "stock": 1},
        credits={"price": "50p"},
    )
    booth.app.services.sensors.under_voltage = True
    booth.store.record(prize(state="unclaimed", seat=1))
    booth.start("craps")
    booth.press("service")
    booth.choose(page)
    empty = {"winners": "No scores yet", "results": "No throws yet"}
    assert booth.headline == empty.get(page, PAGES[page].TITLE)
    assert booth.frame()
    booth.now += 1800 if page == "results" else 300
    booth.wait(0.1)
    assert (booth.screen, booth.books.event[GAMES]) == ("attract", {"craps": 1})


def test_a_game_is_paused_while_it_is_open(booth):
    booth.start("craps")
    booth.start_throw(4, 5)
    booth.press("service")
    booth.wait(200)
    booth.choose("back")
    assert (booth.screen, booth.point) == ("play", 9)


def test_opening_it_cancels_a_shake_without_throwing(booth):
    booth.start("craps")
    booth.edge("roll", down=True)
    booth.press("service", "service")
    booth.edge("roll", down=False)
    assert booth.phase == "betting"


def test_secret_picks_are_no_part_of_the_code(build):
    booth = build(cabinet={"service_code": ["p1.red", "p2.blue"] * 3})
    booth.start("split-or-steal", 2)
    booth.settle()
    for _round in range(3):
        booth.pick("steal", "split")
    assert (booth.screen, booth.rounds) == ("play", 3)
