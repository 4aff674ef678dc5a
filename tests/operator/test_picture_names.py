"""Each picture that is supplied, wherever it is and however it is spelt, is shown or named."""

import hashlib
import json
import os
from unicodedata import normalize

import pytest

from kiosk.operator.pictures import copies
from kiosk.operator.pictures.library import LOST, Library
from tests.support.pictures import GREEN, MAGENTA, picture

JOINED, APART = (normalize(form, "slides/Café.png") for form in ("NFC", "NFD"))


@pytest.fixture
def start(tmp_path):
    """Return a function that reads the pictures in `boot`, as the kiosk does when it starts."""
    (tmp_path / "boot").mkdir()

    def run():
        library = Library(tmp_path / "boot", tmp_path / "copies")
        library.read()
        return library

    return run


def put(folder, *names):
    for name in names:
        picture(folder / name, format="PNG")


def slides(library):
    return [each.name for each in library.pictures.slides]


def test_slides_are_found_at_any_depth_and_with_any_ending(start, tmp_path):
    wanted = ["slide 1", "slides/Bakery/2027/a.jpg", "slides/Bakery/b.jpg_large", "Sponsors/c.png"]
    put(tmp_path / "boot", *wanted, "slides/__MACOSX/a.png", "slides/.old/a.png", "slides/a.txt")
    (tmp_path / "boot/slides/Bakery/film.mp4").write_text("not a picture")
    (tmp_path / "boot/slides.zip").write_text("not a picture")
    library = start()
    assert slides(library) == wanted
    unsupported = dict.fromkeys(["slides.zip", "slides/Bakery/film.mp4"], copies.UNSUPPORTED)
    assert dict(library.pictures.skipped) == unsupported


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_back_to_its_own_folder_is_harmless_and_on_a_stick_is_named(start, tmp_path):
    put(tmp_path / "boot", "slides/a.png")
    (tmp_path / "boot/slides/again").symlink_to(tmp_path / "boot/slides")
    library = start()
    assert slides(library) == ["slides/a.png"]
    assert library.preview(tmp_path / "boot").skipped == (("slides/again", copies.NOT_A_FILE),)


STRAYS = ["Adverts/a.png", "bakery.jpg", "Fair/slides/a.png", "School logo.png", "title.png"]


def test_on_a_drive_every_picture_with_another_name_is_named(start, tmp_path, monkeypatch):
    put(tmp_path / "boot", *STRAYS, "overlays/a.dtbo", "rota.pdf", "$RECYCLE.BIN/a.png")
    named = {
        **dict.fromkeys(["Adverts/", "Fair/"], copies.STRAY_FOLDER),
        **dict.fromkeys(["bakery.jpg", "School logo.png", "title.png"], copies.STRAY),
    }
    assert dict(start().preview(tmp_path / "boot").skipped) == named
    monkeypatch.setattr(os.path, "ismount", lambda _path: True)
    assert dict(start().pictures.skipped) == named


def test_a_working_folders_screenshots_and_other_folders_make_no_notice(start, tmp_path):
    put(tmp_path / "boot", *STRAYS)
    assert list(dict(start().pictures.skipped)) == ["Adverts/", "bakery.jpg", "School logo.png"]


def test_however_many_files_there_are_none_is_left_out_in_silence(start, tmp_path):
    put(tmp_path / "boot", *(f"slides/{number}.png" for number in range(1, 301)))
    *named, last = start().pictures.skipped
    assert named == [(f"slides/{number}.png", copies.TOO_MANY) for number in range(51, 151)]
    assert last == ("slides/151.png", copies.AND_MORE)


@pytest.mark.parametrize(
    ("beside", "on_stick"),
    [
        (JOINED, APART),
        (APART, JOINED.upper()),
        ("slide at 9 AM.png", "slide at 9\N{NARROW NO-BREAK SPACE}AM.png"),
        ("slide1.png", "slide\N{FULLWIDTH DIGIT ONE}.png"),
    ],
)
def test_two_spellings_of_a_name_are_one_slide(start, tmp_path, beside, on_stick):
    picture(tmp_path / "boot" / beside)
    picture(tmp_path / "stick" / on_stick, GREEN)
    preview = (library := start()).preview(tmp_path / "stick")
    assert (preview.added, len(preview.replacing)) == ((), 1)
    library.load(preview)
    assert start().pictures.slides == preview.replacing


@pytest.mark.parametrize(
    ("colour", "skipped"), [(MAGENTA, {}), (GREEN, {JOINED: copies.SAME_NAME})]
)
def test_two_spellings_in_one_folder_are_one_slide_and_named_if_they_differ(
    start, tmp_path, colour, skipped
):
    picture(tmp_path / "boot" / JOINED)
    if (tmp_path / "boot" / APART).exists():
        pytest.skip("this file system has one spelling")
    picture(tmp_path / "boot" / APART, colour)
    library = start()
    assert (slides(library), dict(library.pictures.skipped)) == ([JOINED], skipped)


def test_a_loaded_picture_whose_copy_is_damaged_is_named_until_it_is_loaded(start, tmp_path):
    put(tmp_path / "stick", "slide.png")
    (library := start()).load(library.preview(tmp_path / "stick"))
    os.truncate(library.pictures.slides[0].copy, 100)
    library = start()
    assert library.pictures.skipped == (("slide.png", LOST),)
    library.load(library.preview(tmp_path / "stick"))
    assert (slides(library), library.pictures.skipped) == (["slide.png"], ())


def test_an_upgrade_remakes_copies_and_keeps_what_was_loaded(start, tmp_path):
    digest = hashlib.sha256(picture(tmp_path / "boot" / APART).read_bytes()).hexdigest()[:32]
    old, loaded = (picture(tmp_path / f"copies/{it}.png", GREEN) for it in (digest, "0" * 32))
    beside = hashlib.sha256(f"{APART}\0{digest}".encode()).hexdigest()
    index = {"beside": beside, "copies": {"logo.png": loaded.name}}
    (tmp_path / "copies/loaded.json").write_text(json.dumps(index))
    put(tmp_path / "boot", "bakery.jpg")
    assert (start().pictures.logo.copy, old.exists()) == (loaded, False)
