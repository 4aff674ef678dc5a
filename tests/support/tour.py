"""A walk through every screen, with the widest amounts that a cabinet is built to show."""

from functools import partial
from pathlib import Path
from unittest.mock import Mock, patch

from kiosk.core.state import replace
from kiosk.games.split_or_steal.play import SPLITS, STEALS
from kiosk.games.split_or_steal.rules import CHARACTERS
from kiosk.host.drives import FAILED
from kiosk.screens.errors.screen import CrashScreen, SettingsErrorScreen
from kiosk.screens.service import stall
from kiosk.screens.service.menu import PAGES
from kiosk.screens.service.notices import NoticesPage
from kiosk.screens.service.stick.pages import JobEnded
from kiosk.screens.service.wiring import menu
from kiosk.screens.service.wiring.buttons import FindButtons
from kiosk.screens.service.wiring.lamps import AskLamps, FindLamps
from kiosk.screens.service.wiring.screen import Finished
from kiosk.settings.choices import choose
from kiosk.settings.source import Source
from kiosk.settings.wiring import in_use
from kiosk.stall.measures import MILLISECONDS, PRESSES, ROUNDS, endings
from kiosk.storage.changes import Score, put_score
from kiosk.storage.wiring import NEW_CARD
from tests.booth import NAMES, Booth
from tests.support.rows import prize

PRICE = "12,50 €"
LONG_MISTAKE = (
    "line 12: booth.title has a letter that cannot be drawn: 春 (U+6625 CJK UNIFIED IDEOGRAPH-6625)"
    " and more. Leave it out, or name a font file that has it in font, under [display]."
)


