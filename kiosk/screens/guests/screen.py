"""The screens that ask for a name: for a seat before play, and for an unknown card after it."""

from kiosk.contest import names
from kiosk.contest.ids import card_id
from kiosk.core import Screen, ScreenContext, ScreenUpdate, _, cues, replace
from kiosk.core.screen import Done, Exit
from kiosk.operator import guests as actions
from kiosk.screens.guests import cards
from kiosk.screens.guests.entries import keep_copies
from kiosk.screens.guests.picker import NEW_NAME, NO_NAME, Picker
from kiosk.screens.guests.seats import Guests

STAYS = 30.0
"""Seconds without a press after which a seat's list closes, so that the others can play."""


class SeatNamed(Exit, frozen=True):
    """This guest has taken a seat or, if `guest` is "", the seat's name has been taken off."""

    seat: int
    guest: str


def _others(guests: Guests, seat: int) -> tuple[str, ...]:
    return tuple(guest for each, guest in guests.items() if each != seat)


class WhoScreen(Picker, frozen=True, kw_only=True):
    """Asks who is at a seat, while the rules page or the game waits behind it."""

    NAME = "who"

    @classmethod
    def open(cls, seat: int, guests: Guests, update: ScreenUpdate) -> "WhoScreen":
        """Ask the question, and return the screen."""
        update.play(cues.ASK)
        update.say(cues.WHO_IS_PLAYING)
        extras = (NEW_NAME, NO_NAME) if seat in guests else (NEW_NAME,)
        return cls(seat=seat, others=_others(guests, seat)).listing(extras, update)

    def took(self, guest_id: str, update: ScreenUpdate) -> Screen:
        return SeatNamed(self.seat, guest_id)

    def spelled(self, name: str, update: ScreenUpdate) -> Screen:
        actions.add(name, update)
        guest = names.named(name, update.contest)
        assert guest
        return SeatNamed(self.seat, guest.id)

    def answered(self, number: str, update: ScreenUpdate) -> Screen:
        """Return what follows the showing of the card with this number."""
        guest = cards.holder(card_id(number), update)
        if self.is_seated(guest, update):
            update.play(cues.REFUSE)
            return replace(self, problem="seated", pressed=update.now)
        return SeatNamed(self.seat, guest)

    def closed(self) -> Screen:
        return Done()

    @property
    def awaits_press(self) -> bool:
        return True

    def due(self, ctx: ScreenContext) -> float:
        return self.pressed + STAYS

    def tick(self, update: ScreenUpdate) -> Screen:
        return Done()

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return super().idle_timeout(ctx) + 2 * STAYS


class CardNameScreen(Picker, frozen=True, kw_only=True):
    """Asks whose an unknown card is, once its holder's game is over."""

    NAME = "name"
    SAVED = True

    guest: str
    """The guest that the card was enrolled as."""

    @classmethod
    def open(cls, guests: Guests, update: ScreenUpdate) -> "CardNameScreen | None":
        """Return the screen for the first of these guests who has yet to be asked, if any."""
        for seat, guest_id in sorted(guests.items()):
            if (guest := update.contest.guest(guest_id)) and guest.to_ask and not guest.hidden:
                update.amend_contest(replace(guest, to_ask=False))
                update.play(cues.ASK)
                update.say(cues.WHOSE_CARD)
                screen = cls(seat=seat, guest=guest.id, others=tuple(guests.values()))
                return screen.listing((NEW_NAME,), update)
        return None

    @property
    def blank(self) -> "CardNameScreen":
        """The screen as it is saved, with no list and no letters of a name."""
        return CardNameScreen(seat=self.seat, guest=self.guest, others=self.others)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        if not update.contest.name_of(self.guest):
            return Done()
        return self.blank.listing((NEW_NAME,), update)

    def headline(self, ctx: ScreenContext) -> str:
        asking = self.spelt is None and not self.chosen
        return _(cues.WHOSE_CARD.text) if asking else super().headline(ctx)

    def took(self, guest_id: str, update: ScreenUpdate) -> Screen:
        own, other = update.contest.guest(self.guest), update.contest.guest(guest_id)
        if own and other:
            actions.merge(own, other, update)
            keep_copies(own.id, update)
        return SeatNamed(self.seat, guest_id)

    def spelled(self, name: str, update: ScreenUpdate) -> Screen:
        if own := update.contest.guest(self.guest):
            actions.rename(own, name, update)
        return SeatNamed(self.seat, self.guest)

    def closed(self) -> Screen:
        return Done()
