"""What the operator should know, though play goes on."""

from typing import NamedTuple

from kiosk import prizes
from kiosk.flow.buttons import ROLL, Controls, labels, step_of
from kiosk.flow.screen import Facts, Screen
from kiosk.flow.turn import Moment, Turn
from kiosk.language import N_, _
from kiosk.screens.service.page import ServicePage


class Notice(NamedTuple):
    id: str
    title: str
    details: tuple[str, ...]


def notices(moment: Moment) -> list[Notice]:
    found = []
    if mistakes := moment.source.mistakes:
        found.append(Notice("settings", _("The last settings that worked are in use"), mistakes))
    if moment.recovered:
        detail = _("The last good copy is in use, and the latest scores may be missing.")
        found.append(Notice("records", _("The records were damaged"), (detail,)))
    if prizes.cannot_be_won(moment.settings):
        detail = _("Under [prizes], set cash_out or beat_the_house, for a game on the menu.")
        found.append(Notice("prizes", _("There are prizes, but no way to win one"), (detail,)))
    if moment.under_voltage:
        detail = _("Use the official supply, and give the lamps one of their own.")
        found.append(Notice("power", _("The power supply has been too weak"), (detail,)))
    return found


class Notices(ServicePage, frozen=True, kw_only=True):
    """Shows one detail of one notice at a time."""

    NAME = "notices"
    TITLE = N_("Notices")

    cursor: int = 0

    def pages(self, moment: Moment) -> list[tuple[str, str]]:
        return [(each.title, detail) for each in notices(moment) for detail in each.details]

    def facts(self, moment: Moment) -> Facts:
        return {"message": "\n".join(detail for _title, detail in self.pages(moment))}

    def controls(self, moment: Moment) -> Controls:
        stations = moment.stations if len(self.pages(moment)) > 1 else ()
        return labels(stations, N_("Previous"), N_("Next")) | super().controls(moment)

    def press(self, button: str, turn: Turn) -> Screen:
        if button == ROLL:
            return super().press(button, turn)
        turn.play("move")
        return self.but(cursor=(self.cursor + step_of(button)) % len(self.pages(turn)))
