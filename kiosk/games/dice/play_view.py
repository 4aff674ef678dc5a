"""The drawing of any dice game in play. A game supplies its `Look` and draws its own spots."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.core import ROLL, Context, _
from kiosk.core.money import money
from kiosk.core.players import Player
from kiosk.games.dice import chips_view, moods, table_view
from kiosk.games.dice.chips_view import Slots
from kiosk.games.dice.layout import Layout, ThrowAreas
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import dealing, question, result, seats, status, towers, waiting
from kiosk.games.kit import crew, jackpot, throw_view
from kiosk.graphics import Colour, Stage, scenery
from kiosk.graphics.die import Finish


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


def draw(stage: Stage, layout: Layout, game: DiceGame, look: Look, ctx: Context) -> None:
    """Draw the whole of a dice game, from back to front. What moves goes behind what is read."""
    if game.celebrating and jackpot.has_begun(stage, game.landed):
        _jackpot(stage, layout, game, look, ctx)
        return
    areas, asking, throw = look.areas, game.phase in ("again", "last-look"), game.throw
    focus, mood = throw_view.focus(stage, throw, layout.felt, areas), moods.of_host(stage, game)
    paying = game.phase == "paying"
    scenery.backdrop(stage)
    crew.dealers(
        stage, layout, mood, focus, (paying and game.anyone_lost, paying and game.anyone_won)
    )
    if layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    table_view.table(stage, layout, look.felt)
    inputs = game, look.page, layout, ctx.settings, ctx.books
    stage.keep("spots", inputs, look.spots)
    result.celebration(stage, layout.felt, game, look.slots)
    crew.stick(stage, layout, throw, areas)
    dealing.draw(stage, layout, game, look.slots)
    stage.keep("lettering", inputs, look.lettering)
    if not layout.host_behind_table:
        crew.host(stage, layout, throw, mood, focus)
    stage.keep("status", inputs, partial(status.draw, stage, layout, game, ctx))
    if layout.towers:
        towers.draw(stage, layout.towers, game, focus, ctx)
    crew.speech(stage, layout, _warning(game, ctx) or look.advice, look.afterwards)

    banner = result.needs if game.phase == "landing" else result.results
    about_a_throw = game.phase == "landing" or game.showing_result
    drawn = partial(banner, stage, layout.banner, game, ctx) if about_a_throw else look.goal
    if game.waiting_roll:
        drawn = partial(waiting.banner, stage, layout.banner, game, ctx)
    stage.keep("banner", inputs, drawn)
    if areas.total and look.verdict and not (asking or game.throwing):
        stage.keep("total", inputs, partial(result.total, stage, areas.total, game, look.verdict))
    elif areas.total and game.phase == "betting" and (label := game.controls(ctx).get(ROLL)):
        throw_view.invitation(stage, areas.total, _(label))
    chips_view.bets(stage, layout, game, look.slots, look.page, ctx)
    seats.cards(stage, layout, game, focus, ctx, look.shooter)
    if not (asking and areas.question.x < areas.home[0]):
        throw_view.draw(stage, throw, layout.felt, areas, look.dice)
    if asking:
        question.card(stage, areas.question, game, ctx)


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
