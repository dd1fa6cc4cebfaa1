"""Scans and photos as they really come."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps
from reportlab.lib.utils import ImageReader
from users_files import docx, pdf, saved

from pagym.documents.parse import parse

pytestmark = [pytest.mark.ocr, pytest.mark.slow]

TEXT = "Northgate Garage\nTotal paid 2,738.45"


def receipt(ink=0, paper=255, text=TEXT):
    image = Image.new("L", (520, 180), paper)
    ImageDraw.Draw(image).multiline_text((30, 30), text, ink, ImageFont.load_default(38), spacing=20)
    return image


def turned(angle):
    return receipt().rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def clear(colour):
    image = Image.new("RGBA", receipt().size, colour)
    image.putalpha(ImageOps.invert(receipt()))
    return image


def mirrored_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 2
    return saved(ImageOps.mirror(receipt()), "JPEG", exif=exif)


def with_a_band():
    page = Image.new("L", (1400, 500), 255)
    page.paste(receipt(text=TEXT[:16]))
    page.paste(receipt(255, 42, TEXT[17:]).crop((0, 10, 520, 95)), (10, 110))
    return saved(page)


def in_strips(canvas):
    for top in range(0, 180, 45):
        canvas.drawImage(ImageReader(receipt().crop((0, top, 520, top + 45))), 0, 135 - top, 520, 45)


SCANS = {
    "on its side": lambda: saved(turned(90)),
    "on its other side": lambda: saved(turned(270), "PDF"),
    "upside down": lambda: saved(turned(180)),
    "askew": lambda: saved(turned(14)),
    "mirrored": mirrored_by_exif,
    "faint": lambda: saved(receipt(215, 250), "JPEG"),
    "faint and upside down": lambda: saved(receipt(210).rotate(180)),
    "faint under a black name": lambda: saved(Image.fromarray(np.minimum(receipt(215), receipt(text=TEXT[:16])))),
    "in a shadow": lambda: saved(Image.fromarray((receipt() * np.linspace(0.3, 1, 520)).astype(np.uint8))),
    "white on black": lambda: saved(receipt(255, 0)),
    "partly white on dark": with_a_band,
    "16-bit": lambda: saved(Image.fromarray(np.asarray(receipt(40, 240), np.uint16) * 257)),
    "12-bit": lambda: saved(Image.fromarray(np.asarray(receipt(40, 240), np.uint16) * 16), "TIFF"),
    "black on nothing": lambda: saved(clear("black")),
    "white on nothing": lambda: saved(clear("white")),
    "CMYK": lambda: saved(receipt().convert("CMYK"), "JPEG"),
    "AVIF": lambda: saved(receipt(), "AVIF"),
    "fax": lambda: saved(receipt().resize((520, 90)), "TIFF", dpi=(204, 98)),
    "two pages": lambda: saved(receipt(text=TEXT[:16]), "TIFF", save_all=True, append_images=[receipt(text=TEXT[17:])]),
    "in strips": lambda: pdf(in_strips, pagesize=(520, 180)),
}


@pytest.mark.parametrize("kind", SCANS)
def test_a_poor_scan_reads_as_a_clean_one(kind):
    assert parse(SCANS[kind](), "").text == TEXT


def test_a_line_of_text_does_not_hide_the_scan_under_it_and_is_given_once():
    def draw(canvas):
        canvas.drawImage(ImageReader(receipt()), 40, 500, 260, 90)
        canvas.drawString(40, 60, "Scanned by a phone")

    assert parse(pdf(draw), ".pdf").recognised == f"Scanned by a phone\n{TEXT}"


def test_a_picture_in_a_word_file_is_read():
    assert parse(docx("", {"word/media/a.png": saved(receipt())}), ".docx").recognised.strip() == TEXT


def test_an_image_that_cannot_be_read_says_so():
    assert parse(saved(receipt(255)), ".png").text == "[No text could be made out in this image.]"
    blurred = receipt().resize((70, 24), Image.Resampling.BILINEAR).resize((520, 180), Image.Resampling.BILINEAR)
    assert parse(saved(blurred), ".png").text.startswith(("[This image is hard to read", "[No text"))
