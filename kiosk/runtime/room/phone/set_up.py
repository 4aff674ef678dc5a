"""Changing the settings that are typed. They are checked like a stick's, and saved together."""

from collections.abc import Mapping

from kiosk.core import N_, ScreenUpdate, _
from kiosk.operator import actions
from kiosk.operator.stick_settings import coins_cannot_make, needs_pulses, with_values
from kiosk.protocol.requests import SetPrizes, SetUp, SetUpAction, UseGuests
from kiosk.resources import fonts
from kiosk.runtime.room.phone import prize_list
from kiosk.runtime.room.phone.reply import Refused, Reply
from kiosk.settings import bundle
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.conflicts import conflicts
from kiosk.settings.prizes import as_list
from kiosk.settings.schema import Settings
from kiosk.storage.changes import ChoiceValue

_LABELS = {
    "booth.title": N_("Title"),
    "credits.price": N_("Price of a go"),
    "credits.bundle": N_("Bundle"),
    "link.name": N_("This cabinet’s name"),
    "prizes.stock": N_("Prizes"),
    "prizes.name": N_("Prizes"),
    "prizes.consolation": N_("Consolation"),
    "guests.enabled": N_("Guests"),
}
_EXAMPLE = bundle.Bundle(3, "£1")
_CURES = {
    "credits.bundle": N_(
        "Write it like {example}, in the currency of one go. It must cost more than one go, and "
        "less than its goes would singly."
    ),
    "prizes.name": N_("Give each prize its own name."),
}


def carry_out(action: SetUpAction, update: ScreenUpdate) -> Reply:
    """Change the settings that differ, or raise `Refused`."""
    before, typed = update.settings, _values(action, update)
    for key, value in typed.items():
        _check_alone(key, value, before)
    if coins_cannot_make(update.file_settings, update.books.choices, typed):
        raise _refusal("credits.price", _("The coin acceptor cannot take exactly that."))
    if needs_pulses(update.file_settings, update.books.choices, typed):
        cure = _("First choose one in the service menu, which asks what a coin pulse is worth.")
        raise _refusal("credits.price", cure)
    after = with_values(update.file_settings, update.books.choices, typed)
    values = {key: it for key, it in typed.items() if SETTINGS[key].get(before) != _now(key, after)}
    _check_together(values, before, after)
    if "prizes.stock" in values and any(as_list(after.prizes.stock)):
        actions.pace_unless_marked(update)
    actions.change_settings(values, update)
    if isinstance(action, SetPrizes):
        actions.move_prize_pictures(update, prize_list.sources(_rows(action), update))
    return Reply(_("Saved."))


def _now(key: str, settings: Settings) -> object:
    return SETTINGS[key].get(settings)


def _values(action: SetUpAction, update: ScreenUpdate) -> dict[str, ChoiceValue]:
    match action:
        case SetUp():
            keys = "booth.title", "credits.price", "credits.bundle", "link.name"
            texts = action.title, action.price, action.bundle, action.cabinet
            return dict(zip(keys, map(_tidy, texts), strict=True))
        case SetPrizes():
            consolation = {"prizes.consolation": _tidy(action.consolation)}
            return prize_list.values(_rows(action), update) | consolation
        case UseGuests():
            return {"guests.enabled": True}


def _rows(action: SetPrizes) -> prize_list.Rows:
    return {at: (_tidy(row[0]), row[1]) for at, row in enumerate(action.sizes) if row}


def _tidy(text: str) -> str:
    return " ".join(text.split())


def _refusal(key: str, reason: str, *details: str) -> Refused:
    return Refused(f"{_(_LABELS[key])}: {reason}", *details)


def _check_alone(key: str, value: ChoiceValue, settings: Settings) -> None:
    text = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    if missing := fonts.missing(text, settings.display.font):
        letter = fonts.describe(missing[0])
        raise _refusal(key, _("The screen cannot draw {letter}.").format(letter=letter))
    if not SETTINGS[key].accepts(value):
        raise _refusal(key, _("That is too long.") if text else _("It cannot be empty."))


def _check_together(values: Mapping[str, ChoiceValue], before: Settings, after: Settings) -> None:
    """Refuse a new clash that is about a typed setting. The service menu allows the others too."""
    if "credits.price" in values and bundle.parse(after.credits.price):
        raise _refusal(
            "credits.price", _("Type the price of one go here, and any bundle beside it.")
        )
    known = set(conflicts(before))
    for keys, message in conflicts(after):
        unused = keys[0] == "credits.bundle" and not (after.credits.price or keys[0] in values)
        if keys[0] in _LABELS and (keys, message) not in known and not unused:
            cure = _CURES.get(keys[0], N_("It does not suit the other settings."))
            wanted = after.booth.language == "en" or keys[0] not in _CURES  # It is in English.
            raise _refusal(keys[0], _(cure).format(example=_EXAMPLE.shown), *[message] * wanted)
