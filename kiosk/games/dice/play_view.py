"""The drawing of any dice game in play. A game supplies its `Look` and draws its own spots."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.core import ROLL, Context, _
from kiosk.core.money import money
from kiosk.core.players import Player
from kiosk.core.screen import LONG_AGO
from kiosk.games.dice import chips_view, moods, payoff, table_view
from kiosk.games.dice.chips_view import Slots
from kiosk.games.dice.layout import Layout, ThrowAreas
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import (
    dealing,
    ladder,
    needs,
    opening,
    question,
    result,
    seats,
    status,
    striker,
    towers,
    waiting,
)
from kiosk.games.kit import close_up, crew, jackpot, throw_view
from kiosk.graphics import Colour, Point, Stage, scenery, theme
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import wobble

_SHAKE_SECONDS, _SHAKE_ACROSS, _SHAKE_DOWN = 0.29, 26, 10
"""How long the view shakes for, and how far in units. It ends before a close-up does."""
_BARE = 0.5
"""How far the view has pushed in on the dice when the rest of the felt has faded out."""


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
    areas, asking, throw = look.areas, game.phase in ("again", "last-look"), game.throw
    focus, mood = throw_view.focus(stage, throw, layout.felt, areas), moods.of_host(stage, game)
    raking = (game.anyone_lost, game.anyone_won) if game.phase == "paying" else (False, False)
    inputs = game, look.page, layout, ctx.settings, ctx.books
    near, shake = close_up.nearness(stage, throw), _shake(stage, look.shaken)
    scenery.backdrop(stage)
    with stage.transformed(move=shake):
        crew.dealers(stage, layout, mood, focus, raking)
        if layout.host_behind_table:
            crew.host(stage, layout, throw, mood, focus)
        table_view.table(stage, layout, look.felt)
    if near < _BARE:
        _felt(stage, layout, game, look, inputs, ctx)
        # One panel over the spots and the bets is far quicker to fade than each of them.
        with stage.transformed(alpha=near / _BARE):
            stage.panel(layout.felt, look.felt, radius=44)
    if not layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    stage.keep("status", inputs, partial(status.draw, stage, layout, game, ctx), can_wait=True)
    if layout.towers and game.quick_go and (offers := ladder.offers(game, ctx)):
        striker.draw(stage, layout.towers, game, offers, focus, ctx)
    elif layout.towers:
        standing = partial(towers.draw, stage, layout.towers, game, focus, ctx)
        stage.keep("towers", (inputs, focus), standing, can_wait=True)
    crew.speech(stage, layout, _warning(game, ctx) or look.advice, look.afterwards)
    seats.cards(stage, layout, game, focus, ctx, look.shooter)
    close, foot = needs.divide(layout.felt, len(game.seats))
    with stage.transformed(move=shake):
        banner = partial(_banner, stage, layout, game, look, ctx)
        stage.keep("banner", inputs, banner, can_wait=game.phase == "betting")
        if not (asking and areas.question.x < areas.home[0]):
            throw_view.draw(stage, throw, layout.felt, areas, look.dice, close)
    if game.phase == "landing" and near >= _BARE:
        stage.keep("needs", inputs, partial(needs.cards, stage, foot, game, ctx))
    if look.sign:
        look.sign()
    if asking:
        question.card(stage, areas.question, game, ctx)


def _shake(stage: Stage, since: float) -> Point:
    """Return how far a shake that began at this time has moved the table."""
    swing = wobble(stage.anim.progress(since, _SHAKE_SECONDS))
    return round(_SHAKE_ACROSS * swing), round(_SHAKE_DOWN * abs(swing))


def _felt(
    stage: Stage, layout: Layout, game: DiceGame, look: Look, inputs: object, ctx: Context
) -> None:
    """Draw all that is on the felt, except the dice."""
    stage.keep("spots", inputs, look.spots)
    result.celebration(stage, layout.felt, game, look.slots)
    crew.stick(stage, layout, game.throw, look.areas)
    dealing.draw(stage, layout, game, look.slots)
    stage.keep("lettering", inputs, look.lettering)
    total, betting = look.areas.total, game.phase == "betting"
    if total and game.opening and betting:
        opening.buttons(stage, total, game, ctx)
    elif total and look.verdict and (betting or game.phase == "paying") and not look.sign:
        verdict = partial(result.total, stage, total, game, look.verdict)
        stage.keep("total", inputs, verdict, can_wait=True)
    elif total and betting and (label := opening.instructions(game, ctx).get(ROLL)):
        throw_view.invitation(stage, total, _(label))
    chips_view.bets(stage, layout, game, look.slots, look.page, ctx)


def _banner(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    if game.waiting_roll:
        waiting.banner(stage, layout.banner, game, ctx)
    elif game.opening:
        opening.rules(stage, layout.banner, game, ctx)
    elif look.sign and not look.areas.total:
        stage.plate(layout.banner, theme.panel, radius=44)
    elif game.showing_result or _result_lingers(stage, game):
        result.results(stage, layout.banner, game, ctx)
    elif game.phase == "landing" and not close_up.happens(stage, game.throw):
        needs.banner(stage, layout.banner, game, ctx)
    else:
        look.goal()


def _result_lingers(stage: Stage, game: DiceGame) -> bool:
    """Return whether the banner still has the last result, though a quick go's bets are open."""
    brief = game.quick_go and game.phase == "betting" and game.payoff != "none"
    return brief and stage.anim.within(game.landed, payoff.SECONDS["good"])


def _jackpot(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    won = {Player(seat.station): seat.won for seat in game.seats if seat.payoff == "jackpot"}
    written = partial(money, settings=ctx.settings)
    show = jackpot.Show(game.landed, won, written, game.throw.dice, look.dice, look.verdict)
    middle = jackpot.show(stage, layout, show)
    seats.cards(stage, layout, game, middle, ctx)
    scenery.caption(stage)


def _warning(game: DiceGame, ctx: Context) -> str:
    """Return the warning, at "Play again?", that cashing out would forfeit bets."""
    if game.phase != "again" or not (forfeit := sum(map(game.forfeit, game.seats))):
        return ""
    amount = f": {money(forfeit, ctx.settings)}" if len(game.seats) == 1 else ""
    return _("Cashing out loses bets still in play") + amount
