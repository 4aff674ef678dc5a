"""Formatting of money and numbers for the screen."""

from kiosk.resources.language import _
from kiosk.settings.schema import Settings


def money(amount: int, settings: Settings, abbreviate_from: int = 10**8) -> str:
    """Format an amount like `$1,250`, in the language's order and the booth's currency.

    The family wording has stars for any currency: `1,250★`. Large amounts, by default from 100
    million, are abbreviated by `short`.
    """
    digits = number(abs(amount)) if abs(amount) < abbreviate_from else short(abs(amount))
    if settings.booth.wording == "family":
        text = f"{digits}★"
    else:
        text = _("{currency}{amount}").format(currency=settings.table.currency, amount=digits)
    return f"−{text}" if amount < 0 else text


def won_or_lost(gain: int, settings: Settings, abbreviate_from: int = 10**8) -> str:
    """Return a net gain in translated words: `Won $10`, `Lost $10` or `Broke even`."""
    text = _("Won {amount}") if gain > 0 else _("Lost {amount}") if gain else _("Broke even")
    return text.format(amount=money(abs(gain), settings, abbreviate_from))


def scaling_note(bank: int, settings: Settings) -> str:
    """Return the translated line that says to which starting bank some figures are scaled."""
    return _("As if everyone had started with {amount}").format(amount=money(bank, settings))


def number(count: int) -> str:
    """Format a number with the language's thousands separator and a true minus sign."""
    # Translators: only the separator between the thousands is used.
    return f"{count:,}".replace(",", _("1,000")[1]).replace("-", "−")


def short(amount: int) -> str:
    """Abbreviate an amount to at most four characters, to fit a chip: `250`, `12k`, `3M`."""
    for power, suffix in enumerate(("", "k", "M", "G", "T")):
        if amount < 1000 ** (power + 1):
            return f"{amount // 1000**power}{suffix}"
    return "!!!"


def signed(points: int) -> str:
    """Format a number with its sign, such as `+2`. Zero has none."""
    return "+" * (points > 0) + number(points)
