"""The chips changing hands after a throw: one dealer rakes in losses, and the other pays."""

from typing import NamedTuple

from kiosk.games.dice import chips_view
from kiosk.games.dice.chips_view import Slots
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Decision
from kiosk.games.kit import crew
from kiosk.graphics import Box, Point, Stage
from kiosk.graphics.easing import ease_in_out, ease_out, lerp_point

BANKED = (0.75, 0.36)
"""Seconds after a throw at which winnings start for the seat's card, and how long they take."""


class _Settled(NamedTuple):
    """A settled bet, its owner, and its slot's box."""

    bet: Decision
    station: int
    box: Box
    since: float
    """When the dealers start on it."""


def draw(stage: Stage, layout: Layout, game: DiceGame, slots: Slots) -> None:
    """Draw the chips that a throw has won or lost. Each dealer's rake moves the largest pile.

    As in a casino, the losses are taken before the wins are paid.
    """
    if game.phase != "paying" or stage.anim.reduced_motion:
        return
    settled = [
        _Settled(bet, seat.station, slot.box, game.landed + game.dealt_after(bet.spot))
        for seat in game.seats
        for bet in seat.decisions
        if (slot := slots(bet.spot, seat.station)).shown
    ]
    settled = [each for each in settled if not stage.anim.reached(each.since + sum(BANKED))]
    if not settled:
        return
    worst, *_others = settled = sorted(settled, key=lambda each: each.bet.won)
    best, (collector, payer) = settled[-1], crew.posts(layout)
    if worst.bet.won < 0 < best.bet.won and best.box.x < worst.box.x:
        collector, payer = payer, collector  # Or their rakes would cross.
    for each in settled:
        if each.bet.won < 0:
            _collect(stage, each, collector, raked=each is worst)
        else:
            bank = chips_view.bank(layout, each.station)
            _pay(stage, each, payer, bank, raked=each is best)


def _collect(stage: Stage, lost: _Settled, post: Point, *, raked: bool) -> None:
    """Draw a lost stake as the rake reaches out and pulls it away."""
    pulled = ease_in_out(stage.anim.progress(lost.since + 0.3, 0.45))
    if pulled < 1:
        x, y = lerp_point(chips_view.base(lost.box), post, pulled)
        chips_view.stack(stage, lost.station, lost.bet.stake, lost.box, (x, y))
        if raked and (reach := ease_out(stage.anim.progress(lost.since + 0.03, 0.27))):
            crew.rake(stage, post, (x, y + 26), reach)


def _pay(stage: Stage, won: _Settled, post: Point, bank: Point, *, raked: bool) -> None:
    """Draw winnings being pushed out, and going to the bank with any stake that does not stay."""
    bet, station, box, since = won
    pushed = ease_in_out(stage.anim.progress(since + 0.32, 0.4))
    banked = ease_in_out(stage.anim.progress(since + BANKED[0], BANKED[1]))
    home = chips_view.base(box)
    x, y = lerp_point(post, (home[0] + box.w * 0.45, home[1] - 20), pushed)
    if bet.won and pushed:
        if raked:
            crew.rake(stage, post, (x, y - 40), 1 - banked)
        chips_view.stack(stage, station, bet.won, box, lerp_point((x, y), bank, banked))
    if not bet.then:
        chips_view.stack(stage, station, bet.stake, box, lerp_point(home, bank, banked))
