"""The parts of the board as HTML. Each is made once for a change, however many are watching."""

from collections.abc import Mapping
from functools import cached_property

from markupsafe import Markup
from msgspec import json

from kiosk.contest import final
from kiosk.games import registry
from kiosk.web.board import contents
from kiosk.web.board.news import News
from kiosk.web.hub import Hub
from kiosk.web.pages import render

LEADERS = 6
"""The rows that are always in view. The others take turns in a strip under them."""
MOST_ROWS = 200
"""The most guests on the page. `/board.json` has them all."""

_Values = dict[str, object]


class Part:
    """The HTML for one element of the page, and the values that it was made from."""

    def __init__(self, name: str, values: _Values) -> None:
        self.name, self.values = name, values
        self.html = Markup(render(f"board/{name}.html", **values))

    @cached_property
    def event(self) -> bytes:
        """The server-sent event that puts it on a page."""
        return b"data: %s\n\n" % json.encode({"id": self.name, "html": str(self.html)})


class Parts:
    """Keeps the parts up to date with the hub."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._news = hub, News(hub)
        self._version = -1
        self._parts: dict[str, Part] = {}

    def current(self) -> Mapping[str, Part]:
        """Return each part by its element's id. One that has not changed is the same object."""
        if self._version != self._hub.version:
            self._news.follow()
            parts = {}
            for name, values in self._values().items():
                values["settings"] = self._hub.settings
                old = self._parts.get(name)
                parts[name] = old if old and old.values == values else Part(name, values)
            self._version, self._parts = self._hub.version, parts
        return self._parts

    def _values(self) -> dict[str, _Values]:
        hub, news = self._hub, self._news
        contest, settings, names = contents.revealed(hub), hub.settings, contents.cabinet_names(hub)
        standings, counting = contest.standings(settings), contest.counting(settings)
        guests, phase = contents.has_standings(hub), final.phase(contest)
        leaders = standings[: LEADERS * (phase == "open")]
        stations = [status.stations for status in contents.statuses(hub).values() if status]
        return {
            "leaders": {
                "rows": [(row, news.climbed(row)) for row in leaders],
                "counting": counting,
                "seats": max(stations, default=settings.cabinet.stations),
                "open": guests and phase == "open",
            },
            "others": {"rows": standings[len(leaders) : MOST_ROWS]},
            "scores": {
                "tables": None if guests else contents.high_scores(hub),
                "registry": registry,
            },
            "final": {
                "phase": phase,
                "finalists": final.results(contest, settings) or final.finalists(contest, settings),
                "stars": contents.final_stars(hub),
                "cabinet": names.get(contest.final.host, "") if contest.final else "",
            },
            "heading": {
                "counting": guests and counting,
                "phase": phase,
                "bank": contents.scaled_to(hub),
                "logo": hub.pictures.logo,
            },
            "cabinets": {"cabinets": contents.cabinets(hub), "registry": registry},
            "news": {"words": news.words(names), "phase": phase},
            "slides": {"slides": hub.pictures.slides},
        }
