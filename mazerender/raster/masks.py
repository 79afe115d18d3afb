"""Antialiased shapes and text. Pillow draws each one once."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from mazerender.raster.palette import SOLID, Pixels, look_up
from mazerender.typeface.font import Font

type Points = tuple[tuple[float, float], ...]  # in a square from −1 to 1

_LEVELS = bytes((coverage * SOLID + 127) // 255 for coverage in range(256))


def _levels(coverage: Pixels) -> Pixels:
    return look_up(_LEVELS, coverage)


def _supersampled(side: int, paint: Callable[[ImageDraw.ImageDraw, int], None]) -> Pixels:
    factor = 4 if side < 256 else 2
    large = side * factor
    image = Image.new("L", (large, large))
    paint(ImageDraw.Draw(image), large)
    return _levels(np.asarray(image.reduce(factor)))


@lru_cache(256)
def disc(side: int) -> Pixels:
    return _supersampled(side, lambda draw, large: draw.ellipse((0, 0, large - 1, large - 1), 255))


@lru_cache(256)
def outline(side: int, points: Points, swell: float, filled: bool) -> Pixels:
    """Lines through the points, grown by `swell` on each side, with round joins."""

    def paint(draw: ImageDraw.ImageDraw, large: int) -> None:
        half = (large - 1) / 2
        places = [((x + 1) * half, (y + 1) * half) for x, y in points]
        if filled:
            draw.polygon(places, 255)
        draw.line([*places, places[0]], 255, round(2 * swell * half))
        for place in places:
            draw.circle(place, swell * half, 255)

    return _supersampled(side, paint)


@lru_cache(512)
def lettering(text: str, font: Font) -> Pixels:
    return _levels(font.coverage(text))
