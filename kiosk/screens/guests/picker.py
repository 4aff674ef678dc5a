"""`Picker`: choosing a guest from the list, or spelling a name, by halving with red and blue."""

from collections.abc import Container, Sequence
from heapq import nlargest
from typing import Literal, NamedTuple, Self

from kiosk.contest import names
from kiosk.contest.contest import Contest
from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.buttons import is_red, labels
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.core.state import replace
from kiosk.screens.guests import halves
from kiosk.screens.guests.seats import station_of_player
from kiosk.screens.guests.spelling import KEYS, after_key
from kiosk.screens.scores.rude import is_rude_name

NEW_NAME, NO_NAME = N_("Spell a new name"), N_("No name")
"""The items that stand beside guests' ids in the list."""
RED_SIDE, BLUE_SIDE, THATS_ME = N_("On the red side"), N_("On the blue side"), N_("That’s me")
_BACK = N_("Go back")
RECENT = 6
"""How many of the guests who played last are offered first."""

Items = tuple[str, ...]
"""Guests' ids, `NEW_NAME` and `NO_NAME`, or else `KEYS`."""
Page = tuple[Items, Items]
"""What red and blue each lead to."""

_PROBLEMS = {
    "rude": N_("Not that name, please. Try another."),
    "seated": N_("That guest has another seat."),
    "taken": N_("That name is taken. Try another."),
}


class Side(NamedTuple):
    """What one button leads to, in translated words."""

    heading: str
    items: tuple[str, ...]

    @property
    def summary(self) -> str:
        """It in a few words."""
        first, *_others, last = *self.items, self.items[-1]
        if len(self.items) <= 2 or (len(first) > 1 and not self.heading):
            return ", ".join(self.items)
        return self.heading or f"{first} – {last}"


def recent(contest: Contest, offered: Container[str]) -> list[str]:
    """Return the ids of the offered guests who played last, latest first."""
    last = {
        guest: max(go.began for go in goes)
        for guest, goes in contest.goes.items()
        if guest in offered
    }
    return nlargest(RECENT, last, key=last.__getitem__)


