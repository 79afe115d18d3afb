"""Indexed pixels to limited-range BT.709, converting only those that changed."""

import numpy as np
from numpy.typing import NDArray

from mazerender.geometry import Box

_RED, _BLUE = 0.2126, 0.0722


class Nv12Picture:
    """A plane of luma, then one of Cb and Cr in pairs at half size: the form that x264 works in.

    Pixels are taken two at a time, as 16-bit words.
    """

    def __init__(self, pixels: NDArray[np.uint8], palette: bytes) -> None:
        height, width = pixels.shape
        self._pairs = pixels.view("<u2")
        self._converted = np.zeros_like(self._pairs)
        self.planes = np.zeros((height * 3 // 2, width // 2), "<u2")

        red, green, blue = np.frombuffer(palette, np.uint8).reshape(-1, 3).T / 255
        luma = _RED * red + (1 - _RED - _BLUE) * green + _BLUE * blue
        y = np.rint(16 + 219 * luma).astype(np.uint16)
        cb = np.rint(128 + 112 * (blue - luma) / (1 - _BLUE)).astype(np.uint32)
        cr = np.rint(128 + 112 * (red - luma) / (1 - _RED)).astype(np.uint32)
        self._luma_of_pair = (y[:, None] << 8 | y).ravel()
        chroma = cr << 16 | cb  # with room to add four of each
        self._chroma_of_pair = (chroma[:, None] + chroma).ravel()

    def update(self, box: Box) -> None:
        height, stride = self._pairs.shape
        top, bottom, left, right = box.top // 2, (box.bottom + 1) // 2, box.left // 2, (box.right + 1) // 2
        area = slice(2 * top, 2 * bottom), slice(left, right)
        differs = self._pairs[area] != self._converted[area]
        rows, columns = np.divmod(np.flatnonzero(differs[0::2] | differs[1::2]), right - left)
        rows += top
        blocks = rows * stride + (columns + left)  # of 2×2 pixels

        pairs, converted, planes = self._pairs.ravel(), self._converted.ravel(), self.planes.ravel()
        upper = blocks + rows * stride
        sums = np.full(len(blocks), 0x0002_0002, np.uint32)  # to round
        for places in (upper, upper + stride):
            converted[places] = found = pairs[places]
            planes[places] = self._luma_of_pair.take(found)
            sums += self._chroma_of_pair.take(found)
        planes[blocks + height * stride] = sums >> 2 & 0xFF | sums >> 10 & 0xFF00
