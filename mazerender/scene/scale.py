"""Sizes are written as they are at 1080p, and scaled to the frame."""

from typing import NamedTuple

from mazerender.geometry import Size
from mazerender.typeface.font import Font

TITLE, VALUE, HEADING, ACTION, LABEL = 60, 56, 46, 40, 32
SMALLEST_TEXT = 9  # pixels, at any resolution
SHRINKING = (1, 0.87, 0.75)  # text that doesn't fit tries each in turn


class Scale(NamedTuple):
    unit: float

    @staticmethod
    def of(size: Size) -> Scale:
        return Scale(max(min(size) / 1080, SMALLEST_TEXT / LABEL))

    def px(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def font(self, size: float, bold: bool = False) -> Font:
        return Font(max(SMALLEST_TEXT, self.px(size)), bold)

    def shrunk(self, by: float) -> Scale:
        return Scale(self.unit * by)
