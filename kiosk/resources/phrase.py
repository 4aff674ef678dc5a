"""Text for the report, which is English until the web page translates it."""

from typing import Self


class Phrase(str):
    """An English string that keeps its message and fields, so that it can be translated later.

    `Phrase("{count:,} throws", count=1200)` equals `"1,200 throws"`, and a German page has
    `1.200 Würfe`. A field is translated too if it is a `Phrase`, and any other string is left as
    it is. The translations are in `report.po`, which the screens never load.
    """

    message: str
    fields: dict[str, object]

    def __new__(cls, message: str, /, **fields: object) -> Self:
        phrase = super().__new__(cls, message.format(**fields))
        phrase.message, phrase.fields = message, fields
        return phrase
