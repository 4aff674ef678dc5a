"""Presets: for each kind of event, the values of the settings that change on the day."""

from collections.abc import Collection
from typing import NamedTuple

from kiosk.resources.language import N_, _
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.choices import choose
from kiosk.settings.prize_lists import USUAL_STOCKS, resized
from kiosk.settings.schema import Settings
from kiosk.storage.changes import Changes, ChoiceValue

_GAMES, _GUESTS = "booth.games", "guests.enabled"


class Preset(NamedTuple):
    """An untranslated name, and a value for each of the settings that presets cover, by key."""

    title: str
    values: dict[str, ChoiceValue]
    from_file: tuple[str, ...] = ()
    """The keys that go back to the settings file's values."""
    consolation: str = ""
    """The untranslated consolation that it gives if the settings file names none."""
    games: tuple[str, ...] = ()
    """The only games that it offers, or () for the operator's own choice."""
    first_game: str = ""
    """The game that it puts first on the menu. The others go back to the file's order."""

    def changes(self, file: Settings, current: Settings, taken: Collection[str]) -> list[Changes]:
        """Return the changes that choose all its values.

        `file` is the settings as loaded, and `taken` the names that a new prize cannot have.
        """
        restored = {key: SETTINGS[key].get(file) for key in self.from_file}
        if self.consolation and not file.prizes.consolation:
            restored["prizes.consolation"] = _(self.consolation)
        stock = self.values["prizes.stock"]
        values = resized(len(stock), file, current, taken) if isinstance(stock, tuple) else {}
        values |= {**dict(self._known()), **restored, _GAMES: self._games(file, current)}
        return [choose(file, key, value) for key, value in values.items()]

    def _games(self, file: Settings, current: Settings) -> tuple[str, ...]:
        """Return its own games, or else those on the menu now, with its first game first.

        A menu that another preset has cut down goes back to the file's.
        """
        menu = SETTINGS[_GAMES]
        if own := self._own_games():
            return own
        if any(menu.get(current) == preset._own_games() for preset in PRESETS.values()):
            current = file
        first = (self.first_game,) * menu.accepts((self.first_game,))
        kept = (name for name in menu.get(file) if name in menu.get(current))
        return tuple(dict.fromkeys((*first, *kept, *menu.get(current))))

    def _own_games(self) -> tuple[str, ...]:
        """Return those of its `games` that are installed."""
        return tuple(name for name in self.games if SETTINGS[_GAMES].accepts((name,)))

    def in_use(self, settings: Settings) -> bool:
        """Return whether these settings have all its values. Any kind of event may have guests."""
        values = ((key, value) for key, value in self._known() if key != _GUESTS)
        return all(SETTINGS[key].get(settings) == value for key, value in values)

    def _known(self) -> list[tuple[str, ChoiceValue]]:
        """Return its own keys and values, less any for a game that could not be loaded."""
        own = (key for key in self.values if key in SETTINGS and key not in self.from_file)
        return [(key, self.values[key]) for key in own]


_PARTY: dict[str, ChoiceValue] = {
    "credits.price": "",
    "prizes.stock": 0,
    "prizes.hours": 0,
    "prizes.cash_out": 0,
    "prizes.consolation": "",
    "booth.quick": False,
    "booth.round_limit": 5,
    "booth.wording": "family",
    "booth.class_results": False,
    "table.starting_bank": 100,
    "table.craps": "line",
    _GUESTS: False,
}
_SCHOOL_FAIR: dict[str, ChoiceValue] = {
    **_PARTY,
    "booth.quick": True,
    "credits.price": "50p",
    "prizes.stock": USUAL_STOCKS[3],
    "prizes.hours": 4,
}
_CASINO_NIGHT: dict[str, ChoiceValue] = {
    **_PARTY,
    "booth.round_limit": 15,
    "booth.wording": "casino",
    "table.starting_bank": 500,
    "table.craps": "full",
    _GUESTS: True,
}
_CLASSROOM: dict[str, ChoiceValue] = {
    **_PARTY,
    "booth.quick": True,
    "booth.class_results": True,
    "table.craps": "standard",
}

PRESETS = {
    "party": Preset(N_("Party"), _PARTY, first_game="party"),
    "school-fair": Preset(
        N_("School fair"),
        _SCHOOL_FAIR,
        from_file=("prizes.cash_out", "prizes.consolation"),
        consolation=N_("Sticker"),
        games=("over-under",),
    ),
    "casino-night": Preset(N_("Casino night"), _CASINO_NIGHT),
    "classroom": Preset(N_("Classroom"), _CLASSROOM, games=("over-under", "split-or-steal")),
}
