"""Office files, mail and tables, whatever they are called. Each reads right, or says why not."""

import base64
import importlib.util
import io
import struct
import zipfile
from email.message import EmailMessage

import pytest
import xlsxwriter
from PIL import Image
from users_files import HEIC, compound_file, docx, open_document, png, zipped

from pagym.documents import Formula, Heading, Page, Raw, Sheet, Text, Workbook
from pagym.documents.model import entries_of
from pagym.documents.parse import parse
from pagym.documents.readers import DAMAGED, Illustrated, why_unreadable
from pagym.documents.render import render

PDF = render(Page((Heading("Rent 910.00"),)))
BOOK = render(Workbook((Sheet("A", (("Rent", 910),)),)))
LETTER = docx("<w:p><w:r><w:t>Rent 910.00</w:t></w:r></w:p>")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "€", "a", "5 £", "Œuf – “x”", '<?xml encoding="koi8-r"?>ü', "BM café"])
def test_short_text_reads_exactly(text, encoding):
    assert parse(text.encode(encoding), ".txt") == Text(text)


def test_big_endian_text_reads_exactly():
    assert parse("\ufeff東京\r".encode("utf-16-be"), ".txt") == Text("東京\n")


@pytest.mark.parametrize("suffix", [".pdf", ".xls", ".docx", ".jpg", ".csv", ".txt", ".dat", ""])
@pytest.mark.parametrize("data", [PDF, BOOK, LETTER], ids=["pdf", "xlsx", "docx"])
def test_the_content_decides_the_format(data, suffix):
    assert "Rent" in (text := parse(data, suffix).text) and "910" in text and "<" not in text and "%PDF" not in text


def test_an_archive_under_another_name_still_shows_its_entries():
    assert [entry.name for entry in entries_of(Raw.of(zipped({"a.txt": "a"}), ".pdf"))] == ["a.txt"]
    assert entries_of(Raw.of(LETTER, ".docx")) is None


@pytest.mark.parametrize("format", ["PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF"])
def test_a_photo_is_an_image_under_any_name(format):
    Image.new("RGB", (8, 8)).save(output := io.BytesIO(), format)
    assert all(parse(output.getvalue(), suffix).is_image for suffix in (f".{format}", ".pdf", ""))


def test_a_phones_photo_is_an_image_or_says_which_extra_it_needs(monkeypatch):
    assert parse(HEIC, ".jpg").is_image
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    monkeypatch.setattr("pagym.documents.images._formats", lambda: ["PNG"])
    assert "pip install '.[documents]'" in why_unreadable(parse(HEIC, ".heic"))


