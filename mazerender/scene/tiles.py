"""Describes each cell's picture as one integer, so that equal cells are drawn once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazerender.history.snapshot import Snapshot
from mazerender.history.vocabulary import Role
from mazerender.maze.grid import DIRECTIONS, EAST, NORTH, SOUTH, WEST
from mazerender.scene.cells import MazeView
from mazerender.scene.theme import TINT_COUNT, TINTS

type Indexes = NDArray[np.intp]

# Clockwise from north, so that a side is at 2 × its direction and the corners lie between.
_AROUND = ((NORTH,), (NORTH, EAST), (EAST,), (SOUTH, EAST), (SOUTH,), (SOUTH, WEST), (WEST,), (NORTH, WEST))
_ALL_AROUND = 255
# A key's fields, by their lowest bit. Below them are five roles of four bits: the cell's, then its sides'.
_AROUND_BIT, _TINT_BIT, _NUMBER_BIT = 20, 28, 34


class Tile(NamedTuple):
    role: Role
    sides: tuple[Role, ...]
    reached: tuple[bool, ...]  # the eight neighbours: walls are faint where nothing has been reached
    tint: int | None  # a palette index
    number: int | None

    @staticmethod
    def from_key(key: int) -> Tile:
        tint, number = key >> _TINT_BIT & 63, key >> _NUMBER_BIT
        return Tile(
            Role(key & 15),
            tuple(Role(key >> 4 * (way + 1) & 15) for way in DIRECTIONS),
            tuple(bool(key >> _AROUND_BIT + place & 1) for place in range(8)),
            TINTS[tint - 1] if tint else None,
            number - 1 if number else None,
        )


class TileMap:
    """A maze as a grid of tiles: one for each cell or, in an overview, for each block of cells."""

    def __init__(self, view: MazeView) -> None:
        history, grid, size = view.history, view.history.grid, view.size
        self._history, self._grid, self._block = history, grid, size.block
        self.columns, self.rows = view.box.width // size.pitch, view.box.height // size.pitch

        sides = grid.wall_offsets if size.wall else ()
        self._stencil = np.array([0, *sides])
        self._weights = 16 ** np.arange(len(self._stencil))
        # A write names a cell or the wall to its east or south. These other cells may then look different.
        self._spread = np.array([0, 1, grid.width] if sides else [0])[:, None]
        self._around: Indexes | None = None
        if size.has_wall_lines:
            self._around = np.array([sum(grid.neighbour_offsets[way] for way in ways) for ways in _AROUND])
            self._spread = np.append(self._around, 0)[:, None]
            borders = np.frombuffer(grid.borders, np.uint8)[:, None]
            self._outside = borders & [sum(1 << way for way in ways) for ways in _AROUND] != 0
        self._dirty = np.zeros(2 * grid.plane, bool)  # long enough for what spreads past either end

        # What each stored number adds to a key.
        self._by_number: Indexes | None = None
        if (highest := history.final.highest_number) >= 0:
            stored = np.arange(highest + 2)
            self._by_number = stored << _NUMBER_BIT if view.number_font else np.zeros_like(stored)
            if Role.EXPLORED in history.algorithm.legend:
                self._by_number[1:] |= 1 + stored[:-1] * (TINT_COUNT - 1) // max(highest, 1) << _TINT_BIT

    def changed(self, one_step: int, other_step: int) -> Indexes:
        """The tiles that may differ between two steps, in order."""
        cells = self._history.cells_written(one_step, other_step)
        if self._block > 1:
            rows, columns = np.divmod(cells, self._grid.width)
            cells = rows // self._block * self.columns + columns // self._block
        marked = cells + self._spread
        self._dirty[marked] = True
        tiles = self._dirty[: self.columns * self.rows].nonzero()[0]
        self._dirty[marked] = False
        return tiles

    def keys(self, now: Snapshot, tiles: Indexes) -> Indexes:
        cells = tiles if self._block == 1 else self._foremost_cells(now, tiles)
        state, column = now.state, cells[:, None]
        keys: Indexes = state[column + self._stencil].dot(self._weights)
        if self._around is not None:
            reached = (state.take(column + self._around, mode="clip") != 0) | self._outside[cells]
            around = np.packbits(reached, axis=1, bitorder="little")[:, 0].astype(np.intp)
            around[state[cells] != 0] = _ALL_AROUND
            keys |= around << _AROUND_BIT
        if self._by_number is not None:
            keys |= self._by_number[state[cells + self._history.addresses.numbers]]
        return keys

    def _foremost_cells(self, now: Snapshot, tiles: Indexes) -> Indexes:
        """The cell with the highest role in each block, so that the path always shows."""
        grid, within = self._grid, np.arange(self._block)
        block_rows, block_columns = np.divmod(tiles[:, None], self.columns)
        rows = np.minimum(block_rows * self._block + within[: grid.height], grid.height - 1)
        columns = np.minimum(block_columns * self._block + within[: grid.width], grid.width - 1)
        cells = (rows[:, :, None] * grid.width + columns[:, None, :]).reshape(len(tiles), -1)
        foremost: Indexes = cells[np.arange(len(tiles)), now.state[cells].argmax(axis=1)]
        return foremost
