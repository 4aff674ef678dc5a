"""The translated words that give the price, say what has been paid, and ask for the rest."""

from kiosk.core import Context, _
from kiosk.settings import bundle, price
from kiosk.stall import credits


def prices(ctx: Context) -> tuple[str, ...]:
    """Return the price of a go, and that of any bundle."""
    table = ctx.settings.credits
    single = _("{price} a go").format(price=price.bare(table.price))
    single = table.price if bundle.parse(table.price) else single
    return (single, offer.shown) if (offer := bundle.on_sale(table)) else (single,)


def paid(count: int, ctx: Context) -> tuple[str, ...]:
    """Return this count of credits, and any coins towards another."""
    whole = _("Credits: {count}").format(count=count)
    if not (part := bundle.worth(credits.pulses_waiting(ctx.books), ctx.settings.credits)):
        return (whole,)
    return (whole, f"+ {part}") if count else (_("{money} paid").format(money=part),)


def to_play(lacking: int, ctx: Context) -> str:
    """Return how to pay for the credits that are lacking."""
    if ctx.settings.credits.pin:
        one, several = _("Insert {price} to play"), _("Insert {price} for {count} players")
    else:
        one = _("Pay {price} to the attendant")
        several = _("Pay {price} to the attendant for {count} players")
    return (several if lacking > 1 else one).format(price=_owed(lacking, ctx), count=lacking)


def to_join(lacking: int, ctx: Context) -> str:
    """Return the text for a seat that can be taken once the lacking credits are paid for."""
    text = _("{price} for {count} players") if lacking > 1 else _("{price} to join")
    return text.format(price=_owed(lacking, ctx), count=lacking)


def nudge(count: int, ctx: Context) -> str:
    """Return the credits and the coins that would make a bundle, or "" if none have gone in."""
    table = ctx.settings.credits
    if not (offer := credits.for_coins(table)):
        return ""
    lacking = credits.pulses_to_bundle(offer, ctx)
    if not 0 < lacking < bundle.pulses(table, offer):
        return ""
    money, whole = _unbroken(bundle.worth(lacking, table)), _unbroken(offer.price)
    text = _("Credits: {count}. Add {money} to get {bundle}!")
    return text.format(count=count, money=money, bundle=offer._replace(price=whole).shown)


def _owed(lacking: int, ctx: Context) -> str:
    """Return the money that is owed, such as "£1" or, after part of a credit, "20p more"."""
    table = ctx.settings.credits
    goes = credits.owed(lacking, ctx) if bundle.cost(table.price) else lacking
    in_part = table.pin and bundle.worth(credits.pulses_waiting(ctx.books), table)
    money = price.bare(table.price)
    if in_part or goes.denominator > 1 or (goes > 1 and bundle.can_be_multiplied(money)):
        money = bundle.written(goes, money)
    elif goes > 1:
        money = f"{goes} × {money}"
    money = _unbroken(money)
    return _("{money} more").format(money=money) if in_part else money


def _unbroken(text: str) -> str:
    """Return a sum of money so that no line breaks within it, and any other text as it is."""
    return text.replace(" ", "\N{NO-BREAK SPACE}") if price.parse(text) else text
