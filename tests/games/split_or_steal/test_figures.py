"""The four outcomes in the report."""

from kiosk.games.split_or_steal.figures import figures


def outcomes(booth):
    charts = figures(booth.books.event).charts
    return {chart.title.split("rounds ")[1]: [bar.times for bar in chart.bars] for chart in charts}


def test_an_outcome_is_recorded_only_when_both_balls_are_open(booth):
    booth.start("split-or-steal", 2)
    booth.tap("p1.red")
    booth.tap("p2.blue")
    booth.wait_for("opening")
    assert outcomes(booth) == {}
    booth.wait_for("result")
    assert outcomes(booth) == {"between two people": [0, 1, 0, 0]}


def test_rounds_against_the_house_are_kept_apart(booth):
    booth.start("split-or-steal", 1)
    booth.pick("split")
    stole = booth.story[0][1] == "steal"
    assert outcomes(booth) == {"against the House": [not stole, 0, stole, 0]}
