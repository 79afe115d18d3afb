"""Glyphs are drawn once, large, and scaled down: text then has the same shape at every size."""

import math
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_EM = 192  # pixels, in a master glyph
_NO_SUCH_CHARACTER = "\U0010ffff"


class Glyph(NamedTuple):
    coverage: NDArray[np.uint8]
    left: int  # from the pen
    top: int  # from the baseline


@cache
def _face(bold: bool) -> ImageFont.FreeTypeFont:
    # Raqm, which Pillow prefers where the system has it, would place text differently.
    path = Path(__file__).with_name("Inter-SemiBold.otf" if bold else "Inter-Regular.otf")
    return ImageFont.truetype(path, _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def advance(character: str, bold: bool) -> float:
    """In ems."""
    return _face(bold).getlength(character) / _EM


@cache
def _master(character: str, bold: bool) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, _face(bold).getbbox(character, anchor="ls"))
    image = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(image).text((-left, -top), character, 255, _face(bold), anchor="ls")
    return image, left, top


def has_glyph(character: str) -> bool:
    return _master(character, True) != _master(_NO_SUCH_CHARACTER, True)


@lru_cache(4096)
def glyph(character: str, bold: bool, size: int, shift: float) -> Glyph:
    """The glyph at `size` pixels to the em, moved right by a fraction of a pixel."""
    master, master_left, master_top = _master(character, bold)
    scale = size / _EM
    x, y = master_left * scale + shift, master_top * scale
    left, top = math.floor(x), math.floor(y)
    width = math.ceil(x + master.width * scale) - left
    height = math.ceil(y + master.height * scale) - top
    margin = math.ceil(1 / scale) + 1  # whole pixels reach past the master's edges
    padded = master.crop((-margin, -margin, master.width + margin, master.height + margin))
    from_x, from_y = margin + (left - x) / scale, margin + (top - y) / scale
    source = (from_x, from_y, from_x + width / scale, from_y + height / scale)
    return Glyph(np.asarray(padded.resize((width, height), Image.Resampling.BOX, source)), left, top)
