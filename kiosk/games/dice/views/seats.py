"""What a dice game puts on the seats' cards: the bank, a prompt or result, and the prizes."""

from functools import partial

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.core.players import Player
from kiosk.core.screen import LONG_AGO
from kiosk.games.dice import chase, lead, moods, payoff
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.views import guessing, ladder, opening, towers
from kiosk.games.dice.views.dealing import BANKED
from kiosk.games.game import player
from kiosk.games.kit import seat_cards
from kiosk.games.kit.seat_cards import Note
from kiosk.graphics import Box, Point, Stage, motion, props, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import ease_out
from kiosk.stall import goes

_SHORTEST_LADDER = 136
_TURN = 2.0
"""Seconds for which a guest's tag says that they are the shooter. Their name has twice as long."""


def cards(
    stage: Stage, layout: Layout, game: DiceGame, look_at: Point, ctx: Context, shooter: int = 0
) -> None:
    """Draw each station's card, or an invitation to join. Mark the `shooter` station, if any."""
    leaders, unpaid = towers.crowned(stage, game), len(game.seats) * opening.is_unpaid(game, ctx)
    last_change = max((seat.changed for seat in game.seats), default=LONG_AGO)
    for station, box in enumerate(layout.cards, start=1):
        roomy = box.w >= seat_cards.NARROW  # Or a crown would cover the foot of the felt.
        if seat := game.seat(station):
            lower = box.y > layout.cards[0].y
            card = partial(_card, stage, box, game, seat, ctx, station == shooter, lower)
            inputs = game, box, shooter, ctx.settings, ctx.books
            choosing = game.phase == "betting" and not seat.auto_repeat  # Eyes are on the cursor.
            can_wait = choosing or seat.changed < last_change
            stage.keep((cards, station), inputs, card, can_wait=can_wait)
            mood, crown = moods.of_seat(stage, game, seat), station in leaders and roomy
            seat_cards.mascot(stage, box, Player(station), mood, look_at, seat.changed, crown=crown)
        else:
            invitation = goes.invitation(unpaid + 1, ctx) if game.may_join(ctx) else ""
            seat_cards.free_seat(stage, box, station, invitation)


def _card(
    stage: Stage,
    box: Box,
    game: DiceGame,
    seat: Seat,
    ctx: Context,
    shooter: bool,
    under_another: bool,
) -> None:
    offers, reached = ladder.of_seat(game, seat, ctx)
    just_bust = seat.went_bust and game.phase in ("paying", "last-look")
    if just_bust:
        with stage.transformed(move=motion.shake(stage, game.landed, reach=10)):
            seat_cards.face(stage, box, theme.rose, _("Out").upper(), _note(game, seat, ctx))
    elif seat.bust:
        guessing.face(stage, box, game, seat)
    else:
        colour = theme.seats[seat.station] if seat.active else theme.rim
        bank = money(_shown_bank(stage, game, seat), ctx.settings)
        seat_cards.face(stage, box, colour, bank, _note(game, seat, ctx))
    name = _shooter_tag(stage, box, Player(seat.station)) if shooter else player(seat.station)
    seat_cards.name_tag(stage, box, name, theme.gold if shooter else theme.seats[seat.station])
    if seat.streak and seat.present:
        stage.part(props.PROPS, "flame", (box.x + 16 if offers else box.right - 8, box.y), 0.6)
    if offers and seat.present:
        least = ladder.least_width(stage, offers, ctx.settings)
        room = _ladder_room(box, seat_cards.tag_box(stage, box, name), least)
        if room.bottom > box.y or not under_another:  # Or it would cover that card's last line.
            ladder.draw(stage, room, offers, reached, ctx.settings)


def _shooter_tag(stage: Stage, card: Box, shooter: Player) -> str:
    """Return the shooter's name and role. If they do not fit, a guest's take turns."""
    name, role = shooter.name, _("Shooter").upper()
    fits = seat_cards.tag_box(stage, card, f"{name} • {role}").right <= card.right
    if fits and card.w >= seat_cards.NARROW:
        return f"{name} • {role}"
    return name if shooter.is_guest and stage.anim.count(_TURN) % 3 else role


def _ladder_room(card: Box, tag: Box, least: float) -> Box:
    """Return the room on a card's top edge beside its name or, if that is too little, above it."""
    beside = Box(tag.right + 4, tag.y - 3, card.right - tag.right - 6, ladder.HEIGHT)
    if beside.w >= max(least, _SHORTEST_LADDER * (card.w < seat_cards.NARROW)):
        return beside
    return Box(tag.x, tag.y - beside.h, beside.right - tag.x, beside.h)


def _shown_bank(stage: Stage, game: DiceGame, seat: Seat) -> int:
    """Return the bank to show, which counts up through the pay-off."""
    if game.phase != "paying":
        return seat.purse.bank
    returned = sum(bet.won + bet.stake * (not bet.then) for bet in seat.decisions)
    seconds = max(
        BANKED[1], 0.6 * (min(payoff.SECONDS[seat.payoff], game.paying_seconds) - BANKED[0])
    )
    counted = ease_out(stage.anim.progress(game.landed + BANKED[0], seconds))
    return max(0, seat.purse.bank - round(returned * (1 - counted)))


def _note(game: DiceGame, seat: Seat, ctx: Context) -> Note:
    """Return a card's lines: the seat's result, its status, or its prompt."""
    status = {
        "gone": _("Cashed out") if seat.purse.bank else _("Out of chips"),
        "resting": _("Press to rejoin"),
        "cashing": _("Cashing out"),
        "ready": _("I’m in"),
    }.get(seat.status, "")
    if game.showing_result and seat.decisions:
        result = won_or_lost(seat.won, ctx.settings)
        return Note(result, gain_colour(seat.won), status or feat(game, seat))
    if status or game.showing_result:
        return Note(status, theme.mist)
    prompt = chase.prompt(game, seat, ctx)
    need = "" if game.phase == "landing" else prompt.need  # The banner says what is needed then.
    stress = theme.gold if chase.is_on(game, seat, ctx) else theme.cream
    shorter = prompt.brief or prompt.offer
    return Note(prompt.lines[0], theme.seats[seat.station], need, shorter, stress)


def feat(game: DiceGame, seat: Seat) -> str:
    """Return the words for an overtake, a comeback or a streak on the last throw, or ""."""
    if seat.station == lead.overtaker(game.seats):
        return _("In the lead!")
    if seat.came_back:
        return _("Comeback!")
    return _("{count} in a row!").format(count=seat.streak) if seat.won > 0 < seat.streak else ""
