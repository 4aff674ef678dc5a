"""Every setting as one flat list, by key, such as `sound.volume`. Games add their own to it."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec.structs import astuple, replace

from kiosk.settings.prizes import as_list
from kiosk.settings.schema import Settings

T = TypeVar("T")

NOT_WIRED = "none"
"""The value that stands for None in the file, since TOML has no null."""


class Setting(Generic[T]):
    """A setting that a game declares, as in `Setting("my-game.rounds", 5, "How many.", most=9)`.

    Its type is that of its default, unless `kind` gives one such as `Literal["easy", "hard"]`.
    `least` and `most` limit a number, or the length of a text or a tuple. `wins_prize` marks a
    setting that switches on a way to win a prize. A `rule` is a further test of a value, with the
    words that then complete "It must be ...".
    """

    rule: tuple[Callable[[T], bool], str] | None = None

    def __init__(
        self,
        key: str,
        default: T,
        description: str,
        *,
        least: float = 0,
        most: float | None = None,
        kind: Any = None,
        wins_prize: bool = False,
        rule: tuple[Callable[[T], bool], str] | None = None,
    ) -> None:
        limits: dict[str, Any] = {}
        if isinstance(default, tuple) or (not kind and isinstance(default, str)):
            limits = {"min_length": least, "max_length": most}
        elif not kind and not isinstance(default, bool):
            limits = {"ge": least, "le": 10**9 if most is None else most}
        self.key, self.default, self.wins_prize, self.rule = key, default, wins_prize, rule
        self.annotation: Any = Annotated[
            kind or type(default), msgspec.Meta(description=description, **limits)
        ]
        if not self.name or not self.accepts(default):
            raise ValueError(f"{key} needs a key like table.name, and a default that it allows")

    @property
    def table(self) -> str:
        """The TOML table that it is in: the key up to the first dot."""
        return self.key.partition(".")[0]

    @property
    def name(self) -> str:
        """Its name within the table: the key after the first dot."""
        return self.key.partition(".")[2]

    def get(self, settings: Settings) -> T:
        """Return its value in these settings."""
        value: T = settings.game_settings.get(self.key, self.default)
        return value

    def set(self, settings: Settings, value: object) -> Settings:
        """Return the settings with this one changed, to a value that it `accepts`."""
        changed = {**settings.game_settings, self.key: self._convert(value)}
        return replace(settings, game_settings=changed)

    def accepts(self, value: object) -> bool:
        """Return whether a value from the file is allowed."""
        try:
            converted = self._convert(value)
        except msgspec.ValidationError:
            return False
        if self.rule and not self.rule[0](converted):
            return False
        items = value if isinstance(value, list | tuple) else [value]
        return not any(letter < " " for item in items if isinstance(item, str) for letter in item)

    def _convert(self, value: object) -> Any:
        if value == NOT_WIRED and self.accepts(None):
            return None
        return msgspec.convert(value, self.annotation)


class _SchemaField(Setting[Any]):
    """One of the kiosk's own settings, which is a field of one of the tables in `Settings`."""

    def __init__(self, key: str, table: str, field: str) -> None:
        self._table, self._field = table, field
        self.key, self.default = key, self.get(_DEFAULTS)
        self.wins_prize = key in ("prizes.cash_out", "prizes.hours")
        self.annotation = type(getattr(_DEFAULTS, table)).__annotations__[field]

    def get(self, settings: Settings) -> Any:
        return getattr(getattr(settings, self._table), self._field)

    def set(self, settings: Settings, value: object) -> Settings:
        table = getattr(settings, self._table)
        values = msgspec.structs.asdict(table) | {self._field: self._convert(value)}
        return replace(settings, **{self._table: type(table)(**values)})


def _fields(struct: Any) -> Iterator[tuple[str, str, Any]]:
    """Yield each field's name in the file, its name in Python, and its value."""
    names = struct.__struct_encode_fields__, struct.__struct_fields__
    return zip(*names, astuple(struct), strict=True)


def add(*settings: Setting[Any]) -> None:
    """Add a game's settings, all or none. Raises `ValueError` if a key is taken."""
    if taken := [each.key for each in settings if SETTINGS.get(each.key, each) is not each]:
        raise ValueError(f"there is already a setting {taken[0]}")
    SETTINGS.update({setting.key: setting for setting in settings})
    TABLES.update({each.table: "A game's own." for each in settings if each.table not in TABLES})


def ways_to_win(settings: Settings) -> list[str]:
    """Return the keys of the `wins_prize` settings that are switched on."""
    values = {key: each.get(settings) for key, each in SETTINGS.items() if each.wins_prize}
    return [key for key, value in values.items() if any(as_list(value))]


_DEFAULTS = Settings()
_OWN_TABLES = [each for each in _fields(_DEFAULTS) if isinstance(each[2], msgspec.Struct)]

SETTINGS: dict[str, Setting[Any]] = {
    f"{table}.{name}": _SchemaField(f"{table}.{name}", owner, field)
    for table, owner, defaults in _OWN_TABLES
    for name, field, _default in _fields(defaults)
}
TABLES = {table: defaults.__doc__ or "" for table, _owner, defaults in _OWN_TABLES}
"""Each table's description."""
SKIPPED_TABLES: set[str] = set()
"""The tables of games that failed to load. They are ignored, and not reported as mistakes."""
