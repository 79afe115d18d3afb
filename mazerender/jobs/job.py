"""A job, checked and with every default filled in."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mazerender.geometry import Size
from mazerender.maze.grid import Cell, Grid
from mazerender.maze.maze import Maze
from mazerender.timeline.timeline import Timing

MAX_FRAMES = 1_000_000
FRAME_NUMBER = "{frame}"


class Output(NamedTuple):
    path: PurePosixPath  # inside the output folder
    resolution: Size
    fps: Fraction
    plays: int | None  # none for ever

    @property
    def format(self) -> str:
        return self.path.suffix.lower().removeprefix(".")

    @property
    def is_sequence(self) -> bool:
        return self.format == "png" and FRAME_NUMBER in self.path.name


@dataclass(frozen=True)
class Job:
    name: str
    source: str  # how messages name it
    inputs: tuple[Path, ...]  # the files that it was read from
    grid: Grid
    seed: int
    generators: tuple[str, ...]  # none if there is a `maze`
    maze: Maze | None
    solvers: tuple[str, ...]
    start: Cell
    target: Cell
    chapters: tuple[str, ...]
    every_check: bool
    timing: Timing
    resolution: Size
    fps: Fraction
    title: str | None
    show: frozenset[str] | None
    theme: str
    outputs: tuple[Output, ...]
