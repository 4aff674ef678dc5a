"""The layout of the prizes' names and marks, however long they are."""

import pytest

from tests.screens.test_layout import faults_in, texts_of

LONG = "A very large cuddly polar bear"
STALLS = {
    "unnamed": {"stock": [25, 10, 5], "hours": 4},
    "one": {"name": LONG, "stock": 5, "cash_out": 110},
    "long": {"name": [LONG, "Toy"], "stock": [5, 5], "cash_out": [110, 25_000]},
    "many": {"stock": [1] * 8, "cash_out": list(range(110, 190, 10))},
}


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (480, 854)])
@pytest.mark.parametrize("stall", STALLS)
def test_prizes_fit_on_the_sign_the_cards_and_the_claim(build, size, stall):
    prizes = STALLS[stall] | {"consolation": LONG, "beat_the_house": True}
    booth = build(size=size, cabinet={"stations": 4}, prizes=prizes)
    faults = set()

    def look(turns=1):
        for _ in range(turns):
            booth.wait(2.3)
            texts = texts_of(booth.frame(), overlay=False)
            faults.update(faults_in(texts, booth.presenter.display.stage))

    look(2)
    booth.press("roll", "roll")
    look(5)
    booth.start("craps", players=4)
    booth.bet("pass", 100)
    booth.throw(3, 4)
    look(3)
    booth.press("p1.red", "p2.red", "p3.red", "p4.red", "roll")
    while booth.screen == "prize":
        look()
        booth.press("roll", "roll")
    assert not faults
