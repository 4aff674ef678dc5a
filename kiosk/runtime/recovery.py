"""What the kiosk does after an exception, so that play goes on and nobody loses a credit."""

from collections.abc import Callable
from contextlib import suppress

from kiosk.core import ScreenUpdate
from kiosk.flow.manager import ScreenManager
from kiosk.games import faults
from kiosk.games.faults import Fault
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.errors.screen import CrashScreen
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.service.page import ServicePage
from kiosk.stall import goes


def recover(error: Exception, manager: ScreenManager) -> Callable[[ScreenUpdate], None]:
    """Note whose fault an exception is, and return the step that gets the kiosk past it.

    A fault in a go ends it with an apology. One outside a go only takes its game off the menu.
    """
    session, screen, fault = manager.session, manager.screen, faults.blame(error)
    if session and not fault:
        fault = Fault(session.game.NAME, "", type(error).__name__)
    is_new = bool(fault and not faults.is_off_menu(fault.game))
    if fault:
        faults.note(fault)

    def carry_on(update: ScreenUpdate) -> None:
        manager.wipe = None  # It would draw the last screen again.
        if isinstance(screen, AttractScreen):
            manager.jump_to(AttractScreen.open(update), update)
        elif not (screen.SAVED or isinstance(screen, ServicePage | CrashScreen)):
            manager.jump_to(MenuScreen.open(update, manager.flow.game), update)

    def apologise(update: ScreenUpdate) -> None:
        if session:
            with suppress(Exception):  # The game may be too broken to give its scores.
                session.fail(update)
        refunded = goes.give_back(update)
        update.sounds, update.caption = [], None
        manager.jump_to(CrashScreen(update.now, refunded), update)

    ends_a_go = fault and session and fault.game == session.game.NAME
    if fault and is_new and not ends_a_go and (fault.off_menu or isinstance(screen, AttractScreen)):
        return carry_on
    manager.forget(CrashScreen(manager.now))  # Even making an update asks the game something.
    return apologise
