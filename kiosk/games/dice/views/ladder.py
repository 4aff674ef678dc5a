"""The prizes on a dice game's screen: a ladder above each bank, and a line on the status plate."""

from kiosk.core import Context, _
from kiosk.core.caching import keeps_last
from kiosk.core.money import money
from kiosk.games import awards, prize_picture
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.graphics import Box, Stage, darker, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.settings.schema import Settings
from kiosk.stall.marks import Offer
from kiosk.stall.prizes import title

HEIGHT = 42
"""The height of a ladder, in units."""
_GIFT, _RUNG, _PADDING = prize_picture.TINY + 2, 14, 11
_SECONDS_EACH = 3.5


@keeps_last
def offers(game: DiceGame, ctx: Context) -> tuple[Offer, ...]:
    """Return the prizes that a bank can win in this go, smallest first."""
    if not game.has_marks():
        return ()
    return tuple(offer for offer in awards.ladder(game, ctx).offers if offer.mark)


def of_seat(game: DiceGame, seat: Seat, ctx: Context) -> tuple[tuple[Offer, ...], int]:
    """Return the prizes that a seat can win, and how many of their marks count as reached."""
    if not awards.keeps_marks(game):
        offered = offers(game, ctx)
        return offered, sum(seat.purse.worth >= offer.mark for offer in offered)
    offered = tuple(offer for offer in awards.open_to(game, seat.station, ctx) if offer.mark)
    kept = awards.kept(game, seat.station)
    return offered, sum(offer.size <= kept.size for offer in offered) if kept else 0


def _wordings(offer: Offer, settings: Settings) -> tuple[str, str, str]:
    """Return an offer in words, at three lengths. The last is only its mark."""
    name, amount = title(offer.name), money(offer.mark, settings, 10**7)
    text = _("{prize} at {amount}") if offer.name else _("Prize at {amount}")
    return text.format(prize=name, amount=amount), f"{name} {amount}", amount


def status_line(stage: Stage, game: DiceGame, width: float, ctx: Context) -> str:
    """Return a prize and its mark, or "" if none fits. Several take turns, if their names fit."""
    if not (offered := offers(game, ctx)):
        return ""
    *named, amounts = zip(*(_wordings(offer, ctx.settings) for offer in offered), strict=True)
    for lines in (*named, [_("Prize at {amount}").format(amount=amounts[0])]):
        if all(stage.text_width(line, 30) <= width for line in lines):
            return str(lines[stage.anim.count(_SECONDS_EACH) % len(lines) if lines[1:] else 0])
    return ""


def least_width(stage: Stage, offered: tuple[Offer, ...], settings: Settings) -> float:
    """Return the width of the ladder at its shortest, when it shows only its widest mark."""
    marks = (_wordings(offer, settings)[-1] for offer in offered)
    return max(stage.text_width(mark, 30) for mark in marks) + 2 * _PADDING


def draw(
    stage: Stage, room: Box, offered: tuple[Offer, ...], reached: int, settings: Settings
) -> None:
    """Draw a seat's next prize or, at the top, the one that it has, at the right of `room`."""
    held = f"{title(offered[reached - 1].name)}!" if reached else ""
    if reached == len(offered):
        texts: tuple[str, ...] = held, f"{title('')}!", "!"
    else:
        wordings = _wordings(offered[reached], settings)
        texts = f"{held} {wordings[0]}".strip(), *wordings
    _ladder(stage, room, texts, reached, len(offered), offered[min(reached, len(offered) - 1)].size)


@cached_drawing
def _ladder(
    stage: Stage, room: Box, texts: tuple[str, ...], reached: int, rungs: int, size: int
) -> None:
    """Draw a prize, a rung for each size and the first text that fits, or as much as will."""
    steps = rungs * _RUNG + 4 if rungs > 1 else 0
    ways = [*((_GIFT, steps, text) for text in texts), (_GIFT, 0, texts[-1]), (0, 0, texts[-1])]
    for gift, steps, text in ways:
        if (width := gift + steps + stage.text_width(text, 30) + 2 * _PADDING) <= room.w:
            break
    box = room.split_x(-width)[1]
    fill, ink = (theme.mint, theme.ink) if reached else (theme.ink, theme.mint)
    stage.panel(box, fill, ink, radius=17, line=3)
    picture, rest = box.inset(_PADDING, 0).split_x(gift)
    bars, words = rest.split_x(steps)
    if gift:
        prize_picture.draw(stage, size, picture.moved(-3, -1))
    for rung in range(rungs if steps else 0):
        height = 8 + 18 * (rung + 1) / rungs
        bar = Box(bars.x + rung * _RUNG, bars.bottom - 8 - height, _RUNG - 3, height)
        stage.fill(bar, ink if rung < reached else darker(theme.mint, 0.3 if reached else 0.45))
    stage.text(text, words, 30, ink)
