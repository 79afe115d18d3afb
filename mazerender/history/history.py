"""A run of an algorithm, kept as a log of changes so that its size follows the work done."""

from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mazerender.history.board import Addresses, Board
from mazerender.history.snapshot import Snapshot
from mazerender.history.vocabulary import Action, Algorithm, Outcome, Role, Step
from mazerender.maze.grid import Grid
from mazerender.maze.maze import Maze


@dataclass(frozen=True, eq=False, repr=False)
class History:
    algorithm: Algorithm
    maze: Maze  # as the run left it
    outcome: Outcome
    roles_painted: frozenset[Role]
    addresses: Addresses
    initial_state: NDArray[np.intc]
    written: NDArray[np.intc]  # the address of each write
    changes: NDArray[np.intc]  # new value less old, so that a write can be undone
    # One entry for each step, from step 0:
    write_counts: array[int]  # writes so far
    action_codes: array[int]  # index into algorithm.actions
    cells: array[int]
    directions: array[int]

    @property
    def grid(self) -> Grid:
        return self.maze.grid

    @property
    def steps(self) -> int:
        return len(self.cells) - 1

    def action(self, step: int) -> Step:
        """What that step did, at which cell and in which direction."""
        return self.algorithm.actions[self.action_codes[step]], self.cells[step], self.directions[step]

    def snapshot(self, step: int) -> Snapshot:
        """The state after that step."""
        snapshot = Snapshot(self)
        snapshot.seek(step)
        return snapshot

    def cells_written(self, one_step: int, other_step: int) -> NDArray[np.intc]:
        """Cells whose role, number, east wall or south wall changes between two steps, with repeats."""
        first, last = sorted((self.write_counts[one_step], self.write_counts[other_step]))
        written = self.written[first:last]
        return written[written < self.addresses.planes_end] % self.grid.plane

    @cached_property
    def first_counters(self) -> Mapping[str, int]:
        return self.snapshot(0).counters

    @cached_property
    def final(self) -> Snapshot:
        """Shared: take a `snapshot` to seek in."""
        return self.snapshot(self.steps)

    @cached_property
    def actions_taken(self) -> list[Action]:
        return [self.algorithm.actions[code] for code in sorted(set(self.action_codes))]

    @cached_property
    def results(self) -> Mapping[str, object]:
        """The final counters, the maze's statistics and what the algorithm returned."""
        return {**self.maze.statistics(), **self.final.counters, **self.outcome.results}


def record_history(
    algorithm: Algorithm, place: Grid | Maze, *arguments: object, every_check: bool = False
) -> History:
    """Runs an algorithm on an empty grid or on a maze."""
    grid, maze = (place.grid, place) if isinstance(place, Maze) else (place, None)
    board = Board(grid, algorithm.counters + algorithm.other_counters, maze, every_check)
    codes = {action.name: code for code, action in enumerate(algorithm.actions)}
    write_counts, action_codes, cells, directions = array("I"), array("B"), array("i"), array("b")
    steps, log = algorithm.run(board, *arguments), board.log

    action, cell, direction = next(steps)
    prepared = np.array(board.state, np.intc)
    del log[:]
    try:
        while True:
            write_counts.append(len(log) >> 1)
            action_codes.append(codes[action.name])
            cells.append(cell)
            directions.append(direction)
            action, cell, direction = next(steps)
    except StopIteration as stop:
        outcome: Outcome = stop.value
    write_counts[-1] = len(log) >> 1

    initial_state = np.zeros(len(board.state), np.intc)  # the worklist has grown since
    initial_state[: len(prepared)] = prepared
    writes = np.frombuffer(log, np.intc)
    return History(
        algorithm,
        board.maze(),
        outcome,
        frozenset(board.roles_painted),
        board.addresses,
        initial_state,
        writes[0::2],
        writes[1::2],
        write_counts,
        action_codes,
        cells,
        directions,
    )
