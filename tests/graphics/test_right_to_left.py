"""The order of Hebrew and Arabic words, and of the Latin words, numbers and brackets among them."""

import subprocess
import sys
from pathlib import Path

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from kiosk.graphics import Box, sign
from kiosk.graphics.text import shaping
from kiosk.graphics.text.renderer import TextRenderer
from tests.support.processes import HANG_TIMEOUT, ROOT

HEBREW_FONT = Path("/usr/share/fonts/truetype/noto/NotoSansHebrew-Bold.ttf")
FAIR, SPRING, FESTIVAL = "יריד", "אביב", "مهرجان"
POINTED = "שָׁלוֹם"
ARABIC_27 = "\u0662\u0667"


def on_screen(*lines):
    """Return each line's pieces from left to right. A right-to-left word is one piece."""
    ordered = shaping.screen_order([shaping.pieces(line) for line in lines])
    return tuple("".join(piece for _at, piece in line) for line in ordered)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"{FAIR} {SPRING} 27"], [f"27 {SPRING} {FAIR}"]),
        ([f"A {FAIR} {SPRING}!"], [f"A {SPRING} {FAIR}!"]),
        ([f"{FAIR} (AB)"], [f"(AB) {FAIR}"]),
        ([f"AB ({FAIR}) 12"], [f"AB ({FAIR}) 12"]),
        ([f"{FAIR} {{{SPRING}}}"], [f"{{{SPRING}}} {FAIR}"]),
        ([f"{FAIR} 50% $1,250.5"], [f"$1,250.5 50% {FAIR}"]),
        ([f"{FAIR} 12 34"], [f"34 12 {FAIR}"]),
        ([f"{FAIR} 2026-27"], [f"2026-27 {FAIR}"]),
        ([f"{FESTIVAL} 2026-27"], [f"27-2026 {FESTIVAL}"]),
        ([f"{FESTIVAL} {ARABIC_27} [AB]"], [f"[AB] {ARABIC_27} {FESTIVAL}"]),
        ([f"{POINTED} AB"], [f"AB {POINTED}"]),
        ([FAIR, f"AB {SPRING}"], [FAIR, f"{SPRING} AB"]),
        ([FESTIVAL, f"AB {FESTIVAL}"], [FESTIVAL, f"{FESTIVAL} AB"]),
        ([FAIR, "AB!"], [FAIR, "!AB"]),
        ([FAIR, "12 34"], [FAIR, "34 12"]),
        ([f"{FAIR} AB", "27 CD"], [f"AB {FAIR}", "27 CD"]),
        ([f"{FAIR} (AB", "CD)"], [f"AB) {FAIR}", "(CD"]),
        (["AB", f"{FAIR} CD"], ["AB", f"{FAIR} CD"]),
    ],
)
def test_lines_are_ordered_as_one_paragraph(lines, expected):
    assert on_screen(*lines) == tuple(expected)


@given(st.lists(st.sampled_from([*"AB12 ()[]<,.-$%!", *ARABIC_27, "א ", "ב.", "م "]), max_size=30))
def test_the_labels_do_not_change_the_order(parts):
    text = "".join(parts).strip()
    assert on_screen(text) == (get_display(text),)


@given(st.lists(st.text(st.sampled_from("אمA1( \r\u05b8\u200d\u202e\u2067\u2029\U000e0031"))))
def test_each_piece_is_placed_once_whatever_the_control_characters(lines):
    lines = [shaping.pieces(line) for line in lines]
    placed = [sorted(at for at, _piece in line) for line in shaping.screen_order(lines)]
    assert placed == [list(range(len(line))) for line in lines]


@pytest.mark.skipif(not HEBREW_FONT.exists(), reason="needs fonts-noto-core")
@pytest.mark.parametrize("on_the_sign", [True, False])
def test_a_hebrew_title_that_wraps_before_a_latin_word_is_drawn_from_the_right(
    build, monkeypatch, on_the_sign
):
    drawn = []
    monkeypatch.setattr(TextRenderer, "_find_glyph", spy_on(TextRenderer._find_glyph, drawn))
    booth = build(display={"font": str(HEBREW_FONT)})
    booth.frame()
    stage, title = booth.presenter.display.stage, f"{FAIR} {SPRING} XQ {FAIR}"
    stage.text_renderer._glyph = stage.text_renderer._find_glyph  # So that none is cached.
    drawn.clear()
    if on_the_sign:
        assert sign.draw_title(stage, title).lines.text == f"{FAIR} {SPRING}\nXQ {FAIR}"
    else:
        stage.text(title, Box(0, 0, stage.text_width(f"{FAIR} {SPRING} ", 44), 200), 44)
    assert [piece for piece in drawn if piece != " "] == [SPRING, FAIR, FAIR, "X", "Q"]


def spy_on(find_glyph, drawn):
    def spy(*arguments):
        drawn.append(arguments[-1])
        return find_glyph(*arguments)

    return spy


def test_the_library_is_not_imported_for_left_to_right_text():
    script = (
        "import sys; from tests.booth import Booth\n"
        "Booth(booth={'title': 'Весенняя ярмарка'}).frame(); assert 'bidi' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT, timeout=HANG_TIMEOUT)
