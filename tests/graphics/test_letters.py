"""The operator's text, in any script."""

from pathlib import Path

import pygame
import pytest

from kiosk.graphics.text import lettering, shaping
from kiosk.graphics.text.renderer import PLAIN, SIGN, TextRenderer
from kiosk.resources import fonts
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse
from tests.booth import words

NOTO = Path("/usr/share/fonts/truetype/noto")
TITLES = [
    "Świąteczny kiermasz",
    "Весенняя ярмарка",
    "Γιορτή της Άνοιξης",
    "Bahar Şenliği",
    "Hội chợ",
]


@pytest.fixture
def rendered(monkeypatch):
    """Return a dict that fills with the font file used for each size and piece of text."""
    files, render = {}, TextRenderer._render

    def spy(self, file, size, face, style, piece):
        files[size, piece] = file
        return render(self, file, size, face, style, piece)

    monkeypatch.setattr(TextRenderer, "_render", spy)
    return files


def title_in(rendered, text):
    """Return the font file of each piece that was rendered at the title's size."""
    size = max(size for size, piece in rendered if piece == shaping.pieces(text)[0])
    return {piece: file for (at, piece), file in rendered.items() if at == size}


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_drawn_whole_in_one_font(build, rendered, title):
    assert parse(f'booth.title = "{title}"', Path("kiosk.toml")).booth.title == title
    assert title in " ".join(words(build(booth={"title": title}))).replace("\n", " ")
    drawn = title_in(rendered, title)
    assert {drawn[letter] for letter in title.replace(" ", "")} == {fonts.HEAVY}
    assert all(fonts.has(fonts.HEAVY, letter) for letter in title)


def test_a_currency_that_the_sign_font_lacks_is_drawn_in_the_heavy_font(build, rendered):
    booth = build(table={"currency": "₹"})
    booth.win()
    booth.wait(2)
    assert "₹110" in words(booth)
    assert rendered[120, "₹"] == rendered[120, "1"] == fonts.HEAVY


@pytest.mark.parametrize("face", [SIGN, PLAIN], ids=["sign", "plain"])
def test_the_star_is_drawn_at_every_size_and_leaves_figures_in_their_font(booth, rendered, face):
    booth.frame()
    stage = booth.presenter.display.stage
    for size in face.sizes:
        stage.text("110★", stage.body, size, face=face)
        assert (rendered[size, "1"], rendered[size, "★"]) == (face.files[0], fonts.STAR_FONT)
        calls = stage.begin(stage.anim)
        stage.text("★", stage.body, size, face=face)
        assert calls[0].texts[0].ink.size == pytest.approx((0.8 * size * stage.scale,) * 2, rel=0.2)


def test_a_title_can_have_a_star(build):
    assert parse('booth.title = "Fair ★"', Path("kiosk.toml")).booth.title == "Fair ★"
    assert "FAIR ★" in words(build(booth={"title": "Fair ★"}))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('booth.title = "春まつり"', "booth.title has a letter that cannot be drawn: 春 (U+6625"),
        ('booth.title = "Fair 🎲"', "U+1F3B2 GAME DIE"),
        ('table.currency = "৳"', "table.currency has a letter"),
        ('display.font = "absent.ttf"', "absent.ttf is missing, or is not a font"),
        ('display.font = "kiosk.toml"', "kiosk.toml is missing, or is not a font"),
    ],
)
def test_a_letter_that_cannot_be_drawn_is_a_named_mistake(tmp_path, line, named):
    (file := tmp_path / "kiosk.toml").write_text(line, encoding="utf-8")
    with pytest.raises(SettingsError, match="line 1") as caught:
        parse(line, file)
    assert named in str(caught.value)


@pytest.mark.parametrize(
    ("font", "title", "word"),
    [("Arabic", "مهرجان 2027", "مهرجان"), ("Devanagari", "Fair क्षत्रिय", "क्षत्रिय")],
)
def test_the_operators_font_shapes_whole_words(build, rendered, font, title, word):
    if not (file := NOTO / f"NotoSans{font}-Bold.ttf").exists():
        pytest.skip("needs fonts-noto-core")
    loaded = parse(f'booth.title = "{title}"\ndisplay.font = "{file.name}"', NOTO / "kiosk.toml")
    booth = build(booth={"title": title}, display={"font": loaded.display.font})
    assert title in " ".join(words(booth)).replace("\n", " ")
    assert str(file) in {used for (_size, piece), used in rendered.items() if piece == word}
    stage = booth.presenter.display.stage
    shaped = pygame.Font(file, round(180 * stage.scale))
    shaped.set_script(font[:4])
    shaped.set_direction(pygame.DIRECTION_RTL if font == "Arabic" else pygame.DIRECTION_LTR)
    margins = 2 * round(180 * stage.scale * lettering.TRACKING)
    assert stage.text_renderer.width(SIGN, 180, word) == shaped.size(word)[0] + margins


@pytest.mark.parametrize(("asked", "drawn"), [(24, 30), (50, 44), (500, 180)])
def test_text_is_measured_and_drawn_at_a_size_that_the_face_has(booth, asked, drawn):
    booth.frame()
    stage = booth.presenter.display.stage
    assert stage.text_width("Roll", asked) == stage.text_width("Roll", drawn)
    pieces = []
    for size in (asked, drawn):
        calls = stage.begin(stage.anim)
        stage.text("Roll", stage.body, size)
        pieces.append([call.pieces for call in calls])
    assert pieces[0] == pieces[1] != []
