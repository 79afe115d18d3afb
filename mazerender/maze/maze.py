"""A finished maze and its statistics."""

from dataclasses import dataclass

import numpy as np

from mazerender.maze.grid import Grid


@dataclass(frozen=True)
class Maze:
    grid: Grid
    walls: bytes  # a mask of each cell's closed walls: north 1, east 2, south 4, west 8

    def statistics(self) -> dict[str, int]:
        exits = 4 - np.bitwise_count(np.frombuffer(self.walls, np.uint8))
        return {
            "passages": int(exits.sum()) // 2,
            "dead_ends": int((exits == 1).sum()),
            "junctions": int((exits >= 3).sum()),
        }
