"""Measuring, wrapping and setting lines of text."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazerender.typeface.glyphs import advance, glyph

_DIGITS = "0123456789"
_ASCENT, _LINE = 0.97, 1.22  # ems


class Font(NamedTuple):
    size: int  # pixels to the em
    bold: bool = False

    @property
    def line_height(self) -> int:
        return math.ceil(self.size * _LINE)

    @property
    def baseline(self) -> int:
        return round(self.size * _ASCENT)

    def width(self, text: str) -> int:
        return _width(self, text)

    def wrap(self, text: str, width: int) -> list[str] | None:
        """Lines no wider than `width`, or None if a word is."""
        if self.width(text) <= width:
            return [text]
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(longer := f"{lines[-1]} {word}") <= width:
                lines[-1] = longer
            elif self.width(word) <= width:
                lines.append(word)
            else:
                return None
        return lines

    def coverage(self, text: str) -> NDArray[np.uint8]:
        """How much of each pixel the line's ink covers, from 0 to 255."""
        margin = self.size  # room for whatever overhangs
        height, width = self.line_height, self.width(text)
        sheet = np.zeros((height + 2 * margin, width + 2 * margin), np.uint8)
        baseline = margin + self.baseline
        for character, pen in self._pens(text):
            whole, half = divmod(round(pen * 2), 2)
            ink, left, top = glyph(character, self.bold, self.size, half / 2)
            x, y = max(0, margin + whole + left), max(0, baseline + top)
            patch = sheet[y : y + ink.shape[0], x : x + ink.shape[1]]
            np.maximum(patch, ink[: patch.shape[0], : patch.shape[1]], out=patch)
        return sheet[margin : margin + height, margin : margin + width]

    def _pens(self, text: str) -> Iterator[tuple[str, float]]:
        pen = 0.0
        for character in text:
            indent, width = _spacing(self, character)
            if character != " ":
                yield character, pen + indent
            pen += width


@cache
def _spacing(font: Font, character: str) -> tuple[float, float]:
    """Indent and width. Digits are centred in one whole width, so that counters don't shake."""
    own = advance(character, font.bold) * font.size
    if character not in _DIGITS:
        return 0, own
    shared = round(advance("0", font.bold) * font.size * 0.94)  # tight, or a 1 stands apart
    return (shared - own) / 2, shared


@lru_cache(4096)
def _width(font: Font, text: str) -> int:
    return math.ceil(sum(_spacing(font, character)[1] for character in text))
