import datetime as dt
import io
import zipfile

import pytesseract
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from pagym.documents.model import Broken, Heading, OversizedArchive, Page, Raw, Text
from pagym.documents.parse import parse
from pagym.documents.render import render
from pagym.errors import UsageError
from pagym.limits import UNZIP_ENTRIES


def zipped(files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def workbook(cells):
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True, "default_date_format": "m/d/yy"}) as book:
        sheet = book.add_worksheet()
        for address, value in cells.items():
            sheet.write(address, value)
    return output.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert parse("Café;€5\r\nb\r\n".encode(encoding), ".CSV") == Text("Café;€5\nb\n")


@given(st.sampled_from([b"%PDF-1.4\n", b"\x89PNG\r\n\x1a\n", b"PK\x03\x04", b""]), st.binary(max_size=60))
def test_bad_bytes_are_broken_and_still_have_a_fingerprint(start, rest):
    for suffix in (".pdf", ".png", ".xlsx", ".zip", ".csv", ".docx"):
        raw = Raw.of(start + bytes(4) + rest, suffix)
        assert isinstance(raw.parsed, Broken)
        assert raw.fingerprint.startswith("doc:")


def test_workbook_dates_are_iso_text():
    data = workbook({"A1": dt.date(2025, 3, 4), "B1": dt.datetime(2025, 3, 4, 9, 30), "C1": 12.0, "D1": True})
    assert parse(data, ".xlsx").sheets[0].rows == (("2025-03-04", "2025-03-04 09:30:00", 12, "TRUE"),)


def test_a_sheet_too_large_to_lay_out_is_refused():
    assert isinstance(parse(workbook({"A1": 1, "Z200000": 2}), ".xlsx"), Broken)


def test_an_empty_cell_far_below_does_not_make_a_sheet_too_large():
    with zipfile.ZipFile(io.BytesIO(workbook({"A1": 1}))) as package:
        far = b'<row r="999999"><c r="Z999999" t="n"></c></row></sheetData>'
        data = zipped({name: package.read(name).replace(b"</sheetData>", far) for name in package.namelist()})
    assert parse(data, ".xlsx").sheets[0].rows == ((1,),)


def test_entry_names_stay_inside_the_archive():
    names = ["../../a.TXT", "/top/b.csv", "C:\\x\\..\\c", "folder/", "__MACOSX/._a"]
    entries = parse(zipped(dict.fromkeys(names, "hi")), ".zip").entries
    assert [(name, raw.suffix, raw.text) for name, raw in entries] == [
        ("a.TXT", ".txt", "hi"),
        ("top/b.csv", ".csv", "hi"),
        ("x/c", "", "hi"),
    ]


def test_an_archive_past_a_limit_says_which(monkeypatch):
    many = parse(zipped({str(n): "" for n in range(UNZIP_ENTRIES + 1)}), ".zip")
    assert isinstance(many, OversizedArchive)
    assert "501 files" in many.reason
    monkeypatch.setattr("pagym.documents.parse.UNZIP_BYTES", 99)
    assert "100 bytes" in parse(zipped({"a": "x" * 100}), ".zip").reason


def test_tesseract_is_needed_only_for_the_text_and_the_error_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(pytesseract.pytesseract, "tesseract_cmd", str(tmp_path / "absent"))
    picture = parse(render(Page((Heading("Hi"),), "png")), ".png")
    assert picture.is_image
    with pytest.raises(UsageError, match="apt-get install tesseract-ocr"):
        _ = picture.text
