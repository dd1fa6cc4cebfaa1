import io
import json
import pickle
import zipfile

import pytest
from furnished import Desk, code, column

from pagym.apps.sheets.operations import Operations
from pagym.codec import from_data, to_data
from pagym.documents import Document, Sheet, Workbook
from pagym.documents.render import render
from pagym.world.records import File

BOOK = "books.xlsx"
ROWS = (
    ("2025-04-07", 0.1, "$2,000.00", "Rent", "0042"),
    ("May 12, 2025", 0.2, "(15.50)", "fuel*", 42),
    ("6/30/2025", "=B1+B2", "4.25-", "rent", "4000123412341234567"),
    ("2025-06-02 09:30", 0.3, "+.75", None, "4000123412341234568"),
)
RESULTS = {
    "B3=B4": "TRUE",
    "B3<>B4": "FALSE",
    "B3>B4": "FALSE",
    "B1+B2-B4": 0,
    "SUM(5000000.1,B2,-5000000.3)": 0,
    "7000000.1-7000000=B1": "TRUE",
    "10/3-3.333333333333": 0,
    "10/3*3": 10,
    "1E-10+1E-10": 2e-10,
    'B3&""': "0.3",
    "COUNTIF(B1:B4,0.3)": 2,
    'COUNTIF(B1:B4,">"&B4)': 0,
    "SUMPRODUCT(--(B1:B4=B4))": 2,
    "MATCH(B1+B2,B4:B4,0)": 1,
    "ROUND(3.5-2.495,2)": 1.01,
    "INT(1.15*100)": 115,
    "MOD(0.7,0.1)": 0,
    "FLOOR(0.7,0.1)": 0.7,
    "CEILING(2.1,0.3)": 2.1,
    "MROUND(1.005,0.01)": 1.01,
    "SUM(C1:C4)": 1981,
    "MIN(C1:C4)": -15.5,
    "C1>C4": "TRUE",
    'COUNTIF(C1:C4,">$1,000")': 1,
    'SUMIF(C1:C4,"<0")': -19.75,
    'VALUE("(1,200.50)")': -1200.5,
    '"Paid "&C1': "Paid $2,000.00",
    '200*"7.5%"': 15,
    'SUMIFS(B1:B4,A1:A4,">=2025-05-01",A1:A4,"<"&A3)': 0.5,
    'COUNTIF(A1:A4,"2025-06*")': 2,
    'COUNTIF(TEXT(A1:A4,"m/d/yyyy"),">2025-06-01")': 2,
    "A1>DATE(2025,5,1)": "FALSE",
    'A2="2025-05-12"': "TRUE",
    'VLOOKUP("5/12/2025",A1:C4,3,FALSE)': -15.5,
    "A2-A1": 35,
    "A1+30": "2025-05-07",
    "MAX(A1:A4)": "2025-06-30",
    "INDEX(A1:C4,4,1)": "2025-06-02 09:30:00",
    "IF(B1>0,EOMONTH(A1,0)+1)": "2025-05-01",
    "LEFT(A2,7)": "2025-05",
    '("5:15 PM"-"12:45")*24': 4.5,
    '("37:30"+"8:00:00"+"-0:15")*24': 45.25,
    'COUNTIF(A1:A4,">12MAY2025")': 2,
    'TEXT(-1234.5,"$#,##0.00;($#,##0.00)")': "($1,234.50)",
    "SUMPRODUCT((MONTH(A1:A4)=6)*C1:C4)": -3.5,
    'SUMPRODUCT(--(TEXT(A1:A4,"yyyy-mm")="2025-06"))': 2,
    'SUMPRODUCT(--ISNUMBER(SEARCH("e?t",D1:D4)))': 2,
    'SUM(SUMIF(D1:D4,{"rent","fuel~*"},B1:B4))': 0.6,
    "SUMPRODUCT(ABS(C1:C4))": 2020.5,
    "SUM(E1:E4)": 42,
    'COUNTIF(E1:E4,"0042")': 1,
    "COUNTIF(E1:E4,42)": 1,
    "COUNTIF(E1:E4,E3)": 1,
    'COUNTIF(D1:D4,"<>r*")': 2,
    'COUNTIF(D1:D4,"")': 1,
    'AVERAGEIF(D1:D4,"tax",B1:B4)': "#DIV/0!",
    "XLOOKUP(0.2,B1:B4,C1:D4)": "#VALUE!",
    "+".join(["B1"] * 90): 9,
}


