"""The tour's stops for guests: the list, spelling, greetings, and long names in every game."""

from kiosk.core import _
from kiosk.operator.guests import forget_all
from tests.support.contest import go, guest
from tests.support.guests import enrol, nicknames, steer, tap_both, with_cards

_CARDS = {
    "Wow Wow Mammoth of the Wide Wild Meadows": "1",
    "Lucky Duck": "2",
    "Счастливая Утка": "3",
    "W" * 40: "4",
}


def _show_cards(booth, stations):
    for number in list(_CARDS.values())[:stations]:
        booth.card(number)


def seats(booth, stations):
    booth.app.act(booth.app.manager.end_game)
    booth.change(guests={"enabled": True})
    bank, names = booth.settings.table.starting_bank, nicknames(200)
    goes = [go(name, bank + 7 * at) for at, name in enumerate([*names[:120], "W" * 40])]
    enrol(booth, *map(guest, names), *with_cards(_CARDS), *goes)
    yield from _choosing(booth, stations)
    yield from _games(booth, stations)
    yield from _unknown_card(booth)
    booth.app.act(booth.app.manager.end_game)
    booth.app.act(forget_all)
    booth.change(guests={"enabled": False})


def _choosing(booth, stations):
    booth.card("1")
    booth.wait(0.5)
    yield "guest-greeted-on-the-menu"
    booth.press("roll", *(f"p{station}.red" for station in range(1, stations + 1)))
    yield "guest-rules"
    tap_both(booth)
    booth.wait(0.5)
    yield "guest-list"
    for stop in ("halves", "quarters", "eighths"):
        booth.tap("p1.blue")
        yield f"guest-list-{stop}"
    steer(booth, booth.sides["red"][1])
    yield "guest-confirm"
    booth.press("p1.blue")
    yield "guest-greeted"


def _games(booth, stations):
    for game in ("craps", "party", "split-or-steal", "over-under"):
        booth.start(game, stations)
        _show_cards(booth, stations)
        booth.wait(8)
        yield f"guest-{game}"
    booth.press(
        *(f"p{station}.red" for station in range(2, stations + 1) for _tap in range(station))
    )
    booth.wait(2)
    booth.throw(1, 2)
    booth.card("2222")
    yield "guest-too-late"
    booth.wait(1)
    booth.press(*(f"p{station}.red" for station in range(1, stations + 1)))
    booth.wait(3.5)
    yield "guest-podium"


def _unknown_card(booth):
    booth.start("over-under")
    booth.card("5")
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    while booth.screen == "prize":  # An earlier stop may have set a consolation.
        booth.press("roll")
    yield "guest-whose-card"
    steer(booth, _("Spell a new name"))
    yield "guest-spelling"
    for key in "ACE":
        steer(booth, key)
    booth.press("p1.blue", "p1.blue")
    yield "guest-spelt"
