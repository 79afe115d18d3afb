"""Depth-first: walk to a random unvisited neighbour, and back up where there is none."""

from mazerender.algorithms.generators.carving import (
    ADVANCE,
    BACKTRACK,
    COMPONENTS,
    DONE,
    PASSAGES,
    START_AT_CELL,
    WALK_LEGEND,
    carve,
)
from mazerender.algorithms.terms import PEAK, STACK, worklist_size
from mazerender.history.board import Board
from mazerender.history.vocabulary import Algorithm, Role, Steps
from mazerender.maze.grid import NOWHERE, opposite
from mazerender.maze.random import Random


def generate(board: Board, random: Random) -> Steps:
    grid, stack = board.grid, board.worklist
    ways_back = []
    board.paint(0, Role.BRANCH)
    stack.push(0)
    yield START_AT_CELL, 0, NOWHERE

    unvisited = grid.cell_count - 1
    while unvisited:
        cell = stack.top
        if choices := [(way, other) for way, other in grid.neighbours(cell) if board.is_untouched(other)]:
            way, neighbour = choices[random.below(len(choices))]
            carve(board, cell, way, neighbour, Role.BRANCH)
            stack.push(neighbour)
            ways_back.append(opposite(way))
            unvisited -= 1
            yield ADVANCE, cell, way
        else:
            way = ways_back.pop()
            board.paint(stack.pop(), Role.TREE)
            board.paint_side(cell, way, Role.TREE)
            yield BACKTRACK, cell, way

    board.replace_role(Role.BRANCH, Role.TREE)  # the stack stays as it is, but the maze looks finished
    return DONE


ALGORITHM = Algorithm(
    name="dfs",
    label="Depth-first",
    title="Depth-first carving",
    run=generate,
    actions=(START_AT_CELL, ADVANCE, BACKTRACK),
    counters=(PASSAGES, COMPONENTS, worklist_size("Stack")),
    other_counters=(PEAK,),
    worklist=STACK,
    legend=WALK_LEGEND,
)
