"""What a clip is about, before any question of size."""

from typing import NamedTuple

from mazerender.history.history import History
from mazerender.maze.grid import Cell

PANELS = (
    "title",
    "action",
    "counters",
    "worklist",
    "numbers",
    "coordinates",
    "legend",
    "progress",
    "summary",
)


class Pane(NamedTuple):
    history: History
    origin: str = ""  # for a search, the generator that made its maze
    ends: tuple[Cell, Cell] | None = None  # S and T, for a search


class Chapter(NamedTuple):
    name: str
    panes: tuple[Pane, ...]

    @property
    def steps(self) -> int:
        """Panes run in lockstep, and one that has finished waits."""
        return max(pane.history.steps for pane in self.panes)


class Story(NamedTuple):
    chapters: tuple[Chapter, ...]
    seed: int | None  # none for a loaded maze
    title: str | None
    show: frozenset[str] | None  # none for all that fits
