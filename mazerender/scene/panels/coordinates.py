"""Column letters and row numbers along a maze's edges."""

from mazerender.maze.grid import Grid, column_name
from mazerender.scene.cells import THIN_BORDER, CellSize, MazeView
from mazerender.scene.items import Item, text_at
from mazerender.scene.scale import LABEL, Scale
from mazerender.scene.theme import Ink


class Coordinates:
    def __init__(self, grid: Grid, scale: Scale, shrink: float) -> None:
        self._grid, self._font, self._gap = grid, scale.font(LABEL * shrink), scale.px(10)
        self._rise = self._font.line_height + scale.px(2)
        self.width = self._font.width(str(grid.height)) + self._gap + THIN_BORDER
        self.height = self._rise + THIN_BORDER

    def fits(self, size: CellSize) -> bool:
        return self._font.line_height <= size.pitch and all(
            self._font.width(column_name(column)) + 2 <= size.pitch for column in range(self._grid.width)
        )

    def items(self, view: MazeView) -> list[Item]:
        font, pitch, box, border = self._font, view.size.pitch, view.box, view.border
        items: list[Item] = []
        for column in range(self._grid.width):
            name = column_name(column)
            left = box.left + column * pitch + (pitch - font.width(name)) // 2
            items.append(text_at(left, border.top - self._rise, name, font, Ink.MUTED))
        for row in range(self._grid.height):
            name = str(row + 1)
            top = box.top + row * pitch + (pitch - font.line_height) // 2
            items.append(text_at(border.left - self._gap - font.width(name), top, name, font, Ink.MUTED))
        return items
