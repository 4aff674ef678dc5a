"""The operator's page in a real browser at a phone's size, with a real kiosk."""

from contextlib import contextmanager

import pytest

from tests.support.phone import stall
from tests.support.pictures import picture
from tests.support.processes import needs_signals

pytestmark = [pytest.mark.slow, needs_signals]

FAIR = """
[booth]
language = "de"
[credits]
price = "0,50 €"
[prizes]
name = ["Bonbon", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"]
stock = [25, 5]
hours = 4
[guests]
enabled = true
"""
UNFIT = """() => [...document.querySelectorAll("body *")].filter((each) => {
    const box = each.getBoundingClientRect();
    const tapped = each.matches("button, summary, .button, nav a, select, .guests a");
    return each.checkVisibility() && (box.right > 360 || (tapped && box.height < 44));
}).map((each) => each.outerHTML)"""
ONE_GO = "#sell form:first-child button"


@contextmanager
def paired(chromium, both, **options):
    """Yield a page that has been paired. A script error or a foreign request fails."""
    page = chromium.new_page(viewport={"width": 360, "height": 640}, has_touch=True, **options)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda it: it.url.startswith(both.url) or faults.append(it.url))
    page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
    page.goto(both.show_codes()["qr"])
    page.tap("button")
    page.wait_for_selector("#sell")
    both.close_the_menu()
    yield page
    page.close()
    assert faults == []


def answered(page, selector=None, kind="done"):
    """Tap something, later than a double tap would, and return the answer."""
    if selector:
        page.wait_for_timeout(650)
        page.tap(selector)
    return page.wait_for_selector(f"#answer.{kind} [role=status]").inner_text()


def shows(page, text):
    page.get_by_text(text).first.wait_for()


def test_a_tap_sells_once_through_a_double_tap_a_lost_answer_and_a_reload(chromium, tmp_path):
    with stall(tmp_path) as both, paired(chromium, both) as page:
        page.add_init_script("delete Crypto.prototype.randomUUID")
        page.reload()
        page.eval_on_selector(ONE_GO, "(it) => { it.click(); setTimeout(() => it.click(), 250) }")
        assert answered(page) == answered(page, ONE_GO) == "Sold 1 go for 50p."
        shows(page, "2 credits waiting")

        page.route("**/sell", lambda route: (route.fetch(), route.abort()))
        answered(page, ONE_GO, "waiting")
        shows(page, "3 credits waiting")
        page.reload()
        answered(page, kind="waiting")
        page.unroute_all(behavior="ignoreErrors")
        assert answered(page) == "Sold 1 go for 50p."
        assert answered(page, "#undo button") == "Undone. Hand back 50p."
        assert both.credits == 2

        with paired(chromium, both, java_script_enabled=False) as plain:
            plain.tap(ONE_GO)
            shows(plain, "Sold 1 go for 50p.")
            plain.reload()
        shows(page, "£1.50")

        both.kill_kiosk()
        shows(page, "The kiosk is not running")
        assert page.locator("#sell button").count() == 0
        both.kill_web()
        shows(page, "Out of reach")


def test_every_tab_works_fits_and_is_accessible_in_german(chromium, tmp_path):
    from axe_playwright_python.sync_playwright import Axe

    def check(page):
        page.eval_on_selector_all("details", "(all) => all.forEach((each) => each.open = true)")
        assert page.evaluate(UNFIT) == []
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    with stall(tmp_path, FAIR) as both, paired(chromium, both) as page:
        assert page.get_attribute("html", "lang") == "de"
        check(page)

        page.goto(f"{both.url}/operator/set-up")
        page.fill("[name=title]", "<i>Sommerfest")
        page.set_input_files("#logo [type=file]", picture(tmp_path / "upload" / "mine.png"))
        page.wait_for_selector("#logo img")
        assert page.input_value("[name=title]") == "<i>Sommerfest"
        page.fill("[name=bundle]", "3 für 9 €")
        answered(page, "#settings button", "refused")
        check(page)
        page.tap("#dismiss")
        page.fill("[name=bundle]", "3 für 1 €")
        answered(page, "#settings button")

        both.order("prizes.award(prizes.Win('craps', 3, 200, 0, 'Bonbon'), update)")
        page.goto(f"{both.url}/operator/prizes")
        assert page.title().endswith("<i>Sommerfest")
        page.wait_for_selector(".unclaimed")
        check(page)
        assert answered(page, ".unclaimed .mint").endswith("1")
        page.fill("#restock [name=count]", "4")
        assert "20" in answered(page, "#restock [name=remove]")

        page.goto(f"{both.url}/operator/guests")
        page.tap("#many summary")
        page.fill("textarea", f"<b>Ace</b>\nTop Hat\n{'W' * 40}")
        answered(page, "#many button")
        both.order(
            "from tests.support.contest import go;"
            "update.amend_contest(go('Top Hat', 9), go('W' * 40, 5), go('<b>Ace</b>', 1))"
        )
        page.tap("#close summary")
        answered(page, "#close button")
        page.wait_for_selector(".final")
        check(page)
        page.fill("[name=search]", "ace")
        page.wait_for_selector(".guests li:only-child").tap()
        page.wait_for_selector("#merge")
        assert page.inner_text("#guest h2") == "<b>Ace</b>"
        check(page)

        both.order("actions.unpair_phones(update)")
        page.wait_for_selector("[name=code]")
        check(page)
