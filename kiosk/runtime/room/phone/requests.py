"""Carries out each request from a phone once, in a step of its own, and answers it once stored."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any

from kiosk.contest.names import BadName
from kiosk.core import ScreenUpdate, _, cues, replace
from kiosk.core.screen import Vacated
from kiosk.flow.manager import ScreenManager
from kiosk.host.drives import StickError
from kiosk.operator import actions
from kiosk.operator.final import NotNow
from kiosk.operator.notices import TROUBLES
from kiosk.protocol.pairing import Pairing
from kiosk.protocol.requests import (
    Answer,
    ForgetGuests,
    LoadGuests,
    Pair,
    PictureAction,
    Request,
    Restock,
    SetPrizes,
    SetUp,
    SetUpAction,
    StallAction,
)
from kiosk.runtime.app import App
from kiosk.runtime.room.phone import guests, pictures, set_up, stall
from kiosk.runtime.room.phone.overview import at_rest, last_receipt, unsaved
from kiosk.runtime.room.phone.reply import Refused, Reply
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.service.pair.screen import PairPage
from kiosk.storage.changes import MOST_RECEIPTS, Changes, Receipt

_AFFECT_A_GO = SetUp, SetPrizes, Restock
"""The actions that wait for the dice to land, and before which a finished game is recorded."""


class Requests:
    """The requests that have yet to be carried out, and the answers that wait for the disk."""

    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._folder = app, folder
        self._store = app.services.autosave.store
        self._waiting: dict[str, tuple[Request, Future[Any] | None]] = {}
        """Each request by its id, with any slow work that must end first."""
        self._answers: dict[str, Answer] = {}
        self._forgetting = ""
        """The id of the last request to forget the guests, whose answer waits for the erasing."""

    def take(self, request: Request) -> None:
        """Accept a request, and start any slow work for it. A repeat gets the same answer."""
        if request.id in self._waiting or request.id in self._answers:
            return
        if isinstance(request.action, ForgetGuests):
            self._forgetting = request.id
        try:
            if receipt := self._receipt(request):
                text = receipt.text or (_("Done.") if receipt.done else _("That was not done."))
                self._answers[request.id] = Answer(request.id, receipt.done, text)
            else:
                self._waiting[request.id] = request, self._start(request)
        except Refused as refusal:
            self._answers[request.id] = _refusal(request, refusal)

    def _receipt(self, request: Request) -> Receipt | None:
        """Return a request's receipt. Raises `Refused` if it could have had one that is gone."""
        books = self._store.books
        if not isinstance(request.action, Pair):
            _check_paired(request, books.phones)
        found = next((each for each in books.changes.receipts if each.id == request.id), None)
        too_old = request.since < last_receipt(books) - MOST_RECEIPTS
        if too_old and not found and not isinstance(request.action, Pair):
            raise Refused(_("This page is too old, so nothing was done. Reload it."))
        return found

    def _start(self, request: Request) -> Future[Any] | None:
        action, ctx = request.action, self._app.new_update()
        if isinstance(action, LoadGuests):
            return ctx.files.start(partial(guests.read_list, action, ctx.settings.display.font))
        if isinstance(action, PictureAction):
            return pictures.start(action, self._folder, ctx)
        return None

    def advance(self) -> bool:
        """Carry out one request that is ready, and return whether there was one."""
        for request, work in self._waiting.values():
            if self._is_ready(request, work):
                del self._waiting[request.id]
                self._answers[request.id] = Answer(request.id, False, _failed())
                self._app.act(partial(self._handle, request, work))
                return True
        return False

    def _is_ready(self, request: Request, work: Future[Any] | None) -> bool:
        app = self._app
        if isinstance(request.action, _AFFECT_A_GO) and not app.manager.paused:
            return app.safely(lambda: at_rest(app.manager, app.new_update()))
        return not work or work.done()

    def _handle(self, request: Request, work: Future[Any] | None, update: ScreenUpdate) -> None:
        """Carry a request out, and record its receipt among the same changes."""
        manager, first = self._app.manager, len(update.changes)
        # The receipt goes first, as an exception keeps only the changes up to some point.
        receipt = Receipt(last_receipt(update.books) + 1, request.id, False, _failed())
        update.record(Changes(receipts=(receipt,)))
        try:
            answer = Answer(request.id, True, *_carry_out(request, work, manager, update))
        except (Refused, BadName, NotNow) as refusal:
            answer = _refusal(request, refusal)
        text = answer.text if isinstance(request.action, StallAction) else ""
        update.changes[first] = Changes(receipts=(receipt._replace(done=answer.done, text=text),))
        manager.completed = len(update.changes)
        self._answers[request.id] = answer

    def answers(self) -> Iterator[Answer]:
        """Yield each answer once, when its effects are on the disk or have failed to get there."""
        store = self._store
        for answer in () if store.pending else [*self._answers.values()]:
            if answer.id == self._forgetting and store.erasing and not store.trouble:
                continue
            del self._answers[answer.id]
            if store.trouble and answer.done:
                answer = replace(
                    answer, details=(unsaved(TROUBLES[store.trouble]), *answer.details)
                )
            yield replace(answer, writes=store.books.changes.writes)

    def pairing(self) -> Pairing:
        """Return the phones that are paired, and the codes with which one can be."""
        return Pairing(self._store.books.phones, _codes(self._app.manager))


def _failed() -> str:
    return _("Something went wrong at the cabinet. Check there before you try again.")


def _refusal(request: Request, refusal: ValueError) -> Answer:
    return Answer(request.id, False, refusal.args[0], refusal.args[1:])


def _check_paired(request: Request, phones: tuple[str, ...]) -> None:
    if request.phone not in phones:
        raise Refused(_("This phone is not paired."))


def _codes(manager: ScreenManager) -> tuple[str, ...]:
    page = manager.screen
    return page.codes.hashes if isinstance(page, PairPage) and page.codes else ()


def _carry_out(
    request: Request, work: Future[Any] | None, manager: ScreenManager, update: ScreenUpdate
) -> Reply:
    action = request.action
    if isinstance(action, Pair):
        return _pair(request.phone, action, manager, update)
    _check_paired(request, update.books.phones)
    if work and (error := work.exception()):
        raise Refused(_(str(error)) if isinstance(error, StickError) else _failed())
    if isinstance(action, _AFFECT_A_GO) and (screen := manager.screen).SAVED:
        manager.show(screen.paused(update).resumed(0, update), update)  # As the service menu does.
    if isinstance(action, StallAction):
        return stall.carry_out(action, manager, update)
    if isinstance(action, SetUpAction):
        reply = set_up.carry_out(action, update)
        if isinstance(action, _AFFECT_A_GO) and isinstance(manager.screen, OpenTable):
            manager.show(Vacated(), update)  # Its game was made with the old settings.
        return reply
    if isinstance(action, PictureAction):
        return Reply(_("Done."))
    if isinstance(action, LoadGuests):
        assert work
        return guests.enrol(action, work.result(), update)
    return guests.carry_out(action, update)


def _pair(phone: str, action: Pair, manager: ScreenManager, update: ScreenUpdate) -> Reply:
    page = manager.screen
    if not isinstance(page, PairPage) or action.code not in _codes(manager):
        raise Refused(_("That code is wrong, or has been used, or is too old."))
    actions.pair_phone(phone, update)
    update.play(cues.READY)
    manager.show(page.used(), update)
    return Reply(_("The phone is paired."))
