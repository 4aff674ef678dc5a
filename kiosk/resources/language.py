"""The current language of the screen, and translation into it."""

import gettext
from functools import cache

from kiosk.resources.assets import SHARED, Assets

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
"""Each language's name for itself. All but English are model-translated."""

CATALOGUES: list[Assets] = [SHARED]
"""The folders that hold translations. Where two translate one message, the first wins."""

_messages: dict[str, str] = {}


def set_language(language: str) -> None:
    """Make `_` translate into this language from now on."""
    global _messages
    _messages = _load(language, *CATALOGUES)


@cache
def _load(language: str, *catalogues: Assets) -> dict[str, str]:
    """Return a language's translations from all these folders. The first folder wins a clash."""
    messages: dict[str, str] = {}
    for assets in reversed(catalogues):
        found = gettext.translation("kiosk", assets.folder / "locale", [language], fallback=True)
        messages |= getattr(found, "_catalog", {})
    return messages


def characters() -> str:
    """Return all the text of the current translation, so that its glyphs can be preloaded."""
    return "".join(_messages.values())


def _(message: str) -> str:
    """Return the message in the current language."""
    return _messages.get(message, message)


def N_(message: str) -> str:
    """Mark a message for translation where it is written. `_` translates it where it is shown."""
    return message
