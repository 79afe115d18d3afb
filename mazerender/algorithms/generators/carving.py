"""What generators have in common."""

from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Anchor, Counter, Outcome, Role, Symbol
from mazerender.maze.grid import Cell, Direction

PASSAGES = Counter("passages", "Passages")
COMPONENTS = Counter(
    "components", "Components", lambda now: now.history.grid.cell_count - now.count(PASSAGES)
)
REJECTED = Counter("rejected", "Skipped")

START_AT_CELL = Action("start", "Starts at {cell}", "Every wall is closed", ((Symbol.DOT, Anchor.CELL),))
REJECT = Action("reject", "Skips {wall}", "It would close a loop", ((Symbol.CROSS, Anchor.WALL),))
DONE = Outcome(Action("done", "Done in {steps}", "Every cell is connected"), {})

# For the generators that walk:
ADVANCE = Action("carve", "Opens {wall}", "{neighbour} was unvisited", ((Symbol.DOT, Anchor.NEIGHBOUR),))
BACKTRACK = Action(
    "backtrack", "Backs up to {neighbour}", "Nothing new around {cell}", ((Symbol.DOT, Anchor.NEIGHBOUR),)
)
WALK_LEGEND: dict[Role | Symbol, str] = {Role.TREE: "tree", Role.BRANCH: "stack", Symbol.DOT: "current"}


def carve(board: Board, cell: Cell, direction: Direction, neighbour: Cell, role: Role) -> None:
    """Opens the wall, and gives the passage and the cell beyond it a role."""
    board.paint_side(cell, direction, role)
    board.paint(neighbour, role)
    board.count(PASSAGES)
