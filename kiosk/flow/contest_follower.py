"""Keeps the screens in step with the contest, which a phone or another cabinet can change."""

from functools import partial

from kiosk.contest import final as finals
from kiosk.core import Screen, ScreenUpdate, replace
from kiosk.core.screen import Done, Vacated
from kiosk.flow.manager import ScreenManager
from kiosk.flow.order import Flow
from kiosk.operator import guests
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.final import progress
from kiosk.screens.final.call import CallScreen
from kiosk.screens.final.champion import ChampionScreen
from kiosk.screens.guests.picker import Picker
from kiosk.screens.guests.screen import CardNameScreen
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session
from kiosk.storage.contest_rows import Final, Forgetting, StillPlaying, forgettings

_BETWEEN_GAMES = IdleScreen | MenuScreen | RulesScreen | OpenTable | RematchScreen | ScoresScreen
"""The screens that make way for the call at once. Nobody has spent a credit on them."""


class ContestFollower:
    """Carries out each forgetting, and starts, ends and interrupts the final."""

    def __init__(self, manager: ScreenManager) -> None:
        self._manager = manager
        self._orders: tuple[Forgetting, ...] = ()
        """The `Forgetting`s that are known to be in this cabinet's own store."""

    def follow(self, update: ScreenUpdate) -> None:
        """Do whatever this step has made necessary."""
        if update.contest.forgettings != self._orders:
            guests.adopt_forgettings(update)
            if any(forgettings(each.contest) for each in update.changes):
                self._drop_names(update)
            self._orders = update.contest.forgettings
        if not (final := update.contest.final):
            return
        manager = self._manager
        if (session := manager.session) and not session.counted:
            self._follow_match(session, final, update)
        elif not final.started:
            self._note_goes(final, update)
        elif final.crowning and final.host == update.cabinet and not self._in_suspense:
            progress.store(replace(final, crowning=False), update)
        if isinstance(manager.screen, _BETWEEN_GAMES) and CallScreen.is_due(update):
            self._show(Vacated(), update)

    @property
    def _in_suspense(self) -> bool:
        """Whether the ceremony has yet to name the champion, even if it is paused."""
        screen = self._manager.in_progress
        return isinstance(screen, ChampionScreen) and not screen.crowned

    def _drop_names(self, update: ScreenUpdate) -> None:
        """Take forgotten guests out of the game in progress, which is saved with their ids."""
        manager, known = self._manager, update.contest.guest

        def unnamed(screen: Screen) -> Screen:
            if isinstance(screen, Session):
                entries = {seat: it for seat, it in screen.entries.items() if known(it.guest)}
                screen = replace(screen, entries=entries)
            if isinstance(screen, NamedSeats):
                return replace(
                    screen, guests={at: it for at, it in screen.guests.items() if known(it)}
                )
            return (
                replace(screen, guest="", others=())
                if isinstance(screen, CardNameScreen)
                else screen
            )

        manager.amend_screens(unnamed)
        played = {seat: guest for seat, guest in manager.flow.guests.items() if known(guest)}
        manager.flow = replace(manager.flow, guests=played)
        if isinstance(manager.screen, Picker):
            manager.show(Done(), update)

    def _note_goes(self, final: Final, update: ScreenUpdate) -> None:
        """Tell the final's cabinet who is still in a go that began before the closing.

        A go that is under way when the news arrives counts, even if the cabinets' clocks differ.
        """
        manager, row_id = self._manager, f"playing {update.cabinet}"
        noted = next((row for row in update.contest.still_playing if row.id == row_id), None)
        if not noted:
            manager.amend_screens(partial(_begun_by, final.closed))
        session = manager.session
        entries = session.entries.values() if session and manager.playing else ()
        playing = tuple(
            it.guest for it in entries if it.began <= final.closed and it.points is None
        )
        if not noted or playing != noted.guests:
            update.amend_contest(StillPlaying(id=row_id, closed=final.closed, guests=playing))

    def _follow_match(self, session: Session, final: Final, update: ScreenUpdate) -> None:
        """Record the result of the match and start the ceremony, or else give the match up."""
        manager, outcome = self._manager, session.game.outcome
        ours = final.host == update.cabinet and final.started
        if ours and outcome and not final.ranking and any(each.won for each in outcome.results):
            stars = {each.player.seat: each.score for each in outcome.results}
            stayed = [each.player.seat for each in outcome.results if not each.player.computer]
            seated = (seat for seat, guest in enumerate(final.players, 1) if guest)
            stars |= {seat: 0 for seat in seated if seat not in stayed}  # A cat took theirs.
            ranking = finals.ranking(update.contest, update.settings, stars, stayed)
            scores = tuple(max(0, stars[seat]) for seat in sorted(stars))
            final = replace(final, stars=scores, ranking=ranking, crowning=True)
            progress.store(final, update)
        if ours and final.ranking and outcome:
            if not isinstance(manager.screen, ServicePage):
                session.abandon(update)  # This records the finished game in the books.
                update.sounds.clear()  # The host was about to close an ordinary match.
                manager.flow = Flow()
                self._show(ChampionScreen.open(update), update)
        elif outcome or not ours:
            manager.end_game(update)

    def _show(self, screen: Screen, update: ScreenUpdate) -> None:
        """Show a screen. One that appeared only in this step is left out of the wipe."""
        manager, wipe = self._manager, self._manager.wipe
        manager.show(screen, update)
        if wipe and wipe[2] == update.now:
            manager.wipe = wipe


def _begun_by(time: int, screen: Screen) -> Screen:
    """Return a screen in which every go began by this time."""
    if not isinstance(screen, Session):
        return screen
    entries = {seat: replace(it, began=min(it.began, time)) for seat, it in screen.entries.items()}
    return replace(screen, entries=entries)
