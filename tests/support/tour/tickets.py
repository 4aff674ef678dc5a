"""The tour's stops for a ticket dispenser that owes many tickets."""

from kiosk.core import replace
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.settings.tickets import TicketSettings
from kiosk.stall import tickets
from kiosk.stall.prizes import Win


def owed(booth, stations):
    autosave, act = booth.app.services.autosave, booth.app.act
    file = autosave.file_settings
    autosave.file_settings = replace(file, tickets=TicketSettings(enable_pin=25, notch_pin=15))
    booth.change(tickets={"per_prize": 200})
    claim = PrizeScreen(win=Win("over-under", stations), since=booth.clock)
    act(lambda update: booth.app.manager.jump_to(claim, update))
    yield "tickets-offered"
    booth.wait(1)
    booth.press("roll")
    booth.wait(1)
    yield "tickets-owed"
    booth.press("service")
    booth.choose("tickets")
    for stop in "empty", "jam", "absent":
        act(lambda update, stop=stop: tickets.set_stop(stop, update))
        yield f"tickets-page-{stop}"
    booth.choose("write-off")
    yield "tickets-write-off"
    booth.choose("yes")
    autosave.file_settings = file
    act(booth.app.manager.end_game)
    booth.press("service", "service")
