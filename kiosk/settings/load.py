"""Loading of the settings file, with a report of every mistake in it.

This runs before the first frame, so the code for mistakes is imported only when there is one.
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


def preview(text: str, path: Path) -> Settings:
    """Return just the settings that are written exactly right, which is enough for the title.

    It needs none of the games' settings, and reports no mistake.
    """
    settings = Settings()
    for statement in statements(text):
        for names, value in (statement.values or {}).items():
            if (setting := SETTINGS.get(".".join(names))) and setting.accepts(value):
                settings = setting.set(settings, value)
    return _with_font_beside(settings, path)


def _with_font_beside(settings: Settings, path: Path) -> Settings:
    """Return the settings with the font's path resolved against the settings file's folder."""
    font = settings.display.font and str(path.absolute().parent / settings.display.font)
    return replace(settings, display=replace(settings.display, font=font))


def parse(text: str, path: Path) -> Settings:
    """Return the settings in `text`, which came from `path`. Raises `SettingsError`."""
    reader = _Reader(text)
    settings = _with_font_beside(reader.settings, path)
    for keys, mistake in conflicts(settings):
        if reader.refused.isdisjoint(keys):  # Otherwise it may be only the default that clashes.
            reader.mistakes.setdefault(mistake, max(reader.lines.get(key, 0) for key in keys))
    if reader.mistakes:
        raise SettingsError(path, *reader.listed_mistakes())
    return settings


def stated(text: str) -> tuple[dict[str, Any], tuple[str, ...]]:
    """Return the values that a file clearly states, by key, and the mistakes in its other lines.

    Clashes between settings are not looked for. A file with too many mistakes states nothing.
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
        for statement in statements(text):
            self._take(statement)
            if len(self.mistakes) > MOST_MISTAKES:
                break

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
            if not setting:
                return wording.unknown(names, is_heading=value == {})
            if not setting.accepts(tidied := wording.tidied(setting, value)):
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
