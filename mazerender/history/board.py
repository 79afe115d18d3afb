"""What an algorithm writes to: one flat array of integers that logs each change to itself."""

from array import array
from collections.abc import Iterable

import numpy as np

from mazerender.history.vocabulary import Counter, Role
from mazerender.maze.grid import DIRECTIONS, EAST, SOUTH, Cell, Direction, Grid, Wall
from mazerender.maze.maze import Maze


class Addresses:
    """The state holds, in order: the grid's three planes of roles, a plane of numbers
    (each plus one, so that zero is none), the counters, and the worklist, which can grow."""

    def __init__(self, grid: Grid, counters: Iterable[Counter]) -> None:
        self.numbers = 3 * grid.plane
        self.planes_end = 4 * grid.plane
        counted = [counter.name for counter in counters if counter.derive is None]
        self.counters = {name: self.planes_end + index for index, name in enumerate(counted)}
        self.worklist_peak = self.planes_end + len(counted)
        self.worklist_head = self.worklist_peak + 1
        self.worklist_size = self.worklist_peak + 2
        self.worklist_items = self.worklist_peak + 3


class Board:
    """Starts as closed walls or, given a maze, as its unexplored floor."""

    def __init__(self, grid: Grid, counters: Iterable[Counter], maze: Maze | None, every_check: bool) -> None:
        self.grid = grid
        self.every_check = every_check  # whether a look in one direction is a step of its own
        self.addresses = Addresses(grid, counters)
        self.state = array("i", bytes(4 * self.addresses.worklist_items))
        self.log = array("i")  # address, change, address, change, ...
        self.roles_painted: set[Role] = set()
        self.worklist = Worklist(self)
        if maze is not None:
            self._lay_floor(maze)

    def _lay_floor(self, maze: Maze) -> None:
        state, walls = np.frombuffer(self.state, np.intc), np.frombuffer(maze.walls, np.uint8)
        state[: len(walls)] = Role.FLOOR
        for way in (EAST, SOUTH):
            state[self.grid.wall(0, way) :][: len(walls)][walls >> way & 1 == 0] = Role.FLOOR

    def write(self, address: int, value: int) -> None:
        self.log.append(address)
        self.log.append(value - self.state[address])
        self.state[address] = value

    def paint(self, place: Cell | Wall, role: Role) -> None:
        self.roles_painted.add(role)
        self.write(place, role)

    def paint_side(self, cell: Cell, direction: Direction, role: Role) -> None:
        self.roles_painted.add(role)
        self.write(cell + self.grid.wall_offsets[direction], role)

    def is_open(self, cell: Cell, direction: Direction) -> bool:
        return self.state[cell + self.grid.wall_offsets[direction]] >= Role.FLOOR

    def is_untouched(self, place: Cell | Wall) -> bool:
        return not self.state[place]

    def replace_role(self, old: Role, new: Role) -> None:
        roles = np.frombuffer(self.state, np.intc, self.addresses.numbers)
        for place in np.flatnonzero(roles == old).tolist():
            self.paint(place, new)

    def set_number(self, cell: Cell, number: int) -> None:
        self.write(self.addresses.numbers + cell, number + 1)

    def count(self, counter: Counter, by: int = 1) -> None:
        address = self.addresses.counters[counter.name]
        self.write(address, self.state[address] + by)

    def maze(self) -> Maze:
        """The walls as they stand."""
        state, cells = np.frombuffer(self.state, np.intc), self.grid.cell_count
        masks = np.zeros(cells, np.uint8)
        for way in DIRECTIONS:
            masks[state[self.grid.wall(0, way) :][:cells] < Role.FLOOR] |= 1 << way
        return Maze(self.grid, masks.tobytes())


class Worklist:
    """The algorithm's own stack, queue or bag of cells or walls, kept where the picture can read it."""

    def __init__(self, board: Board) -> None:
        self._state, self._write, self._at = board.state, board.write, board.addresses
        self._first = self._end = self._at.worklist_items

    def __len__(self) -> int:
        return self._end - self._first

    @property
    def top(self) -> Cell | Wall:
        return self._state[self._end - 1]

    def push(self, item: Cell | Wall) -> None:
        if self._end == len(self._state):
            self._state.append(0)
        self._write(self._end, item)
        self._end += 1
        size = self._end - self._first
        self._write(self._at.worklist_size, size)
        if size > self._state[self._at.worklist_peak]:
            self._write(self._at.worklist_peak, size)

    def pop(self) -> Cell | Wall:
        self._end -= 1
        self._write(self._at.worklist_size, self._end - self._first)
        return self._state[self._end]

    def pop_first(self) -> Cell | Wall:
        self._first += 1
        self._write(self._at.worklist_head, self._first - self._at.worklist_items)
        self._write(self._at.worklist_size, self._end - self._first)
        return self._state[self._first - 1]

    def take(self, index: int) -> Cell | Wall:
        """Removes an item by moving the last one into its place."""
        item = self._state[self._first + index]
        self._write(self._first + index, self.pop())
        return item
