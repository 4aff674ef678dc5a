"""The service pages for the USB stick: saving the report, and loading settings and pictures."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from kiosk.core import N_, Context, Controls, Screen, Update, _, cues
from kiosk.core.files import PicturesPreview, SettingsPreview
from kiosk.core.screen import NEVER, StateFields
from kiosk.host.drives import FAILED, StickError
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.screens.service.stick_changes import Change, listed, shortened
from kiosk.settings.choices import choose

_TITLE = N_("USB stick")
_LONGEST_PATH = 70


class StickPage(ListPage, frozen=True):
    """The list of what can be done with a stick."""

    TITLE = _TITLE

    def note(self, ctx: Context) -> str:
        if folder := ctx.sensors.files.stick_folder:
            path = shortened(str(folder), _LONGEST_PATH)
            return _("This folder stands for the stick: {folder}").format(folder=path)
        return _("Put a USB stick in, and then choose.")

    def options(self, ctx: Context) -> list[Row]:
        rows = [Row("save", _("Save the report")), Row("load", _("Load settings and pictures"))]
        if count := ctx.sensors.files.pictures.loaded:
            rows.append(Row("remove-pictures", _(RemovePictures.TITLE), str(count)))
        return rows

    def choose(self, option: str, update: Update) -> Screen:
        files = update.sensors.files
        if option == "save":
            job = files.save_report(update.settings.booth)
            return Working(parent=self, job=job, then=self._saved)
        if option == "load":
            return Working(parent=self, job=files.preview(update.file_settings), then=self._read)
        return RemovePictures(parent=StickPage(parent=self.parent))

    def _saved(self, names: list[str]) -> ServicePage:
        text = N_("The report is saved. You can take the stick out.")
        return Outcome(parent=self, message=text, names=tuple(names))

    def _read(self, previews: tuple[SettingsPreview, PicturesPreview]) -> ServicePage:
        if listed(*previews):
            return ConfirmLoad(parent=self, settings=previews[0], pictures=previews[1])
        text = N_("Nothing on the stick is new. The kiosk looks for kiosk.toml, a logo and slides.")
        return Outcome(parent=self, message=text)


class Working(ServicePage, frozen=True, kw_only=True):
    """The page shown until a job ends. It then shows the job's error, or the page from `then`."""

    TITLE = _TITLE

    job: Future[Any]
    then: Callable[[Any], ServicePage]
    """Returns the next page, given the job's result."""

    def state_fields(self, ctx: Context) -> StateFields:
        return {"message": self.message}

    @property
    def message(self) -> str:
        return _("Working. Leave the stick in.")

    def controls(self, ctx: Context) -> Controls:
        return {}

    def due(self, ctx: Context) -> float:
        return ctx.now if self.job.done() else NEVER

    def tick(self, update: Update) -> Screen:
        if error := self.job.exception():
            update.play(cues.REFUSE)
            reason = str(error) if isinstance(error, StickError) else FAILED
            return Outcome(parent=self.parent, message=reason, failed=True)
        update.play(cues.READY)
        return self.then(self.job.result())


class Outcome(ServicePage, frozen=True, kw_only=True):
    """The page that says how a job ended."""

    TITLE = _TITLE

    message: str
    """What happened, untranslated."""
    names: tuple[str, ...] = ()
    """The files that were written."""
    failed: bool = False

    def state_fields(self, ctx: Context) -> StateFields:
        return {"message": _(self.message), "files": self.names}


class ConfirmLoad(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for loading, with a row for each change and each thing that is left out."""

    TITLE = N_("Load from the stick")

    settings: SettingsPreview
    pictures: PicturesPreview

    @property
    def changes(self) -> list[Change]:
        return listed(self.settings, self.pictures)

    @property
    def _new_pictures(self) -> bool:
        return bool(self.pictures.added or self.pictures.replacing)

    def note(self, ctx: Context) -> str:
        """Return the whole text of the row under the cursor, or else the question."""
        item = self.item(ctx).id
        if detail := next((each.detail for each in self.changes if each.row.id == item), None):
            return detail
        if self.settings.changes or self._new_pictures:
            return _("Make these changes? Move to a row to read more.")
        return _("There is nothing to load. Move to a row to read why.")

    def rows(self, ctx: Context) -> list[Row]:
        loadable = self.settings.changes or self._new_pictures
        answers = super().rows(ctx) if loadable else [Row("back", _("Back"))]
        return [*answers, *(each.row for each in self.changes)]

    def choose(self, option: str, update: Update) -> Screen:
        return self.confirm(update) if option == "yes" else self

    def confirm(self, update: Update) -> Screen:
        values = self.settings.choices
        update.record(*(choose(update.file_settings, key, values[key]) for key in values))
        done = Outcome(parent=self.parent, message=N_("Loaded. You can take the stick out."))
        if not self._new_pictures:
            return done
        job = update.sensors.files.load_pictures(self.pictures)
        return Working(parent=self.parent, job=job, then=lambda _nothing: done)


class RemovePictures(ConfirmPage, frozen=True):
    """The confirmation for removing the pictures that were loaded from a stick."""

    TITLE = N_("Remove loaded pictures")

    def note(self, ctx: Context) -> str:
        return _("Those beside the kiosk’s own settings file are shown again.")

    def confirm(self, update: Update) -> Screen:
        done = Outcome(parent=self.parent, message=N_("The loaded pictures are removed."))
        job = update.sensors.files.remove_pictures()
        return Working(parent=self.parent, job=job, then=lambda _nothing: done)
