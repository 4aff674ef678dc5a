"""The report's web page in each language and wording, and its catalogues."""

import gettext
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from assets import update_report_translations as script
from assets.update_translations import (
    GAMES,
    ROOT,
    TRANSLATED,
    catalogue_path,
    gambling_words,
    read,
    texts,
)
from kiosk.cli import main
from kiosk.games.craps import spots
from kiosk.games.split_or_steal.counts import AGAINST_THE_HOUSE, BETWEEN_PEOPLE, SPLITS
from kiosk.reports.translator import DOMAIN, FAMILY_DOMAIN, Translator
from kiosk.resources import language as screen
from kiosk.resources.language import LANGUAGES
from kiosk.resources.phrase import Phrase
from kiosk.settings import choices
from kiosk.settings.schema import Settings
from kiosk.stall.measures import DICE_TOTALS, Figures, row_measure
from kiosk.stall.measures import GAMES as PLAYED
from kiosk.storage.changes import NEW_EVENT, Score, put_score
from tests.booth import FIGURES
from tests.reports.test_page import Page
from tests.stall.fair import operate, pay, save_report
from tests.support.pictures import Stall
from tests.support.rows import played, prize

FOLDERS = pytest.mark.parametrize("folder", [ROOT, *GAMES], ids=["kiosk", *(g.name for g in GAMES)])


def fields(message):
    """Return the name and the format of each of a message's `{placeholders}`."""
    return sorted((name, spec) for _text, name, spec, _ in Formatter().parse(message) if name)


@pytest.fixture
def records(build, tmp_path):
    """Return a data folder whose report has every table, and a bar for every bet."""
    booth = build(folder=tmp_path / "data", credits={"price": "1 token"})
    booth.store.record(NEW_EVENT)
    pay(booth, 2)
    changes = [played(hour=1), prize(), DICE_TOTALS.add("7", 1200), SPLITS.add("duel", 3)]
    changes += [each.add("split-steal") for each in (BETWEEN_PEOPLE, AGAINST_THE_HOUSE)]
    for game, bets in {"craps": spots.KINDS, "over-under": ["under", "seven", "over"]}.items():
        changes += [PLAYED.add(game), put_score(Score(game, game, 1500))]
        for throws in ("6 and loses on 7", "7 and loses on 6", "7 11 and loses on 2 3"):
            changes += [row_measure("bets won", game).add(f"{it} wins on {throws}") for it in bets]
    booth.store.record(*changes)
    booth.store.flush()
    return tmp_path / "data"


def page_in(records, figures=FIGURES, **booth):
    return Page(save_report(records, records.parent, figures, **booth)[0])


@pytest.mark.parametrize("language", LANGUAGES)
@FOLDERS
def test_every_message_is_translated_and_compiled_with_its_fields(folder, language):
    messages = script.source_messages(folder)
    assert script.unfit_for_family(folder, language, messages) == {}
    if language in TRANSLATED and messages:
        assert texts(folder, language, DOMAIN).keys() == set(messages)
        header = read(catalogue_path(folder, language, DOMAIN), language).header_comment
        assert "Model-translated" in header
    for domain in (DOMAIN, FAMILY_DOMAIN):
        compiled = gettext.translation(domain, folder / "assets/locale", [language], fallback=True)
        for message, text in texts(folder, language, domain).items():
            assert message in messages
            assert (compiled.gettext(message), fields(text)) == (text, fields(message))


