"""The tour's stops outside the games: the menu, faults, the service menu, a stall and so on."""

from functools import partial
from pathlib import Path
from unittest.mock import Mock, patch

from kiosk.core.files import Picture
from kiosk.core.state import replace
from kiosk.games.split_or_steal.counts import SPLITS, STEALS
from kiosk.graphics import props
from kiosk.host.drives import FAILED
from kiosk.operator.actions import take_credit_back
from kiosk.screens.errors.screen import CrashScreen, SettingsErrorScreen
from kiosk.screens.service import stall
from kiosk.screens.service.menu import PAGES
from kiosk.screens.service.notices import NoticesPage
from kiosk.screens.service.stick.pages import JobEnded
from kiosk.screens.service.wiring import menu
from kiosk.screens.service.wiring.buttons import FindButtons
from kiosk.screens.service.wiring.lamps import AskLamps, FindLamps
from kiosk.screens.service.wiring.screen import Finished
from kiosk.settings.source import Source
from kiosk.settings.wiring import in_use
from kiosk.stall.measures import MILLISECONDS, PRESSES, ROUNDS, endings
from kiosk.storage.changes import Score, put_score
from kiosk.storage.wiring import NEW_CARD
from tests.booth import NAMES
from tests.support.rows import prize

PRICE = "12,50 €"
LONG_MISTAKE = (
    "line 12: booth.title has a letter that cannot be drawn: 春 (U+6625 CJK UNIFIED IDEOGRAPH-6625)"
    " and more. Leave it out, or name a font file that has it in font, under [display]."
)


def menu_and_rules(booth, stations):
    booth.wait(1)
    yield "title"
    for name in NAMES:
        booth.press("roll" if booth.screen == "attract" else "p1.blue")
        yield f"menu-{name}"
        booth.press("roll", "p1.blue")
        yield f"rules-{name}"
        booth.ask_to_leave()


def faults(booth, stations):
    booth.start("craps")
    booth.store.trouble = "read-only"
    booth.press("p1.blue")
    yield "disk-trouble"
    booth.store.trouble = None
    booth.edge("p1.blue", down=True)
    booth.wait(25)
    yield "stuck"
    booth.edge("p1.blue", down=False)
    booth.wait(3)
    booth.press("p1.blue")
    for button in ("p1.red", "p1.blue"):
        booth.edge(button, down=True)
    booth.wait(1.2)
    yield "overlay-ring"
    for button in ("p1.red", "p1.blue"):
        booth.edge(button, down=False)
    booth.wait(52)
    yield "overlay-time-out"
    with patch.object(type(booth.panel), "trouble", "GPIO 17 is held by something else. " * 6):
        yield "overlay-fault"
    mistakes = (LONG_MISTAKE,) * 7
    booth.app.services.source = Source(Path("/boot/firmware/kiosk.toml"), mistakes)
    notices = {
        "mistake": SettingsErrorScreen(mistakes, offering=True),
        "apology": CrashScreen(booth.now),
    }
    for name, screen in notices.items():
        booth.app.act(lambda update, screen=screen: booth.app.manager.jump_to(screen, update))
        yield name


