"""Fixtures for the tests of `kiosk.testing`."""

import dataclasses
import importlib

import pytest

from kiosk.resources import assets
from tests.support.processes import ROOT


@pytest.fixture(autouse=True)
def _as_for_an_author(forgiving_kiosk):
    """Leave it to the helper to raise what the kiosk logs."""


@pytest.fixture
def example(monkeypatch):
    """Return the example game's plug-in, which is not installed."""
    monkeypatch.syspath_prepend(ROOT / "docs" / "example-game")
    for name in ("LINES", "SPRITE_FILES"):  # Other tests read these as the built-in assets.
        monkeypatch.setattr(assets, name, [])
    return importlib.import_module("red_or_blue.plugin").PLUGIN


@pytest.fixture
def variant(example):
    """Return a function that makes the example's plug-in with some of its hooks replaced."""

    def make(**hooks):
        game = type(example.game)("Broken", (example.game,), {"NAME": "broken", **hooks})
        return dataclasses.replace(example, game=game)

    return make
