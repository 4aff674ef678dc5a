"""The drawing of Craps."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain

from kiosk.games.api import Context, _
from kiosk.games.craps import felt, markings, rules, seven_out, shortcuts, signs, spots
from kiosk.games.craps.felt import Felt
from kiosk.games.craps.markings import Lighting
from kiosk.games.craps.play import HOT, Craps
from kiosk.games.craps.plugin import COLOUR
from kiosk.games.craps.spots import POINTS, Page, page_of
from kiosk.games.craps.table import PAGE_SECONDS
from kiosk.games.dice import chips_view, moods, play_view, table_view
from kiosk.games.dice.layout import lay_out
from kiosk.games.dice.rules import Spot
from kiosk.games.dice.seat import Seat
from kiosk.graphics import Box, Colour, Point, Stage, die, props, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import ease_in_out, lerp_point, overshoot
from kiosk.graphics.render.brush import on_circle

_COME_FORWARD = 0.3
"""Seconds in which the other spots slide into place, when they are first shown."""
_MOST_FLAMES = 10


def draw(stage: Stage, game: Craps, ctx: Context) -> None:
    """Draw the game in play."""
    layout = lay_out(stage.body, len(ctx.stations))
    cloth = felt.divide(layout.felt, len(ctx.stations), stage.portrait, game.table)
    page, chooser = _page(stage, game), _chooser(game)
    hint = _hint(game, [chooser] if chooser else _bettors(game), ctx)
    look = play_view.Look(
        felt=COLOUR,
        dice=die.CASINO,
        areas=cloth.simple_throw if felt.is_large(cloth, page) else cloth.throw,
        slots=partial(felt.slot, cloth, page),
        spots=partial(_spots, stage, game, cloth, page),
        lettering=partial(_lettering, stage, game, cloth, page, ctx),
        goal=partial(signs.draw, stage, layout.banner, game, chooser),
        verdict=_verdict(game),
        afterwards=_reason(game) if game.phase in ("again", "last-look") else hint,
        advice=hint if chooser else "",
        shooter=game.thrower if len(game.seats) > 1 else 0,
        page=page or "",
    )
    if game.phase == "paying" and game.sevened_out:
        room = look.areas.total or layout.banner
        sign = partial(seven_out.draw, stage, room, _reason(game), game.landed)
        look = look._replace(sign=sign, shaken=game.landed)
    play_view.draw(stage, layout, game, look, ctx)


def _page(stage: Stage, game: Craps) -> Page | None:
    """Return the page that is forward, or None while only the Pass line is on show."""
    if game.opened is None:
        return None
    if game.table != "full":
        return "place"
    for count, page in enumerate(game.pages_to_settle if game.phase == "paying" else (), start=1):
        if not stage.anim.reached(game.landed + count * PAGE_SECONDS):
            return page
    return game.page


def _bettors(game: Craps) -> list[Seat]:
    """Return the seats that may still change their bets."""
    return [seat for seat in game.seats if seat.active and not game.closing]


def _cursors(game: Craps) -> list[Seat]:
    """Return the seats whose cursors are in view, on a spot that is open."""
    seats = _bettors(game) if game.phase == "betting" and game.opened is not None else []
    return [seat for seat in seats if seat.cursor in game.spots(seat.purse.bets)]


def _chooser(game: Craps) -> Seat | None:
    """Return the seat whose cursor or stake changed last, if one has since bets opened."""
    seats = (seat for seat in _cursors(game) if seat.changed > game.since)
    return max(seats, key=lambda seat: seat.changed, default=None)


def _placed(
    stage: Stage, game: Craps, cloth: Felt, page: Page | None
) -> Iterator[tuple[Spot, Box, Lighting]]:
    """Yield each spot in view, its box as it comes forward, and how it is lit."""
    point = game.last_point if game.showing_result else game.point
    tables = (spots.open_spots(game.table, seat.purse.bets, point) for seat in _bettors(game))
    in_use = set(chain(*tables))
    if game.showing_result:
        in_use |= {bet.spot for seat in game.seats for bet in seat.decisions}
    bets = set(chain(*(seat.purse.bets for seat in game.seats)))
    live = {felt.printed_for(cloth, spot) for spot in bets if rules.is_working(spot, game.point)}
    risen = 1 if game.opened is None else overshoot(stage.anim.progress(game.opened, _COME_FORWARD))
    for spot, box in felt.placed(cloth, page):
        lighting: Lighting = "open"
        if game.point and spot == spots.PLACE[game.point]:
            lighting = "point"
        elif spot in live and (spot not in in_use or (point and spot in spots.LINE)):
            lighting = "live"
        elif spot not in in_use and not felt.is_large(cloth, page):
            lighting = "closed"
        yield spot, box.moved(0, round(24 * (1 - risen))), lighting


def _spots(stage: Stage, game: Craps, cloth: Felt, page: Page | None) -> None:
    """Draw the borders of the spots in view, the cursors, and the flames of a hot shooter."""
    placed = list(_placed(stage, game, cloth, page))
    for spot, box, lighting in placed:
        markings.border(stage, cloth, spot, box, lighting, large=felt.is_large(cloth, page))
    choosing = _cursors(game)
    for spot, box, _lighting in placed:
        if here := tuple(seat.station for seat in choosing if seat.cursor == spot):
            table_view.highlight(stage, box, here)
    _flames(stage, cloth.throw.home, min(3 * game.points_made - 2, _MOST_FLAMES))


def _flames(stage: Stage, dice: Point, count: int) -> None:
    """Draw flames that flicker in a fan behind the dice."""
    if count > 0:
        beat = stage.anim.beat(0.25)
        fan = [on_circle((0, 0), 1, (at - (count - 1) / 2) / 15) for at in range(count)]
        lifts = (6 * ((beat + at) % 2) for at in range(count))
        places = [
            (dice[0] + 222 * x, dice[1] + 112 * y - up)
            for (x, y), up in zip(fan, lifts, strict=True)
        ]
        stage.repeat_part(props.PROPS, "flame", places, 0.9)


def _lettering(stage: Stage, game: Craps, cloth: Felt, page: Page | None, ctx: Context) -> None:
    """Draw the words on the spots, the tabs, the puck, and each cursor on an empty spot."""
    large = felt.is_large(cloth, page)
    for spot, box, lighting in _placed(stage, game, cloth, page):
        markings.spot(stage, cloth, spot, box, lighting, large=large)
    if cloth.tabs and not large:
        bars = [_bars(stage, game, game.seat(station)) for station in ctx.stations]
        for each, box in zip(felt.TABS, cloth.tabs, strict=True):
            markings.tab(stage, box, each, each == page, tuple(bar.get(each) for bar in bars))
    if not large:
        _puck(stage, game, cloth)
    for seat in _cursors(game):
        if game.amounts(seat, ctx):
            chips_view.cursor(stage, game, seat, partial(felt.slot, cloth, page))


def _bars(stage: Stage, game: Craps, seat: Seat | None) -> dict[Page | None, Colour]:
    """Return the colour of a seat's bar on each tab: its result there, or its own for a bet."""
    if not seat:
        return {}
    won: Counter[Page | None] = Counter()
    for bet in seat.decisions if moods.shows_result(stage, game, seat) else ():
        won[page_of(bet.spot)] += bet.won
    staked = dict.fromkeys(map(page_of, seat.purse.bets), theme.seats[seat.station])
    return staked | {page: gain_colour(amount) for page, amount in won.items() if amount}


