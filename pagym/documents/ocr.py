"""Text from pixels, by Tesseract."""

import os
from collections import ChainMap
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import pytesseract
from PIL import Image, ImageOps

from pagym.documents.images import pages_of
from pagym.errors import UsageError

_PAPER_LEVEL = 200
_SURE, _DOUBTFUL = 85, 70
"""Tesseract's confidence, out of 100. Clean print gets over 90, and print on its side or upside down under 60."""
_BLOCK = 16
_LEAST_CONTRAST = 20
_PALEST_INK = 120
_SMALL_PIXELS = 1_000_000

# Tesseract's threads make it three times slower. This sets a default for the child alone; os.environ is untouched.
pytesseract.pytesseract.environ = ChainMap(os.environ, {"OMP_THREAD_LIMIT": "1"})


class Reading(NamedTuple):
    text: str
    confidence: float
    worth: float
    """It grows with each letter that is likely to be right, and shrinks with each that is not."""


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
    # Tesseract stretches the contrast of each word, which turns paper grain beside a thin digit into letters.
    best = _read(grey.point(lambda level: min(255, level * 255 // _PAPER_LEVEL)))
    if best.confidence >= _SURE and not _has_faint_print(grey):
        return best
    for image in _other_views(grey):
        reading = _read(image)
        best = max(best, reading, key=lambda each: each.worth)
        if reading.confidence >= _SURE and reading.worth >= best.worth / 2:
            break
    return best


def _other_views(grey: Image.Image) -> Iterator[Image.Image]:
    """Each way up is simply tried, because Tesseract's own test for it fails on a receipt's few lines."""
    if grey.width * grey.height < _SMALL_PIXELS:
        grey = grey.resize((grey.width * 2, grey.height * 2), Image.Resampling.BICUBIC)
    clear = _evened(grey)
    for turn in (0, 90):
        level = _levelled(clear.rotate(turn, expand=True))
        yield level
        yield level.rotate(180)


def _blocks(levels: Any) -> Any:
    """Squares of pixels, whose own rows and columns are axes 1 and 3."""
    padded = np.pad(levels, [(0, -size % _BLOCK) for size in levels.shape], "edge")
    return padded.reshape(padded.shape[0] // _BLOCK, _BLOCK, -1, _BLOCK)


def _nearby(levels: Any, pick: Any) -> Any:
    """For each square, the darkest or lightest level in it and its neighbours."""
    each = np.pad(pick(pick(_blocks(levels), axis=1), axis=2), 1, "edge")
    return pick(np.lib.stride_tricks.sliding_window_view(each, (3, 3)), axis=(2, 3))


def _has_faint_print(grey: Image.Image) -> bool:
    """Whether there are pale strokes away from dark ones. Unlike rules and shading, letters have edges both ways."""
    levels = np.asarray(grey, np.int16)
    edges = [abs(levels - np.roll(levels, 2, axis)) > _LEAST_CONTRAST for axis in (0, 1)]
    across, down = (_blocks(each).sum(axis=1).sum(axis=2) >= _BLOCK for each in edges)
    return int((across & down & (_nearby(levels, np.min) > _PALEST_INK)).sum()) >= 6


def _evened(grey: Image.Image) -> Image.Image:
    """Black on white, however faded the ink or shaded the paper is in each place."""
    levels = np.asarray(grey)
    size = (-grey.width // _BLOCK * -_BLOCK, -grey.height // _BLOCK * -_BLOCK)
    # From a softer copy, so that one speck does not set the level of the ink.
    soft = np.asarray(grey.reduce(2).resize(grey.size, Image.Resampling.BILINEAR))
    ink, paper = (
        np.asarray(Image.fromarray(_nearby(soft, pick)).resize(size, Image.Resampling.BILINEAR), np.float32)[
            : grey.height, : grey.width
        ]
        for pick in (np.min, np.max)
    )
    darkness = (paper - levels) / np.maximum(paper - ink, 1.5 * _LEAST_CONTRAST)
    return Image.fromarray((255 * (1 - (darkness - 0.25) / 0.75)).clip(0, 255).astype(np.uint8))


def _levelled(image: Image.Image) -> Image.Image:
    """Turned by the small angle at which its lines of print stand out most."""
    ink = ImageOps.invert(image)
    ink.thumbnail((600, 600))

    def sharpness(angle: int) -> float:
        rows = np.asarray(ink.rotate(angle, Image.Resampling.BILINEAR, expand=True), np.float32).sum(axis=1)
        return float(np.square(np.diff(rows)).sum())

    angle = max(sorted(range(-20, 21), key=abs), key=sharpness)
    return image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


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
    return Reading("\n".join(lines), confidence, letters * (confidence - 50))
