"""Text from pixels, by Tesseract."""

import io
import os
from collections import ChainMap

import pytesseract
from PIL import Image, ImageOps, ImageSequence

from pagym.documents.parse import quietly
from pagym.errors import UsageError

_PAPER_LEVEL = 200

# Tesseract's threads make it three times slower. This sets a default for the child alone; os.environ is untouched.
pytesseract.pytesseract.environ = ChainMap(os.environ, {"OMP_THREAD_LIMIT": "1"})


def recognise(data: bytes) -> str:
    """The lines in an image or an image-only PDF. Empty where the pixels cannot be decoded."""
    try:
        with quietly():
            images = [_flattened(image) for image in _images(data)]
    except Exception:
        return ""
    try:
        texts = [pytesseract.image_to_string(image, config="--psm 6") for image in images]
    except pytesseract.TesseractNotFoundError:
        raise UsageError(
            "Reading a scan or an image needs the Tesseract program, which was not found. Install it with "
            "`apt-get install tesseract-ocr` (Debian, Ubuntu) or `brew install tesseract` (macOS)."
        ) from None
    except pytesseract.TesseractError as error:
        raise UsageError(f"Tesseract could not read an image: {error.message}") from None
    return "\n".join(line for text in texts for line in text.splitlines() if line.strip())


def _images(data: bytes) -> list[Image.Image]:
    if b"%PDF-" not in data[:1024]:
        return [ImageOps.exif_transpose(frame) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]
    from pypdf import PdfReader

    return [
        found.image.rotate(-page.rotation, expand=True)
        for page in PdfReader(io.BytesIO(data)).pages
        for found in page.images
        if found.image
    ]


def _flattened(image: Image.Image) -> Image.Image:
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    # Tesseract stretches the contrast of each word, which turns paper grain beside a thin digit into letters.
    grey = image.convert("L").point(lambda level: min(255, level * 255 // _PAPER_LEVEL))
    # pytesseract hands the image over in this format, and the default, PNG, is slow to write.
    grey.format = "PPM"
    return grey
