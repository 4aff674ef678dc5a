"""The guests' badges, and `kiosk badges`."""

import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.cli import main
from kiosk.contest import ids
from kiosk.contest.contest import NO_CONTEST
from kiosk.reports import badges
from kiosk.settings.schema import BoothSettings
from tests.support.contest import guest

NAMES = [
    "Ace", "Lucky Duck", "<b>Top & Hat</b>", "Café Noir", "Счастливая Утка", "بطة محظوظة",
    "幸運のアヒル", "W" * 40, "WWWWWW", "The Most Honourable Snake Eyes the Third",
    "Boxcars", "=1+1",
]  # fmt: skip


def names_in(page):
    return re.findall("<bdi>(.*?)</bdi>", page)


@given(st.binary(min_size=8, max_size=8))
def test_a_badge_is_known_wherever_its_guest_is_and_is_longer_than_any_fob(id_bytes):
    wearer = guest("Ace", id=id_bytes.hex())
    number = ids.badge_number(wearer.id)
    assert NO_CONTEST.after([wearer]).holder(ids.card_id(f"00{number}")) == wearer
    assert NO_CONTEST.holder(ids.card_id(number)) is None
    assert int(number) > 2**64


def test_a_badge_follows_its_guest_through_a_merge():
    contest = NO_CONTEST.after([ace := guest("Ace"), old := guest("Aec", same_as=ace.id)])
    assert contest.holder(ids.card_id(ids.badge_number(old.id))) == ace


def test_names_are_text_and_in_order_and_hidden_guests_have_no_badge():
    guests = [guest("Top <Hat>"), guest("ace"), guest("Écarté"), guest("Boxcars", hidden=True)]
    guests.append(guest("Guest 5", to_ask=True))
    page = badges.html(guests, BoothSettings(title="Fish & Chips"))
    assert names_in(page) == ["ace", "Écarté", "Top &lt;Hat&gt;"]
    assert page.count(">Fish &amp; Chips</p>") == 3


def test_the_command_needs_no_records(tmp_path, capsys):
    (config := tmp_path / "kiosk.toml").write_text('[booth]\ntitle = "Casino Night"\n')
    command = ["badges", str(tmp_path), "--config", str(config), "--data-dir", f"{tmp_path}/data"]
    assert (main(command), "There are no guests" in capsys.readouterr().err) == (1, True)
    (tmp_path / "guests.csv").write_text("name,card\nTop Hat,55501111\nAce,\n")
    (late := tmp_path / "late.csv").write_text("name\nBoxcars\n")
    for more, names in (([], ["Ace", "Top Hat"]), (["--list", str(late)], ["Boxcars"])):
        assert main(command + more) == 0
        page = (tmp_path / "badges.html").read_text(encoding="utf-8")
        assert (names_in(page), "Casino Night" in page, "55501111" in page) == (names, True, False)
    assert not (tmp_path / "data").exists()


def test_the_command_logs_a_problem_by_its_line_and_no_name(tmp_path, caplog):
    (listed := tmp_path / "late.csv").write_text("name,card\nTop Hat,1001\nBoxcars,1001\n")
    command = ["badges", str(tmp_path), "--list", str(listed), "--data-dir", f"{tmp_path}/data"]
    assert main(command) == 0
    assert caplog.messages == [
        "guests.csv line 3: Loaded without a card: …, on line 2, has the same one."
    ]


@pytest.mark.slow
@pytest.mark.skipif(
    not (shutil.which("zbarimg") and shutil.which("pdftoppm")), reason="needs zbarimg and pdftoppm"
)
def test_printed_badges_fit_their_sheets_and_scan_as_their_guests(chromium, tmp_path):
    contest = NO_CONTEST.after(map(guest, NAMES))
    page = chromium.new_page()
    page.goto(badges.save(contest.guests, BoothSettings(title="W" * 40), tmp_path).as_uri())
    spilling = "all => all.filter(it => it.offsetTop < it.previousElementSibling.offsetTop + 20)"
    assert page.eval_on_selector_all(".name", spilling) == []
    page.pdf(path=tmp_path / "badges.pdf", prefer_css_page_size=True)
    subprocess.run(
        ["pdftoppm", "-r", "200", "-gray", "badges.pdf", "sheet"], cwd=tmp_path, check=True
    )
    scans = [
        subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", it], capture_output=True, text=True)
        for it in sorted(tmp_path.glob("sheet*"))
    ]
    sheets = [
        [contest.holder(ids.card_id(it)).name for it in scan.stdout.split()] for scan in scans
    ]
    assert list(map(len, sheets)) == [10, 2]
    assert {name for sheet in sheets for name in sheet} == set(NAMES)
