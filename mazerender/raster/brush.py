"""Paints shapes on indexed pixels."""

import numpy as np

from mazerender.geometry import Box
from mazerender.raster import masks
from mazerender.raster.palette import Palette, Pixels
from mazerender.typeface.font import Font


class Brush:
    """Whatever falls outside the pixels is left off."""

    def __init__(self, pixels: Pixels, palette: Palette) -> None:
        self.pixels, self.palette = pixels, palette
        self.box = Box(0, 0, pixels.shape[1], pixels.shape[0])

    @staticmethod
    def blank(width: int, height: int, paper: int, palette: Palette) -> Brush:
        return Brush(np.full((height, width), paper, np.uint8), palette)

    def fill(self, left: int, top: int, right: int, bottom: int, ink: int) -> None:
        self.pixels[max(top, 0) : max(bottom, 0), max(left, 0) : max(right, 0)] = ink

    def stamp(self, mask: Pixels, left: int, top: int, ink: int) -> None:
        mask = mask[max(-top, 0) :, max(-left, 0) :]
        left, top = max(left, 0), max(top, 0)
        under = self.pixels[top : top + mask.shape[0], left : left + mask.shape[1]]
        under[:] = self.palette.blend(ink, mask[: under.shape[0], : under.shape[1]], under)

    def rounded(self, box: Box, radius: int, ink: int) -> None:
        left, top, right, bottom = box
        radius = max(0, min(radius, box.width // 2, box.height // 2))
        self.fill(left + radius, top, right - radius, bottom, ink)
        if radius:
            self.fill(left, top + radius, right, bottom - radius, ink)
            disc = masks.disc(2 * radius)
            for rows, y in ((disc[:radius], top), (disc[radius:], bottom - radius)):
                self.stamp(rows[:, :radius], left, y, ink)
                self.stamp(rows[:, radius:], right - radius, y, ink)

    def ringed(self, box: Box, radius: int, edge: int, edge_width: int, fill: int) -> None:
        self.rounded(box, radius, edge)
        self.rounded(box.inset(edge_width), radius - edge_width, fill)

    def write(self, text: str, font: Font, box: Box, ink: int) -> None:
        """Centres the text in the box."""
        place = box.centred(font.width(text), font.line_height)
        self.stamp(masks.lettering(text, font), place.left, place.top, ink)
