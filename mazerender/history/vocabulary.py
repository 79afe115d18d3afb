"""The terms in which an algorithm describes itself. The picture is drawn from these alone."""

from collections.abc import Callable, Generator, Mapping
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from mazerender.maze.grid import Cell, Direction

if TYPE_CHECKING:
    from mazerender.history.snapshot import Snapshot


class Role(IntEnum):
    """What a cell or a wall is now. Where cells share a pixel, the highest role shows.

    A wall is closed up to CANDIDATE, and open from FLOOR on.
    """

    UNTOUCHED = 0
    CANDIDATE = auto()
    FLOOR = auto()  # part of a finished maze that no search has reached
    TREE = auto()
    FOREST = auto()
    ABANDONED = auto()
    EXPLORED = auto()  # tinted by the cell's number
    BRANCH = auto()
    QUEUED = auto()
    PATH = auto()


class Symbol(Enum):
    """What is drawn over the maze."""

    DOT = auto()
    CROSS = auto()
    CURRENT = auto()  # covers a cell, and repeats its number
    ARROW = auto()
    START = auto()
    TARGET = auto()


class Anchor(Enum):
    """Where a symbol stands. The value counts half cells from the step's cell, in the step's direction."""

    CELL = 0
    WALL = 1
    NEIGHBOUR = 2


class Action(NamedTuple):
    """A kind of step.

    `what` and `why` may hold {cell}, {neighbour}, {wall}, {direction}, {number} (the cell's),
    and, in an outcome, {steps} and {moves}.
    """

    name: str
    what: str
    why: str
    marks: tuple[tuple[Symbol, Anchor], ...] = ()


class Counter(NamedTuple):
    name: str
    label: str
    derive: Callable[[Snapshot], int] | None = None  # for one that is not counted on the board


class WorklistKind(NamedTuple):
    label: str
    next_label: str = ""  # marks the item that leaves next, where that is known
    newest_first: bool = False
    holds_walls: bool = False


class Outcome(NamedTuple):
    """How a run ended. Its wording stands in for the last step's."""

    action: Action
    results: Mapping[str, object]
    succeeded: bool = True


# An algorithm yields once when it is set up (step 0) and then at the end of each step.
# What it writes after its last yield belongs to its last step.
type Step = tuple[Action, Cell, Direction]
type Steps = Generator[Step, None, Outcome]


class Algorithm(NamedTuple):
    name: str
    label: str  # short, for a narrow pane
    title: str
    run: Callable[..., Steps]
    actions: tuple[Action, ...]
    counters: tuple[Counter, ...]  # on screen
    worklist: WorklistKind | None
    legend: Mapping[Role | Symbol, str]
    other_counters: tuple[Counter, ...] = ()  # in the results only