class Picker(Screen, frozen=True, kw_only=True):
    """Asks one player who they are. Each press keeps the red or the blue side, and Roll goes back.

    The list is fixed when it opens, so a guest who is enrolled elsewhere moves no name.
    """

    seat: int
    others: tuple[str, ...] = ()
    """The guests who cannot be chosen, as they have seats."""
    pages: tuple[Page, ...] = ()
    """The pages of the list that have been passed through, and then the current one."""
    spelt: str | None = None
    """The name so far, once they have chosen to spell one."""
    keys: Items = KEYS
    """The keys that the next letter has been narrowed down to."""
    chosen: str = ""
    """The guest that they are asked to confirm."""
    problem: Literal["", "rude", "seated", "taken"] = ""
    """Why the name that they spelt was refused."""
    pressed: float = LONG_AGO

    def took(self, guest_id: str, update: ScreenUpdate) -> Screen:
        """Return what follows the choice of a listed guest or, given "", of no name."""
        raise NotImplementedError

    def spelled(self, name: str, update: ScreenUpdate) -> Screen:
        """Return what follows the spelling of a name that no guest has."""
        raise NotImplementedError

    def closed(self) -> Screen:
        """Return what follows if nothing is chosen."""
        raise NotImplementedError

    def listing(self, extras: Items, update: ScreenUpdate) -> Self:
        """Return the screen at its first page: recent guests and `extras`, and all from A to Z."""
        contest = update.contest
        seated = {guest.id for guest in map(contest.guest, self.others) if guest}
        listed = (guest for guest in contest.guests if not (guest.hidden or guest.to_ask))
        offered = {guest.id: guest.name for guest in listed if guest.id not in seated}
        everyone = tuple(sorted(offered, key=lambda each: (halves.sort_key(offered[each]), each)))
        first = *recent(contest, offered), *extras
        screen = replace(self, pressed=update.now)
        if everyone or first[1:]:
            return replace(screen, pages=((first, everyone) if everyone else _halved(first),))
        return replace(screen, spelt="")

    def is_seated(self, guest_id: str, ctx: ScreenContext) -> bool:
        """Return whether a guest has one of the other seats."""
        return ctx.contest.guest(guest_id) in map(ctx.contest.guest, self.others)

    # What it shows.

    @property
    def page(self) -> Page:
        return self.pages[-1] if self.spelt is None else _halved(self.keys)

    def sides(self, ctx: ScreenContext) -> tuple[Side, Side]:
        """Return what red and blue lead to, unless a guest has been `chosen`."""
        red, blue = (tuple(self._text(item, ctx) for item in side) for side in self.page)
        headings = "", ""
        if self.spelt is None and self._alphabetical:
            headings = halves.ranges(red, blue) if len(red + blue) > 2 else headings
        elif self.spelt is None and len(self.pages) == 1 and self.page[1][0] != NO_NAME:
            played = self.page[0][0] != NEW_NAME
            headings = _("Recent, or new") if played else _("Not listed"), _("Everyone, A to Z")
        return Side(headings[0], red), Side(headings[1], blue)

    @property
    def _alphabetical(self) -> bool:
        """Whether the page is part of the list from A to Z."""
        return bool(self.pages[1:]) and sum(self.pages[1], ()) == self.pages[0][1]

    def _text(self, item: str, ctx: ScreenContext) -> str:
        if item in (NEW_NAME, NO_NAME) or self.spelt is not None:
            return _(item) if item[1:] else item
        return ctx.contest.name_of(item) or "…"

    def headline(self, ctx: ScreenContext) -> str:
        if self.chosen:
            return _("Are you {name}?").format(name=ctx.contest.name_of(self.chosen) or "…")
        if self.problem:
            return _(_PROBLEMS[self.problem])
        return _(cues.WHO_IS_PLAYING.text) if self.spelt is None else _("Spell your name")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        red, blue = ((), ()) if self.chosen else (side.items for side in self.sides(ctx))
        return {
            "naming": self.seat,
            "sides": {"red": list(red), "blue": list(blue)},
            "spelt": self.spelt,
        }

    # Presses.

    def controls(self, ctx: ScreenContext) -> Controls:
        station = [station_of_player(self.seat, ctx)]
        if self.chosen:
            return labels(station, N_("Not me"), THATS_ME) | {ROLL: _BACK}
        on_roll = N_("Not now") if self._at_the_start else _BACK
        on_roll = N_("Done") if self.spelt and self.keys == KEYS else on_roll
        return labels(station, RED_SIDE, BLUE_SIDE) | {ROLL: on_roll}

    @property
    def occupied(self) -> tuple[int, ...]:
        return (self.seat,)

    @property
    def _at_the_start(self) -> bool:
        spelling = self.spelt is not None
        return self.keys == KEYS and len(self.pages) + spelling == 1

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        screen = replace(self, pressed=update.now, problem="")
        if button == ROLL:
            return screen._roll(update)
        if self.chosen and not is_red(button) and update.contest.guest(self.chosen):
            return screen.took(self.chosen, update)
        update.play(cues.MOVE)
        if self.chosen:
            return replace(screen, chosen="")
        return screen._keep(self.page[not is_red(button)], update)

    def _keep(self, items: Items, update: ScreenUpdate) -> Screen:
        """Go on with one side's items, or take its only one."""
        if self.spelt is not None:
            if items[1:]:
                return replace(self, keys=items)
            update.play(cues.CHIP)
            return replace(self, spelt=after_key(self.spelt, items[0]), keys=KEYS)
        if items[1:]:
            in_order = self._alphabetical or items is self.pages[0][1]
            keys = [halves.sort_key(self._text(item, update)) for item in items]
            return replace(self, pages=(*self.pages, _halved(items, keys * in_order)))
        if items[0] == NO_NAME:
            return self.took("", update)
        return replace(self, spelt="") if items[0] == NEW_NAME else replace(self, chosen=items[0])

    def _roll(self, update: ScreenUpdate) -> Screen:
        """Finish a name that has been spelt, or else go back a step."""
        if self.spelt and self.keys == KEYS and not self.chosen:
            return self._finish(names.tidy(self.spelt), update)
        update.play(cues.CHOOSE)
        if self.chosen or self.keys != KEYS:
            return replace(self, chosen="", keys=KEYS)
        if self._at_the_start:
            return self.closed()
        if self.spelt is None:
            return replace(self, pages=self.pages[:-1])
        return replace(self, spelt=None)

    def _finish(self, name: str, update: ScreenUpdate) -> Screen:
        """Take a spelt name. If it is a listed guest's, ask whether that is who they are."""
        guest = names.named(name, update.contest)
        screen = self
        if is_rude_name(name) or not any(map(str.isalpha, name)):
            screen = replace(self, problem="rude", spelt="")
        elif not guest:
            return self.spelled(name, update)
        elif guest.hidden:
            screen = replace(self, problem="taken")
        elif self.is_seated(guest.id, update):
            screen = replace(self, problem="seated")
        update.play(cues.REFUSE if screen.problem else cues.CHOOSE)
        return replace(screen, chosen=guest.id) if guest and not screen.problem else screen


def _halved(items: Items, keys: Sequence[str] = ()) -> Page:
    """Split items in the middle or, given their sorted keys, at a change of letter near it."""
    at = halves.split_at(keys) if keys else (len(items) + 1) // 2
    return items[:at], items[at:]
