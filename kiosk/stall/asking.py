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


def _owed(lacking: int, ctx: Context) -> str:
    """Return the money that is owed, such as "£1" or, after part of a credit, "20p more"."""
    table = ctx.settings.credits
    goes = credits.owed(lacking, ctx) if bundle.cost(table.price) else lacking
    if table.pin and bundle.worth(credits.pulses_waiting(ctx.books), table):
        return _("{money} more").format(money=bundle.written(goes, table.price))
    if goes == 1:
        return price.bare(table.price)
    if goes.denominator == 1 and not bundle.can_be_multiplied(table.price):
        return f"{goes} × {price.bare(table.price)}"
    return bundle.written(goes, table.price)
