"""Translation of the report's web page. It is independent of the screen's current language."""

import gettext
from string import Formatter

from kiosk.resources.language import CATALOGUES, translate
from kiosk.resources.phrase import Phrase

DOMAIN, FAMILY_DOMAIN = "report", "report-family"
"""The names of the report's catalogues, which are beside each `kiosk.po` and `family.po`."""

_NUMBER = Phrase("1,000.0%")
"""Its translation gives a language's thousands separator, decimal mark and percent sign."""


class Translator(Formatter):
    """Writes text and numbers in one language and wording.

    A message is looked up in the report's catalogues, and then in those of the screens, which have
    the games' titles. One that is in neither stays English.
    """

    def __init__(self, language: str, wording: str) -> None:
        self._language, self._wording = language, wording
        self._messages: dict[str, str] = {}
        for domain in (DOMAIN, FAMILY_DOMAIN) if wording == "family" else (DOMAIN,):
            for assets in reversed(CATALOGUES):
                folder = assets.folder / "locale"
                found = gettext.translation(domain, folder, [language], fallback=True)
                self._messages |= getattr(found, "_catalog", {})
        sample = self.text(_NUMBER)
        self._marks = str.maketrans({",": sample[1], ".": sample[5], "%": sample[7:]})

    def text(self, message: str, /, **fields: object) -> str:
        """Return a `Phrase`, or a message with these fields, translated."""
        if isinstance(message, Phrase):
            fields, message = message.fields, message.message
        if not message:  # A catalogue has its header under "".
            return ""
        found = self._messages.get(message) or translate(message, self._language, self._wording)
        return self.vformat(found, (), fields) if fields else found

    def format_field(self, value: object, format_spec: str = ",") -> str:
        """Return a field as text: a `Phrase` translated, or a number with the language's marks."""
        if isinstance(value, Phrase):
            return self.text(value)
        text = format(value, format_spec)
        return text if isinstance(value, str) else text.translate(self._marks)
