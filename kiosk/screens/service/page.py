"""The kinds of page that the service menu is built from."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.screen import LONG_AGO, NEVER, Done, StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.operator.notices import Notice
from kiosk.resources.assets import Music

_IDLE_TIMEOUT = 300.0
"""The fewest seconds without a press after which a service page closes."""


class Row(NamedTuple):
    """A line on a page: its id, a translated label on the left, and a value on the right."""

    id: str
    label: str
    value: str = ""


@dataclass
class ServiceMemory:
    """What the service pages keep from one opening of the menu to the next."""

    wrong_code: float = LONG_AGO
    """When the lock was last given a wrong code."""

    notices_read: Collection[Notice] = ()
    """The notices that the operator has seen, which attract stops warning about."""


class ServicePage(Screen, frozen=True, kw_only=True):
    """The base of all service pages. By itself it shows rows to read, and Roll goes back."""

    NAME = "service"
    MUSIC: ClassVar[Music | None] = None
    TITLE: ClassVar[str]
    LISTENS: ClassVar[bool] = False
    """Whether every free pin is listened to, in place of the buttons and lamps."""

    TESTS_PAYMENTS: ClassVar[bool] = False
    """Whether coins and the attendant's button are only counted, and pay for nothing."""

    FRAMED: ClassVar[bool] = False
    """Whether an outline is drawn round the whole picture, for checking overscan."""

    parent: ServicePage | None = None
    """The page to go back to, or None to leave the service menu."""

    @property
    def scene(self) -> str:
        return "service"

    @property
    def for_guests(self) -> bool:
        return False

    def opened(self, update: ScreenUpdate) -> ServicePage:
        """Return the page as it first appears when it is chosen from the menu."""
        return self

    def remember(self, memory: ServiceMemory, ctx: ScreenContext) -> None:
        """Save in `memory` whatever must outlast this page.

        It is called whenever the page shows.
        """

    def headline(self, ctx: ScreenContext) -> str:
        return _(self.TITLE)

    def summary(self, ctx: ScreenContext) -> str:
        """Return the value shown beside the page's title in the service menu."""
        return ""

    def note(self, ctx: ScreenContext) -> str:
        """Return the sentence shown under the title."""
        return ""

    def rows(self, ctx: ScreenContext) -> list[Row]:
        """Return every row that the page shows."""
        return []

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        rows = self.rows(ctx)
        return {
            "note": self.note(ctx),
            "rows": {row.id: row.value for row in rows},
            "labels": {row.id: row.label for row in rows},
        }

    def controls(self, ctx: ScreenContext) -> Controls:
        return {ROLL: N_("Back")}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        return self.close(update)

    def close(self, update: ScreenUpdate) -> Screen:
        """Return the parent page, or leave the service menu if there is none."""
        return self.parent or Done()

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return max(_IDLE_TIMEOUT, ctx.settings.timeouts.idle)


class ListPage(ServicePage, frozen=True, kw_only=True):
    """A list to choose from, with a row for going back."""

    cursor: int = 0
    following: str | None = None
    """The id of the row that the cursor stays on while others come and go."""

    @abstractmethod
    def options(self, ctx: ScreenContext) -> list[Row]:
        """Return the rows that can be chosen, apart from the one for going back."""

    @abstractmethod
    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        """Handle the choice of the row with this id."""

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [*self.options(ctx), Row("back", _("Back"))]

    def item(self, ctx: ScreenContext) -> Row:
        """Return the row under the cursor."""
        rows = self.rows(ctx)
        return rows[self.cursor % len(rows)]

    def on_row(self, row_id: str, ctx: ScreenContext) -> Self:
        """Return the page with its cursor on the row with this id."""
        return self._on([row.id for row in self.rows(ctx)].index(row_id), ctx)

    def at_place(self, place: int) -> Self:
        """Return the page with its cursor at this place, whichever row comes to be there."""
        return replace(self, cursor=place, following=None)

    def _on(self, place: int, ctx: ScreenContext) -> Self:
        """Return the page with its cursor following the row that is now at this place."""
        rows = self.rows(ctx)
        place %= len(rows)
        return replace(self, cursor=place, following=rows[place].id)

    def opened(self, update: ScreenUpdate) -> Self:
        return self._on(self.cursor, update)

    def due(self, ctx: ScreenContext) -> float:
        return NEVER if self.following in (None, self.item(ctx).id) else ctx.now

    def tick(self, update: ScreenUpdate) -> Screen:
        """Move the cursor to where its row now is. If that has gone, the cursor keeps its place."""
        places = (at for at, row in enumerate(self.rows(update)) if row.id == self.following)
        return self._on(next(places, self.cursor), update)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return super().state_fields(ctx) | {"item": self.item(ctx).id}

    def controls(self, ctx: ScreenContext) -> Controls:
        return labels(ctx.stations, N_("Previous"), N_("Next")) | {ROLL: N_("Choose")}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button != ROLL:
            update.play(cues.MOVE)
            return self._on(self.cursor + direction_of(button), update)
        update.play(cues.CHOOSE)
        page, item = self._on(self.cursor, update), self.item(update).id
        return page.close(update) if item == "back" else page.choose(item, update)


class ConfirmPage(ListPage, frozen=True):
    """A yes-or-no question before something that cannot be undone. The cursor starts on no."""

    @abstractmethod
    def confirm(self, update: ScreenUpdate) -> Screen:
        """Handle a yes."""

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [Row("yes", _("Yes"))]

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [Row("back", _("No")), *self.options(ctx)]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return self.confirm(update)
