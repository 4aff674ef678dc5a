"""Telling a card's number from key presses. A fob reader or barcode scanner is a USB keyboard."""

from collections.abc import Callable

import pygame

from hardware.edges import Button

GAP = 0.5
"""Seconds without a digit after which those so far are stray keys, and are dropped."""
SHARED_GAP = 0.1
"""The same, once a digit has turned out to be a button's key. It is that button's delay."""
TRAILING = 0.25
"""Seconds after a card in which another line ending is part of it."""
FEWEST, FEWEST_SHARED, MOST = 3, 4, 64
"""How many digits a card has. It needs more if they are buttons, as players could type a few."""

_DIGITS = {
    getattr(pygame, f"KSCAN_{block}{digit}"): digit
    for block in ("", "KP_")
    for digit in "0123456789"
}
"""The digit of each scancode. A key's position is the same in every layout, unlike its text."""
_ENDINGS = {pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_TAB}
_LINE_FEEDS = {*_ENDINGS, pygame.KSCAN_DOWN, pygame.KSCAN_LCTRL, pygame.KSCAN_J}
"""The keys with which readers type the LF of a CR LF: Enter again, Down, or Ctrl+J."""


class CardReader:
    """Takes cards out of the keyboard's events, and passes the other keys on to `press`."""

    def __init__(self, press: Callable[[Button, bool], None]) -> None:
        self._press = press
        self.expected = False
        """Whether cards are in use. Only then is a digit that is a button's key held back."""
        self._cards: list[str] = []
        self._digits = ""
        self._latest = 0.0
        """The time of the latest digit, or of the end of the latest card."""
        self._trailing = self._shared = False
        self._held_back: list[tuple[Button, bool]] = []
        """The presses and releases that are made after all if the digits prove not to be a card."""
        self._taken: set[int] = set()
        """The keys that are down, and whose press has not been passed on."""

    @property
    def busy(self) -> bool:
        """Whether the latest keys may be a card's."""
        return bool(self._digits or self._trailing)

    def take(self) -> list[str]:
        """Return the numbers of the cards that have been read since the last call."""
        cards, self._cards = self._cards, []
        return cards

    def key_down(self, scancode: int, button: Button | None, now: float) -> None:
        """Handle a key's press. `button` is the one that the key stands for, if any."""
        if scancode in self._taken:  # It is repeating.
            return
        if scancode in _DIGITS:
            self._digit(scancode, button, now)
        elif scancode in _ENDINGS and self._is_a_card():
            self._cards.append(self._digits)
            self._digits, self._held_back, self._trailing, self._latest = "", [], True, now
            self._taken.add(scancode)
        elif scancode in _LINE_FEEDS and self._trailing:
            self._taken.add(scancode)
        else:
            if scancode in _ENDINGS:
                self._give_up()
            if button:
                self._press(button, True)

    def key_up(self, scancode: int, button: Button | None) -> None:
        """Handle a key's release."""
        if scancode in self._taken:
            self._taken.remove(scancode)
            if button and (button, True) in self._held_back:
                self._held_back.append((button, False))
        elif button:
            self._press(button, False)

    def time_out(self, now: float) -> None:
        """End what has waited too long. Every key up to the time `now` must have been handled.

        The clock alone cannot say: after a slow frame, the rest of a card is still in SDL's queue.
        """
        waited = now - self._latest
        self._trailing &= waited < TRAILING
        if self._digits and waited >= (SHARED_GAP if self._shared else GAP):
            self._give_up()

    def reset(self) -> None:
        """Drop a card that is half read, as the rest of its keys will not arrive."""
        self._digits, self._held_back, self._trailing = "", [], False
        self._taken.clear()

    def _digit(self, scancode: int, button: Button | None, now: float) -> None:
        self._trailing = False
        if button and not self.expected:
            self._give_up()
            self._press(button, True)
            return
        # A reader lets go of each key before the next, and players often do not.
        if self._held_back and (self._taken & _DIGITS.keys() or len(self._digits) >= MOST):
            self._give_up()
        self._digits, self._latest = (self._digits + _DIGITS[scancode])[: MOST + 1], now
        if button:
            self._shared = True
            self._held_back.append((button, True))
            self._taken.add(scancode)

    def _is_a_card(self) -> bool:
        return (FEWEST_SHARED if self._held_back else FEWEST) <= len(self._digits) <= MOST

    def _give_up(self) -> None:
        """Drop the digits, and make the presses that were held back."""
        for button, down in self._held_back:
            self._press(button, down)
        self._digits, self._held_back = "", []
        self._taken -= _DIGITS.keys()
