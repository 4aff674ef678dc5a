"""Helpers that close the standings and play the final in a `Booth`."""

from kiosk.contest import names
from kiosk.core import replace
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER, SEATS, Round
from kiosk.operator import final as actions
from tests.support.contest import played
from tests.support.guests import guest_booth

SCORES = {
    "Lucky Duck": [940, 720, 655],
    "Top Hat": [1010, 600, 590],
    "Boxcars": [880, 700, 540],
    "Ace": [760, 690, 610],
    "Big Red": [1200, 780],
    "Yo-Yo": [650, 640, 600],
}


def evening(scores=SCORES, **options):
    """Return a booth at which these guests have had these goes. The first four have cards."""
    return guest_booth(*played(scores), **options)


def act(booth, action, *arguments):
    """Carry out an operator's action as a phone would, and step once more for any write."""
    booth.app.act(lambda update: action(*arguments, update))
    booth.wait(0.01)


def contest(booth):
    return booth.app.new_update().contest


def named(booth, name):
    return names.named(name, contest(booth))


def called(booth):
    """Return the name at each seat of the final, in capitals once its guest has sat down."""
    return [it["name"].upper() if it["seated"] else it["name"] for it in booth.finalists]


def start_final(booth):
    """Close the standings, seat everyone, and start the match."""
    act(booth, actions.close_standings)
    booth.press(*(f"p{each['seat']}.red" for each in booth.finalists))
    booth.tap("roll")


def decide(booth, *stars, shown_for=3.5):
    """Skip to the result of the last round, with these stars for the four seats in all."""
    nothing = dict.fromkeys(SEATS, 0)
    history = [Round(OVER_UNDER, {}, dict(zip(SEATS, stars, strict=True)))]
    history += [Round(CRAPS, {}, nothing)] * 7
    history += [Round(FINALE, dict.fromkeys(SEATS, "red"), nothing)] * 3

    def skip(update):
        session = booth.app.manager.screen
        last = {"history": tuple(history), "act": FINALE, "number": 2, "phase": "result"}
        game = replace(session.game, **last, since=update.now - shown_for, pressed=update.now)
        booth.app.manager.screen = replace(session, game=game)

    booth.app.act(skip)
    booth.wait(0.2)
