"""Rectangles of pixels."""

from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Box(NamedTuple):
    """Holds its left and top edges, but not its right and bottom ones."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def sized(left: int, top: int, width: int, height: int) -> Box:
        return Box(left, top, left + width, top + height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def slices(self) -> tuple[slice, slice]:
        """Rows and columns, to index an array."""
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def contains(self, other: Box) -> bool:
        return enclose([self, other]) == self

    def inset(self, by: int) -> Box:
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def centred(self, width: int, height: int) -> Box:
        """A box of that size in the middle of this one."""
        return Box.sized(
            self.left + (self.width - width) // 2, self.top + (self.height - height) // 2, width, height
        )


def enclose(boxes: list[Box]) -> Box:
    """The smallest box around them all."""
    if len(boxes) == 1:
        return boxes[0]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
