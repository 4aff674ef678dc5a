"""Draws the screens for a crashed game and for mistakes in the settings."""

from kiosk.core import Context, _
from kiosk.graphics import LEFT, PLAIN, Stage, scenery, theme
from kiosk.screens.errors.screen import CrashScreen, SettingsErrorScreen
from kiosk.screens.hud.dialog import card, notice
from kiosk.screens.views import draws

_PAGE_SECONDS = 10.0


@draws(CrashScreen)
def draw_crash(stage: Stage, apology: CrashScreen, ctx: Context) -> None:
    notice(stage, apology.headline(ctx), _("Something went wrong, and that game had to stop."))


@draws(SettingsErrorScreen)
def draw_settings_error(stage: Stage, mistake: SettingsErrorScreen, ctx: Context) -> None:
    box = card(stage, scenery.page(stage), mistake.headline(ctx), 110)
    message, cure = box.split_y(-90)
    each_page = 4 if stage.tall else 3
    pages = -(-len(mistake.mistakes) // each_page)
    page = stage.anim.count(_PAGE_SECONDS) % pages if pages > 1 else 0
    shown = mistake.mistakes[page * each_page :]
    for text, row in zip(shown, message.rows(*[1] * each_page, gap=8), strict=False):
        stage.text(text[:280], row, 36, face=PLAIN, align=LEFT)
    words = _("Unplug the kiosk, correct kiosk.toml on its memory card, and plug it in again.")
    stage.text(
        f"{words} ({page + 1} / {pages})" if pages > 1 else words, cure, 36, theme.mist, face=PLAIN
    )
