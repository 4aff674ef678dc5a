"""The gallery's scripts reach the screens that they mean to show."""

import runpy

import pytest

from tests.support.processes import ROOT

script = runpy.run_path(str(ROOT / "assets" / "make_gallery.py"))
STILLS = sorted(path for path in script["GALLERY"].glob("*.replay") if path.stem != "film")


@pytest.mark.parametrize(
    ("name", "line", "message"),
    [
        ("a", "shot a.png  # screen=menu", "a.replay, line 2: screen is attract, and not menu"),
        ("a", "shot a.png  # screen=attract showing=scores", "showing is title, and not scores"),
        ("a", "shot a.png", "a.replay, line 2: say what it shows"),
        ("film", "wait 0.1  # screen=menu", "film.replay, line 2: screen is attract"),
    ],
)
def test_a_picture_of_another_screen_or_of_no_stated_one_fails(tmp_path, name, line, message):
    (replay := tmp_path / f"{name}.replay").write_text(f"wait 0.1\n{line}\n")
    with pytest.raises(SystemExit, match=message):
        script["run_replay"](replay, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("replay", STILLS, ids=lambda path: path.stem)
def test_each_script_shoots_the_screens_that_it_means_to(tmp_path, replay):
    shots = script["run_replay"](replay, tmp_path)
    assert len(shots) == replay.read_text().count("\nshot ")
