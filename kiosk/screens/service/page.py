"""The kinds of page that the service menu is built from."""

from __future__ import annotations

from abc import abstractmethod
from typing import ClassVar, NamedTuple

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.screen import Goto, StateFields
from kiosk.resources.assets import Music

_IDLE_TIMEOUT = 300.0
"""The fewest seconds without a press after which a service page closes."""


class Row(NamedTuple):
    """A line on a page: its id, a translated label on the left, and a value on the right."""

    id: str
    label: str
    value: str = ""


class ServicePage(Screen, frozen=True, kw_only=True):
    """The base of all service pages. By itself it shows rows to read, and Roll goes back."""

    NAME = "service"
    MUSIC: ClassVar[Music | None] = None
    TITLE: ClassVar[str]
    LISTENS: ClassVar[bool] = False
    """Whether every free pin is listened to, in place of the buttons and lamps."""

    parent: ServicePage | None = None
    """The page to go back to, or None to leave the service menu."""

    @property
    def scene(self) -> str:
        return "service"

    def opened(self, update: Update) -> ServicePage:
        """Return the page as it first appears when it is chosen from the menu."""
        return self

    def headline(self, ctx: Context) -> str:
        return _(self.TITLE)

    def summary(self, ctx: Context) -> str:
        """Return the value shown beside the page's title in the service menu."""
        return ""

    def note(self, ctx: Context) -> str:
        """Return the sentence shown under the title."""
        return ""

    def rows(self, ctx: Context) -> list[Row]:
        """Return every row that the page shows."""
        return []

    def state_fields(self, ctx: Context) -> StateFields:
        rows = self.rows(ctx)
        return {
            "note": self.note(ctx),
            "rows": {row.id: row.value for row in rows},
            "labels": {row.id: row.label for row in rows},
        }

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Back")}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        return self.close(update)

    def close(self, update: Update) -> Screen:
        """Return the parent page, or leave the service menu if there is none."""
        return self.parent or Goto("back")

    def idle_timeout(self, ctx: Context) -> float:
        return max(_IDLE_TIMEOUT, ctx.settings.timeouts.idle)


class ListPage(ServicePage, frozen=True, kw_only=True):
    """A list to choose from, with a row for going back."""

    cursor: int = 0

    @abstractmethod
    def options(self, ctx: Context) -> list[Row]:
        """Return the rows that can be chosen, apart from the one for going back."""

    @abstractmethod
    def choose(self, option: str, update: Update) -> Screen:
        """Handle the choice of the row with this id."""

    def rows(self, ctx: Context) -> list[Row]:
        return [*self.options(ctx), Row("back", _("Back"))]

    def item(self, ctx: Context) -> Row:
        """Return the row under the cursor."""
        rows = self.rows(ctx)
        return rows[self.cursor % len(rows)]

    def on_row(self, row_id: str, ctx: Context) -> ListPage:
        """Return the page with its cursor on this row, after rows above it have come or gone."""
        return replace(self, cursor=[row.id for row in self.rows(ctx)].index(row_id))

    def state_fields(self, ctx: Context) -> StateFields:
        return super().state_fields(ctx) | {"item": self.item(ctx).id}

    def controls(self, ctx: Context) -> Controls:
        return labels(ctx.stations, N_("Previous"), N_("Next")) | {ROLL: N_("Choose")}

    def press(self, button: Button, update: Update) -> Screen:
        if button != ROLL:
            update.play(cues.MOVE)
            return replace(
                self, cursor=(self.cursor + direction_of(button)) % len(self.rows(update))
            )
        update.play(cues.CHOOSE)
        item = self.item(update).id
        return self.close(update) if item == "back" else self.choose(item, update)


class ConfirmPage(ListPage, frozen=True):
    """A yes-or-no question before something that cannot be undone. The cursor starts on no."""

    @abstractmethod
    def confirm(self, update: Update) -> Screen:
        """Handle a yes."""

    def options(self, ctx: Context) -> list[Row]:
        return [Row("yes", _("Yes"))]

    def rows(self, ctx: Context) -> list[Row]:
        return [Row("back", _("No")), *self.options(ctx)]

    def choose(self, option: str, update: Update) -> Screen:
        return self.confirm(update)
