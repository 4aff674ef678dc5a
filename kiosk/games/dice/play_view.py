"""The drawing of any dice game in play. A game supplies its `Look` and draws its own spots."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.core import ROLL, Context, _
from kiosk.core.money import money
from kiosk.core.players import Player
from kiosk.core.screen import LONG_AGO
from kiosk.games.dice import chips_view, moods, table_view
from kiosk.games.dice.chips_view import Slots
from kiosk.games.dice.layout import Layout, ThrowAreas
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import dealing, needs, question, result, seats, status, towers, waiting
from kiosk.games.kit import close_up, crew, jackpot, throw_view
from kiosk.graphics import Colour, Stage, scenery, theme
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import wobble

_SHAKE_SECONDS, _SHAKE_ACROSS, _SHAKE_DOWN = 0.4, 15, 7
"""How long the view shakes for, and how far in units."""


class Look(NamedTuple):
    """What one game adds to the shared drawing, for the current frame."""

    felt: Colour
    dice: Finish
    areas: ThrowAreas
    slots: Slots
    spots: Callable[[], None]
    """Draws the spots' borders, with the cursors."""
    lettering: Callable[[], None]
    """Draws the words on the spots, which chips and rakes pass under."""
    goal: Callable[[], None]
    """Draws what to aim for in `Layout.banner`, while bets are open."""
    verdict: str = ""
    """A few words on the last throw, which go under its total. Without any, no total is shown."""
    afterwards: str = ""
    """Words for the host's bubble once he has finished speaking, such as why the round ended."""
    advice: str = ""
    """An explanation for the host's bubble, in place of what he last said."""
    shooter: int = 0
    page: str = ""
    """Which spots are in view, in a game where that changes."""
    sign: Callable[[], None] | None = None
    """Draws a sign that explains a throw, in place of the total or, with none, on the banner."""
    shaken: float = LONG_AGO
    """When the view starts to shake."""


def draw(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    """Draw the whole of a dice game, from back to front. What moves goes behind what is read."""
    if game.celebrating and jackpot.has_begun(stage, game.landed):
        _jackpot(stage, layout, game, look, ctx)
        return
    scenery.backdrop(stage)
    swing = wobble(stage.anim.progress(look.shaken, _SHAKE_SECONDS))
    with stage.transformed(move=(round(_SHAKE_ACROSS * swing), round(_SHAKE_DOWN * abs(swing)))):
        _scene(stage, layout, game, look, ctx)


def _scene(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    areas, asking, throw = look.areas, game.phase in ("again", "last-look"), game.throw
    focus, mood = throw_view.focus(stage, throw, layout.felt, areas), moods.of_host(stage, game)
    paying = game.phase == "paying"
    near = close_up.nearness(stage, throw)
    on_felt = partial(_unless_close, stage, near)
    crew.dealers(
        stage, layout, mood, focus, (paying and game.anyone_lost, paying and game.anyone_won)
    )
    if layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    table_view.table(stage, layout, look.felt)
    inputs = game, look.page, layout, ctx.settings, ctx.books
    on_felt(partial(stage.keep, "spots", inputs, look.spots))
    result.celebration(stage, layout.felt, game, look.slots)
    crew.stick(stage, layout, throw, areas)
    on_felt(partial(dealing.draw, stage, layout, game, look.slots))
    on_felt(partial(stage.keep, "lettering", inputs, look.lettering))
    if not layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    stage.keep("status", inputs, partial(status.draw, stage, layout, game, ctx))
    if layout.towers:
        towers.draw(stage, layout.towers, game, focus, ctx)
    crew.speech(stage, layout, _warning(game, ctx) or look.advice, look.afterwards)

    stage.keep("banner", inputs, partial(_banner, stage, layout, game, look, ctx))
    on_felt(partial(stage.keep, "total", inputs, partial(_total, stage, game, look)))
    inviting = game.phase == "betting" and not look.verdict
    if inviting and areas.total and (label := game.controls(ctx).get(ROLL)):
        throw_view.invitation(stage, areas.total, _(label))
    on_felt(partial(chips_view.bets, stage, layout, game, look.slots, look.page, ctx))
    seats.cards(stage, layout, game, focus, ctx, look.shooter)
    close, foot = needs.divide(layout.felt, len(game.seats))
    if not (asking and areas.question.x < areas.home[0]):
        throw_view.draw(stage, throw, layout.felt, areas, look.dice, close)
    if game.phase == "landing" and near > 0.5:
        with stage.transformed(move=(0, round(60 * (1 - near))), alpha=2 * near - 1):
            stage.keep("needs", inputs, partial(needs.cards, stage, foot, game, ctx))
    if look.sign:
        look.sign()
    if asking:
        question.card(stage, areas.question, game, ctx)


def _unless_close(stage: Stage, near: float, draw: Callable[[], None]) -> None:
    """Draw something on the felt, which fades out in the first half of a push in on the dice."""
    if near < 0.5:
        with stage.transformed(alpha=1 - 2 * near):
            draw()


def _banner(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    if game.waiting_roll:
        waiting.banner(stage, layout.banner, game, ctx)
    elif look.sign and not look.areas.total:
        stage.plate(layout.banner, theme.panel, radius=44)
    elif game.showing_result:
        result.results(stage, layout.banner, game, ctx)
    elif game.phase == "landing" and not close_up.happens(stage, game.throw):
        needs.banner(stage, layout.banner, game, ctx)
    else:
        look.goal()


def _total(stage: Stage, game: DiceGame, look: Look) -> None:
    in_view = game.phase in ("betting", "paying") and not look.sign
    if in_view and look.areas.total and look.verdict:
        result.total(stage, look.areas.total, game, look.verdict)


def _jackpot(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    won = {Player(seat.station): seat.won for seat in game.seats if seat.payoff == "jackpot"}
    written = partial(money, settings=ctx.settings)
    show = jackpot.Show(game.landed, won, written, game.throw.dice, look.dice, look.verdict)
    middle = jackpot.show(stage, layout, show)
    seats.cards(stage, layout, game, middle, ctx)
    scenery.caption(stage)


def _warning(game: DiceGame, ctx: Context) -> str:
    """Return the warning, at "Play again?", that cashing out would forfeit bets."""
    forfeits = [game.forfeit(seat) for seat in game.seats if game.forfeit(seat)]
    if not forfeits or game.phase != "again":
        return ""
    amount = f": {money(forfeits[0], ctx.settings)}" if len(game.seats) == 1 else ""
    return _("Cashing out loses bets still in play") + amount
