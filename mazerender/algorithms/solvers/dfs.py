"""Depth-first search: follow the first open direction, and back up from dead ends."""

from collections.abc import Iterator

from mazerender.algorithms.solvers import search as shared
from mazerender.algorithms.solvers.search import AT_CELL, FINISHED, NO_PATH, REACH_TARGET, SEE_NEW, Search
from mazerender.algorithms.terms import STACK
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Anchor, Role, Step, Steps, Symbol
from mazerender.maze.grid import DIRECTIONS, NOWHERE, Cell, Direction

START = Action("start", "Starts from S at {cell}", "Its depth is 0")
ENTER = Action("activate", "Enters {cell}", "A new cell, at depth {number}", AT_CELL)
BACKTRACK = Action(
    "backtrack", "Backs up to {neighbour}", "Nothing new around {cell}", ((Symbol.CURRENT, Anchor.NEIGHBOUR),)
)
LEAVE_START = Action("leave-start", "Leaves {cell}", "The stack is empty")
FOUND = Action("found", "Path found: {moves}", "Not always the shortest")


def solve(board: Board, start: Cell, target: Cell) -> Steps:
    search, stack = Search(board, start, target), board.worklist
    untried: list[Iterator[Direction]] = []  # beside the stack

    def enter(cell: Cell) -> Step:
        search.activate(cell, Role.BRANCH)
        stack.push(cell)
        untried.append(iter(DIRECTIONS))
        return REACH_TARGET if cell == target else ENTER, cell, search.ways_back[cell]

    search.discover(start)
    yield START, start, NOWHERE
    yield enter(start)

    while stack:
        cell = stack.top
        if cell == target:
            return (yield from search.trace_path(FOUND))
        for way in untried[-1]:
            seen, neighbour = search.check(cell, way)
            if board.every_check:
                yield seen, cell, way
            if seen is SEE_NEW:
                yield enter(neighbour)
                break
        else:
            untried.pop()
            search.paint(stack.pop(), Role.ABANDONED)
            board.count(FINISHED)
            yield BACKTRACK if stack else LEAVE_START, cell, search.ways_back[cell]
    return search.outcome(NO_PATH)


ALGORITHM = Algorithm(
    name="dfs",
    label="DFS",
    title="Depth-first search",
    run=solve,
    actions=(START, ENTER, BACKTRACK, LEAVE_START, *shared.ACTIONS),
    counters=shared.COUNTERS,
    other_counters=shared.OTHER_COUNTERS,
    worklist=STACK,
    legend={Role.BRANCH: "stack", Role.ABANDONED: "abandoned", **shared.LEGEND},
)
