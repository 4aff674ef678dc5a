"""The USB stick's service pages, with a folder for the stick."""

import errno
import os
import shutil
from threading import Event

import pytest

from kiosk.host import drives
from kiosk.operator.stick import Stick
from kiosk.reports import export
from kiosk.runtime.files import LiveFiles
from tests.booth import words
from tests.screens.test_layout import faults_in, texts_of
from tests.support.pictures import GREEN, Stall, picture

ANSWERS = {"back": "", "yes": ""}


@pytest.fixture
def booth(tmp_path):
    booth = Stall(tmp_path)
    yield booth
    booth.close()


@pytest.fixture
def stick(booth, tmp_path):
    return tmp_path / "stick"


def use(booth, *items):
    """Open the stick's page afresh, and choose these items."""
    while booth.screen == "service":
        booth.press("service")
    booth.press("service")
    booth.choose("stick", *items)


def preview(booth, stick, text):
    """Put a settings file on the stick, and return the rows that offer to load it."""
    (stick / "kiosk.toml").write_text(text, encoding="utf-8")
    use(booth, "load")
    return booth.rows


def test_the_page_names_the_folder_and_the_report_is_saved_there(booth, stick):
    use(booth)
    assert any(text.endswith(stick.name) and "folder" in text for text in words(booth))
    booth.choose("save")
    page, table = booth.state()["files"]
    assert "The report is saved. You can take the stick out." in words(booth)
    assert "<h1>Red Blue Roll</h1>" in (stick / page).read_text(encoding="utf-8")
    assert (stick / table).exists()


