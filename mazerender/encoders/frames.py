"""What an encoder reads."""

from fractions import Fraction
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazerender.geometry import Box


class Frames(Protocol):
    """One picture that is redrawn in place, so that memory doesn't grow with the clip."""

    @property
    def count(self) -> int: ...

    @property
    def fps(self) -> Fraction: ...

    @property
    def palette(self) -> bytes:
        """256 RGB colours. No pixel has index 0."""

    @property
    def pixels(self) -> NDArray[np.uint8]:
        """Rows of palette indexes."""

    def draw(self, frame: int) -> Box | None:
        """Brings `pixels` to that frame, and returns a box round all that changed since the last call."""


def to_image(pixels: NDArray[np.uint8], palette: bytes) -> Image.Image:
    image = Image.fromarray(pixels.copy())
    image.putpalette(palette)
    return image
