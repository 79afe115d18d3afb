"""A run of no steps, to show a loaded maze that nothing is asked to solve."""

from mazerender.history.board import Board
from mazerender.history.vocabulary import Action, Algorithm, Outcome, Role, Steps
from mazerender.maze.grid import NOWHERE

LOADED = Action("start", "Loaded from a file", "No search was asked for")


def show(board: Board) -> Steps:
    board.replace_role(Role.FLOOR, Role.TREE)
    yield LOADED, NOWHERE, NOWHERE
    return Outcome(LOADED, {})


ALGORITHM = Algorithm(
    name="maze",
    label="Maze",
    title="Maze",
    run=show,
    actions=(LOADED,),
    counters=(),
    worklist=None,
    legend={},
)
