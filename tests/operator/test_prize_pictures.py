"""The pictures of the prizes: which prize a name means, and where each is shown."""

from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageDraw

from kiosk.core.files import Picture
from kiosk.operator.notices import notices
from kiosk.operator.pictures.copies import PRIZE_SIDE
from kiosk.operator.pictures.finding import picture_names
from kiosk.operator.pictures.prizes import NO_SUCH_PRIZE, matched, names_in
from kiosk.settings.prizes import PrizeSettings
from kiosk.stall.prizes import CONSOLATION
from tests.support.pictures import GREEN, MAGENTA, Stall, picture

CYAN = 0, 255, 255
PRIZES = {
    "name": ("Sweet", "Bouncy ball", "Teddy Bär"),
    "stock": (25, 10, 5),
    "cash_out": (110, 150, 200),
    "consolation": "Sticker",
}
TABLE = PrizeSettings(**PRIZES)


def match(*names, table=TABLE):
    return matched(tuple(Picture(name, Path(name), 1) for name in names), table)


@pytest.mark.parametrize(
    ("size", "names"),
    [
        (0, ["prize1.png", "Prize 01.JPG", "prize-1.png.png", "small prize.png", "sweet.jpg"]),
        (0, ["premio_1.webp", "3rd prize.png", "prizes/1.jpg", "Kleiner Preis.png"]),
        (1, ["prize_medium.png", "BouncyBall.png", "prize ball.png", "Lots/2.png", "lot-2.gif"]),
        (2, ["prize3.jpeg", "teddy-bar.png", "PrizeTeddy.png", "1st prize.png", "gros lot.png"]),
        (2, ["Preise/Teddy Bär (1).jpg", "prize-large.png"]),
        (CONSOLATION, ["consolation.png", "Consolation prize.jpg", "Trostpreis.png"]),
        (CONSOLATION, ["STICKER.PNG", "premio de consolación.png", "prizes/sticker.png"]),
    ],
)
def test_a_picture_is_found_and_matched_by_its_name(tmp_path, size, names):
    for name in names:
        picture(tmp_path / name, size=(4, 4), format="PNG")
    assert {*picture_names(tmp_path, follow_links=True, prizes=names_in(TABLE))} == {*names}
    assert [match(name).copies for name in names] == [{size: Path(name)} for name in names]


def test_other_files_are_not_taken_for_prizes(tmp_path):
    for name in ("03-prize.png", "lottery.png", "prize list.pdf", "small.png", "toy.png"):
        picture(tmp_path / name, size=(4, 4), format="PNG")
    assert not picture_names(tmp_path, follow_links=True, prizes=names_in(TABLE))


def test_a_picture_of_no_prize_is_skipped_only_at_a_stall_that_has_prizes():
    names = "prize4.png", "prize.png", "prizes/IMG_2041.jpg"
    assert match(*names) == ({}, tuple((name, NO_SUCH_PRIZE) for name in names))
    assert match(*names, "consolation.png", table=PrizeSettings()) == ({}, ())
    assert match("prize.png", table=PrizeSettings(stock=5)).copies == {0: Path("prize.png")}


@pytest.fixture
def stall(tmp_path):
    made = []
    yield lambda **options: made.append(Stall(tmp_path, **options)) or made[-1]
    for each in made:
        each.close()


def pixels(booth, colour):
    return pygame.mask.from_threshold(booth.shot(), colour, (6, 6, 6)).count()


def test_a_copy_is_small_and_keeps_its_transparency(stall, tmp_path):
    disc = Image.new("RGBA", (2000, 2000))
    ImageDraw.Draw(disc).ellipse((500, 500, 1500, 1500), MAGENTA)
    (tmp_path / "boot").mkdir()
    disc.save(tmp_path / "boot" / "prize1.png")
    with Image.open(stall(prizes=PRIZES).pictures.prizes[0].copy) as copy:
        assert copy.size == (PRIZE_SIDE, PRIZE_SIDE)
        assert copy.getpixel((20, 20))[3] == 0
        assert copy.getpixel((PRIZE_SIDE // 2, 20)) == (*MAGENTA, 255)


@pytest.mark.slow
def test_the_sign_the_ladder_and_the_claim_show_their_prizes(stall, tmp_path):
    for name, colour in (("sweet.png", MAGENTA), ("prize3.png", GREEN), ("sticker.png", CYAN)):
        picture(tmp_path / "boot" / name, colour)
    booth = stall(prizes=PRIZES)
    on_the_sign = pixels(booth, MAGENTA)
    assert on_the_sign > 800 < pixels(booth, GREEN)
    assert any(booth.wait(1) or pixels(booth, CYAN) > 800 for _second in range(6))
    booth.start("over-under")
    booth.wait(1)
    assert pixels(booth, MAGENTA) > 100
    booth.win()
    while booth.screen != "prize":
        booth.press("roll")
    booth.wait(3)
    assert pixels(booth, MAGENTA) > 8 * on_the_sign
    assert not pixels(booth, GREEN)


@pytest.mark.slow
def test_a_stick_brings_prizes_with_their_names_and_replaces_the_cards(stall, tmp_path):
    picture(tmp_path / "boot" / "prize1.png", MAGENTA)
    picture(tmp_path / "boot" / "prize9.png", CYAN)
    picture(tmp_path / "stick" / "Lolly.png", GREEN)
    (tmp_path / "stick" / "kiosk.toml").write_text('[prizes]\nname = ["Lolly", "Toy", "Bear"]\n')
    booth = stall(prizes=PRIZES | {"consolation": ""})
    assert notices(booth.app.new_update())[0].details == (f"prize9.png: {NO_SUCH_PRIZE}",)
    assert pixels(booth, MAGENTA)
    booth.press("service")
    booth.choose("stick", "load", "yes")
    while booth.screen == "service":
        booth.press("service")
    for _run in range(2):
        booth.wait(1)
        assert (pixels(booth, MAGENTA), pixels(booth, GREEN) > 800) == (0, True)
        booth.restart()
