"""The kinds of page that the service menu is built from."""

from __future__ import annotations

from typing import ClassVar, NamedTuple

from kiosk.flow.buttons import ROLL, Controls, labels, step_of
from kiosk.flow.screen import Facts, Goto, Screen
from kiosk.flow.turn import Moment, Turn
from kiosk.language import N_, _

_PATIENCE = 300.0


class Row(NamedTuple):
    id: str
    label: str
    value: str = ""


class ServicePage(Screen, frozen=True, kw_only=True):
    NAME = "service"
    MUSIC: ClassVar[str | None] = None
    TITLE: ClassVar[str]

    parent: ServicePage | None = None

    @property
    def scene(self) -> str:
        return "service"

    def opened(self, turn: Turn) -> ServicePage:
        return self

    def headline(self, moment: Moment) -> str:
        return _(self.TITLE)

    def summary(self, moment: Moment) -> str:
        """What stands beside the page's title in the service menu."""
        return ""

    def note(self, moment: Moment) -> str:
        """A sentence under the title."""
        return ""

    def rows(self, moment: Moment) -> list[Row]:
        return []

    def facts(self, moment: Moment) -> Facts:
        return {"rows": {row.id: row.value for row in self.rows(moment)}}

    def controls(self, moment: Moment) -> Controls:
        return {ROLL: N_("Back")}

    def press(self, button: str, turn: Turn) -> Screen:
        turn.play("choose")
        return self.close(turn)

    def close(self, turn: Turn) -> Screen:
        return self.parent or Goto("back")

    def patience(self, moment: Moment) -> float:
        return max(_PATIENCE, moment.settings.timeouts.idle)


class Picker(ServicePage, frozen=True, kw_only=True):
    """A list to choose from, which ends with the way back."""

    cursor: int = 0

    def options(self, moment: Moment) -> list[Row]:
        raise NotImplementedError

    def choose(self, option: str, turn: Turn) -> Screen:
        raise NotImplementedError

    def rows(self, moment: Moment) -> list[Row]:
        return [*self.options(moment), Row("back", _("Back"))]

    def item(self, moment: Moment) -> Row:
        rows = self.rows(moment)
        return rows[self.cursor % len(rows)]

    def facts(self, moment: Moment) -> Facts:
        return super().facts(moment) | {"item": self.item(moment).id}

    def controls(self, moment: Moment) -> Controls:
        return labels(moment.stations, N_("Previous"), N_("Next")) | {ROLL: N_("Choose")}

    def press(self, button: str, turn: Turn) -> Screen:
        if button != ROLL:
            turn.play("move")
            return self.but(cursor=(self.cursor + step_of(button)) % len(self.rows(turn)))
        turn.play("choose")
        item = self.item(turn).id
        return self.close(turn) if item == "back" else self.choose(item, turn)


class Question(Picker, frozen=True):
    """Something that cannot be undone. The cursor starts on no."""

    def confirm(self, turn: Turn) -> Screen:
        raise NotImplementedError

    def rows(self, moment: Moment) -> list[Row]:
        return [Row("back", _("No")), Row("yes", _("Yes"))]

    def choose(self, option: str, turn: Turn) -> Screen:
        return self.confirm(turn)
