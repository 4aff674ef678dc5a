"""Giving guests their seats: which seat a card goes to, and the cards that are waiting for one."""

from kiosk.contest import ids
from kiosk.core import Screen, ScreenContext, ScreenUpdate, cues
from kiosk.core.screen import NEVER
from kiosk.flow.till import Message, Till
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.guests import cards
from kiosk.screens.guests.seats import NamedSeats, station_of_player
from kiosk.screens.guests.words import Greeting, Occasion, Stakes
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.session.screen import Session

WAITS = 20.0
"""Seconds for which a card waits for someone to join, once there is a game to join."""
WAITS_FOR_A_GAME = 30.0
"""Seconds without a press after which a card that is shown between games is dropped.

Its guest may only have wanted to see their place, and the next person must not get their name.
"""
MOST_WAITING = 4

BEFORE_A_GAME = IdleScreen | MenuScreen | RematchScreen
"""The screens on which a card is kept for the game that follows."""


class CheckIn:
    """Puts guests' names on seats, and greets them through the till's message."""

    def __init__(self, till: Till) -> None:
        self._till = till
        self._waiting: dict[str, float] = {}
        """The guests who have shown a card and have no seat, each with when they stop waiting."""
        self._pressed: dict[int, int] = {}
        """For each station that has been pressed for this game, the count of presses by then."""
        self._asked = 0
        """The player who was last asked for a name."""

    def clear(self) -> None:
        """Forget the cards and the presses, as other people are about to play."""
        self._waiting, self._pressed = {}, {}

    def note_press(self, station: int, screen: Screen, ctx: ScreenContext) -> None:
        """Note a station's press. While a game is being chosen, it keeps the cards waiting."""
        self._pressed[station] = max(self._pressed.values(), default=0) + 1
        if isinstance(screen, BEFORE_A_GAME):
            self._waiting = dict.fromkeys(self.waiting(ctx), ctx.now + WAITS_FOR_A_GAME)

    def waiting(self, ctx: ScreenContext) -> list[str]:
        """Return the ids of the guests who are waiting for a seat, in order."""
        return [guest for guest, until in self._waiting.items() if ctx.now < until]

    def greet(self, guest: str, occasion: Occasion, update: ScreenUpdate) -> None:
        """Greet a guest who has no seat."""
        update.play(cues.READY)
        self._till.message = Message("guest", update.now, 0, Greeting(guest, occasion))

    def _greet_at(self, table: NamedSeats, seat: int, guest: str, update: ScreenUpdate) -> None:
        update.play(cues.JOIN)
        stakes = Stakes.at(table, update)
        greeting = Greeting(guest, "counts" if table.counts(seat) else "for fun", stakes)
        self._till.message = Message("guest", update.now, seat, greeting)

    def seat(self, table: NamedSeats, seat: int, guest: str, update: ScreenUpdate) -> NamedSeats:
        """Return the screen with this guest at a seat, and greet them. "" takes a name off."""
        if not guest:
            update.play(cues.CHOOSE)
            return table.with_guest(seat, "")
        self._waiting.pop(guest, None)
        self._greet_at(table, seat, guest, update)
        return table.with_guest(seat, guest)

    def card(self, number: str, screen: Screen, update: ScreenUpdate) -> Screen:
        """Return the screen after a card has been shown. An unknown card is enrolled if in time."""
        card = ids.card_id(number)
        known = guest.id if (guest := update.contest.holder(card)) else ""
        if isinstance(screen, BEFORE_A_GAME):
            self.greet(self._wait(card, update), "counts", update)
        elif not isinstance(screen, NamedSeats) or _is_over(screen):
            self.greet(known, "over", update)
        elif seat := screen.seat_of(known, update.contest):
            self._greet_at(screen, seat, known, update)
        elif seat := self._free_seat(screen, update):
            return self.seat(screen, seat, cards.holder(card, update), update)
        elif screen.may_be_joined(update):
            self.greet(self._wait(card, update), "waiting", update)
        else:
            self.greet(known, "full" if screen.open_seats(update) else "late", update)
        return screen

    def _wait(self, card: str, update: ScreenUpdate) -> str:
        """Keep a card for the next seat that has no name, and return its guest's id."""
        guest = cards.holder(card, update)
        earlier = [each for each in self.waiting(update) if each != guest][1 - MOST_WAITING :]
        self._waiting = {each: self._waiting[each] for each in earlier}
        self._waiting[guest] = update.now + WAITS_FOR_A_GAME
        return guest

    def _free_seat(self, table: NamedSeats, ctx: ScreenContext) -> int:
        """Return the open seat with no name that pressed last, or else the first, or else 0."""
        return max(
            (seat for seat in table.open_seats(ctx) if seat not in table.guests),
            key=lambda seat: self._pressed.get(station_of_player(seat, ctx), 0),
            default=0,
        )

    def follow(self, before: Screen, screen: Screen, update: ScreenUpdate) -> Screen:
        """Return a screen that is about to be shown, with waiting guests in its unnamed seats."""
        if not isinstance(screen, NamedSeats):
            left_a_game = isinstance(before, NamedSeats) and isinstance(screen, MenuScreen)
            if left_a_game or isinstance(screen, IdleScreen):
                self.clear()
            return screen
        if _is_over(screen):
            self.clear()
        if self.waiting(update) and (guest := _moved_guest(before, screen)):
            # The press was the waiting guest's, who was told to take a free seat.
            screen = screen.with_guest(screen.players[0], "")
            self._waiting[guest] = update.now + WAITS
        for guest in self.waiting(update):
            until = self._waiting[guest] if isinstance(before, NamedSeats) else NEVER
            self._waiting[guest] = min(until, update.now + WAITS)
            if screen.seat_of(guest, update.contest) or not update.contest.guest(guest):
                del self._waiting[guest]
            elif seat := self._free_seat(screen, update):
                screen = self.seat(screen, seat, guest, update)
        return screen

    def ask(self, screen: NamedSeats, station: int, ctx: ScreenContext) -> int:
        """Return the player at a station who may give a name, or 0. Two who share it take turns."""
        if not (seats := screen.open_at(station, ctx)):
            return 0
        self._asked = min(seats, key=lambda seat: (seat in screen.guests, seat == self._asked))
        return self._asked


def _moved_guest(before: Screen, screen: NamedSeats) -> str:
    """Return the lone guest whose seat was a guess, if a press elsewhere has just moved it."""
    if not isinstance(before, NamedSeats) or before.players == screen.players:
        return ""
    alone = len(before.players) == len(screen.players) == 1
    return screen.guests.get(screen.players[0], "") if alone else ""


def _is_over(screen: Screen) -> bool:
    return isinstance(screen, Session) and bool(screen.game.outcome)
