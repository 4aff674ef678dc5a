"""The views of the call, the ceremony, and the news of the final in attract."""

from kiosk.contest import final as finals
from kiosk.core import ScreenContext, _
from kiosk.core.screen import NEVER
from kiosk.graphics import Stage
from kiosk.screens.final import words
from kiosk.screens.final.call import WAIT, CallScreen
from kiosk.screens.final.champion import CROWNED_AT, DRUMS_AT, ChampionScreen
from kiosk.screens.final.crowning import draw_champion, draw_drum_roll
from kiosk.screens.final.line_up import draw_line_up
from kiosk.screens.final.news import FinalNews, as_revealed
from kiosk.screens.views import draws


@draws(CallScreen)
def draw_call(stage: Stage, screen: CallScreen, ctx: ScreenContext) -> None:
    """Draw the seats, with the clock or else who is next in line."""
    footer, clock = words.next_in_line(ctx, timed=screen.deadline < NEVER), ""
    if screen.deadline < NEVER:
        stage.anim.count(1.0, screen.deadline - WAIT)
        minutes, seconds = divmod(screen.seconds_left(ctx.now) or 0, 60)
        clock = f"{minutes}:{seconds:02}"
        footer = footer or _("A cat takes any seat that stays empty.")
    draw_line_up(stage, screen.headline(ctx), footer, ctx, screen.since, screen.changed, clock)


@draws(ChampionScreen)
def draw_ceremony(stage: Stage, screen: ChampionScreen, ctx: ScreenContext) -> None:
    """Draw the drum roll, and then the champion."""
    if screen.crowned:
        draw_champion(stage, ctx, screen.since + CROWNED_AT)
    else:
        draw_drum_roll(stage, screen.headline(ctx), ctx, screen.since, DRUMS_AT)


@draws(FinalNews)
def draw_news(stage: Stage, page: FinalNews, ctx: ScreenContext) -> None:
    """Draw the champion or, until there is one, who is called and where."""
    ctx = as_revealed(ctx)
    if finals.champion(ctx.contest, ctx.settings):
        draw_champion(stage, ctx, page.since)
    else:
        draw_line_up(stage, page.headline(ctx), words.next_in_line(ctx), ctx, page.since, None)
