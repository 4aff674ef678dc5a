"""The language that the screen speaks."""

import gettext
from functools import cache

from kiosk.paths import ASSETS

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
"""Each language's name for itself. All but English are model-translated."""

_catalogue = gettext.NullTranslations()


def speak(language: str) -> None:
    """Makes `_` answer in this language from now on."""
    global _catalogue
    _catalogue = _load(language)


@cache
def _load(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    return gettext.translation("kiosk", ASSETS / "locale", [language], fallback=True)


def characters() -> str:
    """All the text of the current translation, so that its glyphs can be made ready."""
    messages: dict[str, str] = getattr(_catalogue, "_catalog", {})
    return "".join(messages.values())


def _(message: str) -> str:
    """The message in the current language."""
    return _catalogue.gettext(message)


def N_(message: str) -> str:
    """Marks a message for translation where it is written; `_` translates it where it is shown."""
    return message
