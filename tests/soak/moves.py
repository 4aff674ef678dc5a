"""The crowd's simplest moves. Each yields edges, with the seconds since the edge before."""


def hold(buttons, seconds, after=0.05):
    """Press these buttons one after another, and then let them all go."""
    for button in buttons:
        yield after, button, True
    for button in buttons:
        yield seconds, button, False
        seconds = 0.0


def tap(*buttons):
    """Tap each button in turn."""
    for button in buttons:
        yield from hold([button], 0.04)


def pause():
    """Wait a moment, in which the kiosk handles every press. The edge is of no button."""
    yield 0.4, None, False