def written(*rows):
    desk = Desk()
    desk.sheets_create(path=BOOK)
    return desk, desk.sheets_write(path=BOOK, rows=[list(row) for row in rows])


def results(desk, *formulas):
    result = desk.sheets_write(path=BOOK, start="K1", rows=[[f"={formula}"] for formula in formulas])
    assert "error" not in result, result
    values = column(desk.sheets_read(path=BOOK, range=f"K1:K{len(formulas)}"), "cells")
    return [cells[0] for cells in values], " ".join(result.get("warnings", ()))


def total(*amounts):
    desk = Desk()
    desk.files_write(path="bank.csv", content="Day,Amount\n" + "".join(f'1,"{amount}"\n' for amount in amounts))
    return desk.sheets_total(path="bank.csv", column="Amount")


def test_formulas_give_what_a_spreadsheet_shows():
    values, _ = results(written(*ROWS)[0], *RESULTS)
    assert dict(zip(RESULTS, values, strict=True)) == RESULTS


def test_text_in_a_workbook_of_the_users_counts_as_if_it_were_typed():
    desk = Desk(File(BOOK, Workbook((Sheet("Old", (("Jan 9, 2025", "1,000.10"), ("2025-02-01", "20.20"))),))))
    assert results(desk, "SUM(B:B)", 'SUMIF(A:A,">2025-01-31",B:B)')[0] == [1020.3, 20.2]


def test_a_cell_keeps_the_text_that_was_typed():
    desk, _ = written(ROWS[1], ["'45", "'$5"])
    assert column(desk.sheets_read(path=BOOK), "cells") == [list(ROWS[1]), ["45", "$5"]]
    document = desk.table(File)[BOOK].document
    assert from_data(Document, json.loads(json.dumps(to_data(document)))) == document
    with zipfile.ZipFile(io.BytesIO(render(document))) as xlsx:
        assert xlsx.read("xl/worksheets/sheet1.xml").count(b't="s"') == 5


def test_an_apostrophe_keeps_text_out_of_sums_and_says_so():
    desk, _ = written(["'45"], ["'2025-01-02"], [5])
    desk = Desk(pickle.loads(pickle.dumps(desk.table(File)[BOOK])))
    values, warnings = results(desk, "SUM(A1:A3)", "ISTEXT(A2)", 'MATCH("45",A1:A2,0)', "COUNTIF(A1:A3,A1)")
    assert values == [5, "TRUE", 1, 1] and "'45' is text" in warnings


@pytest.mark.parametrize(
    ("other", "month", "warning"),
    [("Day", 3, "read as 2025-03-04"), ("03/25/2025", 3, ""), ("25/03/2025", 4, "")],
)
def test_a_date_that_reads_two_ways_follows_its_column_or_draws_a_warning(other, month, warning):
    values, warnings = results(written([other], ["03/04/2025"])[0], "MONTH(A2)")
    assert values == [month] and warning in warnings and bool(warning) == bool(warnings)


def test_a_date_with_dots_is_read_day_first_with_a_warning():
    values, warnings = results(written(["03.04.2025"])[0], "A1")
    assert values == ["2025-04-03"] and "other way round" in warnings


