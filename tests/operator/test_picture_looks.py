"""The ground that a transparent picture is put on, and the frame that stands for an animation."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from kiosk.operator.pictures import copies
from kiosk.operator.pictures.ground import INK, SLATE, WHITE
from kiosk.operator.pictures.library import check
from kiosk.operator.pictures.reduce import reduced

RED, NAVY, GOLD, CLEAR = (200, 20, 30), (10, 20, 90), (255, 200, 0), (0, 0, 0, 0)


def advert(emblem, *inks, ground=CLEAR, **lettering):
    """Return a large disc with a white letter in it, beside a small line of text in each ink."""
    image = Image.new("RGBA", (600, 260), ground)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(36)
    if emblem:
        draw.ellipse((10, 10, 250, 250), emblem)
        draw.text((120, 110), "B", "white", font)
    for line, ink in enumerate(inks):
        draw.text((280, 60 + 60 * line), "The Bakery", ink, font, **lettering)
    return image


def copy_of(path):
    with Image.open(path) as image:
        return reduced(image, *copies.FULL_SIZE)


@pytest.mark.parametrize(
    ("image", "ground"),
    [
        (advert(RED, "white"), INK),
        (advert(RED, "yellow"), INK),
        (advert(RED, (205, 205, 205)), INK),
        (advert(RED, (255, 255, 255, 128)), INK),
        (advert(RED, "black"), WHITE),
        (advert(GOLD, "black"), WHITE),
        (advert(NAVY), WHITE),
        (advert(None, "white", stroke_width=2, stroke_fill="black"), WHITE),
        (advert(None, "black", stroke_width=1, stroke_fill="white"), WHITE),
        (advert(NAVY, "white"), SLATE),
        (advert(None, "white", "black"), SLATE),
    ],
)
def test_lettering_gets_a_ground_that_it_shows_against(image, ground):
    assert reduced(image, *copies.FULL_SIZE).getpixel((0, 0)) == ground


def test_a_small_logo_on_a_large_clear_page_loses_no_sharpness():
    page = Image.new("RGBA", (4000, 3000))
    page.paste((*RED, 255), (100, 100, 700, 400))
    page.putpixel((3999, 2999), (0, 0, 0, 2))
    assert reduced(page, *copies.FULL_SIZE).size == (642, 342)


def test_a_picture_with_nothing_to_see_is_named(tmp_path):
    Image.new("RGBA", (90, 60)).save(tmp_path / "logo.png")
    assert check(tmp_path).skipped == (("logo.png", copies.BLANK),)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
@pytest.mark.parametrize("blank", ["white", "black", CLEAR])
@pytest.mark.parametrize("steps", [[0, 1, 2, 3, 4], [0, 2, 4, 2, 0], [4, 2, 0]])
def test_an_animation_that_fades_is_shown_at_its_fullest(tmp_path, suffix, blank, steps):
    full = advert(RED, "black", ground="wheat")
    start = Image.new("RGBA", full.size, blank)
    first, *rest = (Image.blend(start, full, step / 4) for step in steps)
    durations = [100 if step else 3000 for step in steps]
    first.save(
        path := tmp_path / f"a.{suffix}", save_all=True, append_images=rest, duration=durations
    )
    assert copy_of(path).getpixel((60, 130)) == pytest.approx(RED, abs=8)


def test_an_animation_that_is_cut_short_shows_the_best_of_what_is_there(tmp_path):
    frames = [advert(colour, ground="white").convert("RGB") for colour in (None, RED, NAVY)]
    frames[0].save(path := tmp_path / "a.gif", save_all=True, append_images=frames[1:])
    path.write_bytes(path.read_bytes()[:-200])
    assert copy_of(path).getpixel((60, 130)) == pytest.approx(RED, abs=8)


def test_a_phones_jpeg_is_shown_and_not_its_depth_map(tmp_path):
    photo, depth = Image.new("RGB", (600, 260), RED), advert(NAVY, ground="white").convert("RGB")
    photo.save(path := tmp_path / "a.jpg", "MPO", save_all=True, append_images=[depth])
    assert copy_of(path).getpixel((60, 130)) == pytest.approx(RED, abs=8)
