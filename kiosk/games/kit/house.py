"""The characters that the House, the computer's cat, can play: their names and their looks."""

from typing import TYPE_CHECKING

from kiosk.core import N_

if TYPE_CHECKING:
    from kiosk.graphics.cast import Manner

NAMES = {
    "copycat": N_("Copycat"),
    "grudge": N_("Grudge"),
    "gambler": N_("Gambler"),
    "backstabber": N_("Backstabber"),
    "coin": N_("Coin"),
}
"""Each character's untranslated name."""

MANNERS: "dict[str | None, Manner]" = {
    "copycat": "eager",
    "grudge": "stern",
    "gambler": "flashy",
    "backstabber": "sweet",
    "coin": "dizzy",
    None: "sly",
}
"""How the cat dresses and acts as each character, and as none."""
