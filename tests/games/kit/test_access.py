"""One switch and the slow pace in a plug-in that knows nothing about them."""

import pytest

from kiosk.games.api import NEVER, Plugin, is_red, labels, replace
from tests.booth import Booth
from tests.games.kit.games import Basic
from tests.support.switch import take


class Hurry(Basic, frozen=True, kw_only=True):
    """Blue scores 2 and red 1, if pressed within a second."""

    NAME = "hurry"

    ends: float = NEVER

    @classmethod
    def start(cls, party, update):
        return replace(super().start(party, update), ends=update.now + 1)

    def controls(self, ctx):
        return {} if self.outcome else labels([1], "One", "Two")

    def press(self, button, update):
        return replace(self, scores={1: 1 if is_red(button) else 2}).finish(update)

    def due(self, ctx):
        return self.ends

    def tick(self, update):
        return self.finish(update)


@pytest.fixture
def hurry(install):
    install(Plugin(game=Hurry, draw=lambda stage, game, ctx: None))

    def start(**access):
        booth = Booth(access=access)
        booth.start("hurry")
        return booth

    return start


def test_its_time_limit_waits_for_the_highlight(hurry):
    booth = hurry(one_switch=True)
    take(booth, "Two")
    assert (booth.screen, booth.playing.scores) == ("summary", {1: 2})


@pytest.mark.parametrize(
    ("access", "seconds"), [({}, 1), ({"slow": True}, 2), ({"one_switch": True}, 9)]
)
def test_its_time_limit_is_lengthened_and_still_comes(hurry, access, seconds):
    booth = hurry(**access)
    booth.wait(seconds - 0.05)
    assert booth.screen == "play"
    booth.wait(0.1)
    assert booth.screen == "summary"
