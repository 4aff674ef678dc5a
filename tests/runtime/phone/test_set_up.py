"""Settings, guests and pictures from a phone, and what they do to a game in progress."""

import pytest

from kiosk.contest import final
from kiosk.contest.ids import card_id, guest_id
from kiosk.core import replace
from kiosk.operator import actions
from kiosk.operator.pictures import copies
from kiosk.protocol import requests as ask
from kiosk.protocol.pairing import hashed
from kiosk.protocol.paths import uploads_folder
from kiosk.protocol.requests import AddPicture, LoadGuests, Restock, SetPrizes, SetUp
from tests.booth import NAMES
from tests.stall.fair import operate
from tests.support.contest import played
from tests.support.phone import Caller
from tests.support.pictures import GREEN, MAGENTA, Stall, picture
from tests.support.web import eventually

FAIR = SetUp("Summer Fair", "50p", "3 for £1", "Bar")
PRIZED = {"prizes": {"stock": 1, "name": "Teddy", "cash_out": 105}}


def test_typed_settings_are_saved_together(booth):
    caller = Caller(booth)
    assert caller.ask(replace(FAIR, title=" Summer \n Fair ")).done
    assert caller.sees.set_up == FAIR
    assert caller.ask(replace(FAIR, price="")).done
    assert caller.sees.on_sale == ()


def test_a_mistake_is_named_and_nothing_is_saved(booth):
    caller = Caller(booth)
    for action, start in [
        (replace(FAIR, title=""), "Title: It cannot be empty"),
        (replace(FAIR, title="龍"), "Title: The screen cannot draw 龍"),
        (replace(FAIR, cabinet="W" * 21), "This cabinet’s name: That is too long"),
        (replace(FAIR, bundle="3 for £9"), "Bundle: Write it like 3 for £1"),
        (replace(FAIR, price="3 for £1", bundle=""), "Price of a go: Type the price of one go"),
        (SetPrizes((("Toy", 5), ("Toy", 2)), ""), "Prizes: Give each prize its own name"),
    ]:
        answer = caller.ask(action)
        assert (answer.done, answer.text[: len(start)]) == (False, start)
    assert booth.books.choices == {}


def test_prizes_can_be_added_and_removed_and_are_paced_as_in_the_service_menu(booth):
    caller = Caller(booth)
    for sizes in ((("Sweet, red", 25), ("Toy", 5)), (("Sweet, red", 25),), (("", 3), ("", 1)), ()):
        assert caller.ask(wanted := SetPrizes(sizes, "Sticker")).done
        assert (caller.sees.prizes, caller.sees.on_course) == (wanted, True if sizes else None)


def test_a_price_that_coins_cannot_make_is_refused(build):
    caller = Caller(build(credits={"price": "50p", "pin": 4, "pulses": 5}))
    assert "coin acceptor" in caller.ask(replace(FAIR, price="45p")).text
    assert caller.ask(replace(FAIR, price="40p")).done


def test_a_price_is_refused_until_the_cabinet_knows_what_a_coin_pulse_is_worth(build):
    caller = Caller(booth := build(credits={"pin": 4, "pulses": 5}))
    assert "service menu" in caller.ask(FAIR).text
    operate(booth, "stall", "price", "£1", "10")
    assert caller.ask(replace(FAIR, price="40p")).done
    assert booth.app.new_update().settings.credits.pulses == 4


def test_a_price_does_not_cut_short_the_game_in_progress(booth):
    caller = Caller(booth)
    booth.start("over-under")
    assert caller.ask(FAIR).done
    for _round in range(6):
        booth.throw(1, 2)
    assert booth.screen == "again"


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
def test_a_paid_game_goes_on_just_as_it_would_have_without_a_change(build, game):
    booths = [build(credits={"price": "20p"}, **PRIZED) for _each in range(2)]
    caller, answers = Caller(booths[0]), []
    for booth in booths:
        booth.start(game, 2)
    for at, button in enumerate(["p1.red", "p2.blue", "roll"] * 6):
        caller.requests.take(caller.request(replace(FAIR, title=f"Fair {at}")))
        for booth in booths:
            booth.tap(button)
            booth.wait(1.3)
        answers += caller.answers()
        assert booths[0].app.manager.session.game == booths[1].app.manager.session.game
    assert {answer.done for answer in answers} == {True}


@pytest.mark.slow
@pytest.mark.parametrize("quick", [False, True])
def test_a_prize_that_is_won_outlasts_a_change_as_it_does_behind_the_service_menu(build, quick):
    booths = [build(booth={"quick": quick, "round_limit": 1}, **PRIZED) for _each in range(2)]
    by_menu, by_phone = booths
    for booth in booths:
        booth.start("over-under")
        booth.bet("under", 10)
        booth.throw(1, 2)
        assert booth.screen == "summary"
    by_menu.press("service")
    by_menu.app.act(lambda update: actions.restock(0, -1, update))
    by_menu.press("service")
    assert Caller(by_phone).ask(Restock(0, "Teddy", -1)).done
    for booth in booths:
        booth.press("roll")
        booth.press(*["roll"] * (booth.screen == "prize"))
    assert by_phone.prizes_given == by_menu.prizes_given == 1


