"""Playing with Roll alone, and opening "More" with taps."""

from kiosk.flow.tap_codes import COLOURS, REST


def take(booth, *labels):
    """Wait for the highlight to reach each choice in turn, and press Roll on it."""
    for label in labels:
        for _ in range(400):
            if booth.highlight == label:
                break
            booth.wait(0.3)
        else:
            raise AssertionError(f"{label} is never highlighted: {booth.app.state()}")
        booth.tap("roll")


def take_until(booth, label, done):
    """Take a choice again and again until `done()`."""
    for _ in range(60):
        if done():
            return
        take(booth, label)
    raise AssertionError(f"{label} never gets there: {booth.app.state()}")


def open_more(booth, station=1):
    """Tap the run of red and blue at a station, and rest."""
    for colour in COLOURS:
        booth.tap(f"p{station}.{colour}")
    booth.wait(REST)


def pick_from_more(booth, label, station=1):
    """Move the highlight to a choice with blue, and take it with Roll."""
    assert label in booth.choices
    while booth.highlight != label:
        booth.tap(f"p{station}.blue")
    booth.tap("roll")
