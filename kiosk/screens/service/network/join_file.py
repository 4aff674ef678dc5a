"""The service page that saves a host's join file, once the host knows its own address."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.screen import NEVER, StateFields
from kiosk.operator import network
from kiosk.screens.service.network.page import first_fault
from kiosk.screens.service.network.web_pages import NO_NETWORK
from kiosk.screens.service.page import ServicePage
from kiosk.screens.service.stick.pages import JobEnded, Working

_SAVED = N_("The join file is saved. Take the stick to each of the other cabinets, and join.")


class SaveJoinFile(ServicePage, frozen=True):
    """The page that waits for an address, and says why there is none."""

    TITLE = N_("Save the join file")

    def message(self, ctx: ScreenContext) -> str:
        no_network = network.own_addresses(ctx) == ()
        return first_fault(ctx) or (_(NO_NETWORK) if no_network else _("Starting. Wait a moment."))

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"message": self.message(ctx)}

    def due(self, ctx: ScreenContext) -> float:
        return ctx.now if network.own_addresses(ctx) else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        if not (addresses := network.own_addresses(update)):
            return self
        job = network.save_join_file(addresses[0], update)
        return Working(parent=self.parent, job=job, then=self._saved)

    def _saved(self, names: list[str]) -> ServicePage:
        return JobEnded(parent=self.parent, message=_SAVED, names=tuple(names))
