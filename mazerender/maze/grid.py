"""Cells, directions and the walls between them."""

import numpy as np

type Cell = int  # row * width + column, from zero
type Direction = int
type Wall = int  # see Grid.wall

NORTH, EAST, SOUTH, WEST = DIRECTIONS = (0, 1, 2, 3)
NOWHERE = -1  # no cell, or no direction
MAX_CELLS = 1_000_000


def opposite(direction: Direction) -> Direction:
    return direction ^ 2


def column_name(column: int) -> str:
    """A to Z, then AA, as in a spreadsheet."""
    rest, letter = divmod(column, 26)
    return (column_name(rest - 1) if rest else "") + chr(ord("A") + letter)


class Grid:
    """Numbers cells and walls in one range: three planes, of cells, east walls and south walls.

    A plane is a row longer than the grid, so that border walls have numbers too and
    a cell's neighbourhood is the same set of offsets everywhere.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.cell_count = width * height
        self.plane = self.cell_count + width + 1
        self.neighbour_offsets = (-width, 1, width, -1)
        self.wall_offsets = (2 * self.plane - width, self.plane, 2 * self.plane, self.plane - 1)
        borders = np.zeros((height, width), np.uint8)
        borders[0] |= 1 << NORTH
        borders[:, -1] |= 1 << EAST
        borders[-1] |= 1 << SOUTH
        borders[:, 0] |= 1 << WEST
        self.borders = borders.tobytes()  # each cell's sides on the border, as a wall mask

    def neighbour(self, cell: Cell, direction: Direction) -> Cell:
        """The next cell that way, or NOWHERE past the border."""
        return NOWHERE if self.borders[cell] >> direction & 1 else cell + self.neighbour_offsets[direction]

    def neighbours(self, cell: Cell) -> list[tuple[Direction, Cell]]:
        border, offsets = self.borders[cell], self.neighbour_offsets
        return [(way, cell + offsets[way]) for way in DIRECTIONS if not border >> way & 1]

    def wall(self, cell: Cell, direction: Direction) -> Wall:
        """The same number from either side."""
        return cell + self.wall_offsets[direction]

    def inner_walls(self) -> list[Wall]:
        """Each cell's east wall and then its south wall, unless it is on the border."""
        return [
            self.wall(cell, way)
            for cell, border in enumerate(self.borders)
            for way in (EAST, SOUTH)
            if not border >> way & 1
        ]

    def sides(self, wall: Wall) -> tuple[Cell, Direction, Cell]:
        """An inner wall's lower-numbered cell, the way across, and its other cell."""
        plane, cell = divmod(wall, self.plane)
        return (cell, EAST, cell + 1) if plane == 1 else (cell, SOUTH, cell + self.width)

    def name(self, place: Cell | Wall) -> str:
        """`D3` for a cell and `D3–E3` for an inner wall."""
        if place >= self.plane:
            first, _, second = self.sides(place)
            return f"{self.name(first)}–{self.name(second)}"
        row, column = divmod(place, self.width)
        return f"{column_name(column)}{row + 1}"
