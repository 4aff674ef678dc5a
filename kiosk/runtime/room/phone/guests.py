"""Enrolling and managing guests, and running the final."""

import re

from kiosk.core import ScreenContext, ScreenUpdate, _
from kiosk.core.guest_list import GuestList
from kiosk.operator import enrolling, final, guest_csv, guest_list, guests
from kiosk.protocol.requests import (
    AddGuest,
    ForgetGuests,
    GuestAction,
    HideGuest,
    LoadGuests,
    MarkAbsent,
    MergeGuest,
    RenameGuest,
    RunFinal,
    SetCounting,
)
from kiosk.resources import fonts
from kiosk.runtime.room.phone.reply import Refused, Reply
from kiosk.storage.contest_rows import Guest

_MOST_PROBLEMS = 100
_CARD_AFTER_A_NAME = re.compile(rb"[,;] *(?=\d{4,}\s*$)", re.MULTILINE)
_STEPS = {
    "close": final.close_standings,
    "open": final.open_standings,
    "take-over": final.take_over,
    "call-again": final.call_again,
    "stop-waiting": final.stop_waiting,
}


def carry_out(action: GuestAction, update: ScreenUpdate) -> Reply:
    """Do what is asked, or raise `Refused`, `BadName` or `NotNow`."""
    match action:
        case AddGuest(name):
            guests.add(name, update)
            return Reply(_("Added."), _undrawable(name, update))
        case RenameGuest(guest, name):
            guests.rename(_guest(guest, update), name, update)
            return Reply(_("Saved."), _undrawable(name, update))
        case HideGuest(guest, hidden):
            guests.hide(_guest(guest, update), update, hidden=hidden)
        case MergeGuest(guest, into):
            guests.merge(_guest(guest, update), _guest(into, update), update)
        case ForgetGuests():
            guests.forget_all(update)
            return Reply(_("The guests are forgotten. Delete your own guests.csv too."))
        case SetCounting(best, goes) if best > goes:
            raise Refused(_("The first number cannot be greater than the second."))
        case SetCounting(best, goes):
            guests.set_counting(best, goes, update)
        case MarkAbsent(guest):
            final.replace_absentee(_guest(guest, update), update)
        case RunFinal(step):
            _STEPS[step](update)
    return Reply(_("Done."))


def _guest(guest_id: str, ctx: ScreenContext) -> Guest:
    """Return a guest, unless they have been merged or forgotten since the page was shown."""
    if (guest := ctx.contest.guest(guest_id)) and guest.id == guest_id:
        return guest
    raise Refused(_("That guest is no longer on the list."))


def _undrawable(name: str, ctx: ScreenContext) -> tuple[str, ...]:
    missing = fonts.missing(" ".join(name.split()), ctx.settings.display.font)[:1]
    return tuple(_(guest_list.UNDRAWABLE).format(letter=fonts.describe(it)) for it in missing)


def read_list(action: LoadGuests, font: str) -> GuestList:
    """Return the guests in a file, or in pasted lines, which need no headings. It is slow."""
    found = guest_list.read(action.data, font)
    if not (action.pasted and any(it.reason == guest_csv.NO_HEADING for it in found.problems)):
        return found
    found = guest_list.read(b"name\tcard\n" + _CARD_AFTER_A_NAME.sub(b"\t", action.data), font)

    def above(line: object) -> int:
        return max(0, int(str(line)) - 1)

    problems = (
        each._replace(
            line=above(each.line),
            fields={key: above(it) if key == "line" else it for key, it in each.fields.items()},
        )
        for each in found.problems
    )
    return found._replace(problems=tuple(problems))


def enrol(action: LoadGuests, found: GuestList, update: ScreenUpdate) -> Reply:
    """Enrol the guests that `read_list` found, or raise `Refused` if there are none."""
    details = [
        f"{each.line}: {each.cause()}" if action.pasted and each.line else each.text()
        for each in found.problems[:_MOST_PROBLEMS]
    ]
    if more := len(found.problems) - len(details):
        text = _("More problems: {count}. Fix these, and load it again.")
        details.append(text.format(count=more))
    if not found.guests:
        raise Refused(_("No guest was added."), *details)
    done = enrolling.enrol(found, update)
    if names := ", ".join(each.name for each in done.moved[:_MOST_PROBLEMS]):
        details.append(f"{_('Cards passed on')}: {names}")
    text = _("New guests: {guests}. New cards: {cards}.")
    return Reply(text.format(guests=done.guests, cards=done.cards), tuple(details))
