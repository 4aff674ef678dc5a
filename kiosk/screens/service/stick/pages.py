"""The service pages for the USB stick: saving the report and badges, and loading files."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from kiosk.core import N_, Controls, Screen, ScreenContext, ScreenUpdate, _, cues, replace
from kiosk.core.files import StickPreview
from kiosk.core.screen import NEVER, StateFields
from kiosk.host.drives import FAILED, StickError
from kiosk.operator import actions, enrolling
from kiosk.operator.notices import shortened
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.screens.service.stick.changes import FORGOTTEN, Change, listed
from kiosk.settings import choices

_TITLE = N_("USB stick")
_LONGEST_PATH = 70


class StickPage(ListPage, frozen=True):
    """The list of what can be done with a stick."""

    TITLE = _TITLE

    def note(self, ctx: ScreenContext) -> str:
        if folder := ctx.files.stick_folder:
            path = shortened(str(folder), _LONGEST_PATH)
            return _("This folder stands for the stick: {folder}").format(folder=path)
        return _("Put a USB stick in, and then choose.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        guests = ctx.settings.guests.enabled
        load = (
            _("Load settings, pictures and guests") if guests else _("Load settings and pictures")
        )
        rows = [Row("save", _("Save the report")), Row("load", load)]
        if guests:
            rows.append(Row("badges", _("Save the badges")))
        if count := ctx.files.pictures.loaded:
            rows.append(Row("remove-pictures", _(RemovePictures.TITLE), str(count)))
        return rows

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "save":
            return Working(parent=self, job=actions.save_report(update), then=self._saved)
        if option == "load":
            return Working(parent=self, job=actions.read_stick(update), then=self._read)
        if option == "badges":
            return save_badges(self, update)
        return RemovePictures(parent=StickPage(parent=self.parent))

    def _saved(self, names: list[str]) -> ServicePage:
        text = N_("The report is saved. You can take the stick out.")
        return JobEnded(parent=self, message=text, names=tuple(names))

    def _read(self, preview: StickPreview) -> ServicePage:
        if listed(preview):
            return ConfirmLoad(parent=self, preview=preview)
        text = N_(
            "Nothing on the stick is new. The kiosk looks for kiosk.toml, guests.csv, a logo and "
            "slides."
        )
        return JobEnded(parent=self, message=text)


def save_badges(parent: ServicePage, update: ScreenUpdate) -> ServicePage:
    """Start saving the badges on the stick, and return a page that goes back to `parent`."""

    def saved(names: list[str]) -> ServicePage:
        text = N_("The badges are saved. Open the file in a browser, and print it.")
        return JobEnded(parent=parent, message=text, names=tuple(names))

    return Working(parent=parent, job=actions.save_badges(update), then=saved)


class Working(ServicePage, frozen=True, kw_only=True):
    """The page shown until a job ends. It then shows the job's error, or the page from `then`."""

    TITLE = _TITLE

    job: Future[Any]
    then: Callable[[Any], ServicePage]
    """Returns the next page, given the job's result."""

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"message": self.message}

    @property
    def message(self) -> str:
        return _("Working. Leave the stick in.")

    def controls(self, ctx: ScreenContext) -> Controls:
        return {}

    def due(self, ctx: ScreenContext) -> float:
        return ctx.now if self.job.done() else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        if error := self.job.exception():
            update.play(cues.REFUSE)
            reason = str(error) if isinstance(error, StickError) else FAILED
            return JobEnded(parent=self.parent, message=reason, failed=True)
        update.play(cues.READY)
        return self.then(self.job.result())


class JobEnded(ServicePage, frozen=True, kw_only=True):
    """The page that says how a job ended."""

    TITLE = _TITLE

    message: str
    """What happened, untranslated."""
    names: tuple[str, ...] = ()
    """The files that were written."""
    failed: bool = False

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"message": _(self.message), "files": self.names}


class ConfirmLoad(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for loading, with a row for each change and each thing that is left out."""

    TITLE = N_("Load from the stick")

    preview: StickPreview

    @property
    def changes(self) -> list[Change]:
        return listed(self.preview)

    @property
    def _new_pictures(self) -> bool:
        return bool(self.preview.pictures.added or self.preview.pictures.replacing)

    @property
    def _loadable(self) -> bool:
        settings, _pictures, guests = self.preview
        return bool(settings.changes or self._new_pictures or (guests.new and not guests.forgotten))

    def note(self, ctx: ScreenContext) -> str:
        """Return the whole text of the row under the cursor, or else the question."""
        item = self.item(ctx).id
        if detail := next((each.detail for each in self.changes if each.row.id == item), None):
            return detail
        if self._loadable:
            return _("Make these changes? Move to a row to read more.")
        return _("There is nothing to load. Move to a row to read why.")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        answers = super().rows(ctx) if self._loadable else [Row("back", _("Back"))]
        return [*answers, *(each.row for each in self.changes)]

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        """Return the page's fields. They may be logged, so the note names no guest."""
        preview = self.preview._replace(guests=self.preview.guests.nameless())
        return super().state_fields(ctx) | {"note": replace(self, preview=preview).note(ctx)}

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == FORGOTTEN:
            guests = self.preview.guests._replace(forgotten=False)
            return replace(self, preview=self.preview._replace(guests=guests)).at_place(0)
        return self.confirm(update) if option == "yes" else self

    def confirm(self, update: ScreenUpdate) -> Screen:
        settings, pictures, guests = self.preview
        actions.change_settings(settings.choices, update)
        text = N_("Loaded. You can take the stick out.")
        if not guests.forgotten and (guests.found.guests or guests.found.problems):
            enrolling.enrol(guests.found, update)
            update.files.guest_lists["stick"] = guests.found
            chosen = choices.apply(update.file_settings, update.books.choices)
            if guests.new and not chosen.guests.enabled:
                text = N_("Loaded. The guests can play once you switch guests on.")
        done = JobEnded(parent=self.parent, message=text)
        if not self._new_pictures:
            return done
        job = actions.load_pictures(pictures, update)
        return Working(parent=self.parent, job=job, then=lambda _nothing: done)


class RemovePictures(ConfirmPage, frozen=True):
    """The confirmation for removing the pictures that were loaded from a stick."""

    TITLE = N_("Remove loaded pictures")

    def note(self, ctx: ScreenContext) -> str:
        return _("Those beside the kiosk’s own settings file are shown again.")

    def confirm(self, update: ScreenUpdate) -> Screen:
        done = JobEnded(parent=self.parent, message=N_("The loaded pictures are removed."))
        job = actions.remove_pictures(update)
        return Working(parent=self.parent, job=job, then=lambda _nothing: done)
