"""The tour's stops in the class results, and in Split or Steal with other pay-offs."""

from kiosk.storage.changes import NEW_EVENT
from tests.games.split_or_steal.moves import BOTH_STEAL, FIRST_STEALS, arrange
from tests.support.classroom import record_class


def _pages(booth, name):
    """Open the results from the menu, and stop at every page, with any simulated throws."""
    booth.press("roll")
    while booth.screen == "results":
        booth.wait(0.3)
        yield f"results-{name}-{booth.page}"
        if booth.page in ("totals", "over-under bets"):
            booth.tap("roll")
            booth.wait(2)
            yield f"results-{name}-{booth.page}-pouring"
            booth.press("roll", "roll")
            yield f"results-{name}-{booth.page}-simulated"
        booth.press("p1.blue")


def class_results(booth, _stations):
    booth.change(booth={"class_results": True})
    booth.press("service", "service", "roll", "p1.red")
    booth.wait(0.3)
    yield "menu-results"
    yield from _pages(booth, "tour")  # Whatever the tour has played.
    booth.app.act(lambda update: update.record(NEW_EVENT))
    yield from _pages(booth, "empty")
    record_class(booth, 30)
    yield from _pages(booth, "class")
    booth.change(booth={"class_results": False})


def other_payoffs(booth, stations):
    booth.change(**{"split-or-steal": {"payoffs": (11, 20, -1, -1)}})
    booth.start("split-or-steal", stations)
    yield "payoffs-picking"
    arrange(booth, history=(BOTH_STEAL, FIRST_STEALS), ending="first", phase="result")
    booth.wait(1.5)
    yield "payoffs-past-the-flag"
    booth.change(**{"split-or-steal": {"payoffs": "classic"}})
