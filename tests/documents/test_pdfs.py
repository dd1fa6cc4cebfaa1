"""PDFs that were filled in, encrypted or scanned."""

import io

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Highlight
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, FloatObject, NameObject, TextStringObject
from reportlab.lib.utils import ImageReader
from users_files import pdf

from pagym.documents import Text
from pagym.documents.parse import parse
from pagym.documents.readers import Illustrated, why_unreadable


def edited(data, edit):
    writer = PdfWriter(clone_from=io.BytesIO(data))
    edit(writer)
    writer.write(output := io.BytesIO())
    return output.getvalue()


def lines(data):
    return [" ".join(line.split()) for line in parse(data, ".pdf").text.splitlines()]


def field(canvas, name, value, x, y, **more):
    canvas.acroForm.textfield(name=name, value=value, x=x, y=y, **{"width": 100, "height": 16} | more)


def rent(canvas):
    canvas.drawString(72, 700, "Rent")


def test_a_value_reads_beside_its_label_and_an_empty_field_takes_none():
    def draw(canvas):
        canvas.drawString(72, 660, "Tips")
        canvas.drawString(72, 680, "Bonus")
        canvas.drawString(72, 700, "Name: ________________ Year: ________")
        field(canvas, "f1", "310.00", 200, 656)
        field(canvas, "f2", "", 200, 676)
        field(canvas, "f3", "2025", 252, 696, width=50)
        field(canvas, "f4", "Zoë", 110, 696)
        field(canvas, "f5", "unseen", 400, 696, annotationFlags="hidden")

    assert lines(pdf(draw)) == ["Name: [Zoë] Year: [2025]", "Bonus", "Tips [310.00]"]


def test_a_value_takes_the_caption_above_it_or_else_the_name_of_its_field():
    def draw(canvas):
        canvas.setFontSize(8)
        for x, caption, value in ((72, "1 Wages", ""), (180, "2 Tax", "600"), (290, "3 Tips", "45")):
            canvas.drawString(x + 2, 716, caption)
            canvas.drawString(x + 2, 688, "Next box")
            field(canvas, f"f{x}", value, x, 696)
        field(canvas, "f9", "7", 72, 400, tooltip="Days away")

    assert lines(pdf(draw))[1::2] == ["[2 Tax: 600] [3 Tips: 45]", "[Days away: 7]"]


def test_boxes_buttons_and_lists_show_what_was_chosen():
    def draw(canvas):
        form = canvas.acroForm
        for x, label in ((72, "Single"), (200, "Married")):
            form.checkbox(name=label, checked=label == "Single", x=x, y=698, size=12)
            form.radio(name="pick", value=label, selected=label == "Married", x=x, y=668, size=12)
            canvas.drawString(x + 16, 700, label)
            canvas.drawString(x + 16, 670, label)
        canvas.drawString(72, 640, "State")
        form.choice(name="state", value="06", options=[("Ohio", "39"), ("California", "06")], x=120, y=636, height=16)

    assert lines(pdf(draw)) == ["[x] Single [ ] Married", "[ ] Single [x] Married", "State [California]"]


def test_a_form_on_a_turned_page_keeps_its_lines():
    def draw(canvas):
        canvas.rotate(90)
        canvas.drawString(100, -100, "Total rent")
        canvas.drawString(100, -130, "Fees")
        field(canvas, "f", "910", 88, 200, width=16, height=100)

    assert lines(edited(pdf(draw), lambda writer: writer.pages[0].rotate(90))) == ["Total rent [910]", "Fees"]


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_page_that_is_shown_turned_reads_the_way_its_print_runs(turn):
    def draw(canvas):
        canvas.drawString(72, 700, "Total")
        canvas.drawString(105, 700, "rent")
        canvas.drawString(72, 670, "Fees")
        field(canvas, "f", "910", 140, 696)

    assert lines(edited(pdf(draw), lambda writer: writer.pages[0].rotate(turn))) == ["Total rent [910]", "Fees"]


def test_print_at_another_angle_stays_whole_and_out_of_the_lines():
    def draw(canvas):
        canvas.drawString(72, 400, "Rent for the month of May")
        canvas.rotate(45)
        canvas.drawString(380, 200, "VOID COPY")
        canvas.rotate(45)
        canvas.drawString(390, -40, "Form 7")

    assert lines(pdf(draw)) == ["Rent for the month of May", "VOID COPY", "Form 7"]


def test_answers_that_were_drawn_after_the_form_read_beside_their_labels():
    def draw(canvas):
        for y, label in ((700, "Name: ____________ Year: ______"), (680, "Bonus"), (660, "Tips" + "." * 40)):
            canvas.drawString(72, y, label)
        canvas.beginForm("answers")
        for x, y, answer in ((150, 661, "310.00"), (230, 702, "2025"), (115, 702, "Zoë")):
            canvas.drawString(x, y, answer)
        canvas.endForm()
        canvas.doForm("answers")

    assert lines(pdf(draw)) == ["Name: Zoë Year: 2025", "Bonus", "Tips 310.00"]


def test_dots_that_run_into_a_figure_are_kept():
    assert lines(pdf(lambda canvas: canvas.drawString(72, 700, "Gum.......75"))) == ["Gum.......75"]


def test_each_figure_of_a_statement_stands_under_its_heading():
    rows = [
        ("Item", "Paid out", "Paid in"),
        ("little bill, " * 6, "41.00", ""),
        ("Move", "", "72.00"),
        ("", "9.00", ""),
    ]

    def draw(canvas):
        for number, (item, out, into) in enumerate(rows):
            canvas.drawString(40, 700 - 20 * number, item)
            canvas.drawRightString(380, 700 - 20 * number, out)
            canvas.drawRightString(440, 700 - 20 * number, into)

    header, *body = parse(pdf(draw), ".pdf").text.splitlines()
    starts = [line.rindex(" ") + 1 for line in body]
    assert [start >= header.index("Paid in") for start in starts] == [False, True, False]
    assert min(starts) >= header.index("Paid out")


