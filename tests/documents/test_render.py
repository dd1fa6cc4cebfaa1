import hashlib
import io
import os
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from pagym.codec import to_data
from pagym.documents.model import (
    Archive,
    Broken,
    Entry,
    Fields,
    Formula,
    Heading,
    Page,
    Paragraph,
    Raw,
    Sheet,
    Stamp,
    Table,
    Text,
    Workbook,
    opened,
)
from pagym.documents.parse import parse
from pagym.documents.render import mime_type, render, suffix_of
from pagym.documents.styles import drawable

BLOCKS = (
    Heading("Form 1099-INT Interest Income"),
    Stamp("CORRECTED"),
    Fields((("Recipient", "José Iyer"), ("Date", "2025-03-14"), ("Invoice", "INV-20417"), ("Note", ""))),
    Table(("Item", "Qty", "Amount"), (("Iced tea", "2", "$1,204.50"), ("Tip", "", "$3.07"), ("Water", "4", ""))),
    Paragraph("Keep this copy for your records."),
)
BOOK = Workbook(
    (
        Sheet("Costs", ((), (None, "=1+1", "https://example.com", "007"), (3, 0.1 + 0.2, 10**17, Formula("=A3*2", 6)))),
        Sheet("Notes", (("<r>a & b</r>", " padded", Formula('="1"&"2"', "12"), Formula('=""', None), "é\nè"),)),
    )
)
ARCHIVE = Archive((Entry("a/costs.xlsx", BOOK), Entry("form.pdf", Page(BLOCKS)), Entry("n.txt", Text("hi"))))
EVERY_KIND = [Text("é"), Page(BLOCKS), Page(BLOCKS, "scan"), Page(BLOCKS, "png"), BOOK, ARCHIVE]


def read_back(document):
    return parse(render(document), suffix_of(document))


@pytest.mark.parametrize("look", range(7))
def test_a_pdf_of_many_pages_extracts_line_for_line(look):
    rows = tuple(("" if n % 3 else str(n), "wide " * (n % 30) + "cell", "" if n % 2 else "1.00") for n in range(50))
    page = Page((*BLOCKS, Fields((("Long", "x" * 300),)), Table(("", "B", "C"), rows)), look=look)
    assert len(PdfReader(io.BytesIO(render(page))).pages) > 1
    assert read_back(page).text == page.text


cells = st.text("abW 019$.,()\\|é€ễ", max_size=30).map(str.strip)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4).map(tuple), st.integers(0, 40))
def test_any_fields_and_cells_extract_exactly(pairs, look):
    page = Page((Heading("Title"), Fields(pairs), Table(("A", "B"), pairs)), look=look)
    assert read_back(page).text == page.text


def test_a_long_paragraph_wraps_between_words():
    page = Page((Paragraph(" ".join(["well-known words"] * 40)),), look=3)
    text = read_back(page).text
    assert "\n" in text
    assert text.replace("\n", " ") == page.text


def test_letters_outside_cp1252_are_kept_and_drawn_with_a_stand_in():
    page = Page((Heading("Łukasz Nguyễn"), Fields((("City", "東京 → Kraków"),))))
    assert read_back(page).text == page.text
    assert drawable("Łukasz Nguyễn 東") == "Łukasz Nguyên ?"


@pytest.mark.parametrize("medium", ["pdf", "scan", "png"])
def test_pages_that_share_a_style_still_differ_in_bytes(medium):
    assert render(Page(BLOCKS, medium, 3)) != render(Page(BLOCKS, medium, 38))


def test_a_scan_has_no_text_layer():
    scan = Page(BLOCKS, "scan")
    assert PdfReader(io.BytesIO(render(scan))).pages[0].extract_text() == ""
    assert read_back(scan).is_image


@pytest.mark.ocr
@pytest.mark.parametrize(("medium", "look"), [("scan", 1), ("scan", 3), ("png", 0)])
def test_ocr_gives_the_lines_back_and_leaves_the_environment_alone(medium, look):
    before = dict(os.environ)
    page = Page(BLOCKS, medium, look)
    assert read_back(page).text.splitlines() == [" ".join(line.split()) for line in page.text.splitlines()]
    assert dict(os.environ) == before


def test_a_workbook_reads_back_and_only_formulas_are_formulas():
    assert read_back(BOOK).text == BOOK.text
    sheet = zipfile.ZipFile(io.BytesIO(render(BOOK))).read("xl/worksheets/sheet1.xml")
    assert sheet.count(b"<f>") == 1
    assert b"hyperlink" not in sheet


def test_an_error_cell_reads_as_its_error_and_not_as_empty():
    book = Workbook((Sheet("A", ((Formula("=1/0", "#DIV/0!"), 1),)),))
    assert read_back(book).sheets[0].rows == (("#DIV/0!", 1),)


def test_sheet_names_that_excel_refuses_are_made_legal():
    book = Workbook((Sheet("a/b", (("x",),)), Sheet("A:B", (("y",),))))
    assert [sheet.name for sheet in read_back(book).sheets] == ["a_b", "A_B (2)"]


@pytest.mark.parametrize("damage", ["partial", "corrupt"])
@pytest.mark.parametrize("original", EVERY_KIND)
def test_a_broken_file_really_fails_to_open_and_says_nothing(original, damage, capfd, caplog):
    assert isinstance(read_back(Broken(original, damage)), Broken)
    assert capfd.readouterr().err == ""
    assert not caplog.records


def test_another_process_renders_the_same_bytes():
    render(Page((Heading("Ωmega ǎ"),)))
    everything = Archive(tuple(Entry(str(n), each) for n, each in enumerate([*EVERY_KIND, Page((Heading("ễ ǒ"),))])))
    script = (
        "import hashlib; from pagym.codec import from_data; from pagym.documents.model import Document;"
        "from pagym.documents.render import render;"
        f"print(hashlib.sha256(render(from_data(Document, {to_data(everything)!a}))).hexdigest())"
    )
    env = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    child = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True)
    assert child.stdout.strip() == hashlib.sha256(render(everything)).hexdigest()


def test_real_mode_parses_pages_and_keeps_the_identity_of_archive_entries():
    page = Page(BLOCKS)
    assert opened(page, real=False) is page
    assert opened(page, real=True) == Text(page.text)
    assert opened(ARCHIVE, real=True) is ARCHIVE
    assert opened(Raw.of(render(page), ".PDF"), real=False) == Text(page.text)


def test_mime_types_follow_the_extension_in_any_case():
    assert mime_type("Scans/W2.PDF") == "application/pdf"
    assert mime_type("w2.pdf.crdownload") == mime_type("pdf") == "application/octet-stream"
