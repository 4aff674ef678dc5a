"""The lines that stay on show for guests: their goals before a go, and their places after it."""

from kiosk.core import ScreenContext
from kiosk.flow.current_screen import CurrentScreen
from kiosk.screens.guests import words
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.session.screen import Session


def of(manager: CurrentScreen, ctx: ScreenContext) -> list[str]:
    """Return a translated line for each guest who has something to be told."""
    screen, notes = manager.screen, {}
    if isinstance(screen, MenuScreen):
        waiting = manager.check_in.waiting(ctx)
        notes = {guest: words.advice(guest, ctx, counts=True) for guest in waiting}
    elif isinstance(screen, NamedSeats) and screen.guests:
        stakes = words.Stakes.at(screen, ctx)
        for seat in screen.open_seats(ctx):
            if guest := screen.guests.get(seat):
                counts = screen.counts(seat)
                notes[guest] = words.advice(guest, ctx, counts=counts, stakes=stakes)
    if isinstance(screen, Session):
        notes |= {guest: words.place(guest, ctx) for guest in screen.finished_guests.values()}
    return list(filter(None, (words.about(guest, note, ctx) for guest, note in notes.items())))
