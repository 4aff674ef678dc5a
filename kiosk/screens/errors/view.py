"""The views for a crashed game and for mistakes in the settings."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import LEFT, PLAIN, Stage, scenery, theme
from kiosk.screens.dialog import card, notice
from kiosk.screens.errors.screen import CrashScreen, SettingsErrorScreen
from kiosk.screens.views import draws

_PAGE_SECONDS = 10.0


@draws(CrashScreen)
def draw_crash(stage: Stage, screen: CrashScreen, ctx: ScreenContext) -> None:
    """Draw the apology for a crashed game."""
    notice(stage, screen.headline(ctx), "\n".join(apology(screen)))


def apology(screen: CrashScreen) -> tuple[str, ...]:
    """Return the sentences of the apology."""
    sorry = _("Something went wrong, and that game had to stop.")
    return (sorry, _("You have your credit back.")) if screen.refunded else (sorry,)


@draws(SettingsErrorScreen)
def draw_settings_error(stage: Stage, screen: SettingsErrorScreen, ctx: ScreenContext) -> None:
    """Draw the mistakes, a page at a time, and how to correct them."""
    box = card(stage, scenery.theatre(stage).inset(0, 20), screen.headline(ctx))
    message, foot = box.split_y(-90)
    per_page = 4 if stage.portrait else 3
    pages = -(-len(screen.mistakes) // per_page)
    page = stage.anim.count(_PAGE_SECONDS) % pages if pages > 1 else 0
    shown = screen.mistakes[page * per_page :]
    for text, row in zip(shown, message.rows(*[1] * per_page, gap=8), strict=False):
        stage.text(text[:280], row, 36, face=PLAIN, align=LEFT)
    words = _("Unplug the kiosk, correct kiosk.toml on its memory card, and plug it in again.")
    stage.text(
        f"{words} ({page + 1} / {pages})" if pages > 1 else words, foot, 36, theme.mist, face=PLAIN
    )
