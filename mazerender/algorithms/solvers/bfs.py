"""Breadth-first search: explore cells in the order in which they were discovered."""

from mazerender.algorithms.solvers import search as shared
from mazerender.algorithms.solvers.search import AT_CELL, FINISHED, NO_PATH, REACH_TARGET, SEE_NEW, Search
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Role, Steps, WorklistKind
from mazerender.maze.grid import DIRECTIONS, NOWHERE, Cell

START = Action("start", "Queues S at {cell}", "Its distance is 0")
EXPLORE = Action("activate", "Explores {cell}", "First in the queue, distance {number}", AT_CELL)
FOUND = Action("found", "Path found: {moves}", "No path is shorter")


def solve(board: Board, start: Cell, target: Cell) -> Steps:
    search, queue = Search(board, start, target), board.worklist

    def enqueue(cell: Cell) -> None:
        board.paint(cell, Role.QUEUED)
        queue.push(cell)

    search.discover(start)
    enqueue(start)
    yield START, start, NOWHERE

    while queue:
        cell = queue.pop_first()
        search.activate(cell, Role.EXPLORED)
        if cell == target:
            yield REACH_TARGET, cell, search.ways_back[cell]
            return (yield from search.trace_path(FOUND))
        if board.every_check:
            yield EXPLORE, cell, search.ways_back[cell]
        for way in DIRECTIONS:
            seen, neighbour = search.check(cell, way)
            if seen is SEE_NEW:
                enqueue(neighbour)
            if board.every_check:
                yield seen, cell, way
        if not board.every_check:
            yield EXPLORE, cell, search.ways_back[cell]
        board.count(FINISHED)
    return search.outcome(NO_PATH)


ALGORITHM = Algorithm(
    name="bfs",
    label="BFS",
    title="Breadth-first search",
    run=solve,
    actions=(START, EXPLORE, *shared.ACTIONS),
    counters=shared.COUNTERS,
    other_counters=shared.OTHER_COUNTERS,
    worklist=WorklistKind("Queue", next_label="next"),
    legend={Role.EXPLORED: "explored, by distance", Role.QUEUED: "in the queue", **shared.LEGEND},
)
