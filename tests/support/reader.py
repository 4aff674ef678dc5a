"""A card reader for a live kiosk."""


def type_card(number):
    """Post the keys that a reader types for a card. Any thread of the kiosk's process may."""
    import pygame  # The kiosk loads its modules first.

    for name in (*number, "RETURN"):
        key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=scancode))
