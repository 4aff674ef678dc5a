"""Reading `guests.csv` as spreadsheets save it."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.contest.ids import card_id, guest_id
from kiosk.operator import card_cells, guest_csv, guest_list
from kiosk.operator.card_cells import BadCard, card_number

PLAIN = "name,card\nLucky Duck,0012345678\nTop Hat,\nBoxcars,87654321\n"
EXPECTED = [("Lucky Duck", card_id("12345678")), ("Top Hat", ""), ("Boxcars", card_id("87654321"))]


def read(text, font=None):
    return guest_list.read(text if isinstance(text, bytes) else text.encode(), font)


def listed(found):
    return [(each.name, each.card) for each in found.guests]


def problems(found):
    return [(each.line, each.name, each.reason) for each in found.problems]


SAVED = {
    "plain": PLAIN,
    "BOM and CRLF": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "an old Mac": PLAIN.replace("\n", "\r"),
    "semicolons": PLAIN.replace(",", ";"),
    "sep": "sep=;\r\n" + PLAIN.replace(",", ";"),
    "an unusual sep": '"sep=^"\n' + PLAIN.replace(",", "^"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "a title and blank rows": "Casino night,\n,\n\n" + PLAIN.replace("\n", "\n,\n\n"),
    "spaces": PLAIN.replace(",", " , ").replace("Lucky ", " Lucky\xa0 "),
    "two lists pasted together": PLAIN + "Name,Card\nLucky Duck,12345678",
    "other columns": (
        'Table;CARD NUMBER;Notes; Name \n1;12.345.678;"vegan;\nlate";"Lucky Duck"\n'
        "2;;;Top Hat\n3;87654321,0;;Boxcars;;\n;;3 guests;\n"
    ),
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_every_way_of_saving_gives_the_same_list(saved):
    found = read(saved)
    assert (listed(found), found.problems) == (EXPECTED, ())
    assert found.digest == read(PLAIN).digest
    assert found.guests[0].id == guest_id("lucky duck")


@pytest.mark.parametrize(
    "cell",
    [
        "0012345678", '="0012345678"', "'0012345678", "12345678.0", "12345678,00", "12,345,678",
        "12.345.678", "12\u202f345\u202f678", "12’345’678", "1,23,45,678", "12,345,678.00",
        "0012 3456 78", "1234-5678", "1.2345678E+07", "1,234567800e7",
    ],
)  # fmt: skip
def test_a_card_is_recovered_from_its_cell(cell):
    assert card_number(cell).lstrip("0") == "12345678"


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("1.23457E+11", card_cells.SHORTENED),
        ("1,23457E+11", card_cells.SHORTENED),
        ("1E+17", card_cells.SHORTENED),
        ("1234567890123450000", card_cells.ROUNDED),
        ("1,234,567,890,123,450", card_cells.ROUNDED),
        ("04A2F3", card_cells.NOT_A_NUMBER),
        ("1234.5", card_cells.NOT_A_NUMBER),
        ("########", card_cells.NOT_A_NUMBER),
        ("0", card_cells.NOT_A_NUMBER),
    ],
)
def test_a_ruined_card_is_refused(cell, reason):
    with pytest.raises(BadCard) as refusal:
        card_number(cell)
    assert str(refusal.value) == reason


@pytest.mark.parametrize("cell", ["12345678 90123450", "'1234567890123450", '="1234567890123450"'])
def test_a_long_number_that_was_kept_as_text_may_end_in_zero(cell):
    assert card_number(cell) == "1234567890123450"


def test_each_bad_row_is_named_without_its_card_and_the_rest_load():
    found = read(
        "name,card\nAce,55501111\nBoxcars,5.55022E+11\nTop Hat,55501111\nACE,55503333\n"
        ',55504444\n55505555,Snake Eyes\nHigh Roller,55,506,666\n"Croupier,55507777\n'
        f'CafÃ© Noir,\n??? Duck,\n{"Long " * 9},55508888\n"Lucky" Duck,55509999\n'
    )
    assert problems(found) == [
        (3, "Boxcars", card_cells.SHORTENED),
        (4, "Top Hat", guest_csv.SAME_CARD),
        (5, "ACE", guest_csv.SAME_NAME),
        (6, "", guest_csv.NO_NAME),
        (7, "", guest_csv.CARD_AS_NAME),
        (8, "High Roller", guest_csv.NO_COLUMN),
        (9, "", guest_csv.OPEN_QUOTE),
        (10, "CafÃ© Noir", guest_csv.GARBLED),
        (11, "??? Duck", guest_csv.GARBLED),
        (12, "Long " * 7 + "Long…", guest_csv.LONG_NAME),
    ]
    assert listed(found) == [
        ("Ace", card_id("55501111")),
        ("Boxcars", ""),
        ("Top Hat", ""),
        ("Lucky Duck", card_id("55509999")),
    ]
    assert found.problems[1].text() == (
        "guests.csv line 4: Top Hat: Loaded without a card: Ace, on line 2, has the same one."
    )
    assert not any("55" in each.text() for each in found.problems)


def test_a_card_is_never_taken_for_part_of_a_name():
    found = read("name,card\nAce;55501111\nBoxcars\n")
    assert (listed(found), problems(found)) == (
        [("Boxcars", "")],
        [(2, "Ace;…", guest_csv.CARD_AS_NAME)],
    )


def test_cards_without_a_heading_are_pointed_out():
    found = read("name,\nAce,55501111\n")
    assert (listed(found), problems(found)) == ([("Ace", "")], [(1, "", guest_csv.NO_CARD_HEADING)])


def test_one_column_from_a_spreadsheet_that_uses_semicolons_may_have_commas():
    assert listed(read("name\nDuck, Lucky\nAce\n")) == [("Duck, Lucky", ""), ("Ace", "")]


def test_plain_csv_from_windows_is_read_and_the_guess_is_stated():
    found = read("name;card\r\nAce;1\r\nCafé Noir;2\r\nDé Pipé;3\r\n".encode("cp1252"))
    assert [each.name for each in found.guests] == ["Ace", "Café Noir", "Dé Pipé"]
    assert problems(found) == [(3, "Café Noir", guest_csv.WESTERN)]


def test_a_name_that_cannot_be_drawn_is_named_and_still_loaded():
    found = read("name\nCafé Noir\n幸運\n", font="")
    assert (len(found.guests), problems(found)) == (2, [(3, "幸運", guest_list.UNDRAWABLE)])
    assert "U+5E78" in found.problems[0].text()


REFUSED = {
    guest_csv.NO_HEADING: b"Ace,55501111\nBoxcars,55502222\n",
    guest_csv.TWO_HEADINGS: b"name,card,Name\nAce,1,Boxcars\n",
    guest_csv.NO_GUESTS: b"name,card\n,\n",
    guest_csv.WORKBOOK: b"PK\x03\x04\x14\x00",
    guest_csv.UNKNOWN_ENCODING: PLAIN.encode("utf-16-le"),
    guest_csv.TOO_BIG: b"name\n" + b"Ace\n" * (guest_csv.MOST_GUESTS + 1),
}


@pytest.mark.parametrize("reason", REFUSED, ids=lambda reason: reason[:20])
def test_a_file_that_cannot_be_used_says_why(reason):
    found = read(REFUSED[reason])
    assert (found.guests, [each.reason for each in found.problems]) == ((), [reason])


def test_a_quote_that_is_closed_far_below_does_not_swallow_the_rows_between():
    found = read('name\n"Ace\n' + "".join(f"Guest {at}\n" for at in range(120)) + 'Boxcars"\n')
    assert (len(found.guests), problems(found)) == (121, [(2, "", guest_csv.OPEN_QUOTE)])


def test_a_huge_file_is_refused(tmp_path):
    with (tmp_path / "guests.csv").open("wb") as file:
        file.truncate(50 * guest_csv.LARGEST_FILE)
    assert "at most 5000 guests, in 2 MB" in guest_list.find(tmp_path).problems[0].text()


@pytest.mark.parametrize(
    ("name", "cure"), [("Guests.xlsx", "Save it as CSV"), ("guests.csv.txt", "Rename it")]
)
def test_a_file_with_the_wrong_ending_is_pointed_out_until_there_is_a_list(tmp_path, name, cure):
    (tmp_path / name).write_text(PLAIN)
    [problem] = guest_list.find(tmp_path).problems
    assert f"{name} is not read. {cure}" in problem.text()
    (tmp_path / "GUESTS.CSV").write_text(PLAIN)
    assert guest_list.find(tmp_path) == read(PLAIN)


NAMES = st.text("aé幸 ,;\"'=<-", min_size=1, max_size=12).map(lambda it: " ".join(f"{it}x".split()))


@settings(max_examples=40)
@given(st.lists(NAMES, min_size=1, max_size=5, unique_by=guest_id), st.sampled_from(",;\t"))
def test_whatever_a_csv_writer_writes_is_read_back(names, separator):
    rows = [(name, str(1000 + at)) for at, name in enumerate(names)]
    csv.writer(out := io.StringIO(), delimiter=separator).writerows([("name", "card"), *rows])
    assert listed(read(out.getvalue())) == [(name, card_id(card)) for name, card in rows]


@settings(max_examples=40)
@given(st.binary(max_size=30) | st.text('a1,;"\r\n\0=', max_size=30).map(str.encode))
def test_any_bytes_give_guests_or_a_message(rest):
    found = read(b"name,card\nAce\n" + rest)
    assert found.guests or found.problems[0].text()


@pytest.mark.parametrize("label", ["Total", "TOTAL:", "Grand Total", "Total: 3", "Summe"])
def test_a_row_of_totals_is_not_a_guest(label):
    found = read(f"{PLAIN}Total Eclipse,\n{label},3\n")
    assert listed(found) == [*EXPECTED, ("Total Eclipse", "")]
    assert problems(found) == [(6, label, guest_csv.TOTAL)]
