"""A fixture that puts a game of a test's own on the kiosk."""

import pytest

from kiosk.games import registry


@pytest.fixture
def install(monkeypatch):
    """Return a function that installs a plug-in for the length of the test."""

    def add(plugin):
        plugins = registry.installed().plugins
        monkeypatch.setitem(plugins, plugin.game.NAME, registry._with_named_hooks(plugin))

    return add