def test_a_new_phrase_is_listed_until_it_has_its_texts(tmp_path, capsys):
    (tmp_path / "figures.py").write_text('Phrase("{count} bets", count=2)\n_("On screen")\n')
    for language in ("en", "de"):
        script.update(tmp_path, language, script.source_messages(tmp_path))
    assert [line.split(".po: ")[1] for line in capsys.readouterr().out.splitlines()] == [
        "needs a text without bets: {count} bets",
        "not translated: {count} bets",
    ]


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_page_has_no_text_that_the_catalogues_miss(records, language):
    kept = {"Red Blue Roll", "Total", "Chance", "Score", "Credits"}
    bets = {"Craps", "Pass line", "Don’t", "Come", "Field", "Place", "Buy", "Lay", "Hard"}
    same = set(page_in(records).words) & set(page_in(records, language=language).words)
    assert [text for text in same - kept if not text.startswith(tuple(bets))] == []
    assert not {"Any seven", "Any craps", "Two", "Three", "Twelve", "Yo"} & same


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_family_page_has_no_gambling_word(records, language):
    casino, family = (
        " ".join(page_in(records, language=language, wording=wording).words)
        for wording in ("casino", "family")
    )
    assert gambling_words(casino, language)
    assert gambling_words(family, language) == []


def test_a_german_page_has_german_numbers_and_the_same_csv(records, tmp_path):
    page, table = save_report(records, tmp_path, FIGURES, language="de", wording="family")
    assert '<html lang="de">' in page.read_text(encoding="utf-8")
    assert ["Unter", "3 von 3", "100,0\xa0%", "5/11 = 45,5\xa0%", "1,4"] in Page(page).rows
    assert {"Augensummen (Würfe: 1.200)", "Würfeljagd"} <= set(Page(page).texts)
    assert table.read_bytes() == save_report(records, tmp_path, FIGURES)[1].read_bytes()


def test_only_phrases_are_translated_within_a_message():
    text = Translator("de", "casino").text
    assert text(Phrase("{title}: report", title="Prizes, 1.5%")) == "Prizes, 1.5%: Bericht"
    assert text(Phrase("{title}: report", title=Phrase("Prizes"))) == "Preise: Bericht"


def test_a_plug_ins_own_text_is_kept_as_it_is(records):
    figures = [
        lambda _: Figures(["Sets: {1, 2}"]).with_chart("Tosses", "", [("Heads", 1, 2, None)])
    ]
    found = page_in(records, figures, language="fr").texts
    assert "Sets: {1, 2}" in found
    assert found[found.index("Tosses") + 1] == "Nombre"


def test_the_sticks_report_follows_the_service_menu_and_leaves_the_screens_texts_alone(tmp_path):
    booth = Stall(tmp_path)
    try:
        booth.store.record(choices.choose(Settings(), "booth.language", "de"))
        booth.press("roll")
        before = screen.characters()
        operate(booth, "stick", "save")
        assert "Vergebene Preise" in Page(next((tmp_path / "stick").glob("*.html"))).texts
        assert screen.characters() == before
        assert "Vergebene Preise" not in before
    finally:
        booth.close()


@pytest.mark.parametrize("merging", [[], ["--merge", "fair.csv"]])
def test_the_command_follows_the_settings_and_the_menus_choices(
    open_store, tmp_path, monkeypatch, capsys, merging
):
    monkeypatch.chdir(tmp_path)
    command = ["stats", "--data-dir", ".", "--config", "booth.toml"]

    def language_of_report(settings):
        Path("booth.toml").write_text(f"[booth]\n{settings}\n")
        assert main([*command, "--report", "out.html", *merging]) == 0
        return Path("out.html").read_text(encoding="utf-8").partition('lang="')[2][:2]

    store = open_store()
    main(["stats", "--data-dir", ".", "--csv", "fair.csv"])
    assert language_of_report('Language = "FR"') == "fr"
    store.record(choices.choose(Settings(), "booth.language", "de"))
    store.flush()
    assert language_of_report("") == "de"
    assert language_of_report('language = "es"') == "es"  # The newer edit wins.
    main([*command, *merging])
    assert "Time played: 0 h 0 min 0 s" in capsys.readouterr().out


def test_jinja_is_imported_only_to_write_a_page():
    program = "import sys, kiosk.cli.stats, kiosk.runtime.files; print(*sys.modules)"
    assert "jinja2" not in subprocess.check_output([sys.executable, "-c", program], text=True)
