"""Text from pixels, by Tesseract."""

import os
from collections import ChainMap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np
import pytesseract
from PIL import Image, ImageOps

from pagym.documents.images import pages_of
from pagym.documents.retouching import evened, has_faint_print, levelled, without_dark_bands
from pagym.errors import UsageError

_PAPER_LEVEL = 200
_SURE, _DOUBTFUL = 85, 70
"""Tesseract's confidence, out of 100. Clean print gets over 90, and print on its side or upside down under 60."""
_STRAY_LETTERS = 2
_SMALL_PIXELS = 1_000_000

# Tesseract's threads make it three times slower. This sets a default for the child alone; os.environ is untouched.
pytesseract.pytesseract.environ = ChainMap(os.environ, {"OMP_THREAD_LIMIT": "1"})


class Reading(NamedTuple):
    text: str
    confidence: float
    sure_letters: int
    """The letters and digits in the words that are read with confidence."""


def recognise(data: bytes, page: int | None = None, has_text: bool = False) -> str:
    """The lines in an image or a PDF, or in one page of it. Where they are in doubt, a line in brackets says so."""
    texts = []
    try:
        for image in pages_of(data, page, without_text=has_text):
            best = _best_reading(image.convert("L"))
            if not best.text:
                texts.append("[No text could be made out in this image.]")
            elif best.confidence < _DOUBTFUL:
                texts.append(f"[This image is hard to read, so its text may be wrong.]\n{best.text}")
            else:
                texts.append(best.text)
    except (UsageError, ImportError):
        raise
    except Exception:  # decoders fail on damaged pixels with every kind of exception
        texts.append("[The rest of the file is damaged, and its pixels cannot be decoded.]")
    return "\n".join(texts)


def _best_reading(grey: Image.Image) -> Reading:
    if np.median(np.asarray(grey)[::8, ::8]) < 70:
        grey = ImageOps.invert(grey)
    best = _read(_whitened(grey))
    if plain := without_dark_bands(grey):
        reading = _read(_whitened(plain))
        best = reading if reading.sure_letters - _STRAY_LETTERS > best.sure_letters else best
    if best.confidence >= _SURE and not has_faint_print(grey):
        return best
    for image in _other_views(grey):
        reading = _read(image)
        # Retouching also turns marks into letters, so it must find more than a stray one to replace a sure reading.
        lead = _STRAY_LETTERS if best.confidence >= _SURE else 0
        if (reading.sure_letters - lead, reading.confidence) > (best.sure_letters, best.confidence):
            best = reading
        if best.confidence >= _SURE:
            break
    return best


def _whitened(grey: Image.Image) -> Image.Image:
    """Tesseract stretches the contrast of each word, which turns paper grain beside a thin digit into letters."""
    return grey.point(lambda level: min(255, level * 255 // _PAPER_LEVEL))


def _other_views(grey: Image.Image) -> Iterator[Image.Image]:
    """Each way up is simply tried, because Tesseract's own test for it fails on a receipt's few lines."""
    if grey.width * grey.height < _SMALL_PIXELS:
        grey = grey.resize((grey.width * 2, grey.height * 2), Image.Resampling.BICUBIC)
    clear = evened(grey)
    if ImageOps.invert(clear).getbbox():
        for level in levelled(clear):
            yield level
            yield level.rotate(180)


def _read(image: Image.Image) -> Reading:
    # pytesseract hands the image over in this format, and the default, PNG, is slow to write.
    image.format = "PPM"
    try:
        table = pytesseract.image_to_data(image, config="--psm 6")
    except pytesseract.TesseractNotFoundError:
        raise UsageError(
            "Reading a scan or an image needs the Tesseract program, which was not found. Install it with "
            "`apt-get install tesseract-ocr` (Debian, Ubuntu) or `brew install tesseract` (macOS)."
        ) from None
    except pytesseract.TesseractError as error:
        raise UsageError(f"Tesseract could not read an image: {error.message}") from None
    rows = [line.split("\t") for line in table.splitlines()[1:]]
    words = [(tuple(row[2:5]), row[11].strip(), float(row[10])) for row in rows if row[11:] and row[11].strip()]
    lines = (" ".join(word for _, word, _ in line) for _, line in groupby(words, key=lambda each: each[0]))
    letters = sum(len(word) for _, word, _ in words)
    confidence = sum(len(word) * sure for _, word, sure in words) / max(letters, 1)
    sure_letters = sum(sum(map(str.isalnum, word)) for _, word, sure in words if sure >= _DOUBTFUL)
    return Reading("\n".join(lines), confidence, sure_letters)
