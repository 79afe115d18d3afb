"""Prim: grow one tree through a wall picked at random from its frontier."""

from mazerender.algorithms.generators.carving import (
    COMPONENTS,
    DONE,
    PASSAGES,
    REJECT,
    REJECTED,
    START_AT_CELL,
    carve,
)
from mazerender.algorithms.terms import PEAK, worklist_size
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Anchor, Role, Steps, Symbol, WorklistKind
from mazerender.maze.grid import NOWHERE, Cell, opposite
from mazerender.maze.random import Random

START = START_AT_CELL._replace(why="Its walls are the frontier", marks=())
GROW = Action("carve", "Opens {wall}", "{neighbour} joins the tree", ((Symbol.DOT, Anchor.WALL),))
SKIP = REJECT._replace(why="Both cells are in the tree")


def generate(board: Board, random: Random) -> Steps:
    grid, frontier = board.grid, board.worklist

    def list_walls(cell: Cell) -> None:
        # A wall to a cell of the tree was listed when that cell joined.
        for way, neighbour in grid.neighbours(cell):
            if board.is_untouched(neighbour):
                board.paint_side(cell, way, Role.CANDIDATE)
                frontier.push(grid.wall(cell, way))

    board.paint(0, Role.TREE)
    list_walls(0)
    yield START, 0, NOWHERE

    outside = grid.cell_count - 1
    while outside:
        wall = frontier.take(random.below(len(frontier)))
        cell, way, neighbour = grid.sides(wall)
        if board.is_untouched(cell):
            cell, way, neighbour = neighbour, opposite(way), cell
        if board.is_untouched(neighbour):
            carve(board, cell, way, neighbour, Role.TREE)
            list_walls(neighbour)
            outside -= 1
            yield GROW, cell, way
        else:
            board.paint(wall, Role.UNTOUCHED)
            board.count(REJECTED)
            yield SKIP, cell, way

    board.replace_role(Role.CANDIDATE, Role.UNTOUCHED)  # what is still listed can no longer be chosen
    return DONE


ALGORITHM = Algorithm(
    name="prim",
    label="Prim",
    title="Prim’s algorithm",
    run=generate,
    actions=(START, GROW, SKIP),
    counters=(PASSAGES, COMPONENTS, worklist_size("Frontier")),
    other_counters=(REJECTED, PEAK),
    worklist=WorklistKind("Frontier", holds_walls=True),
    legend={
        Role.TREE: "tree",
        Role.CANDIDATE: "frontier",
        Symbol.DOT: "chosen wall",
        Symbol.CROSS: "skipped wall",
    },
)
