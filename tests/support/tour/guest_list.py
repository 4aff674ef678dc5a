"""The tour's stops for a guest list with problems, on a stick and in the notices."""

from kiosk.core import replace
from kiosk.core.files import StickPreview
from kiosk.core.guest_list import GuestsPreview
from kiosk.operator import guest_list
from kiosk.screens.service.stick.pages import ConfirmLoad

LONG = "The Most Honourable Snake Eyes the Third"
LIST = f"name,card\nAce,1001\n{LONG},1234567890123450000\nTop Hat,1001\nACE,\nBoxcars,1.2E+11\n"


def loading(booth, stations):
    found = guest_list.read(LIST.encode())
    guests = GuestsPreview(found, guests=5000, cards=5000, moved=(LONG,) * 9)

    def show(page):
        booth.app.act(lambda update: setattr(booth.app.manager, "screen", page))

    booth.press("service")
    page = ConfirmLoad(parent=booth.app.manager.screen, preview=StickPreview(guests=guests))
    for cursor in 2, 4, 5:
        show(replace(page, cursor=cursor))
        yield f"stick-guests-{cursor}"
    show(replace(page, preview=StickPreview(guests=guests._replace(forgotten=True)), cursor=1))
    yield "stick-guests-forgotten"
    booth.files.guest_lists["stick"] = found
    booth.choose("back", "notices")
    yield "guest-list-notice"
    booth.files.guest_lists.clear()
    booth.press("roll")
    booth.choose("wiring")
    booth.card("0012345678")
    yield "wiring-card"
    while booth.screen in ("wiring", "service"):
        booth.press("service")
