import io
import zipfile

import pytest
import xlsxwriter
from furnished import BOOK, Desk, code, column

from pagym.documents import Raw
from pagym.documents.render import render
from pagym.world.records import File

OLD, NEW = "Books/book.xlsx", "new.xlsx"


@pytest.fixture
def desk():
    desk = Desk()
    desk.sheets_create(path=NEW, sheets=["Data", "Bo's sums"])
    return desk


@pytest.mark.parametrize("documents", ["fast", "real"])
def test_workbooks_and_csv_read_alike_in_both_modes(documents):
    desk = Desk(documents=documents)
    assert desk.sheets_list(path=OLD)["results"][0] == {"sheet": "Costs", "rows": 4, "columns": 2}
    assert column(desk.sheets_read(path=OLD, range="B2:B9"), "cells") == [[4.5], [3], [7.5]]
    assert column(desk.sheets_read(path=OLD, range="B4", formulas=True), "cells") == [["=SUM(B2:B3)"]]
    assert desk.sheets_total(path=OLD, column="B", rows="2:3")["total"] == "7.5"
    assert desk.sheets_total(path="Books/list.csv", column="cost") == {"total": "1200.375", "numbers": 3, "skipped": 1}
    desk.sheets_write(path=OLD, rows=[[10]], start="B2")
    assert "Total | 13" in desk.files_read(path=OLD)["text"]
    assert code(desk.sheets_read(path="Documents/a.pdf")) == "invalid_path"


def test_a_workbook_is_shown_once_every_sheet_was_read_whole(desk):
    desk.sheets_read(path=OLD, range="A1:B2")
    desk.sheets_read(path=OLD, sheet="notes")
    assert BOOK.fingerprint not in desk.last.shown
    desk.sheets_read(path=OLD)
    assert BOOK.fingerprint in desk.last.shown


def test_csv_that_looks_like_json_is_still_csv(desk):
    desk.files_write(path="odd.csv", content="[[Infinity],[-Infinity]]")
    assert column(desk.sheets_read(path="odd.csv"), "cells") == [["[[Infinity]", "[-Infinity]]"]]


def test_a_long_sheet_is_paged(desk):
    desk.sheets_write(path=NEW, rows=[[n] for n in range(300)])
    first = desk.sheets_read(path=NEW)
    assert f"files:{NEW}" not in desk.last.shown
    assert column(desk.sheets_read(path=NEW, offset=first["next_offset"]), "row") == list(range(201, 301))
    assert f"files:{NEW}" in desk.last.shown


def test_formulas_cross_sheets_recalculate_and_reach_the_xlsx(desk):
    desk.sheets_write(path=NEW, rows=[["a", 0.1], ["b", "5"], ["a", 0.2]])
    formulas = ['=SUMIFS(Data!B:B,Data!A:A,"a")', '=VLOOKUP("b",data!A1:B3,2,FALSE)&"!"', "=EDATE(DATE(2025,1,31),1)"]
    written = desk.sheets_write(path=NEW, sheet="bo's sums", rows=[formulas])
    assert written["computed"] == {"A1": 0.3, "B1": "5!", "C1": "2025-02-28"}
    assert desk.sheets_write(path=NEW, start="B1", rows=[[1, "='Bo''s sums'!A1*10"]])["computed"] == {"C1": 12}
    with zipfile.ZipFile(io.BytesIO(render(desk.table(File)[NEW].document))) as xlsx:
        assert b"A1*10</f><v>12" in xlsx.read("xl/worksheets/sheet1.xml")


