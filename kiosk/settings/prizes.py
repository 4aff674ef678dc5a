"""The `[prizes]` table of the settings, and the sizes of prize that it describes."""

from functools import lru_cache
from typing import Annotated, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from kiosk.resources.language import N_
from kiosk.settings.fields import Pin, about

T = TypeVar("T", int, str)

MOST_SIZES = 8
HIGHEST_MARK = 10**9
DEFAULT_NAMES = _SMALL, _MEDIUM, _LARGE = N_("Small prize"), N_("Medium prize"), N_("Large prize")
"""The untranslated names of sizes that the operator has not named."""

_LIST = Meta(min_length=1, max_length=MOST_SIZES)
_Name = Annotated[str, Meta(max_length=30)]
_Stock = Annotated[int, Meta(ge=0, le=100_000)]
_Mark = Annotated[int, Meta(ge=0, le=HIGHEST_MARK)]
_Pulses = Annotated[int, Meta(ge=0, le=100)]


class PrizeSettings(Struct, frozen=True):
    """Real prizes. To offer them, set a stock and at least one way to win, such as hours.

    For several sizes of prize write lists, smallest prize first, as in stock = [25, 10, 5].
    """

    name: Annotated[
        _Name | Annotated[tuple[_Name, ...], _LIST], about("What the prize is called.")
    ] = ""
    stock: Annotated[
        _Stock | Annotated[tuple[_Stock, ...], _LIST],
        about("How many prizes there are for an event."),
    ] = 0
    hours: Annotated[
        float,
        about("How long the stock must last. The kiosk sets the marks; 0 is off.", ge=0, le=1000),
    ] = 0
    cash_out: Annotated[
        _Mark | Annotated[tuple[_Mark, ...], _LIST],
        about("The cash-out that wins, above the starting bank; 0 is off. With hours, the least."),
    ] = 0
    consolation: Annotated[
        _Name, about("What a go that wins no prize leaves with. Empty is nothing.")
    ] = ""
    pin: Annotated[
        Pin | None, about("A GPIO pin to pulse for a bell or a dispenser; 25 is free.")
    ] = None
    pin_active_high: Annotated[bool, about("True if the pulse is high, false if low.")] = True
    pulse_seconds: Annotated[
        float, about("How long a pulse lasts, and the gap between two.", ge=0.01, le=10)
    ] = 0.5
    pulses: Annotated[
        _Pulses | Annotated[tuple[_Pulses, ...], _LIST],
        about("How many pulses a prize gives, for a dispenser that takes one a ticket."),
    ] = 1

    def __post_init__(self) -> None:
        names = _names(self.name, len(as_list(self.stock)))
        lists = as_list(self.stock), as_list(self.cash_out), as_list(self.pulses), names
        for field, values in zip(("stock", "cash_out", "pulses", "name"), lists, strict=True):
            force_setattr(self, field, values if len(values) > 1 else values[0])
        consolation = self.consolation.strip()
        off = consolation.lower() in ("none", "off", "no", "false")
        force_setattr(self, "consolation", "" if off else consolation)


class Size(NamedTuple):
    """One size of prize, as the settings give it."""

    name: str
    """The prize's name. It is empty only if there is one size and the operator has not named it."""
    stock: int
    floor: int
    """The lowest bank that can win it, from `cash_out`, or 0 if that is not set."""
    pulses: int


def as_list(value: T | tuple[T, ...]) -> tuple[T, ...]:
    """Return the values of a setting that takes one value or a list."""
    return value if isinstance(value, tuple) else (value,)


def for_size(value: int | tuple[int, ...], at: int) -> int:
    """Return a setting's value for the size at this index. A short list repeats its last value."""
    return as_list(value)[: at + 1][-1]


def _names(typed: str | tuple[str, ...], count: int) -> tuple[str, ...]:
    """Return the names, of which `count` are expected. A list may have lost its quotes."""
    if isinstance(typed, str):
        bracketed = typed.startswith("[") and typed.endswith("]")
        if bracketed or typed.count(",") + 1 == count:
            typed = tuple((typed[1:-1].rstrip(", ") if bracketed else typed).split(","))
    return tuple(name.strip() for name in as_list(typed))


def usual_names(count: int) -> tuple[str, ...]:
    """Return the names that this many sizes have until the operator names them."""
    numbered = tuple(f"#{at + 1}" for at in range(count))
    return {1: ("",), 2: (_SMALL, _LARGE), 3: DEFAULT_NAMES}.get(count, numbered)


def names_of(prizes: PrizeSettings) -> tuple[str, ...]:
    """Return the name of each of the `sizes`."""
    return tuple(size.name for size in sizes(prizes))


@lru_cache(16)
def sizes(prizes: PrizeSettings) -> tuple[Size, ...]:
    """Return one size for each stock, smallest first. There are none if every stock is 0.

    Each setting can be chosen alone, so the lists may differ in length. Names are then left out.
    """
    stocks, names = as_list(prizes.stock), as_list(prizes.name)
    if not any(stocks):
        return ()
    usual = usual_names(len(stocks))
    return tuple(
        Size(
            name=(names[at] if len(names) == len(stocks) else "") or usual[at],
            stock=stock,
            floor=for_size(prizes.cash_out, at),
            pulses=for_size(prizes.pulses, at),
        )
        for at, stock in enumerate(stocks)
    )