def service_menu(booth, stations):
    booth.store.record(
        *(
            put_score(Score(f"{name}{n}", name, 9_876_543 // n, "WWW"))
            for name in NAMES[:2]
            for n in range(1, 11)
        ),
        *(endings(NAMES[2]).add(ending) for ending in ("winner", "house", "scumbags")),
        MILLISECONDS.add(NAMES[2], 10**9),
        SPLITS.add(NAMES[2], 40),
        STEALS.add(NAMES[2], 25),
        ROUNDS.add(NAMES[2]),
        *(prize(name, "unclaimed", seat=stations, bank=9_876_543) for name in NAMES),
        *(PRESSES.add(button, 1_234_567) for button in booth.settings.buttons),
    )
    booth.change(credits={"price": PRICE, "bundle": "12 for 125,00 €", "pulses": 200})
    booth.start("craps")
    booth.press("coin", "credit", "service")
    yield "service"
    need_pins = "learn-wiring", "tickets"
    for page in (page for page in PAGES if page not in need_pins):
        booth.choose(page)
        yield f"service-{page}"
        booth.press("service")
    booth.choose("unclaimed", "1")
    yield "service-one-prize"
    booth.choose("hand-over")
    yield "service-handed-over"
    booth.press("service", "service")
    booth.choose("stall")
    for page in (page for page in stall.PAGES if page != "coin-pulse"):  # That needs a pin.
        booth.choose(page)
        yield f"stall-{page}"
        booth.press("service")
    booth.choose("preset", "casino-night")
    yield "stall-preset-changes"
    booth.press("service", "service", "service")
    outcome = JobEnded(parent=booth.app.manager.screen, message=FAILED, failed=True)
    booth.app.manager.screen = outcome
    yield "stick-failed"
    booth.press("service")
    booth.choose("end-game", "yes")
    booth.press("service")
    booth.choose("winners")
    for place in (3, 2, 1):
        booth.tap("roll")
        booth.wait(1)
        yield f"winners-drum-roll-{place}"
        booth.wait(3)
        yield f"winners-{place}"
    while booth.screen == "winners":
        booth.press("roll")
    if booth.screen == "leftovers":
        booth.press("roll")


def wiring_pages(booth, stations):
    """Show each page of the wiring set-up, and the service pages about it, with no real pins."""
    buttons, now = booth.settings.buttons, booth.app.manager.now
    pins = dict(zip((*buttons, "service"), range(18, 28), strict=False))
    guests, lamps = {button: pins[button] for button in buttons}, booth.settings.lamp_pins
    heard = replace(NEW_CARD, button_pins=frozenset({2, 3, 22}))
    header = Mock(wiring=heard, unused=in_use(booth.settings, heard).unused, gestures=[])
    pages = {
        "offer": FindButtons(since=now),
        "first": FindButtons(since=now, pins={"roll": 27}, asking="p1.red"),
        "second": FindButtons(since=now, pins={"roll": 27, "p1.red": 2}, asking="p1.blue"),
        "slip": FindButtons(since=now - 50, pins=guests, asking="service", slip="known"),
        "service": FindButtons(since=now, pins=guests, asking="service"),
        "check": FindButtons(since=now, pins=pins, asking=None),
        "confirm": AskLamps(since=now - 50, to_try=lamps, others=(25,)),
        "lamps": FindLamps(since=now, to_try=lamps, tried=1, pins={"roll": 22}),
        "done": Finished(since=now),
        "menu": menu.WiringMenu(),
        "outputs": menu.ConfirmOutputs(),
        "forget": menu.ForgetPins(),
        "notice": NoticesPage(cursor=-2),
    }
    manager, before = booth.app.manager, booth.app.manager.screen
    with patch.multiple(booth.app.services.autosave, header=header, _wiring=heard, create=True):
        for name, page in pages.items():
            booth.app.act(partial(manager.jump_to, page))
            yield f"wiring-{name}"
    booth.app.act(partial(manager.jump_to, before))


def paid_stall(booth, stations):
    """Pay for goes at a stall with three sizes of prize and a consolation, until they run out."""
    bank = booth.settings.table.starting_bank
    names, marks = ("Sweet", "Bouncy ball", "Enormous cuddly polar bear toy"), (1, bank // 2, bank)
    booth.change(
        booth={"round_limit": 1},
        prizes={
            "name": names,
            "stock": (1, 1, 1),
            "cash_out": tuple(bank + more for more in marks),
            "consolation": "Sticker",
        },
    )
    booth.press("service")
    booth.choose("new-event", "yes")
    booth.press("service")
    yield "stall-title-with-gifts"
    supplied = (Picture(name, props.GIFT.file, 1) for name in ("prize2", "prize3", "consolation"))
    booth.files._library.pictures = booth.files.pictures._replace(prizes=tuple(supplied))
    yield "stall-title"
    booth.press("roll")
    yield "stall-menu"
    booth.press("roll", "roll")
    yield "stall-no-credit"
    booth.tap("credit")
    yield "stall-credit-added"
    booth.tap("bundle")
    yield "stall-bundle-added"
    booth.press("service")
    booth.choose("credits", "take-back")
    yield "service-bundle-taken-back"
    booth.choose("take-back-bundle")
    booth.press("service", "service")
    booth.wait(120)
    booth.press("roll")
    booth.choose("split-or-steal")
    yield "stall-no-prize"
    for go, dice in enumerate(((6, 6), (1, 1), (1, 2), (1, 3))):
        booth.start("over-under", stations)
        booth.bet("under", bank)
        yield f"stall-ladder-{go}"
        booth.throw(*dice)
        while booth.screen != "prize":
            booth.press("roll")
        yield f"stall-prize-{go}"
        booth.press("roll")
        yield f"stall-claimed-{go}"
    booth.wait(120)
    yield "stall-run-out"
    booth.press("service")
    booth.choose("prizes")
    yield "stall-latest-prizes"
    booth.press("service")
    booth.choose("restock", "3", "+5", "back", "back", "winners")
    while booth.screen == "winners":
        booth.press("roll")
    yield "leftovers"
    booth.tap("p1.blue")
    booth.wait(1)
    yield "leftovers-given"
    booth.settle()
    booth.wait(301)


def rematch(booth, stations):
    """Play a paid go, and ask for a rematch that the other seats have no credit for."""
    booth.start("over-under", stations)
    manager = booth.app.manager
    crowns = {station: 9 + station for station in range(1, stations + 1)}
    manager.screen = replace(manager.screen, crowns_before=crowns)
    yield "rematch-in-play"
    booth.throw(3, 4)
    booth.wait(2)
    while booth.credits:
        booth.app.act(take_credit_back)
    yield "rematch-to-pay"
    booth.tap("credit")
    booth.wait(3)
    booth.tap("p1.red")
    yield "rematch-asked"
    while booth.screen != "rematch":
        booth.tap("roll")
    booth.wait(2)
    yield "rematch"
    booth.tap(f"p{stations}.red")
    booth.wait(2.5)
    yield "rematch-waiting"
    booth.wait(301)


def attract(booth, stations):
    for page in range(9):
        showing = booth.showing
        booth.wait(5)
        yield f"attract-{page}"
        while booth.showing == showing:
            booth.wait(1)
    booth.wait(900)
    yield "rest"
