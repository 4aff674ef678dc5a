"""What is shown before a Party: the picture on the menu, and the lesson on the rules page."""

from kiosk.games.api import LONG_AGO, NEVER, Context, _
from kiosk.games.party import rules
from kiosk.games.party.rules import OVER_UNDER, SEATS, Choice
from kiosk.games.party.state import WORDS
from kiosk.games.party.views import contestant, stars
from kiosk.graphics import Box, Stage, cast

_PICKS: dict[int, Choice] = {1: "red", 2: "red", 3: "blue", 4: "red"}
_WINNER = 3


def icon(stage: Stage, box: Box) -> None:
    """Draw the four mascots in a huddle, each crowned in turn."""
    leader, (x, y) = SEATS[stage.anim.beat(1.5) % len(SEATS)], box.centre
    apart = min(box.w / 4.6, 92)
    for seat in sorted(SEATS, key=lambda seat: seat == leader):
        feet = x + (seat - 2.5) * apart, y + 140 - 26 * (seat in (2, 3))
        mood: cast.Mood = "cheer" if seat == leader else "idle"
        cast.figure(stage, seat, feet, cast.SMALL, mood, crown=seat == leader)


def draw(stage: Stage, box: Box, step: int, pressed: float, ctx: Context) -> None:
    """Draw one round: the picks are made, the frog turns out to be alone, and takes the pot."""
    box = box.within(box.w, 520)
    step -= not stage.anim.reached(pressed)
    pot, row = box.split_x(min(250, box.w / 4)) if box.w > 900 else (None, box)
    size = 0.42 if row.w > 760 else cast.SMALL
    paid = step == 2
    for seat, column in zip(SEATS, row.split_x(-24)[0].grid(4, 4), strict=True):
        feet, choice = (column.centre[0] - 30, column.bottom - 10), _PICKS[seat]
        if paid and seat == _WINNER:
            cast.figure(stage, seat, feet, size, "cheer", crown=True)
            contestant.gain(
                stage, rules.STAKE, (feet[0] + 170 * size, feet[1] - 850 * size), pressed, 54
            )
            if pot:
                stars.fly(stage, pot.centre, (feet[0], feet[1] - 100), rules.STAKE, pressed)
            continue
        if step >= 0:
            raised, shown = (pressed if step == 0 else LONG_AGO), (NEVER, pressed, LONG_AGO)[step]
            word = _(WORDS[OVER_UNDER][choice])
            contestant.paddle(stage, feet, size, choice, word, raised=raised, shown=shown)
        mood: cast.Mood = "wince" if paid else "tense" if step == 1 and seat == _WINNER else "idle"
        cast.figure(stage, seat, feet, size, mood, "hold" if step >= 0 else None)
    if pot:
        stars.pot(stage, pot.centre, 0 if paid else rules.STAKE, LONG_AGO, 0.7)
