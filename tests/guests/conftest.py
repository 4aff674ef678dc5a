"""Booths that know some guests, and a plug-in to play at them."""

from functools import partial

import pytest

from kiosk.games.api import ROLL, Game, Plugin, labels, replace, station_of
from kiosk.games.kit import seat_cards
from tests.support.guests import guest_booth


@pytest.fixture
def cabinet(build):
    """Return a factory of booths that know the guests with `CARDS`, and have any further rows."""
    return partial(guest_booth, build=build)


class Tally(Game, frozen=True, kw_only=True):
    """A plug-in's game that knows nothing of guests: red scores a point, and Roll ends it."""

    NAME, TITLE, BLURB = "tally", "Tally", "Press red."

    scores: dict[int, int]

    @classmethod
    def rules(cls, settings):
        return "Press red.", "Score a point.", "Roll ends it."

    @classmethod
    def start(cls, party, update):
        return cls(scores=dict.fromkeys(party.stations, 0))

    def headline(self, ctx):
        return super().headline(ctx)

    def controls(self, ctx):
        return {} if self.outcome else labels(self.playing, "Score") | {ROLL: "End"}

    def press(self, button, update):
        if button == ROLL:
            return self.finish(update)
        seat = station_of(button)
        return replace(self, scores=self.scores | {seat: self.scores[seat] + 1})


@pytest.fixture
def plug_in():
    return Plugin(game=Tally, draw=seat_cards.draw)
