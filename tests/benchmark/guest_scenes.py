"""How to get to the screens that have guests. Each needs `with_guests` first."""

from kiosk.core.buttons import blue, pair, red
from kiosk.core.screen import Vacated
from kiosk.operator import final
from kiosk.storage.changes import put_contest
from tests.support.evening import evening


def with_guests(times, reach):
    """Return the way to a scene in an evening of so many times the usual size."""

    def prepare_and_reach(script):
        if not script.update.contest.guests:
            script.act(lambda update: update.record(put_contest(*evening(times))))
        if script.update.contest.final and reach is not call:
            script.act(final.open_standings)
        reach(script)

    return prepare_and_reach


def rules(script):
    script.read_rules("craps")
    script.pay()
    script.tap(*map(red, script.update.stations))


def chooser(script):
    """Open the list at its first page, from which blue leads to every guest."""
    rules(script)
    script.tap_together(*pair(1))


def speller(script):
    chooser(script)
    while (fields := script.manager.screen.state_fields(script.update))["spelt"] is None:
        script.tap((red if "Spell a new name" in fields["sides"]["red"] else blue)(1))


def call(script):
    """Close the standings, and empty any seats that were taken when they were last closed."""
    script.act(final.call_again if script.update.contest.final else final.close_standings)
    script.show(Vacated())
