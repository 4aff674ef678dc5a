"""The family wording, on every screen and in every language."""

import re
import runpy

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from kiosk.core.money import money
from kiosk.resources import language
from kiosk.resources.assets import LINES, SHARED, Assets
from kiosk.resources.language import LANGUAGES, as_spoken, translate
from kiosk.screens.service import stall
from tests.booth import settings_with, words
from tests.screens.test_layout import faults_in, in_motion, texts_of
from tests.support.processes import ROOT
from tests.support.tour import tour, tour_booth

script = runpy.run_path(str(ROOT / "assets" / "update_translations.py"))
FAMILY = {"wording": "family"}
_REAL_MONEY = r"[\d,]+\s€"
"""The price and the bundles in the tour. Its play money is in dollars."""


def choose_wording(booth, wording):
    """Choose a wording in the service menu, and close the menu."""
    booth.press("service")
    booth.choose("stall", "wording", wording)
    while booth.screen not in ("attract", "play"):
        booth.press("service")


def gambling_in(texts, code):
    """Return the texts that have a listed word, other than those that are allowed to."""
    allowed = {translate(message, code, "family") for message in script["GAMBLING"]["allowed"]}
    return {text for text in set(texts) - allowed if script["gambling_words"](text, code)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "stations"), [((1024, 768), 4), ((1080, 1920), 2)], ids=["1024x768", "portrait"]
)
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_and_line_is_free_of_gambling_words_and_fits(code, size, stations):
    booth = tour_booth(stations, code, size)
    choose_wording(booth, "family")
    shown, heard, faults = set(), set(), {}
    for stop in tour(booth):
        while stop.startswith("attract") and in_motion(booth):
            booth.wait(0.1)
        texts = texts_of(booth.frame(), overlay=stop.startswith("overlay"))
        for fault in faults_in(texts, booth.presenter.display.stage):
            faults.setdefault(fault, stop)
        if stop == "stall-preset-changes":  # It says that the preset brings back the other wording.
            continue
        state = booth.state()
        shown |= {*words(booth), state["headline"], state.get("warning", "")}
        shown.update(*state["prompts"].values())
        heard.update(state["sounds"])
    booth.close()
    spoken = {translate(line.text, code, "family") for line in LINES if line.name in heard}
    assert {"jackpot", "scumbags"} <= heard
    assert any("★" in text for text in shown)
    play_money = {re.sub(_REAL_MONEY, "", text) for text in shown} - set(stall.Price.VALUES)
    assert gambling_in(play_money | spoken, code) == set()
    assert faults == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_stall_pages_follow_the_wording_but_keep_real_prices_and_the_legal_note(build, code):
    booth = build(
        booth=FAMILY | {"language": code}, credits={"price": "1 ticket"}, size=(1024, 768)
    )
    booth.press("service")
    booth.choose("stall")
    for page in [page for page in stall.PAGES if page in booth.rows]:
        booth.choose(page)
        texts = texts_of(booth.frame(), overlay=False)
        assert list(faults_in(texts, booth.presenter.display.stage)) == []
        prices = stall.Price.VALUES if page == "price" else ()
        assert gambling_in(words(booth), code) <= set(prices)
        booth.press("service")
    for message in script["GAMBLING"]["allowed"]:
        assert translate(message, code, "family") == translate(message, code, "casino")


@pytest.mark.slow
def test_the_wording_changes_during_a_game_and_is_preloaded_again(booth):
    booth.start("craps")
    booth.settle()
    assert {"CRAPS", "$90"} <= set(words(booth))
    while booth.presenter.preload(booth.app.new_update()):
        pass
    choose_wording(booth, "family")
    assert {"DICE DASH", "90★"} <= set(words(booth))
    assert gambling_in(words(booth), "en") == set()
    assert booth.presenter.preload(booth.app.new_update())
    choose_wording(booth, "casino")
    assert {"CRAPS", "$90"} <= set(words(booth))


def test_amounts_are_stars_whatever_the_currency():
    settings = settings_with(booth=FAMILY, table={"currency": "€"})
    assert [money(each, settings) for each in (1250, -5, 10**9)] == ["1,250★", "−5★", "1G★"]


def test_a_plug_in_brings_its_own_family_wording(monkeypatch, tmp_path):
    catalogue, folder = Catalog("en"), tmp_path / "locale" / "en" / "LC_MESSAGES"
    catalogue.add("Raise the bet", "Add stars")
    folder.mkdir(parents=True)
    with (folder / "family.mo").open("wb") as mo:
        write_mo(mo, catalogue)
    monkeypatch.setattr(language, "CATALOGUES", [SHARED, Assets(tmp_path)])
    assert translate("Raise the bet", "en", "casino") == "Raise the bet"
    assert translate("Raise the bet", "en", "family") == "Add stars"
    assert translate("Raise the bet", "fr", "family") == "Add stars"


def test_no_recording_that_the_family_wording_plays_has_a_gambling_word():
    assert gambling_in((as_spoken(line, "en", "family").text for line in LINES), "en") == set()
