"""Records and exports of a small fair, for the tests of the report."""

from collections import Counter

from kiosk.reports import csv_file
from kiosk.reports.export import save, unused_name
from kiosk.reports.plain_text import text
from kiosk.reports.report import read
from kiosk.settings.schema import BoothSettings
from kiosk.stall.credits import tally
from kiosk.stall.takings import PriceList
from tests.booth import FIGURES


def pay(booth, credits):
    """Add paid credits with the attendant's button."""
    booth.press(*["credit"] * credits)


def play_a_go(booth, bet=10, initials="AAA"):
    """Pay, win one bet of Over/Under, cash out, and sign the score."""
    pay(booth, 1)
    booth.press("roll", "p1.red", "roll")
    booth.bet("under", bet)
    booth.throw(1, 2)
    booth.press("p1.red", "roll")
    booth.sign(initials)
    booth.wait(90)


def export(folder, path):
    """Write the export of a data folder to `path`, and return that."""
    path.write_bytes(csv_file.write(read(folder, FIGURES, exporting=True)).encode())
    return path


def report(folder, figures=FIGURES):
    """Return the books in a data folder as `kiosk stats` prints them."""
    return text(read(folder, figures))


def export_csv(folder, figures, out):
    """Write the books in a data folder to a text file, as `kiosk stats --csv` does."""
    out.write(csv_file.write(read(folder, figures, exporting=True)))


def save_report(folder, out, figures, title="Red Blue Roll", **booth):
    """Save a data folder's report under new names in `out`, and return the page and the CSV."""
    found = read(folder, figures, exporting=True)
    return save(found, unused_name(found, out), BoothSettings(title, **booth))[:2]


def takings(ledger):
    """Return a ledger's takings as they are written, such as `£1.50`, or ""."""
    paid = Counter()
    for of_hour in tally(ledger).paid.values():
        paid.update(of_hour)
    return " + ".join(map(str, PriceList(paid).takings(paid)))


def operate(booth, *items):
    """Open the service menu, choose these items, and close it again."""
    booth.press("service")
    booth.choose(*items)
    while booth.screen == "service":
        booth.press("service")


def start(booth, game="over-under", seats=(1,)):
    """Start a game through the menu, using only the first seat's buttons to choose it."""
    if booth.screen == "attract":
        booth.press("roll")
    while booth.item != game:
        booth.tap(f"p{seats[0]}.blue")
    booth.press("roll", *(f"p{seat}.red" for seat in seats), "roll")
    assert booth.screen == "play"
