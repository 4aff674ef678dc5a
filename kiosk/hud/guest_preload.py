"""Draws what guests see off screen, so that choosing a name paints nothing."""

from collections.abc import Iterator
from itertools import product
from string import ascii_letters, ascii_uppercase, digits

from kiosk.animator import Animator
from kiosk.contest.ids import guest_id
from kiosk.core import ScreenUpdate, _, replace
from kiosk.core.money import money
from kiosk.flow.till import Message
from kiosk.graphics import PLAIN, Stage, theme
from kiosk.graphics.offscreen import frames, prepare_text
from kiosk.graphics.text.renderer import LARGE, SIGN
from kiosk.hud import credit_signs
from kiosk.resources import fonts
from kiosk.screens.guests import places
from kiosk.screens.guests.picker import NEW_NAME, NO_NAME
from kiosk.screens.guests.screen import WhoScreen
from kiosk.screens.guests.words import Greeting
from kiosk.screens.views import draw_screen
from kiosk.storage.contest_rows import Guest

_NAME_SIZES = {SIGN: (68, 54, 44, 36, 30), PLAIN: PLAIN.sizes, LARGE: LARGE.sizes}
_HEADLINE_SIZES = 120, 88, 68, 54, 44, 36, 30
_BESIDE_A_NAME = " .…•"
"""What a seat's name may end with. It is drawn in the name's font, which can be the fallback."""


def preload(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw the list, the greeting and the places for each seat."""
    update = update.sandbox(seed=0)
    update.amend_contest(guest := Guest(id=guest_id("A"), name="A"))
    for seat in range(1, max(2, len(update.stations)) + 1):
        asking = WhoScreen.open(seat, {}, update)
        spelling = replace(asking, spelt="A", problem="taken")
        for screen in (asking, spelling, replace(asking, chosen=guest.id)):
            for _frame in frames(stage, update.now, 0.6, 0.3):
                draw_screen(stage, screen, update)
                yield
        stage.begin(Animator(update.now + 1))
        places.preload(stage, seat)
        for number in () if stage.large_text else (0, seat):
            said = Message("guest", update.now, number, Greeting(guest.id, "late"))
            credit_signs.message(stage, said, update)
        yield
    for size in _NAME_SIZES[SIGN]:
        prepare_text(stage, SIGN, size, _(NEW_NAME) + _(NO_NAME), theme.gold)


def names(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Render the letters of the guests' names, and of any name that can be spelt."""
    letters = {*ascii_letters, *update.contest.unusual_letters}
    for letter in sorted(filter(_is_alphabetic, letters)):
        for face, sizes in _NAME_SIZES.items():
            for size in sizes if face is not LARGE or stage.large_text else ():
                prepare_text(stage, face, size, letter + _BESIDE_A_NAME, theme.cream)
        yield
    yield from _headlines(stage, update, letters)


def _headlines(stage: Stage, update: ScreenUpdate, letters: set[str]) -> Iterator[None]:
    """Draw a headline's characters in the fallback font, if a winner's name could call for it."""
    capitals = {each for each in letters if each.isupper() and _is_alphabetic(each)}
    if lacking := [each for each in capitals if not fonts.has(fonts.SIGN, each)]:
        capitals |= {*ascii_uppercase, *digits, *money(-1000, update.settings)}
        for size, char in product(_HEADLINE_SIZES, sorted(capitals)):
            prepare_text(stage, SIGN, size, f"{min(lacking)} {char}", theme.gold)
            yield


def _is_alphabetic(letter: str) -> bool:
    """Return whether a letter is Latin, Greek or Cyrillic. Other scripts have too many to keep."""
    return letter < "\u0530"
