import pytest

from pagym.documents.grids import grids
from pagym.documents.model import Broken, Heading, Page, Raw, Sheet, Table, Text, Workbook, opened

ROWS = (("File", "Amount"), ("w2_a_b.pdf", "1,200.50"), ("***-**-1234", "7"))


@pytest.mark.parametrize(
    "text",
    [
        'File,Amount\nw2_a_b.pdf,"1,200.50"\n***-**-1234,7\n',
        '\ufeffFile, Amount\r\nw2_a_b.pdf, "1,200.50"\r\n***-**-1234, 7',
        "File;Amount\nw2_a_b.pdf;1,200.50\n***-**-1234;7",
        "File\tAmount\nw2_a_b.pdf\t1,200.50\n***-**-1234\t7",
        "sep=^\nFile^Amount\nw2_a_b.pdf^1,200.50\n***-**-1234^7",
        "Hi, all\n| **File** | Amount |\n|:--|--:|\n| **`w2_a_b.pdf`** | **1,200.50** |\n| ***-**-1234 | 7 |\nBye",
        "File | Amount\n--- | ---\nw2\\_a\\_b.pdf | 1,200.50\n***-**-1234 | 7",
        "File | Amount\nw2_a_b.pdf | 1,200.50\n***-**-1234 | 7",
        'Here:\n```csv\nFile,Amount\nw2_a_b.pdf,"1,200.50"\n***-**-1234,7\n```',
        '[{"File": "w2_a_b.pdf", "Amount": "1,200.50"}, {"Amount": "7", "File": "***-**-1234"}]',
    ],
)
def test_one_table_reads_the_same_however_it_is_written(text):
    assert [sheet.rows for sheet in grids(Text(text))] == [ROWS]


def test_title_rows_and_blank_rows_stay_and_do_not_pick_the_delimiter():
    (sheet,) = grids(Raw.of(b"Costs, 2025\nSmith, Jo\n\nItem;Cost\nTea;1,50\nJam;2,00\n", ".csv"))
    assert sheet.rows == (("Costs, 2025",), ("Smith, Jo",), (), ("Item", "Cost"), ("Tea", "1,50"), ("Jam", "2,00"))


def test_other_delimiters_inside_cells_do_not_split_them():
    (sheet,) = grids(Text("Item,Note\nTea,a; b | c\nJam,d; e | f"))
    assert sheet.rows[1] == ("Tea", "a; b | c")


def test_an_unclosed_quote_loses_no_rows():
    assert grids(Text('a,b\n"x,1\ny,2'))[0].rows == (("a", "b"), ('"x', "1"), ("y", "2"))


def test_markdown_tables_are_named_after_their_headings():
    text = "## Found\nSome prose.\n\n|a|b|\n|-|-|\n|x \\| y||\n|-|-|\n\n**Missing:**\n\n|c|\n|---|\n|z|"
    assert grids(Text(text)) == [
        Sheet("Found", (("a", "b"), ("x | y", ""), ("-", "-"))),
        Sheet("Missing", (("c",), ("z",))),
    ]


@pytest.mark.parametrize("real", [False, True])
def test_a_page_gives_the_same_rows_in_both_modes(real):
    rows = (("", "Qty", "Cost"), ("Tea", "", "1,000.00"), ("", "2", ""))
    page = Page((Heading("Bill"), Table(rows[0], rows[1:])))
    assert [sheet.rows for sheet in grids(opened(page, real))] == [rows]


def test_workbooks_give_their_sheets_and_unreadable_files_give_none():
    book = Workbook((Sheet("A", ((1, None),)),))
    assert grids(book) == list(book.sheets)
    assert grids(Broken(book)) == grids(Text(" \n")) == []


@pytest.mark.parametrize(
    ("line", "delimiter"),
    [
        ("2026-05-01,bread; jam,7.25", ","),
        ("5/1/2026,bread;jam,-7.25", ","),
        ("Ann,bread; jam", ","),
        ("bread|jam,7.25", ","),
        ("01.05.2026;bread, jam;7,25", ";"),
        ("bread;1.207,25", ";"),
        ("7,5;2,5", ";"),
        ("Lund, Ann;bread", ";"),
        ("Lund, Ann\t1,207.25", "\t"),
    ],
)
def test_a_file_with_no_header_is_not_split_on_what_its_cells_hold(line, delimiter):
    cells = tuple(line.split(delimiter))
    assert grids(Text(f"{line}\n{line}"))[0].rows == (cells, cells)
    assert grids(Text(f"Statement\n\n{line}\n{line}"))[0].rows[2:] == (cells, cells)


def test_a_quoted_cell_does_not_pick_the_delimiter():
    assert grids(Text('"Ann","bread;jam"\n"Bo","tea;milk"'))[0].rows[0] == ("Ann", "bread;jam")


def test_a_title_with_a_comma_does_not_split_decimal_commas():
    assert grids(Text("Costs, 2025\nTea;1,50\nJam;2,00"))[0].rows == (
        ("Costs, 2025",),
        ("Tea", "1,50"),
        ("Jam", "2,00"),
    )
