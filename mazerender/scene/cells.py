"""How large a maze's cells are, and how much detail that leaves room for."""

import math
from typing import NamedTuple

from mazerender.geometry import Box
from mazerender.history.history import History
from mazerender.maze.grid import Grid
from mazerender.scene.scale import SMALLEST_TEXT, Scale
from mazerender.typeface.font import Font

# The least pitch, in pixels, for each kind of detail. Numbers need more than any of these.
WALL_LINES_FROM = 16  # below it, the gap between two corridors is their wall
MARKERS_FROM = 12
ROUNDING_FROM = 10

THIN_BORDER = 2  # pixels, round a maze with no wall lines


class CellSize(NamedTuple):
    pitch: int  # pixels from one cell to the next
    block: int  # cells to a pixel, each way; more than 1 in an overview
    wall: int  # thickness, shared by the cells on either side
    gap: int  # between a wall and a corridor

    @property
    def has_wall_lines(self) -> bool:
        return self.pitch >= WALL_LINES_FROM

    @property
    def inset(self) -> int:
        """From a cell's top or left edge to its corridor."""
        return self.wall // 2 + self.gap

    @property
    def corridor(self) -> int:
        return self.pitch - self.wall - 2 * self.gap

    @property
    def radius(self) -> int:
        return round(self.corridor / 4.5) if self.pitch >= ROUNDING_FROM else 0

    def span(self, cells: int) -> int:
        """The pixels that a row or a column takes."""
        return math.ceil(cells / self.block) * self.pitch


def fit_cells(grid: Grid, width: int, height: int, scale: Scale, largest: float = math.inf) -> CellSize:
    """The largest whole-pixel cells that fit, with the outer half of their border."""

    def pitch_within(margin: int) -> int:
        return int(min((width - margin) // grid.width, (height - margin) // grid.height, largest))

    def wall_at(pitch: int) -> int:
        return max(2, min(math.ceil(4 * scale.unit), pitch // 6), pitch // 22)

    pitch = pitch_within(0)
    if pitch < 1:
        return CellSize(1, math.ceil(max(grid.width / width, grid.height / height)), wall=0, gap=0)
    if (lined := pitch_within(2 * math.ceil(wall_at(pitch) / 2))) >= WALL_LINES_FROM:
        return CellSize(lined, 1, wall_at(lined), gap=max(1, round(lined * 0.115)))
    pitch = min(pitch, WALL_LINES_FROM - 1)
    return CellSize(pitch, 1, wall=(pitch + 2) // 4, gap=0)


def number_font(size: CellSize, highest: int, scale: Scale) -> Font | None:
    """The font in which every number fits its cell, unless that is too small to read."""
    if highest < 0 or not size.has_wall_lines:
        return None
    for pixels in range(round(size.pitch * 0.44), max(SMALLEST_TEXT, scale.px(15)) - 1, -1):
        font = Font(pixels, bold=True)
        if font.width(str(highest)) <= size.corridor * 0.74:
            return font
    return None


class MazeView(NamedTuple):
    """One run's maze, placed in the frame."""

    history: History
    box: Box  # the cells; half of the border lies outside it
    size: CellSize
    number_font: Font | None

    @property
    def border(self) -> Box:
        wall = self.size.wall
        inside_before, inside_after = (wall // 2, wall - wall // 2) if self.size.has_wall_lines else (0, 1)
        thickness = wall if self.size.has_wall_lines else THIN_BORDER
        before, after = thickness - inside_before, thickness - inside_after
        return Box(
            self.box.left - before, self.box.top - before, self.box.right + after, self.box.bottom + after
        )

    def centre(self, cell: int) -> tuple[int, int]:
        """Of the cell's corridor, in half pixels."""
        row, column = divmod(cell, self.history.grid.width)
        pitch, block = self.size.pitch, self.size.block
        middle = 2 * self.size.inset + self.size.corridor
        return (
            2 * (self.box.left + column // block * pitch) + middle,
            2 * (self.box.top + row // block * pitch) + middle,
        )
