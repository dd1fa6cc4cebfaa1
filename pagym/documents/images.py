"""Photos, scans and PDF pages as pixels."""

import importlib.util
import io
import math
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageOps, ImageStat, UnidentifiedImageError

from pagym.documents.readers import CannotRead, quietly, require_reader

# Not all that Pillow knows: some of the others have no signature, or start another program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "AVIF", "JPEG2000", "PPM", "HEIF")
_HEIF_BRANDS = (b"heic", b"heix", b"hevc", b"hevx", b"heim", b"heis", b"mif1", b"msf1")
_MOST_PIXELS = 25_000_000
_SMALLEST_WITH_TEXT = 100
_PIXELS_PER_POINT = 3


@cache
def _formats() -> list[str]:
    if importlib.util.find_spec("pi_heif"):
        import pi_heif

        pi_heif.register_heif_opener()
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _open(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data), formats=_formats())


def is_image(data: bytes) -> bool:
    """Raises for an image that cannot be decoded."""
    with quietly():
        try:
            _open(data).verify()
        except UnidentifiedImageError:
            if data[4:8] == b"ftyp" and data[8:12] in _HEIF_BRANDS:
                require_reader("pi_heif", "a HEIC photo")
            return False
        except Image.DecompressionBombError:
            raise CannotRead("It is an image with too many pixels to open. Save a smaller copy.") from None
        _open(data).load()
    return True


def may_hold_text(data: bytes) -> bool:
    """Whether it is an image that is larger than an icon or a rule."""
    try:
        with quietly():
            width, height = _open(data).size
    except (OSError, Image.DecompressionBombError):
        return False
    return width * height >= _SMALLEST_WITH_TEXT**2 and min(width, height) >= _SMALLEST_WITH_TEXT // 4


def pages_of(data: bytes, only: int | None = None, without_text: bool = False) -> Iterator[Image.Image]:
    """Each page of an image or a PDF, or the one with this number, the way up that a viewer shows it."""
    if b"%PDF-" not in data[:1024]:
        return _frames(data)
    return _pdf_pages(data, only, without_text)


def _frames(data: bytes) -> Iterator[Image.Image]:
    with quietly():
        image = _open(data)
        # The further frames of a phone's JPEG or HEIC are previews and depth maps.
        count = 1 if image.format in ("MPO", "HEIF") else getattr(image, "n_frames", 1)
    for number in range(count):
        with quietly():
            image.seek(number)
            frame = _sized(ImageOps.exif_transpose(image), image.info.get("dpi"))
        yield frame


def _sized(image: Image.Image, dpi: Any) -> Image.Image:
    image = _opaque(_eight_bit(image))
    # A fax has half as many dots down the page as across it.
    across, down = map(float, dpi or (1, 1))
    stretch = across / down if 1.5 * down < across < 2.5 * down else 1
    scale = min(1, math.sqrt(_MOST_PIXELS / (image.width * image.height * stretch)))
    return image.resize((max(1, round(image.width * scale)), max(1, round(image.height * scale * stretch))))


def _eight_bit(image: Image.Image) -> Image.Image:
    if not image.mode.startswith(("I", "F")):
        return image
    # Pillow would clip these levels at 255, and a scanner may use only 10 or 12 of the bits.
    levels = np.asarray(image, np.float32)
    return Image.fromarray((levels.clip(0) * 255 / (levels.max() or 1)).astype(np.uint8))


def _opaque(image: Image.Image) -> Image.Image:
    if not image.has_transparency_data:
        return image.getchannel("L") if image.mode == "LAB" else image.convert("RGB")
    image = image.convert("RGBA")
    alpha = image.getchannel("A")
    is_mostly_clear = ImageStat.Stat(alpha).median[0] < 128
    has_light_ink = is_mostly_clear and alpha.getbbox() and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 200
    paper = Image.new("RGBA", image.size, "black" if has_light_ink else "white")
    return Image.alpha_composite(paper, image).convert("RGB")


def _pdf_pages(data: bytes, only: int | None, without_text: bool) -> Iterator[Image.Image]:
    import pypdfium2

    with quietly(), pypdfium2.PdfDocument(data) as pdf:
        numbers = range(len(pdf)) if only is None else [only]
    for number in numbers:
        # Opened anew, so that nothing of PDFium's outlives the lock.
        with quietly(), pypdfium2.PdfDocument(data) as pdf:
            image = _drawn(pdf[number], without_text)
        yield image


def _drawn(page: Any, without_text: bool) -> Image.Image:
    """The whole page and not its images, since a scanner may store strips, layers, or pixels that the page turns."""
    from pypdfium2 import raw

    from pagym.documents.pdf_reading import placed_images

    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]) if without_text else ():
        raw.FPDFTextObj_SetTextRenderMode(each, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    images = placed_images(page)
    largest = max((area for area, _ in images), default=0)
    sharpest = max((math.sqrt(pixels / area) for area, pixels in images if area > largest / 4), default=0)
    scale = min(
        sharpest if sharpest >= 0.99 else _PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / math.prod(page.get_size()))
    )
    # The size is rounded up, and one pixel too many would blur a scan by resampling it.
    bitmap = page.render(scale=scale * 0.9999)
    image: Image.Image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    return image
