"""Translates text into the screen's current language and wording."""

import gettext
from functools import cache

from kiosk.resources.assets import SHARED, Assets, Line

LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch"}
"""Each language's name for itself. All but English are model-translated."""

CATALOGUES: list[Assets] = [SHARED]
"""The folders that hold translations. Where two translate one message, the first wins."""

_messages: dict[str, str] = {}


def set_language(language: str, wording: str = "casino") -> None:
    """Make `_` translate into this language and wording from now on."""
    global _messages
    _messages = _load(language, wording, *CATALOGUES)


@cache
def _load(language: str, wording: str, *catalogues: Assets) -> dict[str, str]:
    """Return the translations from all these folders. The first folder wins a clash.

    Family texts replace the ordinary ones. The English family text stands in for a message that has
    no translation at all.
    """
    layers = [("kiosk", language)]
    if wording == "family":
        layers = [("family", "en"), *layers, ("family", language)]
    messages: dict[str, str] = {}
    for domain, code in layers:
        for assets in reversed(catalogues):
            found = gettext.translation(domain, assets.folder / "locale", [code], fallback=True)
            messages |= getattr(found, "_catalog", {})
    return messages


def translate(message: str, language: str, wording: str) -> str:
    """Return a message in this language and wording, and not the screen's current ones."""
    return _load(language, wording, *CATALOGUES).get(message, message)


def as_spoken(line: Line, language: str, wording: str) -> Line:
    """Return the line whose recording to play: `family/NAME` if the wording changes its words."""
    text = translate(line.text, language, wording)
    if text == translate(line.text, language, "casino"):
        return line
    return Line(f"{wording}/{line.name}", line.sounds, text, line.voice, line.about)


def characters() -> str:
    """Return all the text of the current translation, so that its glyphs can be preloaded."""
    return "".join(_messages.values())


def _(message: str) -> str:
    """Return the message in the current language and wording."""
    return _messages.get(message, message)


def N_(message: str) -> str:
    """Mark a message for translation where it is written. `_` translates it where it is shown."""
    return message
