"""The board in a real browser, at the sizes of a projector and a phone."""

import pytest
from PIL import Image

from kiosk.contest.ids import guest_id
from kiosk.operator.pictures.shown import COPIES, Shown
from kiosk.protocol.status import Status
from kiosk.storage.contest_rows import Final
from tests.support.board import casino_night, served
from tests.support.contest import go, guest

pytestmark = pytest.mark.slow

PROJECTOR, OLD_PROJECTOR, PHONE = (1920, 1080), (1024, 768), (360, 740)
FINALISTS = tuple(map(guest_id, ("Lucky Duck", "Top Hat", "Snake Eyes", "Big Red")))
OFF_SCREEN = """() =>
    [...document.querySelectorAll(".row, .nobody *, .cabinet, .news, .final, h1, #others li")]
    .filter((each) => {
        const box = each.getBoundingClientRect();
        return box.right > innerWidth || (innerWidth > innerHeight && box.bottom > innerHeight);
    }).map((each) => each.textContent)"""


@pytest.fixture
def open_board(chromium):
    """Yield a function that opens a server's board. A script error or a foreign request fails."""
    pages, faults = [], []

    def open_page(server, size=PROJECTOR, **options):
        page = chromium.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda it: it.url.startswith(server.url) or faults.append(it.url))
        page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        page.goto(f"{server.url}/board")
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def leaders(page):
    return page.locator("#leaders .name").all_text_contents()


@pytest.mark.parametrize(
    ("size", "language"), [(PROJECTOR, "en"), (OLD_PROJECTOR, "de"), (PHONE, "fr")]
)
def test_every_phase_fits_and_is_accessible(open_board, tmp_path, size, language):
    from axe_playwright_python.sync_playwright import Axe

    closed = {"closed": 10**9, "host": "A", "seats": 4}
    won = {"started": True, "players": FINALISTS, "ranking": (2, 1, 3, 4)}
    many = {str(number): Status("W" * 20, 2, "split-or-steal") for number in range(9)}
    with served(casino_night(tmp_path, language=language, title="W" * 60)) as server:
        page = open_board(server, size, reduced_motion="reduce")
        for rows, fields, sign in [
            ([go("Boxcars", 880)], {}, ".climb"),
            ([guest("W" * 40, id=FINALISTS[0])], {"others": many}, ".many"),
            ([Final(at=10**9, **closed)], {}, ".finalists"),
            ([Final(at=10**9 + 1, **closed, **won)], {}, ".decided"),
        ]:
            server.change(*rows, **fields)
            page.wait_for_selector(sign)
            assert page.evaluate(OFF_SCREEN) == []
            results = Axe().run(page)
            assert results.violations_count == 0, results.generate_report()


def test_an_overtake_moves_the_rows(open_board, tmp_path):
    with served(casino_night(tmp_path)) as server:
        page = open_board(server)
        page.evaluate("""() => {
            window.moved = {};
            Element.prototype.animate = function (frames) {
                moved[this.dataset.key] = Math.sign(parseFloat(frames[0].translate.split(" ")[1]));
            };
        }""")
        server.change(go("Top Hat", 900))
        page.wait_for_selector(".climb")
        assert leaders(page)[:2] == ["Top Hat", "Lucky Duck"]
        assert page.evaluate("moved") == {"Top Hat": 1, "Lucky Duck": -1}


def test_a_name_stays_text(open_board, tmp_path):
    name = '"><img src=x onerror=alert(1)>{{7*7}}'
    with served(casino_night(tmp_path)) as server:
        page = open_board(server)
        server.change(guest(name), go(name, 9000))
        page.wait_for_selector(".latest")
        assert leaders(page)[0] == name
        assert page.locator("img[src=x]").count() == 0


def test_it_says_when_it_is_stale_and_reconnects(open_board, tmp_path):
    with served(casino_night(tmp_path)) as server:
        page = open_board(server)
        server.stop()
        page.wait_for_selector("#stale")
        server.change(go("Ace", 5000))
        server.start()
        page.wait_for_selector("#stale", state="hidden")
        page.wait_for_selector("#leaders li:first-child[data-key=Ace]")
        assert leaders(page)[0] == "Ace"


def test_a_slide_takes_its_turn_and_gives_way_to_news(open_board, tmp_path):
    (tmp_path / COPIES).mkdir()
    Image.new("RGB", (16, 9)).save(tmp_path / COPIES / "slide.png")
    with served(casino_night(tmp_path)) as server:
        page = open_board(server)
        page.clock.install()
        server.change(pictures=Shown(slides=("slide.png",)))
        page.wait_for_selector("#slides img")
        page.clock.fast_forward(25_000)
        assert page.locator("#slides .shown").count() == 1
        server.change(go("Ace", 5000))
        page.wait_for_selector(".story")
        assert page.locator("#slides .shown").count() == 0
