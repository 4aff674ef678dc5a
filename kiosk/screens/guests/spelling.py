"""The keys with which a guest spells a name, and what each does."""

from string import ascii_uppercase

from kiosk.core import N_
from kiosk.storage.contest_rows import LONGEST_NAME

SPACE, ACCENT, RUB_OUT = N_("Space"), N_("Accent"), N_("Rub out")
KEYS = (*ascii_uppercase, "-", "’", ".", SPACE, ACCENT, RUB_OUT)
"""There are 32, so that five presses reach each."""

_ACCENTS = "aáàâä", "cç", "eéèêë", "iíîï", "nñ", "oóôö", "sß", "uúùûü"
"""The forms through which `ACCENT` steps the last letter."""


def after_key(text: str, key: str) -> str:
    """Return a name after a key. Each of its words starts with a capital."""
    if key == RUB_OUT:
        return text[:-1]
    if key == ACCENT:
        return text[:-1] + _next_accent(text[-1:])
    starts_a_word = not text[-1:].isalpha()
    if len(text) >= LONGEST_NAME or (key == SPACE and text[-1:] in ("", " ")):
        return text
    return text + (" " if key == SPACE else key if starts_a_word else key.lower())


def _next_accent(letter: str) -> str:
    for forms in _ACCENTS if letter not in ("", "S") else ():
        if letter.lower() in forms:
            following = forms[(forms.index(letter.lower()) + 1) % len(forms)]
            return following.upper() if letter.isupper() else following
    return letter
