"""Each game, played through the kernel's GPIO lines."""

from tests.virtual_pi.booth import LAMPS
from tests.virtual_pi.machine import until


def worth(seat):
    return seat["bank"] + sum(seat["bets"].values())


def test_over_under_pays_by_the_dice_and_cashes_out(booth):
    booth.start("over-under")
    until(lambda: booth.lit() == set(LAMPS), "every lamp, since every button does something")
    booth.look("over-under")
    state = booth.throw()
    assert state["screen"] == "again"
    assert worth(state["seats"][0]) == (110 if sum(state["dice"]) < 7 else 90)
    booth.look("over-under-again")
    booth.tap("p1.red")
    booth.wait_for("summary")
    booth.look("over-under-summary")


def test_craps_plays_a_round_for_two(booth):
    booth.start("craps", players=2)
    state, totals = booth.state(), []
    while state["screen"] != "again":
        state = booth.throw()
        totals.append(sum(state["dice"]))
        booth.look("craps")
    won = totals[0] in (7, 11) if len(totals) == 1 else totals[-1] == totals[0]
    assert [worth(seat) for seat in state["seats"]] == [110 if won else 90] * 2


def test_split_or_steal_is_won_by_stealing_from_a_splitter(booth):
    booth.start("split-or-steal", players=2)
    for score in 2, 4, 6, 8, 10:
        until(lambda: booth.lit() == set(LAMPS) - {"roll"}, "both stations to light")
        booth.tap("p1.red", "p2.blue")
        expected = [{"seat": 1, "score": score}, {"seat": 2, "score": 0}]
        until(lambda: booth.state()["seats"] == expected, f"a score of {score}")  # noqa: B023
        booth.look("split-or-steal")
    assert booth.wait_for("summary")["headline"] == "Bear wins"
    booth.look("split-or-steal-summary")