@pytest.mark.parametrize(
    ("number", "reason"),
    [(errno.ENOSPC, drives.FULL), (errno.EROFS, drives.READ_ONLY), (errno.EIO, drives.FAILED)],
)
def test_a_stick_that_cannot_be_written_is_explained(booth, monkeypatch, number, reason):
    def fail(*_arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(export, "save", fail)
    use(booth, "save")
    assert reason in words(booth)
    booth.press("roll")
    assert booth.item == "save"


@pytest.mark.parametrize("action", ["save", "load"])
def test_a_missing_stick_is_explained(booth, stick, action):
    stick.rmdir()
    use(booth, action)
    assert booth.message == drives.NO_STICK


def test_a_slow_stick_leaves_the_kiosk_running(booth, stick, tmp_path, monkeypatch):
    may_end, ended = Event(), Event()
    monkeypatch.setattr(export, "save", lambda *_: may_end.wait(60) and [])
    threaded = LiveFiles(booth.store, tmp_path / "data", None, Stick(stick), wake=ended.set)
    booth.app.services.files = threaded
    assert ended.wait(60)
    ended.clear()
    use(booth, "save")
    booth.press("roll")
    assert "Working. Leave the stick in." in words(booth)
    may_end.set()
    assert ended.wait(60)
    booth.wait(0.1)
    assert booth.message.startswith("The report is saved")


def test_changes_are_shown_first_and_made_only_on_a_yes(booth, stick):
    rows = preview(booth, stick, '\ufeff[credits]\r\nprice = "£1"\r\n[sound]\r\nvolume = 80\r\n')
    assert rows == ANSWERS | {"booth.round_limit": "0 → 5", "credits.price": '"" → "£1"'}
    booth.press("roll")
    assert not booth.books.choices
    booth.choose("load", "yes")
    booth.restart()
    assert booth.in_force.credits.price == "£1"
    assert set(booth.books.choices) == {"credits.price", "sound.volume"}


def test_the_newer_edit_wins(booth, stick):
    preview(booth, stick, '[booth]\ntitle = "Stick"\n[sound]\nvolume = 10')
    booth.choose("yes")
    booth.restart(booth={"title": "Card"})
    assert (booth.in_force.booth.title, booth.in_force.sound.volume) == ("Card", 10)


def test_wiring_is_never_loaded_and_its_mistakes_block_nothing(booth, stick):
    wiring = "[pins]\nroll = 5\np1.red = 5\np2.red = 99\n[prizes]\npin = 25\n"
    rows = preview(booth, stick, f"{wiring}[sound]\nvolume = 10")
    assert rows == ANSWERS | {
        "mistake-1": "Mistake",
        "sound.volume": "80 → 10",
        "pins.roll": "Ignored",
        "prizes.pin": "Ignored",
    }
    booth.choose("mistake-1")
    assert booth.note.startswith("line 4: pins.p2.red cannot be 99")
    booth.choose("yes")
    assert set(booth.books.choices) == {"sound.volume"}


def test_a_setting_that_would_clash_with_the_kiosks_is_refused_by_name(booth, stick):
    booth.restart(prizes={"cash_out": 200, "stock": 5})
    rows = preview(booth, stick, "[table]\nstarting_bank = 500\n[sound]\nvolume = 10")
    assert rows == ANSWERS | {"refused-table.starting_bank": "Refused", "sound.volume": "80 → 10"}
    booth.choose("refused-table.starting_bank")
    assert "prizes.cash_out must be more" in booth.note
    booth.choose("yes")
    assert booth.in_force.table.starting_bank == 100


def test_a_setting_that_needs_one_of_the_kiosks_is_loaded(booth, stick):
    booth.restart(prizes={"cash_out": 200, "stock": 5})
    assert preview(booth, stick, "[prizes]\ncash_out = 300")["prizes.cash_out"] == "200 → 300"


def test_a_setting_that_is_given_two_values_is_left_out(booth, stick):
    rows = preview(booth, stick, "[sound]\nvolume = 10\nvolume = 20")
    assert rows == {"back": "", "mistake-1": "Mistake"}


def test_a_file_that_notepad_has_named_txt_is_explained(booth, stick):
    (stick / "kiosk.toml.txt").write_text("[sound]\nvolume = 10")
    use(booth, "load", "mistake-1")
    assert "Rename it to kiosk.toml" in booth.note


def test_an_empty_stick_says_what_is_looked_for(booth):
    use(booth, "load")
    assert "kiosk.toml, guests.csv, a logo and slides" in booth.message


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_and_special_files_are_not_followed(booth, stick, tmp_path):
    elsewhere = picture(tmp_path / "elsewhere" / "photo.png")
    (settings := elsewhere.with_name("other.toml")).write_text("[sound]\nvolume = 10")
    (stick / "kiosk.toml").symlink_to(settings)
    (stick / "logo.png").symlink_to(elsewhere)
    (stick / "slides").symlink_to(elsewhere.parent)
    os.mkfifo(stick / "slide.png")
    use(booth, "load")
    skipped = dict.fromkeys(("logo.png", "slide.png"), "Skipped")
    assert booth.rows == {"back": "", "mistake-1": "Mistake", **skipped}


@pytest.fixture
def loaded(booth, stick, tmp_path):
    """Load a new logo and a new slide, and pull the stick out before saying yes."""
    for folder in (tmp_path / "boot", stick):
        picture(folder / "slide1.png")
    picture(tmp_path / "boot/logo.png")
    picture(stick / "LOGO.JPG", GREEN)
    picture(stick / "slide2.png", GREEN)
    booth.restart()
    use(booth, "load")
    assert booth.rows == ANSWERS | {"slide2.png": "Added", "LOGO.JPG": "Replaced"}
    assert names(booth) == ["logo.png", "slide1.png"]
    shutil.rmtree(stick)
    booth.choose("yes")
    return booth


def names(booth):
    return [each.name for each in (booth.pictures.logo, *booth.pictures.slides)]


def test_loaded_pictures_hold_through_a_restart_whatever_the_dates(loaded, tmp_path):
    assert names(loaded) == ["LOGO.JPG", "slide1.png", "slide2.png"]
    os.utime(tmp_path / "boot/logo.png", (4e9, 4e9))
    loaded.restart()
    assert names(loaded) == ["LOGO.JPG", "slide1.png", "slide2.png"]


def test_a_change_beside_the_settings_replaces_loaded_pictures_for_good(loaded, tmp_path):
    for changed in ({"colour": GREEN}, {}):
        picture(tmp_path / "boot/slide1.png", **changed)
        loaded.restart()
        assert names(loaded) == ["logo.png", "slide1.png"]


def test_loaded_pictures_can_be_removed(loaded):
    use(loaded, "remove-pictures", "yes")
    assert names(loaded) == ["logo.png", "slide1.png"]
    loaded.press("roll")
    assert "remove-pictures" not in loaded.rows
    loaded.restart()
    assert names(loaded) == ["logo.png", "slide1.png"]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 768), (800, 480), (1080, 1920)])
def test_long_names_and_values_fit_the_preview(booth, stick, size):
    booth.restart(size=size, booth={"title": "Wanstead & Woodford " * 3})
    for number in range(9):
        (stick / f"sponsor {'Wholesale_' * 20}{number}.heic").touch()
    text = f'[booth]\ntitle = "{"MAYDAY" * 10}"\nlanguage = "{"x" * 200}"\n[pins]\nroll = 4'
    for _row in preview(booth, stick, text):
        texts = texts_of(booth.frame(), overlay=False)
        assert not list(faults_in(texts, booth.presenter.display.stage))
        booth.press("p1.blue")