def _puck(stage: Stage, game: Craps, cloth: Felt) -> None:
    """Draw the ON/OFF puck on the rail, which slides to the point's number and back."""
    y = cloth.tabs[0].y - 27 if cloth.tabs else cloth.row.y - 16

    def place(point: int | None) -> Point:
        across = (POINTS.index(point) + 0.5) / len(POINTS) if point else 0
        return cloth.row.at(across, 0)[0] + 10 * (not point), y

    slide = ease_in_out(stage.anim.progress(game.landed + 0.1, 0.5))
    box = Box.around(lerp_point(place(game.last_point), place(game.point), slide), 92, 56)
    stage.plate(box, theme.cream if game.point else theme.panel, radius=28)
    text = (str(game.point) if cloth.tabs else "ON") if game.point else "OFF"
    stage.text(text, box, 36, theme.ink if game.point else theme.cream)


def _verdict(game: Craps) -> str:
    """Return what the last throw meant for the round, or "" once a new round has begun."""
    if not game.totals or (game.round_ended and not game.showing_result):
        return ""
    total = game.totals[-1]
    match rules.pass_wins(total, game.last_point):
        case None:
            return _("Roll again!") if game.last_point else _("is the point")
        case True if game.last_point and game.points_made >= HOT:
            return _("{count} points made!").format(count=game.points_made)
        case True:
            return _("Point made") if game.last_point else _("Pass line wins")
    return _("Seven out") if game.last_point else _("Pass line loses")


def _reason(game: Craps) -> str:
    total, point = game.totals[-1], game.last_point
    if not point:
        return _("{total} on the first throw: {verdict}").format(
            total=total, verdict=_verdict(game)
        )
    other = point if total == 7 else 7
    return _("The {first} came before the {second}.").format(first=total, second=other)


def _hint(game: Craps, seats: list[Seat], ctx: Context) -> str:
    """Return what holding blue would do for any of these seats, or "" if it is not worth saying."""
    if game.phase != "betting" or game.opened is None or ctx.settings.access.one_switch:
        return ""
    chosen = bool(_chooser(game))
    actions = {action for seat in seats for action in shortcuts.actions(game, seat, ctx)[:1]}
    if chosen and "take-down" in actions:
        return _("Hold blue to take this bet down.")
    if "put-back" in actions:
        return _("Hold blue for the same bets again.")
    return _("Hold blue to jump to another area.") if chosen and game.table == "full" else ""
