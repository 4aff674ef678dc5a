"""The back end that maps keyboard keys to buttons, and reads the cards that a reader types."""

from collections.abc import Mapping
from functools import cache

import pygame
from pygame.event import Event

from hardware.card_reader import CardReader
from hardware.edges import BUNDLE, Button
from hardware.software import Software


class Keyboard(Software):
    """The keyboard. `keys` gives each button a pygame key name, such as "a", "space" or "F2"."""

    def __init__(self, keys: Mapping[Button, str]) -> None:
        super().__init__()
        self.reader: CardReader = CardReader(self.push)
        self._buttons: dict[int, Button] = {}
        for button, name in keys.items():
            code = key_code(name)
            if code is None:
                raise ValueError(f"{button}: there is no key called {name!r}")
            if code in self._buttons:
                raise ValueError(f"{button}: {self._buttons[code]} already has the key {name!r}")
            self._buttons[code] = button
            self.sources[button] = name.title()

    def handle(self, event: Event) -> None:
        super().handle(event)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.reader.reset()
        # A key's code, unlike its text, is the same under Shift and Caps Lock.
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            button = self._buttons.get(_either_enter(event.key)) or self._buttons.get(_latin(event))
            down = event.type == pygame.KEYDOWN
            # Alt+F4 closes the window, and must not sell a bundle as it does.
            closing = down and button == BUNDLE and getattr(event, "mod", 0) & pygame.KMOD_ALT
            scancode = getattr(event, "scancode", 0)
            if not down:
                self.reader.key_up(scancode, button)
            elif not closing:
                self.reader.key_down(scancode, button, self._clock())


def _latin(event: Event) -> int:
    """Return the key code of the letter that a US keyboard has in this key's position, or 0.

    This is for layouts such as Russian or Greek. A key with a Latin letter of its own, as on
    AZERTY, gives 0 and so keeps its letter.
    """
    letter: int = getattr(event, "scancode", 0) - pygame.KSCAN_A
    has_its_own = pygame.K_a <= event.key <= pygame.K_z
    return pygame.K_a + letter if 0 <= letter < 26 and not has_its_own else 0


def key_code(name: str) -> int | None:
    """Return the code of the key called `name`, or None. Two names for one key give one code."""
    name = name.lower()
    if len(name) == 1 and name.isalpha():
        return ord(name)  # Covers the letters of other layouts, for which pygame has no constant.
    return _named_keys().get(name)


@cache
def _named_keys() -> dict[str, int]:
    """Return the key codes by lower-case name.

    `pygame.key.key_code` needs a display, but the reverse look-up, `pygame.key.name`, does not.
    """
    codes = (code for constant, code in vars(pygame).items() if constant.startswith("K_"))
    return {name.lower(): _either_enter(code) for code in codes if (name := pygame.key.name(code))}


def _either_enter(code: int) -> int:
    """Map the numeric keypad's Enter to Return, since pygame's "enter" means only the former."""
    return pygame.K_RETURN if code == pygame.K_KP_ENTER else code
