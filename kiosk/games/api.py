"""Everything that a game's logic imports from the kiosk. `docs/reference/game-api.md` describes it.

A game also uses the parts and views in `kiosk.games.kit`, draws with `kiosk.graphics`, and can
build on `kiosk.games.dice`. Nothing else in the kiosk is meant for games, and it may change.
"""

from kiosk.core import N_, ROLL, Button, Context, Controls, Update, _, cues, replace
from kiosk.core.buttons import ButtonKind, blue, is_red, labels, red, station_of
from kiosk.core.commentary import Commentary
from kiosk.core.money import money, number, signed
from kiosk.core.players import Player
from kiosk.core.rng import Dice, Rng
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, StateFields, upcoming
from kiosk.core.state import State
from kiosk.games.game import JOIN, Game, Party, WayToPlay, player, short_name
from kiosk.games.late import Late
from kiosk.games.outcome import Outcome, Result, rank
from kiosk.games.part import Part
from kiosk.games.plugin import Lesson, Plugin, SpokenRules, Step
from kiosk.resources.assets import Assets, Line, Lines, Music
from kiosk.resources.phrase import Phrase
from kiosk.settings.catalogue import Setting
from kiosk.settings.schema import Settings
from kiosk.stall.class_results import Column, Page, Tone
from kiosk.stall.measures import ROUNDS, Figures, counted, endings
from kiosk.stall.moves import record_moves
from kiosk.stall.prizes import how_often, in_stock
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.rows import Move

__all__ = [  # noqa: RUF022 - grouped by subject
    "Plugin", "Lesson", "Step", "SpokenRules", "Late",
    "Game", "Part", "Party", "WayToPlay", "Player", "Outcome", "Result", "rank",
    "State", "StateFields", "replace",
    "Context", "Update", "Rng", "Dice", "NEVER", "LONG_AGO", "INPUT_LOCKOUT", "upcoming",
    "Button", "ButtonKind", "Controls", "ROLL", "JOIN", "red", "blue", "is_red", "station_of",
    "labels", "_", "N_", "player", "short_name", "money", "number", "signed",
    "Assets", "Line", "Lines", "Music", "Commentary", "cues", "Setting", "Settings",
    "Books", "Ledger", "Measure", "ROUNDS", "counted", "endings", "Figures", "Phrase",
    "Page", "Column", "Tone", "Move", "record_moves", "how_often", "in_stock",
]  # fmt: skip
