"""Loading of the settings file, with a report of every mistake in it.

This is part of every start, so the code for mistakes is imported only when there is one.
"""

import os
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from kiosk.settings.catalogue import SETTINGS, SKIPPED_TABLES, TABLES, Setting
from kiosk.settings.conflicts import conflicts
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.settings.statements import Statement, statements

LARGEST_FILE = 64 * 1024
"""The size limit of the file, in bytes."""
MOST_MISTAKES = 50

_MENU = "booth.games"


def load(path: Path, *, missing_ok: bool = False) -> Settings:
    """Return the settings in a file. Raises `SettingsError`."""
    return parse(read(path, missing_ok=missing_ok), path)


def read(path: Path, *, missing_ok: bool = False) -> str:
    """Return the text of a settings file. Raises `SettingsError`."""
    stray = Path(f"{path}.txt")
    if os.path.exists(stray):  # noqa: PTH110 - this one never raises
        cure = "Keep only the right one, named" if path.exists() else "Rename it to"
        raise SettingsError(
            stray,
            f"{stray.name} is not read, because of its .txt, which Windows may hide. "
            f"{cure} {path.name}.",
        )
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        if missing_ok:
            return ""
        raise SettingsError(path, "There is no such file. Check its name.") from None
    except OSError as error:
        raise SettingsError(path, f"This cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise SettingsError(
            path, f"This is over {LARGEST_FILE // 1024} KB, too big for a settings file."
        )
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SettingsError(
            path, f"line {line}: This is not UTF-8 text. Use Save As, with the encoding UTF-8."
        ) from None


def _with_font_beside(settings: Settings, path: Path) -> Settings:
    """Return the settings with the font's path resolved against the settings file's folder."""
    font = settings.display.font and str(path.absolute().parent / settings.display.font)
    return replace(settings, display=replace(settings.display, font=font))


def parse(text: str, path: Path) -> Settings:
    """Return the settings in `text`, which came from `path`. Raises `SettingsError`."""
    reader = _Reader(text)
    settings = _with_font_beside(reader.settings, path)
    for keys, mistake in conflicts(settings):
        # Skip a clash with a rejected value, as it is the default that was compared.
        if reader.refused.isdisjoint(keys):
            reader.mistakes.setdefault(mistake, max(reader.lines.get(key, 0) for key in keys))
    if reader.mistakes:
        raise SettingsError(path, *reader.listed_mistakes())
    return settings


def absent_games(text: str) -> tuple[str, ...]:
    """Return the games that a file names, on the menu or as a table, but that are not installed."""
    reader = _Reader(text)
    return tuple(dict.fromkeys((*reader.unknown_games, *reader.unknown_tables)))


def parse_what_works(text: str, path: Path) -> Settings:
    """Return the settings in a text, less any that are mistakes or those of a game not loaded."""
    return _with_font_beside(_Reader(text).settings, path)


def stated(text: str) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Return a file's valid values by key, and the mistakes in its other lines.

    Clashes between settings are not checked. A file with too many mistakes gives no values.
    """
    reader = _Reader(text)
    keys = reader.lines if len(reader.mistakes) <= MOST_MISTAKES else ()
    values = {key: SETTINGS[key].get(reader.settings) for key in keys if key not in reader.refused}
    return values, reader.listed_mistakes()


class _Reader:
    """The settings and the mistakes in a text, which is read one statement at a time."""

    def __init__(self, text: str) -> None:
        self.settings = Settings()
        self.mistakes: dict[str, int] = {}
        """The first line that has each mistake, by message."""
        self.lines: dict[str, int] = {}
        """The line of each key that has been set."""
        self.refused: set[str] = set()
        """The keys whose values were rejected, or given twice."""
        self.unknown_tables: dict[str, list[tuple[str, int]]] = {}
        """The tables that may be those of games that have gone, with their names and lines."""

        self.unknown_games: list[str] = []
        """The games on the menu's list that are not installed."""

        for statement in statements(text):
            self._take(statement)
            if len(self.mistakes) > MOST_MISTAKES:
                break
        if self.unknown_tables or self.unknown_games:
            self._check_absent_games()

    def _check_absent_games(self) -> None:
        """Report the unknown names that are mistakes, and not games that have been uninstalled."""
        from kiosk.settings import wording

        own = {setting.name for setting in SETTINGS.values()}
        for table, entries in self.unknown_tables.items():
            if entries and all(name in own for name, _line in entries):
                self.mistakes.setdefault(wording.unknown_table(table), entries[0][1])
        none_left = self.unknown_games and _MENU not in self.settings.game_settings
        if none_left and self.unknown_tables.keys().isdisjoint(self.unknown_games):
            mistake = wording.bad_value(SETTINGS[_MENU], self.unknown_games)
            self.mistakes.setdefault(mistake, self.lines[_MENU])

    def listed_mistakes(self) -> tuple[str, ...]:
        """Return the mistakes in the order of their lines, each with its line's number."""
        found = sorted(self.mistakes.items(), key=lambda each: each[1])
        listed = [f"line {line}: {mistake}" for mistake, line in found[:MOST_MISTAKES]]
        more = [f"Only the first {MOST_MISTAKES} are listed."] * (len(found) > MOST_MISTAKES)
        return *listed, *more

    def _take(self, statement: Statement) -> None:
        """Apply a statement's values, and record its mistakes."""
        if statement.values is None:
            from kiosk.settings import wording

            self.mistakes.setdefault(wording.bad_syntax(statement.text), statement.line)
        for names, value in (statement.values or {}).items():
            if mistake := self._assign(names, value, statement.line):
                self.mistakes.setdefault(mistake, statement.line)

    def _assign(self, names: tuple[str, ...], value: object, line: int) -> str | None:
        """Apply one value, tidying its name and type if need be. Return the mistake, or None."""
        key = ".".join(names)
        if (value == {} and key in TABLES) or names[0].replace("_", "-") in SKIPPED_TABLES:
            return None
        setting = SETTINGS.get(key)
        if not (setting and setting.accepts(value)):
            from kiosk.settings import wording

            setting = wording.setting_named(key)
            in_a_table = len(names) == 2 or (len(names) == 1 and value == {})
            if not setting and in_a_table and wording.could_be_a_game(names[0], TABLES):
                entries = self.unknown_tables.setdefault(names[0], [])
                entries += ((name, line) for name in names[1:2])
                return None
            if not setting:
                return wording.unknown(names, is_heading=value == {})
            tidied = wording.tidied(setting, value)
            if setting.key == _MENU and isinstance(tidied, list) and tidied:
                unknown = (it for it in tidied if isinstance(it, str) and not setting.accepts([it]))
                gone = [name for name in unknown if wording.could_be_a_game(name, setting.default)]
                self.unknown_games, tidied = gone, [name for name in tidied if name not in gone]
                if not tidied:
                    self.lines.setdefault(_MENU, line)
                    return None
            if not setting.accepts(tidied):
                self.refused.add(setting.key)
                return wording.bad_value(setting, value)
            value = tidied
        return self._set(setting, value, line)

    def _set(self, setting: Setting[Any], value: object, line: int) -> str | None:
        """Set a valid value. Return a mistake instead if an earlier line gave a different one."""
        settings = setting.set(self.settings, value)
        first = self.lines.setdefault(setting.key, line)
        if first != line and settings != self.settings:
            self.refused.add(setting.key)
            return f"{setting.key} is in the file twice, also on line {first}. Keep only one."
        self.settings = settings
        return None
