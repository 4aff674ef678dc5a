"""The generated settings file and reference page."""

import re
import runpy
import tomllib
from pathlib import Path

from kiosk.settings.catalogue import SETTINGS, TABLES
from kiosk.settings.load import load
from kiosk.settings.template import commented_file

PAGE = runpy.run_path(str(Path(__file__).parents[2] / "docs" / "build_settings.py"))
reference_page = PAGE["page"]


def loaded(folder, text):
    (folder / "kiosk.toml").write_text(text, encoding="utf-8")
    return load(folder / "kiosk.toml")


def test_the_commented_file_has_uncommented_headings_and_sets_nothing():
    assert tomllib.loads(commented_file()) == {table: {} for table in TABLES}


def test_the_commented_file_shows_every_default(tmp_path):
    text, uncommented = re.subn(r"(?m)^#(?=\w)", "", commented_file())
    assert uncommented == len(SETTINGS)
    settings = loaded(tmp_path, text)
    assert all(setting.get(settings) == setting.default for setting in SETTINGS.values())


def test_uncommenting_one_line_is_enough(tmp_path):
    text = commented_file().replace("#p1.red = 12", "p1.red = 25")
    assert loaded(tmp_path, text).lamp_pins["p1.red"] == 25


def test_the_example_in_the_reference_loads(tmp_path):
    example = reference_page().split("```")[1].removeprefix("toml")
    assert loaded(tmp_path, example).booth.round_limit == 10


def test_the_reference_page_is_current():
    assert PAGE["PAGE"].read_text(encoding="utf-8") == reference_page(), (
        "run python3 .run settings-page"
    )