@pytest.mark.slow
def test_the_page_learns_nothing_of_a_throw_until_it_has_been_shown(build):
    seen = []
    for dice in ((3, 1), (3, 6)):
        caller = Caller(booth := build(booth={"quick": True, "round_limit": 1}, **PRIZED))
        booth.start("over-under")
        booth.bet("under", 10)
        booth.start_throw(*dice)
        caller.requests.take(caller.request(Restock(0, "Teddy", 1)))
        seen.append([])
        while booth.phase in ("flying", "landing"):
            seen[-1].append((caller.sees, caller.answers()))
            booth.wait(0.1)
        booth.settle()
        assert [answer.done for answer in caller.answers()] == [True]
    assert seen[0] == seen[1]
    assert {(sees.at_rest, len(answers)) for sees, answers in seen[0]} == {(False, 0)}


@pytest.mark.slow
def test_the_page_learns_nothing_of_a_secret_pick(build):
    seen = []
    for button in ("p1.red", "p1.blue"):
        caller = Caller(booth := build())
        booth.start("split-or-steal", 2)
        booth.settle()
        booth.tap(button)
        seen.append((caller.sees, booth.books.event.counts))
    assert seen[0] == seen[1]


def test_guests_are_pasted_or_uploaded_with_each_lines_problems(booth):
    caller = Caller(booth)
    answer = caller.ask(LoadGuests(b"Lucky Duck, 0012345\r\nHat, Top\r\nAce\r\nace\r\n", True))
    assert answer.text == "New guests: 3. New cards: 1."
    assert answer.details[0].startswith("4: ace: Left out: line 3 has the same name.")
    assert caller.ask(LoadGuests("name;card\nBöxcars;77777\n".encode())).done
    assert "no column headed name" in caller.ask(LoadGuests(b"Deuce\n")).details[0]
    contest = booth.app.new_update().contest
    assert contest.holder(card_id("12345")).name == "Lucky Duck"
    assert {it.name for it in contest.guests} == {"Lucky Duck", "Hat, Top", "Ace", "Böxcars"}


def test_guests_are_managed_and_no_receipt_holds_a_name(build):
    caller = Caller(booth := build(guests={"enabled": True}))
    rows = played({"Ace": [50, 40], "Deuce": [30], "Trey": [20], "Chips": [10], "Yo-Yo": [5]})
    booth.app.sources.replace("another cabinet", rows)
    ace, deuce, trey, chips, yo_yo = map(guest_id, ("Ace", "Deuce", "Trey", "Chips", "Yo-Yo"))
    assert caller.ask(ask.AddGuest("ACE")).text == "There is already a guest called ACE."
    assert "cannot draw 龍" in caller.ask(ask.AddGuest("龍")).details[0]
    assert not caller.ask(ask.SetCounting(3, 2)).done
    assert caller.ask(ask.MarkAbsent(ace)).text == "The standings are still open."
    for action in (
        ask.RenameGuest(ace, "Top Hat"),
        ask.HideGuest(deuce, True),
        ask.MergeGuest(yo_yo, chips),
        ask.SetCounting(1, 2),
        ask.RunFinal("close"),
        ask.MarkAbsent(trey),
    ):
        assert caller.ask(action).done
    ctx = booth.app.new_update()
    called = [it.standing for it in final.finalists(ctx.contest, ctx.settings)]
    assert [(it.guest.name, it.points) for it in called] == [("Top Hat", 50), ("Chips", 10)]
    assert not caller.ask(ask.RenameGuest(yo_yo, "Gone")).done
    assert caller.ask(ask.ForgetGuests()).done
    assert not booth.app.new_update().contest.guests
    assert {receipt.text for receipt in booth.books.changes.receipts} == {""}


@pytest.mark.slow
def test_forgetting_is_answered_once_the_names_have_left_the_disk(build, tmp_path):
    caller = Caller(build(folder=tmp_path, guests={"enabled": True}))
    assert caller.ask(ask.AddGuest("Boxcars")).done
    caller.requests.take(caller.request(ask.ForgetGuests()))
    assert eventually(caller.answers)[0].done
    assert not any(b"Boxcars" in it.read_bytes() for it in tmp_path.rglob("*") if it.is_file())


@pytest.mark.slow
def test_pictures_are_added_replaced_refused_and_removed(tmp_path, monkeypatch):
    picture(tmp_path / "boot" / "teddy.png")
    booth = Stall(tmp_path, prizes={"stock": [5, 2], "name": ["2 sweets", "Teddy"], "hours": 2})
    caller, uploads = Caller(booth, tmp_path / "data"), uploads_folder(tmp_path / "data")
    monkeypatch.setitem(copies._ROOM, "slide", (2, copies.TOO_MANY))

    def upload(kind, colour, **fields):
        picture(uploads / (name := hashed(str(colour))), colour, format="PNG")
        return caller.ask(AddPicture(name, kind, **fields))

    assert upload("logo", GREEN).done
    assert upload("prize", GREEN, size=1).done
    assert all(upload("slide", it, name="../image.jpg").done for it in (GREEN, MAGENTA, GREEN))
    assert upload("slide", (1, 2, 3)).text == copies.TOO_MANY
    (uploads / hashed("text")).write_text("not a picture")
    assert caller.ask(AddPicture(hashed("text"), "logo")).text == copies.UNSUPPORTED
    booth.restart()
    sees = (caller := Caller(booth, tmp_path / "data")).sees
    sweets, teddy = (slot.shown for slot in sees.prize_pictures)
    assert (sees.logo.loaded, len(sees.slides), sweets, teddy.loaded) == (True, 2, None, True)
    assert caller.ask(ask.RemovePicture(teddy.name)).done
    assert caller.sees.prize_pictures[1].shown.name == "teddy.png"
    booth.close()