@pytest.mark.parametrize("unclear", ["03/04/2025", "March 4", "2025-02-30"])
def test_a_date_that_cannot_be_settled_fails_the_formulas_that_need_it(unclear):
    desk, _ = written(["03/25/2025"], ["25/03/2025"], [unclear])
    values, warnings = results(desk, 'COUNTIF(A1:A3,">2025-01-01")', "MAX(A1:A3)", "A3>A1", "A3-A1", "MONTH(A3)", "A2")
    assert values == [*["#VALUE!"] * 5, "2025-03-25"] and unclear in warnings


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        (["+100.00", "- $40.00", "5.00-", "$(4.00)", "-.50", "−\u00a00.25", "pending"], 50.25),
        (["€1,000.00", "(20.00) EUR", "+ € 1"], 981),
        (["0012.50".rjust(80), "0.500000000000000", "1\u202f000.00"], 1013),
    ],
)
def test_totals_and_formulas_add_amounts_as_banks_write_them(amounts, expected):
    assert float(total(*amounts)["total"]) == expected
    assert results(written(*([amount] for amount in amounts))[0], "SUM(A:A)") == ([expected], "")


@pytest.mark.parametrize(
    "amount",
    ["40.00 CR", "DR 40", "4,50", "1 234", "€40.00", "$5k", "12.00*", "EUR 1,50 H", "#REF!", "Rs. 40", "zł 40", "1e3"],
)
def test_an_amount_that_cannot_be_added_is_named_and_never_skipped(amount):
    assert amount in total("$100.00", amount)["error"]["message"]
    desk, _ = written(["a", "$100.00"], ["b", amount])
    formulas = ("SUM(B:B)", "AVERAGE(B1:B2)", "B1+B2", "B2>0", 'SUMIF(B:B,">0")', 'SUMIF(A:A,"a",B:B)')
    values, warnings = results(desk, *formulas)
    assert values == [*["#VALUE!"] * 5, 100] and amount in warnings


def test_text_with_a_digit_is_named_when_a_formula_passes_over_it():
    for formula in ("SUM(A1:A3)", 'SUMIF(A1:A3,">0")'):
        values, warnings = results(written(["Cups"], ["1 1/2"], [2])[0], formula)
        assert values == [2] and "'1 1/2' is text" in warnings


@pytest.mark.parametrize("format", ["000-00-0000", "# ?/?", "0.00E+00", "0_);(0)", "[>9]0;0.0"])
def test_a_format_that_the_engine_would_ignore_is_named(format):
    values, warnings = results(written([format])[0], "TEXT(123456789,A1)")
    assert values == ["#VALUE!"] and format in warnings


def test_a_total_refuses_an_error_and_reads_its_own_export():
    desk, _ = written(["-$4.00"], ["+1.50"], ["=1/0"])
    assert "#DIV/0!" in desk.sheets_total(path=BOOK, column="A")["error"]["message"]
    desk.sheets_export_csv(path=BOOK, destination="out.csv")
    assert desk.sheets_total(path="out.csv", column="A", rows="1:2")["total"] == "-2.50"


def test_a_subtotal_leaves_out_other_subtotals():
    _, result = written([1], [2], ["=SUBTOTAL(9,A1:A2)"], [4], ["=SUBTOTAL(109,A1:A4)"])
    assert result["computed"] == {"A3": 3, "A5": 7}


def test_a_date_stays_a_date_down_a_chain_of_formulas():
    desk, _ = written(["=A150"], ["2025-01-01"], *([f"=A{row}+1"] for row in range(2, 150)))
    assert column(desk.sheets_read(path=BOOK), "cells")[::100] == [["2025-05-29"], ["2025-04-10"]]


@pytest.mark.parametrize(
    ("formula", "reason"),
    [
        ('=SUMIFS(A1:A4,B1:B3,">0")', "different sizes"),
        ("=SUM(A1:A4*B1:B3)", "different sizes"),
        ("=IPMT(0.01,2,12,1000,0,1)", "in advance"),
    ],
)
def test_a_formula_that_would_give_a_wrong_value_is_refused(formula, reason):
    assert reason in written([None, None, formula])[1]["error"]["message"]


def test_an_interrupt_is_not_taken_for_an_error_in_a_cell(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Operations, "total", interrupted)
    with pytest.raises(KeyboardInterrupt):
        written(["=SUM(1,2)"])


def test_searching_long_text_with_long_patterns_is_bounded():
    rows = [["=C1", "=MATCH(D1,A:A,0)"] for _ in range(60)]
    rows[0] += ["a" * 2000, "*" + "a?" * 400]
    assert code(written(*rows)[1]) == "limit"
