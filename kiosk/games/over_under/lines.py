"""The game's music, and what the host says. Each name is a pool of lines for one occasion."""

from pathlib import Path

from kiosk.games.api import N_, Assets

ASSETS = Assets(Path(__file__).with_name("assets"))
MUSIC = ASSETS.music("over-under")

OPENING = ASSETS.lines("place-bets", N_("Under, over, or seven?"))
LAST_THROW = ASSETS.lines("last-throw", N_("Last throw, everybody!"))
UNDER = ASSETS.lines(
    "under",
    N_("Under seven!"),
    N_("It’s under!"),
    N_("A low roll!"),
    N_("Under it is!"),
    N_("The dice go low!"),
    N_("Down low!"),
)
OVER = ASSETS.lines(
    "over",
    N_("Over seven!"),
    N_("It’s over the top!"),
    N_("A high roll!"),
    N_("Over it is!"),
    N_("The dice go high!"),
    N_("Flying high!"),
)
LUCKY_SEVEN = ASSETS.lines(
    "seven", N_("Lucky seven!"), N_("Seven, right in the middle!"), N_("The magic number!")
)
"""For a seven on which nobody loses."""
SEVEN = ASSETS.lines(
    "plain-seven",
    N_("It’s a seven."),
    N_("Exactly seven."),
    N_("The dice say seven."),
    N_("Seven it is."),
)