def tour_booth(stations, language="en", size=(1280, 720), bank=1_000_000, **tables):
    """Return a booth for `tour`, with a large bank, prizes on and USB input."""
    return Booth(
        size=size,
        booth={"language": language, "round_limit": 99},
        cabinet={"stations": stations, "input": "usb"},
        table={"starting_bank": bank, "chips": [max(1, bank // part) for part in (100, 20, 4)]},
        prizes={"cash_out": bank + 1, "beat_the_house": True, "stock": 500},
        **tables,
    )


def tour(booth):
    """Drive the booth through every screen, and yield a name at each stop."""
    for part in (
        _menu_and_rules,
        _over_under,
        _sizes_of_win,
        _craps,
        _other_craps_tables,
        _split_or_steal,
        _faults,
        _service,
        _wiring,
        _stall,
        _attract,
    ):
        for stop in part(booth, booth.settings.cabinet.stations):
            booth.wait(0.3)
            yield stop


def _menu_and_rules(booth, stations):
    booth.wait(1)
    yield "title"
    for name in NAMES:
        booth.press("roll" if booth.screen == "attract" else "p1.blue")
        yield f"menu-{name}"
        booth.press("roll", "p1.blue")
        yield f"rules-{name}"
        booth.ask_to_leave()


def _over_under(booth, stations):
    booth.start("over-under")
    booth.settle()
    yield "over-under-alone"
    booth.start("over-under", stations)
    for station in range(1, stations + 1):
        booth.press(*[f"p{station}.red"] * 3)
    yield "over-under-bets"
    booth.edge("roll", down=True)
    booth.wait(0.5)
    yield "over-under-shaking"
    booth.rng.fix_next_dice((1, 2))
    booth.edge("roll", down=False)
    yield from _beats(booth, "over-under")
    for dice in ((6, 6), (3, 4), (1, 1), (2, 2), (5, 6), (1, 3), (1, 2), (2, 3)):
        booth.throw(*dice)
    yield "over-under-again"
    booth.press("p1.red")
    yield "over-under-cashing"
    booth.press(*(f"p{station}.red" for station in range(2, stations + 1)))
    yield "over-under-summary"
    booth.press("roll")
    yield "prize-offered"
    booth.press("roll")
    yield "prize-claimed"
    booth.press(*["roll", "roll"] * (stations - 1))
    booth.press("roll", "roll", "p1.red")
    yield "initials"
    booth.press("roll", "roll", *["p1.red"] * 9, "roll", "roll")
    yield "initials-refused"
    while booth.screen == "initials":
        booth.press("roll")
    yield "scores"


def _beats(booth, name):
    """Follow a throw that is in the air through its suspense and its pay-off."""
    booth.wait_for("landing")
    yield f"{name}-suspense"
    booth.wait_for("paying")
    booth.wait(0.5)
    yield f"{name}-result"
    booth.settle()


def _sizes_of_win(booth, stations):
    """Play two losses, a comeback and a streak, then a jackpot, and then lose everything."""
    booth.start("over-under", stations)
    everyone, quarter = range(1, stations + 1), booth.settings.table.chips[-1]
    for number, dice in enumerate(((6, 6), (3, 4), (2, 2), (2, 3), (1, 1))):
        for station in everyone:
            booth.bet("under", quarter, station)
        booth.start_throw(*dice)
        yield from _beats(booth, f"throw-{number}")
        booth.press("roll")
    for dice in ((3, 1), (6, 6)):
        for station in everyone:
            booth.bet("under", booth.worth(station), station)
        booth.land(*dice)
        if booth.payoff == "jackpot":
            booth.wait(4)
            yield "jackpot"
            booth.settle()
            booth.press("roll")
    booth.wait_for("last-look")
    yield "out-of-chips"
    booth.settle()
    yield "summary-of-a-loss"


def _craps(booth, stations):
    booth.start("craps", stations)
    booth.settle()
    yield "craps-come-out"
    for spot in ("dont-pass", "field"):
        booth.press("p1.blue")
        yield f"craps-{spot}"
    booth.bet("pass", 0)
    yield "craps-no-line-bet"
    if stations > 1:
        booth.bet("dont-pass", booth.settings.table.chips[0], 2)
        booth.press("p1.red")
        yield "craps-opposite-lines"
        booth.bet("pass", 0)
    booth.press("p1.red")
    booth.throw(4, 4)
    yield "craps-point"
    for dice in ((4, 6), (2, 3)):
        for step in range(9):
            for station in range(1, stations + 1):
                booth.press(f"p{station}.red", f"p{station}.blue")
            yield f"craps-full-{step}"
        booth.start_throw(*dice)
        yield from _beats(booth, "craps")
    yield "craps-crowded"
    booth.ask_to_leave()
    booth.settle()
    yield "leave"
    booth.press("roll")
    booth.throw(5, 3)
    yield "craps-again"
    booth.press(*(f"p{station}.red" for station in range(1, stations + 1)))
    yield "craps-summary"
    for dice in ((2, 2), (2, 3), (5, 5)):
        booth.start("craps", stations)
        booth.throw(*dice)
        yield f"craps-point-{sum(dice)}"
    booth.start("craps", stations)
    for dice in ((1, 1), (5, 6), (3, 3), (3, 4)):
        booth.throw(*dice)
        yield f"craps-{sum(dice)}"


def _set(booth, /, **tables):
    """Change settings while the kiosk runs, as the service menu does."""
    changes = [
        choose(booth.settings, f"{table}.{name}", value)
        for table, values in tables.items()
        for name, value in values.items()
    ]
    booth.app.act(lambda update: update.record(*changes))


def _other_craps_tables(booth, stations):
    """Bet all over the full table, hold blue, and make three points. Then see the line table."""
    _set(booth, table={"craps": "full"})
    booth.start("craps", stations)
    assert booth.playing.table == "full"
    booth.throw(4, 4)
    for area in range(7):
        for station in range(1, stations + 1):
            booth.hold(f"p{station}.blue", seconds=1.4 + 0.5 * area)
            booth.press(*[f"p{station}.red", f"p{station}.blue"] * 2, f"p{station}.red")
        yield f"full-table-{area}"
    booth.edge("p1.blue", down=True)
    booth.wait(0.6)
    yield "full-table-taking-down"
    booth.edge("p1.blue", down=False)
    booth.land(3, 3)
    while booth.phase == "paying":
        yield "full-table-result"
        booth.wait(0.95)
    booth.settle()
    for _roll in range(6):
        booth.throw(4, 4)
    yield "full-table-hot-shooter"
    _set(booth, table={"craps": "line"})
    booth.start("craps", stations)
    booth.throw(2, 3)
    yield "line-table"
    _set(booth, table={"craps": "standard"})


def _play_picks(booth, stations, first, second):
    for station, colour in ((1, first), (min(stations, 2), second)):
        booth.tap(f"p{station}.{colour}")
        booth.wait(1.3)
    booth.wait(3.6)


def _split_or_steal(booth, stations):
    booth.start("split-or-steal", 2)
    booth.settle()
    yield "split-or-steal-picking"
    booth.press("p1.red")
    yield "split-or-steal-picked"
    booth.tap(f"p{min(stations, 2)}.red")
    booth.wait(0.5)
    yield "split-or-steal-countdown"
    endings = {"winner": ("red", "blue"), "big": ("blue", "blue"), "scumbags": ("red", "red")}
    for name, picks in endings.items():
        booth.start("split-or-steal", 2)
        _play_picks(booth, stations, *picks)
        yield f"split-or-steal-reveal-{name}"
        while booth.screen == "play":
            _play_picks(booth, stations, *picks)
        booth.settle()
        yield f"split-or-steal-summary-{name}"
    for character in CHARACTERS:
        booth.start("split-or-steal")
        manager = booth.app.manager
        manager.screen = replace(manager.screen, game=replace(manager.screen.game, house=character))
        while booth.screen == "play":
            booth.press("p1.red" if booth.rounds % 3 == 1 else "p1.blue")
        yield f"split-or-steal-house-{character}"
    booth.start("split-or-steal", 2)
    booth.ask_to_leave()
    booth.press("p1.red")
    yield "split-or-steal-conceded"


def _faults(booth, stations):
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


def _service(booth, stations):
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
    _set(booth, credits={"price": PRICE, "pulses": 200})
    booth.start("craps")
    booth.press("coin", "credit", "service")
    yield "service"
    for page in (page for page in PAGES if page != "learn-wiring"):  # That needs pins.
        booth.choose(page)
        yield f"service-{page}"
        booth.press("service")
    booth.choose("unclaimed", "1")
    yield "service-one-prize"
    booth.choose("hand-over")
    yield "service-handed-over"
    booth.press("service", "service")
    booth.choose("stall")
    for page in stall.PAGES:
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


def _wiring(booth, stations):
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
        "confirm": AskLamps(since=now - 50, to_try=lamps, prize=25),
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


def _stall(booth, stations):
    """Pay for goes at a stall with three sizes of prize and a consolation, until they run out."""
    bank = booth.settings.table.starting_bank
    names, marks = ("Sweet", "Bouncy ball", "Enormous cuddly polar bear toy"), (1, bank // 2, bank)
    _set(
        booth,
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
    yield "stall-title"
    booth.press("roll")
    yield "stall-menu"
    booth.press("roll", "roll")
    yield "stall-no-credit"
    booth.tap("credit")
    yield "stall-credit-added"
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


def _attract(booth, stations):
    for page in range(9):
        showing = booth.showing
        booth.wait(5)
        yield f"attract-{page}"
        while booth.showing == showing:
            booth.wait(1)
    booth.wait(900)
    yield "rest"
