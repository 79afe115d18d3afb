"""What solvers have in common: discovering cells, checking directions and tracing the path."""

from array import array

from mazerender.algorithms.terms import CHECKS, PEAK
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Anchor, Counter, Outcome, Role, Steps, Symbol
from mazerender.maze.grid import NOWHERE, Cell, Direction, opposite

DISCOVERED = Counter("discovered", "Discovered")
ACTIVATED = Counter("activated", "Activated")
FINISHED = Counter("finished", "Finished")
COUNTERS = (DISCOVERED, ACTIVATED, CHECKS)
OTHER_COUNTERS = (FINISHED, PEAK)

AT_CELL = ((Symbol.CURRENT, Anchor.CELL),)
_LOOKING = (*AT_CELL, (Symbol.ARROW, Anchor.WALL))
SEE_BORDER = Action("check-border", "Checks {direction}", "That is the border", _LOOKING)
SEE_WALL = Action("check-wall", "Checks {direction}", "A wall is in the way", _LOOKING)
SEE_KNOWN = Action("check-known", "Checks {direction}", "{neighbour} is already known", _LOOKING)
SEE_NEW = Action("check-new", "Checks {direction}", "It discovers {neighbour}", _LOOKING)
REACH_TARGET = Action("reach-target", "Reaches T at {cell}", "The search stops here", AT_CELL)
BEGIN_TRACE = Action("begin-trace", "Traces back from T", "Each cell knows its parent")
TRACE = Action("trace", "Traces back to {cell}", "Each cell knows its parent")
NO_PATH = Action("no-path", "No path", "T can’t be reached from S")
ACTIONS = (SEE_BORDER, SEE_WALL, SEE_KNOWN, SEE_NEW, REACH_TARGET, BEGIN_TRACE, TRACE)
LEGEND: dict[Role | Symbol, str] = {Role.PATH: "path", Symbol.CURRENT: "current", Symbol.ARROW: "check"}


class Search:
    def __init__(self, board: Board, start: Cell, target: Cell) -> None:
        self.board, self.grid = board, board.grid
        self.start, self.target = start, target
        self.levels = array("i", [-1]) * self.grid.cell_count
        self.parents = array("i", [NOWHERE]) * self.grid.cell_count
        self.ways_back = array("b", [NOWHERE]) * self.grid.cell_count
        self.activation_order = array("i")

    def discover(self, cell: Cell, parent: Cell = NOWHERE, way: Direction = NOWHERE) -> None:
        if parent == NOWHERE:
            self.levels[cell] = 0
        else:
            self.levels[cell] = self.levels[parent] + 1
            self.parents[cell], self.ways_back[cell] = parent, opposite(way)
        self.board.set_number(cell, self.levels[cell])
        self.board.count(DISCOVERED)

    def activate(self, cell: Cell, role: Role) -> None:
        self.activation_order.append(cell)
        self.board.count(ACTIVATED)
        self.paint(cell, role)

    def paint(self, cell: Cell, role: Role) -> None:
        """Paints a cell and the passage from its parent."""
        self.board.paint(cell, role)
        if cell != self.start:
            self.board.paint_side(cell, self.ways_back[cell], role)

    def check(self, cell: Cell, way: Direction) -> tuple[Action, Cell]:
        """Looks one way and discovers a new cell there. Returns what it saw, and the neighbour."""
        self.board.count(CHECKS)
        neighbour = self.grid.neighbour(cell, way)
        if not self.board.is_open(cell, way):
            return SEE_BORDER if neighbour == NOWHERE else SEE_WALL, neighbour
        if self.levels[neighbour] >= 0:
            return SEE_KNOWN, neighbour
        self.discover(neighbour, cell, way)
        return SEE_NEW, neighbour

    def trace_path(self, found: Action) -> Steps:
        """Draws the path a cell a step, from T back to S."""
        path = array("i", [self.target])
        self.board.paint(self.target, Role.PATH)
        yield BEGIN_TRACE, self.target, NOWHERE
        while (cell := path[-1]) != self.start:
            path.append(self.parents[cell])
            self.board.paint_side(cell, self.ways_back[cell], Role.PATH)
            self.board.paint(path[-1], Role.PATH)
            yield TRACE, path[-1], opposite(self.ways_back[cell])
        return self.outcome(found, path[::-1])

    def outcome(self, action: Action, path: array[int] | None = None) -> Outcome:
        results = {
            "start": self.start,
            "target": self.target,
            "path": path or array("i"),
            "path_length": len(path) - 1 if path else None,
            "levels": self.levels,
            "parents": self.parents,
            "activation_order": self.activation_order,
        }
        return Outcome(action, results, succeeded=path is not None)
