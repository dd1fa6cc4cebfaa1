"""A page as pixels: a scanned PDF or a screenshot."""

import io
import math
import random
from dataclasses import replace
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from pagym.documents.layout import Leaf, lay_out
from pagym.documents.model import Page
from pagym.documents.styles import Colour, drawable, font_file, style_of

_PIXELS_PER_POINT = 2.5
_MEASURING_PIXELS = 200
_TOOLBAR_PIXELS = 56
_WINDOW_BUTTONS = ((255, 190, 184), (255, 222, 150), (176, 232, 178))
_GRAIN_PIXELS = 6
# Wide spaces keep OCR from joining words, and the I needs room for its crossbars.
_STRETCH = {" ": 1.8, "I": 1.6}


def draw_screenshot(page: Page) -> bytes:
    (leaf,) = _leaves(page)
    content = _paint(leaf, "RGB")
    window = Image.new("RGB", (content.width, content.height + _TOOLBAR_PIXELS), (230, 232, 236))
    window.paste(content, (0, _TOOLBAR_PIXELS))
    draw = ImageDraw.Draw(window)
    for index, colour in enumerate(_WINDOW_BUTTONS):
        draw.ellipse((22 + 32 * index, 18, 42 + 32 * index, 38), colour)
    draw.rounded_rectangle((140, 12, window.width - 40, 44), 16, "white")
    notes = PngInfo()
    notes.add_text("Comment", page.serial)
    output = io.BytesIO()
    window.save(output, "PNG", compress_level=3, pnginfo=notes)
    return output.getvalue()


def draw_scan(page: Page) -> bytes:
    chance = random.Random(page.fingerprint)
    first, *rest = (_scanned(_paint(leaf, "L"), chance) for leaf in _leaves(page))
    output = io.BytesIO()
    first.save(
        output,
        "PDF",
        save_all=True,
        append_images=rest,
        resolution=72 * _PIXELS_PER_POINT,
        quality=55,
        keywords=page.serial,
        creationDate=None,
        modDate=None,
    )
    return output.getvalue()


def _leaves(page: Page) -> list[Leaf]:
    # One size for every style: it is the one at which OCR was measured.
    style = replace(style_of(page.look), size=11)
    return lay_out(page, style, _measure)


def _scanned(image: Image.Image, chance: random.Random) -> Image.Image:
    skew = chance.uniform(0.1, 0.4) * chance.choice((-1, 1))
    image = image.rotate(skew, Image.Resampling.BILINEAR, fillcolor=255)
    size = (image.width // _GRAIN_PIXELS, image.height // _GRAIN_PIXELS)
    paper = chance.randint(4, 10)
    grain = Image.frombytes("L", size, chance.randbytes(size[0] * size[1])).point(lambda level: paper + level // 40)
    return ImageChops.subtract(image, grain.resize(image.size, Image.Resampling.NEAREST))


def _paint(leaf: Leaf, mode: str) -> Image.Image:
    scale = _PIXELS_PER_POINT
    image = Image.new(mode, (math.ceil(leaf.width * scale), math.ceil(leaf.height * scale)), "white")
    draw = ImageDraw.Draw(image)
    for x, y, width, height, colour, outline in leaf.boxes:
        corners = [round(value * scale) for value in (x, y, x + width, y + height)]
        if outline:
            draw.rectangle(corners, outline=_hex(colour), width=max(1, round(outline * scale)))
        else:
            draw.rectangle(corners, fill=_hex(colour))
    for baseline, size, runs in leaf.lines:
        pixels = max(1, int(size * scale))
        for run in runs:
            pen, ink = run.x * scale, _hex(run.colour)
            for letter in drawable(run.text):
                mask, left, top = _glyph(letter, run.bold, pixels)
                draw.bitmap((round(pen) + left, round(baseline * scale) + top), mask, ink)
                pen += _advance(letter, run.bold) * pixels
    return image


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _measure(text: str, bold: bool) -> float:
    return math.fsum(_advance(letter, bold) for letter in drawable(text))


@lru_cache(maxsize=1024)
def _advance(letter: str, bold: bool) -> float:
    return _font(bold, _MEASURING_PIXELS).getlength(letter) / _MEASURING_PIXELS * _STRETCH.get(letter, 1)


@lru_cache(maxsize=4096)
def _glyph(letter: str, bold: bool, pixels: int) -> tuple[Image.Image, int, int]:
    """A letter's mask and its offset from the pen. Pasting these is several times quicker than drawing strings."""
    font = _font(bold, pixels)
    left, top, right, bottom = map(int, font.getbbox(letter, anchor="ls"))
    if letter == "I":
        return _barred_i(-top, pixels, bold), round(pixels * 0.06), top
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), letter, 255, font, anchor="ls")
    return mask, left, top


def _barred_i(height: int, pixels: int, bold: bool) -> Image.Image:
    """Vera's capital I is a bare stroke, which OCR takes for an l."""
    stem = max(1, round(pixels * (0.18 if bold else 0.1)))
    arm, bar = round(pixels * 0.12), max(1, round(pixels * 0.08))
    mask = Image.new("L", (stem + 2 * arm, max(height, 2 * bar)), 255)
    for x in (0, arm + stem):
        mask.paste(0, (x, bar, x + arm, mask.height - bar))
    return mask


@lru_cache(maxsize=64)
def _font(bold: bool, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), pixels, layout_engine=ImageFont.Layout.BASIC)
