"""The view for claiming a prize."""

from kiosk.core import Context, _
from kiosk.games.game import player
from kiosk.graphics import PLAIN, Box, Stage, particles, scenery, shapes, theme
from kiosk.resources.assets import SHARED
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.views import draws

_GIFT = SHARED.sprite("gift")


@draws(PrizeScreen)
def draw_prize(stage: Stage, prize: PrizeScreen, ctx: Context) -> None:
    """Draw the winner's name, the gift, and what to do next."""
    box = scenery.page(stage, chase_from=prize.since).within(1500, 1000)
    who, gift, title, words = box.rows(1, 3, 1.4, 1, gap=10)
    colour = theme.seats[prize.station]
    stage.text(player(prize.station).upper(), who, 88, colour)
    stage.shape(shapes.shadow, 380, 80, at=(gift.centre[0], gift.centre[1] + 150))
    stage.sprite(_GIFT, at=gift.centre)
    for pointing in (1, -1):
        flank = Box.around((gift.centre[0] - pointing * 340, gift.centre[1]), 220, 340)
        particles.chevron(stage, flank, prize.since, pointing=pointing)
    stage.text(prize.headline(ctx).upper(), title, 120, theme.gold)
    claimed = prize.phase == "claimed"
    advice = _("Show this screen to the host.") if claimed else _("Call the host, then press Roll.")
    stage.text(advice, words, 44, face=PLAIN)
    particles.shower(stage, prize.since, 2.3, (theme.gold, colour))
