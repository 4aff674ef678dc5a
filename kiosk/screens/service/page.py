"""The kinds of page that the service menu is built from."""

from __future__ import annotations

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import labels, step_of
from kiosk.core.screen import Goto, StateFields
from kiosk.resources.assets import Music

_IDLE_TIMEOUT = 300.0


class Row(NamedTuple):
    id: str
    label: str
    value: str = ""


class ServicePage(Screen, frozen=True, kw_only=True):
    NAME = "service"
    MUSIC: ClassVar[Music | None] = None
    TITLE: ClassVar[str]

    parent: ServicePage | None = None

    @property
    def scene(self) -> str:
        return "service"

    def opened(self, update: Update) -> ServicePage:
        return self

    def headline(self, ctx: Context) -> str:
        return _(self.TITLE)

    def summary(self, ctx: Context) -> str:
        """What stands beside the page's title in the service menu."""
        return ""

    def note(self, ctx: Context) -> str:
        """A sentence under the title."""
        return ""

    def rows(self, ctx: Context) -> list[Row]:
        return []

    def state_fields(self, ctx: Context) -> StateFields:
        return {"rows": {row.id: row.value for row in self.rows(ctx)}}

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Back")}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        return self.close(update)

    def close(self, update: Update) -> Screen:
        return self.parent or Goto("back")

    def idle_timeout(self, ctx: Context) -> float:
        return max(_IDLE_TIMEOUT, ctx.settings.timeouts.idle)


class ListPage(ServicePage, frozen=True, kw_only=True):
    """A list to choose from, which ends with the way back."""

    cursor: int = 0

    @abstractmethod
    def options(self, ctx: Context) -> list[Row]:
        """Return the rows that can be chosen, apart from the way back."""

    @abstractmethod
    def choose(self, option: str, update: Update) -> Screen:
        """Handle the choice of the row with this id."""

    def rows(self, ctx: Context) -> list[Row]:
        return [*self.options(ctx), Row("back", _("Back"))]

    def item(self, ctx: Context) -> Row:
        rows = self.rows(ctx)
        return rows[self.cursor % len(rows)]

    def state_fields(self, ctx: Context) -> StateFields:
        return super().state_fields(ctx) | {"item": self.item(ctx).id}

    def controls(self, ctx: Context) -> Controls:
        return labels(ctx.stations, N_("Previous"), N_("Next")) | {ROLL: N_("Choose")}

    def press(self, button: Button, update: Update) -> Screen:
        if button != ROLL:
            update.play(cues.MOVE)
            return replace(self, cursor=(self.cursor + step_of(button)) % len(self.rows(update)))
        update.play(cues.CHOOSE)
        item = self.item(update).id
        return self.close(update) if item == "back" else self.choose(item, update)


class ConfirmPage(ListPage, frozen=True):
    """Something that cannot be undone. The cursor starts on no."""

    @abstractmethod
    def confirm(self, update: Update) -> Screen:
        """Handle a yes."""

    def options(self, ctx: Context) -> list[Row]:
        return [Row("yes", _("Yes"))]

    def rows(self, ctx: Context) -> list[Row]:
        return [Row("back", _("No")), *self.options(ctx)]

    def choose(self, option: str, update: Update) -> Screen:
        return self.confirm(update)
