"""Making a poor scan or photo fit for OCR. Every image here is 8-bit grey."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from PIL import Image, ImageFilter, ImageOps

_BLOCK = 16
_STROKE = 5
_EDGE = 20
"""The step in level that the edge of a letter makes, at the least."""
_PALEST_INK, _DARKEST_PAPER = 120, 190
_MOST_SKEW = 20


def has_faint_print(image: Image.Image) -> bool:
    """Whether any print is pale or in a shadow. Unlike rules and shading, letters have thin strokes both ways."""
    levels = np.asarray(image, np.int16)
    sides = (np.minimum(np.roll(levels, _STROKE, axis), np.roll(levels, -_STROKE, axis)) for axis in (0, 1))
    strokes = [lighter - levels > _EDGE for lighter in sides]
    across, down = (_blocks(each).sum(axis=1).sum(axis=2) >= _BLOCK for each in strokes)
    is_weak = (_nearby(levels, np.min) > _PALEST_INK) | (_nearby(levels, np.max) < _DARKEST_PAPER)
    return int((across & down & is_weak).sum()) >= 3


def without_dark_bands(image: Image.Image) -> Image.Image | None:
    """With white print on a dark band turned to black on white. None if it has no such band."""
    levels = np.array(image)
    is_dark = levels < _PALEST_INK
    edges = np.flatnonzero(np.diff(is_dark.sum(axis=1) > 3 * _BLOCK, prepend=False, append=False))
    found = False
    for top, bottom in zip(edges[::2], edges[1::2], strict=True):
        columns = np.flatnonzero(is_dark[top:bottom].mean(axis=0) > 0.9)
        if bottom - top < _BLOCK or len(columns) < _BLOCK:
            continue
        band = levels[top:bottom, columns[0] : columns[-1] + 1]
        if (ground := np.median(band)) < _PALEST_INK and band.max() > _DARKEST_PAPER:
            band[:] = ((255.0 - band) * 255 / (255 - ground)).clip(0, 255)
            found = True
    return Image.fromarray(levels) if found else None


def evened(image: Image.Image) -> Image.Image:
    """Black on white, however faded the ink or shaded the paper is in each place."""
    soft = image.filter(ImageFilter.GaussianBlur(1))
    levels = np.asarray(soft, np.float32)
    # Most squares are bare paper, so the usual range of one is the grain.
    grain = float(np.median(np.ptp(_blocks(levels), axis=(1, 3))))
    ink, paper = (_spread(_nearby(levels, pick), image) for pick in (np.min, np.max))
    # The upper bound keeps pale print that stands beside black print.
    contrast = (paper - ink - grain).clip(_EDGE, 4 * _EDGE)
    darkness = (paper - grain - levels) / contrast
    return Image.fromarray((255 * (1 - (darkness - 0.15) / 0.6)).clip(0, 255).astype(np.uint8))


def levelled(image: Image.Image) -> Iterator[Image.Image]:
    """Straightened as it stands and as it lies on its side, first the one whose lines of print stand out more."""
    ink = ImageOps.invert(image)
    ink.thumbnail((600, 600))

    def sharpness(angle: int) -> float:
        rows = np.asarray(ink.rotate(angle, Image.Resampling.BILINEAR, expand=True), np.float32).sum(axis=1)
        return float(np.square(np.diff(rows)).sum())

    skews = sorted(range(-_MOST_SKEW, _MOST_SKEW + 1), key=abs)
    angles = [max((turn + skew for skew in skews), key=sharpness) for turn in (0, 90)]
    for angle in sorted(angles, key=sharpness, reverse=True):
        yield image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def _blocks(levels: Any) -> Any:
    """Squares of pixels, whose own rows and columns are axes 1 and 3."""
    padded = np.pad(levels, [(0, -size % _BLOCK) for size in levels.shape], "edge")
    return padded.reshape(padded.shape[0] // _BLOCK, _BLOCK, -1, _BLOCK)


def _nearby(levels: Any, pick: Any) -> Any:
    """For each square, the darkest or lightest level in it and its neighbours."""
    each = np.pad(pick(pick(_blocks(levels), axis=1), axis=2), 1, "edge")
    return pick(np.lib.stride_tricks.sliding_window_view(each, (3, 3)), axis=(2, 3))


def _spread(squares: Any, image: Image.Image) -> Any:
    """A level for each square, as one for each pixel."""
    covered = (0, 0, image.width / _BLOCK, image.height / _BLOCK)
    return np.asarray(Image.fromarray(squares).resize(image.size, Image.Resampling.BILINEAR, covered))
