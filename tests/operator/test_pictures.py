"""Finding the organiser's pictures, reducing them, and skipping those that cannot be shown."""

import os
import struct
import zlib
from unittest.mock import patch

import pytest
from PIL import Image

from kiosk.operator.pictures import copies
from kiosk.operator.pictures.finding import picture_names
from kiosk.operator.pictures.library import Library, check
from tests.support.pictures import GREEN, MAGENTA, picture


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "boot").mkdir()
    return tmp_path / "boot"


def read(folder):
    library = Library(folder, folder.parent / "copies")
    library.read()
    return library.pictures


def only_slide(folder):
    [slide] = read(folder).slides
    with Image.open(slide.copy) as copy:
        return copy.copy()


def near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


def png_that_claims(w, h):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", w, h, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", b"")


def test_pictures_are_found_by_name_in_natural_order(folder):
    wanted = [
        "LOGO.JPEG",
        "slide.png",
        "Slide2.jpg",
        "slide10.png",
        "Slides/1.png",
        "sponsor A.jpg",
    ]
    others = ["._slide1.jpg", "Slides/._1.png", "Slides/Thumbs.db", "cat.png", "slides.txt"]
    (folder / "Slides").mkdir()
    for name in wanted + others:
        (folder / name).touch()
    assert picture_names(folder, follow_links=True) == wanted


@pytest.mark.parametrize("size", [(4000, 3000), (8160, 6120)])
def test_a_phones_photo_is_reduced_and_turned_upright(folder, size):
    photo, exif = Image.new("RGB", size, MAGENTA), Image.Exif()
    photo.paste(GREEN, (0, 0, size[0] // 2, size[1]))
    exif[0x0112] = 6  # The left of the stored picture is its top.
    photo.save(folder / "slide.jpg", exif=exif)
    copy = only_slide(folder)
    assert copy.size == (930, 1240)
    assert near(copy.getpixel((900, 10)), GREEN)
    assert near(copy.getpixel((10, 1200)), MAGENTA)


@pytest.mark.parametrize(
    ("name", "mode", "colour", "seen"),
    [
        ("slide.jpg", "CMYK", (0, 255, 0, 0), MAGENTA),
        ("slide.jpg", "L", 128, (128, 128, 128)),
        ("slide.png", "I;16", 0x8080, (128, 128, 128)),
        ("slide.png", "P", MAGENTA, MAGENTA),
        ("slide.webp", "RGB", MAGENTA, MAGENTA),
    ],
)
def test_every_kind_of_colour_is_kept(folder, name, mode, colour, seen):
    picture(folder / name, colour, mode=mode)
    assert near(only_slide(folder).getpixel((200, 150)), seen)


@pytest.mark.parametrize(("ink", "behind"), [(0, (255, 255, 255)), (255, (27, 15, 51))])
def test_a_transparent_picture_gets_a_background_that_it_shows_against(folder, ink, behind):
    drawing = Image.new("RGBA", (900, 900))
    drawing.paste((ink, ink, ink, 255), (100, 100, 300, 200))
    drawing.save(folder / "slide.png")
    copy = only_slide(folder)
    assert (copy.size, copy.getpixel((0, 0))) == ((214, 114), behind)
    assert copy.getpixel((100, 50)) == (ink, ink, ink)


def test_bad_pictures_are_named_and_the_rest_are_shown(folder, caplog):
    whole = picture(folder / "slide1.jpg").read_bytes()
    (folder / "slide2.jpg").write_bytes(whole[: len(whole) // 2])
    (folder / "slide3.heic").write_bytes(b"\0\0\0\x18ftypheic")
    (folder / "slide4.png").write_bytes(png_that_claims(6000, 6000))
    (folder / "slide5.png").write_bytes(png_that_claims(90_000, 90_000))
    with (folder / "slide6.png").open("wb") as file:
        file.truncate(copies.LARGEST_FILE + 1)
    (folder / "slide7.png").mkdir()
    pictures = check(folder)
    assert [each.name for each in pictures.slides] == ["slide1.jpg"]
    assert dict(pictures.skipped) == {
        "slide2.jpg": copies.BROKEN,
        "slide3.heic": copies.UNSUPPORTED,
        **dict.fromkeys(("slide4.png", "slide5.png", "slide6.png"), copies.ENORMOUS),
        "slide7.png": copies.NOT_A_FILE,
    }
    assert all(name in caplog.text for name, _reason in pictures.skipped)


def test_the_logo_is_the_first_that_works(folder):
    (folder / "logo.heic").write_text("no")
    picture(folder / "logo.jpg")
    picture(folder / "logo.png")
    pictures = read(folder)
    assert pictures.logo.name == "logo.jpg"
    assert dict(pictures.skipped)["logo.png"] == copies.SECOND_LOGO


def test_slides_past_the_limit_are_named(folder):
    for number in range(copies.MOST_SLIDES + 1):
        picture(folder / f"slide{number}.png")
    pictures = read(folder)
    assert len(pictures.slides) == copies.MOST_SLIDES
    assert pictures.skipped == ((f"slide{copies.MOST_SLIDES}.png", copies.TOO_MANY),)


def test_a_picture_is_decoded_only_once_unless_its_copy_was_cut_short(folder):
    picture(folder / "logo.png")
    first = read(folder)
    with patch("subprocess.run") as run:
        assert read(folder) == first
    assert not run.called
    os.truncate(first.logo.copy, 100)
    assert read(folder) == first
    assert first.logo.copy.stat().st_size > 100


def test_the_copy_of_a_picture_that_has_changed_is_deleted(folder):
    picture(folder / "logo.png")
    old = read(folder).logo.copy
    picture(folder / "logo.png", GREEN)
    new = read(folder).logo.copy
    assert list(old.parent.glob("*.png*")) == [new] != [old]


def test_a_data_folder_that_cannot_be_written_is_named_as_the_reason(folder):
    picture(folder / "logo.png")
    (folder.parent / "copies").touch()
    assert read(folder).skipped == (("logo.png", copies.UNSTORED),)
