"""Draws markers. Each has a keyline, so that it stands out on any ground."""

from mazerender.geometry import Box
from mazerender.history.vocabulary import Symbol
from mazerender.raster import masks
from mazerender.raster.brush import Brush
from mazerender.scene.items import Marker
from mazerender.scene.theme import Ink

_INKS = {
    Symbol.ARROW: Ink.FRONTIER,
    Symbol.CROSS: Ink.REJECT,
    Symbol.START: Ink.START,
    Symbol.TARGET: Ink.TARGET,
}
_DIAMOND = ((0, -0.8), (0.8, 0), (0, 0.8), (-0.8, 0))
_CROSS = ((-0.56, -0.56), (0.56, 0.56), (0, 0), (0.56, -0.56), (-0.56, 0.56), (0, 0))
_NORTH_ARROW = ((0, -0.66), (0.6, 0.34), (-0.6, 0.34))


def draw_marker(brush: Brush, marker: Marker) -> None:
    box, ink = marker.box, _INKS.get(marker.symbol, Ink.CURSOR)
    match marker.symbol:
        case Symbol.DOT | Symbol.START:
            keyline = max(1, round(box.width * (0.12 if marker.symbol is Symbol.DOT else 0.07)))
            brush.stamp(masks.disc(box.width), box.left, box.top, Ink.KEYLINE)
            if (inner := box.inset(keyline)).width > 0:
                brush.stamp(masks.disc(inner.width), inner.left, inner.top, ink)
        case Symbol.CURRENT:
            brush.ringed(box, box.width // 4, Ink.KEYLINE, max(1, round(box.width * 0.06)), ink)
        case Symbol.TARGET:
            _keylined(brush, box, _DIAMOND, 0.08, 0.19, ink, filled=True)
        case Symbol.CROSS:
            _keylined(brush, box, _CROSS, 0.2, 0.38, ink, filled=False)
        case Symbol.ARROW:
            points: masks.Points = _NORTH_ARROW
            for _ in range(marker.direction % 4):
                points = tuple((-y, x) for x, y in points)
            _keylined(brush, box, points, 0.1, 0.32, ink, filled=True)
    if marker.text:
        brush.write(marker.text, marker.font, box, Ink.KEYLINE)


def _keylined(
    brush: Brush, box: Box, points: masks.Points, swell: float, keyline: float, ink: Ink, filled: bool
) -> None:
    brush.stamp(masks.outline(box.width, points, keyline, filled), box.left, box.top, Ink.KEYLINE)
    brush.stamp(masks.outline(box.width, points, swell, filled), box.left, box.top, ink)
