"""Cards, and a reader for a live kiosk."""


def card_number(index):
    """Return the number of a card. Those of the listed guests come first."""
    return f"{(index + 1) * 7_654_321 % 10**9:010}"


def type_card(number):
    """Post the keys that a reader types for a card."""
    type_keys(*number, "RETURN")


def type_keys(*names):
    """Post a tap of each of these keys. Any thread of the kiosk's process may."""
    import pygame  # The kiosk loads its modules first.

    for name in names:
        key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=scancode))
