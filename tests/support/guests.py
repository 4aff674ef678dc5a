"""Helpers that play a `Booth` as guests do."""

from kiosk.contest.ids import card_id, guest_id
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Card
from tests.booth import Booth
from tests.support.contest import guest

CARDS = {"Lucky Duck": "0012345678", "Top Hat": "22", "Boxcars": "33", "Ace": "44"}


def enrol(booth, *rows):
    """Store these rows of the contest."""
    booth.app.act(lambda update: update.record(put_contest(*rows)))


def with_cards(cards):
    """Return the rows of guests and their cards, from a dictionary such as `CARDS`."""
    return [
        row
        for name, number in cards.items()
        for row in (guest(name), Card(id=card_id(number), guest=guest_id(name)))
    ]


def guest_booth(*rows, stations=2, build=Booth, **tables):
    """Return a booth that knows the guests with `CARDS`, and has these rows too."""
    booth = build(guests={"enabled": True}, cabinet={"stations": stations}, **tables)
    enrol(booth, *with_cards(CARDS), *rows)
    return booth


def nicknames(count):
    """Return so many names, which share their first letters as unevenly as real ones do."""
    firsts = "Ace Big Blue Bold Cool Éclair High Lady Lucky Magic Mad Merry Snake Sly Top Wild Zig"
    lasts = "Duck Hat Eyes Roller Dice Card Coat Deal Fox Cat Seven Star"
    names = [f"{first} {last}" for last in lasts.split() for first in firsts.split()]
    rounds = [divmod(at, len(names)) for at in range(count)]
    return [f"{names[at]} {lap + 1}" if lap else names[at] for lap, at in rounds]


def show(booth, *names):
    """Show each of these guests' cards."""
    for name in names:
        booth.card(CARDS[name])


def tap_both(booth, station=1):
    """Tap a station's red and blue together, with a pause before and after."""
    booth.wait(0.6)
    booth.hold(f"p{station}.red", f"p{station}.blue", seconds=0.1)
    booth.wait(0.4)


def steer(booth, item, station=1):
    """Press the colour that has a name or a key until it is alone. Return the count of presses."""
    for presses in range(1, 20):
        colour, side = next(each for each in booth.sides.items() if item in each[1])
        booth.tap(f"p{station}.{colour}")
        if side == [item]:
            return presses
    raise AssertionError(f"{item} is never reached")


def spell(booth, keys, station=1):
    for key in keys:
        steer(booth, "Space" if key == " " else key, station)


def seat_names(booth):
    """Return the name of each seat that has one."""
    return {seat["seat"]: seat["name"] for seat in booth.seats if seat["name"]}


def scores(booth):
    """Return each guest's points for each of their goes, in order."""
    contest = booth.app.new_update().contest
    return {
        contest.guest(each).name: [go.points for go in sorted(goes, key=lambda go: go.began)]
        for each, goes in contest.goes.items()
    }
