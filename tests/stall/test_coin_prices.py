"""A price that is chosen at the booth, and the coins that pay it."""

from functools import partial

import pytest

from kiosk.operator import actions, stick_settings
from kiosk.settings.presets import PRESETS
from tests.screens.test_layout import faults_in, texts_of
from tests.support.balance import money_in

ACCEPTOR = {"price": "50p", "pin": 4, "pulses": 5}
NO_PRICE = ACCEPTOR | {"price": ""}


def choose(booth, *path):
    booth.press("service")
    booth.choose("stall", *path)
    while booth.screen == "service":
        booth.press("service")


def pulses_for_a_credit(booth):
    count = 0
    while not booth.books.waiting:
        booth.press("coin")
        count += 1
    return count


@pytest.mark.parametrize(("price", "pulses"), [("20p", 2), ("50p", 5), ("£1", 10), ("£2", 20)])
def test_the_pulses_follow_the_price_so_the_takings_are_the_coins(build, price, pulses):
    choose(booth := build(credits=ACCEPTOR), "price", price)
    assert pulses_for_a_credit(booth) == pulses == 10 * money_in(booth.books)


def test_the_menu_offers_only_prices_that_coins_can_make(build):
    (booth := build(credits=ACCEPTOR | {"pulses": 1})).press("service")
    booth.choose("stall", "price")
    assert [*booth.rows] == ["", "50p", "£1", "£2", "back"]


def test_a_presets_price_in_another_currency_gives_way_to_the_files(build):
    choose(booth := build(credits=ACCEPTOR | {"price": "1 €"}), "preset", "school-fair", "yes")
    assert pulses_for_a_credit(booth) == 5
    assert [credit.price for credit in booth.books.waiting] == ["1 €"]


def test_coins_that_cover_a_lowered_price_become_a_credit(build):
    (booth := build(credits=ACCEPTOR)).press(*["coin"] * 3)
    choose(booth, "price", "20p")
    booth.wait(1)
    assert [credit.price for credit in booth.books.waiting] == ["20p"]
    assert "Credit added" in booth.app.manager.till.told(booth.app.new_update())


def load_stick(booth, folder, text):
    (folder / "kiosk.toml").write_text(f"[credits]\n{text}", encoding="utf-8")
    update = booth.app.new_update()
    found = stick_settings.preview(folder, update.file_settings, update.books.choices)
    booth.app.act(partial(actions.change_settings, found.choices))
    booth.wait(0.1)
    return found


@pytest.mark.parametrize("in_file", ["", "1 token", "50p", "1 €"])
@pytest.mark.parametrize(("then", "pulses"), [(None, 2), ("50p", 1), ("£2", 4)])
def test_a_sticks_price_and_pulses_replace_the_files(build, tmp_path, in_file, then, pulses):
    booth = build(credits=ACCEPTOR | {"price": in_file})
    assert not load_stick(booth, tmp_path, 'price = "£1"\npulses = 2').refused
    if then:
        choose(booth, "price", "", then)
    assert pulses_for_a_credit(booth) == pulses == 2 * money_in(booth.books)


def test_a_sticks_price_that_coins_cannot_make_is_named(build, tmp_path):
    found = load_stick(build(credits=ACCEPTOR), tmp_path, 'price = "25p"')
    assert (found.choices, [*found.refused]) == ({}, ["credits.price"])


def test_a_sticks_rate_outlasts_a_new_price_in_the_file(build, tmp_path):
    booth = build(folder=tmp_path, credits=ACCEPTOR)
    load_stick(booth, tmp_path, 'price = "£1"\npulses = 2')
    booth.restart(credits=ACCEPTOR | {"price": "£2"})
    assert pulses_for_a_credit(booth) == 4 == 2 * money_in(booth.books)


def test_pulses_that_are_loaded_in_free_play_are_for_the_files_price(build, tmp_path):
    choose(booth := build(credits=ACCEPTOR), "price", "")
    load_stick(booth, tmp_path, "pulses = 5")
    choose(booth, "price", "£2")
    assert pulses_for_a_credit(booth) == 20


