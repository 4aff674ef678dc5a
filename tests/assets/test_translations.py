"""The translation catalogues of the kiosk and of each game."""

import gettext
import runpy
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from kiosk.resources.language import LANGUAGES
from tests.support.processes import ROOT

script = runpy.run_path(str(ROOT / "assets" / "update_translations.py"))
FOLDERS = [script["ROOT"], *script["GAMES"], ROOT / "docs" / "example-game" / "red_or_blue"]
messages_of = cache(script["source_messages"])


def fields(message):
    """Return the sorted names of a message's `{placeholders}`."""
    return sorted(name for _text, name, *_ in Formatter().parse(message) if name)


@pytest.mark.parametrize("language", script["TRANSLATED"])
@pytest.mark.parametrize("folder", FOLDERS, ids=range(len(FOLDERS)))
def test_every_message_is_translated_and_compiled_with_its_fields(folder, language):
    with script["catalogue_path"](folder, language).open("rb") as po:
        catalogue = read_po(po)
    compiled = gettext.translation("kiosk", folder / "assets" / "locale", [language])
    assert "Model-translated" in catalogue.header_comment
    for message in (each.id for each in messages_of(folder) if each.id):
        assert message in catalogue
        assert compiled.gettext(message) == catalogue[message].string
        assert fields(compiled.gettext(message)) == fields(message)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("folder", FOLDERS, ids=range(len(FOLDERS)))
def test_the_family_wording_has_no_gambling_word_and_is_compiled_with_its_fields(folder, language):
    assert script["unfit_for_family"](folder, language, messages_of(folder)) == {}
    locale = folder / "assets" / "locale"
    compiled = gettext.translation("family", locale, [language], fallback=True)
    for message, text in script["texts"](folder, language, "family").items():
        assert message in messages_of(folder)
        assert compiled.gettext(message) == text
        assert fields(text) == fields(message)


@pytest.mark.parametrize(
    ("text", "language", "found"),
    [
        ("BET $5, then cash out", "en", ["BET", "$", "cash"]),
        ("Better luck between {stake} and cash_out", "en", []),
        ("Haz tus apuestas", "es", ["apuestas"]),
        ("Un jackpot de Spielgeld", "de", ["jackpot", "Spielgeld"]),
    ],
)
def test_gambling_words_are_found_whole_and_in_any_case(text, language, found):
    assert script["gambling_words"](text, language) == found


def test_a_new_gambling_word_is_listed_until_it_has_a_family_text(tmp_path, capsys):
    (tmp_path / "play.py").write_text("""_("Hello")\nf"{_('Raise the bet')}!"\n""")
    messages, file = messages_of(tmp_path), script["catalogue_path"](tmp_path, "en", "family")
    script["update_family"](tmp_path, "en", messages)
    assert capsys.readouterr().out == f"{file}: needs a text without bet: Raise the bet\n"
    assert "Hello" not in file.read_text()

    file.write_text(file.read_text().replace('bet"\nmsgstr ""', 'bet"\nmsgstr "Add stars"'))
    script["update_family"](tmp_path, "en", messages)
    assert capsys.readouterr().out == ""
    compiled = gettext.translation("family", tmp_path / "assets" / "locale", ["en"])
    assert compiled.gettext("Raise the bet") == "Add stars"
