"""The operator's addresses over HTTP, with a real kiosk and a real web process."""

import signal
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from kiosk.operator.pictures import copies
from kiosk.protocol.paths import uploads_folder
from kiosk.web import limits
from tests.support.phone import Browser, stall
from tests.support.processes import needs_signals
from tests.support.web import eventually

pytestmark = [pytest.mark.slow, needs_signals]

SELL = "/operator/stall/sell"


def test_pairing_lasts_until_all_are_unpaired_even_with_the_web_process_down(tmp_path):
    with stall(tmp_path) as both:
        phone, late = Browser(both.url), Browser(both.url)
        rows = both.show_codes()
        link = urlsplit(rows["qr"])
        scanned = {"code": link.query.removeprefix("code=")}
        for method in ("HEAD", "GET"):  # As a link's preview does.
            assert late.fetch(f"{link.path}?{link.query}", method=method).status == 200
        wrong = [late.post("/pair", {"code": "A"}).status for _ in range(limits.WRONG_CODES.burst)]
        assert {*wrong} == {403}
        assert late.post("/pair", {"code": rows["code"]}).status == 429
        cookie = phone.post("/pair", scanned).headers["Set-Cookie"]
        assert {"HttpOnly", "SameSite=Strict"} <= {*cookie.split("; ")}
        late.post("/pair", scanned)
        assert (phone.fetch("/operator").status, late.fetch("/operator").status) == (200, 403)

        both.kill_web()
        both.start_web()
        assert phone.fetch("/operator").status == 200
        key = phone.cookie.partition("=")[2].encode()
        assert not any(key in it.read_bytes() for it in both.folder.rglob("*") if it.is_file())
        both.kill_web()
        both.order("actions.unpair_phones(update)")
        both.start_web()
        assert phone.fetch("/operator").status == 403


def test_one_sale_is_made_once_whatever_is_repeated_or_restarted(tmp_path):
    with stall(tmp_path) as both, ThreadPoolExecutor(8) as pool:
        phone = both.paired()
        sale, second, third = (phone.form(price="50p") for _each in range(3))
        answers = pool.map(lambda _each: phone.post(SELL, sale).json["text"], range(8))
        assert {*answers} == {"Sold 1 go for 50p."}
        assert phone.post(SELL, second).status == 200

        both.kiosk.process.send_signal(signal.SIGSTOP)
        unanswered = pool.submit(phone.post, SELL, third)
        assert "not answering" in phone.fetch("/operator?again").text
        both.kill_kiosk()
        assert unanswered.result().status == 504
        assert "The kiosk is not running" in phone.post(SELL, third).json["text"]
        both.kill_web()
        both.start_kiosk()
        both.start_web()
        phone.form()
        assert both.credits == 2
        assert {phone.post(SELL, it).status for it in (sale, second, third, third)} == {200}
        eventually(lambda: "3 credits waiting" in phone.fetch("/operator").text)

        both.order("actions.unpair_phones(update)")
        eventually(lambda: phone.fetch("/operator").status == 403)


def test_files_go_both_ways_and_a_report_waits_for_the_dice(tmp_path):
    with stall(tmp_path, "[guests]\nenabled = true\n") as both, ThreadPoolExecutor() as pool:
        phone = both.paired()
        refused = phone.upload("/operator/set-up/picture", b"\r\n" * limits.MIB, kind="logo")
        assert (refused.status, refused.json["text"]) == (409, copies.UNSUPPORTED)
        assert [*uploads_folder(both.folder).iterdir()] == []
        assert phone.fetch("/operator/badges.html").status == 409
        assert phone.upload("/operator/guests/load", b"name\nTop <Hat>\n").status == 200
        for path in ("/operator/guests", "/operator/badges.html"):
            assert "Top &lt;Hat&gt;" in phone.fetch(path).text

        both.order("manager.jump_to(Session.start('over-under', Party((1,)), update), update)")
        both.order(
            "[manager.run([Edge('roll', it, update.now)], update) for it in (DOWN, UP)];"
            "manager.run([Edge('service', DOWN, update.now)], update)"
        )
        csv = pool.submit(phone.fetch, "/operator/report.csv")
        eventually(lambda: [*both.folder.glob("web/download-*/*.csv")])
        assert both.kiosk.until(bool)["screen"] == "service"
        assert not csv.done()
        both.close_the_menu()
        assert "dice_total" in csv.result().text.replace(" ", "_")
        assert csv.result().headers["Content-Disposition"].startswith("attachment")