def locked_zip():
    data = bytearray(zipped({"a.txt": "secret"}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "suffix", "reason"),
    [
        (compound_file("EncryptedPackage"), ".xlsx", "password"),
        (compound_file("EncryptedPackage"), ".docx", "password"),
        (open_document("text", "", {"META-INF/manifest.xml": "<m><encryption-data/></m>"}), ".odt", "password"),
        (locked_zip(), ".zip", "password"),
        (zipped({"a": "b"}, zipfile.ZIP_BZIP2), ".zip", "another method"),
        (compound_file("VisioDocument"), ".vsd", "no reader"),
        (zipped({"Index/Document.iwa": "x"}), ".pages", "Pages"),
        (b"ID3\4\0\0\0\0\0\0", ".mp3", "no reader for .mp3"),
        (b"Rar!\x1a\x07\0", ".zip", "RAR"),
        (b"\0\0\0\x14ftypqt  \0\0", ".jpg", "video"),
        (b"Rent,910\0\nFees,12\n", ".csv", "NUL character at byte 8"),
        (b"", ".pdf", "empty"),
        ("Rent,910".encode("utf-16-le"), ".csv", "UTF-8"),
        ("Grüße".encode("cp850"), ".txt", "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sound_file_that_cannot_be_read_says_why(data, suffix, reason):
    said = why_unreadable(parse(data, suffix))
    assert reason in said and "damaged" not in said


@pytest.mark.parametrize(
    ("data", "suffix"),
    [(LETTER, ".docx"), (rb"{\rtf1 Rent 910}", ".rtf"), (PDF, ".part"), (png((300, 300)), ".png")],
    ids=len,
)
def test_half_a_file_is_damaged(data, suffix):
    assert why_unreadable(parse(data[: len(data) // 2], suffix)) == DAMAGED


@pytest.mark.parametrize("data", [LETTER, rb"{\rtf1 Hi}", compound_file("__properties_version1.0")], ids=len)
def test_a_missing_reader_says_how_to_install_it(data, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert "pip install '.[documents]'" in why_unreadable(parse(data, ".bin"))


def test_a_word_file_keeps_its_rows_and_drops_what_was_deleted():
    cells = "".join(f"<w:tc><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>" for text in ("Rent", "", "910"))
    body = (
        "<w:p><w:r><w:t>Due 1,</w:t></w:r><w:r><w:rPr><w:b/></w:rPr><w:t>204</w:t></w:r>"
        "<w:del><w:r><w:delText>999</w:delText></w:r></w:del><w:r><w:rPr><w:strike/></w:rPr><w:t>1,300</w:t></w:r></w:p>"
        f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
    )
    assert parse(docx(body), ".docx").text == "Due 1,204 [struck out: 1,300]\nRent |  | 910"


def test_a_picture_in_a_word_file_is_pointed_out_unless_it_is_an_icon():
    assert parse(docx("", {"word/media/a.png": png((400, 300))}), ".docx").text.strip() == "[It holds a picture.]"
    assert not isinstance(parse(docx("", {"word/media/a.png": png((30, 30))}), ".docx"), Illustrated)


def test_open_document_text_has_its_header_and_not_what_was_deleted():
    body = (
        "<text:tracked-changes><text:p>999</text:p></text:tracked-changes>"
        '<text:p>Due<text:s/>1,<text:span>204</text:span><text:span text:style-name="X">1,300</text:span></text:p>'
        "<table:table><table:table-row><table:table-cell><text:p>Rent</text:p></table:table-cell>"
        "<table:covered-table-cell/><table:table-cell><text:p>910</text:p></table:table-cell></table:table-row>"
        "</table:table>"
    )
    struck = '<style:style style:name="X"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    data = open_document("text", body, {"styles.xml": "<s><header><p>Invoice 7</p></header></s>"}, struck)
    assert parse(data, ".odt").text == "Invoice 7\nDue 1,204 [struck out: 1,300]\nRent |  | 910"


def test_rich_text_has_its_header_and_not_what_was_deleted():
    assert parse(rb"{\rtf1\ansi{\header No. 7\par}Caf\'e9 {\deleted 999}910}", ".doc").text == "No. 7\nCafé 910"


def odt_with(look, body):
    style = f'<style:style style:name="X"><style:text-properties {look}/></style:style>'
    return open_document("text", f"<text:p>{body}</text:p>", styles=style)


RAISED_RUN = '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>1</w:t></w:r>'
STYLED_SPAN = '<text:span text:style-name="X">1</text:span>'


@pytest.mark.parametrize(
    "data",
    [
        docx(f"<w:p><w:r><w:t>$25</w:t></w:r>{RAISED_RUN}<w:r><w:t>, 30</w:t></w:r></w:p>"),
        odt_with('style:text-position="33% 58%"', f"$25{STYLED_SPAN}, 30"),
        odt_with("", "$25<text:note-citation>1</text:note-citation>, 30"),
        rb"{\rtf1 $25{\b\super\fs12 1}, 30}",
        rb"{\rtf1 $25\super 1\nosupersub , 30}",
        b"<p>$25<sup><a>1</a></sup>, 30</p>",
        b'<p>$25<span style="vertical-align: super">1</span>, 30</p>',
    ],
    ids=len,
)
def test_a_raised_digit_stays_apart_from_an_amount(data):
    assert parse(data, ".doc").text == "$25¹, 30"


def test_a_footnote_inside_its_raised_number_is_not_raised():
    note = "<text:note-citation>1</text:note-citation><text:note-body>After 30 days</text:note-body>"
    data = odt_with('style:text-position="super"', f'$25<text:span text:style-name="X">{note}</text:span>')
    assert parse(data, ".odt").text == "$25¹\nAfter 30 days"


def test_a_footnote_in_rich_text_does_not_join_the_amount_before_it():
    assert parse(rb"{\rtf1 $25{\*\footnote 30 days}}", ".rtf").text == "$25 [footnote] 30 days"


def test_struck_words_are_marked_and_hidden_ones_left_out():
    source = rb"{\rtf1 {\strike\b 900} \strike 920\strike0  950{\v 1}\v 2\v0 .00}"
    assert parse(source, ".rtf").text == "[struck out: 900] [struck out: 920] 950.00"
    assert parse(odt_with('text:display="none"', f"950{STYLED_SPAN}"), ".odt").text == "950"


def test_word_symbols_read_as_they_look():
    box = '<w:r><w:sym w:font="Wingdings" w:char="{}"/><w:t>{}</w:t></w:r>'
    half = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    maths = f'<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">{half}</m:oMath>'
    body = f"<w:p>{box.format('F0FE', 'Yes')}{box.format('F0A8', 'No')}</w:p><w:p>{maths}</w:p>"
    assert parse(docx(body), ".docx").text == "☑Yes☐No\n1/2"


@pytest.mark.parametrize(
    ("data", "left_out"),
    [
        (rb"{\rtf1{\field{\*\fldinst FORMCHECKBOX}{\fldrslt}} Single}", "answers cannot be read"),
        (odt_with("", '<text:fieldmark type="FORMDROPDOWN"/>'), "answers cannot be read"),
        (b"<ol><li>Pets</ol>", "numbers are left out"),
        (
            open_document(
                "text",
                '<text:list text:style-name="L"/>',
                styles='<text:list-style style:name="L"><text:list-level-style-number/></text:list-style>',
            ),
            "numbers are left out",
        ),
        (b'<img src="data:image/png;base64,%s">' % base64.b64encode(png((400, 300))), "holds a picture"),
    ],
    ids=len,
)
def test_what_is_left_out_is_pointed_out(data, left_out):
    assert left_out in parse(data, ".doc").text


def test_a_picture_written_into_an_emails_html_can_be_read():
    source = b'Content-Type: text/html\n\n<img src="data:image/png;base64,%s">' % base64.b64encode(png((400, 300)))
    assert parse(source, ".eml").parts[-1].file.data == png((400, 300))


EXCEL_2003 = """<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"
xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet ss:Name="May"><Table>
<Row><Cell><Data ss:Type="String">Café</Data></Cell><Cell ss:Index="3"><Data ss:Type="Number">4.5</Data></Cell></Row>
<Row><Cell ss:MergeAcross="1"><Data ss:Type="String">Tea</Data></Cell><Cell><Data ss:Type="Number">2</Data></Cell></Row>
</Table></Worksheet></Workbook>"""
WEB_TABLE = "<style>td{}</style><TABLE><tr><td>Caf&eacute;<td>&nbsp;<td><b>4</b>.5<tr><td colspan=2>Tea<td>2</TABLE>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        WEB_TABLE,
        f"<html><body></body></html><table><tr><td>{WEB_TABLE}</td></tr></table>",
        "<table><tr><td>Café<td rowspan=2><td>4.5<tr><td>Tea<td>2</table>",
        "<table><tr><td><font>Café<td><div><td><b>4.5<tr><td><font>Tea<td><td>2",
        EXCEL_2003,
        "Café\t\t4.5\r\nTea\t\t2",
    ],
    ids=["html", "nested", "rowspan", "unclosed", "xml", "tabs"],
)
def test_text_saved_as_a_workbook_has_each_figure_in_its_column(text, encoding):
    book = parse(text.encode(encoding), ".xls")
    assert isinstance(book, Workbook) and book.text.splitlines()[1:] == ["Café |  | 4.5", "Tea |  | 2"]


def test_a_web_archive_or_page_reads_under_an_office_name():
    archive = f"MIME-Version: 1.0\nContent-Type: text/html\n\n{WEB_TABLE}".encode()
    assert parse(archive, ".xls").sheets[0].rows[1] == ("Tea", "", "2")
    assert parse(archive, ".doc").text.strip() == parse(WEB_TABLE.encode(), ".doc").text == "Café |  | 4.5\nTea |  | 2"


def with_formula(stored):
    """A workbook whose B1 is this XML, from a library that computes nothing."""
    with xlsxwriter.Workbook(output := io.BytesIO(), {"in_memory": True}) as book:
        book.add_worksheet().write_row(0, 0, [4, "=A1*2"])
    with zipfile.ZipFile(output) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped({name: part.replace("><f>A1*2</f><v>0</v>", stored) for name, part in parts.items()})


@pytest.mark.parametrize(
    ("stored", "cell"),
    [
        *[(f"><f>A1*2</f>{value}", "[not calculated: =A1*2]") for value in ("", "<v/>", "<v></v>", "<v>0</v>")],
        ('><f t="shared" si="0"/>', "[not calculated]"),
        ("><f>A1*2</f><v>8</v>", 8),
        (' t="str"><f>""</f><v></v>', None),
    ],
)
def test_a_formula_without_its_result_says_so(stored, cell):
    assert (*parse(with_formula(stored), ".xlsx").sheets[0].rows[0], None)[1] == cell


def test_an_old_workbook_whose_formulas_have_no_results_says_so():
    def record(kind, content=b""):
        return struct.pack("<HH", kind, len(content)) + content

    start, end = record(0x809, b"\0\6\5\0"), record(0xA)
    sheet = record(0x85, struct.pack("<I", 25) + b"\0\0\1\0A")
    formula = record(6, bytes(6) + b"\3\0\0\0\0\0\xff\xff" + bytes(8))
    data = compound_file(Workbook=start + sheet + end + start + formula + end)
    assert parse(data, ".xls").sheets == (Sheet("A", (("[not calculated]",),)),)


def test_a_zero_that_pagym_computed_is_a_result():
    assert parse(render(Workbook((Sheet("A", ((Formula("=1-1", 0),),)),))), ".xlsx").sheets[0].rows == ((0,),)


def test_an_open_document_sheet_shows_errors_and_missing_results():
    cells = (
        '<table:table-cell table:formula="of:=1+1"/>'
        '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="">'
        "<text:p>#DIV/0!</text:p></table:table-cell>"
        '<table:table-cell table:formula="of:=1-1" office:value-type="float" office:value="0"/>'
    )
    data = open_document(
        "spreadsheet", f'<table:table table:name="A"><table:table-row>{cells}</table:table-row></table:table>'
    )
    assert parse(data, ".ods").sheets[0].rows == (("[not calculated: =1+1]", "#DIV/0!", 0),)


def test_an_open_document_sheet_shows_a_foreign_currency_and_a_long_duration():
    cell = '<table:table-cell office:value-type="currency" office:currency="{}" office:value="-4.5"/>'
    time = '<table:table-cell office:value-type="time" office:time-value="PT26H05M00S"/>'
    row = f"<table:table-row>{cell.format('EUR')}{cell.format('USD')}{time}</table:table-row>"
    data = open_document("spreadsheet", f'<table:table table:name="A">{row}</table:table>')
    assert parse(data, ".ods").sheets[0].rows == (("-4.50 EUR", -4.5, "26:05:00"),)


def test_a_sheet_that_is_only_a_chart_is_left_out():
    with xlsxwriter.Workbook(output := io.BytesIO(), {"in_memory": True}) as book:
        (chart := book.add_chart({"type": "bar"})).add_series({"values": "=Data!A1:A1"})
        book.add_chartsheet().set_chart(chart)
        book.add_worksheet("Data").write(0, 0, 3)
    assert parse(output.getvalue(), ".xlsx").sheets == (Sheet("Data", ((3,),)),)


def test_an_email_is_decoded_and_its_attachments_are_read():
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë <z@a.example>", "Rent – May"
    message.set_content("Open the other version.")
    message.add_alternative("<p>Аренда&nbsp;<b>5</b></p>", subtype="html", charset="koi8-r", cte="base64")
    for name, data in {"bill.pdf": PDF, "pay.xlsx": compound_file("EncryptedPackage"), "a.png": png((9, 9))}.items():
        message.add_attachment(data, "application", "octet-stream", filename=name)
    assert parse(bytes(message), ".eml").text.splitlines() == [
        "From: Zoë <z@a.example>",
        "Subject: Rent – May",
        "",
        "Аренда 5",
        "[Attachment: bill.pdf]",
        "Rent 910.00",
        "[Attachment: pay.xlsx]",
        "[It is protected by a password, so it cannot be opened.]",
        "[Attachment: a.png]",
        "[It is a scan or an image.]",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_an_email_that_names_no_encoding_keeps_its_accents(encoding):
    assert parse("Subject: Café\r\n\r\nCafé €5".encode(encoding), ".eml").text == "Subject: Café\n\nCafé €5"


def test_an_email_may_be_in_any_encoding_that_it_names():
    data = "Subject: a\nContent-Type: text/plain; charset=shift_jis\n\n請求書。".encode("shift_jis")
    assert parse(data, ".eml").text == "Subject: a\n\n請求書。"


def test_a_mailbox_gives_every_message():
    one = "From a@a.example Mon Mar  2 10:00:00 2026\nSubject: {}\nContent-Transfer-Encoding: base64\n\naGk=\n\n"
    assert parse((one.format(1) + one.format(2)).encode(), ".mbox").text == "Subject: 1\n\nhi\nSubject: 2\n\nhi"


def test_an_outlook_message_is_read():
    streams = {"__properties_version1.0": bytes(32), "__substg1.0_1000001F": "Rent 910".encode("utf-16-le")}
    streams["__properties_version1.0"] += (0x1000001F).to_bytes(4, "little") + bytes(12)
    assert parse(compound_file(**streams), ".msg").text.strip() == "Rent 910"


def test_entry_names_are_spelt_as_typed_and_none_is_lost():
    data = zipped({"cafe\u0301.txt": "1", "café.txt": "2", "XXa.txt": "3"}).replace(b"XX", "ü".encode())
    assert [(name, raw.text) for name, raw in parse(data, ".zip").entries] == [
        ("café.txt", "1"),
        ("café (2).txt", "2"),
        ("üa.txt", "3"),
    ]
