"""The tour's stops for one-switch play, the "More" row and the Accessibility page."""

from kiosk.operator import access
from tests.support.switch import open_more


def aids(booth, stations):
    act = booth.app.act
    booth.change(credits={"price": ""}, table={"craps": "full"})
    booth.start("craps", stations)
    booth.throw(2, 2)
    booth.bet("place-6", booth.settings.table.chips[0] + -booth.settings.table.chips[0] % 6)
    booth.wait(6.5)
    yield "more-hint"
    open_more(booth)
    yield "more"
    booth.start("party", stations)
    booth.settle()
    for _ in range(3):
        booth.tap("roll")
    booth.settle()
    yield "more-for-everyone"
    act(booth.app.manager.end_game)
    booth.press("service")
    booth.choose("access", "one_switch", "music_volume")
    yield "access-page"
    booth.press("service", "service")
    yield "access-sign"
    booth.press("roll")
    yield "switch-menu"
    booth.press("roll")
    yield "switch-rules"
    booth.start("craps", stations)
    booth.wait(2)
    yield "switch-betting"
    booth.start("split-or-steal")
    booth.settle()
    yield "switch-pick"
    act(access.back_to_usual)
    act(booth.app.manager.end_game)
