"""A merge gives each cabinet's right takings, or refuses its export by name."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.reports import csv_file, csv_names
from kiosk.reports.event_figures import EventFigures, Row
from kiosk.reports.merge import merge
from kiosk.reports.report import Report, Revision
from kiosk.storage.errors import RecordsError

RELEASED = """\
event,measure,game,item,value
1,paid credits by hour,,hour 1: £1,2
1,paid credits by hour,,hour 1: 50p,3
1,paid credits by hour,,hour 2: 1 ticket,4
1,paid credits by hour,,hour 2: 50p,-1
1,paid credits,,'1 ticket,4
1,paid credits,,'50p,2
1,paid credits,,'£1,2
1,takings,,£,3.00
1,takings by hour,,hour 1: £,3.50
1,takings by hour,,hour 2: £,-0.50
1,cabinet,,BCDF-GHJK,9
"""
"""The rows of money as version 2.0.0 writes them."""
AMOUNTS = ["£1", "50p", "1,50 €", "€2", "50¢", "50c", "¥100", "₹20", "20 Kč", "5 zł", "0.50", "$1"]
OTHER_PRICES = ["1 ticket", "3 for £1", "1 Märke", "1 билет", "1 券", "1 ★", "1 d’été"]
ENCODINGS = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp437", "cp932", "gbk", "latin-1", "ascii"]


def exported(paid, *more, cabinet="BCDF-GHJK"):
    """Return the text of an export that has this number of credits at each price."""
    rows = [Row(csv_names.PAID_BY_HOUR, "", f"hour 1: {price}", paid[price]) for price in paid]
    events = [EventFigures([*rows, *more], {})]
    return csv_file.write(Report("", events, None, {cabinet: Revision()}))


@pytest.fixture(scope="module")
def merged(tmp_path_factory):
    """Return a function that merges texts as the files `hall.csv` and `yard.csv`."""
    folder = tmp_path_factory.mktemp("exports")

    def run(*texts):
        paths = [folder / name for name in ("hall.csv", "yard.csv")[: len(texts)]]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return merge(paths, ()).events[-1]

    return run


def changed(old, new):
    assert old in RELEASED
    return RELEASED.replace(old, new)


@pytest.mark.parametrize(
    "text",
    [
        RELEASED,
        changed("3.00", "3"),
        changed("3.50", '"3,5"'),
        changed("3.50", "£3.50"),
        changed("3.50", "Mrz 50"),
        changed("'£1", "£1.00"),
        changed("paid credits", "Paid credits").replace("takings", "Takings"),
        changed("1,takings,,£,3.00\n", ""),
    ],
)
def test_a_change_that_leaves_the_takings_certain_makes_no_difference(merged, text):
    assert (merged(text).takings, merged(text).paid["1 ticket"]) == ("£3.00", 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed("£", "¬£"), "line 2 has '¬£'.* UTF-8"),
        (changed("£", "Â£"), "line 2 has 'Â£'.* UTF-8"),
        (changed("£", "\ufffd"), "line 2 .* UTF-8"),
        ("ï»¿" + RELEASED, "line 1 .* UTF-8"),
        (changed("£", "?"), r"line 9 has '3.00' as the takings for '\?', but .* none"),
        (changed("£", ""), "line 9 .* come to 2"),
        (changed("hour 1: £1,2", "hour 1: £1,20"), "line 8 .* come to 20"),
        (changed("hour 1: £1,2", "hour 1: £2,2"), "takings for '£', .* come to 5.00"),
        (changed("1,paid credits by hour,,hour 1: 50p,3\n", ""), "paid credits for '50p'"),
        (RELEASED + "1,paid credits by hour,,hour 1: £1,2\n", "come to 4"),
        (changed("1,paid credits by hour,,hour 1: £", "2,paid credits by hour,,hour 1: £"), "1.00"),
        (changed("3.00", "30"), "line 9 has '30' .* come to 3.00"),
    ],
)
def test_damaged_money_is_refused_by_name_and_line(merged, text, cause):
    with pytest.raises(RecordsError, match=rf"yard\.csv cannot be merged: .*{cause}"):
        merged(exported({"£1": 1}, cabinet="ZZZZ-ZZZZ"), text)


@given(st.dictionaries(st.sampled_from(AMOUNTS + OTHER_PRICES), st.integers(-3, 900), min_size=1))
def test_any_prices_merge_as_they_were_exported_and_their_merge_does_too(merged, paid):
    first = merged(exported(paid))
    assert dict(first.paid) == paid
    again = csv_file.write(Report("", [first], None, {"BCDF-GHJK": Revision()}))
    assert merged(again).takings == first.takings


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_no_wrong_encoding_changes_the_takings_in_silence(merged, encoding):
    def takings(text):
        try:
            return merged(text).takings
        except RecordsError as error:
            return "refused" if "hall.csv" in str(error) else error

    for price in AMOUNTS:
        text = exported({price: 3})
        opened_so = text.encode().decode(encoding, "replace")
        saved_so = text.encode(encoding, "replace").decode(encoding)
        assert {takings(opened_so), takings(saved_so)} <= {merged(text).takings, "refused"}


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("name", ["Bär", "Éclair", "Fußball", "Ted’s bear", "€1 coin"])
def test_a_garbled_name_is_refused_and_not_counted_as_another_prize(merged, name, encoding):
    text = exported({"1 ticket": 1}, Row(csv_names.PRIZES_GIVEN, "", name, 2))
    assert merged(text).counts(csv_names.PRIZES_GIVEN) == {name: 2}
    with pytest.raises(RecordsError, match=r"hall\.csv .* UTF-8"):
        merged(text.encode().decode(encoding))


def test_equally_new_exports_of_a_cabinet_with_different_money_are_both_named(merged):
    with pytest.raises(RecordsError, match=r"(hall|yard)\.csv and .*(hall|yard)\.csv .* differ"):
        merged(exported({"£1": 2}), exported({"£1": 5}))


def test_cents_that_the_other_cabinets_would_make_another_currency_are_named(merged, caplog):
    merged(exported({"50c": 2, "$1": 1}), exported({"€1": 5}, cabinet="ZZZZ-ZZZZ"))
    assert "hall.csv: its price 50c is not counted in $" in caplog.text


@pytest.mark.parametrize(("small", "item", "value"), [("50 Rp.", "Rp", 150), ("50 ct.", "", 1.5)])
def test_an_export_that_kept_small_change_apart_from_francs_is_merged(merged, small, item, value):
    text = f"""\
event,measure,game,item,value
1,paid credits by hour,,hour 1: {small},3
1,paid credits by hour,,hour 1: CHF 2,1
1,takings,,CHF,2
1,takings,,{item},{value}
1,takings by hour,,hour 1: CHF,2
1,cabinet,,BCDF-GHJK,9
"""
    assert merged(text).takings == "CHF 3.50"


def test_an_export_that_did_not_count_rappen_is_merged(merged):
    text = """\
event,measure,game,item,value
1,paid credits by hour,,hour 1: 50 Rappen,3
1,paid credits by hour,,hour 1: CHF 2,1
1,takings,,CHF,2
1,cabinet,,BCDF-GHJK,9
"""
    assert merged(text).takings == "CHF 3.50"
