"""The tour's stops for a quick go: the open table, the high striker and the podium's prizes."""

from kiosk.settings.catalogue import SETTINGS

_NAMES = ("Sweet", "Bouncy ball", "Teddy")


def go(booth, stations):
    settings = booth.app.new_update().settings
    bank = settings.table.starting_bank
    marks = tuple(bank + max(1, bank // 200) * step for step in (1, 1000, 2000))
    tables = {
        "booth": {"quick": True, "round_limit": 2},
        "credits": {"price": "50p"},
        "prizes": {
            "name": _NAMES,
            "stock": (500, 9, 9),
            "cash_out": marks,
            "consolation": "Sticker",
        },
    }
    tables["booth"]["games"] = ("over-under",)
    before = {
        table: {name: SETTINGS[f"{table}.{name}"].get(settings) for name in values}
        for table, values in tables.items()
    }
    booth.app.act(booth.app.manager.end_game)
    booth.change(**tables)
    booth.press("roll")
    yield "quick-open-table"
    booth.press(*["credit"] * stations, "p1.red", *(f"p{n}.red" for n in range(2, stations + 1)))
    booth.wait(3)
    yield "quick-all-joined"
    booth.start_throw(1, 2)
    booth.wait_for("landing")
    yield "quick-needs"
    booth.settle()
    booth.wait(2)
    yield "quick-kept"
    booth.throw(6, 6)
    yield "quick-podium"
    booth.tap("roll")
    yield "quick-claimed"
    booth.settle()
    booth.app.act(booth.app.manager.end_game)
    booth.change(**before)
