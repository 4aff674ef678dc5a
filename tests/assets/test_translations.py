"""The translation catalogues of the kiosk and of each game."""

import gettext
import runpy
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tests.support.processes import ROOT

script = runpy.run_path(str(ROOT / "assets" / "update_translations.py"))
FOLDERS = [script["ROOT"], *script["GAMES"], ROOT / "docs" / "example-game" / "red_or_blue"]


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
    for message in (each.id for each in script["source_messages"](folder) if each.id):
        assert message in catalogue
        assert compiled.gettext(message) == catalogue[message].string
        assert fields(compiled.gettext(message)) == fields(message)
