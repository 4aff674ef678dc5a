"""The view of a game in progress."""

import dataclasses

from kiosk.animator import Animator
from kiosk.core import ScreenContext, _, replace
from kiosk.core.screen import NEVER
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.games.registry import plugin_named
from kiosk.graphics import Box, Stage, scenery, theme
from kiosk.graphics.easing import arc
from kiosk.screens import dialog
from kiosk.screens.guests import places
from kiosk.screens.rematch import tally
from kiosk.screens.rematch.view import countdown, notice
from kiosk.screens.session import prize_cards
from kiosk.screens.session.screen import REVEAL, Session
from kiosk.screens.views import draw_screen, draws
from kiosk.settings.prizes import PrizeSettings
from kiosk.stall.prizes import CONSOLATION


@draws(Session)
def draw(stage: Stage, session: Session, ctx: ScreenContext) -> None:
    """Draw the question of leaving, the game's summary, or the game in play."""
    game, plugin = session.game, plugin_named(session.game.NAME)
    stall, ctx = ctx, _as_seen_by(game, ctx)
    if session.leaver:
        warning = session.leave_warning(ctx)[1]
        dialog.notice(stage, session.headline(ctx), warning, {"red": _("Leave"), "blue": _("Stay")})
    elif prize := prize_cards.alone(session):
        draw_screen(stage, prize, stall)
    elif game.outcome:
        _summary(stage, session, ctx, stall)
    else:
        plugin.draw(stage, game, ctx)


def _at_once(session: Session, anim: Animator) -> bool:
    return anim.reduced_motion or len(session.game.roster) < 2


def is_revealed(session: Session, anim: Animator) -> bool:
    """Return whether the summary has shown who won."""
    return _at_once(session, anim) or anim.reached(session.ended + REVEAL)


def _summary(stage: Stage, session: Session, ctx: ScreenContext, stall: ScreenContext) -> None:
    """Draw the game's summary. The headline, caption and new crowns wait for its reveal.

    `ctx` is as the game sees it, and `stall` has all the prizes.
    """
    game, offer = session.game, session.offer(ctx)
    assert game.outcome
    prized = any(win.size != CONSOLATION for win in session.on_podium)
    box = scenery.theatre(stage, golden=bool(game.outcome.winners) or prized)
    title, rest = box.split_y(250 if stage.portrait else 140, 6)
    at_once, revealed = _at_once(session, stage.anim), is_revealed(session, stage.anim)
    guests = session.finished_guests
    rest, row = places.split(stage, rest, guests) if guests else (rest, rest)
    plugin_named(game.NAME).summary(stage, game, rest, ctx)
    if guests and revealed:
        places.draw(stage, row, guests, session.ended + REVEAL * (not at_once), stall)
    headline = session.headline(ctx) if revealed else _("The results are in…")
    if session.on_podium:
        notice(stage, headline)
        prize_cards.draw(stage, title.split_y(58)[1] if stage.portrait else title, session, stall)
        return
    asked = offer.party(ctx) if offer else None
    selling = session.sells_rematch(ctx, stage.anim)
    if offer and ctx.settings.credits.price and stage.portrait:
        title = title.split_y(64)[1]  # Leave room for a `notice`.
    crowns = session.crowns(with_this_match=revealed)
    if asked or any(crowns.values()):
        title, sign = _share_title(stage, title, len(crowns))
        coming = tuple(player.seat for player in asked.players) if asked else ()
        popped = 0 if at_once else arc(stage.anim.progress(session.ended + REVEAL, 0.4))
        with stage.transformed(sign.centre, 1 + 0.12 * popped):
            tally.sign(stage, tuple(crowns.items()), sign, coming)
    stage.text(headline.upper(), title, 120, theme.gold)
    if session.rematch_closes < NEVER:
        countdown(stage, session.rematch_closes)
    elif selling and offer and offer.lacking(ctx):
        notice(stage, _("Rematch? Add a credit"))
    elif revealed and not selling:
        scenery.caption(stage)


def _share_title(stage: Stage, box: Box, players: int) -> tuple[Box, Box]:
    """Return the boxes of the headline and of the sign with these players' crowns."""
    if stage.portrait:
        title, row = box.split_y(-88)
        return title, row.within(140 + 125 * players, row.h)
    title, sign = box.split_x(-tally.SIGN_WIDTH, 16)
    if box.w > 1700:  # There is room to keep the headline in the middle.
        title = title.split_x(tally.SIGN_WIDTH, 16)[1]
    return title, sign.within(sign.w, 140 if players > 2 else 96)


def _as_seen_by(game: Game, ctx: ScreenContext) -> ScreenContext:
    """Return the context for a game's views, with the terms on which it started.

    For a game that is not won by marks, the settings describe only the prize that this go can win.
    """
    settings = ctx.for_game(game.prize_ladder).settings
    if settings.prizes.stock and not game.has_marks():
        if offers := awards.ladder(game, ctx).offers:
            settings = offers[0].as_only_prize(settings)
        else:
            settings = replace(settings, prizes=PrizeSettings())
    return ctx if settings is ctx.settings else dataclasses.replace(ctx, settings=settings)
