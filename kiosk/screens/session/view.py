"""The view of a game in progress."""

import dataclasses

from kiosk.core import ScreenContext, _, replace
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.games.registry import plugin_named
from kiosk.graphics import Stage, scenery, theme
from kiosk.screens import dialog
from kiosk.screens.session.screen import Session
from kiosk.screens.views import draws
from kiosk.settings.prizes import PrizeSettings


@draws(Session)
def draw(stage: Stage, session: Session, ctx: ScreenContext) -> None:
    """Draw the question of leaving, the game's summary, or the game in play."""
    game, plugin = session.game, plugin_named(session.game.NAME)
    ctx = _as_seen_by(game, ctx)
    if session.leaver:
        warning = game.leave_warning(session.leaver, ctx.for_game())[1]
        dialog.notice(stage, session.headline(ctx), warning, {"red": _("Leave"), "blue": _("Stay")})
    elif game.outcome:
        box = scenery.theatre(stage, golden=bool(game.outcome.winners))
        title, rest = box.split_y(250 if stage.portrait else 140, 6)
        plugin.summary(stage, game, rest, ctx)
        stage.text(session.headline(ctx).upper(), title, 120, theme.gold)
        scenery.caption(stage)
    else:
        plugin.draw(stage, game, ctx)


def _as_seen_by(game: Game, ctx: ScreenContext) -> ScreenContext:
    """Return the context for a game's views.

    For a game that is not won by marks, the settings describe only the prize that this go can win.
    """
    if game.has_marks() or not ctx.settings.prizes.stock:
        return ctx
    offers = awards.ladder(game, ctx).offers
    if not offers:
        return dataclasses.replace(ctx, settings=replace(ctx.settings, prizes=PrizeSettings()))
    return dataclasses.replace(ctx, settings=offers[0].as_only_prize(ctx.settings))
