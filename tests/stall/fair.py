"""Records and exports of a small fair, for the tests of the report."""

from kiosk.stall import csv_file
from kiosk.stall.statement import read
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