def test_raised_digits_in_a_pdf_stay_apart_from_an_amount():
    def draw(canvas):
        text = canvas.beginText(72, 700)
        for words, size, rise in (("2", 7, 4), ("30 days $25", 12, 0), ("1", 7, 4), (" or 9", 12, 0), ("50", 7, 4)):
            text.setFont("Helvetica", size)
            text.setRise(rise)
            text.textOut(words)
        canvas.drawText(text)

    assert lines(pdf(draw)) == ["²30 days $25¹ or 9⁵⁰"]


def test_a_figure_printed_over_another_is_pointed_out():
    data = pdf(lambda canvas: [canvas.drawString(72, 700, figure) for figure in ("111.11", "2,345")])
    assert lines(data) == ["111.11 [overprinted, and perhaps incomplete: 2,345]"]


def test_boxes_that_are_only_drawn_are_pointed_out_and_a_rule_is_not():
    assert "ticks are not read" in lines(pdf(lambda c: (rent(c), c.circle(60, 704, 6))))[1]
    assert lines(pdf(lambda c: (rent(c), c.rect(60, 690, 200, 20)))) == ["Rent"]


@pytest.mark.parametrize(
    ("kind", "mark"), [("/StrikeOut", "struck out: 910"), ("/Ink", "handwriting or a drawing, not read")]
)
def test_a_mark_without_words_is_read_in_place(kind, mark):
    corners = ArrayObject(map(FloatObject, (99, 711, 122, 711, 99, 697, 122, 697)))
    note = Highlight(rect=(99, 697, 122, 711), quad_points=corners)
    note[NameObject("/Subtype")] = NameObject(kind)
    data = pdf(lambda canvas: canvas.drawString(72, 700, "Rent 910"))
    assert lines(edited(data, lambda writer: writer.add_annotation(0, note))) == [f"Rent 910 [{mark}]"]


def test_a_value_that_is_only_drawn_is_read():
    def forget(writer):
        del writer.pages[0]["/Annots"][0].get_object()["/V"]

    assert lines(edited(pdf(lambda c: (rent(c), field(c, "f", "910", 120, 696))), forget)) == ["Rent [910]"]


def test_a_malformed_field_is_pointed_out_and_the_page_is_still_read():
    def spoil(writer):
        writer.pages[0]["/Annots"][0].get_object()[NameObject("/Ff")] = NameObject("/Odd")

    assert lines(edited(pdf(lambda c: (rent(c), field(c, "f", "910", 120, 696))), spoil)) == [
        "Rent",
        "[Page 1 has form fields or notes that cannot be read.]",
    ]


def test_text_typed_over_a_page_is_read_in_place():
    note = FreeText(text="910.00", rect=(120, 695, 200, 712))
    assert lines(edited(pdf(rent), lambda writer: writer.add_annotation(0, note))) == ["Rent [910.00]"]


def test_the_values_of_an_xfa_form_are_read_with_their_captions():
    def add(writer):
        (stream := DecodedStreamObject()).set_data(
            b'<?xml version="1.0"?><xdp><template><field name="f1"><caption><text>Wages:</text></caption></field>'
            b"</template><datasets><data><form><f1>510</f1><f2/><Tax>60</Tax></form></data></datasets></xdp>"
        )
        packets = ArrayObject([TextStringObject("xdp"), writer._add_object(stream)])
        writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/XFA"): packets})

    assert lines(edited(pdf(rent), add)) == ["Rent", "[Wages: 510]", "[Tax: 60]"]


def test_an_attached_file_is_pointed_out():
    assert "bill.xml" in lines(edited(pdf(rent), lambda writer: writer.add_attachment("bill.xml", b"<a/>")))[1]


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256-R5"])
def test_only_a_real_password_keeps_a_pdf_shut(algorithm):
    def locked(password):
        return parse(edited(pdf(rent), lambda writer: writer.encrypt(password, "owner", algorithm=algorithm)), ".pdf")

    assert locked("") == Text("Rent")
    assert "password" in why_unreadable(locked("1234"))


def picture(size):
    return lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 72, 200, size, size)


def test_a_picture_beside_text_is_pointed_out_unless_it_is_as_small_as_a_logo():
    assert parse(pdf(lambda c: (rent(c), picture(80)(c))), ".pdf") == Text("Rent")
    assert "Page 1 also has a scan" in lines(pdf(lambda c: (rent(c), picture(400)(c))))[1]
    assert lines(pdf(rent, picture(400))) == ["Rent", "[Page 2 is an image with no text layer.]"]


def test_a_scan_that_the_scanner_made_searchable_is_read_from_its_text():
    def draw(canvas):
        picture(400)(canvas)
        canvas.drawString(72, 400, "Rent is due. " * 9, mode=3)

    assert not isinstance(content := parse(pdf(draw), ".pdf"), Illustrated) and "Rent is due." in content.text


def test_a_page_whose_letters_are_shapes_or_unknown_codes_needs_ocr():
    def shapes(canvas):
        for x in range(40):
            canvas.circle(72 + 9 * x, 700, 4)

    coded = pdf(rent, pageCompression=0).replace(b"(Rent)", b"(\1\2\3\4)")
    assert parse(pdf(shapes), ".pdf").is_image and parse(coded, ".pdf").is_image
    assert "also has a scan" in lines(pdf(lambda c: (rent(c), shapes(c))))[-1]
    assert not parse(pdf(lambda canvas: canvas.line(0, 0, 9, 9)), ".pdf").is_image
