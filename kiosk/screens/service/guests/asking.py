"""The service page that asks for a guest or a name, with the list and the keys that guests use."""

from collections.abc import Callable

from kiosk.contest import names
from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, _, replace
from kiosk.core.buttons import labels, pair
from kiosk.core.screen import Done, Exit, StateFields
from kiosk.screens.guests import halves
from kiosk.screens.guests.picker import Picker
from kiosk.screens.service.page import ServicePage
from kiosk.storage.contest_rows import Guest

Then = Callable[[str, ScreenUpdate], Screen]
"""Returns the next page, given the chosen guest's id or the name that was spelt."""


class _Spelt(Exit, frozen=True):
    name: str


class _OperatorsPicker(Picker, frozen=True, kw_only=True):
    """A picker that has hidden guests too, and accepts any name."""

    question: str = ""

    @property
    def for_guests(self) -> bool:
        return False

    def closed(self) -> Screen:
        return Done()

    def headline(self, ctx: ScreenContext) -> str:
        return self.question

    @property
    def _alphabetical(self) -> bool:
        return True

    def _text(self, item: str, ctx: ScreenContext) -> str:
        guest = ctx.contest.guest(item) if self.spelt is None else None
        return guest.name if guest else super()._text(item, ctx)

    def _finish(self, name: str, update: ScreenUpdate) -> Screen:
        return _Spelt(names.tidy(name))


class AskPage(ServicePage, frozen=True, kw_only=True):
    """Holds a picker, which any station's buttons work."""

    TITLE = N_("Guests")

    picker: _OperatorsPicker
    then: Then

    @classmethod
    def spelling(cls, parent: ServicePage, then: Then) -> "AskPage":
        """Return the page on which a name is spelt."""
        picker = _OperatorsPicker(seat=1, spelt="", question=_("Spell the name"))
        return cls(parent=parent, picker=picker, then=then)

    @classmethod
    def listing(
        cls,
        parent: ServicePage,
        question: str,
        then: Then,
        update: ScreenUpdate,
        but: Guest | None = None,
    ) -> Screen:
        """Return the list of all guests `but` one, or what follows if there is only one."""
        listed = sorted(
            (halves.sort_key(it.name), it.id) for it in update.contest.guests if it != but
        )
        keys, ids = zip(*listed, strict=True)
        if not ids[1:]:
            return then(ids[0], update)
        at = halves.split_at(keys)
        picker = _OperatorsPicker(seat=1, pages=((ids[:at], ids[at:]),), question=question)
        return cls(parent=parent, picker=picker, then=then)

    @property
    def scene(self) -> str:
        return "service list"

    def headline(self, ctx: ScreenContext) -> str:
        return self.picker.headline(ctx)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {key: it for key, it in self.picker.state_fields(ctx).items() if key != "naming"}

    def controls(self, ctx: ScreenContext) -> Controls:
        own = self.picker.controls(ctx)
        on_roll = N_("Back") if own[ROLL] == N_("Not now") else own[ROLL]
        return labels(ctx.stations, *(own[button] for button in pair(1))) | {ROLL: on_roll}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        match self.picker.press(button, update):
            case _Spelt(name):
                return self.then(name, update)
            case _OperatorsPicker(chosen=chosen) as picker:
                return self.then(chosen, update) if chosen else replace(self, picker=picker)
        return self.close(update)