def test_pulses_that_were_stored_without_their_price_are_for_the_price_in_force(build, tmp_path):
    booth = build(folder=tmp_path, credits=ACCEPTOR)
    booth.change(credits={"price": "£1", "pulses": 2})
    booth.restart()
    choose(booth, "price", "£2")
    assert pulses_for_a_credit(booth) == 4


@pytest.mark.parametrize("in_file", ["", "1 token"])
@pytest.mark.parametrize(("price", "pulses"), [("20p", 2), ("50p", 5), ("£1", 10)])
def test_the_menu_asks_what_a_pulse_is_worth_if_the_file_does_not_say(
    build, in_file, price, pulses
):
    (booth := build(credits=ACCEPTOR | {"price": in_file})).press("service")
    booth.choose("stall", "price", price)
    assert (booth.headline, booth.item) == ("One coin pulse", "5")
    assert booth.labels[str(pulses)] in ("10p", "£0.10")
    assert booth.app.new_update().settings.credits.price == in_file
    booth.choose(str(pulses))
    booth.press("service", "service", "service")
    assert pulses_for_a_credit(booth) == pulses == 10 * money_in(booth.books)


def test_later_prices_follow_the_answer_across_a_restart(build, tmp_path):
    choose(booth := build(folder=tmp_path, credits=NO_PRICE), "price", "50p", "5")
    booth.restart()
    choose(booth, "price", "", "£2")
    assert pulses_for_a_credit(booth) == 20 == 10 * money_in(booth.books)


def test_a_presets_price_asks_too(build):
    choose(booth := build(credits=NO_PRICE | {"pulses": 1}), "preset", "school-fair", "yes", "5")
    assert pulses_for_a_credit(booth) == 5 == 10 * money_in(booth.books)
    assert PRESETS["school-fair"].in_use(booth.app.new_update().settings)


@pytest.mark.parametrize("leave", [lambda it: it.choose("back"), lambda it: it.wait(400)])
def test_a_preset_waits_for_the_answer(build, leave):
    (booth := build(credits=NO_PRICE | {"pulses": 1})).press("service")
    before = booth.app.new_update().settings
    booth.choose("stall", "preset", "school-fair", "yes")
    leave(booth)
    assert booth.app.new_update().settings == before


def test_once_it_has_the_answer_the_menu_leaves_out_prices_that_those_coins_cannot_make(build):
    choose(booth := build(credits=NO_PRICE), "price", "50p", "1")
    booth.press("service")
    booth.choose("stall", "price")
    assert {"20p", "£1", "1 €", "1 ticket"} - {*booth.rows} == {"20p"}


@pytest.mark.parametrize(
    ("cure", "pulses"),
    [(("coin-pulse", "10"), 10), (("price", "1 €", "2"), 2), (("price", "1 ticket"), 5)],
)
def test_a_wrong_answer_or_currency_can_be_put_right(build, cure, pulses):
    choose(booth := build(credits=NO_PRICE), "price", "50p", "2")
    choose(booth, *cure)
    assert pulses_for_a_credit(booth) == pulses


def test_a_price_that_was_stored_without_pulses_keeps_the_files(build, tmp_path):
    (booth := build(folder=tmp_path, credits=NO_PRICE)).change(credits={"price": "£1"})
    booth.restart()
    assert not load_stick(booth, tmp_path, 'price = "£1"').refused
    assert pulses_for_a_credit(booth) == 5


def test_a_sticks_price_needs_its_pulses_while_their_worth_is_unknown(build, tmp_path):
    found = load_stick(build(credits=NO_PRICE), tmp_path, 'price = "£1"')
    assert "credits.pulses" in found.refused["credits.price"]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
@pytest.mark.parametrize("size", [(1024, 768), (720, 1280)])
def test_the_question_fits(build, language, size):
    booth = build(size=size, booth={"language": language}, credits=NO_PRICE)
    booth.press("service")
    booth.choose("stall", "price", "2 €")
    texts = texts_of(booth.frame(), overlay=False)
    assert list(faults_in(texts, booth.presenter.display.stage)) == []