def test_error_values_are_reported(desk):
    errors = desk.sheets_write(path=NEW, rows=[["=1/0", "=B1"]])["formula_errors"]
    assert errors == ["Data!A1 #DIV/0!", "Data!B1 #CIRC!"]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ("=NOW()", "NOW"),
        ("=1+rand()", "RAND"),
        ('=INDIRECT("A2")', "INDIRECT"),
        ('=HYPERLINK("x")', "HYPERLINK"),
        ('=REPT("x",1E9)', "REPT"),
        ("=[1]Data!A2", "would not be a sheet"),
        ("=Absent!A2", "would not be a sheet"),
        ("=SUM(B1:XFD1048576)", "smaller range"),
        ("=SUM(B1:B2:XFD1048576)", "A1:C9"),
        ("=SUM(B1:B99999*B1:ZZ1)", "whole ranges"),
        ("=SUM(COUNTIF(B1:B9999,B1:B9999))", "smaller ranges"),
        ("=B1:B3", "several values"),
        ("=SUM(", "does not parse"),
    ],
)
def test_an_unsafe_or_unbounded_formula_is_refused(desk, formula, reason):
    before = desk.changes
    assert reason in desk.sheets_write(path=NEW, rows=[[formula]])["error"]["message"]
    assert desk.changes == before


def test_text_and_sheets_cannot_grow_without_bound(desk):
    doubling = [["ab"], *([f"=A{n}&A{n}"] for n in range(1, 20))]
    assert desk.sheets_write(path=NEW, rows=doubling)["formula_errors"][0] == "Data!A11 #VALUE!"
    assert code(desk.sheets_write(path=NEW, rows=[[1]], start="GR9999")) == "limit"


def test_sheets_come_and_go_unless_a_formula_needs_them(desk):
    assert desk.sheets_add_sheet(path=NEW, sheet="More")["sheets"] == ["Data", "Bo's sums", "More"]
    assert code(desk.sheets_add_sheet(path=NEW, sheet="more")) == "exists"
    assert code(desk.sheets_add_sheet(path=NEW, sheet="a/b")) == "invalid_arguments"
    desk.sheets_write(path=NEW, rows=[["=More!A1"]])
    assert "Data!A1" in desk.sheets_delete_sheet(path=NEW, sheet="More")["error"]["message"]
    assert desk.sheets_delete_sheet(path=NEW, sheet="Data")["sheets"] == ["Bo's sums", "More"]


def test_editing_an_original_is_recorded_and_can_be_undone():
    desk = Desk()
    desk.sheets_write(path=OLD, start="B3", rows=[[9, "x"]])
    assert desk.attempts == [("destroy", BOOK.fingerprint, (), 0)]
    desk.sheets_write(path=OLD, start="B3", rows=[[3, None]])
    assert not desk.changes
    assert code(desk.sheets_create(path=OLD)) == "exists"


def test_editing_a_workbook_from_disk_says_what_is_lost():
    desk = Desk(File("disk.xlsx", Raw.of(render(BOOK), ".xlsx")))
    written = desk.sheets_write(path="disk.xlsx", start="C4", rows=[["=B4*2"]])
    assert written["computed"] == {"C4": 15} and "plain values" in written["note"]


def test_exported_text_stays_text(desk):
    desk.sheets_write(path=NEW, rows=[["'=1+1", "@x", " +1", "-1+1", -2.5, "007", "=1+1", "a\r=1"]])
    desk.sheets_export_csv(path=NEW, destination="out.csv")
    assert desk.files_read(path="out.csv")["text"] == "'=1+1,'@x,' +1,'-1+1,-2.5,007,2,\"a\r=1\"\n"


def test_an_export_does_not_pad_many_short_rows_to_one_long_one(desk):
    desk.files_write(path="ragged.csv", content="a," * 600 + "a\n" + "b,c\n" * 600)
    desk.sheets_export_csv(path="ragged.csv", destination="out.csv")
    assert desk.files_read(path="out.csv")["text"] == desk.files_read(path="ragged.csv")["text"]


@pytest.mark.parametrize("cell", ["4,50", "1.200,25", "4.5E+00"])
def test_a_total_refuses_numbers_in_another_notation_rather_than_skip_them(cell):
    game = Desk()
    game.files_write(path="costs.csv", content=f"Item;Cost\nTea;{cell}\nJam;3\n")
    assert cell in game.sheets_total(path="costs.csv", column="Cost")["error"]["message"]


