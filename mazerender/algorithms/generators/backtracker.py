"""Recursive backtracker: each cell shuffles the four directions once, and tries them in turn."""

from mazerender.algorithms.generators.carving import (
    ADVANCE,
    BACKTRACK,
    DONE,
    PASSAGES,
    START_AT_CELL,
    WALK_LEGEND,
    carve,
)
from mazerender.algorithms.terms import CHECKS, PEAK, STACK, worklist_size
from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Anchor, Counter, Role, Steps, Symbol
from mazerender.maze.grid import DIRECTIONS, NOWHERE, opposite
from mazerender.maze.random import Random

VISITED = Counter("visited", "Visited", lambda now: now.count(PASSAGES) + 1)

_LOOKING = ((Symbol.DOT, Anchor.CELL), (Symbol.ARROW, Anchor.WALL))
SEE_BORDER = Action("check-border", "Checks {direction}", "That is the border", _LOOKING)
SEE_VISITED = Action("check-visited", "Checks {direction}", "{neighbour} is already visited", _LOOKING)
LEAVE_START = Action("leave-start", "Leaves {cell}", "The stack is empty")


def generate(board: Board, random: Random) -> Steps:
    grid, stack = board.grid, board.worklist
    board.paint(0, Role.BRANCH)
    stack.push(0)
    trail = [(iter(random.shuffled([*DIRECTIONS])), NOWHERE)]  # beside the stack: untried ways, way back
    yield START_AT_CELL, 0, NOWHERE

    while trail:
        cell, (untried, way_back) = stack.top, trail[-1]
        for way in untried:
            board.count(CHECKS)
            neighbour = grid.neighbour(cell, way)
            if neighbour != NOWHERE and board.is_untouched(neighbour):
                carve(board, cell, way, neighbour, Role.BRANCH)
                stack.push(neighbour)
                trail.append((iter(random.shuffled([*DIRECTIONS])), opposite(way)))
                yield ADVANCE, cell, way
                break
            if board.every_check:
                yield SEE_BORDER if neighbour == NOWHERE else SEE_VISITED, cell, way
        else:
            trail.pop()
            board.paint(stack.pop(), Role.TREE)
            if trail:
                board.paint_side(cell, way_back, Role.TREE)
            yield BACKTRACK if trail else LEAVE_START, cell, way_back
    return DONE


ALGORITHM = Algorithm(
    name="backtracker",
    label="Backtracker",
    title="Recursive backtracker",
    run=generate,
    actions=(START_AT_CELL, ADVANCE, BACKTRACK, SEE_BORDER, SEE_VISITED, LEAVE_START),
    counters=(PASSAGES, CHECKS, worklist_size("Stack")),
    other_counters=(VISITED, PEAK),
    worklist=STACK,
    legend={**WALK_LEGEND, Symbol.ARROW: "check"},
)
