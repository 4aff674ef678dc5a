"""Puts a plug-in on the kiosk for the length of a test, whether or not it is installed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from kiosk.games import faults, registry
from kiosk.games.plugin import Plugin
from kiosk.resources import language
from kiosk.settings import catalogue, wording
from kiosk.settings.schema import Settings


@contextmanager
def installed(plugin: Plugin[Any]) -> Iterator[None]:
    """Add a plug-in, with its settings and translations, in place of any with the same name."""
    name, plugins = plugin.game.NAME, registry.installed().plugins
    catalogues = [*language.CATALOGUES, *filter(None, [plugin.assets])]
    with (
        patch.dict(plugins),
        patch.dict(faults.FAULTS),
        patch.dict(catalogue.SETTINGS),
        patch.dict(catalogue.TABLES),
        patch.object(language, "CATALOGUES", catalogues),
        patch.object(language, "_messages", {}),
    ):
        for setting in plugins[name].settings if name in plugins else ():
            del catalogue.SETTINGS[setting.key]
        catalogue.add(*plugin.settings)
        plugins[name] = registry._with_named_hooks(plugin)
        menu = catalogue.Setting("booth.games", (name,), "", kind=tuple[str, ...])
        catalogue.SETTINGS[menu.key] = menu
        yield


def settings_from(values: Mapping[str, object]) -> Settings:
    """Return the default settings with these changes. Raise `ValueError` for a wrong one."""
    settings = Settings()
    for key, value in values.items():
        if not (setting := catalogue.SETTINGS.get(key)):
            raise ValueError(f"There is no setting {key!r}. Give its table too: 'booth.language'.")
        if not setting.accepts(value):
            raise ValueError(wording.bad_value(setting, value))
        settings = setting.set(settings, value)
    return settings