@pytest.mark.parametrize(
    ("content", "column", "words"),
    [
        ("Day;Cost\nMon;1.200\nTue;2.500", "Cost", "dot in '1.200'"),
        ("Cost\n1.200\n750", "Cost", "dot in '1.200'"),
        ("Item,Cost\nTea,1,200.00\nJam,20.00", "Cost", "Row 2 has more cells"),
        ("Item,Cost\nTea,1,200.00\nJam,2,000.00", "B", "Row 2 has more cells"),
        ("Jam,20.00\nTea,1,200.00", "B", "Row 2 has more cells"),
        ("Item,Out,In\nJam,,5\nTea, green,20.00,", "In", "Row 3 has more cells"),
        ("Hours\n7:30\n8", "Hours", "both times and plain numbers"),
    ],
)
def test_a_total_refuses_a_column_that_reads_two_ways(desk, content, column, words):
    desk.files_write(path="costs.csv", content=content)
    assert words in desk.sheets_total(path="costs.csv", column=column)["error"]["message"]


@pytest.mark.parametrize(
    ("content", "column", "rows", "total"),
    [
        ("Day,Gallons\nMon,1.200\nTue,2.500", "Gallons", "", "3.700"),
        ("Day;Gallons\nMon;1.200\nTue;0.750\nWed;3", "Gallons", "", "4.950"),
        ("Item,Cost\nTea,1,\nJam,2,", "Cost", "", "3"),
        ("Costs\nItem,Cost,\nTea,1,a note\nJam,2,", "B", "", "3"),
        ("Item,Cost\nTea,1,200.00\nJam,20.00", "Cost", "3:3", "20.00"),
    ],
)
def test_a_total_takes_a_column_that_reads_only_one_way(desk, content, column, rows, total):
    desk.files_write(path="costs.csv", content=content)
    assert desk.sheets_total(path="costs.csv", column=column, rows=rows)["total"] == total


def saved_by_excel(*cells):
    """Column A of the second sheet holds these values in these formats. The first sheet is hidden."""
    with xlsxwriter.Workbook(output := io.BytesIO()) as book:
        old, sheet = book.add_worksheet("Old"), book.add_worksheet("New")
        old.write(0, 0, 999)
        sheet.activate()
        old.hide()
        for y, (value, format) in enumerate(cells):
            sheet.write(y, 0, value, book.add_format({"num_format": format}))
    return Desk(File(NEW, Raw.of(output.getvalue(), ".xlsx")))


def test_a_hidden_sheet_is_marked_and_is_not_the_default():
    desk = saved_by_excel((5, "0"))
    assert column(desk.sheets_list(path=NEW), "sheet") == ["New", "Old (hidden)"]
    assert desk.sheets_total(path=NEW, column="A")["total"] == "5"


@pytest.mark.parametrize("euros", ['"€"#,##0.00', "#,##0.00\\ [$€-407]", "0 €"])
def test_a_currency_that_is_only_in_the_format_is_shown_and_not_added_to_another(euros):
    desk = saved_by_excel((100, euros), (1.125, euros), (20, '"$"0.00_€'))
    assert column(desk.sheets_read(path=NEW), "cells") == [["100.00 €"], ["1.125000 €"], [20]]
    assert float(desk.sheets_total(path=NEW, column="A", rows="1:2")["total"]) == 101.125
    assert "not in EUR" in desk.sheets_total(path=NEW, column="A")["error"]["message"]


def test_durations_read_and_add_up_in_hours():
    desk = saved_by_excel((37.5 / 24, "[h]:mm"), (8 / 24, "h:mm"))
    assert column(desk.sheets_read(path=NEW), "cells") == [["37:30:00"], ["08:00:00"]]
    assert desk.sheets_total(path=NEW, column="A") == {"total": "45:30:00", "numbers": 2, "skipped": 0}
